"""The first menu's picture: four lights wander over a hidden grid, and show the digits there."""

import math

from pi_app.contract.scene import WHITE, CellLook, Ink
from pi_app.contract.shows import Welcome
from pi_app.render.shows.layer import Layer, ramp
from pi_app.sudoku.grid import CELLS

_LAP_MS = 64_000
_TITLE = "SUDOKU"
_TITLE_ROWS = range(3, 6)
_DIGITS = (5, 2, 9, 1, 6, 7, 3, 8, 4)  # each row is this one, shifted, which makes a solved grid


def draw_welcome(layer: Layer, welcome: Welcome) -> None:
    """Each light starts in its seat's corner. The title lies over them, if there are letters."""
    layer.dim(0)
    laps = 0 if welcome.calm else welcome.ms / _LAP_MS
    lights = {seat: _light_at(laps + (seat - 1) / 4) for seat in (1, 2, 3, 4)}
    for cell in CELLS:
        if layer.layout.lettering and cell // 9 in _TITLE_ROWS:
            continue
        (nearest, seat), (second, _), *_ = sorted(
            (math.dist(layer.placement.middle(cell), place), seat) for seat, place in lights.items()
        )
        # A cell goes dark between two lights, so that its colour never jumps.
        strength = min(ramp(nearest, 3.4, 0.6), ramp(second - nearest, 0, 1.6))
        if strength > 0.2:
            row, column = divmod(cell, 9)
            digit = _DIGITS[(3 * row + row // 3 + column) % 9]
            layer.draw_cells([(cell, CellLook(digit, seat, Ink.SOLID))], round(16 * strength) / 16)
    layer.headline(_TITLE, 4.5, layer.layout.pens[WHITE])


def _light_at(laps: float) -> tuple[float, float]:
    """Clockwise from the top left, swinging out towards each corner."""
    angle = math.tau * (laps - 3 / 8)
    radius = 3.3 + 0.4 * math.cos(4 * math.tau * laps)
    return 4.5 + radius * math.cos(angle), 4.5 + radius * math.sin(angle)
