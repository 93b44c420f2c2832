import click

from service.cli._database import day_of, migrated
from service.users.apps import create_app, list_apps, replace_key, revoke_key


@click.group()
def command() -> None:
    """Manage the keys of apps: back ends that have users of their own.

    A key is printed alone on standard output, and is not shown again. Replacing or revoking a key also
    revokes the tokens of the app's users.
    """


@command.command()
@click.argument("name")
def create(name: str) -> None:
    """Create an app, and print its key."""
    with migrated() as database:
        app, secret = create_app(database, name)
    click.echo(f"Created {app.name}. Its key:", err=True)
    click.echo(secret)


@command.command("list")
def list_() -> None:
    """List the apps."""
    with migrated() as database, database.read() as tx:
        for app in list_apps(tx):
            click.echo(
                f"{app.id}  {day_of(app.created_at)}  {'active ' if app.has_key else 'revoked'}  {app.name}"
            )


@command.command()
@click.argument("name")
def key(name: str) -> None:
    """Replace an app's key, and print the new one.

    This also revokes the tokens of all the app's users.
    """
    with migrated() as database:
        secret = replace_key(database, name)
    click.echo("Its earlier key and its users' tokens no longer work. The new key:", err=True)
    click.echo(secret)


@command.command()
@click.argument("name")
def revoke(name: str) -> None:
    """Revoke an app's key, and the tokens of all its users.

    The users and their games stay.
    """
    with migrated() as database:
        revoke_key(database, name)
    click.echo("The key and its users' tokens no longer work. `crownhead apps key` makes a new key.")
