"""81 LEDs, one under each cell of a sheet on which the players write."""

from pi_app.contract.scene import WHITE, CellLook, Glow, Ink
from pi_app.render.layouts.layout import Face, Ground, Layout
from pi_app.render.palette import ALARM, BLACK, INKS, PENCIL, TINT, Colour, part, shade
from pi_app.render.power import NEOPIXELS
from pi_app.render.sizes import STRIP

_PEAK_PERCENT = 240  # the brightest single LED, against a written digit's

_LAMP_PERCENT = {  # with no glow, in an area, and bright
    Ink.FAINT: (25, 45, 70),
    Ink.SOLID: (100, 150, 220),
    Ink.PROVEN: (180, 210, _PEAK_PERCENT),
}
_LAMP_ALARM_PERCENT = {Ink.FAINT: 40, Ink.NONE: 165}
_SHADED_PERCENT = 48
_MOST_TINT = 0.55  # with more, a given would pass for a seat's number to the colour-blind


class Lamps(Layout):
    """A cell shows who wrote in it, and whether it is chosen, by one light."""

    size = 9
    cell_side = 1
    face = Face(
        STRIP,
        white=115,  # with some headroom, since a glow is told by strength alone
        wall_colour="#14161a",
        unlit_colour="#383b42",
        blur_mm=0.5,
        diffused=True,
    )

    current = NEOPIXELS
    least_lit_ma = 3.0
    top_level = 255 * 100 // _PEAK_PERCENT
    wash_strength = 1.2
    backdrop_strength = 0.45  # the ink can be read by any light
    border_strength = 0.36

    needs_pens = True
    can_be_pressed = True
    slow_to_send = False  # 3 ms
    pico_role = "touch"

    def panel_sizes(self, driver: str) -> tuple[int, ...]:
        return 3, 9

    def origin(self, index: int) -> int:
        return index

    def draw_cell(
        self, look: CellLook, level: int, facing: int, pips: bool, ground: Ground
    ) -> tuple[bytes, ...]:
        return (bytes(_on_ground(look, level, ground) or _lamp(look, level)),)

    def light(self, colour: Colour, level: int, percent: int) -> Colour:
        return super().light(colour, level, min(percent, _PEAK_PERCENT))

    def tinted(
        self, look: CellLook, spot: tuple[int, int], lit: bytes, light: bytes, level: int
    ) -> bytes:
        """As under a glow, a given takes the tint, and a seat's number keeps its hue."""
        if not any(light) and look.ink is Ink.FAINT and look.glow in (Glow.NONE, Glow.AREA):
            return bytes(part(value, _SHADED_PERCENT, 1) for value in lit)  # to stay the fainter
        if look.glow is not Glow.NONE or look.doomed or look.ink is Ink.FAINT:
            return lit  # it is telling the players something
        if look.ink is Ink.NONE:
            return max(lit, light, key=max)
        if not any(light):
            return bytes(shade(INKS[look.colour], part(max(lit), _SHADED_PERCENT, 8)))
        if look.colour != WHITE:
            return max(lit, bytes(shade(INKS[look.colour], max(light))), key=max)
        # Its strength too keeps a tinted given from the seats' colours.
        peak = min(max(lit) + 2 * max(light), level * _PEAK_PERCENT // 100)
        tint = min(_MOST_TINT, 4 * max(light) / max(1, level))
        return bytes(round(peak * (1 - tint * (1 - value / max(light)))) for value in light)


def _on_ground(look: CellLook, level: int, ground: Ground) -> Colour | None:
    """The ground shows in a cell that has nothing to say, and a tint shows in a given too."""
    is_empty = look.ink is Ink.NONE and not look.doomed
    if ground is Ground.FLOOR and look.glow is Glow.AREA and is_empty:
        return shade(INKS[look.glow_colour], part(level, 30, 4))  # to stand out from the floor
    if ground is Ground.PLAIN or look.glow is not Glow.NONE or look.marks or look.doomed:
        return None
    if look.ink is Ink.NONE:
        tinted = ground is Ground.TINTED
        return shade(TINT, part(level, 6, 1)) if tinted else shade(INKS[WHITE], part(level, 5, 1))
    if ground is Ground.TINTED and look.colour == WHITE:
        red, green, blue = (round(255 - _MOST_TINT * (255 - value)) for value in TINT)
        return shade((red, green, blue), max(_lamp(look, level)))
    return None


def _lamp(look: CellLook, level: int) -> Colour:
    """One LED has only hue and strength. A glow tints a given, but only strengthens a seat's."""
    if look.glow is Glow.ALARM:
        return shade(ALARM, part(level, _LAMP_ALARM_PERCENT.get(look.ink, 220), 4))
    if look.ink is not Ink.NONE:
        plain, area, bright = _LAMP_PERCENT[look.ink]
        percent = {Glow.NONE: plain, Glow.AREA: area, Glow.BRIGHT: bright}[look.glow]
        red, green, blue = INKS[look.colour]
        if look.colour == WHITE and look.glow is not Glow.NONE:
            red, green, blue = ((value + 255) // 2 for value in INKS[look.glow_colour])
        return shade((red, green, blue), part(level, percent, 3))
    if look.doomed:  # by its strength, well between an area's light and a bright one
        return shade(ALARM, part(level, 60, 4))
    if look.glow is Glow.BRIGHT:
        return shade(INKS[look.glow_colour], part(level, 165, 4))
    if look.glow is Glow.AREA:
        return shade(INKS[look.glow_colour], part(level, 14, 2))
    return shade(PENCIL, part(level, 10, 2)) if look.marks else BLACK
