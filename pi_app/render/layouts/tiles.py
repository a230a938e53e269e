"""48x48 LEDs: a 16x16 panel for each box, and a tile of 5x5 for each cell."""

from itertools import product

from pi_app.contract.scene import WHITE, CellLook, Glow, Ink
from pi_app.render.layouts.layout import Face, Ground, Layout, Lights, turned_rows
from pi_app.render.lettering import CellLettering
from pi_app.render.numerals import NUMERALS, PIPS
from pi_app.render.palette import ALARM, INKS, PENCIL, TINT, part, shade
from pi_app.render.power import NEOPIXELS
from pi_app.render.sizes import LUMINOUS
from pi_app.sudoku.grid import bit, digits_in

_SIDE = 5
_PANEL = 16

_TILE = tuple(product(range(_SIDE), range(_SIDE)))
_CORNERS = ((0, 0), (4, 0), (0, 4), (4, 4))
_SIDES = tuple((x, y) for x, y in _TILE if x in (0, 4))
_RIM = tuple(dot for dot in _TILE if {0, 4} & set(dot))
_CROSS = tuple((x, y) for x, y in _TILE if x == y or x + y == 4)
_PATCH = tuple(dot for dot in _TILE if dot not in _CORNERS)
_FULL_STOP = (4, 4)

# (percent, least steps): a faint figure must still stand out from the glow beside it.
_FAINT_FIGURE = {Glow.NONE: (22, 3), Glow.ALARM: (22, 3), Glow.AREA: (45, 5), Glow.BRIGHT: (65, 6)}


class Tiles(Layout):
    """A cell draws its own numeral or pips. Each panel's last row and column stay dark."""

    size = 3 * _PANEL
    cell_side = _SIDE
    face = Face(
        LUMINOUS,
        white=26,  # the preset's supply allows only this much of the range
        wall_colour="#08090c",
        unlit_colour="#16181d",
        blur_mm=0.8,
    )
    lettering = CellLettering()

    current = NEOPIXELS
    least_lit_ma = 0.5

    slow_to_send = True  # 69 ms
    pico_role = "luminous"

    def panel_sizes(self, driver: str) -> tuple[int, ...]:
        # A Pico has a chain for each box.
        return (_PANEL,) if driver == "pico" else (3, 8, 16, 24, 48)

    def origin(self, index: int) -> int:
        return _PANEL * (index // 3) + _SIDE * (index % 3)

    def draw_cell(
        self, look: CellLook, level: int, facing: int, pips: bool, ground: Ground
    ) -> tuple[bytes, ...]:
        lit = _background(look, level, pips) or _ground(look, level, pips, ground)
        if look.ink is Ink.NONE:
            lit |= _marks(look, level)
        else:
            lit |= _figure(look, level, pips) if look.digit else _patch(look, level)
        return turned_rows(lit, _SIDE, facing)

    def tinted(
        self, look: CellLook, spot: tuple[int, int], lit: bytes, light: bytes, level: int
    ) -> bytes:
        """No line parts a numeral from the light beside it, so that light is weaker."""
        weak = bytes(-(-value // 3) for value in light) if look.digit else light
        return super().tinted(look, spot, lit, weak, level)


def _marks(look: CellLook, level: int) -> Lights:
    """A dot each, placed as on the keypad. A doomed one grows arms."""
    lit: Lights = {}
    for digit in digits_in(look.marks):
        y, x = (2 * place for place in divmod(digit - 1, 3))
        if look.doomed & bit(digit):
            arms = (dot for dot in _TILE if abs(dot[0] - x) + abs(dot[1] - y) == 1)
            lit |= dict.fromkeys(arms, shade(ALARM, part(level, 60, 6)))
            lit[x, y] = shade(ALARM, level)
        else:
            lit[x, y] = shade(PENCIL, part(level, 80, 6))
    return lit


def _ground(look: CellLook, level: int, pips: bool, ground: Ground) -> Lights:
    """Neither fills the tile, as a glow does."""
    inked = look.ink is not Ink.NONE
    if ground is Ground.TINTED:
        return dict.fromkeys(_SIDES if inked and not pips else _RIM, shade(TINT, part(level, 6, 1)))
    if ground is Ground.FLOOR and not inked:
        return dict.fromkeys(_RIM, shade(INKS[WHITE], part(level, 3, 1)))
    return {}


def _background(look: CellLook, level: int, pips: bool) -> Lights:
    if look.glow is Glow.NONE:
        return {}
    inked = look.ink is not Ink.NONE
    # Light inside a figure's own box would fill its gaps, and turn a 5 into an 8.
    dots = (_RIM if pips else _SIDES) if inked else _TILE
    if look.glow is Glow.ALARM:
        if not inked:
            return dict.fromkeys(_CROSS, shade(ALARM, level))
        strength = part(level, 20, 3) if look.ink is Ink.FAINT else part(level, 60, 6)
        return {dot: shade(ALARM, strength) for dot in dots if sum(dot) % 2 == 0}
    if look.glow is Glow.BRIGHT and look.ink is not Ink.FAINT:
        strength = part(level, 25 if inked or look.marks else 45, 3 if inked or look.marks else 4)
    else:  # white needs no second step to show its hue
        strength = part(level, 6, 1 if look.glow_colour == WHITE else 2)
    return dict.fromkeys(dots, shade(INKS[look.glow_colour], strength))


def _figure(look: CellLook, level: int, pips: bool) -> Lights:
    if look.ink is Ink.FAINT:
        level = part(level, *_FAINT_FIGURE[look.glow])
    pen = INKS[look.colour]
    dots, top = (PIPS[look.digit], 1) if pips else (NUMERALS[look.digit], 0)
    lit = {(x + 1, y + top): shade(pen, level) for x, y in dots}
    if look.ink is Ink.PROVEN:
        lit |= dict.fromkeys(_CORNERS, shade(INKS[WHITE], part(level, 22, 2)))
    elif look.colour == WHITE and look.glow is not Glow.ALARM:
        lit[_FULL_STOP] = shade(pen, part(level, 12, 1))
    return lit


def _patch(look: CellLook, level: int) -> Lights:
    pen = INKS[look.colour]
    if look.ink is Ink.FAINT:
        return {dot: shade(pen, part(level, 15, 3)) for dot in _PATCH if dot in _RIM}
    return dict.fromkeys(_PATCH, shade(pen, part(level, 45, 4)))
