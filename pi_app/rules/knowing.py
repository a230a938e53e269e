"""When a person knows a puzzle, and how it is recognised when it comes again."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pi_app.rules.game import End, Game
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid

GLANCE_MS = 30_000  # time enough to notice that a game was started by mistake
_ROUNDS = 3


def knows_puzzle(game: Game, seat: int) -> bool:
    """Tells whether the seat has had a hint in this game, or has seen its grid filled."""
    sheet = game.sheet(seat)
    filled = game.outcome is not None and game.outcome.end is End.FILLED
    return bool(sheet.hints) or sheet.finished_at is not None or filled


def is_worked_on(game: Game) -> bool:
    """Tells whether anyone has made a move in this game, or had more than a glance at its grid."""
    return any(game.move_counts[seat] for seat in game.header.seats) or game.now > GLANCE_MS


def is_small(geometry: Geometry) -> bool:
    """Tells whether the grid is one that earns stars, and nothing toward the title."""
    return geometry.size < CLASSIC.size


def fingerprints(game: Game) -> tuple[str, ...]:
    """Returns the names of the game's puzzle. Two puzzles that share one are the same.

    The first is the same in any disguise. The second is the solution's, which a given that was
    left out or added does not change. A small grid has so few solutions and so many disguises
    that strangers would share either, so it goes by its exact givens.

    Save files hold these results, so they must never change.
    """
    return _fingerprints(game.header.geometry, game.header.puzzle, game.solution)


@lru_cache(maxsize=8)  # every save of a running game asks
def _fingerprints(geometry: Geometry, puzzle: Grid, solution: Grid) -> tuple[str, ...]:
    if is_small(geometry):
        return (_digest("givens", geometry.shape, puzzle),)
    return (
        _digest("pattern", geometry.shape, _pattern(geometry, puzzle)),
        _digest("solution", geometry.shape, solution),
    )


def _digest(*parts: object) -> str:
    """Python hashes a text seed, and promises the same first number for it in every version.

    `hashlib` would load OpenSSL, which takes 3.5 MiB.
    """
    return f"{int(Random(repr(parts)).random() * 2**53):014x}"


def _pattern(geometry: Geometry, puzzle: Grid) -> list[object]:
    """Describes how the givens lie, without naming a cell, a unit or a digit.

    This is colour refinement. A group is a line, another unit, or the givens of one digit. Each
    group is described by the kinds of its cells, and then each cell by the kinds of its groups.
    It is several times as quick as `disguise.canonical`, and works on every shape.
    """
    lines = geometry.box_units.start
    groups = [(int(place >= lines), unit.cells) for place, unit in enumerate(geometry.units)]
    groups += [(2, tuple(c for c in geometry.cells if puzzle[c] == d)) for d in geometry.digits]
    groups_of: list[list[int]] = [[] for _ in puzzle]
    for place, (_, members) in enumerate(groups):
        for cell in members:
            groups_of[cell].append(place)
    kinds = [int(digit > 0) for digit in puzzle]
    pattern: list[object] = []
    for _ in range(_ROUNDS):
        of_groups = [(sort, *sorted([kinds[cell] for cell in members])) for sort, members in groups]
        group_kinds = _ranks(of_groups)
        of_cells = [tuple(sorted([group_kinds[group] for group in own])) for own in groups_of]
        kinds = _ranks(of_cells)
        pattern += (sorted(of_groups), sorted(of_cells))
    return pattern


def _ranks(descriptions: Sequence[tuple[int, ...]]) -> list[int]:
    ranks = {each: rank for rank, each in enumerate(sorted(set(descriptions)))}
    return [ranks[each] for each in descriptions]
