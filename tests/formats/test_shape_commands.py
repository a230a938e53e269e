"""`puzzles generate`, `check`, `explain`, `import` and `print`, on each shape."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from pi_app.cli import main
from pi_app.sudoku.shapes import SHAPES
from tests.formats.samples import FOUR, JIGSAW, SIX, A, X, shaped, solo_id
from tests.formats.test_print import marks


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, text="", status=0):
        Path("in.txt").write_text(text)
        result = CliRunner().invoke(main, ["puzzles", *words.split()], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    return run


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("option", ["", "--symmetric"])
def test_all_that_is_printed_reads_back_with_its_shape(run, shape, option):
    made = run(f"generate --shape {shape} --tier novice --count 2 --seed 1 {option}")
    as_json = run("check --json in.txt", made)
    for line, report in zip(made.split(), map(json.loads, as_json.splitlines()), strict=True):
        assert (report["shape"], report["tier"], report["solutions"]) == (shape, "novice", 1)
        assert (report["regions"] is None) == (shape != "jigsaw")
        assert line.endswith(":".join(filter(None, (report["puzzle"], report["regions"]))))
        assert len(report["solution"]) == SHAPES[shape].size ** 2
    indented = json.dumps([json.loads(line) for line in as_json.splitlines()], indent=2)
    for printed in (made, as_json, indented, run("check in.txt", made)):
        assert shaped(printed) == (made.split(), [])
    added = f"2 added (2 novice {shape})".replace(" 9x9", "")
    assert added in run("import --state state in.txt", made)


def test_a_tier_that_a_shape_lacks_is_refused_with_those_that_it_has(run):
    assert "has no master puzzles. Give --tier novice." in run(
        "generate --shape 4x4 --tier master", status=2
    )
    assert run("generate --shape 4x4").startswith("4x4:")
    assert "give --tier instead" in run("generate --shape x --technique kite", status=2)


@pytest.mark.parametrize("puzzle", [FOUR, SIX, X, JIGSAW])
def test_explain_takes_a_typed_puzzle_or_a_file(run, puzzle):
    solution = json.loads(run("check --json in.txt", puzzle))["solution"]
    for source in (puzzle, "in.txt"):
        lines = run(f"explain {source}", puzzle).splitlines()
        assert f"shape {puzzle.split(':')[0]}, novice" in lines[0]
        assert lines[-1] == f"Solution: {solution}"
        assert sum(line[3] == "." for line in lines[1:-1]) == puzzle.count(".")


def test_explain_takes_an_id_or_a_bare_small_grid_and_names_what_it_refuses(run):
    assert run(f"explain {solo_id('2x3', SIX)}") == run(f"explain {SIX[4:]}")
    assert "Killer" in run("explain 3x3k:zzzc,__aa,15_9", status=1)
    assert "read as 4x4, the puzzle has several" in run("explain 1.....3........2", status=1)


def test_a_files_puzzles_are_printed_with_large_cells_for_small_grids(run):
    run("print in.txt --per-page 1 --no-solutions", "\n".join([FOUR, SIX, A, X, JIGSAW]))
    sizes = []
    for page, puzzle in zip(PdfReader("puzzles.pdf").pages, [FOUR, SIX, A, X, JIGSAW], strict=True):
        digits = [mark for mark in marks(page) if mark[1][0] == "/Helvetica-Bold"]
        cells = (puzzle.split(":")[1:] or [puzzle])[0]
        assert "".join(text for text, _, _ in digits) == cells.replace(".", "")
        sizes.append(float(digits[0][1][1]))
    assert [round(9 * sizes[2] / size) for size in sizes] == [4, 6, 9, 9, 9]


def test_a_jigsaws_walls_are_drawn_where_its_regions_meet(run):
    run("print in.txt --per-page 1 --no-solutions", JIGSAW)
    operations = PdfReader("puzzles.pdf").pages[0].get_contents().operations
    frame = max(n for n, (_, operator) in enumerate(operations) if operator == b"re")
    left, bottom, side, _ = map(float, operations[frame][0])
    ends = [
        (round(9 * (float(at[0]) - left) / side), 9 - round(9 * (float(at[1]) - bottom) / side))
        for at, operator in operations[frame:]
        if operator in (b"m", b"l")
    ]
    regions = JIGSAW[-81:]
    walls = {
        ((n % 9, n // 9), (n % 9 + (step == 9), n // 9 + (step == 1)))
        for n in range(81)
        for step in (1, 9)
        if (n % 9 if step == 1 else n // 9) and regions[n] != regions[n - step]
    }
    assert set(zip(ends[::2], ends[1::2], strict=False)) == walls


def test_fresh_puzzles_are_printed_and_an_unsound_one_in_a_file_is_reported(run):
    assert "fresh.pdf" in run("print --shape 4x4 --count 5")
    assert len(PdfReader("fresh.pdf").pages) == 3
    assert "Give cards, codex, fresh or a file" in run("print card", status=2)
    assert "for fresh puzzles only" in run("print codex --shape x", status=2)
    assert "line 2: read as x" in run("print in.txt", f"{FOUR}\nx:{A}", status=1)
    assert Path("puzzles.pdf").exists()
