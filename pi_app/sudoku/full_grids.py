"""Random solved grids, and random regions for a jigsaw."""

from random import Random

from pi_app.sudoku.chance import pick, shuffled
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.disguise import disguise
from pi_app.sudoku.geometry import CLASSIC, Geometry, is_connected, neighbours
from pi_app.sudoku.grid import DIGITS, EMPTY, Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import guessed_solution, solutions

_RESTARTS = 2000  # of the search for a solved grid, before a geometry is taken to have none
_TRIES_OF_REGIONS = 2  # regions that are harder to fill than this are drawn again
_SWAPS = 30  # of two cells between regions, from the ordinary boxes


def full_grid(rng: Random, geometry: Geometry = CLASSIC) -> Grid:
    """Makes a random solved grid, or raises ValueError if the geometry seems to have none."""
    if geometry == CLASSIC:
        return _classic_grid(rng)
    cover = cover_of(geometry)
    for _ in range(_RESTARTS):
        if grid := guessed_solution(cover, rng):
            return grid
    raise ValueError(f"no way was found to fill this {geometry.shape}: change its units")


def _classic_grid(rng: Random) -> Grid:
    """Seeds name the puzzles that come of this, so it must draw its numbers as it does."""
    grid = list(EMPTY)
    for box in CLASSIC.boxes[::4]:  # the diagonal's boxes share no line, and can be completed
        for cell, digit in zip(box, shuffled(DIGITS, rng), strict=True):
            grid[cell] = digit
    return disguise(solutions(tuple(grid), 1)[0], rng)


def lay_out(shape: str, rng: Random) -> Geometry:
    """Returns the geometry for a fresh puzzle of that shape. A jigsaw gets new regions."""
    if not SHAPES[shape].irregular:
        return Geometry(shape)
    while True:
        geometry = Geometry(shape, _regions(rng))
        cover = cover_of(geometry)
        if any(guessed_solution(cover, rng) for _ in range(_TRIES_OF_REGIONS)):
            return geometry


def _regions(rng: Random) -> str:
    """Neighbouring regions trade a cell for a cell, whenever both stay in one piece."""
    regions = [set(box) for box in CLASSIC.boxes]
    swaps = 0
    while swaps < _SWAPS:
        one, other = pick(regions, rng), pick(regions, rng)
        if one is other or not (offered := _touching(one, other)):
            continue
        traded = {pick(offered, rng), pick(_touching(other, one), rng)}
        if is_connected(one ^ traded) and is_connected(other ^ traded):
            one ^= traded
            other ^= traded
            swaps += 1
    numbers = {cell: n for n, cells in enumerate(sorted(regions, key=min), 1) for cell in cells}
    return "".join(str(numbers[cell]) for cell in CLASSIC.cells)


def _touching(cells: set[int], others: set[int]) -> list[int]:
    return sorted(cells.intersection(beside for cell in others for beside in neighbours(cell)))
