"""What a player can be sure of. It starts from the givens, and takes no written digit on trust."""

from collections.abc import Iterable
from functools import lru_cache

from pi_app.rules.game import Number
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid, with_value
from pi_app.sudoku.logic import Placement, next_placement, singles


@lru_cache(maxsize=256)
def deductions(geometry: Geometry, sure: Grid) -> tuple[Placement, ...]:
    """Returns every single or, with none, the digit that the harder techniques lead to."""
    if found := singles(sure, geometry):
        return tuple(found)
    harder = next_placement(sure, geometry)
    return (harder,) if harder else ()


def with_all(sure: Grid, placements: Iterable[Placement | Number]) -> Grid:
    """Returns the grid with those digits written in."""
    for placement in placements:
        sure = with_value(sure, placement.cell, placement.digit)
    return sure


def with_proven(puzzle: Grid, numbers: Iterable[Number]) -> Grid:
    """Returns the puzzle with the proven numbers written in."""
    return with_all(puzzle, (number for number in numbers if number.proven))


def checked(geometry: Geometry, sure: Grid, digits: Grid) -> Grid:
    """Adds what belongs in each written cell, as far as it follows without the empty ones."""
    while in_written_cells := [found for found in deductions(geometry, sure) if digits[found.cell]]:
        sure = with_all(sure, in_written_cells)
    return sure


def looking_ahead(geometry: Geometry, sure: Grid, rounds: int) -> Grid:
    """Writes in every single of the grid, that many times over."""
    for _ in range(rounds):
        sure = with_all(sure, singles(sure, geometry))
    return sure


def refutes(geometry: Geometry, sure: Grid, cell: int, digit: int) -> bool:
    """Tells whether the sure digits show that this digit is wrong in this cell."""
    return sure[cell] != digit and bool(sure[cell] or geometry.clashes(sure, cell, digit))
