"""Everything that one technique shows in a position, where `logic` takes only the first step."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

from pi_app.sudoku.cover import Candidate, Cover, need_for, scan
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.techniques.digit_chains import colouring_removals, three_link_removals
from pi_app.sudoku.techniques.position import PLACES, Position
from pi_app.sudoku.techniques.singles import single_steps
from pi_app.sudoku.techniques.wings import xy_wings
from pi_app.sudoku.tiers import Technique

_Search = Callable[[Position], Iterator[Candidate]]


def justified(cover: Cover, state: int, technique: Technique) -> frozenset[Candidate]:
    """Returns the digits that a single places, or the candidates that another technique removes."""
    if technique.places:
        singles = (step for step in single_steps(cover, state) if step.technique is technique)
        return frozenset(step.basis[0] for step in singles)
    return frozenset(_SEARCHES[technique](Position(cover, state, with_words=False)))


def _locked(
    position: Position, needs: Sequence[int], crossing: Sequence[int], size: int
) -> Iterator[Candidate]:
    """The candidate in each place of `needs` also meets the need in that place of `crossing`."""
    for chosen in combinations([need for need in needs if position.masks[need]], size):
        joined = 0
        for need in chosen:
            joined |= position.masks[need]
        if joined.bit_count() == size:
            yield from position.among(
                position.union(crossing[p] for p in PLACES[joined]) & ~position.union(chosen)
            )


def _subsets(position: Position, size: int, naked: bool) -> Iterator[Candidate]:
    for place, unit in enumerate(position.sight.units):
        digits = [need_for(place, digit) for digit in position.planes]
        needs, crossing = (unit.cells, digits) if naked else (digits, unit.cells)
        yield from _locked(position, needs, crossing, size)


def _fish(position: Position, size: int) -> Iterator[Candidate]:
    geometry = position.cover.geometry
    for digit in geometry.digits:
        rows = [need_for(row, digit) for row in geometry.row_units]
        columns = [need_for(column, digit) for column in geometry.column_units]
        yield from _locked(position, rows, columns, size)
        yield from _locked(position, columns, rows, size)


def _confined(position: Position, of_boxes: bool) -> Iterator[Candidate]:
    sight = position.sight
    for digit in position.planes:
        for unit in sight.geometry.box_units if of_boxes else sight.lines:
            cells = {cell for cell, _ in position.candidates([need_for(unit, digit)])}
            for place, other in enumerate(sight.units):
                if len(cells) > 1 and cells.issubset(other.cells):
                    rest = position.candidates([need_for(place, digit)])
                    yield from (each for each in rest if each.cell not in cells)


def _xy_wings(position: Position) -> Iterator[Candidate]:
    return (candidate for step in xy_wings(position) for candidate in step.removes)


def _refuted(position: Position) -> Iterator[Candidate]:
    cover = position.cover
    for candidate in position.candidates(CELLS):
        if scan(cover.fill_singles(position.state & cover.survivors[candidate]))[0]:
            yield candidate


_SEARCHES: dict[Technique, _Search] = {
    Technique.NAKED_PAIR: partial(_subsets, size=2, naked=True),
    Technique.NAKED_TRIPLE: partial(_subsets, size=3, naked=True),
    Technique.POINTING: partial(_confined, of_boxes=True),
    Technique.CLAIMING: partial(_confined, of_boxes=False),
    Technique.HIDDEN_PAIR: partial(_subsets, size=2, naked=False),
    Technique.HIDDEN_TRIPLE: partial(_subsets, size=3, naked=False),
    Technique.X_WING: partial(_fish, size=2),
    Technique.SKYSCRAPER: partial(three_link_removals, pattern=Technique.SKYSCRAPER),
    Technique.KITE: partial(three_link_removals, pattern=Technique.KITE),
    Technique.TURBOT_FISH: partial(three_link_removals, pattern=Technique.TURBOT_FISH),
    Technique.XY_WING: _xy_wings,
    Technique.SWORDFISH: partial(_fish, size=3),
    Technique.SIMPLE_COLOURING: colouring_removals,
    Technique.FORCING_CHAIN: _refuted,
}
