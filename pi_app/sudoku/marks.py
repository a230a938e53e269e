"""Pencil marks, and what a hint may take from them.

Many solvers mark only some of a cell's digits. So a mark that was never made says nothing, and
only one that the player has removed rules a digit out.
"""

from collections.abc import Iterable
from typing import TypeAlias

from pi_app.sudoku.cover import WIDTH, Candidate, Cover
from pi_app.sudoku.grid import ALL_DIGITS, CELLS, Grid, bit, digits_in

Marks: TypeAlias = tuple[int, ...]  # a mask of digits for each cell
NO_MARKS: Marks = (0,) * 81


def state_without(cover: Cover, digits: Grid, removed: Marks) -> int:
    """Returns a grid's state (see `cover`) without the candidates whose marks were removed."""
    state = cover.state_of(digits)
    for cell, mask in enumerate(removed):
        if mask:
            for digit in digits_in(mask):
                state &= ~cover.bits[Candidate(cell, digit)]
    return state


def marks_of(state: int) -> Marks:
    """Returns each cell's candidates as its marks."""
    return tuple(state >> WIDTH * cell & ALL_DIGITS for cell in CELLS)


def as_marks(candidates: Iterable[Candidate]) -> Marks:
    """Returns marks that hold just these candidates."""
    marks = [0] * 81
    for cell, digit in candidates:
        marks[cell] |= bit(digit)
    return tuple(marks)


def without(marks: Marks, doomed: Iterable[Candidate]) -> Marks:
    """Returns the marks without these."""
    return tuple(marked & ~gone for marked, gone in zip(marks, as_marks(doomed), strict=True))
