import hashlib
from importlib.util import find_spec
from pathlib import Path

import click

from service.bot.weight_files import read_weights, write_weights
from service.bot.weights import MAX_STAGES, handwritten
from service.draughts import variant_named
from service.settings import Settings

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("train")
@click.option("--variant", default="american")
@click.option(
    "--generations", type=click.IntRange(1, 1000), required=True, help="Rounds of play and fitting."
)
@click.option("--games", type=click.IntRange(500, 1_000_000), default=4000, help="In each generation.")
@click.option("--nodes", type=click.IntRange(50, 1_000_000), default=1000, help="For each move of self-play.")
@click.option("--start", type=_FILE, help="Weights to improve on, instead of the hand-written ones.")
@click.option(
    "--stages",
    type=click.IntRange(1, MAX_STAGES),
    show_default="as the starting weights have",
    help="Sets of weights, from the opening to the ending. Each needs games of its own.",
)
@click.option("--output", type=_FILE, required=True)
def command(
    variant: str,
    generations: int,
    games: int,
    nodes: int,
    start: Path | None,
    stages: int | None,
    output: Path,
) -> None:
    """Learn a variant's evaluation by self-play.

    The games are kept under training/ in the data folder. Run it again to resume, or to add generations.
    """
    if find_spec("scipy") is None:
        raise click.ClickException("Training needs SciPy: install the project with its `training` extra.")
    from service.training.generations import split, train

    chosen = variant_named(variant)
    first = read_weights(chosen, start) if start else handwritten(chosen)
    origin = hashlib.sha256(start.read_bytes()).hexdigest()[:8] if start else "handwritten"
    if stages:
        first, origin = split(first, stages), f"{origin}-{stages}"
    folder = Settings.from_environment().data_dir / "training" / f"{chosen.name}-{origin}-{games}x{nodes}"
    write_weights(train(first, generations, games, nodes, folder), output)
    click.echo(f"The weights are in {output}.")
