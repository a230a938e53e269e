"""A rescue does no damage of its own, and neither does a file that goes from under the table."""

import os
import shutil
import threading
from types import SimpleNamespace

import apsw
import pytest

from pi_app.contract.effects import KeepWaiting, SaveGame
from pi_app.contract.events import GamesRecalled, Saved, SaveFailed
from pi_app.contract.memory import SavedGame, StorageNotice
from pi_app.rules.record import write_record
from pi_app.runtime.real_time import RealTime
from pi_app.storage import backlog
from pi_app.storage.db import schema
from pi_app.storage.rescue import notices
from pi_app.storage.rescue.upkeep import repair
from pi_app.sudoku.collection import codex
from tests.family import Family
from tests.storage import flips
from tests.storage.desk import PAGE, Desk, board_round, contents, recalled, solved
from tests.storage.test_command import run
from tests.storage.test_saves import alter
from tests.storage.test_troubles import spoil


def said(events):
    return [event.text for event in events if isinstance(event, StorageNotice)]


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE player SET best_times = 'x' WHERE name = 'Ann'",
        "UPDATE player SET name = CAST(x'ffff6e' AS TEXT) WHERE name = 'Ann'",
        "UPDATE player SET total = 9223372036854775807, seal = NULL",
        "UPDATE player SET total = total + 3000",
        "UPDATE result SET score = 77777 WHERE game IN (3, 61)",
        "UPDATE imported SET tier = 'noise' WHERE number = 7",
        "UPDATE codex_solved SET number = 1000 WHERE number = 1",
        "DELETE FROM player WHERE name = 'Zoë'",
    ],
)
def test_a_changed_row_comes_back_from_the_second_copy(used, change):
    before = flips.rows_in(used)
    alter(used, change)
    report = repair(used)
    assert (flips.rows_in(used), "damaged-1" in report) == (before, True)


@pytest.mark.parametrize("table", ["player", "result", "record", "imported", "codex_solved"])
def test_a_table_whose_first_page_is_noise_loses_no_row(used, table):
    before = flips.rows_in(used)
    spoil(used, table)
    repair(used)
    assert flips.rows_in(used) == before


def test_a_file_whose_header_and_schema_are_noise_loses_no_row(used):
    before = flips.rows_in(used)
    with (used / "table.db").open("r+b") as file:
        file.write(b"\xa5" * PAGE)
    assert "Its copy is in use" in recalled(used).notice
    assert flips.rows_in(used) == before


@pytest.mark.parametrize("table", ["waiting", "setting", "player", "move"])
def test_a_row_that_a_spoiled_page_hides_is_missed_at_the_start(used, table):
    before = flips.rows_in(used)
    ((page,),) = alter(used, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    data = bytearray((used / "table.db").read_bytes())
    data[(page - 1) * PAGE + 4] -= 1  # its count of rows
    (used / "table.db").write_bytes(data)
    assert recalled(used).notice == notices.damaged(set())
    assert flips.rows_in(used) == before


def test_a_huge_total_does_not_stop_a_game_from_ending(used):
    with Desk(used) as desk:
        total = next(player.total for player in desk.memory.ledger.players if player.name == "Ann")
        alter(used, "UPDATE player SET total = 9223372036854775807, seal = NULL")
        assert Saved(1) in desk.save(solved("Ann", 1, puzzle=codex()[0].puzzle))
        assert total + 1590 in [player.total for player in desk.ledger().players]


def test_results_without_their_game_do_not_collide_with_the_next(used):
    for name in ("table.db", "table.db-copy"):
        alter(used, "DELETE FROM game WHERE id > 59", name)
    with Desk(used) as desk:
        events = desk.save(solved())
    assert Saved(1) in events and said(events)[-1] == notices.damaged({"game"})
    assert run(used, "games").count("shelved-") == 2
    assert repair(used).endswith("is sound.")


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE running SET clock_ms = clock_ms + 7777",
        "UPDATE running SET header = replace(header, 'novice', 'master')",
        "UPDATE running SET header = replace(header, 'number: 3', 'number: 44')",
        "UPDATE running SET notes = 'other'",
        "UPDATE move SET line = '0.5' || substr(line, 2) WHERE number = 1",
    ],
)
def test_no_part_of_the_running_game_changes_unnoticed(used, change):
    alter(used, change)
    memory = recalled(used)
    assert (memory.saved.game, memory.notice) == (board_round()[30], notices.damaged(set()))


@pytest.mark.parametrize(
    "fault",
    [
        lambda db, *_: db.run("SELECT totl FROM player"),
        lambda db, *_: db.run("INSERT INTO game (id) VALUES (1)"),
        lambda db, *_: db.run("SELECT ?", 2**70),
        lambda db, *_: None + 1,
    ],
)
def test_a_fault_of_the_program_is_not_taken_for_damage(used, monkeypatch, caplog, fault):
    with Desk(used) as desk:
        with monkeypatch.context() as patch:
            patch.setattr(backlog, "enter_game", fault)
            assert desk.save(solved())[0] == SaveFailed(1, "The program has a fault")
        assert desk.wait(5_000) == [Saved(1)]
    assert "Traceback" in caplog.text
    assert not list(used.glob("damaged-*"))


def test_nor_is_a_faulty_upgrade(used, monkeypatch):
    before = contents(used)
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, "UPDATE player SET name = NULL"))
    assert recalled(used).not_saving == "The program has a fault"
    assert contents(used) == before


@pytest.mark.parametrize("known_at_once", [True, False])
def test_with_no_room_for_a_rescue_the_file_waits_whole(used, card, monkeypatch, known_at_once):
    before = recalled(used)
    data = (used / "table.db").read_bytes()
    (used / "table.db").write_bytes(b"noise" + data[5:])

    def fill_up(name):
        if "draft" in name and card.draft_writes == 20:
            card.draft_writes += 1
            raise apsw.FullError
        card.draft_writes += 1

    with monkeypatch.context() as patch:
        card.draft_writes, card.before_change = 0, fill_up
        if known_at_once:
            room = SimpleNamespace(f_bavail=len(data) - PAGE, f_frsize=1, f_flag=0)
            patch.setattr(os, "statvfs", lambda _: room)
        desk = Desk(used)
    with desk:
        assert desk.memory.not_saving == "The SD card is full"
        assert (desk.memory.ledger, len(desk.waiting)) == (before.ledger, 5)
        assert sorted(os.listdir(used)) == ["earlier-1", "table.db", "table.db-copy"]
        card.before_change = lambda _: None
        events = desk.save(board_round()[1], "new")
    assert Saved(1) in events and "Its copy is in use" in said(events)[-1]
    assert [len(each.games) for each in events if isinstance(each, GamesRecalled)] == [5]
    assert recalled(used).ledger == before.ledger


def test_the_display_says_at_the_start_that_a_rescue_is_going_on(used, monkeypatch):
    from pi_app.sim.bench import Bench
    from pi_app.storage.rescue import rebuilding
    from tests import oled_text

    benches, shown = [], []
    make_bench, copy = Bench.__init__, rebuilding.merge

    def noting(bench, *arguments, **options):
        make_bench(bench, *arguments, **options)
        benches.append(bench)

    def looking(*arguments):
        shown.append(oled_text.shows(benches[0].oled(), "being rescued"))
        return copy(*arguments)

    monkeypatch.setattr(Bench, "__init__", noting)
    monkeypatch.setattr(rebuilding, "merge", looking)
    spoil(used, "player")
    family = Family(state_dir=used)
    family.expect("was damaged")
    family.switch_off()
    assert shown == [True]


@pytest.mark.parametrize("gone", ["", "table.db", "table.db-wal", "table.db-copy"])
@pytest.mark.parametrize("then_play", [True, False])
def test_what_is_deleted_under_the_table_is_written_again(used, gone, then_play):
    with Desk(used) as desk:
        desk.save(solved(), "last")
        before = desk.ledger()
        (os.unlink if gone else shutil.rmtree)(used / gone)
        if then_play:
            events = desk.save(board_round()[1])
            assert Saved(2) in events and not [text for text in said(events) if "lost" in text]
    with Desk(used) as desk:
        assert (desk.memory.ledger, len(desk.waiting)) == (before, 5)
    assert flips.rows_in(used / "table.db-copy") == flips.rows_in(used)


def test_a_file_deleted_during_a_save_does_not_take_the_save_with_it(used, card):
    with Desk(used) as desk:
        card.before_change = lambda name: name == "table.db-wal" and wipe and wipe.pop()(used)
        wipe = [shutil.rmtree]
        assert Saved(1) in desk.save(solved(), "last")
        assert "62 " in run(used, "games", "--last", "1")


def test_a_file_moved_in_is_used_and_the_tables_own_is_kept(used, other):
    with Desk(used) as desk:
        desk.save(solved(), "before")
        other.rename(used / "table.db")
        afresh, _ = desk.save(board_round()[5], "after")
        assert (afresh.memory.notice, afresh.memory.saved.key) == (notices.REPLACED, "after")
    with Desk(used) as desk:
        assert (desk.memory.notice, desk.memory.ledger.title_holders) == ("", ("Eve",))
        assert [saved.key for saved in desk.waiting] == ["their running"]
    assert recalled(used / "replaced-1").ledger.games == 62


def test_a_file_copied_over_the_open_one_is_noticed(used, other):
    with Desk(used) as desk:
        desk.save(solved(), "before")
        shutil.copyfile(other, used / "table.db")
        events = desk.save(solved(), "after")
        assert Saved(2) in events and set(said(events)) - {notices.damaged(set()), notices.RESCUING}
    assert alter(used, "SELECT count(*) FROM game WHERE key = 'after'") == [(1,)]
    assert repair(used).endswith("is sound.")


def test_what_a_stalled_card_holds_up_at_the_stop_goes_to_the_journal(used, card, caplog):
    desk = Desk(used)
    loop, stalled, let_go = RealTime([desk.worker]), threading.Event(), threading.Event()

    def stall(_):
        if not stalled.is_set():
            stalled.set()
            desk.worker.ask(SaveGame(2, "second", board_round()[-1]))
            loop.stop()
        let_go.wait()

    card.before_change, desk.worker.closing_patience_s = stall, 0
    desk.worker.ask(SaveGame(1, "first", solved()))
    threads = set(threading.enumerate())
    loop.run()
    let_go.set()
    for thread in set(threading.enumerate()) - threads:
        thread.join()
    assert write_record(solved()) in caplog.text and write_record(board_round()[-1]) in caplog.text


def test_so_does_what_a_full_card_would_not_take(used, card, caplog):
    with Desk(used) as desk:
        card.refusal = apsw.FullError
        desk.ask(KeepWaiting(SavedGame("parked", board_round()[7], True)))
    assert write_record(board_round()[7]) in caplog.text


def test_a_few_harmed_files_keep_the_promises(tmp_path):
    assert flips.run_trials(tmp_path, 5)[1] == []


@pytest.mark.slow
def test_300_harmed_files_keep_the_promises(tmp_path):
    tally, broken = flips.run_trials(tmp_path, 300)
    assert (broken, tally["rescued"] > 50) == ([], True)
