"""The option that composes rules."""

import click

from service.draughts import SWITCHES, read_switches

switches_option = click.option(
    "--rule",
    "switches",
    multiple=True,
    metavar="NAME=VALUE",
    callback=lambda _context, _option, written: read_switches(" ".join(written)),
    help=f"Override one of the variant's rules: {', '.join(SWITCHES)}.",
)
