from pathlib import Path

import click

from service.cli._database import sqlite_file
from service.database.snapshots import snapshot


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Replace FILE, once the new copy is complete.")
def command(file: Path, replace: bool) -> None:
    """Copy the SQLite database to FILE, while the service runs.

    The copy is verified, and has every change that was acknowledged before it began. It is not migrated.
    """
    source = sqlite_file(on_postgres="Back it up with pg_dump.")
    if file.exists() and not (replace and file.is_file()):
        raise click.ClickException(
            f"{file} exists. Choose another name, or pass --replace to replace a file."
        )
    with snapshot(source, file) as draft:
        size = draft.stat().st_size
    click.echo(f"Backed up {source} to {file} ({size:,} bytes).")
