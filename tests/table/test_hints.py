"""Hints at the table: following the marks, turning back, and applying."""

import pytest

from pi_app.rules.moves import Action
from pi_app.sudoku.assessment import assess
from pi_app.sudoku.bank import example
from pi_app.sudoku.collection import codex
from pi_app.sudoku.grid import CELLS, digits_in, grid_text, with_value
from pi_app.sudoku.marks import NO_MARKS
from pi_app.sudoku.tiers import Technique
from tests.family import BLUE, cell_keys, quiet_mistake
from tests.sudoku.test_marked_hints import box_notes, hint_for

PAIR = example(Technique.NAKED_PAIR)


def game_of(puzzle, mode="meditation", seats="1"):
    return f"mode: {mode}\nrules: 3\nseats: {seats}\npuzzle: {grid_text(puzzle)}\n"


def sheet(f):
    return f.game.sheet(BLUE)


def test_one_key_applies_a_step_and_one_takes_it_back(family):
    f = family("luminous", start=game_of(PAIR.digits))
    f.keys("AA")
    before = sheet(f).marks
    f.keys("BA")
    hint = f.table.sitting.hint.hint
    assert hint.technique is Technique.NAKED_PAIR and sheet(f).marks == before
    assert {cell for cell in CELLS if f.pen(cell) == "alarm"} == {c for c, _ in hint.removes}
    f.keys("A")
    gone = {(c, d) for c in CELLS for d in digits_in(before[c] ^ sheet(f).marks[c])}
    assert gone == set(hint.removes)
    f.keys("B")
    assert f.table.sitting.hint.hint.removes != hint.removes and sheet(f).hints == 2


def test_one_undo_takes_back_all_the_marks_that_a_hint_removed(family):
    f = family(start=game_of(example(Technique.HIDDEN_PAIR).digits))
    f.keys("AA")
    while len(hint_for(f.game).removes) < 2:
        f.keys("BAA")
    before = sheet(f)
    f.keys("BAA")
    assert len(sheet(f).done) > len(before.done) + 1
    f.keys("*")
    assert (sheet(f).marks, sheet(f).removed_marks) == (before.marks, before.removed_marks)
    f.keys("*")
    assert len(sheet(f).done) == len(before.done) - 1


def test_a_hint_leaves_notes_of_two_places_in_a_box_alone(family):
    puzzle = codex()[99].puzzle
    f = family(start=game_of(puzzle))
    for cell, marks in enumerate(box_notes(puzzle)):
        if marks:
            f.keys(f"{cell_keys(cell)}A{''.join(map(str, digits_in(marks)))}#")
    f.keys("B")
    f.expect("Look here")
    f.keys("AA")
    (tile,) = (move for move in f.game.moves if move.action is Action.PLACE)
    assert tile.digit == f.game.solution[tile.cell] and not any(sheet(f).removed_marks)


@pytest.mark.parametrize(
    ("keys", "is_all"), [("A0", True), ("D4#1", True), ("{cell}A0#", False), ("{cell}0#", False)]
)
def test_clearing_marks_is_one_step_to_undo(family, keys, is_all):
    f = family(start=game_of(PAIR.digits))
    f.keys("AA")
    before = sheet(f).marks
    cell = next(cell for cell in CELLS if before[cell])
    f.keys(keys.format(cell=cell_keys(cell)))
    assert sheet(f).marks == (NO_MARKS if is_all else with_value(before, cell, 0))
    f.wait(1.5)
    f.keys("*")
    f.expect("The marks are as before")
    assert sheet(f).marks == before


def test_a_tournament_keeps_marks_that_it_could_not_give_back(family):
    f = family(start=game_of(PAIR.digits) + "tournament: yes\n")
    f.keys("AAA0")
    f.expect("could not undo")
    assert any(sheet(f).marks)


def test_a_step_made_by_hand_is_not_taught_again(family):
    f = family(start=game_of(PAIR.digits))
    f.keys("AAB*")
    hint = f.table.sitting.hint.hint
    f.keys("B*")
    assert sheet(f).hints == 1
    for cell, digit in hint.removes:
        f.keys(f"{cell_keys(cell)}A{digit}#")
    f.keys("B")
    assert f.table.sitting.hint.hint.removes != hint.removes and sheet(f).hints == 2


def test_filling_the_marks_shortens_a_long_hint_for_nothing(family):
    f = family(start=game_of(PAIR.digits))
    f.keys("B")
    assert len(f.table.sitting.hint.hint.pages) > 3
    f.keys("*AAB")
    assert f.table.sitting.hint.hint.removes and sheet(f).hints == 1


def test_c_shows_the_page_before(family):
    f = family(start=game_of(PAIR.digits))
    f.keys("BBB")
    f.keys("C")
    f.expect("Naked pair", "2/")
    f.keys("CC")
    f.expect("Look here")


@pytest.mark.parametrize("number", [50, pytest.param(90, marks=pytest.mark.slow)])
def test_the_hint_keys_alone_finish_a_spoiled_game(family, number):
    puzzle = codex()[number - 1].puzzle
    f = family("panel" if number > 50 else "luminous", start=game_of(puzzle))
    f.keys("AA")
    cell = f.empty_cells()[-1]
    f.keys(f"{cell_keys(cell)}A{f.game.solution[cell]}#")
    f.write(*quiet_mistake(puzzle, f.game.solution))
    for _ in range(150):
        if f.game.outcome is None:
            f.keys("B")
            f.keys("B" * (len(f.table.sitting.hint.hint.pages) - 1) + "A")
    assert sheet(f).digits == f.game.solution


def test_with_pens_an_applied_digit_is_to_be_written(family):
    f = family(start=game_of(codex()[0].puzzle))
    f.keys("BAA")
    f.expect("Pens out", "Write")


def test_a_puzzle_is_chosen_by_its_hardest_step(family):
    f = family("luminous")
    f.keys("2#")
    f.keys("15005")
    f.expect("Swordfish")
    f.keys("#")
    assert assess(f.game.header.puzzle).techniques[-1] is Technique.SWORDFISH
