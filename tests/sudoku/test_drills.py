"""Drills and practice puzzles, held to the second implementation."""

from importlib.resources import files
from itertools import islice, permutations
from random import Random

import pytest
from click.testing import CliRunner

from pi_app.cli.puzzles.generating import generate_puzzles
from pi_app.sudoku.assessment import assess
from pi_app.sudoku.bank import bank_line, drill, example, practice_puzzle
from pi_app.sudoku.compose_bank import PER_TECHNIQUE, compose_bank
from pi_app.sudoku.cover import Candidate, cover_of
from pi_app.sudoku.disguise import canonical
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, DIGITS, digits_in, parse_grid
from pi_app.sudoku.justified import justified
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import GIVENS, TIERS, Technique, Tier
from pi_app.table.learn.drills import objection
from pi_app.thinker.jobs import MakePuzzle, work
from tests.sudoku import reference
from tests.sudoku.reference import BOXES, COLUMNS, LINES, ROWS, SEES, homes

DRILLS = PER_TECHNIQUE - 1


def lone(marks, units):
    places = ((homes(marks, unit, digit), digit) for unit in units for digit in DIGITS)
    return {(min(cells), digit) for cells, digit in places if len(cells) == 1}


def two_lines(marks, first, between, last):
    """Two units with two places each for a digit, and a unit that holds a place of each."""
    for digit in DIGITS:
        ones, others = (
            [pair for unit in units if len(pair := homes(marks, unit, digit)) == 2]
            for units in (first, last)
        )
        for a, b in (link for pair in ones for link in permutations(pair)):
            for c, d in (link for pair in others for link in permutations(pair)):
                if len({a, b, c, d}) == 4 and any({b, c} <= unit for unit in between):
                    yield from ((cell, digit) for cell in SEES[a] & SEES[d])


SECOND_OPINION = {
    "cross-hatching": lambda marks: lone(marks, BOXES),
    "naked single": lambda marks: reference.singles(marks, ()),
    "hidden single": lambda marks: lone(marks, LINES),
    "skyscraper": lambda marks: (
        *two_lines(marks, ROWS, COLUMNS, ROWS),
        *two_lines(marks, COLUMNS, ROWS, COLUMNS),
    ),
    "kite": lambda marks: two_lines(marks, ROWS, BOXES, COLUMNS),
    "turbot fish": reference.three_links,  # where neither of those applies
    **{name: remover for name, _, remover in reference.REMOVERS},
}


def second_opinion(marks, technique):
    return {(c, d) for c, d in SECOND_OPINION[technique](marks) if d in marks.get(c, ())}


def check(position, every_answer):
    technique = position.technique
    marks = {c: set(digits_in(position.marks[c])) for c in CELLS if not position.digits[c]}
    (solution,) = solutions(position.puzzle)
    assert all(position.digits[c] == solution[c] or solution[c] in marks[c] for c in CELLS)
    for easier in list(Technique)[: technique.rank]:
        assert not second_opinion(marks, easier), easier
    right = second_opinion(marks, technique)
    assert right
    assert justified(cover_of(CLASSIC), position.state, technique) == right
    if every_answer:
        keyed = (Candidate(cell, digit) for cell in CELLS for digit in DIGITS)
        assert {answer for answer in keyed if objection(position, answer) is None} == right


@pytest.mark.parametrize("technique", Technique)
def test_the_example_is_a_true_one(technique):
    check(example(technique), every_answer=False)


@pytest.mark.slow
@pytest.mark.parametrize("technique", Technique)
def test_a_hundred_drills_accept_just_what_the_technique_justifies(technique):
    drills = [drill(technique, 1, number) for number in range(100)]
    assert len({each.digits for each in drills}) == 100
    assert len({canonical(each.puzzle) for each in drills[:DRILLS]}) == DRILLS
    for number, each in enumerate(drills):
        check(each, every_answer=not number)


def is_symmetric(puzzle):
    return [digit > 0 for digit in puzzle] == [digit > 0 for digit in reversed(puzzle)]


@pytest.mark.parametrize("count", [2, pytest.param(15, marks=pytest.mark.slow)])
def test_a_practice_puzzle_has_its_technique_as_its_hardest_step(count):
    rng = Random(count)
    for technique in list(Technique) * count:
        puzzle = practice_puzzle(technique, rng)
        found = assess(puzzle)
        assert (found.techniques[-1], found.tier) == (technique, technique.tier)
        assert is_symmetric(puzzle)


def generated(*arguments):
    result = CliRunner().invoke(generate_puzzles, [*arguments, "--seed", "1"])
    assert result.exit_code == 0, result.output
    return [parse_grid(line) for line in result.output.split()]


@pytest.mark.slow
@pytest.mark.parametrize("symmetric", [(), ("--symmetric",)])
def test_every_technique_can_be_generated(symmetric):
    for technique in Technique:
        (puzzle,) = generated("--technique", technique.value, *symmetric)
        assert assess(puzzle).techniques[-1] is technique
        assert is_symmetric(puzzle) or not symmetric


def test_a_technique_is_named_in_any_case():
    (puzzle,) = generated("--technique", "xy-WING", "--tier", "master")
    assert assess(puzzle).techniques[-1] is Technique.XY_WING


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "Give --tier"),
        (["--technique", "jellyfish"], "swordfish"),
        (["--technique", "kite", "--tier", "novice"], "belongs to the tier master"),
    ],
)
def test_generate_says_what_is_wrong_with_its_options(arguments, words):
    result = CliRunner().invoke(generate_puzzles, arguments)
    assert result.exit_code == 2 and words in result.output


@pytest.mark.parametrize("tier", [*TIERS[:4], pytest.param(TIERS[4], marks=pytest.mark.slow)])
def test_a_symmetric_puzzle_keeps_to_its_tier(tier):
    (puzzle,) = generated("--tier", tier, "--symmetric")
    assert is_symmetric(puzzle) and 81 - puzzle.count(0) in GIVENS[tier]
    assert reference.solve(puzzle)[0] == tier and len(solutions(puzzle)) == 1


def test_the_tables_fresh_puzzles_are_symmetric_up_to_master():
    for tier in TIERS:
        puzzle, _ = work(MakePuzzle(tier, 1, urgent=True)).made
        assert is_symmetric(puzzle) == (tier is not Tier.GRANDMASTER)


def test_the_bank_begins_as_its_seed_does():
    stored = files("pi_app.sudoku").joinpath("data/drills.txt").read_text()
    for found in islice(compose_bank(1), 20):
        assert bank_line(found) in stored
