"""The options that a match and a tournament share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from service.bot.ballots import Opening, read_openings
from service.draughts import Capture, Draws, Rules
from service.draughts.pdn import decode

MOST_BYTES = 10_000_000

_Command = TypeVar("_Command", bound=Callable[..., None])

_OPTIONS = [
    click.option("--variant", default="american"),
    click.option("--capture", type=click.Choice([rule.value for rule in Capture])),
    click.option("--draws", type=click.Choice([rule.value for rule in Draws])),
    click.option(
        "--openings",
        default="ballots",
        metavar="ballots|start|FILE",
        help="FILE has one opening a line: moves, a FEN, or a FEN and then moves.",
    ),
    click.option(
        "--sprt",
        type=(float, float),
        metavar="ELO0 ELO1",
        help="Stop once a test decides between these two Elo differences.",
    ),
]


def game_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def openings_in(rules: Rules, path: str) -> list[Opening]:
    try:
        with Path(path).open("rb") as file:
            written = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read the openings in {path}: {error.strerror}.") from None
    if len(written) > MOST_BYTES:
        raise click.ClickException(f"A file of openings has at most {MOST_BYTES:,} bytes.")
    text, _ = decode(written)
    return read_openings(rules, text)
