"""The celebration: the board gives way to fireworks, a cup, and the winner's name and score."""

import math

from pi_app.contract.placement import Point
from pi_app.contract.scene import WHITE
from pi_app.contract.shows import Win
from pi_app.render.bitmap import dots_of, from_art
from pi_app.render.palette import BLACK, GOLD, PINK, SKY, Colour
from pi_app.render.ruling import Pixel
from pi_app.render.shows.layer import Layer, ramp
from pi_app.text.message import joined

_CUP_MS = 2900  # when it starts to rise
_WORDS_MS = 3500
_STILL_MS = 7700  # the picture that stands for the whole when motion is turned down
_CLIMB_MS, _BURST_MS = 420, 1500
# When each rocket bursts, where (in cells), how widely, and its colour. None is a winner's.
_ROCKETS: tuple[tuple[int, float, float, float, Colour | None], ...] = (
    (0, 4.5, 4.3, 4.8, None),
    (670, 2.3, 2.5, 2.7, SKY),
    (1090, 6.7, 2.8, 3.0, None),
    (1510, 2.8, 5.6, 2.6, PINK),
    (1850, 6.6, 6.0, 2.3, SKY),
    (2350, 4.5, 3.2, 4.4, None),
    (3530, 1.3, 1.6, 2.0, SKY),
    (4030, 7.7, 1.8, 2.2, PINK),
    (4790, 1.4, 2.2, 2.2, None),
    (5290, 7.5, 1.4, 2.0, SKY),
    (6050, 1.5, 1.5, 2.4, PINK),
    (6130, 7.5, 2.0, 2.4, None),
)
_CUP_ART = """
....#############....
.###################.
##..#############..##
#...#############...#
#...#############...#
##..#############..##
.##..###########..##.
..#################..
......#########......
.......#######.......
.........###.........
.........###.........
.........###.........
........#####........
......#########......
.....###########.....
.....###########.....
"""
_CUP = from_art(_CUP_ART.split())
_STAR = from_art(["..#..", "..#..", "#####", ".###.", ".#.#."])
_SMALL_CUP_ART = """
#########
#.#####.#
#.#####.#
.#######.
...###...
....#....
....#....
...###...
..#####..
"""
_SMALL_CUP = from_art(_SMALL_CUP_ART.split())


def draw_win(layer: Layer, win: Win) -> None:
    """With letters the rockets throw sparks. On single lights they are rings."""
    assert win.lasts_ms is not None
    ms = _STILL_MS if win.calm else win.ms
    pens = [layer.layout.pens[seat] for seat in win.seats]
    layer.dim(1 - ramp(ms, 0, 500))
    burst = _rocket if layer.layout.lettering else _ripple
    for number, (at, x, y, reach, own) in enumerate(_ROCKETS):
        colour = own or pens[number % len(pens)]
        under_the_cup = at > _CUP_MS and not layer.layout.lettering  # whose bowl fills the top
        burst(layer, ms - at, (x, 9 - y if under_the_cup else y), reach, colour)
    if layer.layout.lettering:
        if not win.calm:
            _confetti(layer, ms - _WORDS_MS, [*pens, GOLD, SKY, *pens, PINK])
        _prize(layer, win, ms)
    else:
        layer.dim(1 - 0.6 * ramp(ms, _CUP_MS, _WORDS_MS))
        _small_cup(layer, ms, pens, win.calm)
    layer.dim(ramp(win.lasts_ms - ms, 0, 500))


def _scatter(number: int) -> float:
    """From 0 to 1, and evenly spread for any run of numbers."""
    return number * 0.618034 % 1


def _rocket(layer: Layer, ms: int, centre: Point, reach: float, colour: Colour) -> None:
    """`ms` counts from the burst. A spark is a streak from where it was to where it is."""
    scale, (x, y) = layer.side / 9, centre
    if -_CLIMB_MS <= ms < 0:
        head = int(scale * x), int(scale * (y + (9 - y) * (ms / _CLIMB_MS) ** 2))
        for behind in range(8):
            layer.cover([(0, behind)], GOLD, 1 - behind / 10, head)
    if not 0 <= ms < _BURST_MS:
        return
    gone = (ms + 80) / (_BURST_MS + 80)
    spread, fading = 1 - (1 - gone) ** 3, 1 - gone**4
    for count, share, hue in ((2 * round(3 + 2 * reach), 1.0, colour), (10, 0.5, GOLD)):
        angles = (math.tau * (spark + share) / count for spark in range(count))
        rays = [(math.sin(angle), math.cos(angle)) for angle in angles]
        tip = scale * share * reach * spread
        length = max(1, round(0.55 * tip * (1 - gone**2)))
        for behind in reversed(range(length)):
            radius = tip - behind
            top = scale * (y + 1.3 * (gone * radius / tip) ** 2)  # the sparks sag
            dots = ((round(scale * x + radius * a), round(top + radius * b)) for a, b in rays)
            hot = not behind and gone < 0.6
            strength = fading * (1 - 0.55 * behind / length)
            layer.cover(dots, layer.layout.pens[WHITE] if hot else hue, strength)


def _ripple(layer: Layer, ms: int, centre: Point, reach: float, colour: Colour) -> None:
    if 0 <= ms < _BURST_MS:
        gone = (ms + 80) / (_BURST_MS + 80)
        radius = 1.6 * reach * (1 - (1 - gone) ** 2)
        for behind, strength in enumerate((1.3, 0.75, 0.35)):
            ring = layer.ring(centre, radius - behind - 1, radius - behind)
            layer.cover(ring, colour, strength * (1 - gone**2))


def _confetti(layer: Layer, ms: int, colours: list[Colour]) -> None:
    side = layer.side
    for piece in range(side):
        fallen = (ms / 1000 - 3 * _scatter(piece * piece)) * (0.3 + 0.2 * _scatter(7 * piece))
        if 0 <= fallen < 1:
            sway = math.sin(9 * fallen + piece)
            corner = round(side * _scatter(piece) + 1.5 * sway), int(side * fallen)
            flake = ((0, 0), (1, 0) if sway > 0 else (0, 1))
            layer.cover(flake, colours[piece % len(colours)], 0.8, corner)


def _prize(layer: Layer, win: Win, ms: int) -> None:
    """The cup, the name and the score, one above the other. Joint winners' names take turns."""
    side, pens = layer.side, layer.layout.pens
    top = (side * 4 // 9 - _CUP.height) // 2 + 1
    rise = round((side - top) * (1 - ramp(ms, _CUP_MS, _WORDS_MS)) ** 2)
    _cup(layer, ((side - _CUP.width) // 2, top + rise), ms)
    turn = int(len(win.seats) * ramp(ms, _WORDS_MS, _STILL_MS + 400)) % len(win.seats)
    name, colour = win.names[turn], pens[win.seats[turn]]
    if win.calm and win.names[1:]:  # a still picture has room for their initials
        name, colour = joined("+", (each[:1] for each in win.names)), pens[WHITE]
    layer.headline(name, 5.1, colour, ramp(ms, _WORDS_MS, _WORDS_MS + 330))
    layer.headline(win.score, 7.6, pens[WHITE], ramp(ms, _WORDS_MS + 500, _WORDS_MS + 830))


def _cup(layer: Layer, corner: Pixel, ms: int) -> None:
    """Lit from the left, with a glint that crosses it, and a star cut into it."""
    glint = (ms - _WORDS_MS) % 2100 / 25
    for x, y in dots_of(_CUP.bits):
        colour = layer.layout.pens[WHITE] if 0 <= glint - x - y < 3 else GOLD
        layer.cover([(x, y)], colour, 1 - abs(x - 7) / 30, corner)
    layer.write(_STAR, (corner[0] + 8, corner[1] + 2), BLACK)


def _small_cup(layer: Layer, ms: int, pens: list[Colour], calm: bool) -> None:
    """It fills the grid, in the winners' colours: gold is too near the orange that asks to wipe."""
    top = round(9 * (1 - ramp(ms, _CUP_MS, _WORDS_MS + 300)) ** 2)
    glint = -9 if calm else (ms - _WORDS_MS - 300) % 1700 / 84
    for x, y in dots_of(_SMALL_CUP.bits):
        shining = 0 <= glint - x - y < 2
        colour = layer.layout.pens[WHITE] if shining else pens[x * len(pens) // 9]
        layer.cover([(x, y)], colour, 1.15, (0, top))
