"""What the search finds on a stick, and what the report then says of it."""

import errno
import os
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from pi_app.contract import stick as told
from pi_app.sim.chips.stick import VirtualStick
from pi_app.stick import inbox, search
from pi_app.stick.port import plugged_stick
from pi_app.stick.tasks import Grade, Search, StickTask
from pi_app.stick.work import work
from pi_app.storage.db import access
from pi_app.storage.rescue.upkeep import back_up
from pi_app.sudoku.tiers import Tier
from tests.formats.samples import A, B, C, block, rows, sheet, zeros
from tests.formats.workbooks import IN_BOOK, SAVED, write_xlsx
from tests.stick.visit import imported, put, puzzles


@pytest.fixture
def do(stick, state):
    """Carries a job out, and returns the last thing that the table is told."""
    state.mkdir()
    virtual = VirtualStick(stick)
    virtual.plug(True)

    def do(job):
        task = job if isinstance(job, Grade) else StickTask(state, plugged_stick(virtual.port), job)
        return [event for event in work(task) if event][-1]

    yield do
    virtual.close()


def test_the_tables_own_pdf_of_another_shape_is_not_reported_as_unread(do):
    assert do(told.WritePdf(Tier.NOVICE, "a4", "4x4")).name == "4x4-novice-1.pdf"
    assert do(Search()).unread_files == 0


def report(stick):
    return (stick / "Sudoku Table/left-out-1.txt").read_text("utf-8-sig")


DAMAGED = {
    "rounded": ([f"{n},5.80000301E+80" for n in range(100)], 100, "rounded"),
    "rounded by LibreOffice": (["5.30046002265891E+080"] * 60, 60, "rounded"),
    "short lines": ([line[:80] for line in puzzles(15)], 15, "80 cells"),
    "no last row": (["\n".join(rows(line)[:8]) + "\n" for line in puzzles(15)], 15, "8 rows"),
    "short rows": ([block(line)[1:] + "\n" for line in puzzles(15)], 15, "8 cells"),
    "short sheets": ([sheet(zeros(line))[2:] + "\n" for line in puzzles(15)], 15, "8 cells"),
    "another size": (["1 . . 4 . 6", ". 2 3 . 5 ."] * 3 + ["Six by six. " * 100], 1, "read as 6x6"),
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_damaged_puzzles_are_counted_and_reported_whatever_the_files_name(do, stick, kind):
    lines, count, cause = DAMAGED[kind]
    put(stick, "download", lines)
    assert do(Search()).puzzles == count
    assert do(told.AddPuzzles()).tally == told.Tally(left_out=count)
    assert report(stick).count(cause) == count


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Sudoku book.pdf", "is a PDF or a picture"),
        ("Sudokus/IMG_1.JPG", "is a PDF or a picture"),
        ("Ra\N{COMBINING DIAERESIS}tsel.docx", "is a kind of document"),
        ("Sudoku Table/more.zip", "is an archive"),
        ("puzzles.txt", "holds no puzzle"),
        ("easy.sdm", "holds no puzzle"),
    ],
)
def test_a_file_with_a_telling_name_is_reported(do, stick, name, cause):
    put(stick, name, ["Dear Ann"])
    assert do(Search()).unread_files == 1
    assert do(told.AddPuzzles()).tally == told.Tally(unread_files=1)
    assert f"{name}: {cause}" in report(stick)


def test_a_text_or_spreadsheet_that_cannot_be_opened_is_reported(do, stick):
    shutil.copy(SAVED / "password.xlsx", stick / "a.xlsx")
    (stick / "b.ods").write_bytes((SAVED / "book.ods").read_bytes()[:5000])
    (stick / "c.csv").write_bytes(bytes(range(256)))
    assert do(told.AddPuzzles()).tally == told.Tally(unread_files=3)
    for line in ("a.xlsx: has a password", "b.ods: is damaged", "c.csv: is not a text file"):
        assert line in report(stick)


def test_a_bad_file_or_a_closed_folder_keeps_no_other_out(do, stick, state, monkeypatch):
    put(stick, "closed/one.txt", [A])
    put(stick, "bad.txt", [B])
    put(stick, "good.txt", [C])

    def failing(real, name, code):
        def call(path, *rest, **more):
            if not isinstance(path, int) and Path(path).name == name:
                raise OSError(code, os.strerror(code))
            return real(path, *rest, **more)

        return call

    monkeypatch.setattr(os, "scandir", failing(os.scandir, "closed", errno.EACCES))
    monkeypatch.setattr(Path, "open", failing(Path.open, "bad.txt", errno.EIO))
    assert do(told.AddPuzzles()).tally == told.Tally(added=1, unread_files=2)
    assert "closed: cannot be read (Permission denied)" in report(stick)
    assert "bad.txt: cannot be read (Input/output error)" in report(stick)


def test_a_familys_other_files_are_not_taken_for_puzzles(do, stick):
    rng = random.Random(0)

    def digits(count):
        return "".join(rng.choices("0123456789", k=count))

    ordinary = {
        "bank.csv": lambda n: f"2024-03-{n:02};DE{digits(20)};Rent;-{digits(3)},{digits(2)}",
        "phones.txt": lambda n: f"0{digits(3)} {digits(5)}",
        "prices.txt": lambda n: f"{digits(4)}.{digits(2)}",
        "survey.csv": lambda n: ",".join(rng.choices("12345", k=12)),
        "contents.txt": lambda n: f"Chapter {n}{'.' * 60}{n * 11}",
        "marks.csv": lambda n: f"Pupil {n},{rng.randint(1, 6)},{rng.randint(1, 6)}",
    }
    for name, line in ordinary.items():
        put(stick, name, map(line, range(1, 28)))
    put(stick, "diary.txt", ["Rain."] * 30_000)
    write_xlsx(stick / "budget.xlsx", {(n, k): n * 17.5 + k for n in range(30) for k in range(12)})
    for name in ("~$sudoku.xlsx", "Sudoku/desktop.ini", "Sudoku Table/novice-1.pdf", "tax.pdf"):
        put(stick, name, ["x"])
    assert do(Search()) == told.StickContents(searched=True)


def test_spreadsheets_are_added_from_every_sheet(do, stick, state):
    shutil.copy(SAVED / "book.xls", stick)
    notes = {(row, 0): "A long note. " * 20 for row in range(1200)}
    write_xlsx(stick / "more.xlsx", notes, {(0, 0): (last := puzzles(1)[0])})
    assert do(Search()).puzzles == 5
    do(told.AddPuzzles())
    assert do(Grade(state)).tally == told.Tally(added=4, left_out=1)
    assert sorted(imported(state)) == sorted([*IN_BOOK, last])
    do(told.WriteReport())
    assert "book.xls, sheet 'Rätsel', row 4: a spreadsheet has rounded" in report(stick)


def test_a_named_file_is_searched_to_its_end(do, stick, state):
    put(stick, "sudoku.txt", ["A long preface. " * 10] * 2000 + [A])
    assert do(told.AddPuzzles()).tally == told.Tally(added=1)


def test_ordinary_files_hide_neither_a_backup_nor_named_puzzles(do, stick, state, monkeypatch):
    monkeypatch.setattr(search, "_MOST_OPENED_IN_VAIN", 5)
    for number in range(8):
        put(stick, f"letter-{number}.txt", ["Dear Ann"])
    put(stick, "SUDOKU TABLE/new/first", [A])
    put(stick, "other/sudoku.txt", [B])
    put(stick, "other/unseen.txt", [C])
    done = do(told.AddPuzzles())
    assert done.tally == told.Tally(added=2, cut_short=True) and done.reported
    assert "More than 5 files held no puzzle. After letter-5.txt, only" in report(stick)
    (stick / "Sudoku Table/backup-1").mkdir()
    back_up(state, stick / "Sudoku Table/backup-1/table.db")
    back_up(state, stick / "other/june.db")
    seen = do(Search())
    assert seen.cut_short and [each.name for each in seen.backups] == ["backup-1", "june"]


@pytest.mark.parametrize(
    ("limit", "most", "said"),
    [("_MOST_ENTRIES", 4, "4 files and folders"), ("_MOST_FOUND", 3, "stopped before 2.txt")],
)
def test_a_limit_is_told_only_if_it_is_passed(do, stick, state, monkeypatch, limit, most, said):
    monkeypatch.setattr(search, limit, most)
    lines = puzzles(3)
    put(stick, "Sudoku Table/own.txt", [A])
    for number in range(2):
        put(stick, f"{number}.txt", [lines[number]])
    assert not do(Search()).cut_short
    put(stick, "2.txt", [lines[2]])
    assert do(told.AddPuzzles()).tally == told.Tally(added=3, cut_short=True)
    assert A in imported(state)
    assert said in report(stick)


def test_a_file_that_release_0_2_0_left_half_graded_is_finished(do, state):
    put(state, "incoming/1/origin", ["old.txt"])
    put(state, "incoming/1/source", [A[:80], B])
    progress = '{"tally":{"added":0,"known":0,"left_out":1},"reasons":["old.txt, line 1: short"]}'
    put(state, "incoming/1/progress.json", [progress])
    assert do(Grade(state)).tally == told.Tally(added=1, left_out=1)
    assert do(Search()).report_due


def test_puzzles_that_went_into_a_replaced_save_file_are_added_again(do, stick, state, monkeypatch):
    for name, puzzle in zip("abc", (A, B, C), strict=True):
        put(stick, f"{name}.txt", [puzzle])
    import_batch = inbox.import_batch

    def replaced_meanwhile(db, collection, batch):
        if collection != "c.txt":
            return import_batch(db, collection, batch)
        patch.setattr(inbox, "identity", lambda path: "another")
        patch.setattr(access, "identity", lambda path: "another")
        return Counter(novice=len(batch)), []

    with monkeypatch.context() as patch:
        patch.setattr(inbox, "import_batch", replaced_meanwhile)
        assert isinstance(do(told.AddPuzzles()), told.JobFailed)
    assert do(Grade(state)).tally == told.Tally(added=3)
    assert imported(state) == [A, B, C]
