"""A small grid at the table: what is drawn, touched and written in ink is the same cell."""

import pytest

from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import NO_CELL
from tests.family import BLUE, cell_keys
from tests.usb import hands

SMALL = Geometry("4x4")
CORNER = 30  # r4c4, which is empty and takes a 1


def record(mode="meditation", seats="1"):
    puzzle = "1.3..4.22.4..32."
    return f"mode: {mode}\nseats: {seats}\nshape: 4x4\npuzzle: {puzzle}\ntier: novice\nrules: 3\n\n"


def chosen(f):
    return f.table.pads[0].entry.cell


def test_a_switch_chooses_the_cell_that_is_lit_over_it_and_a_dark_one_none(family):
    f = family("touch", start=record())
    for dark in (0, 30 + 27, 80):
        hands.press(f.sim, lambda down, dark=dark: f.bench.cell(dark, down), 80)
        assert chosen(f) == NO_CELL
    hands.press(f.sim, lambda down: f.bench.cell(40, down), 80)
    assert chosen(f) == CORNER
    f.keys("1#")
    assert f.sim.ink()[40] == (1, BLUE)
    assert f.bench.leds()[4][4] == f.light(CORNER)
    assert f.pen(CORNER) == BLUE


def test_an_overlay_chooses_the_large_cell_under_the_finger(family):
    f = family("panel", hands.OVERLAY, start=record())
    f.keys("D")
    hands.press_at(f, 4, 4)
    hands.calibrate(f)
    f.keys("#")
    for column, row, cell in ((3.7, 0, 1), (4.3, 3.7, 11), (6.5, 8.3, CORNER)):
        hands.press_at(f, column, row)
        assert chosen(f) == cell
    f.keys("1#")
    assert f.numeral(CORNER) == 1


@pytest.mark.parametrize(("build", "point"), [("panel", (8, 7)), ("luminous", (4.5, 4.5))])
def test_a_click_in_the_simulators_page_types_the_keys_of_the_cell_seen(family, build, point):
    f = family(build, start=record())
    assert f.sim.keys_for(point) == cell_keys(CORNER, SMALL)


def test_a_duels_lanes_take_the_whole_board_and_count_the_shapes_own_blanks(family):
    f = family("starter", start=record("duel", "1 2"), consoles=2)
    for cell in f.empty_cells()[:4]:
        f.write(cell, console=1)
    blue = [cell for cell in f.lit_cells() if f.pen(cell) == BLUE]
    assert len(blue) == 36 * 4 // 8
