"""Puzzles from a stick, by the keys."""

import itertools
import os
import shutil
from types import SimpleNamespace

import pytest

from pi_app.contract import stick as told
from pi_app.contract.scene import NoticeScreen
from pi_app.stick import adding, search, sifting
from pi_app.sudoku.grid import grid_text
from pi_app.table.core.words import BACK
from pi_app.table.stick import words
from tests.family import BLUE
from tests.fitting import cut_texts
from tests.formats.samples import FOUR, JIGSAW, A, B, C, block, sheet, solo_id
from tests.formats.workbooks import IN_BOOK, SAVED
from tests.stick.visit import files, imported, put, puzzles


def test_puzzles_are_counted_added_and_played_and_the_stick_is_left_as_it_was(switch_on, stick):
    lines = puzzles(48)
    put(stick, "Sunday paper.sdm", lines)
    before = files(stick)
    f = switch_on()
    f.keys("2#**")  # the guests' own choice is now the Codex
    f.plug("stick", True)
    f.hear("48 puzzles found")
    f.wait(1)
    f.keys("#")
    f.expect("48 found")
    f.keys("1")
    f.hear("48 puzzles added. You can pull the stick.")
    f.pull()
    assert files(stick) == before
    f.keys("A##")
    f.set_up(first=BLUE)
    assert grid_text(f.game.header.puzzle) == lines[0]


def test_what_is_left_out_is_said_and_the_reasons_go_on_the_stick(switch_on, stick, state):
    put(stick, "Rätsel/mixed.txt", [A, A[:80], "44" + B[2:], A])
    put(stick, "sheet.csv", [sheet(C)])
    put(stick, "empty.sdk", ["Dear Ann"])
    f = switch_on()
    f.open_stick()
    f.keys("1")
    f.hear("2 puzzles added. 1 was already there. 2 were left out. 1 file could not be read.")
    f.hear("See why on the stick")
    report = (stick / "Sudoku Table/left-out-1.txt").read_text("utf-8-sig")
    assert "Rätsel/mixed.txt, line 2: the puzzle has 80 cells" in report
    assert "Rätsel/mixed.txt, line 3: the puzzle has no solution" in report
    assert "empty.sdk: holds no puzzle" in report
    assert sorted(imported(state)) == sorted([A, C])
    f.keys("#1")
    f.hear("0 puzzles added")
    assert (stick / "Sudoku Table/left-out-2.txt").read_text("utf-8-sig") == report


def test_a_big_file_is_played_at_once_and_finished_without_the_stick_across_a_restart(
    switch_on, stick, state
):
    lines = puzzles(900)
    put(stick, "bank.txt", [*lines, A[:80]])
    f = switch_on()
    f.open_stick()
    f.keys("1")
    while "You can play them now" not in f.says():
        f.wait(0.02)
    f.plug("stick", False)
    f.wait(0.04)
    f.switch_off()
    assert 0 < len(imported(state)) < 900
    f = switch_on()
    f.hear("900 puzzles added. The import has finished. 1 was left out.")
    assert imported(state) == lines
    f.wait(1)
    f.keys("#")
    f.open_stick()
    f.keys("5")
    f.hear("left-out-1.txt is in the folder Sudoku Table")
    assert b"bank.txt, line 901" in files(stick)["Sudoku Table/left-out-1.txt"]
    assert not list((state / "incoming").iterdir())


def test_the_closing_count_is_of_the_whole_import_even_across_a_restart(
    switch_on, stick, state, monkeypatch
):
    monkeypatch.setattr(adding, "_WHILE_YOU_WAIT", 5)
    for number, line in enumerate(lines := puzzles(70)):
        put(stick, f"{number:02}.txt", [line])
    put(stick, "00 short.txt", [A[:80]])
    f = switch_on()
    f.open_stick()
    f.keys("1")
    while "You can play them now" not in f.says():
        f.wait(0.02)
    f.plug("stick", False)
    while len(imported(state)) < 10:
        f.wait(0.02)
    f.switch_off()
    assert len(imported(state)) < 70
    switch_on().hear("70 puzzles added. The import has finished. 1 was left out.")
    assert imported(state) == lines


def test_a_spreadsheet_is_added_and_a_file_that_is_not_read_is_counted_from_the_start(
    switch_on, stick, state
):
    shutil.copy(SAVED / "book.ods", stick)
    put(stick, "sudoku.pdf", ["%PDF"])
    f = switch_on()
    f.plug("stick", True)
    f.hear("4 puzzles found. 1 file could not be read.")
    f.wait(2)
    f.keys("#1")
    f.hear("3 puzzles added. 1 was left out. 1 file could not be read. See why on the stick")
    assert imported(state) == IN_BOOK


def test_an_import_that_reached_a_limit_is_not_called_finished(switch_on, stick, monkeypatch):
    monkeypatch.setattr(search, "_MOST_OPENED_IN_VAIN", 2)
    monkeypatch.setattr(adding, "_WHILE_YOU_WAIT", 5)
    for name in "abc":
        put(stick, f"{name}.txt", ["Dear Ann"])
    put(stick, "d.txt", puzzles(20))
    f = switch_on()
    f.plug("stick", True)
    f.hear("No puzzles found. Too many files to search.")
    f.wait(2)
    f.keys("#1")
    f.hear("Put the puzzles in its folder Sudoku Table")
    f.pull()
    f.keys("#")
    put(stick, "Sudoku Table/d.txt", puzzles(20))
    f.open_stick()
    f.keys("1")
    f.hear("You can play them now")
    f.keys("#")
    f.hear("20 puzzles added. Too many files to search. A USB stick can take a report.")
    f.wait(2)
    f.keys("#5")
    f.hear("left-out-1.txt is in the folder")
    assert b"More than 2 files held no puzzle" in files(stick)["Sudoku Table/left-out-1.txt"]


def test_every_count_fits_the_screen_in_every_language():
    counts = itertools.product((0, 200_000), (0, 200_000), (0, 1, 20_000), (False, True))
    for known, left_out, unread, cut_short in counts:
        tally = told.Tally(200_000, known, left_out, unread, cut_short)
        ends = [told.PuzzlesAdded(tally, None, False, reported) for reported in (False, True)]
        for news in (words.grading_ended(tally), *map(words.puzzles_added, ends)):
            assert not cut_texts(NoticeScreen(title=news.title, text=news.text, prompt=BACK))
        seen = told.StickContents(
            puzzles=known, more=cut_short, unread_files=unread, cut_short=cut_short, searched=True
        )
        offer = NoticeScreen(title=words.STICK, text=words.offer_text(seen), prompt=BACK)
        assert not cut_texts(offer)


def test_ten_thousand_photographs_are_not_even_opened(switch_on, stick, monkeypatch):
    (stick / "DCIM").mkdir()
    for number in range(10_000):
        (stick / f"DCIM/IMG_{number}.JPG").touch()
    put(stick, "DCIM/old/puzzle", [block(A)])
    put(stick, "letter.txt", ["Dear Ann,", "see you on 12.3.2024."])
    (stick / "program.exe").write_bytes(bytes(range(256)) * 9)
    opened, read = [], sifting.file_pieces
    monkeypatch.setattr(sifting, "file_pieces", lambda p, mb: opened.append(p.name) or read(p, mb))
    f = switch_on()
    f.plug("stick", True)
    f.hear("1 puzzle found", seconds=3)
    assert sorted(opened) == ["letter.txt", "program.exe", "puzzle"]


def test_links_pipes_and_hidden_files_are_passed_over(switch_on, stick, tmp_path):
    put(tmp_path, "outside/private.txt", [A])
    (stick / "file.txt").symlink_to(tmp_path / "outside/private.txt")
    (stick / "folder").symlink_to(tmp_path / "outside")
    (stick / "loop").symlink_to(".")
    os.mkfifo(stick / "pipe.txt")
    put(stick, ".Trashes/old.txt", [B])
    f = switch_on()
    f.plug("stick", True)
    f.hear("No puzzles found")
    f.wait(1)
    f.keys("#1")
    f.hear("Save them as text or a spreadsheet")


@pytest.mark.parametrize("name", ["W" * 200 + ".txt", "[#] {n} 数独.txt", "caf\udce9\n.txt"])
def test_any_name_fits_the_menus(switch_on, stick, name):
    put(stick, name, [A])
    f = switch_on()
    f.open_stick()
    f.keys("1")
    f.hear("1 puzzle added")
    f.keys("#*2#13#21")
    f.keys("#")
    f.set_up(first=BLUE)
    assert grid_text(f.game.header.puzzle) == A


def test_a_file_past_the_limit_is_reported_and_never_copied(switch_on, stick, state):
    with (stick / "huge.sdm").open("w") as file:
        file.write(f"{A}\n" * 5000)
        file.truncate(100_000_001)
    f = switch_on()
    f.open_stick()
    f.keys("1")
    f.hear("0 puzzles added. 1 file could not be read. See why on the stick")
    assert b"limit of 100 MB" in (stick / "Sudoku Table/left-out-1.txt").read_bytes()
    assert not imported(state)


def test_an_import_never_takes_the_room_that_games_need(switch_on, stick, state, monkeypatch):
    put(stick, "bank.txt", puzzles(600))
    f = switch_on()
    f.open_stick()
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
        f.keys("1")
        f.hear("The SD card is full")
    f.keys("#1")
    while "You can play them now" not in f.says():
        f.wait(0.02)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
        f.keys("#")
        f.hear("Import paused. The SD card is full")
    f.wait(300)
    assert len(imported(state)) == 600


def test_every_shape_goes_in_and_an_id_that_cannot_be_played_is_reported(switch_on, stick):
    put(stick, "solo.txt", [FOUR[4:], solo_id("9j", JIGSAW), "3x3k:zzzc,__aa,15_9"])
    f = switch_on()
    f.open_stick()
    f.keys("1")
    f.hear("2 puzzles added. 1 was left out.")
    assert "Killer" in (stick / "Sudoku Table/left-out-1.txt").read_text("utf-8-sig")
