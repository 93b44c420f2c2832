import click
import orjson
import yaml

from service.api.app import create_app
from service.api.http.openapi import document
from service.settings import Settings


@click.command("openapi")
def command() -> None:
    """Print the API's reference as OpenAPI in YAML."""
    plain = orjson.loads(orjson.dumps(document(create_app(Settings()))))
    click.echo(yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=110), nl=False)
