"""Puzzles as other programs print them, and as people paste them."""

import json
import pprint
import re
import textwrap
from urllib.parse import quote

import pytest

from pi_app.cli.puzzles.reading import read_file
from pi_app.sudoku.formats import Found, Piece, read_puzzles
from pi_app.sudoku.formats.reader import stream_puzzles
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import digits_in, grid_text, parse_grid
from tests.formats.samples import A, B, C, block, rows, solved, zeros
from tests.shared_data import shared


def framed(puzzle, row="| {} {} {} | {} {} {} | {} {} {} |", rule="+-------+-------+-------+"):
    lines = [row.format(*cells).rstrip() for cells in rows(puzzle)]
    return "\n".join([rule, *lines[:3], rule, *lines[3:6], rule, *lines[6:], rule])


def spaces(puzzle, *style):
    return framed(puzzle.replace(".", " "), *style)


def nested(puzzle, blank=0, given=int):
    return [[blank if cell == "." else given(cell) for cell in row] for row in rows(puzzle)]


def flat(puzzle, blank=0):
    return [cell for row in nested(puzzle, blank) for cell in row]


def played(puzzle, mark="{}"):
    """Its first twelve blanks filled in."""
    blanks = [cell for cell, given in enumerate(puzzle) if given == "."][:12]
    answer = solved(puzzle)
    return "".join(mark.format(answer[c]) if c in blanks else puzzle[c] for c in range(81))


def marks(puzzle):
    grid = parse_grid(puzzle)
    cells = [
        str(digit or "".join(map(str, digits_in(CLASSIC.legal_digits(grid, cell))))).ljust(6)
        for cell, digit in enumerate(grid)
    ]
    return framed(cells, rule="*" + "-" * 68 + "*")


def clipboard(puzzle):
    style = (" |{}{}{}|{}{}{}|{}{}{}|", " |---+---+---|")
    grids = (framed(puzzle, *style), framed(played(puzzle), *style), marks(played(puzzle)))
    return "\n\n\n".join(grids)


def bracketed(puzzle, blank, between, row="[{}]", given="{}"):
    cells = nested(puzzle, blank, given.format)
    return "\n".join(row.format(between.join(each)) for each in cells)


PASTED = {
    "spaces in a frame": spaces,
    "spaces in a tight frame": lambda p: spaces(p, "|{}{}{}|{}{}{}|{}{}{}|", "+---+---+---+"),
    "spaces in a wide frame": lambda p: spaces(p, "| {}  {}  {} " * 3 + "|"),
    "spaces, no outer frame": lambda p: spaces(p, "{} {} {} | {} {} {} | {} {} {}", "------+---"),
    "spaces, box drawing": lambda p: spaces(p, "│ {} {} {} " * 3 + "│", "├───────┼───────┤"),
    "spaces, labelled and indented": lambda p: spaces(p, "  A " + "| {} {} {} " * 3 + "|"),
    "spaces, every cell framed": lambda p: spaces(p, "| {} " * 9 + "|", "+---" * 9 + "+"),
    "spaces, colons between cells": lambda p: spaces(p, "| {} : {} : {} " * 3 + "|"),
    "spaces, quoted in a mail": lambda p: textwrap.indent(spaces(p), "> "),
    "dots, quoted twice": lambda p: textwrap.indent(framed(p), "> > "),
    **{
        f"JSON with {blank!r}, indent {indent}": lambda p, blank=blank, indent=indent: json.dumps(
            {"id": 7, "grid": nested(p, blank), "solution": nested(solved(p)), "level": "hard"},
            indent=indent,
        )
        for blank in (0, -1, None, "", " ", ".", "?", False)
        for indent in (None, 2)
    },
    "JSON, minified": lambda p: json.dumps([nested(p, None)], separators=(",", ":")),
    "JSON, strings": lambda p: json.dumps(nested(p, ".", str), indent="\t"),
    "JSON, flat": lambda p: json.dumps({"cells": flat(p, None)}, indent=1),
    "JSON, rows": lambda p: json.dumps({"rows": rows(p)}),
    "JSON, one string": lambda p: json.dumps({"puzzle": p, "answer": nested(solved(p))}, indent=2),
    "JSON, brackets shared": lambda p: re.sub(r"\],\s+\[", "], [", json.dumps(nested(p), indent=1)),
    "JSON, rows with spaces": lambda p: json.dumps(rows(p.replace(".", " ")), indent=2),
    "JSON, one string with spaces": lambda p: json.dumps({"puzzle": p.replace(".", " ")}),
    "JSON, one string of lines": lambda p: json.dumps({"board": "\n".join(rows(p))}),
    "JSON, solution first": lambda p: json.dumps({"answer": nested(solved(p)), "board": nested(p)}),
    "NumPy's scalars": lambda p: bracketed(p, "np.int64(0)", ", ", given="np.int64({})"),
    "Rust": lambda p: bracketed(p, "None", ", ", given="Some({})"),
    "Python": lambda p: "board = " + pprint.pformat(nested(p, None)),
    "Python, wrapped": lambda p: pprint.pformat(flat(p, -1), compact=True),
    "Python, tuples": lambda p: repr(tuple(map(tuple, nested(p)))),
    "NumPy": lambda p: f"[{bracketed(p, 'nan', ' ', given='{}.')}]",
    "Java": lambda p: "int[][] grid = {\n" + bracketed(p, "-1", ", ", "  {{{},}}, // row") + "\n};",
    "-1 without brackets": lambda p: bracketed(p, "-1", " ", "{}"),
    "link": lambda p: f"https://example.org/play?level=2&s={zeros(p)}&d=3",
    "link, fragment": lambda p: f"Try [this](https://example.org/#{p}) one",
    "link, path": lambda p: f"www.example.org/p/{zeros(p)}.html",
    "link, escaped": lambda p: f"https://example.org/?p={quote(p.replace('.', '*'))}&x=1",
    "link, with play": lambda p: f"https://example.org/?p={p}&now={played(p)}",
    "link, play first": lambda p: f"https://example.org/?now={played(p)}&p={p}",
    "link, ending a sentence": lambda p: f"Try https://example.org/?p={p}. It is hard",
    "link, named page": lambda p: f"https://example.org/daily-sudoku-{p}.html",
    "link, commas": lambda p: f"https://example.org/?p={quote(','.join(zeros(p)))}&x=1",
    "link, rows": lambda p: f"https://example.org/#{'-'.join(rows(zeros(p)))}",
    "link, spaces": lambda p: f"https://example.org/?p={quote(p.replace('.', ' '))}",
    "link, spaces as +": lambda p: f"https://example.org/?p={p.replace('.', '+')}",
    "HoDoKu": lambda p: f":0000:x:{played(p, '+{}')}:::",
    "HoDoKu, with a step": lambda p: f":0300-1:5:{played(p, '+{}')}:512 513 713:548 549::",
    "clipboard": clipboard,
    "clipboard, unplayed": lambda p: f"{framed(p)}\n\n{marks(p)}",
}


def read(text):
    reading = read_puzzles(text)
    return [grid_text(found.puzzle) for found in reading.puzzles], reading.problems


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("kind", PASTED)
def test_what_is_pasted_reads_as_its_givens(kind, between):
    assert read(between.join(map(PASTED[kind], (A, B, C)))) == ([A, B, C], ())


def test_one_line_of_json_may_hold_many():
    book = [{"grid": nested(p, None), "solution": nested(solved(p))} for p in (A, B, C) * 20]
    assert read(json.dumps(book)) == ([A, B, C] * 20, ())


@pytest.mark.parametrize("row", [0, 4, 8])
def test_a_framed_row_without_givens_is_a_row(row):
    puzzle = solved(A)[: 9 * row] + "." * 9 + solved(A)[9 * row + 9 :]
    assert read(spaces(puzzle)) == ([puzzle], ())


def test_pencil_marks_alone_are_named():
    puzzles, (problem,) = read(f"{block(B)}\n\n{marks(A)}")
    assert (puzzles, problem.line) == ([B], 12)
    assert "pencil marks" in problem.cause


@pytest.mark.parametrize(
    "written",
    [
        " ".join,
        lambda cells: "\n".join(map(",".join, rows(cells))),
        lambda cells: "".join(d if d in cell else "." for cell in cells for d in "123456789"),
    ],
    ids=["one line", "a sheet", "nine places a cell"],
)
def test_pencil_marks_are_named_in_other_layouts(written):
    puzzles, (problem,) = read(written(re.findall(r"\d+", marks(A))))
    assert not puzzles and "pencil marks" in problem.cause


@pytest.mark.parametrize("link", ["?p={}.&x=1", "?p={}5", "sudoku-{}5.html"])
def test_a_link_with_a_cell_too_many_is_reported(link):
    puzzles, problems = read("https://example.org/" + link.format(A))
    assert not puzzles and len(problems) == 1


def test_a_streamed_full_grid_waits_to_see_whether_its_puzzle_follows():
    found = stream_puzzles([Piece("\n".join((solved(A), A, solved(B), C, solved(B))))])
    assert [each.line for each in found] == [2, 3, 4, 5]


def test_play_that_is_passed_over_is_counted():
    assert read_puzzles(clipboard(A)).in_progress == 2


def test_a_list_of_ever_easier_puzzles_loses_none():
    assert read(f"{A}\n{played(A)}") == ([A, played(A)], ())


def test_a_grid_that_corrects_the_one_before_is_kept():
    short = "." * 27 + A[27:]
    assert read(f"{block(short)}\n\n{block(A)}") == ([short, A], ())


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("row", "cause"),
    [([0] * 8, "8 cells"), ([0] * 8 + [12], "more than"), ([0] * 8 + ["l"], "'l'")],
)
def test_a_damaged_list_is_reported_and_the_next_is_read(row, cause, indent):
    damaged = nested(A)
    damaged[3] = row
    puzzles, (problem,) = read(json.dumps([damaged, nested(B)], indent=indent))
    assert puzzles == [B]
    assert cause in problem.cause


def test_outside_pastings_read_as_listed():
    for name, puzzles in json.loads(shared("puzzles/pasted.json").read_text()).items():
        reading = read_file(shared("puzzles/pasted") / name)
        assert [grid_text(found.puzzle) for found in reading.puzzles] == puzzles, name
        assert not reading.problems, name


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_any_line_end_reads_as_a_line_feed(end):
    lines = ["Monday", *map(",".join, rows(A))]
    assert read_puzzles(end.join(lines)).puzzles == (Found(2, zeros(A)),)
