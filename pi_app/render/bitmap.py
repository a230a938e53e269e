"""One-bit pictures held as integers, so that drawing is a shift and an or.

Pixel (x, y) is bit 128 y + x, in a sprite as on the screen.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

STRIDE = 128
HEIGHT = 64
WIDTH = 127  # the last column is kept free for the nudge against wear

_SCREEN = (1 << STRIDE * HEIGHT) - 1
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Sprite(NamedTuple):
    """A small picture, and its size."""

    width: int
    height: int
    bits: int


def at(bits: int, x: int, y: int) -> int:
    """Moves a picture right by x and down by y."""
    return bits << STRIDE * y + x


def from_dots(dots: Iterable[tuple[int, int]]) -> int:
    """Makes a picture of the pixels at those (x, y)."""
    return sum(at(1, x, y) for x, y in set(dots))


@lru_cache(maxsize=32)
def dots_of(bits: int) -> tuple[tuple[int, int], ...]:
    """The (x, y) of each lit pixel."""
    lit = (place for place, dot in enumerate(f"{bits:b}"[::-1]) if dot == "1")
    return tuple((place % STRIDE, place // STRIDE) for place in lit)


def from_art(rows: Sequence[str]) -> Sprite:
    """Makes a sprite from rows of text, in which # is a lit pixel."""
    dots = ((x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#")
    return Sprite(len(rows[0]), len(rows), from_dots(dots))


@lru_cache(maxsize=512)
def block(width: int, height: int, radius: int = 0) -> int:
    """A filled rectangle, with its corners rounded."""
    bits = 0
    for y in range(height):
        depth = max(0.0, radius - min(y, height - 1 - y) - 0.5)
        inset = int(radius - (radius**2 - depth**2) ** 0.5 + 0.87) if depth else 0
        bits |= at((1 << max(0, width - 2 * inset)) - 1, inset, y)
    return bits


def frame(width: int, height: int, radius: int = 0, stroke: int = 1) -> int:
    """The outline of a `block`."""
    hole = block(width - 2 * stroke, height - 2 * stroke, max(0, radius - stroke))
    return block(width, height, radius) & ~at(hole, stroke, stroke)


def dotted(width: int) -> int:
    """A dotted line, one pixel high."""
    return (1 << width) - 1 & int("01" * (STRIDE // 2), 2)


def in_a_row(sprites: Iterable[Sprite], gap: int) -> Sprite:
    """Sets sprites side by side, `gap` pixels apart."""
    x = height = bits = 0
    for sprite in sprites:
        bits |= sprite.bits << x
        x += sprite.width + gap
        height = max(height, sprite.height)
    return Sprite(max(0, x - gap), height, bits)


def to_bytes(bits: int) -> bytes:
    """As PIL's mode "1": row by row, the leftmost pixel in a byte's top bit."""
    return (bits & _SCREEN).to_bytes(STRIDE * HEIGHT // 8, "little").translate(_MIRRORED)
