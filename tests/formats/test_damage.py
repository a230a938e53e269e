import random

import pytest

from pi_app.sudoku.formats import MOST_PUZZLES, Unreadable, read_puzzles
from tests.formats.samples import A, B, C, block, changed, framed, read, sheet, solved, zeros

GRIDS = {
    "block": block,
    "framed": lambda puzzle: framed(puzzle, "---+---+---"),
    "sheet": sheet,
    "sheet with zeros": lambda puzzle: sheet(puzzle, blank="0"),
}
BETWEEN = ["\n", "\n\n", "\nNext\n"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (B[:80], "80 cells"),
        (B + "1", "82 cells"),
        (B[:40], "40 cells"),
        (changed(B, 30, "O"), "'O' is no digit"),
        (f"{zeros(changed(B, 1, '1'))[1:]},{solved(B)}", "leading zeros"),
        ("5.80000301E+80,5.8249E+80", "rounded"),
        ("3;1,2E+78", "rounded"),
        (f"1.2e79,{solved(B)}", "rounded"),
        (",".join(zeros(B)[:80]), "80 cells"),
        (f"{B[:80]}\n{solved(B)}", "80 cells"),
    ],
)
def test_a_damaged_line_is_reported_and_its_neighbours_read(line, cause):
    puzzles, ((number, reported),) = read(f"{A}\n{line}\n{C}")
    assert (puzzles, number) == ([A, C], 2)
    assert cause in reported


@pytest.mark.parametrize("between", BETWEEN)
@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("row", [0, 4, 8])
@pytest.mark.parametrize("fault", ["short", "long", "letter"])
def test_a_damaged_row_is_reported_with_its_own_line(name, between, row, fault):
    layout = GRIDS[name]
    lines = layout(B).split("\n")
    place = row + row // 3 * (name == "framed")
    comma = "," * ("sheet" in name)
    if fault == "short":
        lines[place] = lines[place].partition(",")[2] if comma else lines[place][1:]
    elif fault == "long":
        lines[place] += comma + "7"
    else:
        lines = layout(changed(B, 9 * row + 4, "l")).split("\n")
    before = layout(A) + between
    puzzles, ((number, cause),) = read(before + "\n".join(lines) + between + layout(C))
    assert (puzzles, number) == ([A, C], before.count("\n") + place + 1)
    assert {"short": "8 cells", "long": "10 cells", "letter": "'l'"}[fault] in cause


@pytest.mark.parametrize("between", BETWEEN)
@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("place", [0, 4, -1])
def test_a_missing_row_does_not_shift_the_puzzles_after_it(name, between, place):
    layout = GRIDS[name]
    lines = layout(B).split("\n")
    del lines[place]
    before = layout(A) + between
    puzzles, ((number, cause),) = read(before + "\n".join(lines) + between + layout(C))
    assert (puzzles, number) == ([A, C], before.count("\n") + 1)
    assert "8 rows" in cause


@pytest.mark.parametrize("value", ["#N/A", "#REF!", "12", "NaN"])
def test_a_bad_first_cell_does_not_let_a_spacer_pass_for_the_row(value):
    text = f"Title;;;;;;;;\n;;;;;;;;\n{value}{sheet(changed(A, 0, '.'), ';')}"
    puzzles, ((number, cause),) = read(text)
    assert (puzzles, number) == ([], 3)
    assert "column 1" in cause


def test_a_grid_of_another_size_is_reported():
    puzzles, problems = read("1 . . 4 . 6 . 8\n" * 8)
    assert not puzzles
    assert "8 rows" in problems[0][1]


@pytest.mark.parametrize("name", GRIDS)
def test_no_slip_of_one_character_loses_a_puzzle_in_silence(name):
    rng = random.Random(name)
    for _ in range(300):
        text = GRIDS[name](B)
        place = rng.randrange(len(text))
        slip = rng.choice(["", *'\n ,;|#x0l5-\t"[<'])
        text = text[:place] + slip + text[place + rng.randrange(2) :]
        puzzles, problems = read(f"{GRIDS[name](A)}\n\n{text}\n\n{GRIDS[name](C)}")
        assert (puzzles[0], puzzles[-1]) == (A, C), text
        assert len(puzzles) == 3 or problems, text


def test_any_text_gives_a_reading():
    rng = random.Random(0)
    pieces = [*'\n\n\n,,;\t|.0123456789 x-"#[]', "\n,,,,,,,,\n", A[:9], block(A)[:50], "é", "٣"]
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=rng.randrange(200)))
        assert all(len(found.puzzle) == 81 for found in read_puzzles(text).puzzles)


def test_broken_xml_keeps_what_came_before():
    text = f'<opensudoku>\n<game data="{A}"/>\n<game data="12"/>\n<game/>\n<game data="{B}'
    puzzles, problems = read(text)
    assert puzzles == [A]
    assert [line for line, _ in problems] == [3, 4, 5]
    assert "nothing after it was read" in problems[-1][1]


@pytest.mark.parametrize("entity", ['"&a;&a;&a;"', 'SYSTEM "other.txt"'])
def test_xml_entities_are_refused(entity):
    with pytest.raises(Unreadable, match="entities"):
        read_puzzles(f"<!DOCTYPE o [<!ENTITY b {entity}>]><opensudoku>&b;</opensudoku>")


@pytest.mark.slow
def test_the_limit_on_puzzles():
    assert len(read_puzzles(f"{A}\n" * MOST_PUZZLES).puzzles) == MOST_PUZZLES >= 100_000
    with pytest.raises(Unreadable, match="200,000 puzzles"):
        read_puzzles(f"{A}\n" * (MOST_PUZZLES + 1))


@pytest.mark.parametrize(
    ("piece", "count", "message"),
    [
        ("Dear diary\n", 1_000_000, "20,000 lines from line 1"),
        ("\n", 5_000_001, "5,000,000 lines"),
        ("1", 1_000_001, "line 1 is longer"),
    ],
)
def test_a_long_file_of_something_else_is_refused(piece, count, message):
    with pytest.raises(Unreadable, match=message):
        read_puzzles(piece * count)


def test_a_spreadsheets_empty_rows_count_against_no_limit():
    assert read(sheet(A) + "\n,,,,,,,," * 30_000) == ([A], [])
