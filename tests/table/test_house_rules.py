"""The Board Game's house rules, chosen and played at the table."""

import pytest

from pi_app.sudoku.geometry import CLASSIC
from pi_app.table.showing import grid_scene
from tests.family import BLUE, EMPTY_CELLS, GREEN, VIOLET, record
from tests.table.household import Plug

A, B, C = EMPTY_CELLS[:3]


def options(f, *seats):
    f.tap(*seats)
    f.keys("#")


def play_round(f):
    while f.game.turn:
        seat = f.game.turn.seat
        f.write(f.empty_cells()[0], end="")
        f.tap(seat)


def test_they_are_off_at_first_and_then_remembered(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    options(f, BLUE, GREEN, VIOLET)
    f.keys("34#")
    f.expect("Fair start no", "2/2")
    f.keys("2")
    f = plug.cut()
    options(f, BLUE, GREEN, VIOLET)
    f.keys("#")
    f.tap(GREEN)
    f.expect("Green 0", "Violet 3", "Blue 6")


def test_the_menu_explains_a_short_round_and_shows_that_it_brings_a_fair_start(family):
    f = family("luminous")
    options(f, BLUE, GREEN)
    f.keys("34#1")
    f.expect("Short round yes", "Fair start yes", "only 16 cells", "with a few points")


def test_a_match_of_short_rounds_ends_with_the_highest_total(family):
    f = family("luminous")
    options(f, BLUE, GREEN)
    f.keys("345#1*#")
    for number, first in enumerate((GREEN, BLUE), 1):
        f.tap(GREEN)
        assert f.game.turn.seat == first and len(f.empty_cells()) == 16
        play_round(f)
        f.keys("##")
        if number == 1:
            f.expect("After round 1 of 2")
            f.keys("*")
            f.expect("End the match?")
            f.keys("*#")
            f.expect("Round 2 of 2")
    top = f.table.page.screen(f.table, 0).rows
    assert int(top[0].value) > int(top[1].value)
    f.expect(f"Match: {top[0].label} wins!")
    (win,) = grid_scene(f.table).shows
    assert (win.names, win.score) == ((top[0].label,), top[0].value)


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_a_match_is_left_waiting_from_its_scoreboard(family, tmp_path, build):
    plug = Plug(family, tmp_path, build)
    f = plug.switch_on()
    options(f, BLUE, GREEN)
    f.keys("345*#")
    f.set_up(BLUE)
    cell = f.empty_cells()[0]
    points = f.game.solution[cell]
    f.write(cell)
    f.keys("D3")
    f.agree(BLUE, GREEN)
    f.keys("##*")
    f.expect("End the match?", "[1] keeps them for later")
    f.keys("1")
    f.expect("[#] carry on: Green, Blue")
    f = plug.cut()
    f.expect("[#] carry on: Green, Blue")
    f.keys("#")
    f.set_up(GREEN)
    f.keys("D3")
    f.agree(BLUE, GREEN)
    f.keys("##")
    f.expect("Match: Blue wins!", f"Blue {points}")


def test_a_match_that_is_ended_early_keeps_its_rounds_and_has_no_winner(family):
    f = family("luminous", start=record(options="rules: 3\nrounds: 2\nnames: Ann Ben", left=1))
    f.write(f.empty_cells()[0])
    f.wait(2)
    f.keys("##*")
    f.expect("Each round still counts")
    f.wait(1)
    f.keys("#")
    f.expect("[1] Board Game")
    ledger = f.table.ledger
    assert [(p.board_rounds, p.matches) for p in ledger.players] == [(1, 0), (1, 0)]
    assert not ledger.latest_matches


def test_a_childs_points_are_multiplied_and_her_helper_lights_a_box(family):
    f = family("luminous")
    f.tap(BLUE, GREEN)
    f.keys("151112*###")
    f.tap(BLUE)
    f.keys("B")
    (box,) = {CLASSIC.box_of(cell) for cell in f.empty_cells() if f.pen(cell) == BLUE}
    f.expect(f"Look in box {box + 1}")
    f.write(f.empty_cells()[0], 7)
    f.tap(BLUE)
    f.expect("Blue 14")
    f.keys("B")
    f.expect("no hints")


def test_a_tap_hurries_a_computer_and_changes_nothing_that_it_finds(family):
    start = record(seats="2 3 1", options="computers: 1 2 0")
    waited, hurried = family("luminous", start=start), family("luminous", start=start)
    while waited.game.turn.seat != BLUE:
        waited.wait(1)
    hurried.tap(BLUE, BLUE, BLUE)
    hurried.expect("Blue's turn")
    assert hurried.game.moves == waited.game.moves != ()


def test_a_computer_that_adapts_weakens_after_a_win(family):
    f = family("luminous")
    f.tap(BLUE)
    f.keys("A25#")
    f.expect("adapting computer")
    f.keys("#34#1*#")
    f.tap(BLUE)
    first = f.game.header.strength
    while f.game.turn:
        f.wait(2)
        f.tap(BLUE)
    f.keys("##")
    assert f.game.header.strength < first


def test_a_round_left_at_its_set_up_does_not_bring_its_scoreboard_back(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on(start=record("meditation", "1", left=1))
    f.keys("D3")
    options(f, BLUE, GREEN)
    f.keys("345*##")
    f.tap(BLUE)
    f.keys("D3")
    f.agree(BLUE, GREEN)
    f.keys("###D#1")
    f.expect("A game is waiting", "Round 2 of 2")
    f.keys("*2#")
    f.write(A)
    f.expect("Solved!")
    plug.cut().expect("Sudoku Table", "[#] carry on: Green, Blue")
