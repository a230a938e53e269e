"""USB number pads and keyboards, from their event files to the pixels."""

import logging

import pytest

from pi_app.sudoku.grid import NO_CELL
from tests.family import BLUE, EMPTY_CELLS, GREEN, SOLUTION, cell_keys, record
from tests.table.test_slips import numbers, until_time_out
from tests.usb.hands import claim, pad_keys, pad_move, plug, usb

A, B = EMPTY_CELLS[0], EMPTY_CELLS[-1]
ALONE = record("meditation", "1")
LOGIN = ["enter", *"pi", "enter"]
PASSWORD = [*"1397abcd5", "enter"]


def board(family, *owners, build="panel", settings="", **bench):
    """Blue is to move, and each owner has a number pad."""
    f = family(build, settings, start=record(options="rules: 3"), **bench)
    for owner, part in zip(owners, ("numpad", "numpad-2"), strict=False):
        claim(f, owner, part)
    return f


def chosen(f):
    return f.table.pads[0].entry.cell


def owners(f):
    return list(f.table.usb.owners().values())


@pytest.mark.parametrize("build", ["starter", "panel"])
def test_boxes_go_by_position_and_digits_by_label(family, build):
    f = board(family, BLUE, GREEN, build=build)
    assert pad_keys(A) != cell_keys(A) and pad_keys(B) != cell_keys(B)
    usb(f, pad_move(A))
    f.expect("[{}][{}]".format(*pad_keys(A)))
    f.tap(BLUE)
    usb(f, pad_move(B), "numpad-2")  # which presses Num Lock around each digit
    assert numbers(f) == [(A, SOLUTION[A], BLUE), (B, SOLUTION[B], GREEN)]
    assert list(f.bench.usb_input.at_login) == ["5", "numlock", "5", "numlock"]


def test_a_move_begun_on_one_keypad_is_finished_on_the_other(family):
    f = board(family, BLUE)
    f.keys(cell_keys(A)[0])
    usb(f, pad_move(A)[1:])
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


def test_rows_and_columns_go_by_label(family):
    f = board(family, BLUE, settings='[table]\nentry = "row-column"')
    usb(f, "17")
    assert chosen(f) == 6


def test_keys_and_arrows_lie_as_the_grid_does_from_the_owners_side(family):
    f = board(family, BLUE, settings='[table]\nsides = ["north", "south", "south", "south"]')
    usb(f, "77")
    assert chosen(f) == 80
    usb(f, ["numlock", "6", "2"])
    assert chosen(f) == 70


@pytest.mark.parametrize(
    ("part", "labels"),
    [
        ("numpad", [*"1234567890/-+.*", "enter"]),
        ("keyboard", [*"1234567890abcd", "backspace", "enter"]),
        ("keyboard", [*"1234567890", "f1", "f2", "f3", "f4", "escape", "enter"]),
    ],
)
def test_it_has_all_sixteen_keys(family, part, labels):
    f = family()
    claim(f, 0, part)
    f.keys("53#####")
    f.expect("Press each of these")
    usb(f, labels, part)
    assert f.table.page.pressed >= set("123A456B789C*0#D")


def test_only_the_movers_keypad_writes_and_a_shared_one_is_anybodys(family):
    f = board(family, GREEN, 0)
    usb(f, pad_keys(A), "numpad-2")
    usb(f, [*pad_move(B), "*", "*"])
    f.expect("That is Green's keypad")
    usb(f, pad_move(A)[2:], "numpad-2")
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]
    usb(f, ".")
    f.expect("Paused")


def test_after_a_time_out_its_owner_needs_no_tap_and_late_keys_do_nothing(family):
    f = board(family, BLUE, GREEN)
    usb(f, pad_keys(A))
    until_time_out(f, 0.1)
    assert not f.sees("Tap your button to begin")
    usb(f, pad_move(B)[:1], "numpad-2")
    usb(f, pad_move(A)[2:])
    f.keys("5#")
    usb(f, pad_move(B)[1:], "numpad-2")
    assert numbers(f) == [(B, SOLUTION[B], GREEN)]
    f.tap(GREEN)
    assert f.game.turn.seat == BLUE


def test_a_shared_one_is_locked_after_a_time_out(family):
    f = board(family, 0)
    until_time_out(f, 0.1)
    usb(f, pad_move(A))
    assert not numbers(f)


def test_a_challenge_from_it_needs_no_tap_and_takes_nobody_elses_keys(family):
    f = board(family, BLUE, GREEN)
    usb(f, pad_move(A))
    usb(f, "+", "numpad-2")
    f.expect("Green challenges")
    f.keys("99#")
    usb(f, ["9", "9", "enter"])
    usb(f, [*pad_keys(A), "enter"], "numpad-2")
    assert (f.game.moves[-1].seat, f.game.moves[-1].cell) == (GREEN, A)


def test_the_mover_takes_the_screen_back_from_a_listener(family):
    f = board(family, BLUE, settings="[table]\nspeech = true")
    f.tap(GREEN)
    f.keys("9")
    usb(f, pad_move(A))
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


def test_arrows_move_a_cursor_round_the_edges_and_a_held_key_counts_once(family):
    f = family("panel", start=ALONE)
    claim(f, BLUE, "keyboard")
    usb(f, ["up"], "keyboard", down_ms=900)
    assert chosen(f) == 40
    usb(f, ["up"] * 4 + ["right"] * (5 + A), "keyboard")
    usb(f, [str(SOLUTION[A]), "enter", "down", "down"], "keyboard")
    assert (f.numeral(A), chosen(f)) == (SOLUTION[A], A + 9)


@pytest.mark.parametrize("part", ["numpad", "numpad-2"])
def test_after_num_lock_a_number_pad_has_arrows_until_5(family, part):
    f = family("panel", start=ALONE)
    claim(f, BLUE, part)
    usb(f, ["numlock"], part)
    f.expect("Arrows")
    usb(f, "8888" + "4" * (4 - A) + "5", part)
    assert chosen(f) == A and not f.sees("Arrows")
    usb(f, ["8", str(SOLUTION[A]), "enter"], part)
    assert f.numeral(A) == SOLUTION[A]


def test_num_lock_and_arrows_do_nothing_in_a_menu(family):
    f = family()
    claim(f, BLUE)
    claim(f, GREEN, "keyboard")
    usb(f, ["down", "left"], "keyboard")
    usb(f, ["numlock", "5", "2"])
    f.expect("Settings", "Sound")


def test_in_a_duel_it_is_no_private_grid(family):
    f = family("panel")
    claim(f, BLUE)
    claim(f, GREEN, "numpad-2")
    f.keys("3")
    f.tap(BLUE, GREEN)
    f.keys("#")
    f.expect("Too few consoles")


def test_beside_its_owners_console_it_works_that_screen(family):
    f = family("panel", start=record("duel"))
    claim(f, GREEN)
    usb(f, pad_move(A))
    assert [f.game.sheet(seat).digits[A] for seat in (BLUE, GREEN)] == [0, SOLUTION[A]]


def test_twins_keep_their_owners_over_a_restart_and_an_unplug(family, tmp_path):
    board(family, BLUE, GREEN, state_dir=tmp_path).switch_off()
    f = family("panel", state_dir=tmp_path)
    plug(f, "numpad-2", "numpad")
    assert owners(f) == [BLUE, GREEN]
    f.keys("#")
    f.plug("numpad", False)
    f.expect("Blue's keypad", "unplugged")
    plug(f, "numpad")
    usb(f, pad_move(A))
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]
    assert not f.bench.usb_input.at_login


def test_a_lone_keypad_is_known_in_another_socket_and_its_twin_is_not(family):
    f = board(family, BLUE)
    f.plug("numpad", False)
    f.bench.usb_input.plug("numpad", True, socket=7)
    f.wait(2)
    assert owners(f) == [BLUE]
    f.plug("numpad", False)
    f.bench.usb_input.plug("numpad", True, socket=1)
    plug(f, "numpad-2")
    assert owners(f) == [BLUE]


def test_it_is_freed_in_the_settings_and_taken_by_another(family):
    f = family()
    claim(f, BLUE)
    f.keys("520")
    labels = [item.label for item in f.table.page.items(f.table)]
    f.keys(str(labels.index("USB keypads, touch") - 4))
    f.expect("Blue's keypad", "free it")
    f.keys("1")
    f.expect("Free USB keypad")
    usb(f, "1")
    f.tap(GREEN)
    assert owners(f) == [GREEN]


def test_a_tap_or_a_key_that_was_meant_for_the_game_does_not_take_it(family):
    f = board(family)
    plug(f, "numpad")
    f.keys(cell_keys(A) + str(SOLUTION[A]))
    left = f.game.turn.deadline - f.game.now
    usb(f, "5")
    assert not any(f.numeral(cell) for cell in range(81))
    f.keys("#")
    f.tap(BLUE)
    usb(f, ["enter", "enter"])
    f.wait(10)
    assert not owners(f) and not f.sees("Whose keypad?")
    assert left - (f.game.turn.deadline - f.game.now) < 500
    f.keys("#")
    assert numbers(f) == [(A, SOLUTION[A], BLUE)]


@pytest.mark.parametrize(("start", "pause"), [(None, 0), (ALONE, 5)])
def test_a_login_gets_every_key_and_the_table_none(family, tmp_path, caplog, start, pause):
    caplog.set_level(logging.DEBUG)
    f = family("panel", start=start, state_dir=tmp_path)
    plug(f, "keyboard")
    before = f.table.pages.stack, f.table.clock.idle_since, f.table.choices
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    caplog.clear()
    for label in LOGIN + PASSWORD:
        usb(f, [label], "keyboard")
        f.wait(pause)
    assert list(f.bench.usb_input.at_login) == LOGIN + PASSWORD
    assert (f.table.pages.stack, f.table.clock.idle_since, f.table.choices) == before
    assert chosen(f) == NO_CELL and not caplog.records
    # A game saves its clock now and then.
    assert start or files == {path: path.read_bytes() for path in files}


def test_typing_withdraws_an_offer_before_a_tap_can_take_it(family):
    f = family()
    plug(f, "keyboard")
    usb(f, "1", "keyboard")
    f.expect("Whose keypad?")
    usb(f, "ann", "keyboard")
    f.tap(BLUE)
    usb(f, PASSWORD, "keyboard")
    assert not owners(f) and not f.sees("Whose keypad?")
    f.wait(60)
    usb(f, "1", "keyboard")
    f.expect("Whose keypad?")


def test_a_word_frees_a_seats_keyboard_for_a_login_but_a_stray_letter_does_not(family, tmp_path):
    f = family("panel", start=ALONE, state_dir=tmp_path)
    claim(f, BLUE, "keyboard")
    usb(f, "q1w1", "keyboard")
    assert (owners(f), chosen(f)) == ([BLUE], 0)
    f.bench.usb_input.at_login.clear()
    usb(f, [*"pi", *LOGIN, *PASSWORD], "keyboard")
    f.expect("Someone is typing")
    assert list(f.bench.usb_input.at_login) == LOGIN + PASSWORD
    assert not f.game.moves
    f.switch_off()
    f = family("panel", state_dir=tmp_path)
    plug(f, "keyboard")
    assert not owners(f)


def test_a_key_wakes_the_table_and_does_nothing_else(family):
    f = family()
    claim(f, BLUE)
    f.wait(11 * 60)
    usb(f, "5")
    f.expect("Ledger, settings, off")
