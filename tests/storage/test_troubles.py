import random
import shutil
import sqlite3
from contextlib import closing

import apsw
import pytest

from pi_app.contract.effects import AddPlayer, DrawPuzzle, SaveSetting
from pi_app.contract.events import PuzzleDrawn, Saved, SaveFailed
from pi_app.contract.memory import StorageNotice
from pi_app.contract.scene import NoticeScreen
from pi_app.errors import UserError
from pi_app.render.text import wrap
from pi_app.rules.header import Source
from pi_app.storage.db import opening, schema
from pi_app.storage.db.access import open_state
from pi_app.storage.db.errors import Cause
from pi_app.storage.rescue import notices
from pi_app.storage.rescue.upkeep import repair
from pi_app.sudoku.collection import cards
from pi_app.text.message import plain
from tests.fitting import cut_texts
from tests.storage.desk import PAGE, Desk, board_round, contents, import_cards, recalled, solved
from tests.storage.test_saves import alter


@pytest.fixture
def used(tmp_path):
    """A state with something of everything in it."""
    import_cards(tmp_path, 100)
    with Desk(tmp_path) as desk:
        desk.save(solved(), "first")
        desk.save(board_round()[5])
        desk.ask(SaveSetting("sound", "off"))
        desk.draw(Source.CARD)
    return tmp_path


def spoil(folder, table):
    with closing(sqlite3.connect(folder / "table.db")) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, (table,)).fetchone()
    with (folder / "table.db").open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)
    return (folder / "table.db").read_bytes()


@pytest.mark.parametrize(
    ("refusal", "reason"),
    [
        (apsw.FullError, "The SD card is full"),
        (apsw.ReadOnlyError, "The SD card is read-only"),
        (apsw.IOError, "The SD card is failing"),
    ],
)
def test_play_goes_on_without_the_card_and_nothing_is_missed(used, card, refusal, reason):
    with Desk(used) as desk:
        card.refusal = refusal
        assert desk.save(board_round()[6]) == [SaveFailed(1, reason)]
        failed, changed = desk.save(board_round()[-1])
        assert (failed, changed.ledger.games) == (SaveFailed(2, reason), 2)
        desk.ask(AddPlayer("Cy"), SaveSetting("sound", "on"))
        assert isinstance(desk.draw(Source.CARD), PuzzleDrawn)
        assert desk.draw(Source.IMPORT).number == 1
        desk.save(solved("Ben"), "third")
        assert desk.save(board_round()[2], "fourth") == [SaveFailed(4, reason)]
        assert desk.wait(3_600_000) == []
        shown = desk.ledger()
        card.refusal = None
        assert desk.wait(300_000) == [Saved(4)]
        assert desk.worker.due is None
    memory = recalled(used)
    assert (memory.ledger, shown.games, len(shown.players)) == (shown, 3, 3)
    assert (memory.saved.game, memory.settings) == (board_round()[2], {"sound": "on"})


def test_a_commit_whose_sync_failed_is_not_entered_twice(used, card):
    with Desk(used) as desk:
        desk.save(board_round()[6])
        card.failing_syncs = 1
        assert isinstance(desk.save(board_round()[-1])[0], SaveFailed)
        assert desk.save(board_round()[1], "next") == [Saved(3)]
        assert (desk.ledger().games, desk.ledger().players[0].board_rounds) == (2, 1)


def test_a_program_that_holds_the_file_only_delays_saving(used, monkeypatch):
    monkeypatch.setattr(opening, "_PATIENCE_S", 0)
    with Desk(used) as desk:
        with open_state(used, writing=True) as db, db.writing():
            assert desk.save(board_round()[6]) == [SaveFailed(1, "The save file is busy")]
        assert desk.wait(5_000) == [Saved(1)]
        with open_state(used, writing=False) as db, db.reading():
            db.run("SELECT * FROM game")
            assert desk.save(board_round()[7]) == [Saved(2)]


def test_a_game_that_could_not_be_read_at_the_start_is_not_overwritten(used, tmp_path_factory):
    late = tmp_path_factory.mktemp("mount") / "state"
    late.touch()
    with Desk(late) as desk:
        assert (desk.memory.saved, desk.memory.not_saving) == (None, "No folder to save in")
        assert isinstance(desk.save(board_round()[1], "new")[0], SaveFailed)
        late.unlink()
        shutil.copytree(used, late)
        assert desk.save(board_round()[2], "new")[0] == Saved(2)
    with Desk(late) as desk:
        assert [saved.game for saved in desk.waiting] == [board_round()[5]]
        assert desk.memory.settings == {"sound": "off"}


def test_saving_goes_on_if_the_folder_is_deleted(used):
    with Desk(used) as desk:
        desk.save(board_round()[6])
        shutil.rmtree(used)
        assert Saved(2) in desk.save(board_round()[7])
    assert recalled(used).saved.game == board_round()[7]


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(random.Random(0).randbytes(9000)),
        lambda path: path.write_bytes(path.read_bytes()[:50]),
        lambda path: path.write_bytes(b"x"),
        lambda path: path.write_bytes(b""),
        foreign,
    ],
)
def test_an_unreadable_file_is_set_aside_whole_each_time(used, damage):
    for number in (1, 2):
        before = recalled(used)
        damage(used / "table.db")
        damaged = (used / "table.db").read_bytes()
        with Desk(used) as desk:
            assert "Its copy is in use" in desk.memory.notice
            assert (desk.memory.ledger, desk.memory.saved) == (before.ledger, before.saved)
            assert desk.save(board_round()[1]) == [Saved(1)]
        assert (used / f"damaged-{number}" / "table.db").read_bytes() == damaged
        assert recalled(used).notice == ""


def test_with_both_files_unreadable_the_latest_earlier_state_is_used(used):
    with Desk(used) as desk:
        desk.wait(60_000)
        desk.save(solved(), "second")
    for notice, games in (("An earlier state is in use", 1), ("A new one is begun", 0)):
        for name in ("table.db", "table.db-copy"):
            (used / name).write_bytes(bytes(9000))
        memory = recalled(used)
        assert notice in memory.notice and memory.ledger.games == games
        shutil.rmtree(used / "earlier-1", ignore_errors=True)


def set_byte(folder, place, value):
    data = bytearray((folder / "table.db").read_bytes())
    data[place] = value
    (folder / "table.db").write_bytes(data)


@pytest.mark.parametrize(
    ("place", "value"), [(18, 3), (60, 1), (60, 255), (61, 1), (63, 0), (68, 0)]
)
def test_damage_to_a_version_in_the_header_loses_nothing(used, place, value):
    before = recalled(used)
    set_byte(used, place, value)
    after = recalled(used)
    assert "damaged" in after.notice and (used / "damaged-1" / "table.db").exists()
    assert (after.saved, after.ledger, after.not_saving) == (before.saved, before.ledger, "")


def test_a_log_without_its_file_is_set_aside(tmp_path):
    (tmp_path / "table.db-wal").write_bytes(b"the only copy")
    assert "damaged" in recalled(tmp_path).notice
    assert (tmp_path / "damaged-1" / "table.db-wal").read_bytes() == b"the only copy"


def test_a_file_that_was_cut_short_gives_up_what_is_left(used):
    before = recalled(used)
    (used / "table.db").write_bytes((used / "table.db").read_bytes()[: -2 * PAGE])
    after = recalled(used)
    assert "damaged" in after.notice
    assert (after.saved, after.ledger.players) == (before.saved, before.ledger.players)


def test_damage_found_in_play_costs_nothing(used):
    with Desk(used) as desk:
        alter(used, "INSERT INTO record VALUES (2, 'in the way', 0)")
        warning, changed, notice, saved = desk.save(board_round()[-1])
        assert (warning, saved) == (StorageNotice(notices.RESCUING, is_passing=True), Saved(1))
        assert notice == StorageNotice(notices.damaged(set()))
        ann = changed.ledger.players[0]
        assert (ann.total, ann.board_rounds, changed.ledger.imports) == (1590, 1, 100)
    assert alter(used / "damaged-1", "SELECT count(*) FROM record") == [(2,)]
    assert recalled(used).settings == {"sound": "off"}
    assert repair(used).endswith("is sound.")


def test_a_changed_digit_in_an_import_is_damage_and_the_game_in_play_survives(used):
    with Desk(used) as desk:
        desk.save(board_round()[8])
        alter(used, "UPDATE imported SET puzzle = replace(puzzle, '1', '2') WHERE number = 1")
        assert desk.ask(DrawPuzzle(7, Source.IMPORT, number=1))[1].puzzle == cards()[0].puzzle
    assert recalled(used).saved.game == board_round()[8]
    assert (used / "damaged-1" / "table.db-wal").stat().st_size


def test_an_import_that_is_damaged_in_both_files_leaves_its_number_empty(used):
    for name in ("table.db", "table.db-copy"):
        alter(used, "UPDATE imported SET tier = 'noise' WHERE number = 1", name)
    with Desk(used) as desk:
        _, refused, _, notice = desk.ask(DrawPuzzle(7, Source.IMPORT, number=1))
        assert "lost to damage" in refused.reason and "imported puzzles" in notice.text
        assert desk.draw(Source.IMPORT).number == 2


def test_a_command_that_wrote_to_a_file_set_aside_meanwhile_says_so(used):
    with (
        Desk(used) as desk,
        pytest.raises(UserError, match="again"),
        open_state(used, writing=True) as db,
    ):
        db.run("DROP TABLE move")
        assert Saved(1) in desk.save(board_round()[6])
    assert recalled(used).saved.game == board_round()[6]


@pytest.mark.parametrize(
    "change",
    [
        "ALTER TABLE player DROP COLUMN board_best",
        "ALTER TABLE player RENAME COLUMN total TO totbl",
        "CREATE TRIGGER lose AFTER INSERT ON player BEGIN DELETE FROM player; END",
    ],
)
def test_a_damaged_schema_is_damage_too(used, change):
    with open_state(used, writing=True) as db:
        db.run(change)
    with Desk(used) as desk:
        assert desk.save(solved("Cy"))[0] == Saved(1)
    assert "Cy" in recalled(used).ledger.title_holders
    assert (used / "damaged-1").is_dir()


@pytest.mark.slow
def test_no_damage_stops_the_table(used, tmp_path_factory):
    sound = (used / "table.db").read_bytes()
    filled = [place for place, byte in enumerate(sound) if byte]
    rng = random.Random(1)
    for _ in range(60):
        folder = tmp_path_factory.mktemp("damaged")
        data = bytearray(sound)
        for _ in range(rng.choice((1, 4, 30))):
            data[rng.choice(filled)] = rng.randrange(256)
        (folder / "table.db").write_bytes(data)
        with Desk(folder) as desk:
            desk.draw(Source.IMPORT, number=rng.randint(1, 100))
            assert isinstance(desk.draw(Source.CARD), PuzzleDrawn)
            assert desk.save(board_round()[-1])[0] == Saved(1)
            assert desk.save(board_round()[3], "next")[0] == Saved(2)
        assert recalled(folder).saved.game == board_round()[3]


def test_a_newer_file_is_left_whole_and_the_table_plays_on(used):
    with open_state(used, writing=True) as db:
        db.run("PRAGMA user_version = 99")
    before = contents(used)
    with Desk(used) as desk:
        assert desk.memory.not_saving == "The save file is too new"
        assert "Upgrade" in desk.memory.notice
        assert isinstance(desk.draw(Source.CARD), PuzzleDrawn)
        failed, changed = desk.save(solved())
        assert (failed, changed.ledger.games) == (SaveFailed(1, "The save file is too new"), 1)
        assert desk.worker.due is None
    assert contents(used) == before


def test_every_word_of_trouble_fits_the_display():
    texts = [notices.SHELVED, notices.WAITING_SHELVED, notices.RESCUING]
    texts += [notices.UPGRADING, notices.REPLACED]
    texts += [*map(notices.not_saving, Cause), *map(notices.no_second_copy, Cause)]
    losses = [{"imported", "discarded"}, {"change"}, {notices.EARLIER_STATE}]
    for lacking in (set(), *losses, set(schema.model().tables)):
        texts += [notices.damaged(lacking), notices.damaged_backup(lacking)]
    assert [text for text in texts if len(text) > 84 or len(wrap(text)) > 4] == []
    screens = (NoticeScreen(title=plain(""), text=text) for text in texts)
    assert [cut for screen in screens for cut in cut_texts(screen)] == []  # in any language
    assert max(len(cause.reason) for cause in Cause) <= 24


def test_a_card_that_spoils_every_new_file_is_not_filled_with_copies(used):
    with Desk(used) as desk:
        for move in range(1, 9):
            with closing(sqlite3.connect(used / "table.db")) as connection:
                connection.execute("DROP TABLE IF EXISTS move")
            answer = desk.save(board_round()[move])[0]
        assert answer == SaveFailed(8, "The SD card is failing")
    assert len(list(used.glob("damaged-*"))) == 3
