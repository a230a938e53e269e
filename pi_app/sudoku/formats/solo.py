"""The game IDs of Solo, in Simon Tatham's Portable Puzzle Collection.

An ID is `PARAMETERS:GIVENS`, and a jigsaw's goes on with `,WALLS`. The parameters are a box's rows
and columns (`2x3`; `3` is `3x3`), and then letters: `j` for a jigsaw, `x`, `k` for Killer, and
others for the symmetry and the difficulty, which change no rule.
"""

import re
from typing import NamedTuple
from urllib.parse import unquote

from pi_app.sudoku.formats.findings import Shaped
from pi_app.sudoku.geometry import Geometry, neighbours
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.shapes import SHAPES

_ID = re.compile(
    r"(?<![\w.:])(?P<kind>(?P<rows>[1-9][0-9]?)(?:[xX](?P<columns>[1-9][0-9]?))?"
    r"(?P<letters>(?:[jxka]|d[tbiaeu]|(?:r|md?)[248]){0,6}))"
    # A spreadsheet that opens a list of IDs splits them at their commas.
    r"""(?::(?P<givens>\w+)(?:["']?[,;\t]["']?(?P<walls>[a-z_]+)\b)?|#(?P<seed>\w+))"""
)
_RUN = re.compile(r"[0-9]+|[^_]")
_BARE_CELLS = re.compile(r"[0-9xX_]*")
_LARGEST = 31  # digits; Solo makes no larger puzzle
_SHORTEST_SEED = 5  # after a shape's name, since "4x4#2" is more likely a title
_FEWEST_CELLS = 8  # of a damaged ID
_COPY_AGAIN = "Copy it again, from Game > Specific in Solo."


class _Kind(NamedTuple):
    block: tuple[int, int]  # a box's rows and columns
    jigsaw: bool
    diagonals: bool
    killer: bool

    @property
    def size(self) -> int:
        return self.block[0] * self.block[1]

    def is_like(self, shape: Shape) -> bool:
        size = self.size
        diagonals = {
            frozenset(9 * place + place for place in range(size)),
            frozenset(9 * place + size - 1 - place for place in range(size)),
        }
        extra = {frozenset(unit.cells) for unit in shape.extra_units}
        return (
            not self.killer
            and (shape.size, shape.irregular) == (size, self.jigsaw)
            and (self.jigsaw or shape.block == self.block)
            and extra == (diagonals if self.diagonals else set())
        )

    def name(self) -> str:
        rules = {"Killer": self.killer, "jigsaw": self.jigsaw, "X": self.diagonals}
        words = [f"{self.size}x{self.size}", *(word for word, holds in rules.items() if holds)]
        if len(words) > 1:
            return f"{' '.join(words)} puzzle"
        return f"{words[0]} puzzle with boxes of {self.block[0]} rows by {self.block[1]} columns"


def split_ids(line: str) -> tuple[list[Shaped | str], str]:
    """Returns each ID's puzzle, or why it cannot be had, and the rest of the line.

    >>> split_ids("Monday 2x2:1e1b4e2")[0][0].digits
    '1000001004000002'
    """
    found: list[Shaped | str] = []

    def take(written: re.Match[str]) -> str:
        kind = _kind(written)
        if not _is_id(written, kind):
            return written[0]
        try:
            found.append(_puzzle(written, kind))
        except ValueError as error:
            found.append(str(error))
        return " "

    return found, _ID.sub(take, unquote(line) if "://" in line else line)


def _kind(written: re.Match[str]) -> _Kind:
    letters, rows = written["letters"], int(written["rows"])
    columns = int(written["columns"] or (1 if "j" in letters else rows))
    return _Kind((rows, columns), "j" in letters or columns == 1, "x" in letters, "k" in letters)


def _is_id(written: re.Match[str], kind: _Kind) -> bool:
    """Tells an ID from a time of day, or from a number or a size before a puzzle or a word."""
    if not 2 <= kind.size <= _LARGEST:
        return False
    is_telling = bool(written["columns"]) or kind.jigsaw
    if seed := written["seed"]:
        return is_telling and (written["kind"] not in SHAPES or len(seed) >= _SHORTEST_SEED)
    givens = written["givens"]
    count = sum(map(_length, _RUN.findall(givens)))
    if count == kind.size**2 and not givens.isdigit():
        return True
    is_damaged = count >= _FEWEST_CELLS and not _BARE_CELLS.fullmatch(givens)
    return is_telling and is_damaged and (kind.killer or not givens.isalpha())


def _puzzle(written: re.Match[str], kind: _Kind) -> Shaped:
    """Raises ValueError with the cause and the fix."""
    shape = next((shape for shape in SHAPES.values() if kind.is_like(shape)), None)
    if shape is None:
        raise ValueError(
            f"this is Solo's ID of a {kind.name()}, which the table does not play. "
            f"Its shapes are {', '.join(SHAPES)}."
        )
    if written["seed"]:
        raise ValueError(
            "this is a random seed of Solo's, from which only Solo can make the puzzle. "
            "Open it there, and copy the game ID from Game > Specific."
        )
    try:
        regions = _regions(written["walls"] or "", kind.size) if kind.jigsaw else ""
        return Shaped(_givens(written["givens"], kind.size), Geometry(shape.name, regions))
    except ValueError as error:
        raise ValueError(f"this Solo game ID is damaged: {error}. {_COPY_AGAIN}") from error


def _length(run: str) -> int:
    """A letter is a run of blanks, or of open edges: a is 1 and z is 26."""
    return ord(run) - ord("a") + 1 if "a" <= run <= "z" else 1


def _givens(text: str, size: int) -> str:
    digits = ""
    for run in _RUN.findall(text):
        if "a" <= run <= "z":
            digits += "0" * _length(run)
        elif len(run) == 1 and "1" <= run <= str(size):
            digits += run
        else:
            raise ValueError(f"{run[:20]!r} is no digit from 1 to {size}")
    if len(digits) != size**2:
        raise ValueError(f"it has {len(digits)} cells, not {size**2}")
    return digits


def _regions(walls: str, size: int) -> str:
    """Numbers the regions that the walls enclose, in reading order."""
    lines = range(size)
    edges = [(9 * row + left, 9 * row + left + 1) for row in lines for left in lines[:-1]]
    edges += [(9 * top + column, 9 * top + column + 9) for column in lines for top in lines[:-1]]
    # Each run of open edges ends at a wall, except z's. One more wall ends the whole.
    marks = "".join(
        "|" if run == "_" else " " * _length(run) + "|" * (run != "z") for run in walls[:1000]
    )
    if len(marks) != len(edges) + 1:
        raise ValueError("some of the walls after its comma are missing or doubled")
    doors = {frozenset(edge) for edge, mark in zip(edges, marks, strict=False) if mark == " "}
    cells = [cell for cell in CELLS if max(divmod(cell, 9)) < size]
    owners: dict[int, int] = {}
    for first in (cell for cell in cells if cell not in owners):
        owners[first] = number = len(set(owners.values())) + 1
        for cell in (reached := [first]):
            for other in neighbours(cell):
                if other not in owners and {cell, other} in doors:
                    owners[other] = number
                    reached.append(other)
    if sorted(owners.values()) != sorted([*range(1, size + 1)] * size):
        raise ValueError(f"its walls do not make {size} regions of {size} cells")
    return "".join(str(owners[cell]) for cell in cells)
