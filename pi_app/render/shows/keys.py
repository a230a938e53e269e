"""The keys that choose a block or a cell. They hide no digit."""

from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from pi_app.contract.scene import Ink, KeyLabel
from pi_app.render.numerals import NUMERALS
from pi_app.render.palette import BLACK, KEY
from pi_app.render.ruling import Line, Pixel, pixels_of, ruling
from pi_app.render.shows.layer import Layer, turned

_CAP_HIGH = 9
_CAP = tuple(product(range(-4, 5), range(-4, 5)))
_CAP_EDGE = tuple((x, y) for x, y in _CAP if (abs(x) == 4) != (abs(y) == 4))
_NOTCH = (*((x, 0) for x in range(-3, 4)), *((0, y) for y in range(-4, 5)))


def draw_keys(layer: Layer, keys: tuple[KeyLabel, ...]) -> None:
    """A cell's key stands in it, if it is empty. A block's stands on its lines, if they are lit."""
    if layer.layout.lettering is None:
        return
    singles = {label.cells[0]: label.key for label in keys if len(label.cells) == 1}
    for cell, key in singles.items():
        if layer.looks[cell].ink is Ink.NONE:
            _in_cell(layer, cell, key)
    if layer.layout.draws_lines:
        if layer.geometry.regions:  # its walls do not show the block
            fence = ruling(layer.geometry).outline(singles)
            walls = {dot for dot in pixels_of(layer.geometry, Line.WALL) if sum(dot) % 2}
            layer.tint(fence - walls, KEY, 0.85)
        for label in keys:
            _on_lines(layer, label)


def _in_cell(layer: Layer, cell: int, key: int) -> None:
    """It is smaller than a digit, or else much fainter. A large cell has room for a key cap."""
    side, (left, top) = layer.layout.cell_side, layer.corner(cell)
    inside = list(product(range(left, left + side), range(top, top + side)))
    upright = [turned(x, y, layer.side, -layer.facing) for x, y in inside]
    left, top = min(upright)
    middle = left + (side - 1) // 2, top + (side - 1) // 2
    layer.draw_cells([(cell, replace(layer.looks[cell], marks=0))])
    if side >= _CAP_HIGH:
        layer.cover(_CAP, BLACK, corner=middle)
        layer.cover(_CAP_EDGE, KEY, 0.45, middle)
    else:
        layer.cover(((x, y) for x, y in upright if left < x < left + side - 1), BLACK)
    layer.cover(_numeral(key), KEY, 0.75 if layer.layout.draws_lines else 0.55, middle)


def _on_lines(layer: Layer, label: KeyLabel) -> None:
    """Between small cells a key would crowd the digits."""
    ruled = ruling(layer.geometry)
    if ruled.side >= _CAP_HIGH and (crossing := ruled.crossing(label.cells)):
        middle = turned(*crossing, layer.side, -layer.facing)
        layer.cover(_NOTCH, BLACK, corner=middle)
        layer.cover(_numeral(label.key), KEY, 0.65, middle)


def _numeral(key: int) -> Iterable[Pixel]:
    return ((x - 1, y - 2) for x, y in NUMERALS[key])
