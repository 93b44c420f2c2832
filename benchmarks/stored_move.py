"""python -m benchmarks.stored_move"""

from statistics import median

import click

from benchmarks.processes import report
from benchmarks.storing import (
    games_at_ply,
    postgres_option,
    scratch_database,
    service_on,
    store_games,
)

ROUNDS = 31
MOVES_PER_ROUND = 200


@click.command()
@postgres_option
def main(postgres):
    """The processor time of a stored move at ply 60, over that of the same move by `apply-move`.

    The stateless call echoes `fen` and `history`, which is its cheapest form.
    """
    sheets = games_at_ply(60, MOVES_PER_ROUND)
    bodies = [
        {"fen": sheet.fen, "history": sheet.history_token, "move": sheet.history.legal_moves[0].notation}
        for sheet in sheets
    ]
    with scratch_database(postgres) as (database, folder), service_on(database, folder) as service:
        rounds = [
            (
                service.measure(store_games(database, sheets))[0],
                service.measure(("/v1/apply-move", body) for body in bodies)[0],
            )
            for _ in range(1 + ROUNDS)
        ][1:]
    for name, seconds in zip(("stored", "stateless"), zip(*rounds, strict=True), strict=True):
        click.echo(f"A {name} move: {1e6 * median(seconds) / MOVES_PER_ROUND:.0f} µs")
    report("Stored over stateless", [stored / stateless for stored, stateless in rounds])


if __name__ == "__main__":
    main()
