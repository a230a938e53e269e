"""The ladder's rungs, the puzzle for a child's place on it, and how a child climbs."""

from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from pi_app.sudoku.chance import shuffled
from pi_app.sudoku.collection import codex
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.geometry import CLASSIC, Cells, Geometry
from pi_app.sudoku.grid import Grid, with_value
from pi_app.sudoku.shape import Unit
from pi_app.sudoku.solver import solutions
from pi_app.table.core.settings import Climb

STEPS_TO_A_RUNG = 3
_BLANKS_TO_A_MISS = 4  # a puzzle is a step with up to one wrong answer in this many blanks


class Rung(Struct, frozen=True):
    """A kind of puzzle."""

    geometry: Geometry
    blanks: int
    chooses_cells: bool = False  # or else the table lights each in turn
    needs_crossing: bool = False  # a blank need not be the last of its row, column or box
    is_codex: bool = False


_FOUR, _SIX = Geometry("4x4"), Geometry("6x6")
# A child's place is stored as a count of steps, so a new rung moves every child above it.
RUNGS = (
    *(Rung(_FOUR, blanks) for blanks in (1, 2, 4, 6)),
    Rung(_FOUR, 9, needs_crossing=True),
    *(Rung(_SIX, blanks) for blanks in (1, 3, 7)),
    Rung(_SIX, 14, needs_crossing=True),
    *(Rung(CLASSIC, blanks) for blanks in (1, 3, 6)),
    *(Rung(CLASSIC, blanks, chooses_cells=True) for blanks in (1, 3, 8, 16)),
    Rung(CLASSIC, 28, chooses_cells=True, needs_crossing=True),
    Rung(CLASSIC, 39, chooses_cells=True, needs_crossing=True, is_codex=True),
)
CODEX_STEP = STEPS_TO_A_RUNG * (len(RUNGS) - 1)


class Task(Struct, frozen=True):
    """A puzzle on which some blank can always be worked out, however the others are filled."""

    rung: Rung
    givens: Grid
    solution: Grid

    def digits(self, filled: frozenset[int]) -> Grid:
        """Returns the grid with those cells filled in."""
        return tuple(self.solution[c] if c in filled else d for c, d in enumerate(self.givens))

    @property
    def misses_allowed(self) -> int:
        """How many wrong answers it may have, and still be a step up."""
        return self.rung.blanks // _BLANKS_TO_A_MISS


def rung_number(climb: Climb) -> int:
    """Returns the child's place in `RUNGS`."""
    return min(climb.step, CODEX_STEP) // STEPS_TO_A_RUNG


def task_of(climb: Climb) -> Task:
    """Returns the child's puzzle, which stays the same until it is solved.

    After Codex 1 come fresh puzzles with as many blanks, for as long as the child likes.
    """
    rung = RUNGS[rung_number(climb)]
    return _task(replace(rung, is_codex=climb.step == CODEX_STEP), climb.stars)


def after_solving(climb: Climb) -> Climb:
    """Returns the climb with its star, and a step higher unless the puzzle was guessed."""
    rises = not climb.guessed or climb.step == CODEX_STEP  # which would otherwise come again
    return replace(at_step(climb, climb.step + rises), stars=climb.stars + 1)


def at_step(climb: Climb, step: int) -> Climb:
    """Returns the climb at the start of a new puzzle on that step."""
    return replace(climb, step=step, filled=frozenset(), guessed=False)


def workable(geometry: Geometry, digits: Grid) -> Cells:
    """Returns the blanks in which every digit but one clashes, the easiest first."""
    cells = (
        c for c in geometry.blanks(digits) if geometry.legal_digits(digits, c).bit_count() == 1
    )
    return tuple(sorted(cells, key=lambda cell: len(reasons(geometry, digits, cell))))


def reasons(geometry: Geometry, digits: Grid, cell: int) -> tuple[Unit, ...]:
    """Returns a unit of which the cell is the last blank, or else all its units."""
    units = geometry.units_at(cell)
    full = [unit for unit in units if all(digits[c] or c == cell for c in unit.cells)]
    # Which it is goes by the cell, so that a child meets rows, columns and boxes alike.
    return (full[sum(divmod(cell, 9)) % len(full)],) if full else units


@lru_cache(maxsize=4)
def _task(rung: Rung, seed: int) -> Task:
    if rung.is_codex:
        givens = codex()[0].puzzle
        return Task(rung, givens, solutions(givens)[0])
    geometry, rng = rung.geometry, Random(seed)
    while True:
        givens = solution = full_grid(rng, geometry)
        # A cell goes only if it can be worked out at once, so the reverse order solves the puzzle.
        for cell in shuffled(geometry.cells, rng):
            fewer = with_value(givens, cell, 0)
            is_single = geometry.legal_digits(fewer, cell).bit_count() == 1
            if is_single and (rung.needs_crossing or len(reasons(geometry, fewer, cell)) == 1):
                givens = fewer
                if len(geometry.blanks(givens)) == rung.blanks:
                    return Task(rung, givens, solution)
