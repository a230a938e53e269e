"""The three rules against slips: from the contacts to the pixels."""

import pytest

from pi_app.rules.moves import Action
from pi_app.sudoku.collection import cards
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import grid_text
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    VIOLET,
    cell_caps,
    cell_keys,
    record,
    wrong,
)
from tests.table.clumsy_family import COSTS, play_rounds
from tests.table.household import Plug, name_seat
from tests.table.test_key_in import home, kept, key_in, typed  # noqa: F401

A, B, C = EMPTY_CELLS[:3]
builds = pytest.mark.parametrize("build", ["starter", "touch", "luminous", "panel"])


def board(family, build="panel", seats="1 2", options="", settings="", **bench):
    """A Board Game whose first turn is past its first two seconds."""
    f = family(build, settings, start=record(seats=seats, options=f"rules: 3\n{options}"), **bench)
    f.wait(2)
    return f


def until_time_out(f, seconds=0):
    f.wait((f.game.turn.deadline - f.game.now) / 1000 + seconds)


def numbers(f):
    return [(number.cell, number.digit, number.seat) for number in f.game.numbers]


def actions(f):
    return [move.action for move in f.game.moves]


def with_greens_number(family, build="panel", digit=None, **more):
    """It is Blue's turn."""
    f = board(family, build, **{"seats": "2 1", **more})
    f.write(A, digit)
    f.tap(GREEN)
    f.wait(2)
    return f


# Rule 1: a turn is taken up by its player


@builds
def test_a_whole_move_after_the_time_out_is_scored_for_nobody(family, build):
    f = board(family, build)
    until_time_out(f, 0.3)
    f.expect("Green's turn", "Tap your button to begin")
    f.write(A)
    f.tap(BLUE)
    f.wait(3)
    f.tap(GREEN, GREEN)
    assert not f.game.moves and f.game.now > 33_000
    f.write(B)
    assert numbers(f) == [(B, SOLUTION[B], GREEN)]


@pytest.mark.slow
@builds
@pytest.mark.parametrize("in_time", [1, 2, 3])
@pytest.mark.parametrize("gap", [0, 1.2])
def test_the_rest_of_a_move_that_was_cut_off_lands_nowhere(family, build, in_time, gap):
    f = board(family, build)
    keys, cell = f"{cell_keys(A)}7#", EMPTY_CELLS[-1]
    until_time_out(f, -0.4)
    f.keys(keys[:in_time])
    f.wait(0.4)
    dropped = f"7 in {cell_caps(A)}" if in_time == 3 else "move"
    f.expect("Time ran out", f"Blue's {dropped} was dropped", "It is Green's turn")
    for key in keys[in_time:]:
        f.wait(gap)
        f.keys(key)
    f.tap(GREEN)
    f.write(cell, 5)
    assert numbers(f) == [(cell, 5, GREEN)]


def test_a_pause_and_both_kinds_of_challenge_work_before_the_tap(family):
    f = with_greens_number(family, digit=wrong(A), seats="2 1 3")
    f.write(B, wrong(B))
    until_time_out(f)
    f.keys("D")
    f.expect("Paused")
    f.keys("#")
    f.hold(GREEN)
    f.keys("C")
    f.tap(BLUE)
    f.keys(f"{cell_keys(A)}#")
    f.write(C)
    assert numbers(f) == [] and f.game.turn.seat == VIOLET


def test_a_computer_needs_no_tap(family):
    f = board(family, options="computers: 0 3")
    until_time_out(f, 29)
    assert [number.seat for number in f.game.numbers] == [GREEN]


def test_late_keys_in_a_computers_turn_do_not_reach_the_player_after_it(family):
    options = "rules: 3\ncomputers: 0 3 0\nturn-seconds: 30"
    f = family("panel", start=record("relay", "1 2 3", options))
    until_time_out(f, 0.2)
    f.write(A)
    f.wait_to_see("Tap your button to begin", seconds=30)
    f.tap(VIOLET)
    f.write(cell := f.empty_cells()[-1])
    assert f.game.sheets[0].owners[cell] == VIOLET and not f.game.sheets[0].errors


@pytest.mark.parametrize("referee", ["", "referee: instant"])
def test_with_many_numbers_a_turn_that_is_cut_short_must_be_taken_up(family, referee):
    f = board(family, options=f"numbers-per-turn: many\n{referee}")
    f.write(A, wrong(A))
    if not referee:
        f.hold(GREEN)
    f.write(B)
    f.expect("Tap your button to begin")
    assert numbers(f) == []


def test_an_open_hint_does_not_hide_the_request_to_tap(family):
    f = family("panel", start=record("relay", options="rules: 3\nturn-seconds: 30"))
    f.keys("B")
    until_time_out(f, 0.2)
    f.expect("Tap your button to begin")


@pytest.mark.parametrize(("consoles", "seconds"), [(1, 1), (0, 10.1)])
def test_the_tap_that_takes_the_keypad_back_from_a_listener_does_not_pass(
    family, consoles, seconds
):
    f = board(family, settings="[table]\nspeech = true", consoles=consoles)
    f.tap(GREEN)
    f.wait(seconds)
    f.tap(BLUE)
    f.write(A)
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


def test_with_speech_the_last_writers_pen_leaves_a_typed_move_alone(family):
    f = with_greens_number(family, "touch", settings="[table]\nspeech = true")
    f.write(B, end="")
    f.touch(A)
    f.keys("#")
    assert numbers(f)[1:] == [(B, SOLUTION[B], BLUE)]


@pytest.mark.parametrize("writes", [False, True])
def test_a_console_needs_no_tap_while_the_shared_keypad_stays_locked(family, writes):
    f = board(family, consoles=2)
    until_time_out(f, 2)
    f.expect("Play at your console")
    if writes:
        f.write(A)
        f.write(B, console=GREEN)
    f.tap(GREEN, console=True)
    assert numbers(f) == [(B, SOLUTION[B], GREEN)] * writes and f.game.turn.seat == BLUE


def test_a_player_with_a_console_who_is_asked_for_a_tap_does_not_pass_by_it(family):
    f = board(family, "touch", consoles=2)
    until_time_out(f, 3)
    f.touch(A)
    f.expect("Tap your button to begin")
    f.tap(GREEN)
    f.write(A)
    assert numbers(f) == [(A, SOLUTION[A], GREEN)]


def test_with_speech_a_listener_can_borrow_the_locked_keypad(family):
    f = board(family, settings="[table]\nspeech = true")
    until_time_out(f, 3)
    assert "Tap your button to begin" in f.bench.spoken[-1]
    f.tap(BLUE)
    f.keys(cell_keys(A))
    f.expect("Keys only read")
    f.wait(11)
    f.write(A)
    assert not f.game.moves


def after_a_pass(family):
    f = board(family, seats="2 1")
    f.tap(GREEN)
    f.wait(0.1)
    return f


def after_a_pause(family):
    f = board(family)
    f.keys("D#")
    return f


def after_a_wipe(family):
    f = with_greens_number(family, "starter", wrong(A), seats="2 1 3")
    f.hold(VIOLET)
    f.wait(5)
    f.keys("#")
    return f


@pytest.mark.parametrize("begin", [after_a_pass, after_a_pause, after_a_wipe])
def test_no_tap_passes_a_turn_empty_in_its_first_two_seconds(family, begin):
    f = begin(family)
    f.tap(BLUE)
    f.wait(1.3)
    f.hold(BLUE, 0.9)  # it began within them
    assert f.game.turn.seat == BLUE
    f.wait(1)
    f.tap(BLUE)
    assert f.game.turn.seat != BLUE


def test_a_number_can_be_written_and_passed_within_those_two_seconds(family):
    f = after_a_pass(family)
    f.write(A, end="")
    f.tap(BLUE)
    assert numbers(f) == [(A, SOLUTION[A], BLUE)] and f.game.turn.seat == GREEN


def test_keys_that_came_one_early_do_not_let_the_tap_pass(family):
    f = board(family)
    f.write(A)
    f.keys(cell_keys(B)[0])
    f.tap(BLUE)
    f.wait(2)
    f.keys(f"{cell_keys(B)[1]}{SOLUTION[B]}")
    f.tap(GREEN)
    f.expect("Finish your move, or clear it")
    f.keys("**")
    f.write(B)
    assert numbers(f)[1:] == [(B, SOLUTION[B], GREEN)]


def test_a_slow_tap_does_not_write_a_digit_that_was_keyed_while_it_was_down(family):
    f = board(family)
    f.write(A, 5, end="")
    f.bench.button(BLUE, True)
    f.wait(0.3)
    f.keys("7")
    f.bench.button(BLUE, False)
    f.wait(0.1)
    assert not f.game.moves


@pytest.mark.parametrize("seconds", [0.95, 1.45])
def test_the_movers_slow_press_passes(family, seconds):
    f = with_greens_number(family)
    f.hold(BLUE, seconds)
    assert actions(f)[2:] == [Action.PASS]


def test_the_movers_hold_fills_and_then_challenges(family):
    f = with_greens_number(family)
    f.bench.button(BLUE, True)
    f.wait(0.45)
    f.expect("Challenge ●○○○○○")
    f.wait(1)
    f.expect("Challenge ●●●●●○")
    f.wait(0.1)
    f.bench.button(BLUE, False)
    f.wait(1)
    assert actions(f)[2:] == [Action.CHALLENGE] and f.game.turn.seat == BLUE


@pytest.mark.parametrize("seconds", [0.95, 3])
def test_while_the_table_waits_for_a_pen_any_press_is_a_tap(family, seconds):
    f = board(family, "starter", "4 1", "computers: 3 0")
    f.wait_to_see("Write it for Red", seconds=30)
    f.wait(1)
    f.hold(BLUE, seconds)
    assert Action.CHALLENGE not in actions(f) and not f.sees("Write it for Red")


def test_a_double_tap_joins_once_and_a_later_tap_leaves(family):
    f = family("panel")
    f.tap(BLUE, GREEN, BLUE, GREEN)
    f.expect("Blue in", "Green in")
    f.wait(1)
    f.tap(GREEN)
    assert not f.sees("Green in")


# Rule 2: the mover can take a number back


@builds
def test_a_doubled_key_is_put_right_with_star(family, build):
    f = board(family, build)
    box = next(n for n in range(9) if not PUZZLE[CLASSIC.boxes[n][n]])
    slipped, key = CLASSIC.boxes[box][box], box + 1
    f.keys(f"{key}{key}27#")
    f.expect("[*] undo")
    f.keys("*")
    if f.config.grid.layout.needs_pens:
        f.expect("Taken back", f"Wipe the pulsing cell, {cell_caps(slipped)}")
        f.keys("#")
    else:
        f.expect(f"The 7 in {cell_caps(slipped)} is taken back")
    f.tap(BLUE)  # it was on its way to pass
    f.write(B)
    assert numbers(f) == [(B, SOLUTION[B], BLUE)]


@pytest.mark.parametrize("keys", ["D", "D4", "1", "05", "#", "C"])
def test_a_run_of_stars_that_backs_out_lifts_no_number(family, keys):
    f = board(family)
    f.write(A)
    f.keys(keys + "*" * 8)
    assert len(numbers(f)) == 1
    f.wait(1)
    f.keys("*")
    assert numbers(f) == []


def test_a_star_just_too_late_for_a_page_lifts_no_number(family):
    f = board(family)
    f.write(A)
    f.keys("C")
    f.wait(10)
    f.keys("*")
    assert len(numbers(f)) == 1


def test_star_lifts_only_the_movers_numbers_of_this_turn(family):
    f = with_greens_number(family, options="numbers-per-turn: many", consoles=2)
    f.write(B)
    f.write(C)
    f.keys("*", GREEN)
    assert len(numbers(f)) == 3
    f.keys("****")
    assert numbers(f) == [(A, SOLUTION[A], GREEN)]


@pytest.mark.parametrize("options", ["rules: 2", "rules: 3\nreferee: instant"])
def test_where_the_rules_have_no_take_back_none_is_offered(family, options):
    f = family("panel", start=record(options=options))
    f.write(A)
    f.keys("*")
    f.expect("Tap your button to pass")
    assert len(numbers(f)) == 1


# Rule 3: a question that loses something is answered on purpose


def after_rounds(family, house_rules, rounds):
    """On the last screen of a round's results."""
    f = family("panel")
    f.tap(BLUE, GREEN)
    f.keys(f"#{house_rules}#")
    for number in range(rounds):
        f.keys("#" * bool(number))
        f.tap(BLUE)
        f.write(f.empty_cells()[0])
        f.keys("D3")
        f.agree(BLUE, GREEN)
        f.keys("##" if house_rules else "#")
    return f


@pytest.mark.parametrize(("house_rules", "rounds"), [("345*", 1), ("", 2)])
def test_totals_are_dropped_only_on_purpose(family, house_rules, rounds):
    f = after_rounds(family, house_rules, rounds)
    f.keys("*")
    for _ in range(5):
        f.keys("#")
        f.wait(0.8)
    f.expect("The totals are lost", "Read this first")
    f.wait(0.2)
    f.expect("[#] yes")
    f.keys("#")
    f.expect("Sudoku Table")


def test_a_rematchs_totals_can_wait_and_are_not_dropped_by_a_key_at_power_on(family, tmp_path):
    plug = Plug(family, tmp_path, "panel")
    after_rounds(lambda _build: plug.switch_on(), "", 2)
    f = plug.cut()
    f.keys("2")
    f.tap(BLUE)
    f.keys("*1#")
    assert sum(f.game.header.totals) > 0 and f.sees("A rematch")


@pytest.mark.parametrize("gap", [0, 1.5])
@pytest.mark.parametrize("keys", ["D318#", "D3#", "D18#", "D25#"])
def test_a_move_typed_after_a_stray_pause_carries_no_vote(family, keys, gap):
    f = board(family, options="computers: 0 1")
    f.write(A, wrong(A))
    for key in keys:
        f.keys(key)
        f.wait(gap)
    assert actions(f) == [Action.PLACE]


@pytest.mark.parametrize("end", ["", "#"])
@pytest.mark.parametrize("presses", ["D673", "D312", "6D73", "67D3", "67D1", "Dc3", "cD2"])
def test_nor_does_the_tap_that_ends_that_move(family, presses, end):
    f = board(family, "touch", options="computers: 0 1\nnumbers-per-turn: many")
    f.write(A, wrong(A))
    for press in presses + end:
        f.touch(B) if press == "c" else f.keys(press)
        f.wait(1.5)
    f.tap(BLUE)
    assert actions(f) == [Action.PLACE]


@pytest.mark.parametrize(("keys", "taps"), [("D3", 1), ("6D3", 1), ("673***D3", 1), ("67D3", 2)])
def test_a_vote_that_is_meant_is_carried(family, keys, taps):
    f = board(family, options="computers: 0 1")
    f.keys(keys)
    for _ in range(taps):
        f.agree(BLUE)
    assert actions(f) == [Action.GIVE_UP]


def test_a_vote_takes_no_tap_until_it_has_been_read(family):
    f = board(family)
    f.keys("D3")
    f.tap(BLUE, GREEN, BLUE, GREEN)
    assert f.game.outcome is None
    f.agree(BLUE, GREEN)
    f.expect("Given up")


@pytest.mark.parametrize("keys", ["BB", "CC", "B#", "C##", "BBBB"])
@pytest.mark.parametrize("gap", [0, 0.8])
def test_a_doubled_key_forfeits_no_points_for_a_hint(family, keys, gap):
    f = family("panel", start=record("meditation", "1", "names: Mia"))
    for key in keys:
        f.keys(key)
        f.wait(gap)
    assert not f.game.sheets[0].hints


@pytest.mark.parametrize("key", "0123456789ABCD*")
def test_a_key_that_is_not_the_yes_means_no(family, key):
    f = family("panel", start=record("meditation", "1", "names: Mia"))
    f.keys("B")
    f.wait(1)
    f.keys(key)
    f.expect("Hints 0")


def test_the_press_that_wakes_the_table_is_not_the_start_of_a_yes(family):
    f = after_rounds(family, "345*", 1)
    f.keys("*")
    f.wait(3600)
    f.keys("##")
    f.expect("End the match?")


@pytest.mark.parametrize("name", ["", "Mia"])
def test_a_seat_that_goes_round_to_person_again_has_its_name_and_handicap(family, name):
    f = family("panel")
    f.tap(BLUE)
    if name:
        name_seat(f, BLUE, name)
    f.keys("13" + "512*")
    before = f.bench.oled()
    f.expect(name or "guest", "45 s", "helper")
    f.keys("2222")
    assert f.bench.oled() == before


@pytest.mark.slow
@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize(("answer", "stay"), [("*", [0]), ("#", [1]), ("1", [0, 1])])
def test_another_puzzle_replaces_a_keyed_in_one_only_on_purpose(home, answer, stay, cut):  # noqa: F811
    f, puzzles = home(), [card.puzzle for card in cards()[:2]]
    key_in(f, puzzles[0])
    f.keys(f"*C11{typed(puzzles[1])}")
    if cut:
        f.switch_off()
        f = home()
    f.keys("##")
    f.expect("Replace Import 1?")
    f.wait(1)
    f.keys(answer)
    assert kept(f) == [grid_text(puzzles[place]) for place in stay]


# Stalemates, and two challenges at once


def test_each_seat_is_warned_in_the_last_round_and_told_why_it_ended(family):
    f = board(family)
    warned = []
    while f.game.turn:
        warned.append(f.sees("Last chance"))
        f.tap(f.game.turn.seat)
        f.wait(2)
    assert warned == [False] * 4 + [True] * 2
    f.expect("Nobody can go on", "Three empty turns each")


@pytest.mark.parametrize("build", ["starter", "panel"])
@pytest.mark.parametrize("second", [BLUE, VIOLET])
@pytest.mark.parametrize(("digit", "verdict"), [(None, "It was right"), (wrong(A), "It was wrong")])
def test_two_challenges_at_once_get_one_verdict(family, build, second, digit, verdict):
    f = with_greens_number(family, build, digit, seats="2 1 3 4")
    for seat, down, seconds in (
        (4, True, 0.2),
        (second, True, 1.2),
        (4, False, 0),
        (second, False, 0.5),
    ):
        f.bench.button(seat, down)
        f.wait(seconds)
    f.expect(verdict)
    assert actions(f)[2:] == [Action.CHALLENGE]


@pytest.mark.parametrize(("digit", "verdict"), [(None, "It was right"), (wrong(B), "It was wrong")])
def test_a_challenge_just_after_the_verdict_is_not_spent_on_an_older_number(family, digit, verdict):
    f = with_greens_number(family, seats="2 1 3 4")
    f.write(B, digit)
    f.hold(VIOLET)
    f.hold(4)
    f.expect(verdict)
    assert actions(f).count(Action.CHALLENGE) == 1


@pytest.mark.parametrize("build", ["starter", "panel"])
def test_a_clumsy_family_loses_nothing(build):
    counts = play_rounds(build, 8)
    assert [counts[cost] for cost in COSTS] == [0, 0, 0]
    assert counts["time-outs"] and counts["take-back moves"] and counts["challenge moves"]
