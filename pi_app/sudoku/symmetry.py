"""Puzzles whose givens lie the same way when the grid is turned half round."""

from collections.abc import Iterator
from itertools import accumulate
from operator import and_
from random import Random

from pi_app.sudoku.chance import pick, shuffled
from pi_app.sudoku.cover import Candidate, cover_of
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.generator import check_reached, too_easy
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import Grid, count_givens, with_value
from pi_app.sudoku.solver import is_solvable
from pi_app.sudoku.tiers import Tier

_ATTEMPTS = 5000
_THINNINGS = 150  # of one grid, before another is tried
_PAIRS_PUT_BACK = 4


def generate_symmetric(tier: Tier, rng: Random, geometry: Geometry = CLASSIC) -> Grid:
    """Makes a symmetric puzzle. A Grandmaster takes long, since it has so few givens."""
    check_reached(tier, geometry)
    for _ in range(_ATTEMPTS):
        solution = full_grid(rng, geometry)
        start = symmetric_minimal(solution, rng, geometry)
        tried = _thinned(start, solution, rng, geometry) if tier is Tier.GRANDMASTER else (start,)
        for puzzle in tried:
            if fitted := _fitted_to_tier(puzzle, solution, tier, rng, geometry):
                return fitted
    raise RuntimeError(f"no symmetric {tier} puzzle was found in {_ATTEMPTS} attempts")


def symmetric_minimal(puzzle: Grid, rng: Random, geometry: Geometry) -> Grid:
    """Takes pairs of givens from a symmetric puzzle or full grid until it needs them all."""
    cover = cover_of(geometry)
    pairs = [
        [Candidate(each, puzzle[each]) for each in _pair(cell, geometry)]
        for cell in shuffled(_half(geometry), rng)
        if puzzle[cell]
    ]
    leaves = [cover.survivors[one] & cover.survivors[other] for one, other in pairs]
    untried = list(accumulate(leaves, and_, initial=cover.blank))
    kept = cover.blank
    result = [0] * 81
    for index, pair in reversed(list(enumerate(pairs))):
        if any(is_solvable(cover, kept & untried[index] & ~cover.bits[given]) for given in pair):
            kept &= leaves[index]
            for cell, digit in pair:
                result[cell] = digit
    return tuple(result)


def with_pair(puzzle: Grid, solution: Grid, cell: int, geometry: Geometry) -> Grid:
    """Returns the puzzle with this cell given, and the one opposite."""
    for each in _pair(cell, geometry):
        puzzle = with_value(puzzle, each, solution[each])
    return puzzle


def _pair(cell: int, geometry: Geometry) -> tuple[int, int]:
    return cell, geometry.cells[-1] - cell


def _half(geometry: Geometry) -> tuple[int, ...]:
    """A cell of each opposite pair, and the centre if there is one."""
    return geometry.cells[: (len(geometry.cells) + 1) // 2]


def _thinned(puzzle: Grid, solution: Grid, rng: Random, geometry: Geometry) -> Iterator[Grid]:
    """Other puzzles of this solution, each with no more givens than the last."""
    for _ in range(_THINNINGS):
        fuller = puzzle
        for cell in shuffled(geometry.blanks(puzzle), rng)[:_PAIRS_PUT_BACK]:
            fuller = with_pair(fuller, solution, cell, geometry)
        other = symmetric_minimal(fuller, rng, geometry)
        if other != puzzle and count_givens(other) <= count_givens(puzzle):
            puzzle = other
            yield puzzle


def _fitted_to_tier(
    puzzle: Grid, solution: Grid, tier: Tier, rng: Random, geometry: Geometry
) -> Grid | None:
    allowed = geometry.kind.givens[tier]
    if count_givens(puzzle) > allowed[-1] or too_easy(puzzle, tier, geometry):
        return None
    wanted = pick(allowed, rng)
    for cell in shuffled((cell for cell in _half(geometry) if not puzzle[cell]), rng):
        if count_givens(puzzle) >= wanted:
            break
        fuller = with_pair(puzzle, solution, cell, geometry)
        if count_givens(fuller) <= allowed[-1] and not too_easy(fuller, tier, geometry):
            puzzle = fuller
    fits = count_givens(puzzle) in allowed and grade(puzzle, tier, geometry) is tier
    return puzzle if fits else None
