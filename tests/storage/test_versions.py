"""version-1.db was written by the first release, and is never written again."""

import shutil
from pathlib import Path

import pytest

from pi_app.contract.events import Saved
from pi_app.contract.memory import Ledger, Standing
from pi_app.errors import UserError
from pi_app.rules.header import Mode, Source
from pi_app.rules.record import judge, read_record
from pi_app.storage.db import schema
from pi_app.storage.db.access import open_state
from pi_app.storage.db.opening import open_blank
from pi_app.storage.games.history import read_game_record, read_history
from pi_app.storage.rescue.upkeep import repair
from pi_app.sudoku.grid import grid_text
from pi_app.sudoku.tiers import Tier
from tests.storage.desk import PUZZLE, Desk, board_round, contents, recalled, solved

LATER_STEPS = (
    "CREATE TABLE motto (name TEXT);\nINSERT INTO motto SELECT name FROM player",
    "CREATE TABLE trophy (name TEXT);\nINSERT INTO trophy SELECT name FROM motto",
)


@pytest.fixture
def old(tmp_path):
    shutil.copy(Path(__file__).with_name("version-1.db"), tmp_path / "table.db")
    return tmp_path


def assert_whole(folder):
    with Desk(folder) as desk:
        memory = desk.memory
        assert (memory.notice, memory.not_saving, memory.settings) == ("", "", {"sound": "off"})
        game = memory.saved.game
        assert (memory.saved.key, game.header.mode, game.now) == ("third", Mode.BOARD, 41_500)
        assert (game.turn.seat, len(game.moves)) == (2, 5)
        assert grid_text(game.sheet(1).digits).startswith("534678...6")
        ann = Standing(
            name="Ann",
            total=1590,
            games=1,
            solved=1,
            flawless=1,
            under_benchmark=1,
            fewest_givens=30,
            best_times=((Tier.NOVICE, 51_000),),
            codex_solved=frozenset({12}),
            board_rounds=1,
            board_wins=1,
            board_best=4,
            latest_times=(("9x9", Tier.NOVICE, (51_000,)),),
        )
        assert memory.ledger == Ledger(
            players=(ann, Standing(name="Ben", board_rounds=1), Standing(name="Zoë")),
            title_holders=("Ann",),
            codex_solved=frozenset({12}),
            games=2,
            imports=3,
        )
        assert [desk.draw(Source.CARD).number for _ in range(2)] == [11, 67]
        second = desk.draw(Source.IMPORT)
        assert (second.number, second.puzzle, second.tier) == (2, PUZZLE, Tier.BEYOND)
        assert desk.draw(Source.FRESH, Tier.NOVICE).puzzle == PUZZLE
        assert desk.save(solved())[0] == Saved(1)
    with open_state(folder, writing=False) as db:
        assert [line.score for line in read_history(db)] == [1590, 4, 0, 1590]
        assert judge(read_record(read_game_record(db, 1), "1")).game.outcome.winners == (1,)
    assert repair(folder).endswith("is sound.")


def test_a_version_1_file_opens_whole(old):
    assert_whole(old)


def test_an_upgraded_file_has_the_tables_of_a_new_one(old):
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    blank = open_blank()
    with open_state(old, writing=True) as db:
        assert db.run(query) == blank.run(query)
    blank.close()


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("bit", [0, 1, 2, 15])
def test_one_flipped_bit_of_the_version_is_damage(old, upgraded, bit):
    if upgraded:
        recalled(old)
    data = bytearray((old / "table.db").read_bytes())
    data[63 - bit // 8] ^= 1 << bit % 8
    (old / "table.db").write_bytes(data)
    assert repair(old).endswith("All in it was rescued.")
    assert_whole(old)


def test_the_next_release_is_not_taken_for_a_flipped_bit(old, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "STEPS", (*schema.STEPS, "CREATE TABLE trophy (name TEXT)"))
        recalled(old)
    before = contents(old)
    assert recalled(old).not_saving == "The save file is too new"
    assert contents(old) == before


def test_each_version_has_tables_of_its_own():
    """Else an older release would take a newer file for damaged, and rebuild it."""
    seen = {schema.model(version + 1).definitions for version in range(len(schema.STEPS))}
    assert len(seen) == len(schema.STEPS)


def test_later_steps_are_taken_once_and_in_order(old, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", schema.STEPS + LATER_STEPS)
    assert_whole(old)
    with open_state(old, writing=False) as db:
        assert db.value("PRAGMA user_version") == len(schema.STEPS)
        assert db.value("SELECT count(*) FROM trophy") == 3


def test_an_upgrade_that_fails_leaves_the_file_as_it_was(old, monkeypatch):
    with monkeypatch.context() as patch:
        filling = "PRAGMA max_page_count = 1;\nINSERT INTO trophy SELECT zeroblob(99999) FROM game"
        patch.setattr(schema, "STEPS", (*schema.STEPS, *LATER_STEPS, filling))
        assert recalled(old).not_saving == "The SD card is full"
    assert_whole(old)


def test_the_command_line_does_not_upgrade_under_a_running_daemon(old, monkeypatch):
    with Desk(old) as desk:
        monkeypatch.setattr(schema, "STEPS", schema.STEPS + LATER_STEPS)
        with pytest.raises(UserError, match="Restart it"), open_state(old, writing=True):
            pass
        assert desk.save(board_round()[1]) == [Saved(1)]
