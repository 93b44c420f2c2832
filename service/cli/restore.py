from pathlib import Path

import click

from service.cli._database import migrated, sqlite_file
from service.database.snapshots import snapshot
from service.settings import Settings
from service.users.feeds import advance_past_cursors


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Restore the SQLite database from the backup FILE.

    It never replaces a database: stop the service, and move the old one away first.
    """
    target = sqlite_file(on_postgres="Restore it with pg_restore.")
    # SQLite would replay another database's log into this one.
    if in_the_way := [path for end in ("", "-wal", "-shm") if (path := Path(f"{target}{end}")).exists()]:
        raise click.ClickException(
            f"Stop the service and move these away first: {' '.join(map(str, in_the_way))}"
        )
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.ClickException(f"Cannot make {target.parent}: {error.strerror}.") from None
    with (
        snapshot(file, target) as draft,
        migrated(Settings(database_url=f"sqlite:///{draft}")) as database,
        database.write() as tx,
    ):
        advance_past_cursors(tx)
    click.echo(f"Restored {file} to {target}.")
