import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from pi_app.sudoku import collection, generator
from pi_app.sudoku.assessment import assess
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.compose import difficulty
from pi_app.sudoku.disguise import canonical, disguise
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import EMPTY, with_value
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import TIERS, Technique
from tests.sudoku import reference
from tests.sudoku.samples import CODEX_TECHNIQUES

GIVENS = dict(zip(TIERS, [(36, 42), (32, 35), (28, 31), (24, 27), (17, 23)], strict=True))

# These check how the files were made. They must never be a reason to make them again.
as_first_made = pytest.mark.skipif(
    list(Technique) != CODEX_TECHNIQUES, reason="the Codex was made with other techniques"
)


def assert_of_tier(puzzle, tier):
    fewest, most = GIVENS[tier]
    assert fewest <= 81 - puzzle.count(0) <= most
    assert len(solutions(puzzle)) == 1
    assert grade(puzzle) is tier


def test_the_cards_and_the_codex_are_what_they_say():
    assert [card.tier for card in cards()] == [tier for tier in TIERS[:2] for _ in range(100)]
    assert [entry.tier for entry in codex()] == [tier for tier in TIERS for _ in range(20)]
    for entries in (cards(), codex()):
        for number, entry in enumerate(entries, 1):
            assert entry.number == number
            assert_of_tier(entry.puzzle, entry.tier)


@as_first_made
def test_the_codex_rises():
    difficulties = [difficulty(entry.puzzle) for entry in codex()]
    assert difficulties == sorted(difficulties)


@as_first_made
def test_each_technique_is_in_two_codex_puzzles():
    showings = Counter(used for entry in codex() for used in assess(entry.puzzle).techniques)
    assert [technique for technique in Technique if showings[technique] < 2] == []


@pytest.mark.slow
def test_the_reference_agrees_on_the_codex():
    showings = Counter()
    for entry in codex():
        tier, used = reference.solve(entry.puzzle)
        assert tier == entry.tier
        showings.update(used)
    assert all(showings[name] >= 2 for name, _, _ in reference.REMOVERS)


@pytest.mark.slow
def test_no_two_are_the_same_in_disguise():
    assert len({canonical(entry.puzzle) for entry in cards() + codex()}) == 300


@pytest.mark.slow
def test_canonical_sees_through_any_disguise():
    rng = Random(1)
    for puzzle in (*(entry.puzzle for entry in codex()[::7]), with_value(EMPTY, 40, 7)):
        disguises = {disguise(puzzle, rng) for _ in range(3)}
        assert len(disguises - {puzzle}) == 3
        assert {canonical(each) for each in disguises} == {canonical(puzzle)}
        assert grade(canonical(puzzle)) is grade(puzzle)


@pytest.mark.parametrize("tier", TIERS)
def test_generates_each_tier_repeatably(tier):
    rng = Random(7)
    puzzles = [generate(tier, rng) for _ in range(4)]
    for puzzle in puzzles:
        assert_of_tier(puzzle, tier)
    assert len(set(puzzles)) == 4
    assert generate(tier, Random(7)) == puzzles[0]


def test_the_generator_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr(generator, "_ATTEMPTS", 3)
    monkeypatch.setitem(CLASSIC.kind.givens, TIERS[4], range(17, 18))
    with pytest.raises(RuntimeError, match="no grandmaster puzzle"):
        generate(TIERS[4], Random(1))


@pytest.mark.slow
@as_first_made
def test_one_command_rebuilds_both_byte_for_byte(tmp_path):
    subprocess.run([sys.executable, "-m", "pi_app", "puzzles", "rebuild", tmp_path], check=True)
    data = Path(collection.__file__).parent / "data"
    for name in ("cards.txt", "codex.txt"):
        assert (tmp_path / name).read_bytes() == (data / name).read_bytes()
