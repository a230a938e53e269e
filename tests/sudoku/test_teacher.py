import re
from functools import cache, reduce
from random import Random

import pytest

from pi_app.render.text import width, wrap
from pi_app.sudoku.collection import codex
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import EMPTY, parse_cell, with_value
from pi_app.sudoku.hint_pages import lesson_pages
from pi_app.sudoku.lessons import lessons
from pi_app.sudoku.logic import after, steps
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.tiers import Technique
from tests.sudoku.samples import BEYOND, CODEX_TECHNIQUES

COVER = cover_of(CLASSIC)


def follow(puzzle, digits):
    """Does as the hints say until the grid is full. Gives each grid with its hint."""
    seen = []
    while 0 in digits:
        hint = find_hint(puzzle, digits)
        seen.append((digits, hint))
        assert bool(digits[hint.cell]) != bool(hint.digit)
        digits = with_value(digits, hint.cell, hint.digit)
    assert [digits] == solutions(puzzle)
    return seen


@cache
def codex_hints():
    return [seen for entry in codex() for seen in follow(entry.puzzle, entry.puzzle)]


def assert_fits(sentence):
    assert sentence.isascii() and len(sentence) <= 84, sentence
    assert len(wrap(sentence, 128)) <= 4, sentence


def cells(names):
    return tuple(sorted(map(parse_cell, names.split())))


def grid_with(digit, names):
    return tuple(digit * (cell in cells(names)) for cell in range(81))


@pytest.mark.slow
def test_hints_alone_solve_the_codex_by_logic():
    assert len(codex_hints()) == sum(entry.puzzle.count(0) for entry in codex())
    for _, hint in codex_hints():
        first, *_, last = hint.pages
        assert first.title == "Look here" and not first.basis and not first.target
        assert hint.cell in first.area
        assert last.target == (hint.cell,) and last.sentence.startswith(f"Put {hint.digit} in ")


@pytest.mark.slow
def test_a_wrong_tile_is_pointed_out_first_and_then_hints_solve_the_codex():
    rng = Random(1)
    for entry in codex():
        [solution] = solutions(entry.puzzle)
        wrong = [
            (cell, digit)
            for cell in range(81)
            for digit in range(1, 10)
            if not entry.puzzle[cell]
            and digit != solution[cell]
            and CLASSIC.legal_digits(entry.puzzle, cell) >> digit - 1 & 1
        ]
        cell, digit = rng.choice(wrong)
        digits = with_value(entry.puzzle, cell, digit)
        # The player's own right tiles lead to grids that hints alone would never reach.
        for other in rng.sample(range(81), 3):
            digits = with_value(digits, other, digits[other] or solution[other])
        (_, first), *rest = follow(entry.puzzle, digits)
        assert (first.cell, first.digit, first.pages[-1].target) == (cell, 0, (cell,))
        assert all(hint.pages[0].title == "Look here" for _, hint in rest)
        for page in first.pages:
            assert_fits(page.sentence)


def test_every_page_and_every_step_fits_the_screen():
    for page in {page for _, hint in codex_hints() for page in hint.pages}:
        assert len(page.title) <= 20 and width(page.title) <= 128
        assert page.area or page.basis or page.target
        assert_fits(page.sentence)
    for sentence in {step.sentence for entry in codex()[40:] for step in steps(entry.puzzle)}:
        # The longest that it could be, wherever it fell.
        assert_fits(re.sub(r"\b(row|box)\b(?= \d)", "column", sentence, count=1))


def test_the_codex_teaches_every_technique():
    titles = {page.title.lower() for _, hint in codex_hints() for page in hint.pages}
    assert {technique.lower() for technique in CODEX_TECHNIQUES} <= titles


def test_neither_the_first_page_nor_the_single_names_a_digit():
    for _, hint in codex_hints():
        for page in (hint.pages[0], hint.pages[-2]):
            assert not re.search(
                r"\d", re.sub(r"r\dc\d|(row|column|box) \d|\d+ steps", "", page.sentence)
            )


def test_a_lesson_has_every_step_that_it_needs_and_no_other():
    def holds(state, lesson):
        for step in lesson:
            if state & step.relies_on_gone:
                return False
            state = after(COVER, state, step)
        return True

    trimmed = 0
    for digits, hint in codex_hints():
        if len(hint.pages) == 3:
            continue
        start = COVER.state_of(digits)
        tried = next(index for index, step in enumerate(steps(digits)) if step.places)
        for lesson in lessons(COVER, start):
            assert holds(start, lesson)
            for index, step in enumerate(lesson[:-1]):
                assert step.removes
                assert not holds(start, lesson[:index] + lesson[index + 1 :])
            trimmed += len(lesson) - 1 < tried
    assert trimmed > 20


def test_a_cross_hatch_lights_just_the_tiles_and_lines_that_shut_the_box():
    grid = grid_with(7, "r1c5 r2c8 r4c1 r7c2 r5c9")
    [lesson] = lessons(COVER, COVER.state_of(grid))
    look, reason, digit = lesson_pages(COVER, grid, COVER.state_of(grid), lesson)
    assert look.area == CLASSIC.boxes[0]
    assert reason.basis == cells("r1c5 r2c8 r4c1 r7c2")
    assert set(reason.area) == {cell for cell in range(81) if cell < 18 or cell % 9 < 2}
    assert reason.target == cells("r3c3")
    assert digit.sentence == "Put 7 in r3c3."


def test_a_naked_single_lights_one_tile_for_each_other_digit():
    naked = [(g, h) for g, h in codex_hints() if h.pages[1].title == "Naked single"]
    assert naked
    for digits, hint in naked:
        basis = hint.pages[1].basis
        assert set(basis) <= set(CLASSIC.peers[hint.cell])
        assert sorted([hint.digit, *(digits[cell] for cell in basis)]) == list(range(1, 10))


def test_an_x_wing_lights_its_corners():
    pages = [page for _, hint in codex_hints() for page in hint.pages if page.title == "X-wing"]
    assert pages
    for page in pages:
        a, b, c, d = page.basis
        assert (a // 9, c // 9, a % 9, b % 9) == (b // 9, d // 9, c % 9, d % 9)
        assert page.target and set(page.target).isdisjoint(page.area)


def test_a_forcing_chain_goes_link_by_link_each_from_earlier_ones():
    chains = [
        step
        for entry in codex()[80:]
        for step in steps(entry.puzzle)
        if step.technique is Technique.FORCING_CHAIN
    ]
    assert chains
    for chain in chains:
        first, *rest = chain.links
        assert first.effects == (chain.removes[0].cell,)
        known = set(first.effects)
        for link in rest:
            assert link.causes and set(link.causes) <= known
            known.update(link.effects)
        causes = reduce(set.union, (link.causes for link in rest), set())
        assert causes == {cell for cell, _ in chain.basis}


def test_where_no_technique_applies_it_says_so_and_gives_a_digit():
    (_, first), *_ = follow(BEYOND, BEYOND)
    assert [page.title for page in first.pages] == ["No technique", "The digit"]
    assert_fits(first.pages[0].sentence)


def test_there_is_no_hint_for_a_solved_grid_or_a_puzzle_with_many_solutions():
    puzzle = codex()[0].puzzle
    with pytest.raises(ValueError, match="solved"):
        find_hint(puzzle, solutions(puzzle)[0])
    with pytest.raises(ValueError, match="one solution"):
        find_hint(EMPTY, EMPTY)


def test_the_last_empty_cell_of_a_unit_is_not_called_a_technique():
    pages = [page for _, hint in codex_hints() for page in hint.pages]
    assert {page.title for page in pages if "last empty" in page.sentence} == {"The last cell"}
