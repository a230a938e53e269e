"""Puzzles that were keyed in at the table. They are imports, and can be corrected."""

from pi_app.contract.imports import KEYED_IN, KeepPuzzle
from pi_app.storage.db.database import Database
from pi_app.storage.supply.imports import Graded, find_import, put_import, read_import
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid

_MOST_LISTED = 200
_NUMBERS = "SELECT number FROM imported WHERE collection = ?"


def keep_puzzle(db: Database, keep: KeepPuzzle) -> int:
    """Adds or corrects a puzzle, and returns its number among the imports."""
    corrected = db.value(f"{_NUMBERS} AND number = ?", KEYED_IN, keep.replaces)
    if corrected is None and (known := find_import(db, keep.puzzle, keep.geometry)):
        return known
    return put_import(db, corrected, Graded(keep.puzzle, keep.tier, keep.geometry), KEYED_IN)


def read_keyed_in(db: Database) -> tuple[tuple[int, Grid, Geometry], ...]:
    """Returns the latest puzzles that were keyed in, with their numbers."""
    rows = db.run(f"{_NUMBERS} AND tier != '' ORDER BY 1 DESC LIMIT ?", KEYED_IN, _MOST_LISTED)
    kept = {number: read_import(db, number) for (number,) in rows}
    return tuple((number, each.puzzle, each.geometry) for number, each in kept.items())
