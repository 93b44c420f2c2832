import time

import click

from service.cli._switches import switches_option
from service.draughts import Capture, Position, Rules, read_fen


@click.command("perft")
@click.argument("depth", type=click.IntRange(0, 30))
@click.option("--variant", default="american")
@click.option("--fen", help="Default: the starting position.")
@click.option("--capture", type=click.Choice([rule.value for rule in Capture]), default="mandatory")
@switches_option
def command(depth: int, variant: str, fen: str | None, capture: str, switches: dict[str, str]) -> None:
    """Count the move sequences of DEPTH plies. The count is the last line."""
    rules = Rules.of(variant, capture, **switches)
    position = read_fen(rules, fen) if fen else Position.start(rules)
    started, total = time.perf_counter(), int(depth == 0)
    for move in position.legal_moves if depth else ():
        leaves = position.play(move).perft(depth - 1)
        click.echo(f"{move.notation} {leaves}")
        total += leaves
    click.echo(f"{total / (time.perf_counter() - started) / 1e6:.1f} M leaves/s")
    click.echo(total)
