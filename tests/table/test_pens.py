"""The ink on a write-on sheet is never left behind the game."""

import shutil

import pytest

from pi_app.sudoku.grid import CELLS
from tests.family import BLUE, EMPTY_CELLS, GREEN, SOLUTION, cell_caps, cell_keys, record, wrong

A, B = EMPTY_CELLS[:2]


def with_an_old_mistake(family, **bench):
    """Blue's wrong number stands, and it is Blue's turn again."""
    f = family(start=record(), **bench)
    f.write(A, wrong(A))
    f.tap(BLUE)
    f.wait(2)
    f.tap(GREEN)
    return f


def test_the_end_of_a_move_does_not_dismiss_a_wipe_that_cut_into_it(family):
    f = with_an_old_mistake(family)
    f.keys(cell_keys(B))
    f.hold(GREEN)
    f.keys(f"{SOLUTION[B]}#")
    f.expect("Wipe the pulsing cell", "Wait a moment")
    f.wait(1)
    f.expect("[#] when that is done")
    f.keys(f"#{SOLUTION[B]}#")
    assert f.pen(B) == BLUE and f.game.sheet(BLUE).digits[B]


@pytest.mark.parametrize("end", ["#", "##", "tap"])
@pytest.mark.parametrize("before_the_wipe", [0, 2, 3])
def test_nor_does_the_end_of_a_slow_move(family, before_the_wipe, end):
    f, keys = with_an_old_mistake(family), f"{cell_keys(B)}7"
    f.keys(keys[:before_the_wipe])
    f.hold(GREEN)
    for key in keys[before_the_wipe:]:
        f.wait(2)
        f.keys(key)
    f.wait(2)
    f.tap(BLUE) if end == "tap" else f.keys(end)
    f.wait(1)
    f.expect("Wipe the pulsing cell")
    f.keys("#")
    f.expect("Blue's turn")


def test_a_pass_that_comes_with_the_wipe_does_not_dismiss_it(family):
    f = with_an_old_mistake(family)
    f.hold(GREEN)
    f.tap(BLUE)
    f.expect("Wipe the pulsing cell")
    f.wait(1)
    f.tap(BLUE)
    f.expect("Blue's turn")


def test_the_next_mover_cannot_type_through_the_wait_for_a_writer(family):
    f = family(start=record())
    f.write(A)
    f.wait(30)
    f.write(B)
    f.expect("Blue, finish writing")


def test_nobody_is_asked_to_finish_writing_a_number_that_was_wiped(family):
    f = family(start=record())
    f.write(A, wrong(A))
    f.wait(30)
    f.hold(GREEN)
    f.keys("#")
    f.expect("Green's turn")


def test_a_wipe_outlasts_leaving_the_game_for_now(family):
    f = with_an_old_mistake(family)
    f.hold(GREEN)
    f.keys("D5#")
    f.expect("Wipe the pulsing cell", cell_caps(A))


@pytest.mark.parametrize(("then", "shown"), [("", "Wipe the pulsing cell"), ("#", "Blue's turn")])
def test_a_wipe_outlasts_a_power_cut_until_it_is_done(family, tmp_path, then, shown):
    f = with_an_old_mistake(family, state_dir=tmp_path / "before")
    f.hold(GREEN)
    f.keys(then)
    f.wait(5)
    shutil.copytree(tmp_path / "before", tmp_path / "after")
    back = family(state_dir=tmp_path / "after")
    back.keys("#")
    back.expect(shown)


def test_what_was_played_without_the_grid_is_inked_when_it_returns(family):
    f = family("touch", start=record())
    f.plug("grid", False)
    f.wait_to_see("is gone")
    f.keys(f"#{cell_keys(A)}{SOLUTION[A]}#")
    f.plug("grid", True)
    f.wait_to_see("Write it for Blue")
    f.keys("#")
    f.expect("Blue's turn")


def test_a_game_begun_without_the_grid_is_set_up_when_it_returns(family):
    f = family("touch")
    f.plug("grid", False)
    f.wait(10)
    f.keys("2###")
    f.plug("grid", True)
    f.wait_to_see("Wipe the 81 pulsing cells")
    asked = {}
    f.keys("#")
    while not f.table.page.runs_clock():
        f.expect("Write it in")
        asked |= dict.fromkeys(f.table.page.cells, f.table.page.digit)
        f.keys("#")
    assert tuple(asked.get(cell, 0) for cell in CELLS) == f.game.header.puzzle


def test_the_pen_does_not_choose_the_cell_that_it_has_just_been_given(family):
    f = family("touch", start=record("meditation", "1"))
    f.write(A)
    f.touch(A)
    f.expect("Errors")
    f.wait(5)
    f.touch(A)
    f.expect("[0] erase")


def test_a_set_up_goes_on_where_it_was_left(family):
    f = family()
    f.tap(BLUE, GREEN)
    f.keys("##" + "###")
    lit = f.lit_cells()
    f.keys("D#")
    assert f.lit_cells() == lit and {f.game.header.puzzle[cell] for cell in lit} == {3}
