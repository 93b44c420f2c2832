"""Building endgame tables. Each finished pair of slices is saved, so an interrupted build resumes."""

import shutil
from pathlib import Path

from tqdm import tqdm

from service.bot.files import write_atomically
from service.bot.tables import BadTable, add_table, file_name, materials, why_no_tables, write_table
from service.draughts import Rules, Variant
from service.engine.endgames import Endgames
from service.engine.options import Material
from service.engine.retrograde import Solver
from service.refusals import Invalid


def build_tables(variant: Variant, most_pieces: int, folder: Path) -> None:
    """Make every table up to this many pieces that `folder` does not already hold, whole."""
    if reason := why_no_tables(Rules.of(variant)):
        raise Invalid("no_tables", f"{variant.title} cannot have endgame tables: {reason}.")
    endgames = Endgames(Rules.of(variant).referee)
    for pieces in range(2, most_pieces + 1):
        path = folder / file_name(variant, pieces)
        try:
            add_table(endgames, path, variant, pieces)
        except (FileNotFoundError, BadTable):
            work = path.with_suffix(".unfinished")
            write_table(path, variant, pieces, _solve_all(endgames, pieces, work))
            shutil.rmtree(work)


def _solve_all(endgames: Endgames, pieces: int, work: Path) -> list[bytearray]:
    slices: dict[Material, bytearray] = {}
    total = sum(map(endgames.size_of, materials(pieces)))
    with tqdm(desc=work.stem, total=total, unit=" positions", unit_scale=True) as progress:
        for material in materials(pieces):
            if material not in slices:
                slices |= _solve_pair(endgames, material, work)
                progress.update(sum(map(len, slices.values())) - progress.n)
    return [slices[material] for material in materials(pieces)]


def _solve_pair(endgames: Endgames, material: Material, work: Path) -> dict[Material, bytearray]:
    """A slice and its mirror, in which the other side is to move."""
    pair = [material, (*material[2:], *material[:2])]
    paths = {one: work / "".join(map(str, one)) for one in pair}
    sizes = {one: endgames.size_of(one) for one in pair}
    is_saved = all(path.exists() and path.stat().st_size == sizes[one] for one, path in paths.items())
    slices = {one: bytearray(path.read_bytes() if is_saved else sizes[one]) for one, path in paths.items()}
    for one, values in slices.items():
        endgames.add(one, memoryview(values))
    if is_saved:
        return slices
    solver = Solver(endgames)
    for one in slices:
        solver.initialize(one)
    plies = 0
    while plies <= solver.longest:
        for one in slices:
            solver.propagate(one, plies)
        plies += 1
    for one, values in slices.items():
        write_atomically(paths[one], values)
    return slices
