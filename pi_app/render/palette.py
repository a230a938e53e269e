"""The grid's colours, as PWM values. There is no gamma, which would merge blue and violet."""

from typing import TypeAlias

from pi_app.contract.scene import WHITE, digit_colour

Colour: TypeAlias = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
PENS: dict[int, Colour] = {
    WHITE: (0xFF, 0xFF, 0xFF),
    1: (0x00, 0x00, 0xFF),
    2: (0x00, 0xFF, 0x00),
    3: (0x80, 0x18, 0xFF),
    4: (0xFF, 0x18, 0x40),
}
# A rainbow for a small child. The first four are those that a child names first. None is the
# alarm's orange, and a numeral or the OLED's pips always say the same.
_DIGIT_HUES = (
    (0xFF, 0x00, 0x10),  # red
    (0xFF, 0xFF, 0x00),  # yellow
    (0x00, 0xFF, 0x00),  # green
    (0x00, 0x10, 0xFF),  # blue
    (0xFF, 0x10, 0xC0),  # pink
    (0x00, 0xFF, 0xFF),  # turquoise
    (0x60, 0x00, 0xFF),  # purple
    (0xFF, 0xFF, 0xFF),  # white
    (0x70, 0xFF, 0x30),  # lime
)
INKS = PENS | {digit_colour(digit): hue for digit, hue in enumerate(_DIGIT_HUES, 1)}
PENCIL: Colour = (0xFF, 0xB0, 0x00)
ALARM: Colour = (0xFF, 0x38, 0x00)
TINT: Colour = (0x00, 0xFF, 0xE0)  # under the cells of a shape's extra units
WALL: Colour = (0x00, 0xC0, 0xFF)  # of a jigsaw, where grey would be lost among white numerals
KEY: Colour = (0xFF, 0x30, 0xC0)  # a key's label, which must not pass for a pencil mark
# For the shows. None is a seat's colour.
GOLD: Colour = (0xFF, 0xA0, 0x08)
LEMON: Colour = (0xFF, 0xFF, 0x10)
SKY: Colour = (0x00, 0xC0, 0xFF)
PINK: Colour = (0xFF, 0x20, 0xA0)


def shade(colour: Colour, level: int) -> Colour:
    """The colour with 255 brought down to `level`."""
    red, green, blue = ((value * level + 127) // 255 for value in colour)
    return red, green, blue


def part(level: int, percent: int, least: int) -> int:
    """A share of a level, but at least the few PWM steps that a hue needs."""
    return max(level * percent // 100, min(least, level))
