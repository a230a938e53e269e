"""Grid scenes as LED frames: RGB, row by row as the board is seen, in final PWM values."""

from bisect import bisect_right
from functools import lru_cache
from itertools import compress
from operator import ne

from pi_app.contract.scene import CellLook, Glow, GridScene, Ink
from pi_app.render.layouts import LAYOUTS
from pi_app.render.layouts.layout import Ground, Layout
from pi_app.render.palette import Colour, part
from pi_app.render.shows import DRAWINGS
from pi_app.render.shows.keys import draw_keys
from pi_app.render.shows.layer import Layer
from pi_app.render.wording import in_words
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.text.language import ENGLISH, Language

_BRIGHT_ROWS = 2


class GridPainter:
    """Paints scenes for one kind of grid, as brightly as its supply allows."""

    def __init__(self, size: int, supply_limit_ma: int) -> None:
        self._layout = layout = LAYOUTS[size]
        self._allowed = layout.current.steps_allowed(layout.led_count, supply_limit_ma)
        self._cells: Layer | None = None

    def paint(self, scene: GridScene, language: Language = ENGLISH) -> bytes:
        """Returns the scene's frame: its cells, and its shows over them."""
        if scene.flood is not None:
            return self._flood(scene.flood, scene.brightness)
        full = _full_level(self._layout, self._allowed, scene.geometry)
        level = part(full, scene.brightness, self._layout.least_level)
        cells = self._cells_of(scene, level)
        if not scene.shows and not scene.keys:
            return bytes(cells.frame)
        layer = cells.copy()
        for show in in_words(scene.shows, language):
            DRAWINGS[type(show)](layer, show)
        if scene.keys and not any(show.hides_cells for show in scene.shows):
            draw_keys(layer, scene.keys)
        return bytes(layer.frame)

    def _cells_of(self, scene: GridScene, level: int) -> Layer:
        """Keeps the last scene's cells, and repaints those that differ."""
        layer, style = self._cells, (level, scene.facing, scene.pips, scene.geometry)
        if layer is None or layer.style != style:
            layer = self._cells = Layer(self._layout, *style)
        layer.draw_cells(compress(enumerate(scene.cells), map(ne, scene.cells, layer.looks)))
        return layer

    def _flood(self, colour: Colour, brightness: int) -> bytes:
        leds, least = self._layout.led_count, 3 * self._layout.least_value
        wanted = max(1, sum(colour))
        steps = part(min(wanted, self._allowed // leds), brightness, least)
        return bytes(value * steps // wanted for value in colour) * leds


@lru_cache(maxsize=8)
def _full_level(layout: Layout, allowed: int, geometry: Geometry) -> int:
    """A digit's PWM at full brightness: the most at which the heaviest picture fits the supply.

    That picture is a full board in white, the costliest colour, with every cell in a glow. The
    level depends only on the shape, so one new digit never rescales the rest. No shape is brighter
    than the classic one, whose level the shows are made for.
    """
    draw_cell, size = layout.fitted(geometry).draw_cell, geometry.size

    def row(glow: Glow, level: int) -> int:
        looks = (CellLook(digit, ink=Ink.SOLID, glow=glow) for digit in geometry.digits)
        return sum(sum(b"".join(draw_cell(look, level, 0, False, Ground.PLAIN))) for look in looks)

    def heaviest(level: int) -> int:
        bright, area = row(Glow.BRIGHT, level), row(Glow.AREA, level)
        cells = _BRIGHT_ROWS * bright + (size - _BRIGHT_ROWS) * area
        return cells + sum(layout.draw_background(level, geometry))

    top = layout.top_level if geometry == CLASSIC else _full_level(layout, allowed, CLASSIC)
    return bisect_right(range(1, top + 1), allowed, key=heaviest)
