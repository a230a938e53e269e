"""One 64x64 HUB75 panel: cells of 6x6, with a lit line between each two and round the edge."""

from functools import lru_cache
from itertools import product

from pi_app.contract.scene import WHITE, CellLook, Glow, Ink
from pi_app.render import five_bits
from pi_app.render.layouts.layout import Face, Layout, Lights, turned_rows
from pi_app.render.lettering import Lettering
from pi_app.render.numerals import LARGE_NUMERALS, PIPS
from pi_app.render.palette import BLACK, INKS, PENCIL, Colour, part, shade
from pi_app.render.power import HUB75_PANEL
from pi_app.render.sizes import HUB75
from pi_app.sudoku.grid import bit, digits_in

_SIDE = 6
_STEP = _SIDE + 1
_BOX = 3 * _STEP

_CELL = tuple(product(range(_SIDE), range(_SIDE)))
_CORNERS = ((0, 0), (5, 0), (0, 5), (5, 5))
_SIDES = tuple((x, y) for x, y in _CELL if x in (0, 5))
_MIDDLE = tuple(product(range(1, 5), range(1, 5)))
_PATCH = tuple(dot for dot in _CELL if dot not in _CORNERS)
_RING = tuple((x, y) for x, y in _MIDDLE if {x, y} & {1, 4} and (x in (2, 3) or y in (2, 3)))
_CROSS = tuple((x, y) for x, y in _CELL if x == y or x + y == 5)
_RIM = tuple(dot for dot in _CELL if dot not in _MIDDLE)
_FULL_STOP = (5, 5)

# The other grids' red is a dim grey to a protanope, like the lines. This one is warmer, so the
# alarm moves towards yellow.
_PENS = INKS | {4: (0xFF, 0x28, 0x20)}
_ALARM = (0xFF, 0x60, 0x00)
_WHITE = INKS[WHITE]
# (percent, least steps): a faint figure must still stand out from the glow beside it.
_FAINT_FIGURE = {Glow.NONE: (30, 3), Glow.ALARM: (30, 3), Glow.AREA: (50, 5), Glow.BRIGHT: (65, 6)}


class Panel(Layout):
    """It has 31 steps a colour and no dimmer, so strengths are worked out in those steps."""

    size = HUB75.leds
    cell_side = _SIDE
    face = Face(HUB75, white=206, wall_colour="#040405", unlit_colour="#0e0f12", blur_mm=0.35)
    pens = _PENS
    alarm = _ALARM
    lettering = Lettering()

    current = HUB75_PANEL
    least_lit_ma = 0.25
    top_level = five_bits.PWM[25]  # which leaves the hues room to be stronger
    least_level = five_bits.PWM[8]
    least_value = five_bits.PWM[1]

    draws_lines = True
    takes_overlay = True
    is_chain = False
    slow_to_send = True
    pico_role = "panel"

    def panel_sizes(self, driver: str) -> tuple[int, ...]:
        return (self.size,) if driver == "pico" else ()

    def origin(self, index: int) -> int:
        return _STEP * index + 1

    def draw_cell(self, look: CellLook, level: int, facing: int, pips: bool) -> tuple[bytes, ...]:
        white = five_bits.STEPS[level]
        lit = _glow(look, white, pips)
        if look.ink is Ink.NONE:
            lit |= _marks(look, white)
        else:
            lit |= _figure(look, white, pips) if look.digit else _patch(look, white)
        return turned_rows(lit, _SIDE, facing)

    def draw_background(self, level: int) -> bytes:
        return _lines(five_bits.STEPS[level])

    def light(self, colour: Colour, level: int, percent: int) -> Colour:
        return _light(colour, five_bits.STEPS[level], min(percent, 100))

    def squares(self, chain: list[int], panel_size: int) -> list[list[int]]:
        """A box each, with the lines round it, as the firmware takes them."""
        rows = [chain[start : start + self.size] for start in range(0, len(chain), self.size)]
        spans = [slice(edge, edge + _BOX + 1) for edge in (0, _BOX, 2 * _BOX)]
        return [
            [place for row in rows[down] for place in row[across]]
            for down, across in product(spans, spans)
        ]

    def pack(self, values: bytes) -> bytes:
        return five_bits.to_rgb565(values)


@lru_cache(maxsize=8)
def _lines(white: int) -> bytes:
    """Grey, which is no seat's colour. A cell's line has the least light that the panel gives."""
    thin, bold = bytes(_light(_WHITE, white, 0)), bytes(_light(_WHITE, white, 20, 2))

    def ruled(between: bytes, thin: bytes, bold: bytes) -> bytes:
        """Nine cells with their lines: across a row of pixels, or down the rows."""
        box = thin.join([between * _SIDE] * 3)
        return bold + bold.join([box] * 3) + bold

    return ruled(ruled(bytes(BLACK), thin, bold), ruled(thin, thin, bold), bold * HUB75.leds)


@lru_cache(maxsize=256)
def _light(colour: Colour, white: int, percent: int = 100, least: int = 1) -> Colour:
    """A share of a colour's full strength, when a given has `white` steps.

    A hue gives less light than white, so it has more steps, and never under two. Blue gives least:
    green would lighten it, but make it violet to a protanope.
    """
    full = white
    if colour != _WHITE:
        full = min(five_bits.MOST, 2 * white if colour == _PENS[1] else 4 * white // 3)
        least = max(2, least)
    red, green, blue = (five_bits.PWM[value] for value in shade(colour, part(full, percent, least)))
    return red, green, blue


def _glow(look: CellLook, white: int, pips: bool) -> Lights:
    if look.glow is Glow.NONE:
        return {}
    inked = look.ink is not Ink.NONE
    # Light inside a figure's own box would fill its gaps.
    dots = (_RIM if pips else _SIDES) if inked else _CELL
    if look.glow is Glow.ALARM:
        if not inked:
            return dict.fromkeys(_CROSS, _light(_ALARM, white))
        alarm = _light(_ALARM, white, 20 if look.ink is Ink.FAINT else 70)
        return {dot: alarm for dot in dots if sum(dot) % 2 == 0}
    pen = _PENS[look.glow_colour]
    if look.glow is Glow.BRIGHT and look.ink is not Ink.FAINT:
        return dict.fromkeys(dots, _light(pen, white, 20 if look.marks else 30, 3))
    return dict.fromkeys(dots if inked else _MIDDLE, _light(pen, white, 10))


def _marks(look: CellLook, white: int) -> Lights:
    """A dot each, placed as on the keypad. A doomed one fills its ninth of the cell."""
    lit: Lights = {}
    for digit in digits_in(look.marks):
        y, x = (2 * place for place in divmod(digit - 1, 3))
        if look.doomed & bit(digit):
            lit |= dict.fromkeys(product((x, x + 1), (y, y + 1)), _light(_ALARM, white))
        else:
            lit[x, y] = _light(PENCIL, white)
    return lit


def _figure(look: CellLook, white: int, pips: bool) -> Lights:
    percent, least = _FAINT_FIGURE[look.glow] if look.ink is Ink.FAINT else (100, 1)
    dots, top = (PIPS[look.digit], 1) if pips else (LARGE_NUMERALS[look.digit], 0)
    light = _light(_PENS[look.colour], white, percent, least)
    lit = {(x + 1, y + top): light for x, y in dots}
    if look.ink is Ink.PROVEN:
        lit |= dict.fromkeys(_CORNERS, _light(_WHITE, white, 60))
    elif look.colour == WHITE and look.glow is not Glow.ALARM:
        lit[_FULL_STOP] = _light(_WHITE, white, percent // 5, 2)
    return lit


def _patch(look: CellLook, white: int) -> Lights:
    pen = _PENS[look.colour]
    if look.ink is Ink.FAINT:
        return dict.fromkeys(_RING, _light(pen, white, 25))
    return dict.fromkeys(_PATCH, _light(pen, white, 45))
