"""The generated bank: for each technique, symmetric puzzles in which it is the hardest step.

Each comes with a position of its solve at which that technique is the easiest step: a drill.
A line of `data/drills.txt` holds the technique; 81 characters, with 1-9 for a given and a-i for a
digit found since; and the candidates removed since, each as its row, column and digit.
"""

from functools import cache
from importlib.resources import files
from random import Random

from msgspec import Struct

from pi_app.sudoku.chance import pick, shuffled
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.disguise import Disguise, any_disguise, symmetric_disguise
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, Grid, bit, digits_in
from pi_app.sudoku.marks import Marks, state_without
from pi_app.sudoku.tiers import Technique

_GIVEN, _FOUND = ".123456789", ".abcdefghi"


class Drill(Struct, frozen=True):
    """A position, with its marks filled, at which the technique is the easiest step."""

    technique: Technique
    puzzle: Grid
    digits: Grid
    marks: Marks

    @property
    def state(self) -> int:
        """Gives the position as a state of the classic grid (see `cover`)."""
        removed = tuple(CLASSIC.all_digits & ~marks for marks in self.marks)
        return state_without(cover_of(CLASSIC), self.digits, removed)


def example(technique: Technique) -> Drill:
    """Returns the plainest of the technique's positions, always the same."""
    return _parsed(technique, _lines()[technique][0])


def drill(technique: Technique, seed: int, number: int) -> Drill:
    """Returns a position. Successive numbers go through all but the example before any repeats."""
    lines = shuffled(_lines()[technique][1:], Random(seed))
    disguise = any_disguise(Random(f"{seed} {number}"))
    return _disguised(_parsed(technique, lines[number % len(lines)]), disguise)


def practice_puzzle(technique: Technique, rng: Random, number: int | None = None) -> Grid:
    """Returns one of the technique's puzzles, in a disguise that keeps it symmetric.

    Successive numbers go through them all before any repeats. With none, it is any of them.
    """
    lines = _lines()[technique]
    line = pick(lines, rng) if number is None else lines[number % len(lines)]
    return symmetric_disguise(rng).of_grid(_parsed(technique, line).puzzle)


def bank_line(entry: Drill) -> str:
    """Writes a drill as a line of the bank's file."""
    cells = zip(entry.puzzle, entry.digits, strict=True)
    grid = "".join((_GIVEN if given else _FOUND)[digit] for given, digit in cells)
    removed = (
        f" {cell // 9 + 1}{cell % 9 + 1}{digit}"
        for cell in CELLS
        if not entry.digits[cell]
        for digit in digits_in(CLASSIC.legal_digits(entry.digits, cell) & ~entry.marks[cell])
    )
    return f"{entry.technique}: {grid}{''.join(removed)}\n"


def _parsed(technique: Technique, line: str) -> Drill:
    grid, *removed = line.split()
    puzzle = tuple(max(0, _GIVEN.find(sign)) for sign in grid)
    digits = tuple(max(_GIVEN.find(sign), _FOUND.find(sign)) for sign in grid)
    marks = [0 if digits[cell] else CLASSIC.legal_digits(digits, cell) for cell in CELLS]
    for row, column, digit in (map(int, candidate) for candidate in removed):
        marks[9 * (row - 1) + column - 1] &= ~bit(digit)
    return Drill(technique, puzzle, digits, tuple(marks))


def _disguised(entry: Drill, disguise: Disguise) -> Drill:
    puzzle, digits = disguise.of_grid(entry.puzzle), disguise.of_grid(entry.digits)
    return Drill(entry.technique, puzzle, digits, disguise.of_marks(entry.marks))


@cache
def _lines() -> dict[Technique, list[str]]:
    lines: dict[Technique, list[str]] = {}
    for line in files("pi_app.sudoku").joinpath("data/drills.txt").read_text("ascii").splitlines():
        name, rest = line.split(": ")
        lines.setdefault(Technique(name), []).append(rest)
    return lines
