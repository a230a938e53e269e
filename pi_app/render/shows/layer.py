"""A frame that is being drawn: a scene's cells, and the pixels that shows lay over them."""

import copy
import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pi_app.contract.placement import Point, placement
from pi_app.contract.scene import CellLook, Glow
from pi_app.render.bitmap import Sprite, dots_of
from pi_app.render.layouts.layout import Ground, Layout
from pi_app.render.palette import BLACK, Colour
from pi_app.render.ruling import Pixel
from pi_app.sudoku.geometry import Geometry

_FAINTEST = 0.15  # a weaker light is left out


class _Plan(NamedTuple):
    """Where a layout's pixels lie. LEDs that are roofed over are no pixels."""

    columns: list[int]  # a pixel's bytes in a frame start at columns[x] + rows[y]
    rows: list[int]
    middles: list[float]  # by x or y, in cells
    across: list[tuple[int, int] | None]  # by x: which column, and how far in; None on a line
    down: list[tuple[int, int] | None]  # likewise, by y
    cells: dict[int, tuple[list[slice], Ground]]  # each cell's parts of a frame, and its ground


@lru_cache(maxsize=4)
def _plan(layout: Layout, geometry: Geometry) -> _Plan:
    windows = map(layout.face.sizes.window, range(layout.size))
    leds = [led for led, (start, end) in enumerate(windows) if end > start]
    first, last = (leds.index(layout.origin(n)) + (layout.cell_side - 1) / 2 for n in (0, 8))

    def within(origins: tuple[int, ...]) -> list[tuple[int, int] | None]:
        steps = range(layout.fitted(geometry).cell_side)
        inside = {led + step: (index, step) for index, led in enumerate(origins) for step in steps}
        return [inside.get(led) for led in leds]

    def parts(cell: int) -> list[slice]:
        return [slice(3 * row.start, 3 * row.stop) for row in layout.cell_rows(cell, geometry)]

    lefts, tops = layout.origins(geometry)
    return _Plan(
        [3 * led for led in leds],
        [3 * led * layout.size for led in leds],
        [0.5 + 8 * (pixel - first) / (last - first) for pixel in range(len(leds))],
        within(lefts),
        within(tops),
        {cell: (parts(cell), layout.ground(geometry, cell)) for cell in geometry.cells},
    )


def turned(x: int, y: int, side: int, quarters: int) -> Pixel:
    """Where a pixel of a square goes when the square is turned clockwise."""
    for _ in range(quarters % 4):
        x, y = side - 1 - y, x
    return x, y


def ramp(value: float, start: float, end: float) -> float:
    """Goes from 0 at `start` to 1 at `end`, and is level outside them."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


class Layer:
    """A square of `side` pixels, which starts as an empty grid of one shape.

    Places are in the board's cells, from 0 to 9, and `placement` says where the shape's lie.
    A strength is as the eye sees it, and 1 is a written digit's. `tint` keeps the cells readable,
    so it is for a game that is being played. `cover` and `write` hide them.
    """

    def __init__(
        self, layout: Layout, level: int, facing: int, pips: bool, geometry: Geometry
    ) -> None:
        self.layout, self._level, self.facing = layout.fitted(geometry), level, facing
        self.style, self._pips = (level, facing, pips, geometry), pips
        self.geometry, self.placement = geometry, placement(geometry, layout.draws_lines)
        self._plan = _plan(layout, geometry)
        self.middles = self._plan.middles
        self.side = len(self.middles)
        self.has_lines = self._plan.across[0] is None
        self.frame = bytearray(layout.draw_background(level, geometry))
        self.looks = [CellLook()] * 81
        self.draw_cells(enumerate(self.looks))

    def copy(self) -> "Layer":
        """Returns a layer with the same picture, to draw on."""
        other = copy.copy(self)
        other.frame, other.looks = self.frame.copy(), self.looks.copy()
        return other

    def draw_cells(self, looks: Iterable[tuple[int, CellLook]], strength: float = 1) -> None:
        """Draws cells afresh, each given with its new look. Those outside the shape stay dark."""
        frame, cells = self.frame, self._plan.cells
        style = (round(self._level * strength**2), self.facing, self._pips)
        for cell, look in looks:
            if cell in cells:
                self.looks[cell], (places, ground) = look, cells[cell]
                rows = _rows(self.layout, look, *style, ground)
                for place, row in zip(places, rows, strict=True):
                    frame[place] = row

    def corner(self, cell: int) -> Pixel:
        """Returns a cell's top left pixel."""
        return self._plan.across.index((cell % 9, 0)), self._plan.down.index((cell // 9, 0))

    def look_at(self, x: int, y: int) -> CellLook:
        """Returns the look of the cell that a pixel is in. A line's is an empty one."""
        across, down = self._plan.across[x], self._plan.down[y]
        return self.looks[9 * down[0] + across[0]] if across and down else CellLook()

    def dim(self, strength: float) -> None:
        """Weakens all that has been drawn. At 0 the frame is dark."""
        share = strength**2
        self.frame = self.frame.translate(bytes(int(value * share) for value in range(256)))

    def make_room(self, *spared: int) -> None:
        """Turns the cells down, so that a shape shows among them. It spares those that glow.

        They keep the steps that tell the seats' colours apart.
        """
        least = min(1, self.layout.least_level / max(1, self._level)) ** 0.5
        looks = list(enumerate(self.looks))
        rest = ((n, look) for n, look in looks if n not in spared and look.glow is Glow.NONE)
        self.draw_cells(rest, max(least, self.layout.backdrop_strength))
        self.draw_cells((cell, self.looks[cell]) for cell in spared)

    def tint(self, pixels: Iterable[Pixel], colour: Colour, strength: float = 1) -> None:
        """Lights the lines, and the cells as far as their layout allows. Black shades them."""
        if strength < _FAINTEST:
            return
        layout, frame, (columns, rows, _, by_x, by_y, cells) = self.layout, self.frame, self._plan
        line = self._light(colour, strength)
        wash = self._light(colour, strength * layout.wash_strength)
        style = (wash, self._level, self.facing, self._pips)
        for x, y in pixels:
            start, across, down = columns[x] + rows[y], by_x[x], by_y[y]
            if across and down:
                cell, lit = 9 * down[0] + across[0], bytes(frame[start : start + 3])
                look, ground = self.looks[cell], cells[cell][1] if cell in cells else Ground.PLAIN
                spot = across[1], down[1]
                frame[start : start + 3] = _tinted(layout, look, ground, spot, lit, *style)
            else:
                frame[start : start + 3] = line

    def cover(
        self, dots: Iterable[Pixel], colour: Colour, strength: float = 1, corner: Pixel = (0, 0)
    ) -> None:
        """Draws a shape over whatever is there, facing as the numerals do. It may overhang."""
        if strength < _FAINTEST:
            return
        by_x, by_y = self._plan.columns, self._plan.rows
        for _ in range(self.facing % 4):
            by_x, by_y = by_y, by_x[::-1]
        light, frame, side = self._light(colour, strength), self.frame, self.side
        left, top = corner
        for x, y in dots:
            if 0 <= left + x < side and 0 <= top + y < side:
                start = by_x[left + x] + by_y[top + y]
                frame[start : start + 3] = light

    def write(self, sprite: Sprite, corner: Pixel, colour: Colour, strength: float = 1) -> None:
        """Covers with letters, whose top left is at `corner`."""
        self.cover(dots_of(sprite.bits), colour, strength, corner)

    def headline(self, words: str, middle: float, colour: Colour, strength: float = 1) -> None:
        """Writes a word as large as it fits, with a dark edge. `middle` is its height, in cells."""
        if (lettering := self.layout.lettering) is None or strength < _FAINTEST:
            return
        sprite, grain = lettering.large(words, self.side), lettering.grain
        left, top = (self.side - sprite.width) / 2, self.side * middle / 9 - sprite.height / 2
        corner = grain * round(left / grain), grain * round(top / grain)
        self.cover(_outline(sprite), BLACK, corner=corner)
        self.write(sprite, corner, colour, strength)

    def between(self, start: float, end: float) -> range:
        """The columns, or rows, of pixels whose middles lie in a span of cells, ends included."""
        middles = self.middles
        return range(bisect_left(middles, start - 1e-6), bisect_right(middles, end + 1e-6))

    def ring(self, centre: Point, inner: float, outer: float) -> Iterator[Pixel]:
        """The pixels between two circles."""
        across, down = centre
        for y in self.between(down - outer, down + outer):
            rise = abs(self.middles[y] - down)
            far = math.sqrt(max(0.0, outer**2 - rise**2))
            near = math.sqrt(inner**2 - rise**2) if inner > rise else 0
            for x in self.between(across - far, across - near):
                yield x, y
            for x in self.between(across + near + 1e-3, across + far):
                yield x, y

    def _light(self, colour: Colour, strength: float) -> bytes:
        return bytes(self.layout.light(colour, self._level, round(100 * strength**2)))


@lru_cache(maxsize=8)
def _outline(sprite: Sprite) -> set[Pixel]:
    dots = set(dots_of(sprite.bits))
    return {(x + a, y + b) for x, y in dots for a, b in product((-1, 0, 1), repeat=2)} - dots


@lru_cache(maxsize=512)
def _rows(
    layout: Layout, look: CellLook, level: int, facing: int, pips: bool, ground: Ground
) -> tuple[bytes, ...]:
    return layout.draw_cell(look, level, facing, pips, ground)


@lru_cache(maxsize=512)
def _tinted(
    layout: Layout,
    look: CellLook,
    ground: Ground,
    spot: Pixel,
    lit: bytes,
    light: bytes,
    level: int,
    facing: int,
    pips: bool,
) -> bytes:
    """A cell's ground gives way to a show's light, as the dark does."""
    (x, y), upright = spot, turned(*spot, layout.cell_side, -facing)
    if ground is not Ground.PLAIN:
        own = _rows(layout, look, level, facing, pips, Ground.PLAIN)[y][3 * x : 3 * x + 3]
        if not any(own):
            return max(lit, layout.tinted(look, upright, own, light, level), key=max)
    return layout.tinted(look, upright, lit, light, level)
