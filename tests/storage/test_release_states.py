"""Folders and backups that both releases made (see make_release_states.py), through any cut."""

import json
import os
import random
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from pi_app.contract.events import Saved
from pi_app.rules.record import report, write_record
from pi_app.storage.db.access import open_state
from pi_app.storage.games.history import read_history
from pi_app.storage.rescue import notices
from pi_app.storage.rescue.upkeep import repair
from pi_app.storage.worker import StorageWorker
from tests.storage.desk import Desk, contents, finish, recalled
from tests.storage.test_command import run
from tests.storage.test_saves import alter

MODES = ("board", "meditation", "duel", "relay", "trial")


def unpack(tmp_path, mode, version=1):
    """The folder, and what its release read from it. Its backup lies beside it."""
    folder = tmp_path / mode
    folder.mkdir()
    with tarfile.open(Path(__file__).with_name(f"version-{version}-states.tar.xz")) as archive:
        for path in (folder / "table.db", folder / "table.db-wal", tmp_path / "backup.db"):
            path.write_bytes(archive.extractfile(f"{mode}/{path.name}").read())
        return folder, json.load(archive.extractfile(f"{mode}/seen.json"))


def as_far_as(seen, now):
    """Returns the JSON without the keys that have been added since the release."""
    if isinstance(seen, dict) and "novice" not in seen:
        return {key: as_far_as(value, now[key]) for key, value in seen.items()}
    if isinstance(seen, list):
        return [as_far_as(*pair) for pair in zip(seen, now, strict=True)]
    return now


def assert_read_alike(folder, seen):
    games = list(map(json.loads, run(folder, "games", "--json").splitlines()))
    assert as_far_as(seen["standings"], json.loads(run(folder, "--json"))) == seen["standings"]
    assert as_far_as(seen["games"], games) == seen["games"]
    assert run(folder, "record", "running") == seen["running"]
    assert [run(folder, "record", str(game["game"])) for game in seen["games"]] == seen["records"]


def assert_whole(folder, seen, notices=("",)):
    with Desk(folder) as desk:
        memory = desk.memory
        assert memory.notice in notices and not memory.not_saving
        assert seen["report"].items() <= report(memory.saved.game).items()
        assert memory.settings == seen["settings"]
        assert [write_record(saved.game) for saved in desk.waiting] == seen["waiting"]
        assert_read_alike(folder, seen)
    assert repair(folder).endswith("is sound.")


@pytest.mark.parametrize("version", [1, 2])
def test_reading_changes_nothing_and_the_upgrade_keeps_what_it_started_from(tmp_path, version):
    folder, seen = unpack(tmp_path, "board", version)
    before = contents(folder)
    assert_read_alike(folder, seen)
    run(folder, "backup", str(tmp_path / "new.db"))
    assert contents(folder) == before and len(os.listdir(folder)) == 2
    assert_whole(folder, seen)
    assert contents(folder / "upgraded-1") == before
    for number, backup in enumerate(("backup.db", "new.db", "board/upgraded-1")):
        assert "damaged" not in run(tmp_path / str(number), "restore", str(tmp_path / backup))
        assert_whole(tmp_path / str(number), seen)


def test_on_a_full_card_an_older_file_is_read_and_the_cause_is_named(tmp_path, monkeypatch):
    folder, seen = unpack(tmp_path, "board")
    with monkeypatch.context() as patch:
        patch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_bavail=0, f_frsize=1, f_flag=0))
        memory = recalled(folder)
        assert_read_alike(folder, seen)
        assert "The SD card is full" in run(folder, "add", "Al", fails=True)
    assert (memory.not_saving, memory.ledger.games) == ("The SD card is full", len(seen["games"]))
    assert_whole(folder, seen)


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_file_with_a_changed_row_loses_only_that_and_says_so(tmp_path, version):
    folder, seen = unpack(tmp_path, "board", version)
    alter(folder, "UPDATE imported SET puzzle = replace(puzzle, '1', '2') WHERE number = 20")
    assert_whole(
        folder,
        seen | {"standings": seen["standings"] | {"imports": 19}},
        [notices.damaged({"imported"})],
    )


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("mode", MODES)
def test_each_migrates_whole_and_its_game_is_played_out(tmp_path, mode, version):
    folder, seen = unpack(tmp_path, mode, version)
    assert_whole(folder, seen)
    with Desk(folder) as desk:
        saved = desk.memory.saved
        answer, changed = desk.save(finish(saved.game, 10), saved.key)
    assert answer == Saved(1)
    assert {player.name for player in changed.ledger.players} == {"Ann", "Benny", "Zoë"}
    assert changed.ledger.games == len(seen["games"]) + (mode != "trial")


def test_a_trial_that_the_release_began_ends_as_one_duel_with_one_winner(tmp_path):
    folder, _ = unpack(tmp_path, "trial")
    with Desk(folder) as desk:
        desk.save(finish(desk.memory.saved.game, 10), desk.memory.saved.key)
    with open_state(folder, writing=False) as db:
        lines = [(line.mode, line.seat, line.won) for line in read_history(db, 1)]
    assert lines == [("duel", 1, False), ("duel", 2, True)]


def damage(folder):
    """Of a kind that loses nothing, and leaves the log in place."""
    working = folder.rename(folder.with_name("working"))
    with closing(sqlite3.connect(str(working / "table.db"), timeout=0)) as connection:
        connection.execute("DROP INDEX imported_by_checksum")
        shutil.copytree(working, folder, ignore=shutil.ignore_patterns("*-shm"))


def cuts_of_a_start(card, folder):
    """What a cut would leave at each write, and whether the table had its notice by then."""
    rng, cuts, told = random.Random(0), [], []
    card.insert(folder)
    card.before_change = lambda _: cuts.append((card.after_power_cut(rng), bool(told)))
    worker = StorageWorker(folder, lambda _: None, rng, lambda *_: None, 0)
    told.append(worker.recall())
    worker.step(0)
    worker.close()
    card.before_change = lambda _: None
    return cuts


def cut_each_write(card, tmp_path, mode, damaged, version=1, every=1):
    folder, seen = unpack(tmp_path, mode, version)
    if damaged:
        damage(folder)
    cuts = cuts_of_a_start(card, folder)
    assert len(cuts) > 40
    for files, told in cuts[::every]:
        card.insert(None)
        shutil.rmtree(folder)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        said = [notices.damaged(set())] if damaged else []
        assert_whole(folder, seen, said + [""] * (told or not damaged))
        assert len(list(folder.glob("*ed-*/table.db"))) == 1  # damaged, or upgraded
    print(mode, len(cuts), "cuts")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_few_cuts_of_the_migration_or_a_rescue(card, tmp_path, damaged):
    cut_each_write(card, tmp_path, "board", damaged, every=37)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["board", "trial"])
@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("version", [1, 2])
def test_a_cut_at_every_write(card, tmp_path, mode, damaged, version):
    cut_each_write(card, tmp_path, mode, damaged, version)


@pytest.mark.slow
def test_the_same_cuts_lose_all_if_the_new_file_is_not_synced(card, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    with pytest.raises(AssertionError, match="notice"):
        cut_each_write(card, tmp_path, "board", damaged=True)
