"""Endgame tables on disk: one file for each set of rules and number of pieces.

A file is one line of JSON (its format, the rules it was made for, and the SHA-256 of its contents), then
its slices in the order of `materials`, compressed by xz. It is unpacked once into the user's cache
folder, and every process maps that copy.
"""

import hashlib
import json
import logging
import lzma
import mmap
import os
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from service.bot.files import SHIPPED, write_atomically
from service.bot.rule_keys import CACHED_RULES, data_key
from service.draughts import VARIANTS, Capture, Rules, Variant
from service.engine.endgames import MAX_PIECES, Endgames
from service.engine.options import Material
from service.engine.record import FarRow, Goal, Precedence, RulesRecord
from service.settings import Settings

FORMAT = 2

log = logging.getLogger(__name__)


class BadTable(Exception):
    """The message says why the file cannot be used."""


def materials(pieces: int) -> list[Material]:
    """Every material of this many pieces, each after those that its crownings lead to."""
    found = [
        (men, kings, other_men, pieces - men - kings - other_men)
        for men, kings, other_men in product(range(pieces), repeat=3)
        if 0 < men + kings < pieces and men + kings + other_men <= pieces
    ]
    return sorted(found, key=lambda material: (material[0] + material[2], material))


def file_name(variant: Variant, pieces: int) -> str:
    """Variants with the same rules share the files of the first of them."""
    return f"{(_variant_with_tables_for(Rules.of(variant)) or variant).name}-{pieces}.tables"


def own_folder() -> Path:
    """Where an operator's larger tables are built and found."""
    return Settings.from_environment().data_dir / "tables"


def write_table(path: Path, variant: Variant, pieces: int, slices: Iterable[bytes | bytearray]) -> None:
    checksum, packer, packed = hashlib.sha256(), lzma.LZMACompressor(), []
    for values in slices:
        checksum.update(values)
        packed.append(packer.compress(values))
    header = _description(variant, pieces) | {"sha256": checksum.hexdigest()}
    write_atomically(path, b"".join([json.dumps(header).encode(), b"\n", *packed, packer.flush()]))


def add_table(endgames: Endgames, path: Path, variant: Variant, pieces: int) -> str:
    """Add a file's slices, and return its checksum. Raises `BadTable`, having added nothing."""
    with path.open("rb") as file:
        try:
            header = _upgraded(dict(json.loads(file.readline(1000))))
        except (ValueError, TypeError, KeyError):
            raise BadTable("it is not a table") from None
        checksum = str(header.pop("sha256", ""))
        if header != _description(variant, pieces) or not checksum.isalnum():
            raise BadTable("it was made for other rules, or in another format")
        copy = _cache_folder() / f"{path.stem}-{checksum[:16]}"
        contents = _mapped(copy, checksum) or _unpacked(file.read(), copy, checksum)
    sizes = {material: endgames.size_of(material) for material in materials(pieces)}
    if sum(sizes.values()) != len(contents):
        raise BadTable("it has the wrong size")
    for material, size in sizes.items():
        endgames.add(material, contents[:size])
        contents = contents[size:]
    return checksum


def _description(variant: Variant, pieces: int) -> dict[str, object]:
    return {"format": FORMAT, "pieces": pieces, "rules": data_key(Rules.of(variant)).identity}


def _upgraded(header: dict[str, Any]) -> dict[str, Any]:
    """A header of format 1, which listed a fixed set of rules, as the present format has it."""
    if header.get("format") != 1:
        return header
    old = header["rules"]
    far_row = FarRow.STAYS_A_MAN if old["men_capture_backward"] else FarRow.CROWNED_AND_STOPS
    record = RulesRecord(
        width=old["size"],
        height=old["size"],
        men_capture_backward=old["men_capture_backward"],
        kings_fly=old["kings_fly"],
        precedence=Precedence.MOST if old["take_most"] else Precedence.FREE,
        far_row_in_mid_capture=FarRow.GOES_ON_AS_KING if old["crown_in_passing"] else far_row,
        must_capture=old["must_capture"],
        huff=old["huff"],
    )
    return header | {"format": FORMAT, "rules": record.identity}


def _cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "crownhead"  # noqa: PTH111


def _mapped(copy: Path, checksum: str) -> memoryview | None:
    try:
        with copy.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() == checksum:
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except OSError:
        pass
    return None


def _unpacked(packed: bytes, copy: Path, checksum: str) -> memoryview:
    try:
        contents = lzma.decompress(packed)
    except lzma.LZMAError:
        raise BadTable("it is damaged") from None
    if hashlib.sha256(contents).hexdigest() != checksum:
        raise BadTable("its checksum does not match")
    try:
        write_atomically(copy, contents)
    except OSError as error:
        log.warning("Keeping %s in this process's memory, for want of a cache: %s", copy.name, error)
    return _mapped(copy, checksum) or memoryview(contents)


def load_tables(variant: Variant, folders: Iterable[Path]) -> tuple[Endgames, list[str]]:
    """The tables from two pieces up to the first that is missing or bad, and their checksums."""
    endgames, checksums = Endgames(Rules.of(variant).referee), []
    for pieces in range(2, MAX_PIECES + 1):
        path = next(
            (path for folder in folders if (path := folder / file_name(variant, pieces)).exists()), None
        )
        if path is None:
            break
        try:
            checksums.append(add_table(endgames, path, variant, pieces))
        except (BadTable, OSError) as error:
            log.warning("Playing without %s: %s.", path, error)
            break
    return endgames, checksums


@cache
def installed_tables(variant: Variant) -> tuple[Endgames, list[str]]:
    return load_tables(variant, [SHIPPED, own_folder()])


@lru_cache(CACHED_RULES)
def _variant_with_tables_for(rules: Rules) -> Variant | None:
    """The first variant in which every position has the same value as under these rules."""
    if rules.capture is not Capture.MANDATORY or why_no_tables(rules):
        return None
    key = data_key(rules)
    return next((one for one in VARIANTS.values() if data_key(Rules.of(one)) == key), None)


def why_no_tables(rules: Rules) -> str | None:
    if rules.record.goal is not Goal.NORMAL:
        return f"tables are only for the normal goal, not {rules.record.goal}"
    if rules.record.king_run_limit:
        return "a table does not record how many moves in a row a king has made"
    return None


def tables_for(rules: Rules) -> Endgames | None:
    """None unless there are tables for exactly these rules, draw counts aside."""
    variant = _variant_with_tables_for(rules)
    return installed_tables(variant)[0] if variant and table_checksums(rules) else None


def table_checksums(rules: Rules) -> list[str]:
    variant = _variant_with_tables_for(rules)
    return installed_tables(variant)[1] if variant else []
