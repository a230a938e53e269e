"""Keying a number in, and the turn's clock."""

import pytest

from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    WHITE,
    cell_caps,
    cell_keys,
    record,
    wrong,
)
from tests.oled_text import small_grid

A, B, C = EMPTY_CELLS[:3]
GIVEN = next(cell for cell in CELLS if PUZZLE[cell])


def blue_cells(f):
    return {cell for cell in CELLS if f.pen(cell) == BLUE}


def test_each_press_lights_what_it_chose_and_star_steps_back(family):
    f = family(start=record())
    box, place = cell_keys(A)
    f.keys(box)
    assert blue_cells(f) == set(CLASSIC.boxes[CLASSIC.box_of(A)]) & set(EMPTY_CELLS)
    f.keys(place)
    assert blue_cells(f) == {A}
    f.keys("7")
    f.expect("7", cell_caps(A), "[#] write")
    f.keys("***")
    assert blue_cells(f) == set()
    f.expect("Choose a box")


def test_row_then_column_is_a_setting(family):
    f = family(settings='[table]\nentry = "row-column"', start=record())
    f.keys(str(B // 9 + 1))
    assert blue_cells(f) == set(CLASSIC.rows[B // 9]) & set(EMPTY_CELLS)
    f.keys(f"{B % 9 + 1}5#")
    assert f.game.sheet(BLUE).digits[B] == 5


@pytest.mark.parametrize(("console", "keyed"), [(0, A), (GREEN, 80 - A)])
def test_the_numerals_turn_to_the_mover_and_only_a_consoles_keys_do(family, console, keyed):
    sides = '[table]\nsides = ["south", "north", "west", "east"]'
    f = family("luminous", sides, start=record(), consoles=console)
    upright = f.tile(GIVEN)
    f.wait(2)
    f.tap(BLUE)
    assert f.tile(GIVEN) == [row[::-1] for row in upright[::-1]]
    f.keys(f"{cell_keys(keyed)}4", console)
    f.expect(cell_caps(keyed), oled=console)
    f.keys("#", console)
    assert f.game.sheet(GREEN).digits[A] == 4


def test_a_given_cannot_be_written_over_and_the_next_move_is_clean(family):
    f = family(start=record())
    f.keys(cell_keys(GIVEN))
    f.expect("That is taken")
    f.keys("1#")
    f.expect("Not now")
    f.write(A)
    assert (f.pen(GIVEN), f.pen(A)) == (WHITE, BLUE)


def test_writing_does_not_end_the_turn_and_a_second_number_is_refused(family):
    f = family("luminous", start=record())
    f.write(A)
    f.expect("Blue's turn", "Tap your button to pass")
    f.write(B)
    f.tap(GREEN)
    assert (f.pen(B), f.game.turn.seat) == (None, BLUE)
    f.tap(BLUE)
    f.expect("Green's turn", "30")


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_a_wrong_and_a_right_number_look_and_sound_the_same(family, build):
    """The same keys, on two puzzles that differ only in cells far from the one written."""

    def watch(start):
        f = family(build, start=start)
        seen = []
        for act in (lambda: f.write(A, SOLUTION[A]), lambda: f.tap(BLUE), *[lambda: f.wait(1)] * 9):
            act()
            seen.append((f.tile(A), f.bench.oled(), list(f.bench.tones), f.game.now))
        return seen, f.game.solution[A] == SOLUTION[A]

    swap = str.maketrans(f"{SOLUTION[A]}{wrong(A)}", f"{wrong(A)}{SOLUTION[A]}")
    right = record()
    puzzle = right.split("puzzle: ")[1][:81]
    seen_right, was_right = watch(right)
    seen_wrong, also_right = watch(right.replace(puzzle, puzzle.translate(swap)))
    assert was_right and not also_right
    assert seen_right == seen_wrong


def test_the_last_five_seconds_tick(family):
    f = family(start=record())
    f.wait(24.9)
    assert not f.bench.tones
    f.wait(4.6)
    assert len(f.bench.tones) == 5
    f.expect("1")


def test_sound_can_be_turned_off(family):
    f = family(start=record())
    f.keys("D41**")
    f.bench.tones.clear()
    f.write(A)
    f.wait(31)
    assert not f.bench.tones


def test_with_pens_the_clock_waits_for_a_writer_whose_turn_ran_out(family):
    f = family("starter", start=record())
    f.write(A)
    f.wait(100)
    f.expect("Blue, finish writing")
    f.tap(GREEN)
    f.expect("Blue, finish writing")
    f.tap(BLUE)
    f.expect("Green's turn", "30")


def test_a_press_begun_in_another_turn_does_not_pass_this_one(family):
    f = family(start=record())
    f.wait(29.8)
    f.hold(GREEN, 0.5)
    f.expect("Green's turn")


def test_a_pause_stops_the_clock_and_hides_the_digits(family):
    f = family("luminous", start=record())
    f.wait(10)
    f.keys(cell_keys(A) + "D")
    f.expect("Paused")
    assert not any(map(f.numeral, CELLS))
    f.wait(100)
    f.keys("D")
    f.expect("20", "Digit [1-9]")
    assert f.numeral(GIVEN) == PUZZLE[GIVEN]


def test_zero_and_a_digit_spotlights_it(family):
    f = family(start=record())
    before = {cell: sum(f.light(cell)) for cell in CELLS if PUZZLE[cell]}
    f.keys(f"0{PUZZLE[GIVEN]}")
    brighter = {cell for cell in before if sum(f.light(cell)) >= before[cell]}
    assert brighter == {cell for cell in before if PUZZLE[cell] == PUZZLE[GIVEN]}
    f.keys("*")
    assert before == {cell: sum(f.light(cell)) for cell in before}


def test_hash_cycles_through_the_grid_and_each_seats_cells(family):
    f = family(start=record())
    f.write(A)
    f.tap(BLUE)
    solid = sum(f.light(A))
    f.keys("#")
    assert small_grid(f.bench.oled())[0] == f.game.sheet(BLUE).digits
    f.keys("#")
    f.expect(f"Score {SOLUTION[A]}")
    assert sum(f.light(A)) > solid
    f.keys("#")
    assert sum(f.light(A)) < solid
    f.keys("#")
    f.expect("Green's turn")


def test_a_pen_pressing_cells_chooses_nothing(family):
    f = family("touch", start=record())
    f.touch(A)
    f.keys("5")
    f.touch(A)
    f.keys("#")
    f.touch(B)
    assert blue_cells(f) == {A}
    f.tap(BLUE)
    f.touch(A)
    f.expect("Press a cell")


def test_a_console_is_its_seats_own_keypad_and_display(family):
    f = family("starter", start=record(), consoles=2)
    f.expect("Choose a box", oled=BLUE)
    f.expect("Wait for your turn", oled=GREEN)
    f.write(A, console=GREEN)
    assert f.pen(A) is None
    f.write(A, end="", console=BLUE)
    f.tap(BLUE, console=True)
    assert f.pen(A) == BLUE
    f.expect("Hold button to challenge", oled=BLUE)
    f.keys(f"C{cell_keys(A)}#", console=GREEN)
    f.expect("It was right", oled=GREEN)


def test_keys_of_a_move_cut_off_by_the_end_do_not_skip_the_reveal(family):
    f = family(start=record(options="minutes: 1"))
    f.wait(31)
    f.tap(GREEN)
    f.wait(28.6)
    f.keys(f"{cell_keys(A)}5#**#")
    f.expect("Time is up")


def test_a_game_without_erasing_does_not_offer_it(family):
    f = family(start=record())
    f.write(A, 0, end="")
    f.expect("Nothing is erased")
    f.keys(f"{SOLUTION[A]}#")
    assert f.game.sheet(BLUE).digits[A] == SOLUTION[A]


def test_a_listener_at_a_console_leaves_the_movers_keys_alone(family):
    f = family(start=record(), consoles=2)
    f.keys("D42*#")
    assert f.table.choices.speech
    f.write(A, end="")
    f.keys("5", console=GREEN)
    f.keys("#")
    assert f.game.sheet(BLUE).digits[A] == SOLUTION[A]


def test_a_spotlight_out_of_turn_shows_on_that_console(family):
    f = family(start=record(), consoles=2)
    f.keys("05", console=GREEN)
    # A spotlit cell is inverted instead of bold.
    unlit = {cell for cell in CELLS if PUZZLE[cell] not in (0, 5)}
    assert small_grid(f.bench.oled(GREEN)) == (PUZZLE, unlit)


def test_backing_out_of_the_start_keeps_everyone_seated(family):
    f = family("luminous")
    f.tap(BLUE, GREEN)
    f.keys("##**")
    f.expect("Blue in", "Green in")
