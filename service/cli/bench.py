import random
import time

import click

from service.bot import analyse
from service.bot.identity import ORIGINAL_VARIANTS
from service.draughts import History, Position, Rules, Variant, variant_named

PLIES = (0, 10, 20, 30)


def bench_positions(variant: Variant) -> list[History]:
    """The same few positions every time, from a game of seeded random moves."""
    rng, history, found = random.Random(1), History.begin(Position.start(Rules.of(variant))), []
    for ply in range(max(PLIES) + 1):
        moves = history.legal_moves
        if not moves:
            break
        if ply in PLIES:
            found.append(history)
        history = history.play(moves[int(rng.random() * len(moves))])
    return found


@click.command("bench")
@click.option("--depth", type=click.IntRange(1, 30), default=12)
@click.option(
    "--variant", "names", multiple=True, show_default="american, international, russian, brazilian, canadian"
)
def command(depth: int, names: tuple[str, ...]) -> None:
    """Search fixed positions to a fixed depth.

    The last line is the node count: a signature that changes only when the search or its data does.
    """
    signature = 0
    for variant in [variant_named(name) for name in names] or ORIGINAL_VARIANTS:
        positions = bench_positions(variant)
        analyse(positions[0], depth=1)  # loads the variant's data
        started = time.process_time()
        nodes = sum(analyse(history, depth=depth).search.nodes for history in positions)
        speed = nodes / (time.process_time() - started) / 1e6
        click.echo(f"{variant.name:<14}{nodes:>12,} nodes {speed:6.2f} M nodes/s")
        signature += nodes
    click.echo(signature)
