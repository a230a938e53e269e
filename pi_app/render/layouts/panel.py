"""One 64x64 HUB75 panel, with a lit line between each two cells. A small grid fills it."""

from functools import cache, lru_cache
from itertools import chain, product

from pi_app.contract.scene import WHITE, CellLook, Glow, Ink
from pi_app.render import five_bits, large_figures
from pi_app.render.layouts.layout import Face, Ground, Layout, Lights, turned_rows
from pi_app.render.lettering import Lettering
from pi_app.render.numerals import LARGE_NUMERALS, PIPS, Dots
from pi_app.render.palette import BLACK, INKS, KEY, PENCIL, TINT, WALL, Colour, part, shade
from pi_app.render.power import HUB75_PANEL
from pi_app.render.ruling import SIDE, Line, cell_side, lines, ruling
from pi_app.render.sizes import HUB75
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import bit, digits_in

_SIDE = 6
_STEP = _SIDE + 1
_BOX = 3 * _STEP
_BLOCK_CORNERS = tuple(
    dot
    for line, corner, step in product((_BOX, 2 * _BOX), range(0, SIDE, _BOX), range(-2, 3))
    if 0 < corner + step < SIDE - 1
    for dot in ((line, corner + step), (corner + step, line))
)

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

    def draw_cell(
        self, look: CellLook, level: int, facing: int, pips: bool, ground: Ground
    ) -> tuple[bytes, ...]:
        white = five_bits.STEPS[level]
        lit = self._glow(look, white, pips) or self._ground(look, white, pips, ground)
        if look.ink is Ink.NONE:
            lit |= self._marks(look, white)
        else:
            lit |= self._figure(look, white, pips) if look.digit else self._patch(look, white)
        return turned_rows(lit, self.cell_side, facing)

    def fitted(self, geometry: Geometry) -> Layout:
        side = cell_side(geometry.size)
        return self if side == self.cell_side else _with_large_cells(side)

    def origins(self, geometry: Geometry) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return ruling(geometry)[1:]

    def draw_background(self, level: int, geometry: Geometry) -> bytes:
        return _lines(five_bits.STEPS[level], geometry)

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

    def _inside(self, margin: int) -> Dots:
        """A cell's dots, less a margin."""
        steps = range(margin, self.cell_side - margin)
        return tuple(product(steps, steps))

    def _corners(self) -> Dots:
        ends = (0, self.cell_side - 1)
        return tuple(product(ends, ends))

    def _around(self, pips: bool) -> Dots:
        """The dots beside a figure. Light inside the figure's own box would fill its gaps."""
        ends = (0, self.cell_side - 1)
        return tuple((x, y) for x, y in self._inside(0) if x in ends or (pips and y in ends))

    def _digit_dots(self, digit: int, pips: bool) -> Dots:
        dots, top = (PIPS[digit], 1) if pips else (LARGE_NUMERALS[digit], 0)
        return tuple((x + 1, y + top) for x, y in dots)

    def _mark_dots(self, digit: int, doomed: bool) -> Dots:
        """A dot, placed as on the keypad. A doomed one fills its ninth of the cell."""
        y, x = (2 * place for place in divmod(digit - 1, 3))
        return tuple(product((x, x + 1), (y, y + 1))) if doomed else ((x, y),)

    def _ground(self, look: CellLook, white: int, pips: bool, ground: Ground) -> Lights:
        if ground is not Ground.TINTED:
            return {}
        dots = self._inside(0) if look.ink is Ink.NONE else self._around(pips)
        return dict.fromkeys(dots, shade(TINT, five_bits.PWM[1]))

    def _glow(self, look: CellLook, white: int, pips: bool) -> Lights:
        if look.glow is Glow.NONE:
            return {}
        inked = look.ink is not Ink.NONE
        dots = self._around(pips) if inked else self._inside(0)
        if look.glow is Glow.ALARM:
            if not inked:
                return dict.fromkeys(self._cross(), _light(_ALARM, white))
            alarm = _light(_ALARM, white, 20 if look.ink is Ink.FAINT else 70)
            return {dot: alarm for dot in dots if sum(dot) % 2 == 0}
        pen = _PENS[look.glow_colour]
        if look.glow is Glow.BRIGHT and look.ink is not Ink.FAINT:
            return dict.fromkeys(dots, _light(pen, white, 20 if look.marks else 30, 3))
        return dict.fromkeys(dots if inked else self._inside(1), _light(pen, white, 10))

    def _cross(self) -> Dots:
        return tuple((x, y) for x, y in self._inside(0) if y in (x, self.cell_side - 1 - x))

    def _marks(self, look: CellLook, white: int) -> Lights:
        lit: Lights = {}
        for digit in digits_in(look.marks):
            doomed = bool(look.doomed & bit(digit))
            light = _light(_ALARM if doomed else PENCIL, white)
            lit |= dict.fromkeys(self._mark_dots(digit, doomed), light)
        return lit

    def _figure(self, look: CellLook, white: int, pips: bool) -> Lights:
        percent, least = _FAINT_FIGURE[look.glow] if look.ink is Ink.FAINT else (100, 1)
        light = _light(_PENS[look.colour], white, percent, least)
        lit = dict.fromkeys(self._digit_dots(look.digit, pips), light)
        if look.ink is Ink.PROVEN:
            lit |= dict.fromkeys(self._corners(), _light(_WHITE, white, 60))
        elif look.colour == WHITE and look.glow is not Glow.ALARM:
            lit |= dict.fromkeys(self._full_stop(), _light(_WHITE, white, percent // 5, 2))
        return lit

    def _full_stop(self) -> Dots:
        return self._corners()[-1:]

    def _patch(self, look: CellLook, white: int) -> Lights:
        """A rounded square. A faint one is a smaller ring."""
        faint = look.ink is Ink.FAINT
        ends = (1, self.cell_side - 2) if faint else (0, self.cell_side - 1)
        dots = {(x, y) for x, y in self._inside(ends[0]) if x not in ends or y not in ends}
        light = _light(_PENS[look.colour], white, 25 if faint else 45)
        return dict.fromkeys(dots.difference(self._inside(2)) if faint else dots, light)


class _LargeCells(Panel):
    """The panel as it draws a small grid, whose figures have a margin all round."""

    def __init__(self, side: int) -> None:
        self.cell_side = side

    def tinted(
        self, look: CellLook, spot: tuple[int, int], lit: bytes, light: bytes, level: int
    ) -> bytes:
        return lit if any(lit) or spot in _halo(look.digit, look.marks, self.cell_side) else light

    def _around(self, pips: bool) -> Dots:
        return super()._around(pips=True)

    def _digit_dots(self, digit: int, pips: bool) -> Dots:
        return (large_figures.die if pips else large_figures.numeral)(digit, self.cell_side)

    def _mark_dots(self, digit: int, doomed: bool) -> Dots:
        """A doomed one is struck through."""
        dots = large_figures.mark(digit, self.cell_side)
        (left, top), (right, bottom) = (map(end, zip(*dots, strict=True)) for end in (min, max))
        stroke = ((x, (top + bottom) // 2) for x in range(left - 1, min(self.cell_side, right + 2)))
        return (*dots, *stroke) if doomed else dots

    def _cross(self) -> Dots:
        last = self.cell_side - 1
        return tuple((x, y) for x, y in self._inside(1) if min(abs(x - y), abs(x + y - last)) <= 1)

    def _full_stop(self) -> Dots:
        return ((self.cell_side - 2, self.cell_side - 2),)


_with_large_cells = cache(_LargeCells)


@lru_cache(maxsize=64)
def _halo(digit: int, marks: int, side: int) -> set[tuple[int, int]]:
    """The dots of a large cell's figures, and those next to them, which a show leaves dark."""
    figures = [large_figures.mark(each, side) for each in digits_in(marks)]
    dots = large_figures.numeral(digit, side) if digit else chain(*figures)
    return {(x + a, y + b) for x, y in dots for a, b in product((-1, 0, 1), repeat=2)}


@lru_cache(maxsize=8)
def _lines(white: int, geometry: Geometry) -> bytes:
    """Grey, which is no seat's colour. A cell's line has the least light that the panel gives.

    Walls that the eye cannot guess are stronger and coloured, and the lines within them are dotted.
    Small crosses then mark the corners of the blocks by which a cell is keyed.
    """
    bold = _light(_WHITE, white, 20, 2)
    wall = _light(WALL, white, 45, 4) if geometry.regions else bold
    lights = {
        Line.THIN: _light(_WHITE, white, 0),
        Line.TINTED: _light(TINT, white, 10),
        Line.WALL: wall,
        Line.FRAME: wall,
    }
    kinds, frame = lines(geometry), bytearray(3 * HUB75.leds**2)
    if geometry.regions:
        is_gap = (kind == Line.THIN and sum(divmod(n, SIDE)) % 2 for n, kind in enumerate(kinds))
        kinds = bytes(Line.NONE if gap else kind for kind, gap in zip(kinds, is_gap, strict=True))
    for channel in range(3):
        values = bytes(lights.get(line, BLACK)[channel] for line in Line)
        frame[channel::3] = kinds.translate(values.ljust(256))
    for x, y in _BLOCK_CORNERS if geometry.regions else ():
        frame[3 * (SIDE * y + x) : 3 * (SIDE * y + x + 1)] = _light(KEY, white, 45)
    return bytes(frame)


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
