from collections import Counter

import click

from service.cli._database import migrated
from service.games.results import rebuild_statistics


@click.group()
def command() -> None:
    """Maintain users' statistics."""


@command.command()
def rebuild() -> None:
    """Recompute all statistics from the games. The service can stay up."""
    with migrated() as database:
        wrong = Counter(rebuild_statistics(database))
    click.echo(f"Users recounted: {wrong.total()}. Corrected: {wrong[True]}.")
