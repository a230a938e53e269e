"""The puzzles and problems found in a file. A printed solution is not taken for a puzzle."""

from collections import deque
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pi_app.sudoku.formats.headings import Headings, Mention
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import solutions

LIMIT_MB = 100
MOST_PUZZLES = 200_000
_ANSWERS_OUT_OF_ORDER = 20
PENCIL_MARKS = (
    "this is a grid of pencil marks, which does not show which digits were given. "
    "Copy the puzzle's givens instead."
)
# What cells mean when nothing names their shape, by their number.
BARE = {
    shape.size**2: Geometry(shape.name)
    for shape in reversed(SHAPES.values())
    if not (shape.irregular or shape.extra_units)
}
_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))


class Unreadable(ValueError):
    """The whole file is refused. The message gives the cause and the fix."""


class Shaped(NamedTuple):
    """Cells that came with their geometry."""

    digits: str
    geometry: Geometry


class Found(Struct, frozen=True, gc=False):
    """A puzzle as it was written. Whether it can be solved is not known yet."""

    line: int  # where the puzzle starts, from 1; in a spreadsheet, the row
    digits: str  # 0-9 for each cell: a sixth of a Grid's memory, which counts in a large file
    sheet: str = ""  # its name, in a spreadsheet
    shape: str = CLASSIC.shape
    regions: str = ""

    @property
    def geometry(self) -> Geometry:
        """Where its cells and units lie. It is not kept, since each holds large tables."""
        return _geometry(self.shape, self.regions)

    @property
    def puzzle(self) -> Grid:
        """The digits as a grid."""
        return grid_of(self.digits)

    @property
    def doubtful(self) -> bool:
        """Whether most rows repeat a digit, as nine telephone numbers would."""
        size = isqrt(len(self.digits))
        rows = (self.digits[size * row :][:size].replace("0", "") for row in range(size))
        return 2 * sum(len(set(row)) < len(row) for row in rows) > size


@lru_cache(maxsize=16)
def _geometry(shape: str, regions: str) -> Geometry:
    return Geometry(shape, regions)


class Problem(Struct, frozen=True):
    """Something that was meant for a puzzle and is none, with the cause and the fix."""

    line: int
    cause: str
    sheet: str = ""
    doubtful: bool = False  # it is so unlike a puzzle that it may be any other numbers


class Reading(Struct, frozen=True):
    """All that was found in one file."""

    puzzles: tuple[Found, ...]
    problems: tuple[Problem, ...]
    solutions: int  # printed solutions that were passed over
    in_progress: int = 0  # grids that showed play on the puzzle before them, likewise


def place_of(finding: Found | Problem) -> str:
    """Says where in its file a finding is, as "line 3" or "sheet 'Easy', row 3"."""
    if finding.sheet:
        return f"sheet {finding.sheet!r}, row {finding.line}"
    return f"line {finding.line}"


def grid_of(digits: str) -> Grid:
    """Lays a character of 0-9 for each of a puzzle's cells on the board."""
    values = digits.encode().translate(_VALUES)
    size = isqrt(len(values))
    rows = (values[size * row :][:size].ljust(9, b"\0") for row in range(9))
    return tuple(values if size == 9 else b"".join(rows))


def adds_to(puzzle: str, cells: str) -> bool:
    """Returns whether the cells hold all the puzzle's givens, and more."""
    if len(cells) != len(puzzle) or cells == puzzle:
        return False
    return all(given in ("0", cell) for given, cell in zip(puzzle, cells, strict=True))


class Findings:
    """Gathers what the readers of the layouts find in one file."""

    def __init__(self) -> None:
        self.sheet = ""  # the one that is being read
        self.headings = Headings()
        self._untaken: list[Found | Problem] = []
        self._count = 0
        self._solutions = 0
        self._unanswered: deque[str] = deque()
        self._after_problem = False
        self._in_progress = 0
        self._latest = ""  # the latest puzzle, until a problem comes
        self._latest_geometry = CLASSIC

    def start_sheet(self, name: str) -> None:
        """Goes on to a spreadsheet's next sheet, whose name is its first heading."""
        self.sheet, self.headings = name, Headings(name)

    def puzzle(
        self,
        line: int,
        digits: str,
        named: Geometry | Mention | None = None,
        *,
        answered: bool = False,
    ) -> None:
        """Takes a puzzle, whose own line may have `named` its shape.

        It is `answered` if its solution stands beside it.
        """
        try:
            geometry = self._geometry_of(line, digits, named)
        except ValueError as error:
            self.problem(Problem(line, f"{error}. Put them on the puzzle's line, or above it."))
            return
        if self._ends_in_full_grid() and "0" in digits and adds_to(digits, self._latest):
            self._untaken.pop()  # the solution came first
            self._count -= 1
            answered = True
        self._add(Found(line, digits, self.sheet, geometry.shape, geometry.regions))
        self._after_problem, self._latest, self._latest_geometry = False, digits, geometry
        if answered:
            self._solutions += 1
        elif "0" in digits:
            self._unanswered.append(digits)

    def grid(self, line: int, digits: str, named: Geometry | Mention | None = None) -> None:
        """Takes a puzzle, or the solution of an earlier one."""
        if "0" not in digits and (self._after_problem or self._answers(digits)):
            self._solutions += 1
            self._after_problem = False
        else:
            self.puzzle(line, digits, named)

    def rows(self, line: int, digits: str, named: Mention | None = None) -> None:
        """As `grid`, for nine rows, which may also show play on the puzzle before them."""
        if "0" not in digits or not self.passes_as_progress(digits):
            self.grid(line, digits, named)

    def pencil_marks(self, line: int, cells: str) -> None:
        """Reports a grid of pencil marks, unless it shows play on the puzzle before it."""
        if not self.passes_as_progress(cells):
            self.problem(Problem(line, PENCIL_MARKS))

    def passes_as_progress(self, cells: str) -> bool:
        """Passes over a grid that has all the givens of the puzzle before it, and more."""
        latest = self._latest
        if not adds_to(latest, cells):
            return False
        if len(solutions(grid_of(latest), geometry=self._latest_geometry)) != 1:
            return False  # the second grid may be its correction
        self._in_progress += 1
        return True

    def problem(self, problem: Problem) -> None:
        """Takes a problem, and notes its sheet."""
        self._add(replace(problem, sheet=self.sheet))
        self._after_problem, self._latest = True, ""

    def take(self, *, more_to_come: bool = False) -> list[Found | Problem]:
        """Hands over what was found since the last call.

        With more to come, a full grid waits: it may be the solution of the next puzzle.
        """
        taken = self._untaken
        self._untaken = [taken.pop()] if more_to_come and self._ends_in_full_grid() else []
        return taken

    def reading(self) -> Reading:
        """Returns everything that has not been taken."""
        return Reading(
            tuple(each for each in self._untaken if isinstance(each, Found)),
            tuple(each for each in self._untaken if isinstance(each, Problem)),
            self._solutions,
            self._in_progress,
        )

    def _geometry_of(self, line: int, digits: str, named: Geometry | Mention | None) -> Geometry:
        if isinstance(named, Geometry):
            return named
        if BARE[len(digits)] != CLASSIC:
            return BARE[len(digits)]
        above = self.headings.above(line)
        # A heading may have the regions that the line lacks.
        is_enough = named and (named.regions or named.shape != above.shape)
        return (named if named and is_enough else above).geometry_of(digits)

    def _ends_in_full_grid(self) -> bool:
        return bool(self._untaken and self._latest) and "0" not in self._latest

    def _answers(self, solution: str) -> bool:
        # A solution follows its puzzle, or comes with the others at the back of the book.
        for step in range(min(_ANSWERS_OUT_OF_ORDER, len(self._unanswered))):
            for place in (-1 - step, step):
                if _belongs(self._unanswered[place], solution):
                    del self._unanswered[place]
                    return True
        return False

    def _add(self, finding: Found | Problem) -> None:
        self._count += 1
        if self._count > MOST_PUZZLES:
            raise Unreadable(f"holds more than the limit of {MOST_PUZZLES:,} puzzles. Split it.")
        self._untaken.append(finding)


def _belongs(puzzle: str, solution: str) -> bool:
    # A mistyped given must not turn the solution into a puzzle. Unrelated grids share 1 in 9.
    agreeing = sum(map(str.__eq__, puzzle, solution))
    givens = len(puzzle) - puzzle.count("0")
    return len(puzzle) == len(solution) and 4 * agreeing >= 3 * givens
