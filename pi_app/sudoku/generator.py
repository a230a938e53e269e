"""Makes a puzzle of a given tier, with one solution, in that tier's range of givens.

It takes givens from a full grid until every one is needed. Then it puts givens back, but only
those after which the tiers below still fail.
"""

from itertools import accumulate
from operator import and_
from random import Random

from pi_app.sudoku.chance import pick, shuffled
from pi_app.sudoku.cover import Candidate, cover_of
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import Grid, count_givens, with_value
from pi_app.sudoku.solver import is_solvable
from pi_app.sudoku.tiers import TIERS, Tier

# The rarest, a 6x6 Journeyman, takes 300 attempts or so: all of these fail once in 10**14 calls.
_ATTEMPTS = 10_000


def generate(tier: Tier, rng: Random, geometry: Geometry = CLASSIC) -> Grid:
    """Makes a puzzle of the tier: the same for the same state of `rng`, on every Python."""
    check_reached(tier, geometry)
    for _ in range(_ATTEMPTS):
        solution = full_grid(rng, geometry)
        puzzle = _fitted_to_tier(minimal(solution, rng, geometry), solution, tier, rng, geometry)
        if puzzle is not None:
            return puzzle
    raise RuntimeError(f"no {tier} puzzle was found in {_ATTEMPTS} attempts")


def check_reached(tier: Tier, geometry: Geometry) -> None:
    """Raises ValueError if no puzzle of that tier can be made on the shape."""
    if tier not in (tiers := geometry.kind.tiers):
        raise ValueError(f"{geometry.shape} has no {tier} puzzles: choose {' or '.join(tiers)}")


def minimal(solution: Grid, rng: Random, geometry: Geometry) -> Grid:
    """Makes a puzzle with this one solution, which needs every one of its givens."""
    givens = [Candidate(cell, solution[cell]) for cell in shuffled(geometry.cells, rng)]
    cover = cover_of(geometry)
    # What the givens still to be tried leave of a state, at each point.
    untried = list(accumulate(map(cover.survivors.__getitem__, givens), and_, initial=cover.blank))
    kept = cover.blank
    puzzle = [0] * 81
    for index, given in reversed(list(enumerate(givens))):
        if is_solvable(cover, kept & untried[index] & ~cover.bits[given]):
            kept &= cover.survivors[given]
            puzzle[given.cell] = given.digit
    return tuple(puzzle)


def _fitted_to_tier(
    puzzle: Grid, solution: Grid, tier: Tier, rng: Random, geometry: Geometry
) -> Grid | None:
    allowed = geometry.kind.givens[tier]
    wanted = pick(allowed, rng)
    if count_givens(puzzle) > allowed[-1] or too_easy(puzzle, tier, geometry):
        return None
    for cell in shuffled(geometry.blanks(puzzle), rng):
        if count_givens(puzzle) >= wanted:
            break
        fuller = with_value(puzzle, cell, solution[cell])
        if not too_easy(fuller, tier, geometry):
            puzzle = fuller
    fits = count_givens(puzzle) in allowed and grade(puzzle, tier, geometry) is tier
    return puzzle if fits else None


def too_easy(puzzle: Grid, tier: Tier, geometry: Geometry) -> bool:
    """Tells whether the techniques of a lower tier solve the puzzle."""
    row = TIERS.index(tier)
    return row > 0 and grade(puzzle, TIERS[row - 1], geometry) is not Tier.BEYOND
