"""What a shape of grid is made of. The shapes themselves are the files of `shapes/`."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

from pi_app.sudoku.tiers import Tier
from pi_app.text.message import Message, _


class Unit(Struct, frozen=True):
    """Cells that hold every digit once, such as a row.

    It brings its own words, since in other languages the article changes with the noun.
    """

    cells: tuple[int, ...]  # each is 9 * row + column, counting from 0, on any size of grid
    name: Message  # "box 4", as in "Look at box 4"
    of: Message  # "of box 4"
    title: Message  # "Box 4", on its own


class Shape(Struct, frozen=True, kw_only=True):
    """A kind of puzzle. It lies on the 9x9 board, from the top left corner."""

    name: str  # as files and commands write it: small letters and digits
    title: Message  # for players, in 11 characters
    givens: Mapping[Tier, range]  # the tiers that it reaches, each with a fresh puzzle's givens
    block: tuple[int, int] = (3, 3)  # the rows and columns of a box
    extra_units: tuple[Unit, ...] = ()  # beside the rows, columns and boxes; drawn tinted
    irregular: bool = False  # each puzzle has regions of its own in place of the boxes
    place: int = 99  # in menus; shapes of one place go by name

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]{1,20}", self.name):  # or a file's label would not be read
            raise ValueError(f"{self.name!r} is no shape's name: write 1 to 20 of a-z and 0-9")
        lines = range(self.size)
        board = {9 * down + across for down in lines for across in lines}
        for unit in self.extra_units:
            if not len(unit.cells) == len(board.intersection(unit.cells)) == self.size:
                raise ValueError(
                    f"in the shape {self.name}, {unit.name} needs {self.size} different cells of "
                    "its grid: number each as 9 * row + column, counting from 0"
                )

    @property
    def size(self) -> int:
        """Gives the number of digits, and of cells along a side."""
        return self.block[0] * self.block[1]

    @property
    def tiers(self) -> tuple[Tier, ...]:
        """Gives the tiers in which fresh puzzles can be made, easiest first."""
        return tuple(self.givens)


def row(number: int, cells: Iterable[int]) -> Unit:
    """Makes the row of that number, from 1."""
    return Unit(
        tuple(cells),
        # Translators: within a sentence, with its article if it needs one: "Look at row 4".
        _("row {number}", number=number),
        # Translators: within a sentence: "The 7 of row 4".
        _("of row {number}", number=number),
        _("Row {number}", number=number),
    )


def column(number: int, cells: Iterable[int]) -> Unit:
    """Makes the column of that number, from 1."""
    return Unit(
        tuple(cells),
        _("column {number}", number=number),
        _("of column {number}", number=number),
        _("Column {number}", number=number),
    )


def box(number: int, cells: Iterable[int]) -> Unit:
    """Makes the box of that number, from 1."""
    return Unit(
        tuple(cells),
        _("box {number}", number=number),
        _("of box {number}", number=number),
        _("Box {number}", number=number),
    )


def region(number: int, cells: Iterable[int]) -> Unit:
    """Makes the jigsaw's region of that number, from 1."""
    return Unit(
        tuple(cells),
        _("region {number}", number=number),
        _("of region {number}", number=number),
        _("Region {number}", number=number),
    )
