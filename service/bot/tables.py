"""Endgame tables on disk: one file for each variant and number of pieces.

A file is one line of JSON (its format, the rules it was made for, and the SHA-256 of its contents), then
its slices in the order of `materials`, compressed by xz. It is unpacked once into the user's cache
folder, and every worker maps that copy.
"""

import hashlib
import json
import logging
import lzma
import mmap
import os
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path

from service.bot.files import SHIPPED, write_atomically
from service.draughts import Capture, Rules, Variant
from service.engine.endgames import MAX_PIECES, Endgames
from service.engine.options import Material
from service.settings import Settings

FORMAT = 1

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
    return f"{variant.name}-{pieces}.tables"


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
            header = dict(json.loads(file.readline(1000)))
        except (ValueError, TypeError):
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
    record = variant.record
    rules = {
        "size": record.width,
        "men_capture_backward": record.men_capture_backward,
        "kings_fly": record.kings_fly,
        "take_most": record.precedence == "most",
        "crown_in_passing": record.far_row_in_mid_capture == "goes_on_as_king",
        "must_capture": True,
        "huff": False,
    }
    return {"format": FORMAT, "pieces": pieces, "rules": rules}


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


def tables_for(rules: Rules) -> Endgames | None:
    """None under a house rule: the tables were made with captures compulsory."""
    return installed_tables(rules.variant)[0] if rules.capture is Capture.MANDATORY else None
