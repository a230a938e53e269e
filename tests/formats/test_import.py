import os
import random
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pi_app.cli import main
from pi_app.storage.db.access import open_state
from pi_app.storage.supply.collections import read_collections
from pi_app.storage.supply.imports import count_imports, read_import
from pi_app.sudoku.collection import codex
from pi_app.sudoku.disguise import disguise
from pi_app.sudoku.grid import grid_text, parse_grid
from pi_app.sudoku.tiers import Tier
from tests.formats.samples import A, B, C, block, changed, sheet, solved, zeros
from tests.processes import children, is_alive, until


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*others, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        arguments = ["puzzles", "import", "--state", "state", *others, *files]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


def stored(tmp_path):
    with open_state(tmp_path / "state", writing=False) as db:
        entries = [read_import(db, number + 1) for number in range(count_imports(db))]
    return [(grid_text(puzzle), tier) for puzzle, tier, _ in entries]


def test_puzzles_go_in_with_their_tiers(run, tmp_path):
    hard = codex()[-1]
    result = run(mine=f"{A}\n{solved(A)}\n{grid_text(hard.puzzle)}")
    assert result.exit_code == 0
    assert "2 added (1 novice, 1 grandmaster), 1 printed solution passed over" in result.stdout
    assert stored(tmp_path) == [(A, Tier.NOVICE), (grid_text(hard.puzzle), hard.tier)]


def test_importing_twice_adds_nothing_in_whatever_layout(run, tmp_path):
    assert "2 added (2 novice), 1 already there" in run(first=f"{A}\n{B}\n{A}").stdout
    again = run(second=f"{sheet(B)}\n\n{block(A)}")
    assert again.exit_code == 0
    assert "0 added, 2 already there" in again.stdout
    assert len(stored(tmp_path)) == 2


def wrong_but_not_clashing():
    for cell in range(81):
        for digit in "123456789":
            text = changed(A, cell, digit)
            row, column = text[cell // 9 * 9 :][:9], text[cell % 9 :: 9]
            top = cell // 27 * 27 + cell % 9 // 3 * 3
            box = "".join(text[top + step :][:3] for step in (0, 9, 18))
            if digit != solved(A)[cell] and (row + column + box).count(digit) == 3:
                return text
    raise AssertionError


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (A[:80], "80 cells"),
        ("44" + A[2:], "the 4s in r1c1 and r1c2 clash"),
        (wrong_but_not_clashing(), "no solution. Look for a mistyped given"),
        ("." * 27 + A[27:], "several solutions: r"),
        (zeros(A)[:15] + "0" * 66, "spreadsheet"),
        ("." * 81, "empty"),
        (solved(A), "full"),
    ],
)
def test_a_bad_puzzle_is_reported_and_the_good_ones_go_in(run, tmp_path, line, cause):
    result = run(mine=f"{B}\n{line}\n{C}")
    assert result.exit_code == 1
    assert result.stderr.startswith("mine, line 2: ")
    assert cause in result.stderr
    assert "2 added (2 novice), 1 left out" in result.stdout
    assert [puzzle for puzzle, _ in stored(tmp_path)] == [B, C]


def test_an_unreadable_file_does_not_stop_the_others(run, tmp_path):
    result = run("absent", letter="Dear Ann", picture="\0\1" + "PNG" * 9, good=A)
    assert result.exit_code == 1
    for message in ("absent: cannot be read", "letter: holds no puzzle", "picture: is not a text"):
        assert message in result.stderr
    assert len(stored(tmp_path)) == 1


def test_a_file_past_the_size_limit_is_refused_and_makes_no_state(run, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(100_000_001)
    assert "limit of 100 MB" in run("huge").stderr
    assert not (tmp_path / "state").exists()


@pytest.mark.slow
def test_a_hundred_thousand_puzzles_go_in_in_order(run, tmp_path):
    rng = random.Random(0)
    lines = [grid_text(disguise(parse_grid(A), rng)) for _ in range(100_000)]
    result = run(bank="\n".join([*lines[:70_000], "." * 81, *lines[70_000:], lines[0]]))
    assert "100,000 added (100,000 novice), 1 already there, 1 left out" in result.stdout
    assert "line 70001" in result.stderr
    assert [puzzle for puzzle, _ in stored(tmp_path)] == lines


def test_each_file_is_a_collection(run, tmp_path):
    run(**{"monday.txt": f"{A}\n{B}", "sunday.txt": f"{B}\n{C}"})
    with open_state(tmp_path / "state", writing=False) as db:
        sizes = [(each.name, each.tiers[0].puzzles) for each in read_collections(db, ["9x9"])]
    assert sizes == [("sunday.txt", 1), ("monday.txt", 2)]


@pytest.fixture
def under_way(tmp_path):
    """A large import whose graders have started."""
    if sys.platform != "linux":
        pytest.skip("the graders are found in /proc")
    rng = random.Random(0)
    lines = [grid_text(disguise(parse_grid(A), rng)) for _ in range(5000)]
    (tmp_path / "bank").write_text("\n".join(lines))
    command = [sys.executable, "-m", "pi_app", "puzzles", "import", "--state", "state", "bank"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        yield process, until(lambda: children(process.pid))
        process.kill()


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_import_leaves_no_process_and_carries_on(under_way, run, tmp_path, how):
    process, graders = under_way
    process.send_signal(how)
    said = process.communicate()[0]  # which ends only when no grader holds the pipe
    assert said.strip() in ("", "Aborted!")
    until(lambda: not any(map(is_alive, graders)))
    kept = len(stored(tmp_path))
    assert 0 < kept < 5000
    assert f"{5000 - kept:,} added" in run("bank").stdout


@pytest.mark.slow
def test_a_killed_grader_costs_nothing(under_way):
    process, graders = under_way
    os.kill(graders[0], signal.SIGKILL)
    said = process.communicate()[0]
    assert said.startswith("bank: 5,000 added"), said
    assert process.returncode == 0
