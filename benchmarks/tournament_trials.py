"""python -m benchmarks.tournament_trials kills|swiss"""

import subprocess
import sys
import time
from contextlib import ExitStack

import click

from benchmarks.storing import postgres_option, scratch_database
from service.cli._standings import result_lines
from tests.servers import serving
from tests.tournaments import example_bots
from tests.tournaments.scenarios import crowded_swiss, killed_event


@click.group()
def main():
    """Full-size tournaments under ill treatment. Each fails if the result is not as it should be."""


@main.command()
@postgres_option
@click.option("--pairs", default=50, help="For each of the ten pairings.")
def kills(postgres, pairs):
    """1,000 games through ten kills: of the server with its own worker, and of separate workers."""
    with scratch_database(postgres) as (database, folder):
        url = database.url.render_as_string(hide_password=False)
        levels = ["trivial", "beginner", "casual", "beginner", "casual"]
        games = killed_event(folder, url, levels, pairs=pairs, kills=10, workers=2 if postgres else 1)
    click.echo(
        f"After 10 kills, all {games:,} games equal an undisturbed run's, and the table equals the PDN."
    )


@main.command()
@postgres_option
@click.option("--rounds", default=5)
def swiss(postgres, rounds):
    """Sixteen processes of the example bot, one hung and one talking nonsense, and two levels."""
    with scratch_database(postgres) as (database, folder), ExitStack() as stack:
        url = database.url.render_as_string(hide_password=False)
        server = stack.enter_context(serving(folder, workers=2, DATABASE_URL=url))

        def launch(*arguments):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            bot = stack.enter_context(
                subprocess.Popen([sys.executable, example_bots.__file__, *arguments], **quiet)
            )
            stack.callback(bot.kill)

        started = time.monotonic()
        event = crowded_swiss(
            server.url, launch, rounds=rounds, clock={"initial_ms": 8_000, "increment_ms": 500}
        )
        click.echo("\n".join(result_lines(event.read(), event.standings())))
        plies = sum(game["ply"] for game in event.games())
        click.echo(f"{18 * rounds} games of {plies:,} plies in {time.monotonic() - started:.0f} s.")
        assert "Traceback" not in (folder / "server.log").read_text()


if __name__ == "__main__":
    main()
