"""Bringing things back at the table, with a stick and without, by the keys."""

import shutil

import apsw
import pytest
from msgspec.structs import replace

from pi_app.contract.memory import EarlierState, Holdings, Ledger
from pi_app.stick import inbox
from pi_app.storage.rescue.upkeep import back_up, restore
from pi_app.table.core.restoring import ask_to_restore, start_restore
from pi_app.table.learn.ticks import note_right_answer
from pi_app.table.menus.way_back import EarlierStates, StateOffer
from tests.stick.visit import an_evening, imported, kept, put, puzzles
from tests.storage.desk import PAGE, cut_off, recalled
from tests.storage.test_command import run


def open_list(f, key):
    f.table.pages.go_home()
    f.wait(1)
    f.keys("5#2")
    f.hear("Discarded games")
    f.keys(key)


def restore_earlier(f, key):
    open_list(f, f"3{key}#")
    f.hear("Restore it?")
    f.agree()
    f.hear("The earlier state is back")
    f.keys("#")


def test_with_nothing_to_bring_back_each_list_says_so(family):
    f = family()
    for key, words in (("1", "No game has been"), ("2", "No name has been"), ("3", "None yet.")):
        f.keys(f"5#2{key}")
        f.expect(words)
        f.keys("***")
        f.wait(1)


def test_every_state_stays_within_reach_with_no_stick(switch_on):
    f = switch_on()
    an_evening(f)
    f.wait(61)
    first = kept(f)
    f = switch_on()
    f.table.pages.go_home()
    f.keys("#20")  # a waiting game is discarded
    f.agree()
    second = kept(f)
    open_list(f, "3")
    f.hear("1, Copy 1, 1 game")
    f.keys("1")
    f.hear("Kept by the table 1 game 2 waiting games Ann")
    f.keys("#")
    f.hear("Games, from 1 to 1. Waiting, from 1 to 2. Players, from 1 to 1. Imports, from 0 to 0")
    f.hear("All settings change too")
    f.agree()
    f.hear("The earlier state is back")
    assert kept(f) == first != second
    restore_earlier(f, "2")
    open_list(f, "3")
    f.hear("1, Replaced 2, 1 game. 2, Replaced 1, 1 game. 3, Copy 1, 1 game")
    restore_earlier(f, "2")
    assert kept(f) == second == kept(switch_on())


def test_the_largest_counts_and_the_longest_names_fit(family):
    f = family()
    held = Holdings(9999, 30, tuple(f"Maximilia{letter}" for letter in "nabcdefghijklm"), 123_456)
    states = [EarlierState(kind, 12, "", held) for kind in ("replaced", "earlier", "upgraded")]
    for page in (EarlierStates(tuple(states)), *map(StateOffer, states)):
        f.table.pages.open(page)
        f.check_screens()
    f.table.ledger = Ledger(games=9999, imports=9999)
    ask_to_restore(f.table, replace(held, imports=9999), print)
    f.check_screens()


def test_a_discarded_game_is_brought_back_and_played_on(switch_on):
    f = switch_on()
    an_evening(f)
    moves = f.table.games.waiting[0].game.moves
    f.table.pages.go_home()
    f.keys("#20")
    f.hear("Discard it?")
    f.agree()
    assert not f.table.games.waiting
    f = switch_on()
    open_list(f, "11")
    f.hear("Bring it back?")
    f.keys("#")
    f.hear("A game is waiting")
    f.keys("#")
    assert f.game.moves == moves and len(f.table.games.unfinished()) == 2
    open_list(f, "1")
    f.hear("No game has been discarded")


def test_a_removed_player_is_brought_back_with_their_points_and_settings(switch_on):
    f = switch_on()
    an_evening(f)
    note_right_answer(f.table.settings, "Ann", "rule")
    ledger, profile = f.table.ledger, f.table.settings.profile("Ann")
    f.table.pages.go_home()
    f.keys("5#112")
    f.hear("You can bring them back")
    f.agree()
    assert not f.table.ledger.players and f.table.settings.profile("Ann") != profile
    open_list(f, "21")
    f.hear("Ann With all points and settings")
    f.keys("#")
    f.hear("Names. 1, Ann")
    for each in (f, switch_on()):
        assert (each.table.ledger, each.table.settings.profile("Ann")) == (ledger, profile)


@pytest.mark.slow
def test_an_import_that_is_under_way_outlasts_a_restore_with_no_stick(
    switch_on, stick, state, monkeypatch
):
    monkeypatch.setattr(inbox, "_BATCH", 10)  # so that it takes a while
    f = switch_on()
    an_evening(f)
    f.wait(61)
    put(stick, "bank.txt", lines := puzzles(1500))
    f.open_stick()
    f.keys("1")
    while "play them now" not in f.says():
        f.wait(0.02)
    # Not by the menus: on the virtual clock the import would be over before their question.
    start_restore(f.table, str(state / "earlier-1"), from_stick=False)
    f.keys("1")
    assert (state / "replaced-1").exists() and 0 < len(imported(state / "replaced-1")) < 1500
    f.keys("#")
    f.hear("1500 puzzles added")
    assert imported(state) == lines


def restore_from_stick(f):
    f.open_stick()
    f.wait(1)
    f.keys("31")
    f.agree()


def test_a_state_folder_that_was_copied_after_a_power_cut_is_restored_whole(
    switch_on, stick, state
):
    f = switch_on()
    an_evening(f)
    before = kept(f)
    cut_off(state, stick / "copied")
    for path in stick.glob("copied/table.db-copy*"):  # as from a release that had no second copy
        path.unlink()
    f.switch_off()
    shutil.rmtree(state)
    restore_from_stick(f := switch_on())
    f.hear("The backup is in place")
    assert kept(f) == before


def test_a_backup_that_was_cut_short_is_offered_and_its_loss_is_told(switch_on, stick, state):
    f = switch_on()
    an_evening(f)
    run(state, "add", *(f"P{number}" for number in range(3)))
    back_up(state, stick / "june.db")
    (stick / "june.db").write_bytes((stick / "june.db").read_bytes()[:-PAGE])
    restore_from_stick(f)
    f.hear("The backup was damaged")
    assert (f.table.ledger.games, len(f.table.ledger.players)) == (1, 4)


def test_a_backup_holds_the_games_that_a_full_card_would_not_take(
    switch_on, stick, state, card, tmp_path
):
    def refuse(name):
        if name == "table.db-wal":
            raise apsw.FullError

    f = switch_on()
    card.before_change = refuse
    an_evening(f)
    assert f.table.games.not_saving and "No finished games" in run(state, "games")
    f.open_stick()
    f.keys("2")
    f.hear("backup-1")
    card.before_change = lambda _: None
    restore(tmp_path / "new", stick / "Sudoku Table/backup-1/table.db")
    memory = recalled(tmp_path / "new")
    assert (memory.ledger, memory.saved.game.moves) == (f.table.ledger, f.game.moves)
