"""A player who hears the table, and sees nothing."""

import re

import pytest

from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.solver import solutions
from tests.family import BLUE, EMPTY_CELLS, PUZZLE, cell_keys, record

A = EMPTY_CELLS[0]
SPEECH = "[table]\nspeech = true"


def hear(f, keys):
    f.bench.spoken.clear()
    f.keys(keys)
    f.wait(0.2)
    return " ".join(f.bench.spoken)


def nine(words):
    return [0 if word == "blank" else int(word) for word in re.findall(r"\d|blank", words)[:9]]


@pytest.mark.slow
def test_a_game_is_finished_by_ear_from_the_keypad(family):
    f = family("luminous")
    assert "2, Meditation" in hear(f, "A")
    hear(f, "2#")
    assert "Tap your button to start" in hear(f, "#")
    f.keys("#")
    grid = [0] * 81
    for box, cells in enumerate(CLASSIC.boxes, 1):
        for cell, digit in zip(
            cells, nine(hear(f, str(box)).removeprefix(f"Box {box}:")), strict=True
        ):
            grid[cell] = digit
        f.keys("*")
    (solution,) = solutions(tuple(grid))
    for cell in (cell for cell in range(81) if not grid[cell]):
        said = hear(f, f"{cell_keys(cell)}{solution[cell]}#")
    assert "Solved! " in said
    assert "Total, 15" in hear(f, "#")


def test_a_cell_and_its_row_column_and_box_are_read_out(family):
    f = family(settings=SPEECH, start=record())
    box, place = cell_keys(A)
    assert f"box {box} cell {place}: blank" in hear(f, box + place)
    for name, unit in (
        ("Row", CLASSIC.rows[A // 9]),
        ("Column", CLASSIC.columns[A % 9]),
        ("Box", CLASSIC.boxes[CLASSIC.box_of(A)]),
    ):
        said = hear(f, "#")
        assert said.startswith(name)
        assert nine(said.partition(":")[2]) == [PUZZLE[cell] for cell in unit]


def test_the_turn_the_time_and_the_others_moves_are_said(family):
    f = family(settings=SPEECH, start=record())
    f.write(A, 7)
    f.tap(BLUE)
    f.wait(21)
    said = " ".join(f.bench.spoken)
    assert "Blue wrote 7" in said and "Green's turn" in said and "10 seconds" in said
    assert "9 seconds left. Blue 7. Green 0" in hear(f, "#")


def test_without_espeak_the_table_says_so_and_plays_on(family):
    f = family(start=record())
    f.bench.plug("speech", False)
    f.keys("D42")
    f.expect("No speech", "Wi-Fi")
    f.keys("**")
    f.write(A)
    assert f.pen(A) == BLUE


def test_each_time_that_speech_is_turned_on_it_says_what_is_missing_now(family):
    f = family()
    f.bench.plug("speech", False)
    f.bench.plug("speaker", False)
    for _ in range(2):
        f.keys("A")
        f.expect("No speech", "Wi-Fi")
        f.keys("A")
    f.bench.plug("speech", True)
    f.keys("A")
    f.expect("No working speaker")
    f.keys("A")
    f.bench.plug("speaker", True)
    f.keys("A")
    f.expect("Speech on")
    assert not f.table.lost
