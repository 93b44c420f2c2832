import click

from service.cli._database import day_of, migrated
from service.database import Database
from service.database.ids import is_id
from service.lifecycle.erasure import erase_account
from service.refusals import NotFound, quoted
from service.users.accounts import sign_up
from service.users.apps import get_app
from service.users.tables import NO_APP
from service.users.tokens import list_tokens, replace_tokens
from service.users.user import User, find_user, get_users

app_option = click.option("--app", metavar="NAME", help="Look for the name among this app's users.")


@click.group()
def command() -> None:
    """Create users, replace lost tokens, and erase users.

    USER is a name or an id. A token is printed alone on standard output, and is not shown again.
    """


@command.command()
@click.argument("name")
@click.option("--bot", is_flag=True, help="Mark the user as a program.")
def create(name: str, bot: bool) -> None:
    """Create a user, even while sign-up is closed, and print their token."""
    with migrated() as database:
        user, token = sign_up(database, name, bot)
    click.echo(f"Created {user.name}, with id {user.id}. Their token:", err=True)
    click.echo(token.secret)


@command.command()
@click.argument("user")
@app_option
def show(user: str, app: str | None) -> None:
    """Print a user's id, name and tokens."""
    with migrated() as database:
        found = _look_up(database, user, app)
        with database.read() as tx:
            tokens = list_tokens(tx, found)
    click.echo(f"user   {found.id}  {day_of(found.created_at)}  {found.name or '(guest)'}")
    for token in tokens:
        click.echo(f"token  {token.id}  {day_of(token.created_at)}  {token.name or ''}".rstrip())


@command.command()
@click.argument("user")
@app_option
def token(user: str, app: str | None) -> None:
    """Revoke all of a user's tokens, and print a new one."""
    with migrated() as database:
        fresh = replace_tokens(database, _look_up(database, user, app))
    click.echo("Their earlier tokens no longer work. The new one:", err=True)
    click.echo(fresh.secret)


@command.command()
@click.argument("user")
@app_option
@click.confirmation_option(prompt="This cannot be undone. Erase the user?")
def erase(user: str, app: str | None) -> None:
    """Erase a user, and the tournaments that they organised. Their opponents keep the games."""
    with migrated() as database:
        found = _look_up(database, user, app)
        erase_account(database, found)
    click.echo(f"Erased {found.name or found.id}.")


def _look_up(database: Database, name_or_id: str, app: str | None) -> User:
    with database.read() as tx:
        if is_id(name_or_id) and (by_id := get_users(tx, [name_or_id])):
            return by_id[0]
        if by_name := find_user(tx, name_or_id, get_app(tx, app).id if app else NO_APP):
            return by_name
    raise NotFound("user_not_found", f"No user has the name or id {quoted(name_or_id)}.")
