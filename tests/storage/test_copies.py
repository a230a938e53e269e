"""Every change is in two files before it is answered, and a few earlier states are kept."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import apsw
import pytest

from benchmarks.big_state import fill
from benchmarks.storage import bytes_written
from pi_app.contract.effects import ReadWaysBack, SaveGame, SaveSetting
from pi_app.contract.events import Saved
from pi_app.contract.imports import KeepPuzzle, PuzzleKept
from pi_app.contract.memory import Holdings
from pi_app.rules.referee import advance
from pi_app.storage.db import opening
from pi_app.storage.db.access import open_state
from pi_app.storage.db.save_file import SaveFile
from pi_app.storage.rescue import notices
from pi_app.storage.rescue.copier import QUIET_MS
from pi_app.storage.rescue.earlier import MOST_KEPT
from pi_app.sudoku.tiers import Tier
from tests.storage import flips
from tests.storage.desk import (
    PUZZLE,
    Desk,
    board_round,
    contents,
    cut_off,
    import_cards,
    recalled,
    solved,
)
from tests.storage.test_command import run
from tests.storage.test_rescue import said
from tests.storage.test_saves import alter


def from_the_copy_alone(folder, place):
    cut = cut_off(folder, place)
    for name in ("table.db", "table.db-wal"):
        (cut / name).unlink(missing_ok=True)
    return recalled(cut)


def test_a_flipped_bit_in_the_log_loses_no_game_and_no_command_passes_over_it(tmp_path):
    with Desk(tmp_path / "state") as desk:
        for number in range(10):
            desk.save(solved(), str(number))
        cut = cut_off(tmp_path / "state", tmp_path / "cut")
    log = bytearray((cut / "table.db-wal").read_bytes())
    log[100] ^= 1
    (cut / "table.db-wal").write_bytes(log)
    before = contents(cut)
    for words in ([], ["add", "Al"], ["backup", str(tmp_path / "backup.db")]):
        assert "lost its latest changes" in run(cut, *words, fails=True)
    assert contents(cut) == before
    memory = recalled(cut)
    assert (memory.ledger.games, memory.notice) == (10, notices.damaged(set()))
    assert contents(cut / "damaged-1") == before


def test_what_the_command_line_writes_is_kept_twice_with_no_table_running(tmp_path):
    import_cards(tmp_path / "state", 7)
    run(tmp_path / "state", "add", "Al")
    ledger = from_the_copy_alone(tmp_path / "state", tmp_path / "cut").ledger
    assert (ledger.imports, ledger.players[0].name) == (7, "Al")


def cut_at_the_answer(card, desk, effect, answer, place):
    """Returns what a power cut leaves just as that kind of answer is given."""
    left = []

    def cut_if_answered(_name=""):
        if not left and any(isinstance(event, answer) for event in desk.events):
            left.append(card.after_power_cut(random.Random(0)))

    desk.wait()
    card.before_change = cut_if_answered
    desk.worker.ask(effect)
    desk.time.advance(0)
    cut_if_answered()
    card.before_change = lambda _: None
    place.mkdir()
    for name, data in left[0].items():
        (place / name).write_bytes(data)
    return place


@pytest.mark.parametrize("what", ["move", "clock", "finish", "puzzle", "move with no copy yet"])
def test_what_is_answered_outlasts_a_power_cut_and_a_damaged_log(card, tmp_path, what):
    folder, game = tmp_path / "state", board_round()[3]
    later = {"clock": advance(game, game.now + 4000), "finish": board_round()[-1]}
    effect, answer = SaveGame(2, "key", later.get(what, board_round()[4])), Saved
    if what == "puzzle":
        effect, answer = KeepPuzzle(2, PUZZLE, Tier.NOVICE), PuzzleKept
    card.insert(folder)
    with Desk(folder) as desk:
        desk.save(game)
        if what == "move with no copy yet":
            card.lose("table.db-copy")
        next_commit = (folder / "table.db-wal").stat().st_size
        cut = cut_at_the_answer(card, desk, effect, answer, tmp_path / "cut")
    log = bytearray((cut / "table.db-wal").read_bytes())
    log[next_commit + 100] ^= 1
    (cut / "table.db-wal").write_bytes(log)
    after, whole = recalled(cut), recalled(folder)
    assert (after.saved, after.ledger) == (whole.saved, whole.ledger)
    assert after.notice == notices.damaged(set())


def test_a_save_waits_for_a_copy_that_another_program_is_writing(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "_PATIENCE_S", 0)
    with Desk(tmp_path) as desk:
        with closing(sqlite3.connect(tmp_path / "table.db-copy")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert Saved(1) not in desk.save(board_round()[3])
        assert Saved(1) in desk.wait(1000)


@pytest.mark.parametrize("spoiled", ["", "player", "record"])
def test_a_game_that_the_copy_lacks_is_taken_from_the_save_file_or_missed(
    used, tmp_path, monkeypatch, spoiled
):
    with Desk(used) as desk:
        monkeypatch.setattr(SaveFile, "update_copy", lambda _: None)  # the power goes first
        desk.save(solved(), "last")
        monkeypatch.undo()
        cut = cut_off(used, tmp_path / "cut")
    if spoiled:
        alter(cut, f"UPDATE {spoiled} SET seal = 1")
    alter(cut, "UPDATE imported SET seal = 1")
    memory = recalled(cut)
    assert (memory.ledger.games, memory.notice) == (62, notices.damaged({spoiled} - {""}))


@pytest.mark.parametrize("name", ["table.db", "table.db-copy"])
def test_damage_to_an_old_game_is_found_and_mended_at_a_quiet_moment(used, name):
    before = flips.rows_in(used)
    alter(used, "UPDATE record SET text = replace(text, '1', '2') WHERE game = 7", name)
    with Desk(used) as desk:
        assert (desk.memory.notice, desk.wait(QUIET_MS - 1)) == ("", [])
        assert said(desk.wait(1))[1:] == [notices.damaged(set())] * (name == "table.db")
    assert flips.rows_in(used) == flips.rows_in(used / "table.db-copy") == before


def test_repair_mends_the_copy_too(used):
    alter(used, "UPDATE result SET score = 5 WHERE game = 7", "table.db-copy")
    assert "second copy was damaged" in run(used, "repair")
    assert flips.rows_in(used) == flips.rows_in(used / "table.db-copy")


def test_a_copy_that_cannot_be_written_is_said_once_and_made_up_for(used, card, tmp_path):
    def refuse(name):
        if name == "table.db-copy-wal":
            raise apsw.FullError

    with Desk(used) as desk:
        card.before_change = refuse
        events = desk.save(solved(), "a") + desk.wait(600_000) + desk.save(solved(), "b")
        assert Saved(2) in events
        assert said(events) == ["The SD card is full, so games are kept without a second copy."]
        card.before_change = lambda _: None
        desk.wait(60_000)
        assert from_the_copy_alone(used, tmp_path / "cut").ledger.games == 63


def test_one_earlier_state_is_kept_for_each_evening_with_a_game_and_only_a_few(tmp_path):
    for evening in range(MOST_KEPT + 2):
        with Desk(tmp_path) as desk:
            for game in range(2):
                desk.save(solved(), f"{evening}-{game}")
                desk.save(board_round()[2], "running")
                desk.wait(QUIET_MS)
    for _ in range(2):  # and no game is played
        with Desk(tmp_path) as desk:
            desk.wait(QUIET_MS)
            states = desk.ask(ReadWaysBack())[0].states
    assert [state.holdings.games for state in states] == [14, 13, 11, 9, 7]
    assert states[0].holdings == Holdings(games=14, waiting=1, players=("Ann",))
    assert len(list(tmp_path.glob("earlier-*"))) == MOST_KEPT


def test_a_save_is_written_between_the_steps_of_making_a_copy_and_answered_after(tmp_path):
    fill(tmp_path, 4, 3000)
    with Desk(tmp_path) as desk:
        os.unlink(tmp_path / "table.db-copy")
        desk.worker.ask(SaveSetting("sound", "off"))
        moves = 0
        while not (tmp_path / "table.db-copy").exists():
            moves += 1
            desk.worker.ask(SaveGame(moves, "key", board_round()[moves]))
            desk.worker.step(0)
            with open_state(tmp_path, writing=False) as db:
                assert db.value("SELECT count(*) FROM move") == moves
            assert not desk.events
        assert Saved(moves) in desk.wait()
        assert moves > 3 and flips.rows_in(tmp_path) == flips.rows_in(tmp_path / "table.db-copy")


def test_a_file_put_in_by_hand_is_used_and_what_it_replaced_is_kept(used, other):
    shutil.copy(other, used / "table.db")
    assert "Eve" in run(used)
    memory = recalled(used)
    assert (memory.notice, memory.ledger.games) == (notices.REPLACED, 1)
    assert recalled(used / "replaced-1").ledger.games == 61
    assert recalled(used).notice == ""


@pytest.mark.slow
def test_no_finish_of_a_game_writes_a_megabyte_to_a_big_state(tmp_path):
    fill(tmp_path, 10_000, 100_000, waiting=30)
    written = []
    with Desk(tmp_path) as desk:
        for number in range(60):  # enough for several checkpoints
            before = bytes_written()
            desk.save(board_round()[-1], f"key-{number}")
            written.append(bytes_written() - before)
    assert min(written) > 20_000 and max(written) < 1_000_000


def test_a_change_that_was_cut_short_is_damage(tmp_path):
    """A flip in a row's header can leave all its columns empty, the seal among them."""
    folder = tmp_path / "state"
    with Desk(folder) as desk:
        desk.save(solved(), "first")
    with closing(apsw.Connection(str(folder / "table.db"))) as db:
        (strict,) = db.execute("SELECT sql FROM sqlite_schema WHERE name = 'change'").fetchone()
        declare = "UPDATE sqlite_schema SET sql = ? WHERE name = 'change'"
        for sql, then in (
            (strict.replace(" NOT NULL", ""), "INSERT INTO change DEFAULT VALUES"),
            (strict, ""),
        ):
            db.execute("PRAGMA writable_schema = ON")
            db.execute(declare, (sql,))
            db.execute("PRAGMA writable_schema = RESET")
            db.execute(then)
    with Desk(folder) as desk:
        desk.save(solved(), "second")
    assert from_the_copy_alone(folder, tmp_path / "cut").ledger.games == 2
