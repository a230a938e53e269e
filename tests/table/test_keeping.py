"""What the table keeps, and how it comes back."""

import shutil

import pytest

from pi_app.contract.events import Saved, SaveFailed
from pi_app.storage.db.access import open_state
from pi_app.storage.supply.imports import Graded, add_puzzles
from pi_app.storage.worker import StorageWorker
from pi_app.sudoku.collection import codex
from pi_app.sudoku.grid import CELLS
from tests.family import BLUE, EMPTY_CELLS, GREEN, SOLUTION, record

A, B = EMPTY_CELLS[:2]


def stall_the_disk(f):
    clerk = next(worker for worker in f.sim.time.workers if isinstance(worker, StorageWorker))
    f.sim.time.workers.remove(clerk)
    return lambda: f.sim.time.workers.append(clerk)


def test_a_number_is_faint_until_it_is_on_disk(family, tmp_path):
    f = family(start=record(), state_dir=tmp_path)
    free_the_disk = stall_the_disk(f)
    f.write(A)
    faint = max(f.light(A))
    free_the_disk()
    f.wait(0)
    assert 0 < faint < max(f.light(A)) / 2


def test_with_a_full_disk_the_game_goes_on_and_says_so(family):
    f = family(start=record())
    f.write(A)
    solid = max(f.light(A))
    f.tap(BLUE)
    free_the_disk = stall_the_disk(f)
    f.sim.daemon.post(SaveFailed(f.table.outbox.serial, "The card is full"))
    f.wait(0)
    f.expect("The card is full")
    f.write(B)
    f.expect("Not being saved")
    assert max(f.light(B)) == solid
    f.sim.daemon.post(Saved(f.table.outbox.serial))
    free_the_disk()
    f.wait(0)
    f.expect("Green's turn")


def test_after_a_power_cut_the_game_is_back_paused_within_five_seconds(family, tmp_path):
    f = family("luminous", start=record(), state_dir=tmp_path / "before")
    f.write(A)
    f.tap(BLUE)
    f.wait(14.3)
    shutil.copytree(tmp_path / "before", tmp_path / "after")
    left = f.game.turn.deadline - f.game.now
    back = family("luminous", state_dir=tmp_path / "after")
    back.expect("Your game, paused", "[#] carry on")
    back.wait(60)
    assert 0 <= back.game.turn.deadline - back.game.now - left < 5000
    back.keys("#")
    back.expect("Green's turn")
    assert (back.numeral(A), back.pen(A)) == (SOLUTION[A], BLUE)


def test_a_clean_stop_keeps_the_clock_exactly_and_goes_dark(family, tmp_path):
    f = family(start=record(), state_dir=tmp_path)
    f.wait(7.25)
    f.switch_off()
    assert f.lit_cells() == [] and "1" not in "".join(f.bench.oled())
    assert family(state_dir=tmp_path).game.now == 7250


def test_a_paused_table_writes_nothing_then_dims_and_goes_dark(family, tmp_path):
    f = family(start=record(), state_dir=tmp_path)
    f.keys("D")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    bright = f.bench.oled_chip().contrast
    f.wait(3 * 60)
    assert f.bench.oled_chip().contrast < bright and f.lit_cells()
    f.wait(10 * 60)
    assert not f.bench.oled_chip().lit and f.lit_cells() == []
    f.keys("#")
    f.expect("Paused")
    assert files == {path: path.read_bytes() for path in tmp_path.iterdir()}


@pytest.mark.slow
def test_fifteen_minutes_without_a_key_pause_the_game(family):
    f = family(start=record("meditation", "1", "tournament: yes"))
    f.wait(899)
    f.expect("14:59")
    f.wait(3600)
    f.tap(BLUE)
    f.expect("Paused")
    f.keys("#")
    f.expect("15:00")


def test_a_name_spelt_on_the_keypad_enters_the_ledger_once(family, tmp_path):
    f = family("luminous", state_dir=tmp_path)
    f.keys("2111" + "266")
    f.wait(1)
    f.keys("66#")
    f.expect("Name Ann")
    f.keys("###")
    f.set_up(first=BLUE)
    for cell in f.empty_cells():
        f.write(cell)
    f.switch_off()
    f = family(state_dir=tmp_path)
    f.keys("51")
    f.expect("Master Ann", "Ann 1590", "Games played 1", "Codex solved 1/100")
    f.keys("2")
    f.expect("Solved 1 of 1", "Flawless 1", "Under benchmark 1", "Fewest givens")
    f.keys("#")
    f.expect("Best Novice")
    f.keys("***2")
    f.tap(BLUE)
    f.expect("Blue Ann")


def test_settings_and_the_decks_place_are_kept(family, tmp_path):
    dealt = []
    for _ in range(2):
        f = family("luminous", state_dir=tmp_path)
        f.keys("525**" if not dealt else "")
        f.tap(BLUE, GREEN)
        f.keys("##")
        dealt.append(f.game.header.puzzle)
        assert f.table.choices.pips
        f.switch_off()
    assert dealt[0] != dealt[1]


def test_a_game_left_for_now_is_offered_and_never_given_up(family):
    f = family("luminous", start=record())
    f.write(A)
    f.keys("D5")
    f.expect("[#] carry on")
    f.keys("2##")
    f.expect("A game is waiting")
    f.keys("***#")
    assert f.numeral(A) == SOLUTION[A]
    f.keys("D52###")
    f.expect("Tap your button to start")
    assert f.table.ledger.games == 0 and len(f.table.games.waiting) == 1


def test_imported_puzzles_are_played_by_number_then_in_order(family, tmp_path):
    f = family("luminous", state_dir=tmp_path)
    f.keys("2#13")
    f.expect("None yet")
    with open_state(tmp_path, writing=True) as db:
        add_puzzles(db, [Graded(entry.puzzle, entry.tier) for entry in codex()[:3]])
    f.keys("#*132##")
    for entry in codex()[1:3]:
        f.set_up(first=BLUE)
        assert tuple(map(f.numeral, CELLS)) == entry.puzzle
        f.keys("D1")
        f.agree(BLUE)
        f.keys("###")
