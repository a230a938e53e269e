"""A touch overlay on the panel: set up by pressing lit cells, and deaf to palms and sleeves."""

import math
import random

import pytest

from pi_app.sudoku.grid import CELLS, NO_CELL
from pi_app.table.core.calibration import TARGETS, calibrate
from tests.family import BLUE, EMPTY_CELLS, SOLUTION, record
from tests.table.test_slips import numbers, until_time_out
from tests.usb import hands
from tests.usb.hands import OVERLAY, plug, press_at

A, B = EMPTY_CELLS[0], EMPTY_CELLS[-1]


def playing(family, **bench):
    f = family("panel", OVERLAY, start=record(options="rules: 3"), **bench)
    f.keys("D")
    press_at(f, 4, 4)
    hands.calibrate(f)
    f.keys("#")
    f.expect("Press a cell")
    return f


def chosen(f):
    return f.table.pads[0].entry.cell


def test_a_new_overlay_asks_to_be_set_up_once(family, tmp_path):
    f = family("panel", OVERLAY, state_dir=tmp_path)
    f.expect("Set up touch", "1/5")
    hands.calibrate(f)
    f.switch_off()
    f = family("panel", OVERLAY, start=record(), state_dir=tmp_path)
    f.write(A)
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


def test_a_press_anywhere_well_inside_a_cell_chooses_it(family):
    f = playing(family)
    for cell in EMPTY_CELLS[::3]:
        off = 0.3 * (-1) ** cell
        press_at(f, cell % 9 + off, cell // 9 - off)
        assert chosen(f) == cell
    press_at(f, 4, -2)  # on the overlay, but beside the grid
    assert chosen(f) == cell


def test_until_it_is_set_up_the_keys_are_asked_for(family):
    f = family("panel", OVERLAY, start=record())
    f.expect("Choose a box")
    f.touch(A)
    f.expect("Touch is not set up")
    assert chosen(f) == NO_CELL


def test_a_doubled_press_is_one_and_a_wrong_cell_starts_it_again(family):
    f = family("panel", OVERLAY)
    for column, row in [(0, 0), (0, 0), (8, 0), (7, 8), (0, 8), (4, 4)]:
        press_at(f, column, row)
    f.expect("did not line up", "1/5")
    hands.calibrate(f)


def test_it_is_set_up_again_from_the_settings_and_leaving_loses_nothing(family):
    f = family("panel", OVERLAY)
    hands.calibrate(f)
    kept = f.table.choices.overlay
    f.keys("520")
    labels = [str(item.label) for item in f.table.page.items(f.table)]
    f.keys(f"{labels.index('USB keypads, touch') - 4}1")
    press_at(f, 3, 3)
    f.expect("2/5")
    f.keys("*")
    assert f.table.choices.overlay == kept


def test_a_palm_and_a_sleeve_choose_nothing(family):
    f = playing(family)
    touch = f.bench.usb_input.touch
    f.touch(A)
    touch((B % 9, B // 9))
    f.wait(3)
    for place in (None, (B % 9, B // 9), None):  # it touches again as it lifts
        touch(place)
        f.wait(0.1)
    f.wait(1)
    for step in range(30):
        touch((B % 9 - step / 10, B // 9))
        f.sim.time.advance(10)
    touch(None)
    f.wait(1)
    touch((B % 9, B // 9))
    f.keys(f"{SOLUTION[A]}#")  # with the hand still down
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


def test_after_a_time_out_it_waits_for_the_tap(family):
    f = playing(family)
    until_time_out(f, 0.1)
    f.touch(A)
    assert chosen(f) == NO_CELL


def test_unplugged_it_is_missed_and_it_comes_back_set_up(family):
    f = playing(family)
    f.wait(3)
    f.plug("overlay", False)
    f.expect("Touch is gone", "touch overlay")
    plug(f, "overlay")
    f.expect("Touch is back")
    f.write(A)
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


@pytest.mark.parametrize("mirrored", [1, -1])
@pytest.mark.parametrize("degrees", [0, 4, 90, 180, 270])
def test_it_may_lie_any_way_round(degrees, mirrored):
    rng, angle = random.Random(degrees), math.radians(degrees)

    def pressed(cell):
        x, y = (21 * (n - 4) + rng.uniform(-3, 3) for n in (cell % 9, cell // 9))
        turned = complex(mirrored * x, y) * complex(math.cos(angle), math.sin(angle))
        return 0.4 + turned.real / 344, 0.5 + turned.imag / 194

    calibration = calibrate("any", [pressed(cell) for cell in TARGETS])
    places = (calibration.on_grid(pressed(cell)) for cell in CELLS)
    assert [9 * int(y) + int(x) for x, y in places] == list(CELLS)


def test_presses_along_one_line_make_no_grid():
    assert calibrate("any", [(step / 5, step / 5) for step in range(5)]) is None
