"""House rules that even out the Board Game: points, head starts and the short round."""

import random
from fractions import Fraction

from msgspec.structs import replace

from pi_app.rules.header import Header
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid, bit, with_value
from pi_app.sudoku.solver import solutions

# By the number of players: what each seat gets over the one before it.
_FAIR_STEP = {2: 4, 3: 3, 4: 2}
_SHORT_ROUND_CELLS = 15


def multiplied(header: Header, seat: int, points: int) -> int:
    """Applies the seat's factor and rounds down, exactly: in floats, 20 x 1.15 is under 23."""
    factor = header.points_of(seat)
    return points if factor == 1 else int(points * Fraction(str(factor)))


def with_fair_start(header: Header) -> Header:
    """Switches Fair start on, and sets the head starts for the header's order of play."""
    players = len(header.seats)
    step = max(1, _FAIR_STEP[players] * header.geometry.size // 9)  # smaller digits score less
    head_start = tuple(step * place for place in range(players))
    return replace(header, fair_start=True, head_start=head_start)


def short_round_cells(players: int, size: int) -> int:
    """Returns 15, or fewer on a grid with a shorter side, rounded up to be shared evenly."""
    return -(-(_SHORT_ROUND_CELLS * size // 9) // players) * players


def short_round(puzzle: Grid, rng: random.Random, players: int, geometry: Geometry) -> Grid:
    """Fills in the puzzle, but for as many cells as `short_round_cells` says.

    Singles solve it: each cell is one at the moment when it is emptied.
    """
    wanted = short_round_cells(players, geometry.size)
    cells = list(geometry.blanks(puzzle))
    rng.shuffle(cells)
    grid = solutions(puzzle, geometry=geometry)[0]
    for cell in cells:
        emptier = with_value(grid, cell, 0)
        is_single = geometry.legal_digits(emptier, cell) == bit(grid[cell])
        if is_single and len(geometry.blanks(grid)) < wanted:
            grid = emptier
    return grid
