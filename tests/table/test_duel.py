"""The Sprint Duel on consoles, and the time trial without them."""

import pytest

from pi_app.config.schema import BUILDS
from pi_app.sudoku.disguise import canonical
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS
from pi_app.table.showing import grid_scene
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    RED,
    SOLUTION,
    VIOLET,
    quiet_mistake,
    record,
)
from tests.oled_text import small_grid
from tests.table.test_speech import SPEECH

A, B, C = EMPTY_CELLS[:3]
CLASH = next(PUZZLE[peer] for peer in CLASSIC.peers[A] if PUZZLE[peer])


@pytest.mark.slow
@pytest.mark.parametrize("build", BUILDS)
def test_four_race_from_the_menu_each_on_a_private_grid(family, build):
    f = family(build, consoles=4)
    f.keys("3")
    f.tap(BLUE, GREEN, VIOLET, RED, console=True)
    f.keys("##")
    f.set_up(first=RED)
    puzzle = f.game.header.puzzle
    *cells, last = f.empty_cells()
    for cell in cells:
        f.write(cell, console=VIOLET)
    assert small_grid(f.bench.oled(BLUE))[0] == puzzle
    assert small_grid(f.bench.oled(VIOLET))[0] == f.game.sheet(VIOLET).digits != puzzle
    f.expect(f"Violet {len(cells)} of {len(cells) + 1}")
    f.write(last, console=VIOLET)
    f.expect("Violet wins!")
    f.expect("Violet wins!", oled=BLUE)


def test_the_table_gives_away_no_digit_nor_whether_one_is_right(family):
    cell, digit = quiet_mistake(PUZZLE, SOLUTION)
    shown = []
    for where, what in ((cell, digit), (EMPTY_CELLS[-1], None)):
        f = family("luminous", start=record("duel"))
        f.write(where, what, console=BLUE)
        assert not any(map(f.numeral, CELLS))
        shown.append((f.bench.leds(), f.bench.oled(), f.bench.oled(GREEN), list(f.bench.tones)))
    assert shown[0] == shown[1]


def test_a_finisher_with_an_error_waits_for_the_clean_and_wins_when_they_resign(family):
    f = family(start=record("duel", left=1))
    f.write(A, CLASH, console=BLUE)
    f.expect("It clashes", oled=BLUE)
    assert not f.sees("It clashes", GREEN) and not f.sees("It clashes")
    f.write(A, console=BLUE)
    f.expect("Finished!", oled=BLUE)
    f.keys("#", console=GREEN)
    f.expect("Errors 0", oled=GREEN)
    f.keys("D2", console=GREEN)
    f.agree(GREEN)
    f.expect("Blue wins!")


def test_a_pause_needs_everyone_and_the_race_goes_on_meanwhile(family):
    f = family(start=record("duel"))
    f.keys("D", console=BLUE)
    f.expect("Pause?", oled=BLUE)
    f.expect("Tap to pause", oled=GREEN)
    f.write(A, console=GREEN)
    f.wait(5)
    assert f.game.sheet(GREEN).digits[A] and f.game.now > 4000
    f.tap(GREEN, console=True)
    f.expect("Paused", oled=GREEN)
    f.keys("1")
    f.agree(BLUE, GREEN)
    f.expect("Given up", "Nobody wins")


def test_at_time_the_most_right_tiles_win(family):
    f = family(start=record("duel", options="minutes: 3"))
    f.write(A, console=GREEN)
    f.wait(180)
    f.expect("Time is up", "Green wins!")
    f.keys("###")
    f.expect("Green wins!", "[#] play again")


def test_when_everyone_is_out_it_is_deadlock(family):
    f = family(start=record("duel"))
    f.keys("D0", console=BLUE)
    f.agree(BLUE, console=True)
    f.expect("You are out", oled=BLUE)
    f.keys("D2", console=GREEN)
    f.agree(GREEN)
    f.expect("Deadlock")


@pytest.mark.slow
def test_with_too_few_consoles_a_time_trial_on_disguised_copies(family):
    f = family("luminous")
    f.keys("3")
    f.tap(BLUE, GREEN)
    f.keys("#")
    f.expect("Time trial", "house rule")
    f.keys("1#")
    puzzles = []
    for seat, seconds in ((BLUE, 60), (GREEN, 5)):
        f.expect("House rule")
        f.set_up(first=seat)
        puzzles.append(tuple(map(f.numeral, CELLS)))
        f.wait(seconds)
        for cell in f.empty_cells():
            f.write(cell)
        f.keys("###" if seat == BLUE else "##")
    f.expect("Green wins!")
    (win,) = grid_scene(f.table).shows
    f.expect(win.score)
    assert win.names == ("Green",) and win.score.startswith("0:")
    assert puzzles[0] != puzzles[1] and canonical(puzzles[0]) == canonical(puzzles[1])


def test_one_person_duels_a_computer_on_the_big_grid(family):
    f = family("luminous")
    f.keys("3")
    f.tap(BLUE)
    f.keys("A222###")
    f.set_up(first=BLUE)
    cell = f.empty_cells()[0]
    f.write(cell)
    assert f.numeral(cell) == f.game.solution[cell]
    f.wait(14 * 60)
    f.expect("Green wins!")


def test_only_the_seat_that_asked_can_resign(family):
    f = family(start=record("duel", "1 2 3"))
    f.plug("console-1", False)
    f.wait_to_see("is gone")
    f.keys("#D0")
    f.expect("If Blue taps")
    f.write(A, end="", console=GREEN)
    f.tap(GREEN)
    assert f.game.sheet(GREEN).digits[A] and not f.game.sheet(GREEN).out
    f.agree(BLUE)
    f.expect("You are out")


def test_a_tap_that_writes_is_no_vote_for_a_pause(family):
    f = family(start=record("duel"))
    f.write(A, end="", console=GREEN)
    f.keys("D", console=BLUE)
    f.tap(GREEN, console=True)
    f.expect("Pause?", oled=BLUE)
    assert f.game.sheet(GREEN).digits[A]


def test_a_race_does_not_go_on_with_two_consoles_gone(family):
    f = family(start=record("duel"))
    f.plug("console-1", False)
    f.plug("console-2", False)
    f.wait(10)
    stood_at = f.game.now
    f.keys("#")
    f.expect("Plug in the consoles of Blue, Green")
    f.keys("#")
    f.expect("Leave it for now")
    f.plug("console-2", True)
    f.wait(10)
    assert f.game.now == stood_at
    f.keys("#")
    f.wait(1)
    assert f.game.now > stood_at


def test_someone_who_is_out_can_skip_to_the_end_of_the_computers_race(family):
    ends = []
    for keys, seconds in (("#", 1), ("", 14 * 60)):
        f = family("luminous", start=record("duel", "1 2 3", "computers: 0 2 3", left=12))
        f.keys("D2")
        f.agree(BLUE)
        f.expect("You are out", "[#] skip to the end")
        f.keys(keys)
        f.wait(seconds)
        f.expect("wins!")
        ends.append((f.game.moves, f.game.outcome))
    assert ends[0] == ends[1]


def test_a_time_trial_is_not_dropped_between_two_goes_without_asking(family):
    f = family("luminous")
    f.keys("3")
    f.tap(BLUE, GREEN)
    f.keys("#1#")
    f.set_up(first=BLUE)
    f.keys("D1")
    f.agree(BLUE)
    f.keys("###" + "D2##")
    f.expect("A game is waiting")


@pytest.mark.parametrize(("build", "asks"), [("starter", True), ("luminous", False)])
def test_a_pen_build_asks_for_a_wipe_with_no_further_press(family, build, asks):
    f = family(build, consoles=2)
    f.keys("3")
    f.tap(BLUE, GREEN)
    f.keys("##")
    assert f.sees("Wipe off any ink") == asks
    f.tap(BLUE)
    assert f.table.being_played


@pytest.mark.parametrize(
    ("mode", "seats", "options", "has_hints"),
    [
        ("relay", "1 2", "", True),
        ("relay", "1 2", "tournament: yes", False),
        ("meditation", "1", "tournament: yes", False),
        ("duel", "1 2", "computers: 0 1", False),
    ],
)
def test_hints_are_counted_only_in_a_game_that_has_them(family, mode, seats, options, has_hints):
    f = family("panel", SPEECH, start=record(mode, seats, options))
    f.expect("Errors 0")
    assert f.sees("Hints") == has_hints
    f.keys("#")
    assert ("0 hints" in " ".join(f.bench.spoken)) == has_hints
