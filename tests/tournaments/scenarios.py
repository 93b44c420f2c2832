"""Tournaments on real servers, with processes killed and bots that misbehave.

The suite runs them small, and a benchmark in full.
"""

import os
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import cycle

import requests

from service.database import Database
from service.draughts import Color
from service.draughts.pdn import Collection
from service.tournaments.store import get_tournament
from tests.api.members import Member
from tests.servers import eventually, free_port, serving
from tests.tournaments.director import Event, entry, scoresheets


def create_event(url, *levels, **terms):
    organiser = Member.sign_up(requests, root=url)
    return Event(
        organiser, organiser.post("/v1/tournaments", players=list(map(entry, levels)), seed=1, **terms)
    )


def run_to_the_end(event):
    """Fails if nothing changes for a minute."""
    seen = event.read()
    while seen["status"] != "finished":
        version = seen["version"]
        time.sleep(0.2)
        seen = event.organiser.get(f"{event.path}?after={version}&wait_ms=60000")
        assert seen["version"] > version, seen
    return event


def recount(pdn):
    """Each player's wins, draws and losses."""
    counts = Counter()
    for _, record in Collection(pdn).games():
        for color in Color:
            winner = record.outcome.winner
            counts[
                record.name_of(color), "drawn" if winner is None else "won" if winner is color else "lost"
            ] += 1
    return counts


def assert_table_matches_pdn(event):
    pdn = requests.get(f"{event.organiser.root}{event.path}/games", headers={"Accept": "application/x-pdn"})
    lines = event.standings()["items"]
    table = {
        (line["player"]["name"], fate): line[fate] for line in lines for fate in ("won", "drawn", "lost")
    }
    assert recount(pdn.text) == Counter(table)


@contextmanager
def working(folder, database_url, *options):
    """`crownhead worker`, in a process group of its own."""
    command = [sys.executable, "-m", "service.cli", "worker", *options]
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with (
        (folder / "server.log").open("ab") as log,
        subprocess.Popen(
            command,
            cwd=folder,
            env=inherited | {"DATABASE_URL": database_url},
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def killed_event(folder, database_url, levels, pairs, kills, workers):
    """Runs an event twice, the second time killing the workers and the whole server in turn."""
    port = free_port()

    @contextmanager
    def server():
        with serving(folder, port=port, DATABASE_URL=database_url) as running:
            yield running.process

    with ExitStack() as stack, closing(Database(database_url)) as database:
        starters = [*[partial(working, folder, database_url)] * workers, server]
        processes = [stack.enter_context(start()) for start in starters]
        undisturbed, interrupted = (
            create_event(f"http://127.0.0.1:{port}", *levels, pairs=pairs) for _ in range(2)
        )
        total = undisturbed.act("start")["progress"]["total"]
        run_to_the_end(undisturbed)
        interrupted.act("start")
        for kill, victim in zip(range(kills), cycle(range(len(starters)))):
            share = 1 + kill * total // (kills + 1)
            eventually(lambda share=share: get_tournament(database, interrupted.id).played >= share, 600)
            os.killpg(processes[victim].pid, signal.SIGKILL)
            processes[victim].wait()
            assert not get_tournament(database, interrupted.id).is_over
            processes[victim] = stack.enter_context(starters[victim]())
        games = run_to_the_end(interrupted).games()
        assert len(games) == total
        assert scoresheets(games) == scoresheets(undisturbed.games())
        assert interrupted.standings()["items"] == undisturbed.standings()["items"]
        assert_table_matches_pdn(interrupted)
    assert "Traceback" not in (folder / "server.log").read_text()
    return total


def crowded_swiss(url, launch, **terms):
    """Sixteen example bots and two levels. `launch(name, *arguments)` starts a bot that suits its name."""
    event = create_event(url, "casual", "club", format="swiss", **terms)
    for name in ["hangs", "babbles", *(f"bot {number}" for number in range(14))]:
        launch(name, url, event.id, event.code)
    eventually(lambda: len(event.read()["players"]) == 18, 120)
    rounds = event.act("start")["rounds"]
    games = run_to_the_end(event).games()
    assert len({sheet[:2] for sheet in scoresheets(games)}) == len(games) == 18 * rounds
    for black, white, _, outcome in scoresheets(games):
        loser = {"black": white, "white": black, None: None}[outcome["winner"]]
        has_broken_bot = bool({black, white} & {"hangs", "babbles"})
        assert (outcome["reason"] == "timeout", loser in ("hangs", "babbles")) == (
            has_broken_bot,
            has_broken_bot,
        ), outcome
    assert_table_matches_pdn(event)
    return event
