"""Plays on a simulated table as people do: by its switches, reading its decoded pixels."""

import math
from functools import cache, lru_cache, partial
from itertools import chain, groupby
from operator import itemgetter

from msgspec.structs import replace

from pi_app.config.load import parse_config
from pi_app.contract.scene import CellLook
from pi_app.render import five_bits
from pi_app.render.large_figures import numeral
from pi_app.render.leds import GridPainter
from pi_app.render.numerals import LARGE_NUMERALS, NUMERALS
from pi_app.render.palette import PENCIL
from pi_app.rules.record import judge, read_record
from pi_app.sim.hands import point_of
from pi_app.sim.script import WARM_UP_MS, press
from pi_app.sim.simulation import Simulation
from pi_app.sudoku.collection import cards
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, grid_text
from pi_app.sudoku.solver import solutions
from pi_app.table.core.seating import shown_geometry
from pi_app.table.showing import grid_scene, screen_scene
from tests import oled_text
from tests.fitting import cut_texts

PUZZLE = cards()[0].puzzle
SOLUTION = solutions(PUZZLE)[0]
EMPTY_CELLS = [cell for cell in CELLS if not PUZZLE[cell]]
WHITE, BLUE, GREEN, VIOLET, RED = range(5)


def record(mode="board", seats="1 2", options="", left=None):
    """A record of PUZZLE, with all but `left` of its empty cells given."""
    given = EMPTY_CELLS[left:] if left else ()
    puzzle = tuple(SOLUTION[cell] if cell in given else PUZZLE[cell] for cell in CELLS)
    return f"mode: {mode}\nseats: {seats}\npuzzle: {grid_text(puzzle)}\ntier: novice\n{options}\n\n"


def quiet_mistake(grid, solution, geometry=CLASSIC):
    """An empty cell, and a wrong digit that clashes with nothing there."""
    return next(
        (cell, digit)
        for cell in geometry.blanks(grid)
        for digit in geometry.digits
        if digit != solution[cell] and not geometry.clashes(grid, cell, digit)
    )


def wrong(cell):
    return SOLUTION[cell] % 9 + 1


def cell_keys(cell, geometry=CLASSIC):
    """The keys of the table's own keypad, worked out apart from the table's `Aim`."""
    (row, column), (height, width) = divmod(cell, 9), geometry.kind.block
    return f"{3 * (row // height) + column // width + 1}{3 * (row % height) + column % width + 1}"


def cell_caps(cell):
    """As the OLED names the cell."""
    return "[{}][{}]".format(*cell_keys(cell))


def _pen(led, layout):
    if not any(led):
        return None
    hue = [255 * value / max(led) for value in led]
    pens = {**layout.pens, "alarm": layout.alarm, "pencil": PENCIL}
    return min(pens, key=lambda pen: math.dist(pens[pen], hue))


@lru_cache(maxsize=1)
def _with_and_without_shows(size, supply, scene):
    def leds(frame):
        if size == 64:  # the panel has 31 steps
            frame = bytes(255 * five_bits.STEPS[value] // five_bits.MOST for value in frame)
        colours = list(zip(frame[::3], frame[1::3], frame[2::3], strict=True))
        return [colours[start : start + size] for start in range(0, size**2, size)]

    painter = _painter(size, supply)
    return leds(painter.paint(scene)), leds(painter.paint(replace(scene, shows=(), keys=())))


_painter = cache(GridPainter)


class Family:
    def __init__(self, build="starter", settings="", start=None, seed=1, **bench):
        self.config = parse_config(settings, "test.toml", build)
        self.sim = Simulation(self.config, seed=seed, **bench)
        self.bench = self.sim.bench
        self.closed = False
        game = start and judge(read_record(start, "test.txt")).game
        if game:
            self.sim.plug_in_for(game)
        self.sim.time.advance(WARM_UP_MS)
        if game:
            self.sim.resume(game)
        self.wait(0)

    def switch_off(self):
        if not self.closed:
            self.closed = True
            self.sim.close()

    @property
    def table(self):
        return self.sim.daemon.table

    @property
    def game(self):
        return self.table.game

    def _press(self, switch, *down_ms):
        press(self.sim, switch, *down_ms)
        self.check_screens()

    def check_screens(self):
        """Whatever any test brings up must fit, and say what to press."""
        for console in (0, *self.table.pads.consoles):
            screen = screen_scene(self.table, console)
            assert not cut_texts(screen), screen
            assert screen.prompt or type(screen).__name__ == "Screen", screen

    def keys(self, keys, console=0):
        for key in keys:
            self._press(partial(self.bench.key, key, console=console))

    def tap(self, *seats, console=False):
        for seat in seats:
            self._press(partial(self.bench.button, seat, console=console))

    def agree(self, *seats, console=False):
        """Reads a question that loses something, and says yes with # or with taps."""
        self.wait(1)
        self.tap(*seats, console=console) if seats else self.keys("#")

    def hold(self, seat, seconds=1, console=False):
        self._press(partial(self.bench.button, seat, console=console), round(seconds * 1000))

    def touch(self, cell):
        self._press(partial(self.bench.touch, point_of(self.table, cell)), 80)

    def wait(self, seconds):
        self.sim.time.advance(round(seconds * 1000))
        self.check_screens()

    def plug(self, part, plugged):
        self.bench.plug(part, plugged)
        self.wait(0)

    def wait_to_see(self, text, oled=0, seconds=15):
        for _ in range(seconds * 2):
            if self.sees(text, oled):
                return
            self.wait(0.5)
        self.expect(text, oled=oled)

    def write(self, cell, digit=None, end="#", console=0):
        if self.config.grid.pressable and not console:
            self.touch(cell)
        else:
            self.keys(cell_keys(cell, shown_geometry(self.table)), console)
        self.keys(f"{self.game.solution[cell] if digit is None else digit}{end}", console)

    def empty_cells(self, seat=None):
        digits = self.game.sheet(seat or self.game.header.seats[0]).digits
        return list(self.game.header.geometry.blanks(digits))

    def set_up(self, first):
        """Follows the set-up to its end, and starts."""
        for _ in range(25):
            if screen_scene(self.table, 0).prompt.startswith("Tap"):
                break
            self.keys("#")
        self.expect("Tap your button to start")
        self.tap(first)

    def sees(self, text, oled=0):
        return oled_text.shows(self.bench.oled(oled), text)

    def expect(self, *texts, oled=0):
        for text in texts:
            assert self.sees(text, oled), (text, oled_text.read(self.bench.oled(oled)))

    def frame(self):
        """What the LEDs hold, as RGB bytes."""
        return bytes(chain.from_iterable(chain.from_iterable(self.bench.leds())))

    def film(self, seconds):
        """Waits, and returns (milliseconds, frame) for each picture that the LEDs held."""
        time, changed = self.sim.time, {self.sim.time.now: self.frame()}
        self.bench.on_change = lambda: changed.update({time.now: self.frame()})
        self.wait(seconds)
        self.bench.on_change = None
        return [next(same) for _frame, same in groupby(changed.items(), key=itemgetter(1))]

    def _under_the_shows(self):
        """The LEDs, less a border or an animation, provided that they hold just what is meant."""
        grid, scene, leds = self.config.grid, grid_scene(self.table), self.bench.leds()
        if (scene.shows or scene.keys) and any(look != CellLook() for look in scene.cells):
            meant, bare = _with_and_without_shows(grid.size, grid.supply_limit_ma, scene)
            return bare if leds == meant else leds
        return leds

    def tile(self, cell, as_lit=False):
        leds = [*chain.from_iterable(self.bench.leds() if as_lit else self._under_the_shows())]
        rows = self.config.grid.layout.cell_rows(cell, grid_scene(self.table).geometry)
        return [[leds[n] for n in row] for row in rows]

    def light(self, cell):
        """The cell's brightest LED."""
        return max((led for row in self.tile(cell) for led in row), key=max)

    def lit_cells(self):
        layout, leds = self.config.grid.layout, [*chain.from_iterable(self._under_the_shows())]
        geometry = grid_scene(self.table).geometry
        places = {cell: chain(*layout.cell_rows(cell, geometry)) for cell in geometry.cells}
        return [cell for cell in places if any(any(leds[n]) for n in places[cell])]

    def pen(self, cell):
        """Whose colour the cell is: a seat, WHITE, "alarm", or None when dark."""
        layout = self.config.grid.layout
        pens = {_pen(led, layout) for row in self.tile(cell) for led in row}
        return "alarm" if "alarm" in pens else _pen(self.light(cell), layout)

    def numeral(self, cell, as_lit=False):
        """The digit that a cell of `luminous` or `panel` shows, or 0."""
        tile = self.tile(cell, as_lit)
        if (side := len(tile)) > 6:
            lit = {(x, y) for y, row in enumerate(tile) for x, led in enumerate(row) if any(led)}
            lit -= {(side - 2, side - 2)}  # a given's full stop
            inner = {dot for dot in lit if 0 < min(dot) <= max(dot) < side - 1}
            return next((n for n in range(1, 7) if set(numeral(n, side)) == inner), 0)
        numerals = NUMERALS if len(tile) == 5 else LARGE_NUMERALS
        dots = {(x, y) for y in range(5) for x, led in enumerate(tile[y][1:-1]) if any(led)}
        return next((digit for digit in range(1, 10) if set(numerals[digit]) == dots), 0)
