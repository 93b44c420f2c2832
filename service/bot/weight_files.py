"""Weights on disk: a NumPy archive of a JSON header, any embeddings, and each stage's arrays."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.bot.files import SHIPPED, write_atomically
from service.bot.rule_keys import data_key
from service.bot.weights import MAX_STAGES, Network, Weights, Window, in_stages, layers_type
from service.draughts import Rules, Variant
from service.engine.record import RulesRecord
from service.refusals import Invalid

FORMAT = 3
"""Formats 1 and 2 name a variant instead of rules, and have the old names below. Format 1 has one stage."""

_OLD_ARRAYS = {"table": "cells", "embeddings": "cues", "input_weights": "inputs"}
_OLD_LAYERS = ("biases", "synapses", "leanings", "says")
_MAX_STARTING_PIECES = 144
_READING_ERRORS = (
    OSError,
    ValueError,
    KeyError,
    TypeError,
    EOFError,
    Invalid,
    zlib.error,
    zipfile.BadZipFile,
)


def write_weights(weights: Weights, path: Path) -> None:
    header = {
        "format": FORMAT,
        "rules": data_key(weights.rules).identity,
        "starting_pieces": weights.starting_pieces,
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


def read_weights(rules: Rules, path: Path) -> Weights:
    """For play under `rules`. They may have been learned for any rules with the same board."""
    try:
        with np.load(path) as file:
            header = _header(file)
            keys = _OLD_ARRAYS if header["format"] < FORMAT else {}
            windows = tuple(Window(tuple(squares), bool(kings)) for squares, kings in header["windows"])
            stages, embeddings = [], file.get(keys.get("embeddings", "embeddings"))
            for place, min_pieces in enumerate(_floors(header["starting_pieces"], header["stages"])):
                squares, table, input_weights, layers = (
                    keys.get(name, name) + _suffix(place) for name in ("squares", "table", *Network._fields)
                )
                has_network = input_weights in file
                stages.append(
                    Weights(
                        rules,
                        header["starting_pieces"],
                        file[squares],
                        file[table],
                        windows,
                        header["odds_scale"],
                        Network(file[input_weights], _renamed(file[layers])) if has_network else None,
                        min_pieces,
                        embeddings=embeddings,
                    )
                )
            return in_stages(stages)
    except _READING_ERRORS as error:
        raise Invalid(
            "invalid_weights", f"Cannot use {path} as {rules.variant.title} weights: {error}"
        ) from None


def learned_for(path: Path) -> RulesRecord:
    """The key of the rules under which a sound file's weights were learned."""
    with np.load(path) as file:
        key: RulesRecord = _header(file)["rules"]
    return key


def _header(file: Mapping[str, Any]) -> dict[str, Any]:
    """As the present format has it, with its `rules` read into a record."""
    header: dict[str, Any] = json.loads(str(file["header"]))
    if header["format"] not in (1, 2, FORMAT):
        raise ValueError(f"they are in format {header['format']}")
    if header["format"] < FORMAT:
        rules = Rules.of(str(header["variant"]))
        return {
            "stages": [0],
            "rules": data_key(rules),
            "starting_pieces": 2 * rules.variant.men,
        } | header
    return header | {"rules": RulesRecord(**header["rules"])}


def _renamed(layers: NDArray[np.void]) -> NDArray[np.void]:
    if layers.dtype.names == _OLD_LAYERS:
        layers.dtype.names = layers_type(1).names
    return layers


def _floors(starting_pieces: int, listed: list[int]) -> list[int]:
    """Each stage's fewest pieces."""
    if type(starting_pieces) is not int or not 2 <= starting_pieces <= _MAX_STARTING_PIECES:
        raise ValueError(f"starting_pieces must be from 2 to {_MAX_STARTING_PIECES}")
    is_falling = all(
        type(fewer) is int and fewer < more for more, fewer in pairwise([starting_pieces, *listed])
    )
    if not (is_falling and listed[-1:] == [0] and len(listed) <= MAX_STAGES):
        raise ValueError(f"they need 1 to {MAX_STAGES} stages, each for fewer pieces, down to none")
    return listed


def _suffix(place: int) -> str:
    return f"_{place}" if place else ""


def weights_path(variant: Variant, folder: Path = SHIPPED) -> Path:
    return folder / f"{variant.name}.weights"
