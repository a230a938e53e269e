"""Backing up to a stick and restoring from it, by the keys."""

import csv
import errno
import os
import shutil
import zipfile

import pytest
from msgspec.structs import replace

from pi_app.config.load import preset
from pi_app.doctor.rehearsal.simulated import rehearsal
from pi_app.doctor.set_up import check_set_up
from pi_app.rules.record import judge, read_record
from pi_app.stick import backing_up, printing
from pi_app.storage.rescue.upkeep import back_up
from pi_app.sudoku.grid import grid_text
from tests.family import BLUE
from tests.stick.visit import an_evening, files, imported, kept, put, puzzles


def restore(f, choice="1"):
    f.wait(1)
    f.keys(f"3{choice}")
    f.hear("Restore it?")
    f.agree()


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_import_play_back_up_wipe_and_restore(switch_on, stick, state, build):
    lines = puzzles(3)
    put(stick, "mine.txt", lines)
    f = switch_on(build)
    an_evening(f)
    f.open_stick()
    f.keys("1")
    f.hear("3 puzzles added")
    f.keys("A##")
    f.set_up(first=BLUE)
    assert grid_text(f.game.header.puzzle) == lines[0]
    f.write(f.empty_cells()[0])
    f.keys("D")
    f.pull()
    f.open_stick()
    f.keys("2")
    f.hear("backup-1 is in the folder Sudoku Table. You can pull the stick.")
    before = kept(f)
    assert len(before[1]) == 3
    f.switch_off()

    shutil.rmtree(state)
    f = switch_on(build)
    assert kept(f) != before
    f.open_stick()
    restore(f)
    f.hear("The backup is in place")
    assert kept(f) == before
    assert imported(state) == lines
    f = switch_on(build)
    assert kept(f) == before


def test_a_backup_can_be_read_on_any_computer(switch_on, stick):
    f = switch_on()
    an_evening(f)
    f.open_stick()
    f.keys("2")
    f.hear("backup-1")
    folder = stick / "Sudoku Table/backup-1"
    assert set(files(folder)) == {
        "table.db",
        "players.csv",
        "games.csv",
        "records.zip",
        "doctor.txt",
    }
    for sheet in ("players.csv", "games.csv"):
        rows = csv.DictReader((folder / sheet).read_text().splitlines())
        assert [row["name"] for row in rows] == ["Ann"]
    with zipfile.ZipFile(folder / "records.zip") as records:
        assert judge(read_record(records.read("game-1.txt").decode(), "game-1.txt")).game.outcome
    assert "Raspberry Pi" in (folder / "doctor.txt").read_text("utf-8-sig")
    f.keys("#")
    f.hear("0 found")  # its own files are not taken for puzzles


def test_a_restore_can_be_undone(switch_on):
    f = switch_on()
    f.open_stick()
    f.keys("2")
    f.hear("backup-1")
    f.pull()
    an_evening(f)
    before = kept(f)
    f.open_stick()
    restore(f)
    f.hear("Restored")
    assert f.table.ledger.games == 0
    f.pull()
    f.open_stick()
    restore(f, "2")
    f.hear("Restored")
    assert kept(f) == before


def test_a_backup_from_the_command_line_is_offered_and_other_databases_are_not(
    switch_on, stick, state
):
    f = switch_on()
    an_evening(f)
    back_up(state, stick / "june.db")
    (stick / "Thumbs.db").write_bytes(bytes(range(256)) * 20)
    f.open_stick()
    f.keys("3")
    assert f.says().startswith("Restore a backup. 1, june, 1 game. Press")


@pytest.mark.parametrize("damage", [lambda data: data[:5000], lambda data: b""])
def test_a_damaged_backup_changes_nothing(switch_on, stick, state, damage):
    f = switch_on()
    an_evening(f)
    f.open_stick()
    f.keys("2")
    f.hear("backup-1")
    copy = stick / "Sudoku Table/backup-1/table.db"
    copy.write_bytes(damage(copy.read_bytes()))
    before = kept(f)
    f.keys("#")
    restore(f)
    f.hear("Nothing changed")
    f.wait(1)
    assert not (state / "fetched-backup").exists()
    assert kept(f) == kept(switch_on()) == before


@pytest.mark.slow
def test_a_large_import_outlasts_a_restore(switch_on, stick, state, monkeypatch):
    monkeypatch.setattr("pi_app.stick.inbox._BATCH", 10)  # so that it outlasts the question too
    f = switch_on()
    f.open_stick()
    f.keys("2")
    f.hear("backup-1")
    put(stick, "bank.txt", lines := puzzles(1500))
    f.pull()
    f.open_stick()
    f.keys("1")
    while "play them now" not in f.says():
        f.wait(0.02)
    f.keys("#31")
    f.agree()
    f.hear("Restored")
    assert len(imported(state)) < 1500
    f.keys("#")
    f.hear("1500 puzzles added")
    assert imported(state) == lines


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        pytest.param("4441", "cards", marks=pytest.mark.slow),
        pytest.param("442", "codex", marks=pytest.mark.slow),
        ("432", "apprentice"),
        ("4521", "6x6-novice"),
    ],
)
def test_pdfs_overwrite_nothing(switch_on, stick, keys, name):
    put(stick, f"Sudoku Table/{name.upper()}-1.PDF", ["mine"])
    f = switch_on()
    f.open_stick()
    f.keys(keys)
    f.hear(f"{name}-2.pdf is in the folder")
    written = files(stick / "Sudoku Table")
    assert written[f"{name.upper()}-1.PDF"] == b"mine"
    letter = b"/MediaBox [ 0 0 612 792 ]" in written[f"{name}-2.pdf"]
    assert letter == (name == "codex")


def test_nothing_is_written_through_a_link(switch_on, stick, tmp_path):
    (tmp_path / "outside").mkdir()
    (stick / "Sudoku Table").symlink_to(tmp_path / "outside")
    f = switch_on()
    f.open_stick()
    f.keys("2")
    f.hear("The stick has a file called Sudoku Table")
    assert not os.listdir(tmp_path / "outside")


@pytest.mark.parametrize("keys", ["2", "431"])
@pytest.mark.parametrize(
    ("code", "said"),
    [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only"), (errno.EIO, "did not answer")],
)
def test_a_failed_write_is_said_plainly_and_leaves_nothing(
    switch_on, stick, monkeypatch, keys, code, said
):
    def fail(path, data):
        path.write_bytes(data[:10])
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(backing_up, "write_synced", fail)
    monkeypatch.setattr(printing, "write_synced", fail)
    f = switch_on()
    f.open_stick()
    f.keys(keys)
    f.hear(f"Not done. The stick {said}")
    assert not files(stick)


def test_the_doctor_asks_no_groups_of_the_daemons_user():
    config = preset("starter")
    with rehearsal(config, [], print) as (site, _):
        findings = check_set_up(replace(site, user="sudoku-table"), config)
        assert not [finding for finding in findings if finding.failed]
