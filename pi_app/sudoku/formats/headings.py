"""Finds the shape that a title, a header or a remark gives to puzzles of 81 bare cells."""

import re
from collections import deque
from functools import cache
from typing import NamedTuple

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import solutions

_SUDOKU = re.compile(r"[-_]?sudokus?[-_]?")
_SPACED_SIZE = re.compile(r"\b([0-9]) x \1\b")
_WORD = re.compile(r"""[^\s,;:|"'`=()\[\]{}<>#!]+""")
_CELL = re.compile(r"[1-9._]")
_PROSE = re.compile(r"[a-wyz]{3}", re.IGNORECASE)


class Mention(NamedTuple):
    """What a line says of the shape. It may mean something else, as "Sudoku X" may be the tenth."""

    shape: str = CLASSIC.shape
    regions: str = ""

    def geometry_of(self, digits: str) -> Geometry:
        """Returns the geometry that is named, unless the puzzle is sound only as a classic one.

        Raises ValueError for a jigsaw without regions.
        """
        if self.shape == CLASSIC.shape or SHAPES[self.shape].size != CLASSIC.size:
            return CLASSIC
        puzzle = CLASSIC.parse(digits)
        try:
            named = Geometry(*self)
        except ValueError:
            if len(solutions(puzzle)) == 1:
                return CLASSIC
            raise
        if not solutions(puzzle, 1, geometry=named) and len(solutions(puzzle)) == 1:
            return CLASSIC
        return named


def mention_in(line: str) -> Mention | None:
    """Returns the shape that the line names, if it names just one, and only once."""
    line = line.lower()
    if not _ends_of_words(*SHAPES).search(line):  # as most lines of a large file
        return None
    words = _WORD.findall(_SPACED_SIZE.sub(r"\1x\1", _SUDOKU.sub(" ", line)))
    names = [word for word in words if word in SHAPES]
    if len(names) > 1:  # as in "X-Sudoku, 9x9"
        names = [name for name in names if name != CLASSIC.shape]
    return Mention(names[0]) if len(names) == 1 else None


@cache
def _ends_of_words(*names: str) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(names)})(?:sudoku|(?![a-z]))")


def is_only_a_name(line: str) -> bool:
    """Says whether the line is a title such as "4x4", which is no row although x is a blank."""
    name = line.strip(" \t,;:\"'").replace(" ", "").lower()
    return len(name) > 1 and name in SHAPES


def mention_by_blanks(rows: str) -> Mention | None:
    """Solo copies a grid with _ for the blanks of its extra units, and . for the others."""
    cells = _CELL.findall(rows) if "_" in rows and "." in rows else []
    marked = {cell for cell, written in enumerate(cells) if written == "_"}
    for shape in SHAPES.values() if len(cells) == len(CLASSIC.cells) else ():
        extra = {cell for unit in shape.extra_units for cell in unit.cells}
        if marked == {cell for cell in extra if cells[cell] in "._"}:
            return Mention(shape.name)
    return None


def as_regions(word: str) -> Mention | None:
    """Returns the jigsaw that has these digits for its regions, if they can be a jigsaw's."""
    if len(set(word[:9])) == 9 or not word.isdigit() or "0" in word:
        return None  # most are solutions, and this is far quicker
    for shape in SHAPES.values():
        if shape.irregular:
            try:
                return Mention(Geometry(shape.name, word).shape, word)
            except ValueError:
                continue
    return None


class Headings:
    """The shapes that a text names above its puzzles. Each holds until the next."""

    def __init__(self, title: str = "") -> None:
        # A grid is found some lines after its end, so later headings may have been read by then.
        self._ahead: deque[tuple[int, Mention]] = deque()
        self._current = mention_in(title) or Mention()

    def read(self, number: int, line: str) -> None:
        """Notes the shape that a line without a puzzle names, if it is words and not a row."""
        if (_PROSE.search(line) or is_only_a_name(line)) and (mention := mention_in(line)):
            self.add(number, mention)

    def add(self, number: int, mention: Mention) -> None:
        """Notes a heading on that line."""
        self._ahead.append((number, mention))

    def above(self, number: int) -> Mention:
        """Returns the heading that holds on a line. Lines must be asked for in their order."""
        while self._ahead and self._ahead[0][0] <= number:
            mention = self._ahead.popleft()[1]
            if mention.regions or mention.shape != self._current.shape:
                self._current = mention
        return self._current
