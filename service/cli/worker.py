import os

import click

from service.cli._address import read_address
from service.cli._database import migrated
from service.database.transactions import TIMEOUT_SECONDS
from service.logs import log_to_stderr
from service.settings import Settings


@click.command()
@click.option(
    "--threads",
    type=click.IntRange(1, 256),
    help="Jobs to run at once.  [default: CROWNHEAD_JOB_THREADS, or 1]",
)
@click.option("--metrics", metavar="HOST:PORT", help="Serve this worker's Prometheus metrics here.")
@click.option(
    "--attached", is_flag=True, hidden=True, help="Run for `crownhead serve`, and stop when it does."
)
def command(threads: int | None, metrics: str | None, attached: bool) -> None:
    """Run background jobs, without serving requests.

    `crownhead serve` starts one worker by itself. Add more on any machine that reaches the database.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy reads it as it is imported
    from service.jobs.worker import run_worker, stop_when_input_closes
    from service.metrics import serve_metrics

    settings = Settings.from_environment()
    log_to_stderr(settings)
    if metrics is not None:
        host, port = read_address(metrics, "--metrics")
        try:
            serve_metrics(host or settings.host, port, settings.metrics_token)
        except OSError as error:
            raise click.ClickException(f"Cannot listen on {metrics}: {error.strerror}.") from None
    if attached:
        stop_when_input_closes()
    with migrated(settings, TIMEOUT_SECONDS) as database:
        run_worker(database, threads or settings.job_threads, settings.redis_url)
