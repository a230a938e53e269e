"""How a shape's cells and lines are drawn on the left half of the OLED."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from pi_app.contract.scene import KeyLabel
from pi_app.render import large_figures
from pi_app.render.bitmap import at, block, from_dots
from pi_app.render.font import bold_glyphs
from pi_app.render.numerals import LARGE_NUMERALS, NUMERALS
from pi_app.render.ruling import Line, Pixel, pixels_of, ruling
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import digits_in

_CORNERS = from_dots(product((0, 6), (0, 6)))
_DOTTED_FRAME = from_dots(dot for dot in product((0, 2, 4, 6), (0, 2, 4, 6)) if {0, 6} & set(dot))


class OpenGrid:
    """Nine boxes, with no lines between their cells. A cell is a 5x5 figure and its margin."""

    side = 7
    _STARTS = tuple(7 * index + index // 3 for index in range(9))  # a box line between threes

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry

    def corner(self, cell: int) -> Pixel:
        """Returns a cell's top left pixel."""
        return self._STARTS[cell % 9], self._STARTS[cell // 9]

    def lines(self, area: frozenset[int]) -> int:
        """Returns the boxes' lines and an area's outline. A tinted cell has corner dots."""
        bits, side, last = 0, self.side, self.side - 1
        for start in self._STARTS[3::3]:
            bits |= at(block(1, 65), start - 1, 0) | at(block(65, 1), 0, start - 1)
        for cell in self.geometry.tinted:
            bits |= at(_CORNERS, *self.corner(cell))
        for cell in area:
            x, y = self.corner(cell)
            if cell - 9 not in area:
                bits |= at(block(side, 1), x, y)
            if cell + 9 not in area:
                bits |= at(block(side, 1), x, y + last)
            if cell % 9 == 0 or cell - 1 not in area:
                bits |= at(block(1, side), x, y)
            if cell % 9 == 8 or cell + 1 not in area:
                bits |= at(block(1, side), x + last, y)
        return bits

    def inverted(self, area: frozenset[int]) -> int:
        """Returns the pixels to invert, where an outline would not show an area."""
        return 0

    def figure(self, cell: int, digit: int, bold: bool, pips: bool) -> int:
        """Returns a digit, placed within its cell. In one so small, pips could not be counted."""
        return _small_figure(digit, bold)

    def blank(self, cell: int, marks: int) -> int:
        """Returns an empty cell: a line to write on, under the marks, or a tinted one's frame."""
        if cell in self.geometry.tinted and not marks:
            return _DOTTED_FRAME
        return _mark_dots(marks) | at(block(3, 1), 2, 5)

    def labelled(self, bits: int, label: KeyLabel, empty: bool) -> int:
        """Returns the picture with a key drawn on it, if there is room that no digit takes."""
        if len(label.cells) > 1 or not empty:
            return bits
        (left, top), spare = self.corner(label.cells[0]), self.side - 7
        bits &= ~at(block(self.side, self.side), left, top)
        return bits | at(_cap(label.key), left + 1 + spare // 2, top + spare // 2)


class RuledGrid(OpenGrid):
    """Any other shape, ruled as the panel is. The lines give way to an area's outline."""

    def __init__(self, geometry: Geometry) -> None:
        super().__init__(geometry)
        self._ruling = ruling(geometry)
        self.side = self._ruling.side

    def corner(self, cell: int) -> Pixel:
        return self._ruling.corner(cell)

    def lines(self, area: frozenset[int]) -> int:
        walls = pixels_of(self.geometry, Line.WALL) + pixels_of(self.geometry, Line.FRAME)
        if not area:
            return from_dots(walls) | self._thin_lines()
        outline = self._ruling.outline(area)
        return from_dots(outline) | from_dots(_every(2, walls)) | self._thin_lines()

    def _thin_lines(self) -> int:
        tinted = from_dots(_every(2, pixels_of(self.geometry, Line.TINTED)))
        thin = pixels_of(self.geometry, Line.THIN) if self.side >= large_figures.ROOMY else ()
        return tinted | from_dots(_every(3, thin))

    def figure(self, cell: int, digit: int, bold: bool, pips: bool) -> int:
        if pips:
            return _picture(large_figures.die(digit, self.side))
        return _picture(large_figures.numeral(digit, self.side, lighter=not bold))

    def blank(self, cell: int, marks: int) -> int:
        if not marks and self.side < large_figures.ROOMY:
            return at(block(5, 1), 2, self.side - 2)
        return from_dots(dot for n in digits_in(marks) for dot in large_figures.mark(n, self.side))

    def labelled(self, bits: int, label: KeyLabel, empty: bool) -> int:
        if (crossing := self._ruling.crossing(label.cells)) is None:
            return super().labelled(bits, label, empty)
        x, y = crossing
        notch = at(block(7, 1), 0, 4) | at(block(1, 9), 3, 0) | at(block(5, 7), 1, 1)
        return bits & ~at(notch, x - 3, y - 4) | at(_cap(label.key), x - 2, y - 3)


class WalledGrid(RuledGrid):
    """Nine regions. The cells are too small for lines between them, or for key caps."""

    def lines(self, area: frozenset[int]) -> int:
        return super().lines(frozenset())

    def inverted(self, area: frozenset[int]) -> int:
        """An outline would pass for a wall."""
        bits, side = 0, self.side
        for cell in area:
            wide = side + (cell % 9 < 8 and cell + 1 in area)
            bits |= at(block(wide, side + (cell + 9 in area)), *self.corner(cell))
        return bits

    def figure(self, cell: int, digit: int, bold: bool, pips: bool) -> int:
        """A figure has one spare row, which parts it from a wall above, or else from one below."""
        dots = (LARGE_NUMERALS if bold else NUMERALS)[digit]
        box_of = self.geometry.box_of
        under_a_wall = cell < 9 or box_of(cell - 9) != box_of(cell)
        return at(_picture(dots), 1, int(under_a_wall))

    def blank(self, cell: int, marks: int) -> int:
        return _mark_dots(marks) >> 1 if marks else at(1, 2, 3)

    def labelled(self, bits: int, label: KeyLabel, empty: bool) -> int:
        return bits


def grid_for(geometry: Geometry) -> OpenGrid:
    """Returns the way to draw a shape."""
    if geometry.size < 9:
        return RuledGrid(geometry)
    return WalledGrid(geometry) if geometry.regions else OpenGrid(geometry)


@lru_cache(maxsize=16)
def lines_of(geometry: Geometry, area: frozenset[int]) -> int:
    """Returns a shape's lines, with an area picked out."""
    return grid_for(geometry).lines(area)


def _every(step: int, pixels: Iterable[Pixel]) -> Iterable[Pixel]:
    return (dot for dot in pixels if sum(dot) % step == 0)


_picture = cache(from_dots)  # of the figures, which are few


@cache
def _cap(key: int) -> int:
    return block(5, 7) ^ at(from_dots(NUMERALS[key]), 1, 1)


@cache
def _small_figure(digit: int, bold: bool) -> int:
    if bold:
        return at(bold_glyphs()[str(digit)].bits, 1, 1)
    return at(from_dots(NUMERALS[digit]), 2, 1)


@lru_cache(maxsize=512)
def _mark_dots(marks: int) -> int:
    """The marks as dots in keypad positions."""
    return from_dots((2 + (digit - 1) % 3, 1 + (digit - 1) // 3) for digit in digits_in(marks))
