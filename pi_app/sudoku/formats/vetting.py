"""Whether a puzzle that was read can be played: its tier, or else the reason why not."""

from pi_app.sudoku.formats.findings import Found, Problem
from pi_app.sudoku.formats.lines import PASTE_AS_TEXT
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import CELLS, Grid, cell_name
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import Tier

_SPREADSHEET_DIGITS = 17  # the most that a number keeps


def vet(found: Found) -> Tier | Problem:
    """Grades a puzzle that has exactly one solution, and says what is wrong with any other."""
    puzzle, geometry = found.puzzle, found.geometry
    cause = fault_of(puzzle, geometry)
    if cause is None:
        return grade(puzzle, geometry=geometry)
    read_as = "" if geometry == CLASSIC else f"read as {geometry.shape}, "
    return Problem(found.line, read_as + cause, found.sheet)


def missing_label(puzzle: Grid, geometry: Geometry) -> str:
    """Tells of a shape whose extra units would leave a classic puzzle one solution, if any does."""
    for name, shape in SHAPES.items() if geometry == CLASSIC else ():
        adds_units = shape.extra_units and not shape.irregular and shape.size == geometry.size
        if adds_units and len(solutions(puzzle, geometry=Geometry(name))) == 1:
            return f"If its shape is {name}, write {name}: before its cells."
    return ""


def fault_of(puzzle: Grid, geometry: Geometry) -> str | None:
    """Says why a puzzle cannot be played, and what to do. Returns None if it can."""
    if not any(puzzle):
        return "the grid is empty."
    answers = solutions(puzzle, geometry=geometry)
    if not answers:
        return _why_unsolvable(puzzle, geometry)
    if not geometry.blanks(puzzle):
        return "the grid is full, and is the solution of no puzzle before it."
    if len(answers) == 1:
        return None
    if geometry.size == CLASSIC.size and not any(puzzle[_SPREADSHEET_DIGITS:]):
        return (
            "the puzzle ends in blanks and has several solutions, as when a spreadsheet rounds it. "
            f"{PASTE_AS_TEXT}"
        )
    cell = next(cell for cell in CELLS if answers[0][cell] != answers[1][cell])
    low, high = sorted(answer[cell] for answer in answers)
    return f"the puzzle has several solutions: {cell_name(cell)} can be {low} or {high}. " + (
        missing_label(puzzle, geometry) or "Look for a missing given."
    )


def _why_unsolvable(puzzle: Grid, geometry: Geometry) -> str:
    if clash := geometry.first_clash(puzzle):
        cell, other = clash
        return (
            f"the puzzle has no solution: the {puzzle[cell]}s in {cell_name(cell)} and "
            f"{cell_name(other)} clash. Check them both."
        )
    return "the puzzle has no solution. Look for a mistyped given."
