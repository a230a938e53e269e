from random import Random

import pytest

from pi_app.sudoku.assessment import assess
from pi_app.sudoku.collection import codex
from pi_app.sudoku.cover import cover_of, field, need_for
from pi_app.sudoku.disguise import disguise
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import EMPTY, with_value
from pi_app.sudoku.logic import next_placement, singles, steps
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import TIERS, Technique, Tier
from tests.sudoku import reference
from tests.sudoku.samples import BEYOND, IMPOSSIBLE, outside

COVER = cover_of(CLASSIC)
THREE_LINKS = (Technique.SKYSCRAPER, Technique.KITE, Technique.TURBOT_FISH)


def solved_soundly(puzzle):
    """Whether logic finishes the puzzle. No step may place a false digit or remove a true one."""
    [solution] = solutions(puzzle)
    for step in steps(puzzle):
        assert bool(step.places) != bool(step.removes)
        assert all(solution[cell] != digit for cell, digit in step.removes)
        if step.places:
            puzzle = with_value(puzzle, *step.places)
            assert solution[step.places.cell] == step.places.digit
    return puzzle == solution


def needs_met(candidate):
    cell, digit = candidate
    return (cell, *(need_for(unit, digit) for unit in CLASSIC.units_of[cell]))


def can_meet(needs, chosen, gone):
    """Whether the needs can all be met beside the chosen candidates, without those gone."""
    met = {need for candidate in chosen for need in needs_met(candidate)}
    for need in needs:
        if need not in met:
            return any(
                can_meet(needs, [*chosen, option], gone)
                for option in COVER.options[need]
                if not COVER.bits[option] & field(need) & gone and met.isdisjoint(needs_met(option))
            )
    return True


def test_logic_solves_the_codex():
    assert all(solved_soundly(entry.puzzle) for entry in codex())


def test_each_removal_follows_from_what_it_says_it_rests_on():
    for entry in codex()[40:]:
        for step in steps(entry.puzzle):
            for removed in step.removes:
                assert not can_meet(step.needs, [removed], step.relies_on_gone), step.sentence
                assert can_meet(step.needs, [removed], 0)


def assert_easiest_first(puzzle):
    marks = reference.marks_of(puzzle)
    for step in steps(puzzle):
        if step.places:
            reference.place(marks, *step.places)
            continue
        assert not any(reference.singles(marks, reference.UNITS))
        name, tier, *_ = reference.first_removal(marks)
        assert name == ("three links" if step.technique in THREE_LINKS else step.technique)
        assert tier == step.technique.tier
        assert all(digit in marks[cell] for cell, digit in step.basis)
        for cell, digit in step.removes:
            marks[cell].remove(digit)


def test_the_easiest_step_comes_first():
    for entry in codex()[40:84:2]:
        assert_easiest_first(entry.puzzle)


def test_a_tier_is_the_same_in_any_disguise():
    rng = Random(3)
    for entry in codex():
        assert {grade(disguise(entry.puzzle, rng)) for _ in range(5)} == {entry.tier}


def test_a_tier_is_the_lowest_whose_steps_finish():
    for entry in codex()[::3]:
        for tier in TIERS:
            enough = TIERS.index(tier) >= TIERS.index(entry.tier)
            placed = sum(step.places is not None for step in steps(entry.puzzle, tier))
            assert (placed == entry.puzzle.count(0)) == enough
            assert grade(entry.puzzle, tier) is (entry.tier if enough else Tier.BEYOND)


@pytest.mark.parametrize("grid", [BEYOND, EMPTY, IMPOSSIBLE, (1,) * 9 + (0,) * 72])
def test_what_logic_cannot_finish_is_beyond(grid):
    assert grade(grid) is Tier.BEYOND


def test_singles_lists_each_once_under_its_easiest_technique():
    for entry in codex()[::5]:
        marks = reference.marks_of(entry.puzzle)
        found = singles(entry.puzzle, CLASSIC)
        placed = sorted((single.cell, single.digit) for single in found)
        assert placed == sorted(set(reference.singles(marks, reference.UNITS)))
        easy = {(s.cell, s.digit) for s in found if s.technique.tier is Tier.NOVICE}
        assert easy == set(reference.singles(marks, reference.BOXES))
        assert found == sorted(found, key=lambda single: single.technique.rank)


def test_next_placement_names_the_hardest_technique():
    grid = codex()[79].puzzle
    for step in steps(grid, Tier.APPRENTICE):
        grid = with_value(grid, *step.places)
    placement = next_placement(grid, CLASSIC)
    assert placement.technique.tier in (Tier.JOURNEYMAN, Tier.MASTER)
    assert placement.digit == solutions(grid)[0][placement.cell]


def test_wrong_and_clashing_digits_still_give_legal_placements():
    rng = Random(4)
    offered = 0
    for entry in codex()[::2]:
        grid = entry.puzzle
        for cell in rng.sample([cell for cell in range(81) if not grid[cell]], rng.randint(1, 3)):
            grid = with_value(grid, cell, rng.randint(1, 9))
        while placement := next_placement(grid, CLASSIC):
            for each in (placement, *singles(grid, CLASSIC)):
                assert not grid[each.cell]
                assert CLASSIC.legal_digits(grid, each.cell) >> each.digit - 1 & 1
            grid = with_value(grid, placement.cell, placement.digit)
            offered += 1
    assert offered > 500


def test_a_sample_of_the_rated_puzzles():
    assert all(solved_soundly(puzzle) for puzzle, _ in outside("rated.txt")[::40])


@pytest.mark.slow
def test_logic_solves_every_rated_puzzle():
    assert all(solved_soundly(puzzle) for puzzle, _ in outside("rated.txt"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["techniques.txt", "counts.txt"])
def test_outside_puzzles_are_solved_soundly_or_are_beyond(name):
    for puzzle, _ in outside(name):
        if len(solutions(puzzle)) == 1:
            beyond = not solved_soundly(puzzle)
            assert beyond == (grade(puzzle) is Tier.BEYOND)
            assert not beyond or reference.solve(puzzle)[0] == "beyond"


@pytest.mark.slow
def test_outside_puzzles_get_the_reference_tier_in_any_disguise():
    rng = Random(5)
    for puzzle, _ in outside("rated.txt")[:1000:5]:
        tier, _ = reference.solve(puzzle)
        assert {grade(disguise(puzzle, rng)) for _ in range(3)} == {assess(puzzle).tier} == {tier}
