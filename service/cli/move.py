import click

from service.cli._database import connected, sqlite_file
from service.database.copying import copy_database
from service.settings import BadSetting, Settings
from service.users.feeds import continue_from_counters


@click.command()
@click.argument("url")
def command(url: str) -> None:
    """Copy the SQLite database into the empty PostgreSQL database at URL.

    Stop the service first, and afterwards start it with URL as DATABASE_URL. The SQLite file is not changed.
    """
    source = sqlite_file(
        on_postgres="Unset DATABASE_URL until the move is done, or point it at the SQLite file."
    )
    if not url.startswith("postgres"):
        raise click.BadParameter("it must begin with postgresql://.", param_hint="URL")
    try:
        settings = Settings.from_environment({"DATABASE_URL": url})
    except BadSetting as error:
        raise click.BadParameter(str(error).replace("DATABASE_URL", "it"), param_hint="URL") from None
    with connected(settings) as target:
        moved = copy_database(source, target, continue_from_counters)
    for table, rows in moved.items():
        click.echo(f"{rows:>12,}  {table}")
    click.echo("Moved. Start the service with this URL as DATABASE_URL.")
