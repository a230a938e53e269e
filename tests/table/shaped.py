"""Getting to a game of any shape through the menus, and playing it to its end."""

from pi_app.rules.header import Mode
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import solutions
from pi_app.table.core.menu import ROWS
from pi_app.table.core.seating import aim
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.menus.options import Options
from pi_app.table.menus.set_up import SetUp

JIGSAW = Geometry(
    "jigsaw", "111122222131444442131445522331445525336666555333766665888769999887777779888879999"
)
PUZZLES = {
    "4x4": "...12143..1.1..2",
    "6x6": "51..364.3..264.3....1....2.563..6.14",
    "x": "256..9.3.39842..751.....926782..164.4...67....1.3...5.87..5.3..9.3..4....6..73284",
    "jigsaw": ".85...213...48..752...6.49.76.5...42....486....41375...726.5.84.18.2...66....9.21",
}


def shaped_record(name, mode="board", seats="1 2", options="", left=None):
    """A record of the shape's puzzle, with all but `left` of its empty cells given."""
    geometry = JIGSAW if name == JIGSAW.shape else Geometry(name)
    puzzle = geometry.parse(PUZZLES[name])
    if left:
        empty, (solution,) = geometry.blanks(puzzle)[:left], solutions(puzzle, geometry=geometry)
        puzzle = tuple(0 if cell in empty else digit for cell, digit in enumerate(solution))
    regions = f"regions: {geometry.regions}\n" if geometry.regions else ""
    return (
        f"rules: 3\nmode: {mode}\nseats: {seats}\nshape: {name}\n{regions}"
        f"puzzle: {geometry.text(puzzle)}\ntier: novice\n{options}\n\n"
    )


def labels(f):
    return [item.label for item in f.table.page.items(f.table)]


def pick(f, label):
    leaf, row = divmod(labels(f).index(label), ROWS)
    f.keys("0" * leaf + str(row + 1))


def open_options(f, mode):
    f.keys(str(1 + list(Mode).index(mode)))
    f.tap(*((1,) if rulebook_of(mode).is_solo else (1, 2)))
    f.keys("#")


def choose_shape(f, name):
    """From the options and back to them, with the easiest tier if one is asked for."""
    pick(f, "Puzzle") if "Puzzle" in labels(f) else f.keys("1")
    if "Shape" in labels(f):
        pick(f, "Shape")
    pick(f, str(SHAPES[name].title))
    if not isinstance(f.table.page, Options):
        f.keys("1")


def deal(f):
    f.keys("#")
    for _ in range(20):
        if isinstance(f.table.page, SetUp):
            return
        f.wait(0.5)
    raise AssertionError(f.table.page)


def begin(f, mode, name):
    open_options(f, mode)
    choose_shape(f, name)
    deal(f)
    f.set_up(1)
    return f.game.header.geometry


def write(f, cell, digit=None, console=0):
    """By the keys, whatever the way of entry and the keypad's side."""
    first, second = aim(f.table, console).keys(cell)
    f.keys(f"{first}{second}{digit or f.game.solution[cell]}#", console)


def finish(f, console=0):
    """Writes the right digit in every empty cell, and passes where a turn needs it."""
    for cell in f.empty_cells():
        turn = f.game.turn
        write(f, cell, console=console)
        if turn and f.game.turn and f.game.turn.count == turn.count:
            f.tap(turn.seat)
    while isinstance(f.table.page, PenTask):
        f.wait(1)
        f.keys("#")
