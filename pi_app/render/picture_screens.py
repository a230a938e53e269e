"""The screens for a child who cannot read: pictures and stars, beside their keys."""

from functools import cache

from pi_app.contract.scene import Picture, PictureScreen
from pi_app.render.bitmap import WIDTH, Sprite, dots_of, dotted, from_dots
from pi_app.render.canvas import PITCH, Canvas
from pi_app.render.numerals import read_sheet
from pi_app.render.text import line

_ICON = 15
_LARGE = 2 * _ICON
_KEYS_TOP = 49
_BODY = 45
_GAP = 8

# In the order of `Picture`.
_SHEETS = (
    """
.......#....... ...#.......#... ...#########... ...##..........
.......#....... ...#########... ############### ...###.........
......###...... ...#.......#... #..#########..# ...####........
......###...... ...#.......#... #..#########..# ...######......
.....#####..... ...#########... #..#########..# ...#######.....
############### ...#.......#... .#.#########.#. ...########....
.#############. ...#.......#... ..###########.. ...#########...
..###########.. ...#########... ....#######.... ...##########..
...#########... ...#.......#... .....#####..... ...#########...
....#######.... ...#.......#... ......###...... ...########....
...#########... ...#########... ......###...... ...#######.....
...#########... ...#.......#... ......###...... ...######......
..####...####.. ...#.......#... .....#####..... ...####........
..###.....###.. ...#########... ...#########... ...###.........
..#.........#.. ...#.......#... ...#########... ...##..........
""",
    """
.......#....... ......###...... ...............
......###..##.. .....#####..... .....#########.
.....#####.##.. .....#####..... ....#.......##.
....#########.. .#...#####...#. ...#..#..#.#.#.
...##########.. .##...###...##. ..#.......#..#.
..###########.. ..##.......##.. .#########...#.
.#############. ...#########... .#########..##.
############### .....#####..... .#.......#.##..
..###########.. .....#####..... .#.#..#..###...
..###########.. .....#####..... .#.......##....
..####...####.. .....#####..... .#########.....
..####...####.. .....##.##..... ...............
..####...####.. .....##.##..... #..#######..##.
..####...####.. .....##.##..... ...............
..####...####.. ....###.###.... .###..######..#
""",
)
_STEP_SHEET = """
......... ....#....
......... ....#....
......... ...###...
....#.... #########
...#.#... .#######.
....#.... ..#####..
......... ..#####..
......... .###.###.
......... .#.....#.
"""


def draw_picture(canvas: Canvas, screen: PictureScreen) -> None:
    """Draws the picture with the number beside it, the stars below, and then the keys."""
    won, steps = screen.steps
    top, bottom = PITCH if screen.alert else 0, _BODY if screen.keys else 64
    if steps:
        bottom -= 10
        _stars(canvas, won, steps, bottom + 1)
    if any(screen.stars):
        bottom -= 10
        _counts(canvas, screen.stars, bottom + 1)
    picture, high = _large(screen.picture), bottom - top
    name = canvas.fit(screen.name, WIDTH - _LARGE - _GAP)
    below = PITCH if screen.name else 0
    number = canvas.big("" if screen.number is None else str(screen.number), 80, high - below)
    beside = max(name.width, number.width)
    left = (WIDTH - _LARGE - (beside + _GAP if beside else 0)) // 2
    canvas.centre(picture, left, top, _LARGE, max(high, _LARGE))
    y = top + max(0, high - below - number.height) // 2
    canvas.centre(name, left + _LARGE + _GAP, y, beside, name.height)
    canvas.centre(number, left + _LARGE + _GAP, y + below, beside, number.height)
    if screen.keys:
        canvas.put(dotted(WIDTH), 0, _KEYS_TOP - 2)
    for index, (key, icon) in enumerate(screen.keys):
        cap, room = line(f"[{key}]"), WIDTH // len(screen.keys)
        x = room * index + (room - cap.width - 2 - _ICON) // 2
        canvas.centre(cap, x, _KEYS_TOP, cap.width, _ICON)
        canvas.put(_icon(icon).bits, x + cap.width + 2, _KEYS_TOP)


def _stars(canvas: Canvas, won: int, steps: int, y: int) -> None:
    pitch = min(12, (WIDTH - 9) // max(1, steps - 1))
    left = (WIDTH - 9 - pitch * (steps - 1)) // 2
    for step in range(steps):
        canvas.put(from_dots(read_sheet(_STEP_SHEET)[step < won]), left + pitch * step, y)


def _counts(canvas: Canvas, counts: tuple[int, ...], y: int) -> None:
    star, room = from_dots(read_sheet(_STEP_SHEET)[True]), WIDTH // len(counts)
    for index, count in enumerate(counts):
        if count:
            number = canvas.fit(str(count), room - 10)
            x = room * index + (room - 10 - number.width) // 2
            canvas.put(star, x, y)
            canvas.put(number.bits, x + 10, y + 1)


@cache
def _icon(picture: Picture) -> Sprite:
    figures = [dots for sheet in _SHEETS for dots in read_sheet(sheet)]
    return Sprite(_ICON, _ICON, from_dots(dict(zip(Picture, figures, strict=True))[picture]))


@cache
def _large(picture: Picture) -> Sprite:
    """Doubles an icon by the Scale2x rule, which smooths the steps of a slope."""
    lit = set(dots_of(_icon(picture).bits))

    def is_lit(x: int, y: int) -> bool:
        (a, right), (b, down) = divmod(x, 2), divmod(y, 2)
        across, along = 2 * right - 1, 2 * down - 1
        near = (a + across, b) in lit, (a, b + along) in lit
        far = (a - across, b) in lit, (a, b - along) in lit
        return near[0] if near[0] == near[1] != far[0] == far[1] else (a, b) in lit

    dots = ((x, y) for x in range(_LARGE) for y in range(_LARGE) if is_lit(x, y))
    return Sprite(_LARGE, _LARGE, from_dots(dots))
