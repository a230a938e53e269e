"""Puzzles that name their shape, and small grids that do not."""

import json
import random

import pytest

from pi_app.cli.puzzles.reading import read_file
from pi_app.sudoku.formats import read_puzzles
from pi_app.sudoku.formats.vetting import vet
from pi_app.sudoku.solver import solutions
from tests.formats.samples import FOUR, JIGSAW, SIX, A, B, X, block, fresh, rows, shaped, sheet
from tests.formats.workbooks import write_xlsx

_, CELLS, REGIONS = JIGSAW.split(":")
# Moved up or left by one, these two are no puzzles, so a sheet's margins leave no doubt.
EMPTY_TOP = "4x4:......31.423231."
EMPTY_LEFT = "4x4:...2.3.1.42..21."


def small_rows(puzzle):
    size, cells = int(puzzle[0]), puzzle[4:]
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def lines(form, blank=".", between=""):
    def layout(puzzle):
        cells = ([cell.replace(".", blank) for cell in row] for row in small_rows(puzzle))
        return "\n".join(form.format(between.join(row), n=n) for n, row in enumerate(cells, 1))

    return layout


def framed(puzzle):
    half = int(puzzle[0]) // 2
    drawn = [f"| {' '.join(row[:half])} | {' '.join(row[half:])} |" for row in small_rows(puzzle)]
    rule = "+-----+-----+"
    return rule + "".join(
        f"\n{a}\n{b}\n{rule}" for a, b in zip(drawn[::2], drawn[1::2], strict=True)
    )


LAYOUTS = {
    "one word": lambda puzzle: puzzle[4:],
    "one word, named": lambda puzzle: f"Monday,{puzzle[4:].replace('.', '0')},easy",
    "rows on one line": lambda puzzle: " ".join(small_rows(puzzle)),
    "dots": lines("{}"),
    "zeros": lines("{}", "0"),
    "dashes": lines("{}", "-", " "),
    "spaced": lines("  {}", "_", " "),
    "framed": framed,
    "csv": lines("{}", "", ","),
    "csv of zeros": lines("{}", "0", ";"),
    "csv in margins": lines(",{},,", "", ","),
    "csv, numbered": lines("{n},{}", "0", ","),
    "markdown": lines("| {} |", " ", " | "),
    "lists": lines("  [{}],", "0", ", "),
    "json": lambda puzzle: json.dumps(
        {"grid": [[int(c) if c != "." else None for c in row] for row in small_rows(puzzle)]}
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("title", ["", "For Mia\n", "4×4\n"])
def test_small_grids_in_each_layout_among_classic_ones(layout, title):
    small = [FOUR, SIX, EMPTY_TOP, EMPTY_LEFT]
    four, six, top, left = (title + LAYOUTS[layout](puzzle) for puzzle in small)
    for text, puzzle in zip((four, six, top, left), small, strict=True):
        assert shaped(text) == ([puzzle], [])
    assert shaped("\n\n".join([four, block(A), six, four, B])) == ([FOUR, A, SIX, FOUR, B], [])


def test_small_grids_with_no_gap_side_by_side_and_with_their_solutions():
    other = fresh("4x4", 1)
    assert shaped("\n".join(small_rows(FOUR) + small_rows(other))) == ([FOUR, other], [])
    beside = (f"{a}   {b}" for a, b in zip(small_rows(FOUR), small_rows(other), strict=True))
    assert shaped("\n".join(beside)) == ([FOUR, other], [])
    (found,) = read_puzzles(SIX).puzzles
    solution = found.geometry.text(solutions(found.puzzle, geometry=found.geometry)[0])
    reading = read_puzzles(f"{framed(SIX)}\nSolution\n{framed('6x6:' + solution)}")
    assert (len(reading.puzzles), reading.solutions, reading.problems) == (1, 1, ())


@pytest.mark.parametrize("puzzle", [FOUR, SIX, EMPTY_TOP, EMPTY_LEFT])
@pytest.mark.parametrize(("top", "left"), [(0, 0), (2, 3)])
def test_a_small_grid_in_a_spreadsheet(tmp_path, puzzle, top, left):
    cells = {
        (top + row, left + column): int(cell)
        for row, text in enumerate(small_rows(puzzle))
        for column, cell in enumerate(text)
        if cell != "."
    }
    reading = read_file(write_xlsx(tmp_path / "small.xlsx", cells))
    assert [each.digits for each in reading.puzzles] == [puzzle[4:].replace(".", "0")]
    assert not reading.problems


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1004\n0000\n0100\n0002", "read as 4x4, the puzzle has several solutions"),
        ("1004\n0000\n\n0100\n0002", "read as 4x4, the puzzle has several solutions"),
        ("1008\n0200\n0030\n4000", "'8' is not a digit: write 1-4"),
        ("1..1\n.2..\n..3.\n4...", "the 1s in r1c1 and r1c4 clash"),
        ("1,,,\n,2,,\n,,3,\n,,,4", "read as 4x4, the puzzle has several solutions"),
        (",,2,,,\n,,1,3,,\n,,4,1,3,\n,,,2,,", "no given, and it is unclear which"),
        ("Monday,1.....1..4.?...2", "read as 4x4, '?' is not a digit"),
        ("1.....1..4....2", "a puzzle has 16 characters, and this has 15"),
        ("1.....3........2", "read as 4x4, the puzzle has several solutions"),
        ("\n".join(small_rows(SIX)[1:]), "has 5 rows, not 6"),
        ("\n".join([*small_rows(FOUR), "1..."]), "has 5 rows, not 4"),
        ("1..4\n.2.\n..3.\n4...", "row 2 of the grid has 3 cells, not 4"),
        ("1..4\n.2o.\n..3.\n4...", "'o' is no digit. Write 1-4"),
        ("1..4\n.2.7\n..3.\n4...", "'7' is not a digit: write 1-4"),
        (FOUR[:-1], "with the shape 4x4, a puzzle has 16 characters, and this has 15"),
        (f"jigsaw:{CELLS}", "needs its regions"),
        (f"Jigsaw\n{CELLS}", "needs its regions"),
        (f"{JIGSAW[:-1]}1", "needs its regions"),
    ],
)
def test_a_fault_is_told_in_the_shapes_own_terms(text, cause):
    puzzles, (problem,) = shaped(text)
    assert not puzzles and cause in problem[1]


@pytest.mark.parametrize("cells", ["2.4...233...1.34", EMPTY_TOP[4:].replace(".", "0")])
def test_no_slip_in_a_small_grid_on_one_line_is_passed_over(cells):
    assert shaped(cells)[0]
    for place in range(len(cells)):
        for typed in ("", "4", "l", ",", cells[place] + "l", cells[place] + " "):
            line = f"Monday {cells[:place]}{typed}{cells[place + 1 :]}"
            assert sum(map(len, shaped(line))) == 1, line


def test_a_small_grid_on_the_line_of_another_puzzle_is_read_too():
    for first in (A, X, JIGSAW):
        assert shaped(json.dumps([first, FOUR[4:], SIX[4:]])) == ([first, FOUR, SIX], [])
    assert shaped(f"{FOUR} {FOUR[4:]}") == ([FOUR], [])


def test_no_damaged_classic_grid_is_read_as_a_small_one():
    """Its top left corner is a sound small grid, and rows are cut short or lost."""
    rng = random.Random(0)
    for corner in (small_rows(FOUR), small_rows(SIX)):
        whole = [row.ljust(9, ".") for row in corner] + rows(A)[len(corner) :]
        texts = [whole[: len(corner)], corner + whole[len(corner) :], rows(A)[:3] + corner]
        for _ in range(40):
            kept = sorted(rng.sample(range(9), rng.randrange(3, 9)))
            texts.append([rows(B)[row][: rng.choice((4, 6, 9))] for row in kept])
        for text in texts:
            for between in ("", ","):
                puzzles, _ = shaped("\n".join(map(between.join, text)))
                assert not puzzles, text


@pytest.mark.parametrize(
    "form",
    [
        "X:{0}",
        "x {0}",
        "{0},x,hard",
        "{0} # X-Sudoku",
        "Sudoku X, 9x9\n{1}",
        "# shape: x\n\n{2}",
        '{{"shape": "x", "regions": null, "puzzle": "{0}"}}',
        '{{\n"shape": "x",\n"regions": null,\n"puzzle": "{0}"\n}}',
    ],
)
def test_an_x_is_one_wherever_that_is_said_and_a_classic_stays_classic(form):
    cells = X[2:]
    text = "\n\n".join([block(A), form.format(cells, block(cells), sheet(cells)), B])
    assert shaped(text) == ([A, X, B], [])


@pytest.mark.parametrize("text", [f"Sudoku X\n{A}", f"{A} x", f"Jigsaw club\n{block(A)}"])
def test_a_word_that_only_looks_like_a_shape_changes_nothing(text):
    assert shaped(text) == ([A], [])


def test_solos_copy_of_an_x_is_known_by_the_blanks_of_its_diagonals():
    def copied(cells):
        on_diagonal = (n % 10 == 0 or n // 9 + n % 9 == 8 for n in range(81))
        return block(
            "".join(c.replace(".", "._"[d]) for c, d in zip(cells, on_diagonal, strict=True))
        )

    assert shaped(copied(X[2:]) + "\n\n" + copied(A)) == ([X, A], [])


def test_any_few_small_digits_give_a_reading():
    rng = random.Random(0)
    pieces = ["1234", "1.3.", "....", "----", ",,,", "1,,2,", "", "x", "4x4", "1", "[1,0,2,0]", "#"]
    pieces += ["1$.4 ..2. 3... ...1", "1,፩,2,"]
    for _ in range(300):
        reading = read_puzzles("\n".join(rng.choices(pieces, k=rng.randrange(1, 12))))
        assert all(len(solutions(f.puzzle, geometry=f.geometry)) == 1 for f in reading.puzzles)


def test_dates_and_codes_of_small_digits_are_passed_over():
    assert shaped(f"Saved 2024010112000000, no. 1111222233334444\n2024\n{A}") == ([A], [])


def test_a_label_is_never_second_guessed():
    assert shaped(f"x:{A}\nSudoku X\n9x9:{X[2:]}") == ([f"x:{A}", X[2:]], [])


@pytest.mark.parametrize(
    "form",
    ["{0} {1}", "{1},{0}", "{1}\n{0}", "shape: jigsaw\nregions: {1}\npuzzle: {0}", '"{0}:{1}"'],
)
def test_regions_are_known_by_themselves(form):
    assert shaped(form.format(CELLS, REGIONS) + "\n" + A) == ([JIGSAW, A], [])


def test_an_x_that_lost_its_label_is_told_how_to_get_it_back():
    (found,) = read_puzzles(fresh("x", 0, "master")[2:]).puzzles
    assert "If its shape is x, write x: before its cells." in vet(found).cause
