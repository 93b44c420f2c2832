"""Real servers on a small file system that is really full, mounted where only this test sees it."""

import os
import shutil
import signal
import subprocess
import threading
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest
import requests

from service.database import Database
from service.database.connections import DatabaseDown
from service.database.schema import migrate
from service.games.store import get_game
from service.jobs.sweeper import Sweeper
from service.server.job_process import CROWNHEAD
from tests.api.members import Member, first_move
from tests.games.playing import Club
from tests.servers import eventually, free_port, serving


class SmallDisk:
    def __init__(self, holder, folder):
        self.folder = folder
        self.enter = ["nsenter", f"--target={holder}", "--user", "--mount", "--preserve-credentials"]
        self.crownhead = [*self.enter, *CROWNHEAD]
        self.from_outside = Path(f"/proc/{holder}/root{folder}")

    def fill(self):
        with (self.from_outside / "ballast").open("ab", buffering=0) as ballast, suppress(OSError):
            while True:
                ballast.write(bytes(65536))
        assert shutil.disk_usage(self.from_outside).free == 0

    def empty(self):
        (self.from_outside / "ballast").unlink()


@pytest.fixture
def disk(tmp_path):
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("needs Linux's unshare and nsenter")
    (folder := tmp_path / "disk").mkdir()
    script = 'mount -t tmpfs -o size=64m tmpfs "$0" && echo mounted && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("needs leave to mount a tmpfs in a user namespace")
        yield SmallDisk(holder.pid, folder)


@pytest.fixture
def postgres_on_disk(disk):
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        pytest.skip("needs Debian's PostgreSQL programs")
    not_root, data, port = [*disk.enter, "unshare", "--map-user=1"], disk.folder / "data", free_port()
    options = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C", "--wal-segsize=4"]
    subprocess.run([*not_root, initdb, "--no-sync", *options, data], check=True)
    url = f"postgresql://postgres@127.0.0.1:{port}/postgres"

    def answers():
        with suppress(psycopg.OperationalError), psycopg.connect(url):
            return True

    command = [initdb.with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", str(port), "-k", data]
    with subprocess.Popen([*not_root, *command]) as server:
        try:
            eventually(answers)
            yield url
        finally:
            server.send_signal(signal.SIGQUIT)


def play_until_refused(game, players):
    """Returns the game as it was last acknowledged, and the refusal."""
    for _ in range(20):
        mover = players[game["ply"] % 2]
        path = f"{mover.root}/v1/games/{game['id']}/moves"
        response = requests.post(path, json={"move": first_move(game)}, headers=mover.headers)
        if response.status_code != 200:
            return game, response
        game = response.json()
    raise AssertionError("the disk took every move")


def test_a_full_disk_gives_503_and_loses_nothing_acknowledged(disk, tmp_path):
    settings = {"CROWNHEAD_DATA_DIR": str(disk.folder)}
    with serving(tmp_path, crownhead=disk.crownhead, **settings) as server:
        players = ada, bob = [Member.sign_up(requests, root=server.url) for _ in range(2)]
        game = ada.act(ada.play_against(bob), "moves", move="11-15")

        disk.fill()
        game, refused = play_until_refused(game, players)
        assert (refused.status_code, refused.json()["code"]) == (503, "database_unavailable")
        assert "Retry-After" in refused.headers
        assert ada.get(f"/v1/games/{game['id']}")["moves"] == game["moves"]
        assert ada.post("/v1/bot-move")["move"]
        backup = subprocess.run(
            [*disk.crownhead, "backup", disk.folder / "backup.db"],
            env=os.environ | settings | {"DATABASE_URL": ""},
            capture_output=True,
            text=True,
        )
        assert (backup.returncode, "disk is full" in backup.stderr) == (1, True), backup.stderr
        assert not list(disk.from_outside.glob("*backup*"))

        disk.empty()
        game = players[game["ply"] % 2].act(game, "moves", move=first_move(game))
        disk.fill()
        game, _ = play_until_refused(game, players)
        os.killpg(server.process.pid, signal.SIGKILL)

    left = shutil.copytree(disk.from_outside, tmp_path / "left", ignore=shutil.ignore_patterns("ballast"))
    with closing(Database(f"sqlite:///{left / 'crownhead.db'}")) as database:
        assert list(get_game(database, game["id"]).sheet.moves) == game["moves"]


def test_the_clocks_stand_still_while_postgresql_has_no_room_for_a_change(disk, postgres_on_disk):
    def clocks_run():
        with database.read() as tx:
            return tx.moment.clocks_run

    def start_games():
        for _ in range(1_000):
            acknowledged.append(club.game())

    stopping, acknowledged = threading.Event(), []
    with closing(Database(postgres_on_disk)) as database:
        migrate(database)
        club = Club(database)
        sweeper = threading.Thread(target=Sweeper(database, [], None).run, args=[stopping])
        sweeper.start()
        try:
            acknowledged.append(club.game())
            eventually(clocks_run)
            disk.fill()
            with pytest.raises(DatabaseDown):
                start_games()
            eventually(lambda: not clocks_run(), seconds=20)
            disk.empty()
            eventually(clocks_run)
            assert all(club.play(game, "11-15").sheet.ply == 1 for game in acknowledged)
        finally:
            stopping.set()
            sweeper.join()
