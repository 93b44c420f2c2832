"""What PDN imports and exports cost an API process, and its other requests: python -m benchmarks.imports"""

import os
import socket
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click
import requests

from benchmarks.processes import Caller, api_processes, peak_megabytes, processor_seconds, report
from benchmarks.storing import games_at_ply, postgres_option
from service.draughts.pdn import MAX_GAMES
from service.server.job_process import CROWNHEAD
from tests.databases import new_postgres_database
from tests.servers import serving

ROUNDS = 5
UNREAD_EXPORTS = 50  # fewer would fit in memory that the process has freed and kept
DIFFERENT_GAMES = 200


def collection_of(megabytes, sheets):
    """American games of 50 plies, with no tag to name the variant, as most files have none."""
    games, size = [], 0
    while size < megabytes * 1e6:
        number, sheet = len(games), sheets[len(games) % len(sheets)]
        moves = (f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(sheet.moves))
        tags = f'[Event "Club"]\n[Round "{number}"]\n[Black "Black"]\n[White "White"]\n[Result "1/2-1/2"]\n'
        games.append(f"{tags}{' '.join(moves)} 1/2-1/2\n\n")
        size += len(games[-1])
    return "".join(games).encode()


class Importer:
    """A client of a server that has one API process."""

    def __init__(self, server):
        self.server, (self.pid,) = server, api_processes(server)

    def reset_peak_memory(self):
        """The megabytes that the API process holds now, from which its peak is measured again."""
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")
        return peak_megabytes(self.pid)

    def new_user(self):
        token = requests.post(f"{self.server.url}/v1/users", json={}).json()["token"]
        return {"Authorization": f"Bearer {token}"}

    def send(self, content, user=None):
        """The response, and the processor seconds that it took."""
        user, before = user or self.new_user(), processor_seconds(self.pid)
        response = requests.post(f"{self.server.url}/v1/games/import", content, headers=user)
        return response, processor_seconds(self.pid) - before

    def seconds_a_megabyte(self, content):
        response, seconds = self.send(content)
        assert len(response.json()["imported"]) == content.count(b"[Event")
        return seconds / len(content) * 1e6

    def beside_light_requests(self, what, work):
        """Reports how long `work` takes, and how long other requests take meanwhile."""
        caller, waits, started = Caller(self.server), [], time.perf_counter()
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(work)
            while not (waits and result.done()):
                waits.append(1000 * caller.call("/v1/legal-moves"))
                time.sleep(0.005)
        click.echo(
            f"{what}: {time.perf_counter() - started:.2f} s. Other requests: "
            f"median {statistics.median(waits):.0f} ms, longest {max(waits):.0f} ms."
        )
        return result.result()


@contextmanager
def importer(postgres, checkout=None):
    with TemporaryDirectory(prefix="crownhead-") as folder, ExitStack() as stack:
        url = stack.enter_context(new_postgres_database(postgres)) if postgres else f"sqlite:///{folder}/a.db"
        environment = {"DATABASE_URL": url, "CROWNHEAD_RATE_LIMITS": "off"}
        if checkout:
            environment["PYTHONPATH"] = str(checkout.resolve())
        migrate = [*CROWNHEAD, "migrate"]
        subprocess.run(migrate, cwd=folder, env=os.environ | environment, check=True, capture_output=True)
        yield Importer(stack.enter_context(serving(Path(folder), **environment)))


@click.group()
def main():
    """Processor time is the API process's, which includes SQLite's but not PostgreSQL's."""


@main.command()
@click.option("--megabytes", default=1.0)
@click.option("--baseline", type=click.Path(exists=True, path_type=Path), help="Another checkout, compiled.")
@postgres_option
def speed(megabytes, baseline, postgres):
    """Processor time for each megabyte, by turns with the baseline."""
    sheets = games_at_ply(50, DIFFERENT_GAMES)
    content = collection_of(megabytes, sheets)
    with ExitStack() as stack:
        importers = [
            stack.enter_context(importer(postgres, each)) for each in (None, baseline)[: 1 + bool(baseline)]
        ]
        for each in importers:
            each.send(collection_of(0.01, sheets))  # so that loading and compiling are not measured
        rounds = [[each.seconds_a_megabyte(content) for each in importers] for _ in range(ROUNDS)]
    report("Processor seconds a MB", [seconds[0] for seconds in rounds])
    if baseline:
        report("The baseline's", [theirs for _, theirs in rounds])
        report("Ratio", [ours / theirs for ours, theirs in rounds])


@main.command()
@click.option("--megabytes", default=16.0, help="The size of the file of ordinary games.")
@postgres_option
def limits(megabytes, postgres):
    """The largest and most awkward files, and exports that nobody reads."""
    ordinary = collection_of(megabytes, games_at_ply(50, DIFFERENT_GAMES))
    game = b'[Event "Club"]\n[White "A"]\n1. 11-15 23-19 {' + b"a" * 270 + b"} 1-0\n\n"
    files = {
        f"{megabytes:g} MB of games": (ordinary, 200),
        "Too many games": (game * (MAX_GAMES + 1), 413),
        "One game of 16 MB": (b"1. " + b"11-15 " * 2_700_000, 200),
        "One comment of 16 MB": (b"1. 11-15 {" + b"a" * 16_000_000 + b"} *", 200),
        "16 MB of blank lines": (b"\r\n" * 8_000_000, 422),
        "16 MB of prose": (b"No game here.\n" * 1_100_000, 200),
    }
    with importer(postgres) as ours:
        _unread_exports(ours)
        for what, (content, status) in files.items():
            before = ours.reset_peak_memory()
            response, seconds = ours.beside_light_requests(what, lambda content=content: ours.send(content))
            assert response.status_code == status, response.text[:200]
            memory = peak_megabytes(ours.pid) - before
            click.echo(f"  {status}, {seconds:.2f} processor seconds, peak memory {memory:.0f} MB higher.")


def _unread_exports(ours):
    user = ours.new_user() | {"Accept": "application/x-pdn"}
    for number in range(64):
        ours.send(b'[Round "%d"] 1. 11-15 {%s} *' % (number, b"a" * 499_000), user)
    address, before = urlsplit(ours.server.url), ours.reset_peak_memory()
    headers = "".join(f"{name}: {value}\r\n" for name, value in user.items())
    with ExitStack() as stack:
        for _ in range(UNREAD_EXPORTS):
            reader = stack.enter_context(socket.create_connection((address.hostname, address.port)))
            reader.sendall(f"GET /v1/me/games HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
            assert reader.recv(12).endswith(b"200")
        time.sleep(2)  # for the sockets' buffers to fill
        click.echo(
            f"An unread export of 32 MB holds {(peak_megabytes(ours.pid) - before) / UNREAD_EXPORTS:.1f} MB."
        )
    url = f"{ours.server.url}/v1/me/games"
    ours.beside_light_requests("That export, read", lambda: requests.get(url, headers=user))


if __name__ == "__main__":
    main()
