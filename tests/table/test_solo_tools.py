"""What helps someone who plays alone."""

import pytest

from pi_app.sudoku.grid import CELLS, bit
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    PUZZLE,
    SOLUTION,
    cell_keys,
    quiet_mistake,
    record,
)
from tests.oled_text import small_grid

A, B, C = EMPTY_CELLS[:3]


def alone(family, build="luminous", **more):
    return family(build, start=record("meditation", "1", "rules: 2", **more))


def digits(f):
    return tuple(map(f.numeral, CELLS))


def test_right_so_far_counts_as_a_hint_and_a_second_press_does_not(family):
    f = alone(family)
    f.keys("CC")
    f.expect("Right so far")
    f.write(*quiet_mistake(PUZZLE, SOLUTION))
    f.keys("C")
    f.expect("1 tile is wrong")
    assert f.game.sheets[0].hints == 2


def test_back_to_the_last_right_grid(family):
    f = alone(family)
    f.write(EMPTY_CELLS[-1])
    right = digits(f)
    f.write(*quiet_mistake(right, SOLUTION))
    f.write(EMPTY_CELLS[-2])
    f.keys("D42")
    f.expect("2 steps back")
    assert digits(f) == right and f.game.sheets[0].hints == 1


def test_with_pens_going_back_asks_for_one_wipe(family):
    f = alone(family, "starter")
    f.write(*quiet_mistake(PUZZLE, SOLUTION))
    f.write(EMPTY_CELLS[-2])
    f.keys("D42")
    f.expect("Wipe the 2 pulsing cells")


def test_starting_again_is_one_step(family):
    f = alone(family)
    f.write(A)
    f.write(B)
    before = digits(f)
    f.keys("D44")
    f.agree()
    assert digits(f) == PUZZLE
    f.keys("*")
    f.expect("Your tiles and marks are back")
    assert digits(f) == before
    f.keys("D43")
    assert digits(f) == PUZZLE


def test_the_solution_is_shown_after_giving_up(family):
    f = alone(family)
    f.keys("D1")
    f.agree(BLUE)
    f.expect("[B] solution")
    f.keys("B")
    assert digits(f) == small_grid(f.bench.oled())[0] == SOLUTION


def test_the_clock_can_be_hidden(family):
    f = alone(family)
    f.wait(65)
    f.keys("D45**")
    for keys in ("", "#", "#" + cell_keys(A), "**C"):
        f.keys(keys)
        assert not f.sees("1:05") and not f.sees("1:06")
    f.keys("D45**")
    f.wait(70.5 - f.game.now / 1000)
    f.expect("1:10")


def test_the_spotlight_stays_on_counts_and_places_or_marks_its_digit(family):
    f = alone(family)
    digit = SOLUTION[A]
    left = 9 - PUZZLE.count(digit)
    f.keys(f"0{digit}")
    f.expect(f"{digit}: {left} left")
    f.keys(cell_keys(A))
    f.expect(f"[#] write {digit}")
    f.keys(f"#{cell_keys(EMPTY_CELLS[-1])}A")
    f.expect(f"{digit}: {left - 1} left")
    assert f.numeral(A) == digit and f.game.sheets[0].marks[EMPTY_CELLS[-1]] == bit(digit)


@pytest.mark.parametrize(("entry", "keys"), [("box-cell", "74"), ("row-column", "81")])
def test_a_cell_is_named_by_the_keys_that_choose_it(family, entry, keys):
    f = family("luminous", f'[table]\nentry = "{entry}"\nspeech = true', start=record())
    f.keys(keys)
    f.wait(0.2)
    f.expect("[{}][{}]".format(*keys))
    assert f.table.pads[0].entry.cell == 63
    said = "box 7 cell 4" if entry == "box-cell" else "row 8 column 1"
    assert said in f.bench.spoken[-1]


def test_the_key_that_clears_a_cell_is_offered_once_it_has_marks(family):
    f = family("luminous", start=record("meditation", "1", "rules: 3"))
    f.keys(cell_keys(A) + "A")
    f.wait(3)
    f.expect("Marks [1-9]")
    f.keys("5")
    f.wait_to_see("[0] no marks", seconds=4)
    f.keys("0")
    assert f.game.sheets[0].marks[A] == 0
