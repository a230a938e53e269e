"""Solo's game IDs."""

import subprocess
from pathlib import Path

import pytest

from pi_app.sudoku.formats import read_puzzles
from pi_app.sudoku.solver import solutions
from tests.formats.samples import JIGSAW, SIX, A, B, X, shaped, solo_id
from tests.outside import missing
from tests.shared_data import shared

SOLO = Path("/usr/games/sgt-solo")
X_ID = solo_id("3x3x", X)


def test_letters_are_runs_of_blanks():
    assert shaped("2x2:a4_2i3b1") == (["4x4:.42.........3..1"], [])
    assert shaped("3x3:zzza1a")[0] == ["." * 79 + "1."]


@pytest.mark.parametrize(
    ("kind", "puzzle"),
    [("3x3", A), ("3", A), ("3x3adu", A), ("2x3", SIX), ("3x3xm2di", X)]
    + [(kind, JIGSAW) for kind in ("9j", "3x3j", "9x1", "9jr4db")],
)
def test_each_way_to_write_the_parameters(kind, puzzle):
    assert shaped(solo_id(kind, puzzle)) == ([puzzle], [])


@pytest.mark.parametrize(
    "form",
    [
        "Monday: {}, which was hard.",
        '7,"{}",hard',
        "7;{};hard",
        '{{"id": "{}"}}',
        "> {}",
        "https://example.org/puzzles/solo.html#{}",
    ],
)
def test_among_other_words_and_lines(form):
    text = "\n".join(
        [A, form.format(solo_id("9j", JIGSAW)), "Lunch at 12:30", form.format(X_ID), B]
    )
    assert shaped(text) == ([A, JIGSAW, X, B], [])


def test_an_escaped_link_and_an_id_that_a_spreadsheet_split_at_its_comma():
    jigsaw = solo_id("9j", JIGSAW)
    link = "https://example.org/#" + jigsaw.replace(":", "%3A").replace(",", "%2C")
    assert shaped(link + "\n" + jigsaw.replace(",", "\t")) == ([JIGSAW] * 2, [])


def test_its_own_cells_beside_an_id_are_no_second_puzzle_but_others_are():
    assert shaped(f"{X_ID} {X[2:]} {A}") == ([X, A], [])


@pytest.mark.parametrize("before", ["3:", "3x3:", "9x9:", "12:", "4x4#2 ", "3x3:easy "])
@pytest.mark.parametrize("blank", "0x_.")
def test_a_number_or_size_before_a_puzzle_is_no_id(before, blank):
    assert shaped(before + A.replace(".", blank)) == ([A], [])


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("3x3k:zzzc,__aa_b,15_9a7", "9x9 Killer puzzle"),
        (solo_id("9jx", JIGSAW), "9x9 jigsaw X puzzle"),
        (solo_id("2x3x", SIX), "6x6 X puzzle"),
        (solo_id("3x2", SIX), "6x6 puzzle with boxes of 3 rows by 2 columns"),
        ("4x4:" + "12_3n" * 16, "16x16 puzzle"),
        ("6j:a1zh,abc", "6x6 jigsaw puzzle"),
        ("3x3db#529384756102938", "random seed"),
        ("3x3k#7", "9x9 Killer puzzle"),
        (X_ID + "a", "it has 82 cells, not 81"),
        ("2x2:a4_5i3b1", "'5' is no digit from 1 to 4"),
        (solo_id("9j", JIGSAW).split(",")[0], "walls after its comma are missing"),
        (solo_id("9j", JIGSAW)[:-3], "walls after its comma are missing"),
        (solo_id("9j", A) + "," + "_" * 145, "do not make 9 regions"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(written, named):
    puzzles, ((line, cause),) = shaped(f"{A}\n{written}\n{B}")
    assert (puzzles, line) == ([A, B], 2) and named in cause


@pytest.mark.parametrize("columns", [slice(1), slice(None), slice(1, None)])
def test_every_shared_line_has_its_shape_and_solution(columns):
    lines = [line.split() for line in shared("puzzles/shapes.txt").read_text().splitlines()]
    reading = read_puzzles("\n".join(" ".join(line[columns]) for line in lines))
    assert (len(reading.puzzles), reading.problems) == (110, ())
    for found, (_, *expected) in zip(reading.puzzles, lines, strict=True):
        text = found.geometry.text
        (solution,) = solutions(found.puzzle, geometry=found.geometry)
        assert [found.shape, text(found.puzzle), found.regions or "-", text(solution)] == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "shape"),
    [("2x2", "4x4"), ("2x3db", "6x6"), ("3x3a", "9x9"), ("3x3xdb", "x"), ("9jdb", "jigsaw")]
    + [(kind, None) for kind in ("3x3k", "9jx", "3x4", "4x4", "3x2", "2x3x", "6j", "2x2k")],
)
def test_what_solo_itself_prints(kind, shape):
    if not SOLO.exists():
        missing("sgt-solo")
    count = 30 if shape else 2
    command = [SOLO, "--generate", str(count), f"{kind}#1"]
    reading = read_puzzles(subprocess.check_output(command, text=True))
    if shape is None:
        assert ["does not play" in each.cause for each in reading.problems] == [True] * count
    assert [found.shape for found in reading.puzzles] == ([shape] * count if shape else [])
    assert all(len(solutions(f.puzzle, geometry=f.geometry)) == 1 for f in reading.puzzles)
