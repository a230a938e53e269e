"""A hint's pages: which sentence each has, and which cells it lights."""

from collections.abc import Iterator, Sequence

from pi_app.sudoku import hint_words
from pi_app.sudoku.cover import Candidate, Cover, unit_of
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.logic import after
from pi_app.sudoku.removal_pages import in_order, reason_pages
from pi_app.sudoku.shape import Unit
from pi_app.sudoku.step import Step
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name


def wrong_tile_pages(geometry: Geometry, cell: int, digit: int) -> tuple[HintPage, ...]:
    """Returns the pages that show a wrong tile: first its box, and then its cell."""
    box = _box_of(geometry, cell)
    return (
        HintPage(hint_words.LOOK_HERE, hint_words.wrong_in_box(box), box.cells),
        HintPage(hint_words.WRONG_TILE, hint_words.erase(cell, digit), target=(cell,)),
    )


def lost_mark_pages(geometry: Geometry, lost: Candidate) -> tuple[HintPage, ...]:
    """Returns the pages that show a true digit marked away: its box, its cell, the digit."""
    cell, box, title = lost.cell, _box_of(geometry, lost.cell), hint_words.LOST_MARK
    return (
        HintPage(title, hint_words.lost_in_box(box), box.cells),
        HintPage(title, hint_words.lost_in_cell(cell), target=(cell,)),
        HintPage(hint_words.THE_MARKS, hint_words.mark_again(*lost), target=(cell,)),
    )


def no_technique_pages(geometry: Geometry, placed: Candidate) -> tuple[HintPage, ...]:
    """Says that no technique applies, and gives the digit."""
    box = _box_of(geometry, placed.cell).cells
    return HintPage(hint_words.NO_TECHNIQUE, hint_words.ONLY_A_DIGIT, box), _digit_page(placed)


def lesson_pages(
    cover: Cover, digits: Grid, state: int, lesson: Sequence[Step]
) -> tuple[HintPage, ...]:
    """Returns where to look, each step that removes candidates, the single, and its digit."""
    *removals, single = lesson
    placed = single.basis[0]
    geometry, place = cover.geometry, unit_of(single.needs[0])
    unit = None if place is None else geometry.units[place]
    if unit is None:
        reason = _one_digit_page(geometry, digits, placed, bool(removals))
    else:
        reason = _one_place_page(geometry, digits, placed, unit, single.technique, bool(removals))
    return (
        _look_page(geometry, placed.cell, unit, len(removals)),
        *_earlier_pages(cover, state, removals),
        reason,
        _digit_page(placed),
    )


def _earlier_pages(cover: Cover, state: int, removals: Sequence[Step]) -> Iterator[HintPage]:
    for step in removals:
        yield from reason_pages(cover, state, step)
        state = after(cover, state, step)


def _look_page(geometry: Geometry, cell: int, unit: Unit | None, removals: int) -> HintPage:
    place = _box_of(geometry, cell) if unit is None else unit
    if removals:
        sentence = hint_words.look_for_steps(place, removals + 1)
    elif unit is None:
        sentence = hint_words.look_for_cell(place)
    else:
        sentence = hint_words.look_for_digit(place)
    return HintPage(hint_words.LOOK_HERE, sentence, place.cells)


def _digit_page(placed: Candidate) -> HintPage:
    cell, digit = placed
    return HintPage(hint_words.THE_DIGIT, hint_words.put(cell, digit), target=(cell,))


def _one_digit_page(
    geometry: Geometry, digits: Grid, placed: Candidate, after_steps: bool
) -> HintPage:
    cell = placed.cell
    seen = {digits[peer]: peer for peer in geometry.peers[cell] if digits[peer]}
    if len(seen) == geometry.size - 1:
        sentence = hint_words.sees_all_but_one(cell)
    elif after_steps:
        sentence = hint_words.one_digit_left(cell)
    else:
        sentence = hint_words.one_mark_left(cell)
    title = technique_name(Technique.NAKED_SINGLE)
    return HintPage(title, sentence, geometry.peers[cell], in_order(seen.values()), (cell,))


def _one_place_page(
    geometry: Geometry,
    digits: Grid,
    placed: Candidate,
    unit: Unit,
    technique: Technique,
    after_steps: bool,
) -> HintPage:
    rivals = {cell for cell in unit.cells if not digits[cell]} - {placed.cell}
    lines = _blocking_lines(geometry, digits, placed.digit, rivals)
    blocked = {cell for line in lines for cell in geometry.units[line].cells}
    if not rivals:
        sentence = hint_words.last_empty_cell(unit, placed.cell)
    elif not after_steps and not rivals <= blocked:
        sentence = hint_words.marked_once(unit, placed.cell)
    elif not lines:
        sentence = hint_words.one_place_left(unit, placed.cell)
    else:
        follow = hint_words.follow if rivals <= blocked else hint_words.now_follow
        sentence = follow(min(lines.values()), unit, placed.cell)
    area = in_order(blocked) or unit.cells
    title = technique_name(technique) if rivals else hint_words.LAST_CELL
    return HintPage(title, sentence, area, in_order(lines.values()), (placed.cell,))


def _blocking_lines(
    geometry: Geometry, digits: Grid, digit: int, cells: set[int]
) -> dict[int, int]:
    """Units that keep a digit out of these cells, each with its tile. Each one is needed."""
    tiles = (cell for cell in geometry.cells if digits[cell] == digit)
    lines = {unit: tile for tile in tiles for unit in geometry.units_of[tile]}
    shut = {unit: cells.intersection(geometry.units[unit].cells) for unit in lines}
    for unit in sorted(lines, key=lambda unit: len(shut[unit])):
        if all(any(cell in shut[other] for other in lines if other != unit) for cell in shut[unit]):
            del lines[unit]
    return lines


def _box_of(geometry: Geometry, cell: int) -> Unit:
    return geometry.units[geometry.box_units[geometry.box_of(cell)]]
