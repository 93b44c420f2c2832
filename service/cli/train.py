import hashlib
from importlib.util import find_spec
from pathlib import Path

import click

from service.bot.rule_keys import data_key
from service.bot.weight_files import learned_for, read_weights, write_weights
from service.bot.weights import MAX_STAGES
from service.cli._switches import switches_option
from service.draughts import Rules
from service.settings import Settings

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("train")
@click.option("--variant", default="american")
@switches_option
@click.option(
    "--generations", type=click.IntRange(1, 1000), required=True, help="Rounds of play and fitting."
)
@click.option(
    "--games",
    type=click.IntRange(500, 1_000_000),
    default=4000,
    help="Games of self-play in each generation.",
)
@click.option(
    "--nodes",
    type=click.IntRange(50, 1_000_000),
    default=1000,
    help="Nodes searched for each move of self-play.",
)
@click.option("--start", type=_FILE, help="Weights to start from, learned under any rules on the same board.")
@click.option(
    "--stages",
    type=click.IntRange(1, MAX_STAGES),
    show_default="as the starting weights have",
    help="Sets of weights, from the opening to the ending. Each needs games of its own.",
)
@click.option("--embeddings", is_flag=True, help="Learn a larger evaluation, which needs many more games.")
@click.option("--output", type=_FILE, required=True)
def command(
    variant: str,
    switches: dict[str, str],
    generations: int,
    games: int,
    nodes: int,
    start: Path | None,
    stages: int | None,
    embeddings: bool,
    output: Path,
) -> None:
    """Learn a variant's evaluation by self-play.

    The games are kept under training/ in the data folder. Run it again to resume, or to add generations.
    """
    if find_spec("scipy") is None:
        raise click.ClickException("Training needs SciPy: install the project with its `training` extra.")
    from service.training.generations import split, train, untrained

    rules = Rules.of(variant, **switches)
    first = read_weights(rules, start) if start else untrained(rules)
    if embeddings and first.network and first.embeddings is None:
        raise click.ClickException("Embeddings cannot be added to learned weights. Leave out --start.")
    origin = hashlib.sha256(start.read_bytes()).hexdigest()[:8] if start else "handwritten"
    if stages:
        first, origin = split(first, stages), f"{origin}-{stages}"
    name = "-".join([*rules.key.split(), origin, f"{games}x{nodes}", *["embeddings"] * embeddings])
    folder = Settings.from_environment().data_dir / "training" / name
    fine_tune = start is not None and first.network is not None and learned_for(start) == data_key(rules)
    write_weights(
        train(first, generations, games, nodes, folder, fine_tune=fine_tune, embeddings=embeddings), output
    )
    click.echo(f"The weights are in {output}.")
