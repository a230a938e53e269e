"""The screens with the grid, or one box of it, at full height and their words beside it."""

from functools import cache, lru_cache
from itertools import product

from pi_app.contract.scene import BoxScreen, GridScreen, Screen
from pi_app.render.bitmap import HEIGHT, WIDTH, Sprite, at, block, dotted, frame, from_dots
from pi_app.render.canvas import PITCH, Canvas
from pi_app.render.large_figures import ROOMY, die
from pi_app.render.numerals import NUMERALS, PIPS
from pi_app.render.oled_grids import grid_for, lines_of
from pi_app.render.text import line, wrap
from pi_app.sudoku.geometry import neighbours
from pi_app.sudoku.grid import digits_in

_BIG_CELL = 21  # of the enlarged box, with one wall
_WORDS = 68  # where the words begin
_LINES = 7


def draw_grid(canvas: Canvas, screen: GridScreen) -> None:
    """Draws the whole grid, and beside it the words or the digits' keys."""
    grid, bits = grid_for(screen.geometry), lines_of(screen.geometry, screen.area)
    for cell in screen.geometry.cells:
        digit, chosen = screen.digits[cell], cell in screen.chosen
        if cell in screen.doomed:
            figure = _cross(grid.side)
        elif cell in screen.spots:
            figure = _spot(grid.side)
        elif digit:
            bold = cell in screen.givens and not chosen  # dark on light, a bold digit is a blot
            figure = grid.figure(cell, digit, bold, screen.pips)
        else:
            figure = grid.blank(cell, screen.marks[cell])
        if chosen:
            figure ^= block(grid.side, grid.side)
        bits |= at(figure, *grid.corner(cell))
    for label in screen.keys:
        bits = grid.labelled(bits, label, empty=not screen.digits[label.cells[0]])
    canvas.put(bits ^ grid.inverted(screen.area), 0, 0)
    if screen.digit_keys and not screen.alert:
        _digit_keys(canvas, screen.digit_keys, rows=(screen.geometry.size + 2) // 3)
    else:
        _words(canvas, screen, screen.lines)


def draw_box(canvas: Canvas, screen: BoxScreen) -> None:
    """Draws one block enlarged, and the words beside it."""
    geometry, inside = screen.geometry, _BIG_CELL - 1
    cells, (high, wide) = geometry.blocks[screen.block], geometry.kind.block
    left, top = (_BIG_CELL * (3 - each) // 2 for each in (wide, high))
    for place, (digit, marks) in enumerate(zip(screen.digits, screen.marks, strict=True)):
        x, y = left + _BIG_CELL * (place % wide), top + _BIG_CELL * (place // wide)
        canvas.put(_walls(screen, cells[place]), x, y)
        if digit:
            canvas.centre(canvas.big(str(digit), inside, 14), x + 1, y + 1, inside, inside)
        else:
            canvas.put(_small_numerals(marks), x + 3, y + 2)
        if place == screen.chosen:
            canvas.invert(x + 1, y + 1, inside, inside, radius=0)
    _words(canvas, screen, screen.lines)


def _walls(screen: BoxScreen, cell: int) -> int:
    """An enlarged cell's frame. Among irregular regions, a side that is no wall is dotted."""
    geometry, bits = screen.geometry, frame(_BIG_CELL + 1, _BIG_CELL + 1)
    gaps = [step for step in range(_BIG_CELL) if step % 3]
    sides = {
        cell - 9: [(x, 0) for x in gaps],
        cell + 9: [(x, _BIG_CELL) for x in gaps],
        cell - 1: [(0, y) for y in gaps],
        cell + 1: [(_BIG_CELL, y) for y in gaps],
    }
    for beyond in neighbours(cell) if geometry.regions else ():
        if geometry.box_of(beyond) == geometry.box_of(cell):
            bits ^= from_dots(sides[beyond])
    if cell in geometry.tinted:
        bits |= from_dots(product((1, _BIG_CELL - 1), (1, _BIG_CELL - 1)))
    return bits


def _digit_keys(canvas: Canvas, digits: tuple[int, ...], rows: int) -> None:
    """Each key under its die, laid out as on the keypad."""
    side = ROOMY + 4 if rows < 3 else 11
    pitch = min(side + 13, HEIGHT // rows)
    for digit in digits:
        down, across = divmod(digit - 1, 3)
        x, y = _WORDS + 20 * across, (HEIGHT - pitch * rows) // 2 + pitch * down + 1
        if rows < 3:
            pips = at(from_dots(die(digit, ROOMY)), 2, 2)
        else:
            pips = from_dots((3 + 2 * a, 3 + 2 * b) for a, b in PIPS[digit])
        canvas.centre(Sprite(side, side, frame(side, side, 2) | pips), x, y, 19, side)
        canvas.centre(line(f"[{digit}]"), x, y + side + 1, 19, 8)


def _words(canvas: Canvas, screen: Screen, lines: tuple[str, ...]) -> None:
    room = WIDTH - _WORDS
    prompt = canvas.first(wrap(screen.prompt, room), 4, room)
    free = _LINES - len(prompt)
    rows = [row for text in lines for row in wrap(text, room) or ("",)]
    rows = list(canvas.first(rows, free, room))
    alert = canvas.first(wrap(screen.alert, room - 4), 3, room - 4)
    for index, row in enumerate(alert):
        canvas.text(row, _WORDS + 2, 1 + PITCH * index, room - 4)
    if alert:
        canvas.invert(_WORDS, 0, room, PITCH * len(alert))
    # An alert pushes the lines down, and covers those that would fall off.
    rows = rows[: free - len(alert)]
    for index, row in enumerate(rows, len(alert)):
        canvas.text(row, _WORDS, 2 * bool(alert) + PITCH * index, room)
    top = HEIGHT + 1 - PITCH * len(prompt)
    if prompt:
        canvas.put(dotted(room), _WORDS, top - 2)
    for index, row in enumerate(prompt):
        canvas.text(row, _WORDS, top + PITCH * index, room)


@cache
def _spot(side: int) -> int:
    wide = side - 2 * (side // 3)
    return at(block(wide, wide, wide // 4), side // 3, side // 3)


@cache
def _cross(side: int) -> int:
    return from_dots((x, y) for x in range(1, side - 1) for y in (x, side - 1 - x))


@lru_cache(maxsize=512)
def _small_numerals(marks: int) -> int:
    return sum(
        at(from_dots(NUMERALS[digit]), 6 * ((digit - 1) % 3), 6 * ((digit - 1) // 3))
        for digit in digits_in(marks)
    )
