"""People's own puzzles, numbered from 1 in the order in which they came."""

import time
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pi_app.contract.imports import UNNAMED
from pi_app.storage.db.database import Database
from pi_app.storage.db.errors import decoding
from pi_app.storage.db.rows import replace_row, sealed_rows
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import Tier

_BATCH = 1000
_LONGEST_POLL_S = 0.11  # SQLite tries a busy file at least every 0.1 s
# The checksum doubles as the index, a seventh the size of one on the text: less to write.
_FIND = "SELECT number FROM imported WHERE (checksum, puzzle, shape, regions) = (?1, ?2, ?3, ?4)"


class Graded(NamedTuple):
    """A puzzle that can be played. The same digits on another geometry are another puzzle."""

    puzzle: Grid
    tier: Tier
    geometry: Geometry = CLASSIC


def count_imports(db: Database) -> int:
    """Returns how many puzzles have been imported, which is also the last one's number."""
    with decoding():
        return int(db.value("SELECT max(number) FROM imported") or 0)


def are_imported(db: Database, puzzles: Iterable[tuple[Grid, Geometry]]) -> list[bool]:
    """Says of each puzzle whether it has been imported."""
    with db.reading():
        return [find_import(db, *each) is not None for each in puzzles]


def add_puzzles(db: Database, graded: Sequence[Graded], collection: str = UNNAMED) -> int:
    """Adds those that are new, and returns how many that was."""
    added = 0
    held_s = 0.0
    for start in range(0, len(graded), _BATCH):
        batch = graded[start : start + _BATCH]
        rows = [(*_keyed(grid, geometry), tier.value, collection) for grid, tier, geometry in batch]
        # A waiting daemon only polls for the file, so it must be left free for a while.
        time.sleep(min(held_s, _LONGEST_POLL_S))
        with db.writing():
            began = time.monotonic()
            before = count_imports(db)
            db.run_each(
                "INSERT INTO imported"
                " SELECT number, ?2, ?5, ?1, ?6, ?3, ?4, seal(number, ?2, ?5, ?1, ?6, ?3, ?4)"
                " FROM (SELECT ifnull(max(number), 0) + 1 AS number FROM imported)"
                f" WHERE NOT EXISTS ({_FIND})",
                rows,
            )
            added += count_imports(db) - before
        held_s = time.monotonic() - began
    return added


def find_import(db: Database, puzzle: Grid, geometry: Geometry) -> int | None:
    """Returns the puzzle's number, if it has been imported."""
    number: int | None = db.value(_FIND, *_keyed(puzzle, geometry))
    return number


def put_import(db: Database, number: int | None, graded: Graded, collection: str) -> int:
    """Stores a puzzle under that number, or with None as a new one. Returns its number."""
    number = number or count_imports(db) + 1
    checksum, text, shape, regions = _keyed(graded.puzzle, graded.geometry)
    replace_row(
        db, "imported", number, text, graded.tier.value, checksum, collection, shape, regions
    )
    return number


def is_lost(db: Database, number: int) -> bool:
    """Says whether rescue could keep nothing of it but its number."""
    lost = "SELECT 1 FROM imported WHERE number = ? AND puzzle = '' AND tier = '' AND checksum = 0"
    return bool(db.run(lost, number))


def read_import(db: Database, number: int) -> Graded:
    """Returns one of the puzzles from 1 to `count_imports`."""
    rows = sealed_rows(db, "imported", "number = ?", number)
    with decoding():
        ((_, text, tier, _, _, shape, regions),) = rows
        geometry = Geometry(shape, regions)
        return Graded(geometry.parse(text), Tier(tier), geometry)


def _keyed(puzzle: Grid, geometry: Geometry) -> tuple[int, str, str, str]:
    text = geometry.text(puzzle)
    return zlib.crc32(text.encode()), text, geometry.shape, geometry.regions
