"""What the rest of the program may ask about a grid."""

from abc import ABC, abstractmethod
from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias

from pi_app.contract.placement import placement
from pi_app.contract.scene import CellLook
from pi_app.render.lettering import Lettering
from pi_app.render.numerals import NUMERAL_HEIGHT
from pi_app.render.palette import ALARM, INKS, Colour, part, shade
from pi_app.render.power import CurrentModel
from pi_app.render.sizes import GridSizes, Span
from pi_app.sudoku.geometry import CLASSIC, Geometry

Lights: TypeAlias = dict[tuple[int, int], Colour]  # by (x, y) in a cell


class Ground(IntEnum):
    """What a cell stands on, whatever it holds."""

    PLAIN = auto()
    FLOOR = auto()  # of a small grid, which must be told from the unused cells round it
    TINTED = auto()  # of an extra unit


class Face(NamedTuple):
    """A grid seen from above, as the simulator draws it."""

    sizes: GridSizes
    white: int  # the PWM value that looks white to an eye that has adapted
    wall_colour: str  # whatever lies between the lights
    unlit_colour: str
    blur_mm: float  # how far a light's edge spreads
    diffused: bool = False  # one LED lights a wide window, so its middle is brightest


class Layout(ABC):
    """One kind of grid: where its cells lie, how it shows them, and what current that takes."""

    size: int  # LEDs along a side
    cell_side: int  # LEDs along a cell's side
    face: Face
    pens = INKS  # the hues that it draws, by a look's `colour`
    alarm = ALARM

    current: CurrentModel
    least_lit_ma: float  # for each LED, over its dark current, if a full board is to be seen
    top_level = 255  # the highest PWM that `draw_cell` can give a digit
    least_level = 8  # with fewer PWM steps the seats' hues, and faint and solid, run together
    least_value = 1  # the lowest PWM value that gives any light
    lettering: Lettering | None = None  # None if it has too few LEDs for words
    wash_strength = 0.5  # of a show's light in the cells, against that on the lines
    backdrop_strength = 0.75  # of the cells, while a short show passes over them
    border_strength = 1.7  # of a turn's border that runs through cells, against that wash

    draws_lines = False  # it has no printed lines or walls, so it can show any shape's
    needs_pens = False  # it cannot draw a digit, so the players write them
    can_be_pressed = False
    takes_overlay = False  # it is flat, and small enough for a USB touch overlay to cover
    is_chain = True  # of LEDs on one data wire; otherwise it is scanned, row by row
    slow_to_send: bool  # from the Pi's own pins, so that sending needs a thread
    pico_role: str  # the stock role of a Pico that drives it

    @abstractmethod
    def panel_sizes(self, driver: str) -> tuple[int, ...]:
        """What `grid.panel_size` may be. Empty if that `grid.driver` cannot drive this grid."""

    @abstractmethod
    def origin(self, index: int) -> int:
        """The first LED, along a side of the grid, of a row or column of cells."""

    @abstractmethod
    def draw_cell(
        self, look: CellLook, level: int, facing: int, pips: bool, ground: Ground
    ) -> tuple[bytes, ...]:
        """A cell's rows of RGB values. `level` is a written digit's PWM."""

    def fitted(self, geometry: Geometry) -> "Layout":
        """The layout that draws that shape's cells. It differs only if they are enlarged."""
        return self

    def origins(self, geometry: Geometry) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The first LED of each of a shape's columns, and of each row. Unused ones come last."""

        def side(spans: tuple[Span, ...]) -> tuple[int, ...]:
            used = [int(start) for start, _ in spans]
            return tuple(map(self.origin, used + [n for n in range(9) if n not in used]))

        columns, rows = placement(geometry, draws_lines=False)
        return side(columns), side(rows)

    def ground(self, geometry: Geometry, cell: int) -> Ground:
        """What that cell of a shape stands on."""
        if cell in geometry.tinted:
            return Ground.TINTED
        return Ground.FLOOR if geometry.size < 9 and not self.draws_lines else Ground.PLAIN

    def draw_background(self, level: int, geometry: Geometry) -> bytes:
        """A frame in which only LEDs between the cells are lit: grid lines, if it draws any."""
        return bytes(3 * self.led_count)

    def light(self, colour: Colour, level: int, percent: int) -> Colour:
        """A show's colour as PWM values, at a share of a written digit's strength."""
        # Blue and violet need six steps to stay apart, so all but a faint light gets them.
        return shade(colour, part(level, percent, min(6, max(1, percent // 3))))

    def tinted(
        self, look: CellLook, spot: tuple[int, int], lit: bytes, light: bytes, level: int
    ) -> bytes:
        """What an LED of a cell shows under a show's light, while the cell must stay readable.

        `spot` is its (x, y) in the upright cell, and `lit` is what the cell itself gave it. Light
        inside a numeral's own box would fill its gaps, and turn a 5 into an 8.
        """
        x, y = spot
        in_numeral = look.digit and 0 < x < self.cell_side - 1 and y < NUMERAL_HEIGHT
        return lit if in_numeral or any(lit) else light

    def squares(self, chain: list[int], panel_size: int) -> list[list[int]]:
        """Splits the LEDs, given in the order of the chain, into the squares that are sent."""
        leds = panel_size**2
        return [chain[start : start + leds] for start in range(0, len(chain), leds)]

    def pack(self, values: bytes) -> bytes:
        """PWM values, three an LED in the wire's order, as the LEDs' driver takes them."""
        return values

    @property
    def led_count(self) -> int:
        """How many LEDs the grid has."""
        return self.size**2

    def cell_rows(self, cell: int, geometry: Geometry = CLASSIC) -> list[range]:
        """The places in a frame of a cell's LEDs, row by row."""
        (lefts, tops), side = self.origins(geometry), self.fitted(geometry).cell_side
        left, top = lefts[cell % 9], tops[cell // 9]
        starts = (self.size * y + left for y in range(top, top + side))
        return [range(start, start + side) for start in starts]

    def cell_span(self, face: Face, index: int) -> Span:
        """Where a row or column of cells lies on the face, in millimetres."""
        first, window = self.origin(index), face.sizes.window
        return window(first)[0], window(first + self.cell_side - 1)[1]


def turned_rows(lights: Lights, side: int, facing: int) -> tuple[bytes, ...]:
    """A cell's rows of RGB values, turned `facing` quarters clockwise."""
    for _ in range(facing % 4):
        lights = {(side - 1 - y, x): colour for (x, y), colour in lights.items()}
    rows = [bytearray(3 * side) for _ in range(side)]
    for (x, y), colour in lights.items():
        rows[y][3 * x : 3 * x + 3] = colour
    return tuple(map(bytes, rows))
