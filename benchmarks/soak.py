"""python -m benchmarks.soak"""

import asyncio
import gc
import os
import resource
import time
from contextlib import ExitStack, closing
from itertools import pairwise
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

import click
import requests

from benchmarks.load_generator import WAITERS, LoadGenerator, Results, create_pairings
from benchmarks.processes import api_processes, children
from service.database import Database
from service.database.schema import migrate
from service.settings import usable_cores
from service.tournaments.store import get_tournament
from tests.programs import own_postgres
from tests.servers import eventually, serving
from tests.tournaments.scenarios import create_event
from tests.watching import Metrics, log_lines

MOST_TIMES_WAITERS = 10  # past this the rates grow, and the waiters and tournaments do not
MOST_GROWTH = 0.03
# The default allows a burst of searches that would outlast the surge.
SETTINGS = {"CROWNHEAD_TRUSTED_PROXIES": "127.0.0.1", "CROWNHEAD_SEARCHES_PER_MINUTE": "120"}


def stat(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def used_seconds(pids):
    """With that of threads and children that have ended."""
    return sum(sum(map(int, stat(pid)[11:15])) for pid in pids) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    return int(stat(pid)[21]) * resource.getpagesize() / 2**20


class Soak:
    def __init__(self, server, cluster, database, load, events):
        self.database = database
        self.load, self.events, self.cluster, self.faults = load, events, cluster, []
        self.served = {}  # calls a second, by the load
        self.api = api_processes(server)
        self.jobs = [pid for pid in children(server.process.pid) if pid not in self.api]

    def used(self):
        groups = {"API": self.api, "worker": self.jobs, "load generator": [os.getpid()]}
        if self.cluster:
            groups["PostgreSQL"] = [self.cluster.pid, *children(self.cluster.pid)]
        return {name: used_seconds(pids) for name, pids in groups.items()}

    def tournaments(self):
        """From the database, since the server may be shedding."""
        return [get_tournament(self.database, event.id) for event in self.events]

    async def run(self, stages):
        for (earlier, _), (times, seconds) in pairwise([(1, 0), *stages]):
            played = sum(tournament.played for tournament in self.tournaments())
            self.load.results = Results()
            self.load.set_active(WAITERS * min(times, MOST_TIMES_WAITERS))
            holding = asyncio.to_thread(self.run_tournaments, min(times, MOST_TIMES_WAITERS))
            await asyncio.gather(holding, self.stage(times, seconds, is_recovering=earlier > times))
            played = sum(tournament.played for tournament in self.tournaments()) - played
            click.echo(f"  tournament games: {played:,}")
            if times == 1 and not played:
                self.faults.append("No tournament game ended.")
        if not await self.load.settle():
            self.faults.append("A call, a reply or a waiter was left hanging.")

    def run_tournaments(self, count):
        for number, (event, tournament) in enumerate(zip(self.events, self.tournaments(), strict=True)):
            if (number < count) != (tournament.status == "running"):
                action = {"waiting": "start", "paused": "resume", "running": "pause"}[tournament.status]
                url = f"{event.organiser.root}{event.path}/{action}"
                while requests.post(url, headers=event.organiser.headers).status_code == 503:
                    time.sleep(1)

    async def stage(self, times, seconds, is_recovering):
        before, began, memory = self.used(), time.monotonic(), []
        playing = asyncio.create_task(self.load.play(times, seconds))
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            memory.append([megabytes(pid) for pid in self.api + self.jobs])
        playing.result()
        results, passed = self.load.results, time.monotonic() - began
        click.echo(f"{times}x for {seconds} s")
        for kind in ("stateless", "club", "move", "wake-up", "refusal"):
            if len(found := results.seconds[kind]) > 1:
                cuts = [1000 * cut for cut in quantiles(found, n=100)]
                times_taken = f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"
                click.echo(f"  {kind}: {len(found) / passed:,.1f} a second, {times_taken}")
        self.served[times] = max(self.served.get(times, 0), results.served() / passed)
        click.echo(f"  refused: {results.refusals() or 'none'} of {results.count():,}")
        cores = (f"{name} {(used - before[name]) / passed:.2f}" for name, used in self.used().items())
        click.echo(f"  cores: {', '.join(cores)}")
        fifth = max(1, len(memory) // 5)
        fifths = [mean(map(sum, memory[fifth * n : fifth * (n + 1)] or memory)) for n in range(5)]
        click.echo(f"  MB in all, by fifths: {', '.join(f'{total:.1f}' for total in fifths)}")
        click.echo(
            f"  MB at the end, API processes and worker: {', '.join(f'{one:.0f}' for one in memory[-1])}"
        )

        if is_recovering:
            shedding = (results.last_shed_at or began) - began
            click.echo(f"  the last refusal came {shedding:.1f} s after the load fell")
            if shedding > seconds / 2:
                self.faults.append("It did not recover.")
        allowed = {200, 201} if times == 1 and not is_recovering else {200, 201, 429, 503, "not sent"}
        if strange := {status for _, status, _ in results.answers} - allowed:
            self.faults.append(f"At {times}x there were answers of {strange}.")
        if times == 1 and seconds >= 300 and fifths[4] > fifths[1] * (1 + MOST_GROWTH):
            self.faults.append("Memory grew.")


def read_stages(_context, _option, text):
    try:
        return [(int(times), int(seconds)) for times, seconds in (one.split("x") for one in text.split(","))]
    except ValueError:
        raise click.BadParameter("Write TIMESxSECONDS, separated by commas.") from None


@click.command()
@click.option(
    "--stages", default="1x300,3x20,5x20,10x60,1x30", callback=read_stages, help="TIMESxSECONDS,..."
)
@click.option("--postgres", is_flag=True, help="Start a PostgreSQL, in place of SQLite.")
def main(stages, postgres):
    """A mixed load on one server, with its rate limits on. It needs a quiet machine.

    It fails on a 500, a lost move, a request with no answer, any refusal at 1x, or memory that grows.
    """
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    most = min(max(times for times, _ in stages), MOST_TIMES_WAITERS)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="crownhead-")))
        cluster = stack.enter_context(own_postgres()) if postgres else None
        url = cluster.url if cluster else f"sqlite:///{folder}/games.db"
        database = stack.enter_context(closing(Database(url)))
        migrate(database)
        pairings = create_pairings(database, WAITERS * most)
        server = stack.enter_context(serving(folder, workers=usable_cores(), DATABASE_URL=url, **SETTINGS))
        load = LoadGenerator(server.url, pairings)
        eventually(
            lambda: (seen := Metrics(server.url))("processes") == usable_cores() and seen("sweeper_up")
        )
        events = [create_event(server.url, "club", "expert", pairs=5_000) for _ in range(most)]
        soak = Soak(server, cluster, database, load, events)
        gc.set_threshold(1_000_000)  # or the generator's own pauses would count against the server
        asyncio.run(soak.run(stages))

        most_load = max(soak.served)
        share = soak.served[most_load] / max(soak.served.values())
        click.echo(f"Calls served at {most_load}x, over the most at any load: {share:.2f}")
        moves, lost = sum(map(len, load.acknowledged.values())), load.lost_moves(database)
        errors = log_lines(folder / "server.log", level="error")
        click.echo(
            f"Of {moves:,} moves that answers showed, {lost} were lost. The log has {len(errors)} errors."
        )
        soak.faults += [str(line) for line in errors[:3]] + ["Moves were lost."] * bool(lost)
    if soak.faults:
        raise click.ClickException("\n".join(soak.faults))


if __name__ == "__main__":
    main()
