"""Makes classic puzzles whose hardest step is a given technique."""

from random import Random

from pi_app.sudoku.bank import practice_puzzle
from pi_app.sudoku.chance import pick, shuffled
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.generator import minimal
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grading import is_solved_by, left_by
from pi_app.sudoku.grid import Grid, count_givens, with_value
from pi_app.sudoku.symmetry import symmetric_minimal, with_pair
from pi_app.sudoku.tiers import GIVENS, Technique

_ATTEMPTS = 100


def generate_for(technique: Technique, rng: Random, symmetric: bool) -> Grid:
    """Makes a new puzzle, or else disguises one of the bank's symmetric ones.

    Some techniques are too rare to wait for.
    """
    for _ in range(_ATTEMPTS):
        solution = full_grid(rng)
        start = (symmetric_minimal if symmetric else minimal)(solution, rng, CLASSIC)
        if puzzle := fitted_to_technique(start, solution, technique, rng, symmetric):
            return puzzle
    return practice_puzzle(technique, rng)


def fitted_to_technique(
    puzzle: Grid, solution: Grid, technique: Technique, rng: Random, symmetric: bool
) -> Grid | None:
    """Puts givens back until nothing harder is needed, but none that lets the easier ones do."""
    if not _helps(puzzle, technique):
        return None
    wanted = pick(GIVENS[technique.tier], rng)
    for cell in shuffled(CLASSIC.blanks(puzzle), rng):
        if count_givens(puzzle) >= wanted and is_solved_by(puzzle, technique, CLASSIC):
            return puzzle
        if symmetric:
            fuller = with_pair(puzzle, solution, cell, CLASSIC)
        else:
            fuller = with_value(puzzle, cell, solution[cell])
        if not _too_easy(fuller, technique):
            puzzle = fuller
    return None


def _too_easy(puzzle: Grid, technique: Technique) -> bool:
    return technique.easier is not None and is_solved_by(puzzle, technique.easier, CLASSIC)


def _helps(puzzle: Grid, technique: Technique) -> bool:
    """Whether it applies where the easier techniques run out."""
    if technique.easier is None:
        return True
    cover = cover_of(CLASSIC)
    stuck = left_by(cover, cover.state_of(puzzle), technique.easier)
    return left_by(cover, stuck, technique) != stuck
