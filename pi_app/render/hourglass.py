"""The sand timer's glass, and the sign that takes its place in an untimed turn."""

import math
from functools import lru_cache

from pi_app.render.bitmap import Sprite, at, block, from_dots

_WIDTH = 13
_MIDDLE = _WIDTH // 2
_BULB = (4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 2, 2, 1, 1, 0)  # the sand's reach from the middle, by row
_LID = 2
_HEIGHT = 2 * (_LID + len(_BULB) + 1)


@lru_cache(maxsize=128)
def hourglass(percent: int) -> Sprite:
    """With this much of its sand left in the upper bulb."""
    top = [(x, _LID + 1 + row) for row, reach in enumerate(_BULB) for x in _span(reach)]
    bottom = [(x, _HEIGHT - 1 - y) for x, y in top]
    # Sand sinks in a funnel and lands in a heap.
    top.sort(key=lambda dot: -dot[1] - abs(dot[0] - _MIDDLE) / 3)
    bottom.sort(key=lambda dot: -dot[1] + abs(dot[0] - _MIDDLE) / 2)
    grains = len(top) * 4 // 5
    left = -(-grains * min(max(percent, 0), 100) // 100)
    sand = {*top[:left], *bottom[: grains - left]}
    if left:
        sand |= {(_MIDDLE, y) for y in range(_HEIGHT // 2 + percent % 2, _HEIGHT - _LID - 1, 2)}
    return Sprite(_WIDTH, _HEIGHT, _glass() | from_dots(sand))


@lru_cache(maxsize=1)
def endless() -> Sprite:
    """Returns the sign for infinity, in a line two pixels thick."""
    angles = (step * math.tau / 120 for step in range(120))
    line = {(round(12 + 12 * math.cos(a)), round(6 + 6 * math.sin(2 * a))) for a in angles}
    return Sprite(
        26, 14, from_dots({(x + dx, y + dy) for x, y in line for dx in (0, 1) for dy in (0, 1)})
    )


def _span(reach: int) -> range:
    return range(_MIDDLE - reach, _MIDDLE + reach + 1)


def _glass() -> int:
    walls = {
        (_MIDDLE + side * (reach + 2), y)
        for row, reach in enumerate((_BULB[0], *_BULB))
        for side in (-1, 1)
        for y in (_LID + row, _HEIGHT - 1 - _LID - row)
    }
    lid = block(_WIDTH, _LID)
    return from_dots(walls) | lid | at(lid, 0, _HEIGHT - _LID)
