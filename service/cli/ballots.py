from pathlib import Path

import click
from tqdm import tqdm

from service.bot.ballots import BALLOT_FOLDER
from service.draughts import VARIANTS, variant_named
from service.training.ballots import DEEP_BALLOTS, NODES, SHORT_PLIES, find_ballots, write_ballots


@click.command()
@click.option("--variant", "names", multiple=True, show_default="all")
@click.option(
    "--deep", type=click.IntRange(0, 100_000), default=DEEP_BALLOTS, help="How many six-ply ballots to find."
)
@click.option(
    "--nodes",
    type=click.IntRange(1),
    default=NODES,
    help="Nodes searched to check that a ballot is balanced.",
)
@click.option(
    "--output",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    default=BALLOT_FOLDER,
    show_default="the bot's own data",
)
def command(names: tuple[str, ...], deep: int, nodes: int, output: Path) -> None:
    """Remake the balanced openings that matches and tournaments start from."""
    for variant in [variant_named(name) for name in names or VARIANTS]:
        found = find_ballots(variant, deep, nodes)
        ballots = list(tqdm(found, desc=variant.name, unit=" ballots", leave=False, disable=None))
        short = sum(len(ballot.moves) == SHORT_PLIES for ballot in ballots)
        path = write_ballots(variant, ballots, output)
        click.echo(f"{variant.name}: {short} short and {len(ballots) - short} deep ballots in {path}")
