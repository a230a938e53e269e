"""Equivalent puzzles: digits relabelled, lines shuffled, the grid transposed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeAlias

from pi_app.sudoku.chance import pick, shuffled
from pi_app.sudoku.geometry import CLASSIC, Cells, Geometry
from pi_app.sudoku.grid import CELLS, Grid, bit, digits_in

_Row: TypeAlias = tuple[int, ...]
_Band: TypeAlias = tuple[_Row, ...]
_Order: TypeAlias = Callable[[Random, int, int], list[int]]  # of lines, in bands of a thickness
_THIRDS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))


class Disguise(NamedTuple):
    """One way to make a puzzle look new."""

    labels: tuple[int, ...]  # each digit's new digit, after 0
    sources: tuple[int, ...]  # the cell that each cell is taken from

    def of_grid(self, grid: Grid) -> Grid:
        """Returns the grid in this disguise."""
        return tuple(self.labels[grid[source]] for source in self.sources)

    def of_marks(self, marks: tuple[int, ...]) -> tuple[int, ...]:
        """Returns the pencil marks in this disguise."""
        return tuple(
            sum(bit(self.labels[digit]) for digit in digits_in(marks[source]))
            for source in self.sources
        )


def disguise(grid: Grid, rng: Random) -> Grid:
    """Returns a classic puzzle that looks new, and needs the same techniques."""
    return any_disguise(rng).of_grid(grid)


def disguised(grid: Grid, geometry: Geometry, rng: Random) -> tuple[Grid, Geometry]:
    """Does the same for any shape. A jigsaw's regions are turned with its givens."""
    if not (geometry.regions or geometry.kind.extra_units):
        return _drawn(rng, _any_order, geometry).of_grid(grid), geometry
    # Shuffled lines would break such units up.
    labels = (0, *shuffled(geometry.digits, rng))
    sources, turned = pick(list(_turns(geometry)), rng)
    return Disguise(labels, sources).of_grid(grid), turned


def any_disguise(rng: Random) -> Disguise:
    """Draws a disguise of the classic grid at random."""
    return _drawn(rng, _any_order)


def symmetric_disguise(rng: Random) -> Disguise:
    """Draws a disguise after which opposite cells are still opposite."""
    return _drawn(rng, _mirrored_order)


def _drawn(rng: Random, order: _Order, geometry: Geometry = CLASSIC) -> Disguise:
    labels = (0, *shuffled(geometry.digits, rng))
    height, width = geometry.kind.block
    lines = pick((geometry.rows, geometry.columns) if height == width else (geometry.rows,), rng)
    down, across = order(rng, height, width), order(rng, width, height)
    return Disguise(labels, _sources(geometry, lines, down, across))


def _sources(
    geometry: Geometry, lines: Sequence[Cells], down: Sequence[int], across: Sequence[int]
) -> Cells:
    taken = (lines[row][column] for row in down for column in across)
    moved = dict(zip(geometry.cells, taken, strict=True))
    return tuple(moved.get(cell, cell) for cell in CELLS)


def _turns(geometry: Geometry) -> Iterator[tuple[Cells, Geometry]]:
    """Each turn and reflection of the grid that takes units to units, and the geometry after it."""
    ways = range(geometry.size), range(geometry.size)[::-1]
    units = {frozenset(unit.cells) for unit in geometry.units}
    for lines, down, across in product((geometry.rows, geometry.columns), ways, ways):
        sources, turned = _sources(geometry, lines, down, across), geometry
        if geometry.regions:
            boxes = [geometry.box_of(sources[cell]) for cell in geometry.cells]
            as_met = list(dict.fromkeys(boxes))
            turned = Geometry(geometry.shape, "".join(str(as_met.index(box) + 1) for box in boxes))
        if {frozenset(sources[cell] for cell in unit.cells) for unit in turned.units} == units:
            yield sources, turned


def _any_order(rng: Random, thickness: int, bands: int) -> list[int]:
    lines = [range(thickness * band, thickness * (band + 1)) for band in range(bands)]
    return [line for band in shuffled(lines, rng) for line in shuffled(band, rng)]


def _mirrored_order(rng: Random, *_classic_bands: int) -> list[int]:
    first = [*shuffled(pick(_THIRDS[::2], rng), rng), pick((3, 5), rng)]
    return [*first, 4, *(8 - line for line in reversed(first))]


class _Draft(NamedTuple):
    """A disguise whose columns are settled, and whose rows are being chosen from the top."""

    band: _Band  # the rows left in the band that has been begun
    others: tuple[_Band, ...]
    seen: tuple[int, ...]  # digits in the order met, after 0: a digit's place is its new label


def canonical(grid: Grid) -> Grid:
    """Returns the greatest of a classic grid's disguises, with digits numbered as they are met.

    Two grids are the same puzzle in disguise exactly when these are equal.
    """
    result: Grid = ()
    drafts = set(_openings(grid))
    for _ in range(9):
        choices = [choice for draft in drafts for choice in _next_rows(draft)]
        best = max(row for row, _ in choices)
        drafts = {draft for row, draft in choices if row == best}
        result += best
    return result


def _openings(grid: Grid) -> Iterator[_Draft]:
    """The orders of columns in which a fullest row has its givens furthest left."""
    views = [
        [tuple(grid[cell] for cell in line) for line in lines]
        for lines in (CLASSIC.rows, CLASSIC.columns)
    ]
    fullest = max(_fullness(row) for rows in views for row in rows)
    for rows in views:
        orders = {order for row in rows if _fullness(row) == fullest for order in _packings(row)}
        for order in orders:
            moved = list(map(itemgetter(*order), rows))
            yield _Draft((), tuple(tuple(moved[line] for line in third) for third in _THIRDS), (0,))


def _fullness(row: _Row) -> list[int]:
    return sorted((sum(row[place] > 0 for place in third) for third in _THIRDS), reverse=True)


def _packings(row: _Row) -> Iterator[tuple[int, ...]]:
    packed = [place < count for count in _fullness(row) for place in range(3)]
    for thirds in permutations(_THIRDS):
        ways = [
            [
                order
                for order in permutations(third)
                if [row[place] > 0 for place in order] == packed[3 * index : 3 * index + 3]
            ]
            for index, third in enumerate(thirds)
        ]
        for left, middle, right in product(*ways):
            yield left + middle + right


def _next_rows(draft: _Draft) -> Iterator[tuple[_Row, _Draft]]:
    bands = [(draft.band, draft.others)]
    if not draft.band:
        bands = [
            (band, draft.others[:index] + draft.others[index + 1 :])
            for index, band in enumerate(draft.others)
        ]
    for band, others in bands:
        for index, row in enumerate(band):
            seen = tuple(dict.fromkeys(draft.seen + row))
            yield (
                tuple(map(seen.index, row)),
                _Draft(band[:index] + band[index + 1 :], others, seen),
            )
