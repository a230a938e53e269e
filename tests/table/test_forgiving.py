"""No press costs by accident: from the contacts to the pixels, on every build."""

import pytest

from pi_app.rules.moves import Action
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import bit
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    VIOLET,
    WHITE,
    cell_caps,
    cell_keys,
    quiet_mistake,
    record,
)
from tests.oled_text import small_grid

A, B, C = EMPTY_CELLS[:3]
SPEECH = "[table]\nspeech = true"
builds = pytest.mark.parametrize("build", ["starter", "touch", "luminous", "panel"])
keypads = pytest.mark.parametrize(
    ("build", "console"),
    [("starter", 0), ("touch", 0), ("luminous", 0), ("panel", 0), ("luminous", 1)],
)


def alone(family, build="luminous", console=0, options=""):
    return family(build, start=record("meditation", "1", f"rules: 2\n{options}"), consoles=console)


def actions(f):
    return [move.action for move in f.game.moves]


def test_the_presses_of_a_new_game_back_out_of_a_pause_and_no_further(family):
    f = family("luminous")
    f.keys("2###128#D***")
    assert f.numeral(1) == 8
    f.wait(1)
    f.keys("*")
    assert f.numeral(1) == 0


@keypads
@pytest.mark.parametrize("keys", ["D", "D2", "1", "05", "#", "B", "A"])
def test_a_run_of_stars_stops_where_it_backs_out(family, build, console, keys):
    f = alone(family, build, console)
    f.write(A, console=console)
    f.keys(keys + "*" * 15, console)
    assert f.pen(A) == BLUE and Action.UNDO not in actions(f)


@keypads
@pytest.mark.parametrize("seconds", [0, 2.6])
def test_star_at_a_clash_only_closes_the_notice(family, build, console, seconds):
    f = alone(family, build, console)
    f.write(A, console=console)
    digit = next(d for d in range(1, 10) if CLASSIC.clashes(f.game.sheets[0].digits, B, d))
    f.write(B, digit, console=console)
    f.expect("It clashes", oled=console)
    f.wait(seconds)
    f.keys("**", console)
    f.expect("Errors 1", f"{cell_caps(B)} {digit} ×", oled=console)
    assert f.pen(A) == BLUE


@keypads
def test_undo_takes_back_the_mark_says_so_and_offers_redo(family, build, console):
    f = alone(family, build, console)
    f.write(A, console=console)
    f.keys(f"{cell_keys(B)}A2#*", console)
    f.expect(f"The mark 2 in {cell_caps(B)} is taken back", "[0][#] redo", oled=console)
    assert f.pen(A) == BLUE and B in f.lit_cells() and not f.game.sheets[0].marks[B]
    f.keys("0#", console)
    f.expect("Redone", oled=console)
    assert f.game.sheets[0].marks[B] == bit(2)


def test_stars_that_began_with_an_undo_go_on_undoing(family):
    f = alone(family)
    for cell in (A, B, C):
        f.write(cell)
    f.keys("**")
    assert [f.numeral(cell) for cell in (A, B, C)] == [SOLUTION[A], 0, 0]


@builds
def test_filling_again_and_erasing_keep_the_marks_as_they_were_deduced(family, build):
    f = alone(family, build)
    f.keys("AA")
    cell, digit = quiet_mistake(PUZZLE, SOLUTION)
    f.keys(f"{cell_keys(cell)}A{digit}#")
    deduced = f.game.sheets[0].marks
    f.keys("AA")
    f.write(cell, digit)
    f.keys(f"{cell_keys(cell)}0#")
    assert f.game.sheets[0].marks == deduced and not deduced[cell] & bit(digit)
    f.keys("#" if f.config.grid.layout.needs_pens else "")
    assert f.pen(cell) == "pencil"


@pytest.mark.parametrize("console", [False, True])
def test_everyone_tapping_for_a_rematch_or_a_vote_costs_no_turn(family, console):
    f = family("luminous", start=record(seats="1 2 3", left=1), consoles=3 * console)
    f.write(A)
    f.keys("##")
    for seat in (BLUE, VIOLET, GREEN):
        f.tap(seat, console=console)
        f.wait(1.5)
    f.expect("Green's turn")
    f.keys("D2")
    f.agree(BLUE, VIOLET, GREEN, GREEN, console=console)
    f.expect("Green's turn")
    assert Action.PASS not in actions(f)


@keypads
def test_a_slow_press_to_pass_passes(family, build, console):
    f = family(build, start=record(seats="2 1"), consoles=console)
    f.write(A)
    f.tap(GREEN)
    f.write(B, console=console)
    f.hold(BLUE, 0.9, console=bool(console))
    f.expect("Green's turn")
    assert Action.CHALLENGE not in actions(f)


@keypads
def test_a_hold_over_ones_own_number_costs_nothing(family, build, console):
    f = family(build, start=record(seats="2 1"), consoles=console)
    for seat, cell in ((GREEN, A), (BLUE, B)):
        f.write(cell)
        f.tap(seat)
    for _ in range(2):
        f.hold(BLUE, 1.5, console=bool(console))
        f.expect("That number is your own", oled=console)
        f.wait(2)
        f.tap(GREEN)
    assert not f.game.failed and f.game.turn.seat == BLUE


def test_with_speech_a_computers_turn_is_only_read(family):
    f = family("luminous", SPEECH, start=record(seats="2 1", options="computers: 1 0"))
    f.keys(f"{cell_keys(A)}5")
    assert f.lit_cells() and f.numeral(A) == 0 and f.pen(CLASSIC.boxes[4][0]) == WHITE
    f.keys("5#")
    f.wait(0.2)
    assert f.bench.spoken[-1].startswith("Row 5") and not f.game.moves


@builds
def test_with_speech_a_tap_borrows_the_keypad_in_anothers_turn(family, build):
    f = family(build, SPEECH, start=record())
    f.wait(3)
    f.tap(GREEN)
    f.keys(f"{cell_keys(A)}55#")
    f.expect("Keys only read")
    f.tap(BLUE, BLUE)
    assert not f.game.moves
    f.write(A)
    assert f.pen(A) == BLUE


@pytest.mark.parametrize("by_a_tap", [True, False])
def test_a_borrowed_keypads_return_to_the_mover_is_said(family, by_a_tap):
    f = family("panel", SPEECH, start=record())
    f.wait(3)
    f.tap(GREEN)
    f.bench.spoken.clear()
    f.tap(BLUE) if by_a_tap else f.wait(11)
    assert any("Blue's turn" in words for words in f.bench.spoken)


def test_with_speech_a_console_only_reads_in_anothers_turn(family):
    f = family("luminous", SPEECH, start=record(), consoles=2)
    f.keys(f"{cell_keys(A)}7")
    f.keys(f"{cell_keys(B)}55#", GREEN)
    f.keys("#")
    assert [(number.cell, number.digit) for number in f.game.numbers] == [(A, 7)]


@builds
def test_a_finished_duellist_is_told_why_and_the_solution_stays_private(family, build):
    f = family(build, start=record("duel", "1 2", left=2))
    f.write(A, SOLUTION[A] % 9 + 1, console=BLUE)
    for cell in (A, B):
        f.write(cell, console=BLUE)
    f.expect("You are first, with 1 error", oled=BLUE)
    f.plug("console-1", False)
    f.wait(10)
    for key in "##0":
        f.keys(key)
        assert sum(map(bool, small_grid(f.bench.oled())[0])) < 9
    for cell in (A, B):
        f.write(cell, console=GREEN)
    f.expect("Green wins!", "Blue finished first, but with 1 error")


def test_a_seat_with_no_challenges_left_is_told_at_once_by_name(family):
    f = family("luminous", start=record(options="failed-challenges: 1\nnames: Mia, Tom"))
    f.write(A)
    f.keys("C")
    f.tap(GREEN)
    f.expect("Tom challenges")
    f.keys(f"{cell_keys(A)}#C")
    f.tap(GREEN)
    f.expect("Tom has no challenges left")


def test_a_vote_shows_its_time_and_what_it_wipes(family):
    f = family("luminous", start=record(seats="1 2 3 4"))
    f.write(A)
    f.keys("D2")
    f.wait(3)
    f.expect("Restart? 7 s", "Wipes 1 number")


def test_in_a_relay_anyone_marks_and_asks_out_of_turn(family):
    f = family("luminous", start=record("relay", options="rules: 2"), consoles=2)
    f.keys(f"{cell_keys(B)}A3", GREEN)
    f.write(A)
    f.keys("4#", GREEN)
    f.keys("B", BLUE)
    sheet = f.game.sheets[0]
    assert (sheet.marks[B], sheet.hints, f.game.turn.seat) == (bit(3) | bit(4), 1, GREEN)


def test_the_first_menu_and_the_seats_mention_their_hidden_keys(family):
    f = family("luminous")
    f.wait_to_see("[A] speech")
    f.keys("A")
    f.expect("Speech on")
    f.keys("1")
    f.expect("Blue [A] computer")


@builds
def test_a_double_tap_to_start_costs_no_turn(family, build):
    f = family(build)
    f.keys("1")
    f.tap(BLUE, GREEN)
    f.keys("##")
    f.set_up(first=BLUE)
    f.tap(BLUE)
    f.expect("Blue's turn")
    f.wait(2)
    f.tap(BLUE)
    f.expect("Green's turn")
