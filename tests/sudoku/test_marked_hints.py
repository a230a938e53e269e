"""Hints that start from the pencil marks."""

from random import Random

import pytest
from msgspec.structs import replace

from pi_app.rules.header import Header, Mode
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.referee import apply, start
from pi_app.sudoku.bank import example
from pi_app.sudoku.collection import codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, DIGITS, bit, digits_in, with_value
from pi_app.sudoku.marks import NO_MARKS, as_marks
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.tiers import Technique, Tier
from tests.sudoku.samples import BEYOND


def filled_marks(digits):
    return tuple(0 if digits[cell] else CLASSIC.legal_digits(digits, cell) for cell in CELLS)


def sheet_with(puzzle, marks, digits=None):
    """A Meditation in which every cell was given all its marks, and then lost those not here."""
    game = start(Header(mode=Mode.MEDITATION, seats=(1,), puzzle=puzzle, tier=Tier.NOVICE))
    digits = digits or puzzle
    cells = zip(filled_marks(digits), marks, strict=True)
    gone = tuple(legal & ~own if own else 0 for legal, own in cells)
    return game.with_sheet(1, replace(game.sheet(1), digits=digits, marks=marks, rubbed_out=gone))


def play(game, action, *where):
    return apply(game, Move(0, 1, action, *where))


def hint_for(game):
    sheet, header = game.sheet(1), game.header
    return find_hint(header.puzzle, sheet.digits, sheet.marks, sheet.removed_marks, header.geometry)


def follow(game, between=lambda game: game):
    """Every hint on the way to the solution, each done by the rules."""
    hints = []
    while not game.outcome:
        game = between(game)
        hint = hint_for(game)
        assert hint not in hints
        hints.append(hint)
        if hint.restores:
            game = play(game, Action.MARK, *hint.restores)
        elif hint.removes:
            for cell, digit in hint.removes:
                assert digit != game.solution[cell] and game.sheet(1).marks[cell] & bit(digit)
                game = play(game, Action.MARK, cell, digit)
        elif hint.digit:
            assert hint.digit == game.solution[hint.cell]
            game = play(game, Action.PLACE, hint.cell, hint.digit)
        else:
            game = play(game, Action.ERASE, hint.cell)
    return hints


def box_notes(digits):
    """Each digit is marked only where it has two places in a box."""
    legal = filled_marks(digits)
    places = (
        [(cell, digit) for cell in box if legal[cell] & bit(digit)]
        for box in CLASSIC.boxes
        for digit in DIGITS
    )
    return as_marks(candidate for two in places if len(two) == 2 for candidate in two)


def with_box_notes(game):
    """Adds such notes as the grid now calls for, but none that the player has removed."""
    sheet = game.sheet(1)
    for cell, wanted in enumerate(box_notes(sheet.digits)):
        for digit in digits_in(wanted & ~sheet.marks[cell] & ~sheet.rubbed_out[cell]):
            game = play(game, Action.MARK, cell, digit)
    return game


def spoiled(puzzle, rng):
    """Three tiles and twenty cells' marks at random, and ten cells with no marks."""
    empty = [cell for cell in CELLS if not puzzle[cell]]
    rng.shuffle(empty)
    digits = puzzle
    for cell in empty[:3]:
        digits = with_value(
            digits, cell, rng.choice(digits_in(CLASSIC.legal_digits(digits, cell)) or [0])
        )
    marks = list(filled_marks(digits))
    for index, cell in enumerate(empty[3:33]):
        marks[cell] = rng.randrange(512) if index < 20 else 0
    return sheet_with(puzzle, tuple(marks), digits)


@pytest.mark.parametrize("every", [33, pytest.param(1, marks=pytest.mark.slow)])
def test_hints_alone_solve_the_codex_in_short_steps(every):
    pages = []
    for entry in codex()[::every]:
        hints = follow(sheet_with(entry.puzzle, filled_marks(entry.puzzle)))
        assert all(hint.technique for hint in hints)
        pages += [len(hint.pages) for hint in hints]
        follow(spoiled(entry.puzzle, Random(entry.number)))
    assert sum(count <= 5 for count in pages) >= 0.95 * len(pages)


def test_hints_finish_a_puzzle_that_logic_cannot():
    hints = follow(sheet_with(BEYOND, filled_marks(BEYOND)))
    assert any(hint.pages[0].title == "No technique" for hint in hints)


def test_a_wrong_tile_comes_first_and_then_a_true_digit_marked_away():
    puzzle = codex()[0].puzzle
    (solution,), marks = solutions(puzzle), filled_marks(puzzle)
    first, *_, last = (cell for cell in CELLS if marks[cell].bit_count() > 1)
    marks = with_value(marks, first, marks[first] ^ bit(solution[first]))
    hint = hint_for(sheet_with(puzzle, marks))
    assert hint.restores == (first, solution[first])
    assert hint.pages[0].title == "A mark is missing"
    wrong = with_value(puzzle, last, solution[last] % 9 + 1)
    assert hint_for(sheet_with(puzzle, marks, wrong)).pages[-1].title == "Wrong tile"


def test_an_x_wing_lights_one_digit_and_tells_the_doomed_marks_last():
    position = example(Technique.X_WING)
    hint = hint_for(sheet_with(position.puzzle, position.marks, position.digits))
    assert {digit for page in hint.pages for _, digit in page.marks} == {hint.removes[0].digit}
    assert [page.doomed for page in hint.pages] == [(), (), hint.removes]


@pytest.mark.parametrize("every", [11, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kept_up", [False, True])
def test_notes_of_two_places_in_a_box_are_never_called_a_mistake(every, kept_up):
    for entry in codex()[::-every]:
        game = with_box_notes(sheet_with(entry.puzzle, NO_MARKS))
        hints = follow(game, with_box_notes) if kept_up else follow(game)
        assert all(hint.technique and not hint.restores for hint in hints)


def test_a_lone_note_is_not_taken_for_the_last_candidate():
    puzzle = codex()[99].puzzle
    bare = sheet_with(puzzle, NO_MARKS)
    expected = hint_for(bare)
    for cell in CLASSIC.blanks(puzzle):
        if cell != expected.cell:
            for digit in digits_in(CLASSIC.legal_digits(puzzle, cell))[:2]:
                assert hint_for(play(bare, Action.MARK, cell, digit)) == expected


def rubbed_out_wrongly():
    """A cell was marked with its true digit and another, and then lost the true one."""
    game = sheet_with(codex()[99].puzzle, NO_MARKS)
    cell = CLASSIC.blanks(game.header.puzzle)[0]
    true = game.solution[cell]
    for digit in (true, true % 9 + 1, true):
        game = play(game, Action.MARK, cell, digit)
    return game, cell


def test_only_a_mark_that_was_removed_is_a_mistake():
    game, cell = rubbed_out_wrongly()
    assert hint_for(game).restores == (cell, game.solution[cell])
    undone = play(game, Action.UNDO)
    assert not hint_for(undone).restores
    assert hint_for(play(undone, Action.REDO)).restores


def test_a_cells_last_mark_is_removed_as_any_other_is():
    game, cell = rubbed_out_wrongly()
    true = game.solution[cell]
    game = play(game, Action.MARK, cell, true % 9 + 1)
    assert game.sheet(1).removed_marks[cell] == bit(true) | bit(true % 9 + 1)
    assert hint_for(game).restores == (cell, true)
    assert not any(play(game, Action.PLACE, cell, true).sheet(1).removed_marks)


@pytest.mark.parametrize("action", [Action.CLEAR_MARKS, Action.CLEAR_CELL])
def test_clearing_is_one_step_and_rules_nothing_out(action):
    game, cell = rubbed_out_wrongly()
    other = CLASSIC.blanks(game.header.puzzle)[1]
    game = play(game, Action.MARK, other, 1)
    where = (cell,) * (action is Action.CLEAR_CELL)
    cleared = play(game, action, *where)
    assert not cleared.sheet(1).marks[cell]
    assert bool(cleared.sheet(1).marks[other]) == (action is Action.CLEAR_CELL)
    assert not hint_for(play(cleared, Action.MARK, cell, game.solution[cell] % 9 + 1)).restores
    assert hint_for(play(cleared, Action.UNDO)) == hint_for(game)
    with pytest.raises(Refused, match="no marks to clear"):
        play(cleared, action, *where)
