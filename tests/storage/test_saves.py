import sqlite3
import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from pi_app.contract.effects import DropGame, SaveGame, SaveSetting
from pi_app.contract.events import LedgerChanged, Saved
from pi_app.contract.memory import Memory, SavedGame
from pi_app.errors import UserError
from pi_app.rules import board
from pi_app.rules.header import Mode, Source
from pi_app.rules.moves import Action
from pi_app.rules.record import judge, read_record
from pi_app.rules.referee import advance, start
from pi_app.storage.db.access import open_state
from pi_app.storage.db.lock import is_held
from pi_app.storage.games.saves import shelved_record
from pi_app.storage.rescue import notices
from tests.shared_data import shared
from tests.storage.desk import Desk, act, board_round, contents, header, recalled, solved


def alter(folder, sql, name="table.db"):
    with closing(sqlite3.connect(folder / name, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def test_a_new_table_remembers_nothing(tmp_path):
    assert recalled(tmp_path / "not" / "there?#% yet") == Memory()


def test_without_a_folder_saves_are_answered_and_nothing_is_kept():
    with Desk(None) as desk:
        assert desk.save(board_round()[3]) == [Saved(1)]
        assert desk.save(solved())[1].ledger.games == 1
    assert recalled(None) == Memory()


@pytest.mark.parametrize("mode", Mode)
def test_a_game_comes_back_as_it_was_with_its_clock(tmp_path, mode):
    names = ('Jo "#1", É', "")[: 1 if mode is Mode.MEDITATION else 2]
    game = start(header(mode, names, playing_ms=600_000, source=Source.CODEX, number=9))
    game = advance(act(game, Action.PLACE, 1, 2, 4), 47_123)
    with Desk(tmp_path) as desk:
        desk.save(game, "k", set_up=False)
    assert recalled(tmp_path).saved == SavedGame("k", game, False)


def test_every_worked_example_comes_back_or_enters_the_ledger(tmp_path):
    finished = 0
    for path in sorted(shared("records").glob("*.txt")):
        game = judge(read_record(path.read_text(), path.name)).game
        finished += game.outcome is not None
        with Desk(tmp_path) as desk:
            desk.save(game, path.name)
        memory = recalled(tmp_path)
        assert memory.saved == (None if game.outcome else SavedGame(path.name, game, True))
        assert memory.ledger.games == finished
    assert finished


def test_a_move_is_synced_before_it_is_answered_and_queued_saves_share_a_sync(tmp_path, card):
    with Desk(tmp_path) as desk:
        desk.save(board_round()[1])
        card.before_change = desk.events.append
        syncs = card.syncs
        events = desk.ask(*(SaveGame(n, "key", board_round()[n], True) for n in range(2, 12)))
        assert set(events) == {"table.db-wal", Saved(11), "table.db-copy-wal"}
        assert events[-1] == Saved(11)
        assert card.syncs == syncs + 2
    assert recalled(tmp_path).saved.game == board_round()[11]


def test_only_new_moves_are_written(tmp_path):
    with Desk(tmp_path) as desk:
        desk.save(board_round()[5])
        alter(tmp_path, "UPDATE move SET line = line || ' # old'")
        desk.save(board_round()[7])
    assert [line.endswith("old") for (line,) in alter(tmp_path, "SELECT line FROM move")] == [
        *[True] * 5,
        *[False] * 2,
    ]


@pytest.mark.parametrize("key", ["key", "other"])
def test_a_game_that_does_not_carry_on_replaces_the_saved_one(tmp_path, key):
    other = act(board_round()[0], Action.PASS)
    with Desk(tmp_path) as desk:
        desk.save(board_round()[9])
        desk.save(other, key)
    assert recalled(tmp_path).saved == SavedGame(key, other, True)


def test_a_dropped_game_is_forgotten_but_other_writes_leave_a_game_alone(tmp_path):
    with Desk(tmp_path) as desk:
        desk.save(board_round()[4])
    with Desk(tmp_path) as desk:
        desk.ask(SaveSetting("sound", "on"), SaveSetting("sound", "off"))
    with Desk(tmp_path) as desk:
        assert (desk.memory.saved.game, desk.memory.settings) == (
            board_round()[4],
            {"sound": "off"},
        )
        desk.ask(DropGame())
    assert recalled(tmp_path).saved is None


def test_what_is_still_queued_at_the_stop_is_written(tmp_path):
    with Desk(tmp_path) as desk:
        desk.worker.ask(SaveGame(1, "key", board_round()[6]))
    assert recalled(tmp_path).saved.game == board_round()[6]


def test_a_paused_table_writes_nothing(tmp_path):
    with Desk(tmp_path) as desk:
        desk.save(board_round()[4])
        before = contents(tmp_path)
        assert desk.save(board_round()[4]) == [Saved(2)]
        desk.ledger()
        assert desk.wait(86_400_000) == []
        assert contents(tmp_path) == before
        assert desk.worker.due is None


def test_a_finished_game_enters_the_ledger_once(tmp_path):
    for _ in range(2):
        with Desk(tmp_path) as desk:
            desk.save(board_round()[-2])
            for _ in range(2):
                saved, changed = desk.save(board_round()[-1])
                assert (type(saved), type(changed)) == (Saved, LedgerChanged)
                assert (changed.ledger.games, changed.ledger.players[0].board_rounds) == (1, 1)
        assert recalled(tmp_path).saved is None


def test_a_finished_game_is_not_coalesced_away(tmp_path):
    with Desk(tmp_path) as desk:
        desk.ask(SaveGame(1, "a", solved()), SaveGame(2, "b", solved()))
        desk.ask(SaveGame(3, "c", solved()), SaveGame(4, "d", board_round()[2]))
    memory = recalled(tmp_path)
    assert (memory.ledger.games, memory.saved.key) == (3, "d")


def test_the_wall_clock_decides_nothing(tmp_path, monkeypatch):
    with Desk(tmp_path) as desk:
        for date in ("2031-05-05 10:00", "1970-01-01 00:00", "1970-01-01 00:00"):
            monkeypatch.setattr(time, "strftime", lambda _, date=date: date)
            desk.save(solved(), f"key-{desk.serial}")
    assert alter(tmp_path, "SELECT key, substr(date, 1, 4) FROM game ORDER BY id") == [
        ("key-0", "2031"),
        ("key-1", "1970"),
        ("key-2", "1970"),
    ]


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE running SET checksum = '00000000'",
        "UPDATE running SET header = replace(header, 'rules: ', 'rules: 9')",
        "UPDATE move SET line = '1 1 place r1c3 1' WHERE number = 1",
        "UPDATE move SET line = 'noise' WHERE number = 2",
        "DELETE FROM move WHERE number = 3",
    ],
)
def test_a_save_that_no_longer_adds_up_is_shelved_and_the_table_told_once(tmp_path, change):
    with Desk(tmp_path) as desk:
        desk.save(solved(), "earlier")
        desk.save(board_round()[6])
    for name in ("table.db", "table.db-copy"):  # and with no seal, or else it would be damage
        alter(tmp_path, change.replace(" SET ", " SET seal = NULL, "), name)
    lines = [line for (line,) in alter(tmp_path, "SELECT line FROM move")]
    memory = recalled(tmp_path)
    assert (memory.saved, memory.notice, memory.ledger.games) == (None, notices.SHELVED, 1)
    assert recalled(tmp_path) == replace(memory, notice="")
    with open_state(tmp_path, writing=False) as db:
        assert "\n".join(lines) in shelved_record(db, 1)
        assert shelved_record(db, 2) is None


def test_a_changed_rule_does_not_rewrite_the_running_game(tmp_path, monkeypatch):
    with Desk(tmp_path) as desk:
        desk.save(board_round()[1])
    monkeypatch.setitem(board.RULEBOOK.actions, Action.PLACE, lambda game, move: game)
    assert recalled(tmp_path).notice == notices.SHELVED


def test_a_second_daemon_is_refused(tmp_path):
    assert not is_held(tmp_path / "missing")
    with Desk(tmp_path) as desk:
        assert is_held(tmp_path)
        with pytest.raises(UserError, match=f"{tmp_path}: Another table is running.*stop"):
            Desk(tmp_path)
        assert desk.save(board_round()[1]) == [Saved(1)]
    assert not is_held(tmp_path)
