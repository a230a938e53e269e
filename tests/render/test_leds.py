import itertools
import random

import pytest
from msgspec.structs import replace

from pi_app.contract.scene import CellLook, Glow, GridScene, Ink
from pi_app.contract.shows import Turn
from pi_app.render.layouts import LAYOUTS
from pi_app.render.leds import GridPainter
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, bit
from tests.render.gallery import SOLUTION

SUPPLIES = {9: 2400, 48: 8000, 64: 2400}
every_grid = pytest.mark.parametrize("size", SUPPLIES)


def paint(size, looks, **style):
    cells = tuple(looks.get(cell, CellLook()) for cell in CELLS)
    return GridPainter(size, SUPPLIES[size]).paint(GridScene(cells, **style))


def shape(look, **style):
    """The top left cell of the 48x48 grid: # for its strongest light, + for a weaker one."""
    frame = paint(48, {0: look}, **style)
    rows = [[max(frame[144 * y + 3 * x :][:3]) for x in range(5)] for y in range(5)]
    most = max(map(max, rows))
    return " ".join("".join(".+#"[(v > 0) + (v == most)] for v in row) for row in rows)


def full_board(colour=0, ink=Ink.SOLID):
    return {cell: CellLook(SOLUTION[cell], colour, ink) for cell in CELLS}


def lit(looks, cells, glow):
    return looks | {cell: replace(looks.get(cell, CellLook()), glow=glow) for cell in cells}


@pytest.mark.parametrize(
    ("look", "style", "expected"),
    [
        (CellLook(4, 1, Ink.SOLID), {}, ".#.#. .#.#. .###. ...#. ...#."),
        (CellLook(4, 1, Ink.SOLID), {"facing": 1}, "..... ..### ..#.. ##### ....."),
        (CellLook(4, 1, Ink.SOLID), {"facing": 2}, ".#... .#... .###. .#.#. .#.#."),
        (CellLook(4, 0, Ink.SOLID), {}, ".#.#. .#.#. .###. ...#. ...#+"),
        (CellLook(4, 1, Ink.PROVEN), {}, "+#.#+ .#.#. .###. ...#. +..#+"),
        (CellLook(4, 1, Ink.SOLID, glow=Glow.AREA), {}, "+#.#+ +#.#+ +###+ +..#+ +..#+"),
        (CellLook(4, 1, Ink.SOLID, glow=Glow.ALARM), {}, "+#.#+ .#.#. +###+ ...#. +..#+"),
        (CellLook(glow=Glow.ALARM), {}, "#...# .#.#. ..#.. .#.#. #...#"),
        (CellLook(5, 1, Ink.SOLID), {"pips": True}, "..... .#.#. ..#.. .#.#. ....."),
        (CellLook(marks=bit(1) | bit(6) | bit(8)), {}, "#.... ..... ....# ..... ..#.."),
        (CellLook(marks=bit(1)), {"facing": 1}, "....# ..... ..... ..... ....."),
        (CellLook(0, 1, Ink.SOLID), {}, ".###. ##### ##### ##### .###."),
    ],
)
def test_a_cells_shape(look, style, expected):
    assert shape(look, **style) == expected


@pytest.mark.parametrize("digit", range(1, 10))
def test_pips_count_their_digit(digit):
    assert shape(CellLook(digit, 2, Ink.SOLID), pips=True).count("#") == digit


def test_a_cell_lies_in_its_panel_and_the_sixteenth_row_and_column_stay_dark():
    frame = paint(48, {9 * 5 + 6: CellLook(glow=Glow.BRIGHT)})
    on = {divmod(index // 3, 48) for index, value in enumerate(frame) if value}
    assert on == set(itertools.product(range(26, 31), range(32, 37)))


@every_grid
@pytest.mark.parametrize("brightness", [20, 100])
@pytest.mark.parametrize("seat", range(5))
def test_every_state_of_a_cell_looks_different(size, brightness, seat):
    looks = [CellLook(), CellLook(marks=1), CellLook(glow=Glow.ALARM)]
    looks += [CellLook(glow=glow, glow_colour=seat) for glow in (Glow.AREA, Glow.BRIGHT)]
    for ink, glow in itertools.product((Ink.FAINT, Ink.SOLID), Glow):
        looks.append(CellLook(7, seat, ink, 0, glow, seat))
    looks.append(CellLook(7, seat, Ink.PROVEN))
    assert len({paint(size, {0: look}, brightness=brightness) for look in looks}) == len(looks)


@every_grid
@pytest.mark.parametrize("brightness", [20, 100])
@pytest.mark.parametrize("glow", [Glow.NONE, Glow.AREA, Glow.BRIGHT])
def test_a_doomed_mark_differs_by_more_than_colour(size, brightness, glow):
    def strengths(look):
        frame = paint(size, {0: look}, brightness=brightness)
        rows = LAYOUTS[size].cell_rows(0)
        return [max(frame[3 * place :][:3]) for row in rows for place in row]

    for digit in range(1, 10):
        marked = CellLook(marks=bit(digit) | bit(5), glow=glow)
        pairs = zip(strengths(marked), strengths(replace(marked, doomed=bit(digit))), strict=True)
        assert any(max(pair) >= 2 * min(pair) and max(pair) for pair in pairs)


def test_on_one_led_a_glow_tints_a_given_and_keeps_a_seats_hue():
    given, blues = (CellLook(5, seat, Ink.SOLID, 0, Glow.AREA, 2) for seat in (0, 1))
    assert paint(9, {0: given, 1: blues})[:6] == bytes([64, 129, 64, 0, 0, 129])


@every_grid
@pytest.mark.parametrize("pips", [False, True])
def test_ordinary_scenes_never_reach_the_limiter(size, pips):
    hint = lit(
        lit(full_board(), CELLS, Glow.AREA), CLASSIC.rows[0] + CLASSIC.columns[4], Glow.BRIGHT
    )
    scenes = [hint, lit({}, CELLS, Glow.BRIGHT), lit(full_board(), CLASSIC.boxes[4], Glow.ALARM)]
    scenes += [full_board(seat, Ink.PROVEN) for seat in range(1, 5)]
    scenes += [dict.fromkeys(CELLS, CellLook(ink=Ink.SOLID))]
    draws = [LAYOUTS[size].current.draw_ma(paint(size, looks, pips=pips)) for looks in scenes]
    least = 0.7 if size == 64 else 0.9  # the panel runs out of steps before it does of current
    assert least * SUPPLIES[size] < max(draws) <= SUPPLIES[size]


@every_grid
@pytest.mark.parametrize("brightness", [20, 100])
@pytest.mark.parametrize("colour", [(255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)])
def test_a_flood_lights_every_led_within_the_supply(size, brightness, colour):
    frame = paint(size, {}, flood=colour, brightness=brightness)
    assert frame == frame[:3] * size**2
    assert [value > 0 for value in frame[:3]] == [value > 0 for value in colour]
    assert LAYOUTS[size].current.draw_ma(frame) <= SUPPLIES[size]


@every_grid
def test_a_digit_is_as_bright_on_a_full_board_as_alone(size):
    alone, crowded = paint(size, {0: full_board()[0]}), paint(size, full_board())
    assert any(alone)
    assert all(one == other for one, other in zip(alone, crowded, strict=True) if one)


@every_grid
@pytest.mark.parametrize("supply", [1, 100, 2400, 3000, 10_000])
def test_any_supply_gives_a_full_board_that_fits_it(size, supply):
    frame = GridPainter(size, supply).paint(GridScene(tuple(full_board().values())))
    assert LAYOUTS[size].current.draw_ma(frame) <= max(supply, size**2)


@every_grid
def test_repainting_gives_what_painting_afresh_does(size):
    rng = random.Random(2)
    painter, cells = GridPainter(size, SUPPLIES[size]), [CellLook()] * 81
    changes = {"facing": 3, "pips": True, "brightness": 40, "flood": (9, 0, 0)}
    changes["shows"] = (Turn(seat=1, length_ms=None, wants_tap=True),)
    for _ in range(25):
        for cell in rng.sample(CELLS, 9):
            ink, glow = rng.choice(list(Ink)), rng.choice(list(Glow))
            cells[cell] = CellLook(rng.randrange(10), rng.randrange(5), ink, cell, glow)
        style = {name: value for name, value in changes.items() if rng.random() < 0.15}
        scene = GridScene(tuple(cells), **style)
        assert painter.paint(scene) == GridPainter(size, SUPPLIES[size]).paint(scene)
