"""Checks the move generator against files of published perft counts, which are too deep for the tests.

    python -m benchmarks.perft FILE... --most 1000000000

A file is a JSON list of objects with `id`, `variant`, `fen` and `counts`, which begin at depth 1. An object
whose `merged` is not true counts routes, not moves, and is skipped.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from service.draughts import Rules, read_fen, variant_named


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--most", default=10**9, help="Skip counts above this.")
def main(files: tuple[Path, ...], most: int) -> None:
    cases = [
        case for file in files for case in json.loads(file.read_text()) if case.get("merged", True) is True
    ]
    checked = wrong = 0
    for case in cases:
        # One of the Thai counts starts with twelve men a side.
        position = read_fen(Rules.of(replace(variant_named(case["variant"]), men=30)), case["fen"])
        expected = [leaves for leaves in case["counts"] if leaves <= most]
        found = [position.perft(depth) for depth in range(1, len(expected) + 1)]
        checked, wrong = (
            checked + len(found),
            wrong + sum(a != b for a, b in zip(found, expected, strict=True)),
        )
        click.echo(
            f"{case['id']:<28}depth {len(found):>2} {found[-1]:>13,} {'' if found == expected else 'WRONG'}"
        )
    click.echo(f"{checked - wrong} of {checked} counts match, in {len(cases)} positions.")
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
