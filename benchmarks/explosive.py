"""Search for the position whose moves take longest to list, or to refuse, under each set of rules.

    python -m benchmarks.explosive frisian "canadian precedence=italian" --seconds 20

It climbs from random positions, moving, adding, removing or crowning one piece at a time.
"""

import random
import resource
import time

import click

from service.draughts import VARIANTS, Color, InvalidFen, Position, PositionTooComplex, Rules
from service.draughts.board import set_of
from service.draughts.fen import checked_position
from service.engine.record import PlainBoard

PATIENCE = 1500
REFUSED = 10**9


def position_of(rules: Rules, pieces: dict[int, str]) -> Position:
    def squares(letters: str) -> int:
        return set_of(square for square, letter in pieces.items() if letter in letters)

    return checked_position(rules, PlainBoard(squares("bB"), squares("wW"), squares("BW"), True))


def cost_of(position: Position) -> tuple[int, float]:
    """The generator's own count of its work, and the processor seconds."""
    started = time.process_time()
    try:
        effort = len(position.legal_moves) + position.effort
    except PositionTooComplex:
        effort = REFUSED
    return effort, time.process_time() - started


def changed(rules: Rules, pieces: dict[int, str], rng: random.Random) -> dict[int, str]:
    pieces, square = dict(pieces), rng.choice(rules.variant.board.squares)
    letter = pieces.pop(rng.choice(list(pieces))) if pieces and rng.random() < 0.6 else rng.choice("bbbBWw")
    if rng.random() < 0.9:
        is_crowned = rules.variant.crownhead[Color.WHITE if letter == "w" else Color.BLACK] >> square & 1
        pieces[square] = letter.upper() if is_crowned else letter
    return pieces


def worst_position(rules: Rules, seconds: float, rng: random.Random) -> tuple[float, Position]:
    deadline, worst = time.process_time() + seconds, (0.0, Position.start(rules))
    pieces: dict[int, str] = {}
    best, failures = (0, 0.0), 0
    while time.process_time() < deadline:
        if failures > PATIENCE:
            pieces, best, failures = {}, (0, 0.0), 0
        tried = changed(rules, pieces, rng)
        try:
            position = position_of(rules, tried)
        except InvalidFen:
            continue
        effort, spent = cost_of(position)
        # Refused positions have no count, so the clock decides between them.
        cost = (effort, spent if effort == REFUSED else 0.0)
        failures = 0 if cost > best else failures + 1
        if cost >= best:
            pieces, best = tried, cost
        if spent > worst[0]:
            worst = max(worst, (cost_of(position_of(rules, tried))[1], position), key=lambda each: each[0])
    return worst


@click.command(help=__doc__)
@click.argument("keys", nargs=-1)
@click.option("--seconds", default=10.0, help="Processor time for each set of rules.")
def main(keys: tuple[str, ...], seconds: float) -> None:
    for key in keys or VARIANTS:
        spent, position = worst_position(Rules.from_key(key), seconds, random.Random(1))
        moves = "refused" if cost_of(position)[0] == REFUSED else f"{len(position.legal_moves)} moves"
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        click.echo(f"{key:<28}{1000 * spent:7.1f} ms {moves:>11}, peak {peak} MB  {position.fen}")


if __name__ == "__main__":
    main()
