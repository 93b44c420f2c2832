"""python -m benchmarks.tournament_throughput"""

import os
import time
from pathlib import Path

import click
from sqlalchemy import text

from benchmarks.processes import children, report
from benchmarks.storing import postgres_option, scratch_database
from service.bot.ballots import deal_ballots
from service.bot.matches.configuration import read_configuration
from service.bot.matches.match import Match
from service.draughts import Rules
from tests.servers import serving
from tests.tournaments.scenarios import create_event, run_to_the_end, working

WARM_UP_SECONDS = 5


def processor_seconds(server, database):
    """Of the server's processes and of PostgreSQL's, threads that have ended included. It needs Linux."""
    master = server.process.pid
    pids = [master, *children(master)]
    if not database.is_sqlite:
        with database.read() as tx:
            pids += tx.execute(
                text("SELECT pid FROM pg_stat_activity WHERE datname = current_database()")
            ).scalars()
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def play_match(level, pairs, threads):
    """The games, and the processor seconds and the seconds that they took. Start-up is left out."""
    rules = Rules.of()
    player = read_configuration(rules, level)
    match = Match(rules, player, player, deal_ballots(rules, 1), 1)
    used, started = time.process_time(), time.perf_counter()
    games = [list(game.moves) for pair in match.play(range(pairs), threads) for game in pair]
    return games, time.process_time() - used, time.perf_counter() - started


def play_event(server, database, level, pairs):
    """As `play_match`, while a client follows the progress."""
    event = create_event(server.url, level, level, pairs=pairs)
    used, started = processor_seconds(server, database), time.perf_counter()
    event.act("start")
    run_to_the_end(event)
    took = processor_seconds(server, database) - used, time.perf_counter() - started
    return [game["moves"] for game in event.games()], *took


@click.command()
@postgres_option
@click.option("--level", default="expert")
@click.option("--pairs", default=12)
@click.option("--rounds", default=3)
@click.option(
    "--scaling/--no-scaling", default=True, help="Also try two workers, which needs two idle cores."
)
def main(postgres, level, pairs, rounds, scaling):
    """What the queue adds to the cost of games between levels, and what a second worker gains."""
    costs, gains, ceilings = [], [], []
    with scratch_database(postgres) as (database, folder):
        url = database.url.render_as_string(hide_password=False)
        with serving(folder, DATABASE_URL=url) as server:
            play_event(server, database, level, 1)
            play_match(level, 1, 1)
            for _ in range(rounds):
                games, bare_cost, bare_seconds = play_match(level, pairs, 1)
                queued, cost, seconds = play_event(server, database, level, pairs)
                assert queued == games
                costs.append(cost / bare_cost)
                if scaling:
                    ceilings.append(bare_seconds / play_match(level, pairs, 2)[2])
                    with working(folder, url):
                        time.sleep(WARM_UP_SECONDS)
                        shared, _, shared_seconds = play_event(server, database, level, pairs)
                    assert shared == games
                    gains.append(seconds / shared_seconds)
    report("Processor time through the queue, over that of a match", costs)
    if scaling:
        report("Games a second with two workers, over one", gains)
        report("The same for a match on two threads, which is all that the machine allows", ceilings)


if __name__ == "__main__":
    main()
