"""Weights on disk: a NumPy archive of a JSON header, any embeddings, and each stage's arrays."""

import io
import json
import zipfile
import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.bot.files import SHIPPED, write_atomically
from service.bot.weights import MAX_STAGES, Network, Weights, Window, handwritten, in_stages, layers_type
from service.draughts import Variant
from service.engine.evaluation import Evaluator
from service.refusals import Invalid

FORMAT = 3
"""Formats 1 and 2 have the old names below. Format 1 has a single stage, and does not list it."""

_OLD_ARRAYS = {"table": "cells", "embeddings": "cues", "input_weights": "inputs"}
_OLD_LAYERS = ("biases", "synapses", "leanings", "says")


def write_weights(weights: Weights, path: Path) -> None:
    header = {
        "format": FORMAT,
        "variant": weights.variant.name,
        "windows": weights.windows,
        "odds_scale": weights.odds_scale,
        "stages": [stage.min_pieces for stage in weights.stages],
    }
    arrays: dict[str, Any] = {} if weights.embeddings is None else {"embeddings": weights.embeddings}
    for place, stage in enumerate(weights.stages):
        parts = {
            "squares": stage.squares,
            "table": stage.table,
            **(stage.network._asdict() if stage.network else {}),
        }
        arrays |= {name + _suffix(place): part for name, part in parts.items()}
    file = io.BytesIO()
    np.savez_compressed(file, header=json.dumps(header), **arrays)
    write_atomically(path, file.getvalue())


def read_weights(variant: Variant, path: Path) -> Weights:
    try:
        with np.load(path) as file:
            header = json.loads(str(file["header"]))
            if header["format"] not in (1, 2, FORMAT) or header["variant"] != variant.name:
                raise ValueError(f"they are in format {header['format']}, for {header['variant']}")
            windows = tuple(Window(tuple(squares), bool(kings)) for squares, kings in header["windows"])
            keys = _OLD_ARRAYS if header["format"] < FORMAT else {}
            stages, embeddings = [], file.get(keys.get("embeddings", "embeddings"))
            for place, min_pieces in enumerate(_floors(variant, header.get("stages", [0]))):
                squares, table, input_weights, layers = (
                    keys.get(name, name) + _suffix(place) for name in ("squares", "table", *Network._fields)
                )
                network = (
                    Network(file[input_weights], _renamed(file[layers])) if input_weights in file else None
                )
                stages.append(
                    Weights(
                        variant,
                        file[squares],
                        file[table],
                        windows,
                        header["odds_scale"],
                        network,
                        min_pieces,
                        embeddings=embeddings,
                    )
                )
            return in_stages(stages)
    except (OSError, ValueError, KeyError, TypeError, EOFError, zlib.error, zipfile.BadZipFile) as error:
        raise Invalid("invalid_weights", f"Cannot use {path} as {variant.title} weights: {error}") from None


def _renamed(layers: NDArray[np.void]) -> NDArray[np.void]:
    if layers.dtype.names == _OLD_LAYERS:
        layers.dtype.names = layers_type(1).names
    return layers


def _floors(variant: Variant, listed: list[int]) -> list[int]:
    """Each stage's fewest pieces."""
    is_falling = all(
        type(fewer) is int and fewer < more for more, fewer in pairwise([2 * variant.men, *listed])
    )
    if not (is_falling and listed[-1:] == [0] and len(listed) <= MAX_STAGES):
        raise ValueError(f"they need 1 to {MAX_STAGES} stages, each for fewer pieces, down to none")
    return listed


def _suffix(place: int) -> str:
    return f"_{place}" if place else ""


def weights_path(variant: Variant, folder: Path = SHIPPED) -> Path:
    return folder / f"{variant.name}.weights"


def load_evaluator(variant: Variant, name_or_path: str) -> Evaluator:
    """`handwritten`, or the path of a file of weights."""
    weights = (
        handwritten(variant) if name_or_path == "handwritten" else read_weights(variant, Path(name_or_path))
    )
    return weights.evaluator()


@cache
def evaluator_for(variant: Variant) -> Evaluator:
    """A variant that has not been trained yet plays by the hand-written weights."""
    path = weights_path(variant)
    return load_evaluator(variant, str(path) if path.exists() else "handwritten")
