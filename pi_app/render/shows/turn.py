"""The turn: the grid's border in the mover's colour, draining towards the middle of each side."""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from pi_app.contract.scene import WHITE, Glow
from pi_app.contract.shows import Turn
from pi_app.render.palette import BLACK, Colour
from pi_app.render.ruling import Line, Pixel, pixels_of
from pi_app.render.shows.layer import Layer, ramp

_CORNER = 0.12  # of half a side
_TAIL = 0.6
_HOT = 1.4


def draw_turn(layer: Layer, turn: Turn) -> None:
    """All four sides are alike, but for the mover's own corner, which stays lit."""
    layout, pen = layer.layout, layer.layout.pens[turn.seat]
    full = 1 if layer.has_lines else layout.border_strength
    if turn.wants_tap:
        _call_the_mover(layer, pen)
    border = _border(turn, layer.side)
    if layout.cell_side == 1 and layer.geometry.size < 9:
        border = _clear_of_the_cells(layer, border)
    elif layout.cell_side == 1:
        _shade_all_but_the_border(layer, border)
        if any(look.glow is not Glow.NONE for look in layer.looks):
            full = 0  # its colour would look like the chosen box's. Its length still shows
    for strength, pixels in border.items():
        if not strength:
            layer.tint(pixels, BLACK)
        elif strength > 1 and layer.has_lines:
            layer.tint(pixels, layout.pens[WHITE])
        else:
            layer.tint(pixels, pen, full * strength)


def _clear_of_the_cells(layer: Layer, border: dict[float, list[Pixel]]) -> dict[float, list[Pixel]]:
    """A single light beside a small grid would pass for one of its cells, so it stays dark."""
    corners = map(layer.corner, layer.geometry.cells)
    near = {(x + a, y + b) for x, y in corners for a, b in product((-1, 0, 1), repeat=2)}
    return {key: [dot for dot in pixels if dot not in near] for key, pixels in border.items()}


def _shade_all_but_the_border(layer: Layer, border: dict[float, list[Pixel]]) -> None:
    """A border of single lights shows only if the cells inside it are weaker.

    The seats' numbers are shaded in it too: at two strengths, the colour-blind would confuse them.
    """
    lit = (pixel for strength, pixels in border.items() if strength for pixel in pixels)
    numbers = ((x, y) for x, y in lit if layer.look_at(x, y).colour != WHITE)
    layer.tint([*product(range(1, 8), range(1, 8)), *numbers], BLACK)


def _call_the_mover(layer: Layer, pen: Colour) -> None:
    """The lines between the boxes take the mover's colour. With no lines, the cells turn down."""
    if layer.layout.draws_lines:
        layer.tint(pixels_of(layer.geometry, Line.WALL), pen, 0.6)
    else:
        layer.make_room()


@lru_cache(maxsize=1)
def _border(turn: Turn, side: int) -> dict[float, list[Pixel]]:
    """The border's pixels, by their strength. Over 1, a line is white hot."""
    border, last = defaultdict(list), side - 1
    for x in range(last):
        outward = abs(2 * x - last) / side  # 0 at a side's middle, nearly 1 at a corner
        sand = _sand(turn, outward, side) * _dash(turn, 9 * x // side)
        strength = round(max(sand, _rush(turn, outward, side)), 1)
        pixels = [(x, 0), (last, x), (last - x, last), (0, last - x)]  # clockwise, as the seats go
        if outward > 1 - _CORNER and strength < 1 and turn.seat != WHITE:
            border[1.0].append(pixels.pop(turn.seat - 1 - (2 * x > side)))
        border[strength if strength >= 0.3 else 0].extend(pixels)
    return border


def _sand(turn: Turn, outward: float, side: int) -> float:
    """1 as far out as the time that is left reaches. The pixel at its end is lit in part."""
    if turn.length_ms is None:
        return 1
    left = 1 - turn.ms / turn.length_ms
    lit: float = ramp(left, max(0, outward - 1 / side), outward + 1 / side) ** 0.5
    return lit * (_HOT if turn.is_urgent and turn.calm else 1)


def _dash(turn: Turn, cell: int) -> bool:
    """Until the turn is taken up, every third cell is a gap, and the gaps march round."""
    steps = 0 if turn.calm else turn.ms // 1000
    return not turn.wants_tap or (cell - steps) % 3 > 0


def _rush(turn: Turn, outward: float, side: int) -> float:
    """With each of the last ticks, light rushes in from the corners.

    It travels, and does not throb, since a cell that pulses asks for a pen.
    """
    if turn.calm or not turn.is_urgent or turn.length_ms is None:
        return 0
    behind = outward - 0.8 + (turn.ms - turn.length_ms) % 1000 / 1000
    if behind < 0:
        return 0
    return _HOT if behind < max(0.1, 2 / side) else 1 - ramp(behind, 0.1, 0.1 + _TAIL) ** 2
