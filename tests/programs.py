"""PostgreSQL, PgBouncer, Redis and nginx, started on loopback for one test or benchmark to stop and pause."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.servers import eventually, free_port

NGINX_EXAMPLE = Path(__file__).parents[1] / "examples/nginx.conf"

_USER = "postgres" if os.geteuid() == 0 else None  # PostgreSQL and PgBouncer refuse to run as root


def program(name):
    """Its path. Debian keeps some of these off an ordinary user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]]
    return shutil.which(name, path=os.pathsep.join(map(str, folders))) or pytest.skip(f"needs `{name}`")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def paused(pid):
    """Stops a process and its children with SIGSTOP. Their sockets stay open, and nothing answers."""
    os.kill(pid, signal.SIGSTOP)
    children = [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    try:
        _signal(children, signal.SIGSTOP)
        yield
    finally:
        _signal([*children, pid], signal.SIGCONT)


class Cluster:
    """A PostgreSQL server with its default durability. Every role but `postgres` needs its password."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self._run(
            "initdb", "--username=postgres", "--encoding=UTF8", "--locale=C", "--no-sync", "--auth=trust"
        )
        (folder / "data/pg_hba.conf").write_text(
            "host all postgres 127.0.0.1/32 trust\n"
            "host all all 127.0.0.1/32 scram-sha-256\n"
            "local all all scram-sha-256\n"
        )

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--log=log", f"--options=-h 127.0.0.1 -p {self.port} -k {self.folder}")

    def stop(self, mode, check=True):
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", f"--mode={mode}", check=check)

    def _run(self, name, *arguments, check=True):
        command = [program(name), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=_USER, stdout=subprocess.DEVNULL, check=check)


@contextmanager
def own_postgres():
    with _folder_for_postgres() as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop("immediate", check=False)


@contextmanager
def pgbouncer(cluster, mode):
    """Yields its port. Apart from the pool mode, it has its default settings."""
    port = free_port()
    with _folder_for_postgres() as folder:
        (folder / "users").write_text('"postgres" ""\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={cluster.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
        )
        with _listening([program("pgbouncer"), "--quiet", "pgbouncer.ini"], port, cwd=folder, user=_USER):
            yield port


def redis(port):
    """Yields its process. It stores nothing on disk."""
    return _listening(
        [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""], port
    )


def nginx(folder, port, server_ports):
    """Yields its process. It has the example configuration, with only the addresses and paths changed."""
    config = NGINX_EXAMPLE.read_text()
    [line] = [line for line in config.splitlines() if "server api:8000" in line]
    temporary = (
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    for example, ours in {
        line: "\n".join(line.replace("api:8000", f"127.0.0.1:{server}") for server in server_ports),
        "listen 80;": f"listen 127.0.0.1:{port};",
        "/tmp/nginx.pid": f"{folder}/nginx.pid",
        "http {": f"http {{ {' '.join(temporary)}",
    }.items():
        assert example in config
        config = config.replace(example, ours)
    (folder / "nginx.conf").write_text(config)
    command = [program("nginx"), "-c", folder / "nginx.conf", "-e", "stderr", "-g", "daemon off;"]
    return _listening(command, port, start_new_session=True)


@contextmanager
def _folder_for_postgres():
    with TemporaryDirectory(prefix="crownhead-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        yield Path(folder)


@contextmanager
def _listening(command, port, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, f"{command} did not start"
            yield process
        finally:
            process.terminate()


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
