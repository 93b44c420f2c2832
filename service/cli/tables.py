from pathlib import Path

import click

from service.bot.tables import own_folder
from service.draughts import variant_named
from service.engine.endgames import MAX_PIECES
from service.training.tables import build_tables


@click.group("tables")
def command() -> None:
    """Build endgame tables, with which the bot plays small endings perfectly."""


@command.command()
@click.option("--variant", default="american")
@click.option(
    "--pieces", type=click.IntRange(2, MAX_PIECES), required=True, help="The most pieces on the board."
)
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Default: tables/ in the data folder, where the service finds them when it starts.",
)
def build(variant: str, pieces: int, folder: Path | None) -> None:
    """Build tables by retrograde analysis. Run it again to resume."""
    folder = folder or own_folder()
    build_tables(variant_named(variant), pieces, folder)
    click.echo(f"The tables are in {folder}.")
