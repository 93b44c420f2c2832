import click

from service.cli._database import connected
from service.database.schema import migrate
from service.jobs.storage import prepare_storage
from service.logs import log_to_stderr
from service.settings import Settings


@click.command()
@click.option("--quiet", is_flag=True, help="Print nothing unless it fails.")
@click.option("--logged", is_flag=True, hidden=True, help="Write to the log of `crownhead serve`.")
def command(quiet: bool, logged: bool) -> None:
    """Create the database, or upgrade its schema to this release's.

    `crownhead serve` does this by itself.
    """
    settings = Settings.from_environment()
    if logged:
        log_to_stderr(settings)
    with connected(settings) as database:
        migrated = migrate(database)
        prepare_storage(database, settings.redis_url)
    if not quiet:
        click.echo("Migrated the database." if migrated else "The database is up to date.")
