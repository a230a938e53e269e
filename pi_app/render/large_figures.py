"""What the large cells of a small grid hold: numerals, dice pips and pencil marks."""

from functools import cache
from itertools import product

from pi_app.render.numerals import NUMERALS, PIPS, Dots, read_sheet

ROOMY = 14  # a cell this wide takes the larger of each

_BOLD = """
..####.. ...##... .######. .######. ....###. ######## ..#####.
.######. ..###... ######## ######## ...####. ######## .######.
##....## .####... ##....## ......## ..##.##. ##...... ##......
##....## .####... ......## ......## .##..##. #######. #######.
##....## ...##... ....###. ..#####. ##...##. ######## ########
##....## ...##... ..####.. ..#####. ##...##. ......## ##....##
##....## ...##... .###.... ......## ######## ......## ##....##
##....## ...##... ###..... ......## ######## ##....## ##....##
.######. .######. ######## ######## .....##. ######## ########
..####.. .######. ######## .######. .....##. .######. .######.
"""
_PLAIN = """
.###. ..#.. .###. .###. ...#. ##### .###. ##### .###.
#...# .##.. #...# #...# ..##. #.... #.... ....# #...#
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...#
#...# ..#.. ...#. ..##. #..#. ....# ####. ..#.. .###.
#...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...#
#...# ..#.. .#... #...# ...#. #...# #...# ..#.. #...#
.###. .###. ##### .###. ...#. .###. .###. ..#.. .###.
"""
_SMALL_DICE = """
....... ....... ....### .....## ###.### ##...## ###.###
....... ....... ....### .....## ###.### ##...## ###.###
....... ..###.. ....### ...#... ###.### ...#... .......
....... ..###.. ....... ..###.. ....... ..###.. ###.###
....... ..###.. ###.... ...#... ###.### ...#... .......
....... ....... ###.... ##..... ###.### ##...## ###.###
....... ....... ###.... ##..... ###.### ##...## ###.###
"""
_ROUND_PIP = tuple((x, y) for x, y in product(range(4), repeat=2) if {x, y} & {1, 2})
_SQUARE_PIP = tuple(product((1, 2), repeat=2))  # for five and six, which round ones would crowd


def centred(dots: Dots, wide: int, high: int, side: int) -> Dots:
    """Moves a figure of that size to the middle of a cell."""
    return tuple((x + (side - wide) // 2, y + (side - high) // 2) for x, y in dots)


@cache
def numeral(digit: int, side: int, lighter: bool = False) -> Dots:
    """Returns the largest numeral that a cell holds with a margin, or else the next size down."""
    if side >= ROOMY and not lighter:
        return centred(read_sheet(_BOLD)[digit], 8, 10, side)
    if side >= ROOMY or not lighter:
        return centred(read_sheet(_PLAIN)[digit], 5, 7, side)
    return centred(NUMERALS[digit], 3, 5, side)


@cache
def die(digit: int, side: int) -> Dots:
    """Returns a digit as the face of a die."""
    if side < ROOMY:
        return centred(read_sheet(_SMALL_DICE)[digit], 7, 7, side)
    # Two pips on a diagonal may touch at their corners, which are rounded off.
    pip, step = (_ROUND_PIP, 4 if digit == 3 else 3) if digit < 5 else (_SQUARE_PIP, 4)
    dots = ((step * a + x, step * b + y) for a, b in PIPS[digit] for x, y in pip)
    return centred(tuple(dots), 2 * step + 4, 2 * step + 4, side)


@cache
def mark(digit: int, side: int) -> Dots:
    """Returns a pencil mark: a small numeral in a roomy cell, or else a dot as on the keypad."""
    if side >= ROOMY:
        down, across = divmod(digit - 1, 2)
        return tuple((x + 2 + 7 * across, y + 1 + 7 * down) for x, y in NUMERALS[digit])
    down, across = divmod(digit - 1, 3)
    return tuple((x + 1 + 3 * across, y + 2 + 3 * down) for x, y in product(range(2), repeat=2))
