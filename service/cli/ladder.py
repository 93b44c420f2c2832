import json
from pathlib import Path

import click

from service.bot.files import write_atomically
from service.bot.ladder import LADDER
from service.draughts import VARIANTS, variant_named
from service.settings import Settings, usable_cores
from service.training.ladder import measure_ladder


@click.command("ladder")
@click.option("--variant", "names", multiple=True, show_default="all")
@click.option(
    "--pairs",
    type=click.IntRange(1, 100_000),
    default=40,
    help="Pairs of games for each level. Levels up to club play four times as many.",
)
@click.option("--concurrency", type=click.IntRange(1, 256), default=usable_cores, show_default="one a core")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=LADDER,
    show_default="the bot's own data",
)
def command(names: tuple[str, ...], pairs: int, concurrency: int, output: Path) -> None:
    """Measure each level against the one below. The levels' ratings come from this.

    The games are kept under training/ in the data folder. Run it again to resume, or to add pairs.
    """
    folder = Settings.from_environment().data_dir / "training" / "ladder"
    ladder = json.loads((output if output.exists() else LADDER).read_text())
    for variant in [variant_named(name) for name in names or VARIANTS]:
        steps = measure_ladder(variant, pairs, concurrency, folder)
        for level, step in steps.items():
            click.echo(
                f"{variant.name:<14}{level:<12}{step.elo:+5} [{step.low}, {step.high}] {step.games} games"
            )
        ladder[variant.name] = {level: step._asdict() for level, step in steps.items()}
        write_atomically(output, json.dumps(ladder, indent=1).encode() + b"\n")
