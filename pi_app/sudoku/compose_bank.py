"""Makes the bank of drills from a seed. The table itself reads `bank`."""

from collections.abc import Iterator
from random import Random

from pi_app.sudoku.bank import Drill
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grading import left_by
from pi_app.sudoku.grid import Grid, with_value
from pi_app.sudoku.logic import after, steps
from pi_app.sudoku.marks import marks_of
from pi_app.sudoku.practice import fitted_to_technique
from pi_app.sudoku.symmetry import symmetric_minimal
from pi_app.sudoku.tiers import Technique

PER_TECHNIQUE = 21  # an example, and twenty drills
_MOST_LINKS = 6  # of a drill's chain, so that a learner can find it
_FEWEST_EMPTY = 20


def compose_bank(seed: int) -> Iterator[Drill]:
    """Yields drills as they are found. No two of a technique share a solution."""
    rng = Random(f"{seed} drills")
    wanted = dict.fromkeys(Technique, PER_TECHNIQUE)
    while any(wanted.values()):
        solution = full_grid(rng)
        start = symmetric_minimal(solution, rng, CLASSIC)
        needed = _techniques_worth_trying(start, [each for each in wanted if wanted[each]])
        for technique in needed:
            puzzle = fitted_to_technique(start, solution, technique, rng, symmetric=True)
            if puzzle and (found := _position(puzzle, technique)):
                wanted[technique] -= 1
                yield found


def in_order(drills: list[Drill]) -> list[Drill]:
    """Sorts drills by technique, and then with the fewest marks first."""
    return sorted(drills, key=lambda d: (d.technique.rank, sum(map(int.bit_count, d.marks))))


def _techniques_worth_trying(puzzle: Grid, wanted: list[Technique]) -> Iterator[Technique]:
    """One pass over the puzzle rules most of them out."""
    cover = cover_of(CLASSIC)
    state = cover.state_of(puzzle)
    for technique in wanted:
        stuck = left_by(cover, state, technique.easier) if technique.easier else state
        if not stuck:
            return
        state = left_by(cover, stuck, technique)
        if state != stuck:
            yield technique


def _position(puzzle: Grid, technique: Technique) -> Drill | None:
    cover = cover_of(CLASSIC)
    digits, state = puzzle, cover.state_of(puzzle)
    for step in steps(puzzle):
        if digits.count(0) < _FEWEST_EMPTY:
            break
        if step.technique is technique and len(step.links) <= _MOST_LINKS:
            return Drill(technique, puzzle, digits, marks_of(state))
        state = after(cover, state, step)
        if step.places:
            digits = with_value(digits, *step.places)
    return None
