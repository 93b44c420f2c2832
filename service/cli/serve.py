import dataclasses
import os
import subprocess

import click

from service.cli._address import read_address
from service.server.application import Server
from service.server.job_process import CROWNHEAD
from service.settings import Settings


@click.command("serve")
@click.option("--bind", metavar="HOST:PORT", help="Where to listen.  [default: 127.0.0.1:8000]")
@click.option(
    "--workers", type=click.IntRange(1, 256), help="API processes.  [default: one a core, at most 8]"
)
def command(bind: str | None, workers: int | None) -> None:
    """Migrate the database, then run the API and one job worker."""
    settings = Settings.from_environment()
    if bind is not None:
        host, port = read_address(bind, "--bind")
        settings = dataclasses.replace(settings, host=host or settings.host, port=port)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy spins up a thread a core in each process
    # In a process of its own: what this one imports, gevent cannot patch in the API processes.
    if status := subprocess.call([*CROWNHEAD, "migrate", "--quiet", "--logged"]):
        raise click.exceptions.Exit(status)
    Server(dataclasses.replace(settings, api_processes=workers or settings.api_processes)).run()
