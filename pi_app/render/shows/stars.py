"""A child's prize: a star spins up out of the board, and glitter flies from it."""

import math
from collections.abc import Iterator
from itertools import pairwise

from pi_app.contract.scene import WHITE, digit_colour
from pi_app.contract.shows import Stars
from pi_app.render.bitmap import dots_of, from_art
from pi_app.render.palette import BLACK, GOLD, LEMON, PINK, SKY, Colour
from pi_app.render.ruling import Pixel
from pi_app.render.shows.layer import Layer, ramp

_GROW_MS = 750
_STILL_MS = 2100
_MIDDLE, _RADIUS = (4.5, 4.8), 4.1  # in cells
_NOTCH = 0.5  # how far out a star's inner corners are, against its points
_HEART: Colour = (0xFF, 0xD8, 0x10)
_GLITTER = 20
_SMALL_STAR_ART = """
....#....
....#....
...###...
#########
.#######.
..#####..
..#####..
.###.###.
.#.....#.
"""
_SMALL_STAR = from_art(_SMALL_STAR_ART.split())


def draw_stars(layer: Layer, stars: Stars) -> None:
    """Draws the star. On single lights it is a fixed figure, among rings."""
    assert stars.lasts_ms is not None
    ms = _STILL_MS if stars.calm else stars.ms
    layer.dim(1 - ramp(ms, 0, 330))
    if layer.layout.lettering:
        _glitter(layer, ms)
        _star(layer, ms)
    else:
        _small_star(layer, ms, stars.calm)
    layer.dim(ramp(stars.lasts_ms - ms, 0, 330))


def _star(layer: Layer, ms: int) -> None:
    """It swells a little past its size, and smiles once it has come to rest."""
    left = 1 - ramp(ms + 84, 0, _GROW_MS)
    scale = layer.side / 9
    reach = scale * _RADIUS * (1 - 2.7 * left**3 + 1.7 * left**2)
    centre = round(scale * _MIDDLE[0]), round(scale * _MIDDLE[1])
    layer.cover(_star_dots(reach, -0.6 * left**2), GOLD, 0.95, centre)
    layer.cover(_star_dots(reach - 3, -0.6 * left**2), _HEART, 0.95, centre)
    if not left and layer.layout.draws_lines:  # walls would cut a face up
        layer.cover(_face(reach), BLACK, corner=centre)


def _star_dots(reach: float, spin: float) -> Iterator[Pixel]:
    """Yields the pixels of a five-pointed star about (0, 0), row by row between its edges."""
    corners = [
        (radius * math.sin(angle), -radius * math.cos(angle))
        for n in range(11)
        for angle, radius in [(spin + math.tau * n / 10, max(0, reach) * (_NOTCH if n % 2 else 1))]
    ]
    for y in range(-math.ceil(reach), math.ceil(reach)):
        crossings = sorted(
            x1 + (y + 0.5 - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise(corners)
            if (y1 < y + 0.5) != (y2 < y + 0.5)
        )
        for start, end in zip(crossings[::2], crossings[1::2], strict=False):
            yield from ((x, y) for x in range(round(start), round(end)))


def _face(reach: float) -> Iterator[Pixel]:
    """Yields two eyes and a smile, about (0, 0)."""
    stroke, smile = max(1, round(reach / 12)), round(0.27 * reach)
    for thick in range(stroke):
        for side in (round(0.13 * reach) + thick, -1 - round(0.13 * reach) - thick):
            yield from ((side, y) for y in range(-round(0.22 * reach), -round(0.04 * reach)))
        for x in range(-smile, smile):
            yield x, thick + round(0.26 * reach - 0.17 * reach * ((x + 0.5) / smile) ** 2)


def _glitter(layer: Layer, ms: int) -> None:
    """Sparks in the digits' colours drift outward, each on a ray of its own."""
    half = layer.side / 2
    for spark in range(_GLITTER):
        gone = ((ms - 250) / 1500 - spark * 0.618 % 1) % 1
        angle, radius = math.tau * (spark + 0.5) / _GLITTER, half * (0.4 + gone)
        corner = round(half + radius * math.sin(angle)), round(half + radius * math.cos(angle))
        colour = layer.layout.pens[digit_colour(1 + spark % 6)]
        cross = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
        layer.cover(cross, colour, 0.8 * ramp(ms, 250, 600), corner)


def _small_star(layer: Layer, ms: int, calm: bool) -> None:
    """It is lemon, since gold is too near the orange that asks for a wipe."""
    if not calm:
        for start, colour in ((0, SKY), (900, PINK), (1800, SKY)):
            radius = (ms - start) / 130
            layer.cover(layer.ring((4.5, 4.5), radius - 1.2, radius), colour, 0.55)
    reach, glint = ms / 130 - 1, -9 if calm else (ms - 1200) / 84
    for x, y in dots_of(_SMALL_STAR.bits):
        if math.dist((x, y), (4, 4)) <= reach:
            shining = 0 <= glint - x - y < 2
            layer.cover([(x, y)], layer.layout.pens[WHITE] if shining else LEMON, 1.1)
