"""A shape ruled on a square of 64 pixels, for the panel and the OLED: its cells and its lines."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from pi_app.sudoku.geometry import Geometry

Pixel: TypeAlias = tuple[int, int]

SIDE = 64
_LAST = SIDE - 1


class Line(IntEnum):
    """What a pixel between cells is part of. Where two lines meet, the later kind wins."""

    NONE = 0
    THIN = 1
    TINTED = 2  # the edge of an extra unit
    WALL = 3  # between two boxes or regions
    FRAME = 4


class Ruling(NamedTuple):
    """Where the cells lie. A small grid has room for walls that are two pixels thick."""

    side: int  # of a cell
    lefts: tuple[int, ...]
    tops: tuple[int, ...]

    def corner(self, cell: int) -> Pixel:
        """Returns a cell's top left pixel."""
        return self.lefts[cell % 9], self.tops[cell // 9]

    def edges(self, cell: int) -> Iterator[tuple[int | None, range, range]]:
        """Yields, for each side of a cell, the cell beyond it and the line's columns and rows."""
        row, column = divmod(cell, 9)
        (left, right), (top, bottom) = self._gaps(self.lefts, column), self._gaps(self.tops, row)
        across, down = range(left.start, right.stop), range(top.start, bottom.stop)
        last = len(self.lefts) - 1
        yield cell - 1 if column else None, left, down
        yield cell + 1 if column < last else None, right, down
        yield cell - 9 if row else None, across, top
        yield cell + 9 if row < last else None, across, bottom

    def outline(self, cells: Collection[int]) -> set[Pixel]:
        """Returns the pixels of the lines that run round some cells."""
        edges = (edge for cell in cells for edge in self.edges(cell))
        return {dot for beyond, xs, ys in edges if beyond not in cells for dot in product(xs, ys)}

    def crossing(self, cells: Collection[int]) -> Pixel | None:
        """Returns the first place at which four of the cells meet, if there is one."""
        for cell in sorted(cells):
            if cell % 9 < 8 and all(cell + step in cells for step in (1, 9, 10)):
                left, top = self.corner(cell)
                return left + self.side, top + self.side
        return None

    def _gaps(self, starts: tuple[int, ...], index: int) -> tuple[range, range]:
        before = range(starts[index - 1] + self.side, starts[index]) if index else range(1)
        if index == len(starts) - 1:
            return before, range(_LAST, SIDE)
        return before, range(starts[index] + self.side, starts[index + 1])


def cell_side(size: int) -> int:
    """Returns how many pixels wide a cell is, in a grid of so many cells a side."""
    return _LAST // size - 1


@lru_cache(maxsize=8)
def ruling(geometry: Geometry) -> Ruling:
    """Returns where a shape's cells lie."""
    size, side = geometry.size, cell_side(geometry.size)
    inset = 2 if _LAST % size else 1

    def starts(run: int) -> tuple[int, ...]:
        blocks = (_LAST * first // size + inset for first in range(0, size, run))
        return tuple(start + (side + 1) * step for start in blocks for step in range(run))

    high, wide = geometry.kind.block
    return Ruling(side, starts(wide), starts(high))


@lru_cache(maxsize=4)
def lines(geometry: Geometry) -> bytes:
    """Returns each pixel's `Line`, row by row."""

    def kind(cell: int, beyond: int | None) -> Line:
        if beyond is None:
            return Line.FRAME
        if geometry.box_of(cell) != geometry.box_of(beyond):
            return Line.WALL
        is_edge = (cell in geometry.tinted) != (beyond in geometry.tinted)
        return Line.TINTED if is_edge else Line.THIN

    pixels, edges = bytearray(SIDE * SIDE), ruling(geometry).edges
    found = [(kind(n, beyond), xs, ys) for n in geometry.cells for beyond, xs, ys in edges(n)]
    for line, xs, ys in sorted(found, key=lambda edge: edge[0]):
        for y in ys:
            pixels[SIDE * y + xs.start : SIDE * y + xs.stop] = bytes([line]) * len(xs)
    return bytes(pixels)


@lru_cache(maxsize=4)
def pixels_of(geometry: Geometry, line: Line) -> tuple[Pixel, ...]:
    """Returns the pixels of one kind of line."""
    found = (place for place, kind in enumerate(lines(geometry)) if kind == line)
    return tuple((place % SIDE, place // SIDE) for place in found)
