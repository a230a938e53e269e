"""Hints: what to do next on the grid as the player has it, and the reasons for it."""

from msgspec.structs import replace

from pi_app.sudoku.cover import Candidate, Cover, cover_of
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid, bit
from pi_app.sudoku.hint import Hint
from pi_app.sudoku.hint_pages import (
    lesson_pages,
    lost_mark_pages,
    no_technique_pages,
    wrong_tile_pages,
)
from pi_app.sudoku.lessons import lessons
from pi_app.sudoku.logic import easiest_step
from pi_app.sudoku.marks import NO_MARKS, Marks, marks_of, state_without
from pi_app.sudoku.removal_pages import removal_pages
from pi_app.sudoku.solver import solutions


def find_hint(
    puzzle: Grid,
    digits: Grid,
    marks: Marks = NO_MARKS,
    removed: Marks = NO_MARKS,
    geometry: Geometry = CLASSIC,
) -> Hint:
    """Finds the next hint. `digits` is the whole grid as it stands, givens included.

    `removed` holds the marks that the player made and then removed. Only those count as deductions,
    or as mistakes. If the easiest step can be seen and done in `marks`, the hint is that one step.
    Otherwise it leads to the next digit.

    The solution is used only to find a mistake, and to give a digit when no technique applies.
    Raises ValueError if the grid is solved, or the puzzle has not exactly one solution.
    """
    found = solutions(puzzle, geometry=geometry)
    if len(found) != 1:
        raise ValueError("only a puzzle with one solution has hints")
    solution = found[0]
    if digits == solution:
        raise ValueError("the grid is solved")
    cover = cover_of(geometry)
    state = state_without(cover, digits, removed)
    return (
        _mistake(geometry, digits, removed, solution)
        or next_step(cover, digits, marks, state)
        or _given_digit(geometry, digits, state, solution)
    )


def next_step(cover: Cover, digits: Grid, marks: Marks, state: int) -> Hint | None:
    """Returns a hint from a state that holds no mistake, or None if no technique applies."""
    step = easiest_step(cover, state) if any(marks) else None
    if step and step.removes and _are_marked(marks, *step.basis, *step.removes):
        pages = removal_pages(cover, state, step)
        return Hint(pages, step.removes[0].cell, 0, step.technique, step.removes)
    hint = _easiest_digit(cover, digits, state)
    if hint and step and step.places and _are_marked(marks, Candidate(hint.cell, hint.digit)):
        look, reason, last = hint.pages
        reason = replace(reason, marks=(Candidate(hint.cell, hint.digit),))
        return replace(hint, pages=(look, reason, last))
    return hint


def _are_marked(marks: Marks, *candidates: Candidate) -> bool:
    return all(marks[cell] & bit(digit) for cell, digit in candidates)


def _mistake(geometry: Geometry, digits: Grid, removed: Marks, solution: Grid) -> Hint | None:
    for cell in geometry.cells:
        if digits[cell] not in (0, solution[cell]):
            return Hint(wrong_tile_pages(geometry, cell, digits[cell]), cell, 0)
    for cell in geometry.blanks(digits):
        if removed[cell] & bit(solution[cell]):
            lost = Candidate(cell, solution[cell])
            return Hint(lost_mark_pages(geometry, lost), cell, 0, restores=lost)
    return None


def _easiest_digit(cover: Cover, digits: Grid, state: int) -> Hint | None:
    hints = (
        Hint(
            lesson_pages(cover, digits, state, steps),
            *steps[-1].basis[0],
            max((step.technique for step in steps), key=lambda technique: technique.rank),
        )
        for steps in lessons(cover, state)
    )
    return min(hints, key=lambda hint: _effort(hint, digits), default=None)


def _given_digit(geometry: Geometry, digits: Grid, state: int, solution: Grid) -> Hint:
    left = marks_of(state)
    cell = min(geometry.blanks(digits), key=lambda cell: left[cell].bit_count())
    given = Candidate(cell, solution[cell])
    return Hint(no_technique_pages(geometry, given), *given)


def _effort(hint: Hint, digits: Grid) -> tuple[int, int]:
    """Few pages first, and then few empty cells to look at."""
    return len(hint.pages), sum(not digits[cell] for cell in hint.pages[0].area)
