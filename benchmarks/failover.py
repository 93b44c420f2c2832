"""python -m benchmarks.failover"""

import asyncio
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import requests
from sqlalchemy import text

from benchmarks.load_generator import WAITERS, LoadGenerator, Results, create_pairings
from benchmarks.processes import api_processes
from service.database import Database
from service.tournaments.store import get_tournament
from tests.programs import is_listening, nginx, own_postgres
from tests.servers import Running, eventually, free_port, serving, wait_until_up
from tests.tournaments.scenarios import assert_table_matches_pdn, create_event, working
from tests.watching import Metrics, log_lines

OUTAGE_SECONDS = 5
# All the "machines" share their cores here, and one that is starting must not make the other shed.
SETTINGS = {"CROWNHEAD_TRUSTED_PROXIES": "127.0.0.1", "CROWNHEAD_SHED_AFTER_MS": "30000"}


class Deployment:
    """Two servers and two workers on one PostgreSQL, behind nginx. All of them log to one file."""

    def __init__(self, stack, folder, cluster):
        self._stack, self._folder, self.cluster = stack, folder, cluster
        self.ports = {name: free_port() for name in ("server 1", "server 2", "worker 1", "worker 2", "nginx")}
        self.processes = {}
        with ThreadPoolExecutor(len(self.ports)) as together:
            list(together.map(self.start, self.ports))

    def url(self, name="nginx"):
        return f"http://127.0.0.1:{self.ports[name]}"

    def start(self, name):
        folder, port, enter = self._folder, self.ports[name], self._stack.enter_context
        if name.startswith("server"):
            settings = {"DATABASE_URL": self.cluster.url, **SETTINGS}
            self.processes[name] = enter(serving(folder, port=port, **settings)).process
        elif name.startswith("worker"):
            self.processes[name] = enter(working(folder, self.cluster.url, "--metrics", f"127.0.0.1:{port}"))
            wait_until_up(self.url(name), self.processes[name])
        else:
            self.processes[name] = enter(
                nginx(folder, port, [self.ports["server 1"], self.ports["server 2"]])
            )

    def kill(self, name):
        """With all its processes, as when a machine is lost."""
        os.killpg(self.processes[name].pid, signal.SIGKILL)
        self.processes[name].wait()
        eventually(lambda: not is_listening(self.ports[name]))

    def kill_api_process(self, name):
        os.kill(*api_processes(Running(self.url(name), self.processes[name])), signal.SIGKILL)

    def stop(self, name):
        self.processes[name].terminate()
        assert self.processes[name].wait(40) == 0

    def stop_database(self, mode):
        self.cluster.stop(mode)
        for name in ("server 1", "server 2"):
            assert requests.get(f"{self.url(name)}/readyz").json()["database"] in ("down", "slow")
        time.sleep(OUTAGE_SECONDS)

    def faults(self):
        """What is done, how it is undone, and whether play must go on before it is."""
        yield "kill -9 an API process", partial(self.kill_api_process, "server 1"), lambda: None, True
        for name in self.ports:
            yield f"kill -9 {name}", partial(self.kill, name), partial(self.start, name), name != "nginx"
        for name in ("server 1", "server 2"):
            yield f"SIGTERM {name}", partial(self.stop, name), partial(self.start, name), True
        for action, mode in (("restart", "fast"), ("crash", "immediate")):
            yield f"{action} PostgreSQL", partial(self.stop_database, mode), self.cluster.start, False


async def await_progress(load, played):
    """Returns once moves are stored, waiters hear of them, and the tournament has ended another game."""

    def progress():
        return load.results.count("move", 200), len(load.results.seconds["wake-up"])

    (moves, wakeups), games, give_up_at = progress(), await asyncio.to_thread(played), time.monotonic() + 120
    while (
        progress()[0] < moves + 20 or progress()[1] < wakeups + 20 or await asyncio.to_thread(played) == games
    ):
        assert time.monotonic() < give_up_at, f"play did not go on: {load.results.answers}"
        await asyncio.sleep(0.2)


async def inject_faults(deployment, load, played, times):
    load.set_active(round(WAITERS * times))
    playing = asyncio.create_task(load.play(times, 3600))
    await asyncio.sleep(10)
    for name, inject, repair, goes_on_meanwhile in deployment.faults():
        await await_progress(load, played)
        results = load.results = Results()
        await asyncio.to_thread(inject)
        if goes_on_meanwhile:
            await await_progress(load, played)
        await asyncio.to_thread(repair)
        await await_progress(load, played)
        stateless = results.count("stateless") - results.count("stateless", 200)
        click.echo(
            f"{name}: of {results.count():,} calls, {results.refusals() or 'none'} failed; "
            f"{stateless} stateless"
        )
        allowed = {200, 201, 503, "not sent"} | ({0} if "nginx" in name else set())
        assert {status for _, status, _ in results.answers} <= allowed, results.answers
        assert not ("PostgreSQL" in name and stateless), "the stateless routes need no database"
    playing.cancel()
    assert await load.settle(90), "a call, a reply or a waiter was left hanging"


@click.command()
@click.option("--times", default=0.1, help="The load, as a share of the soak's.")
def main(times):
    """Kills each process of a deployment in turn, under load. It needs nginx and PostgreSQL."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="crownhead-")))
        cluster = stack.enter_context(own_postgres())
        database = stack.enter_context(closing(Database(cluster.url)))
        deployment, log = Deployment(stack, folder, cluster), folder / "server.log"
        assert len(log_lines(log, logger="service.database.schema")) == 1
        click.echo("Two servers and two workers started together on an empty database, and one migrated it.")
        assert requests.get(f"{deployment.url()}/metrics").status_code == 404

        eventually(lambda: requests.get(f"{deployment.url()}/readyz").ok)
        load = LoadGenerator(deployment.url(), create_pairings(database, round(WAITERS * times)))
        event = create_event(deployment.url(), "club", "expert", pairs=2_000)
        event.act("start")
        asyncio.run(inject_faults(deployment, load, lambda: get_tournament(database, event.id).played, times))

        for name in ("worker 1", "worker 2"):
            done = partial(Metrics, deployment.url(name))
            before = done()("jobs_total", outcome="done")
            eventually(lambda done=done, before=before: done()("jobs_total", outcome="done") > before)
        event.act("pause")
        eventually(lambda: not event.games("active"), 120)
        assert_table_matches_pdn(event)
        assert {game["outcome"]["reason"] for game in event.games()}.isdisjoint({"aborted", "timeout"})
        moves, lost = sum(map(len, load.acknowledged.values())), load.lost_moves(database)
        click.echo(f"Of {moves:,} moves that answers showed, {lost} were lost.")
        click.echo(f"The tournament's table of {event.read()['progress']['played']:,} games equals its PDN.")
        assert not lost
        crashes = [line for line in log_lines(log) if "exception" in line]
        assert not crashes, crashes[:3]

        with database.write() as tx:
            tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        assert requests.get(f"{deployment.url()}/readyz").json()["database"] == "newer"
        for command in (["serve", "--bind", f"127.0.0.1:{free_port()}"], ["worker"]):
            refused = subprocess.run(
                [sys.executable, "-m", "service.cli", *command],
                env=os.environ | {"DATABASE_URL": cluster.url},
                capture_output=True,
                text=True,
            )
            assert refused.returncode == 1
            click.echo(f"On a later release's database, `{command[0]}` says: {refused.stderr.strip()}")


if __name__ == "__main__":
    main()
