"""A seat of the Board Game whose turn has no limit."""

from pi_app.contract.shows import Turn
from pi_app.table.idle import PAUSE_AFTER_MS
from pi_app.table.play.pause import Pause
from pi_app.table.showing import grid_scene, screen_scene
from tests.family import BLUE, EMPTY_CELLS, GREEN, cell_keys, record
from tests.table.shaped import choose_shape, deal

UNTIMED = "rules: 3\nturn-seconds: unlimited 30"


def border(f):
    return next(show for show in grid_scene(f.table).shows if isinstance(show, Turn))


def test_nothing_hurries_it_and_the_next_turn_is_timed_again(family):
    f = family("luminous", start=record(options=f"{UNTIMED}\nminutes: 10"))
    f.keys(cell_keys(EMPTY_CELLS[0]))
    heard = list(f.bench.tones)
    f.wait(200)
    screen = screen_scene(f.table, 0)
    assert (screen.sand, screen.clock, screen.corner) == (None, "", "7 min")
    assert border(f).length_ms is None and list(f.bench.tones) == heard
    f.keys(f"{f.game.solution[EMPTY_CELLS[0]]}#")
    f.tap(BLUE)
    assert f.game.numbers[0].seat == BLUE
    assert (screen_scene(f.table, 0).clock, border(f).length_ms) == ("30", 30_000)


def test_after_a_time_out_it_is_taken_up_with_a_tap_which_does_not_pass_it(family):
    f = family("luminous", start=record(options=UNTIMED))
    f.wait(3)
    f.tap(BLUE)
    f.keys("1")
    f.wait(60)
    f.keys("23#")  # the rest of Green's move
    assert border(f).wants_tap and not f.game.numbers
    f.tap(BLUE)
    f.tap(BLUE)
    assert f.game.turn.seat == BLUE and not border(f).wants_tap


def test_left_alone_it_pauses_and_loses_nothing(family):
    f = family(start=record(options=UNTIMED))
    f.wait(PAUSE_AFTER_MS / 1000 + 1)
    assert isinstance(f.table.page, Pause) and f.game.turn.count == 0
    f.keys("#")
    f.write(EMPTY_CELLS[0])
    f.tap(BLUE)
    assert f.game.turn.seat == GREEN


def test_it_is_chosen_for_a_seat_and_a_computer_plays_on_beside_it(family):
    f = family("luminous")
    f.keys("1")
    f.tap(BLUE)
    f.keys("A1" + "3" * 5)
    f.expect("untimed")
    f.keys("##")
    choose_shape(f, "4x4")
    deal(f)
    f.set_up(BLUE)
    while f.game.turn:
        if f.game.turn.seat == BLUE:
            assert screen_scene(f.table, 0).sand is None
            f.write(f.empty_cells()[0])
        f.wait(3)
        f.tap(BLUE)  # which passes, or hurries the computer
    assert {number.seat for number in f.game.numbers} == {BLUE, GREEN}
