"""A puzzle as one word that names its shape: `SHAPE:CELLS`, and a jigsaw's `:REGIONS`."""

import re

from pi_app.sudoku.formats.cells import zeroed
from pi_app.sudoku.formats.findings import Shaped
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES

_PART = r"""[^\s,;:|"'`=()\[\]{}<>/\\#]"""
# Not after a colon: HoDoKu's lines begin ":0000:x:".
_LABELLED = re.compile(
    rf"(?<![\w.])(?<![0-9]:)(\w{{1,20}}):(?={_PART}*[0-9.])({_PART}{{10,}})(?::(\w+))?"
)


def labelled(puzzle: Grid, geometry: Geometry) -> str:
    """Writes a puzzle so that it is read back with its shape. A classic one needs no label.

    >>> small = Geometry("4x4")
    >>> labelled(small.parse("1.....1..4.....2"), small)
    '4x4:1.....1..4.....2'
    """
    if geometry == CLASSIC:
        return geometry.text(puzzle)
    return ":".join(filter(None, (geometry.shape, geometry.text(puzzle), geometry.regions)))


def split_labelled(line: str) -> tuple[list[Shaped | str], str]:
    """Returns each labelled puzzle on the line, or what is wrong with it, and the rest of it."""
    found: list[Shaped | str] = []

    def take(word: re.Match[str]) -> str:
        shape = SHAPES.get(word[1].lower())
        # To Solo, "4x4:" begins a puzzle of 256 cells.
        if shape is None or len(word[2]) > 3 * shape.size**2:
            return word[0]
        digits = zeroed(word[2])
        try:
            geometry = Geometry(shape.name, word[3] or "" if shape.irregular else "")
            geometry.parse(digits)
        except ValueError as error:
            found.append(f"with the shape {shape.name}, {error}. Check it against its source.")
        else:
            found.append(Shaped(digits, geometry))
        return " "

    return found, _LABELLED.sub(take, line)
