"""Games wait, and a power cut loses nothing that is half done."""

import pytest

from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    cell_caps,
    record,
)
from tests.oled_text import small_grid
from tests.table.household import Plug, solve

A, B, C = EMPTY_CELLS[:3]


def leave_a_puzzle_and_start_a_board_game(f):
    f.write(A)
    f.keys("D3")
    f.agree(BLUE, GREEN)
    f.keys("##")
    f.expect("A game is waiting", "Meditation", "It is kept")
    f.keys("#")
    f.set_up(first=BLUE)
    f.write(f.empty_cells()[0])
    f.keys("D5")


@pytest.mark.slow
@pytest.mark.parametrize("build", ["luminous", "panel"])
def test_a_puzzle_waits_through_another_game_and_a_power_cut(family, tmp_path, build):
    plug = Plug(family, tmp_path, build)
    leave_a_puzzle_and_start_a_board_game(
        plug.switch_on(start=record("meditation", "1", "names: Mia"))
    )
    f = plug.cut()
    f.expect("[#] carry on: Blue, Green")
    f.keys("5")
    f.expect("[#] 2 games wait")
    f.keys("#")
    f.expect("Blue, Green Board Game 2%", "Mia Meditation 2%")
    f.keys("2")
    assert f.numeral(A) == SOLUTION[A]
    f.keys("#")
    f = plug.cut()
    f.expect("Mia: paused")
    f.keys("#")
    solve(f)
    assert (f.table.ledger.games, len(f.table.games.waiting)) == (1, 1)


@pytest.mark.parametrize("build", ["starter", "touch"])
def test_with_pens_it_is_inked_in_again(family, build):
    f = family(build, start=record("meditation", "1"))
    leave_a_puzzle_and_start_a_board_game(f)
    f.keys("#2#")
    f.expect("Wipe the board clean")
    f.set_up(first=BLUE)
    f.expect(f"Write it for Blue in the pulsing cell, {cell_caps(A)}")
    f.keys("#")
    assert [digit for digit, _pen in f.sim.ink()] == list(f.game.sheets[0].digits)
    assert f.pen(A) == BLUE


def test_backing_out_of_a_new_game_leaves_the_old_one_inked(family):
    f = family("starter", start=record("meditation", "1"))
    f.write(A)
    f.keys("D32###****#")
    f.expect("Errors 0")
    assert f.pen(A) == BLUE and not f.table.games.waiting


def test_a_discard_names_the_game_and_can_be_refused(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on(start=record("meditation", "1", "names: Mia"))
    leave_a_puzzle_and_start_a_board_game(f)
    f.keys("#20")
    f.expect("Discard it?", "Mia", "Meditation")
    f.keys("*")
    assert len(f.table.games.waiting) == 1
    f.keys("0")
    f.agree()
    f = plug.cut()
    assert not f.table.games.waiting
    assert f.game.header.mode == "board" and f.table.ledger.games == 0


def with_thirty_games(family, tmp_path):
    """Mia's is the oldest."""
    plug = Plug(family, tmp_path)
    f = plug.switch_on(start=record("meditation", "1", "names: Mia"))
    f.write(A)
    for count in range(29):
        f.keys("D32##1#" if count else "D32####")
        f.write(f.empty_cells()[0])
    f = plug.cut()
    f.keys("3")
    return plug, f


def owners(f):
    return [saved.game.header.name_of(BLUE) for saved in f.table.games.unfinished()]


@pytest.mark.slow
def test_the_oldest_of_thirty_goes_only_at_the_new_games_first_move(family, tmp_path):
    plug, f = with_thirty_games(family, tmp_path)
    f.keys("2##1###")  # a run of # does not answer a question that nobody has read
    f.expect("Discard the oldest?", "Mia")
    f.agree()
    f.keys("#")
    assert f.table.being_played and owners(f)[-1] == "Mia"
    f.write(f.empty_cells()[0])
    assert owners(plug.cut()) == [""] * 30


@pytest.mark.parametrize("leaving", ["***", "D", "#D3"])
@pytest.mark.slow
def test_a_set_up_that_is_left_pushes_no_game_out(family, tmp_path, leaving):
    plug, f = with_thirty_games(family, tmp_path)
    for _ in range(2):
        f.keys("2##1")
        f.agree()
        f.keys(leaving)
    f.keys("#1#")
    assert owners(plug.cut()) == [""] * 29 + ["Mia"]


def test_a_set_up_with_no_move_is_no_waiting_game(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on(start=record("meditation", "1", "names: Mia"))
    f.write(A)
    f.keys("D32###D2##D")
    for table in (f, plug.cut()):
        table.wait_to_see("[#] carry on: Mia")
        table.keys("#")
        assert table.numeral(A) == SOLUTION[A] and owners(table) == ["Mia"]


def test_a_set_up_carries_on_from_its_step(family, tmp_path):
    plug = Plug(family, tmp_path, "starter")
    f = plug.switch_on()
    f.keys("2##" + "#" * 12)
    f.expect("Check box 3")
    f = plug.cut()
    f.expect("[#] carry on: Blue")
    f.keys("#")
    f.expect("Check box 3")


def test_a_puzzle_half_keyed_in_is_back(family, tmp_path):
    plug = Plug(family, tmp_path)
    plug.switch_on().keys("2#14#" + "".join(map(str, PUZZLE[:40])))
    f = plug.cut()
    assert small_grid(f.bench.oled())[0] == PUZZLE[:40] + (0,) * 41
    f.keys("".join(map(str, PUZZLE[40:])) + "#")
    f.set_up(first=BLUE)
    assert plug.cut().game.header.puzzle == PUZZLE


def test_ink_that_is_owed_is_still_asked_for(family, tmp_path):
    plug = Plug(family, tmp_path, "starter")
    f = plug.switch_on(start=record("meditation", "1"))
    f.write(A)
    f.keys("D25**")
    f.write(B)
    f.wait(9)
    f.write(C)
    f.keys("D25")
    f = plug.cut()
    f.keys("#")
    f.expect("Pens out")
    assert f.table.sitting.cells_to_ink == {B, C}


def test_an_open_hint_is_back_at_its_page_and_counts_once(family, tmp_path):
    plug = Plug(family, tmp_path)
    plug.switch_on(start=record("meditation", "1")).keys("BB")
    f = plug.cut()
    f.keys("#")
    f.expect("2/3")
    f.keys("B")
    assert f.game.sheets[0].hints == 1


def test_a_scoreboard_and_its_totals_outlast_cuts(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on(start=record(options="totals: 40 0", left=1))
    f.write(A)
    board = f"Blue {SOLUTION[A]} ({40 + SOLUTION[A]})"
    f = plug.cut()
    f.expect(board, "[#] rematch")
    f.switch_off()
    f = plug.cut()
    f.keys("#")
    f = plug.cut()
    f.expect("A rematch")
    f.keys("***")
    f.expect(board)
    f.keys("#")
    f.tap(GREEN)
    assert (f.game.header.totals, f.table.ledger.games) == ((0, 40 + SOLUTION[A]), 1)


def test_star_on_a_rematch_goes_back_to_the_scoreboard(family):
    f = family("luminous", start=record(left=1))
    f.write(A)
    f.keys("##*")
    f.expect("Blue wins!", "[#] rematch")


def test_at_a_recalled_scoreboard_the_first_menus_keys_work(family, tmp_path):
    plug = Plug(family, tmp_path)
    plug.switch_on(start=record(left=1)).write(A)
    f = plug.cut()
    f.keys("2###")
    assert f.game.header.mode == "meditation" and f.table.being_played


def test_a_save_with_no_answer_is_warned_of(family):
    f = family("luminous", start=record("meditation", "1", left=1))
    storage = f.sim.daemon.workers[-1]
    f.sim.time.workers.remove(storage)
    f.write(A)
    f.wait(5)
    f.expect("The SD card is not answering")
    f.keys("#*54")
    f.expect("What is not saved will be lost")
    f.sim.time.workers.append(storage)
    f.wait(3)
    assert not f.table.games.not_saving and f.table.ledger.games == 1
