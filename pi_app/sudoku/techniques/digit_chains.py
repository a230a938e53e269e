"""Chains on one digit: the skyscraper, kite and turbot fish, and simple colouring."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from pi_app.sudoku.cover import Candidate, need_for
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.shape import Unit
from pi_app.sudoku.step import Link, Step
from pi_app.sudoku.techniques.position import PLACES, REMEMBERED_PLANES, Plane, Position, Sight
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import one_of_two
from pi_app.text.message import Message, _
from pi_app.text.phrases import cell_words


class _Path(NamedTuple):
    technique: Technique
    cells: tuple[int, ...]
    units: tuple[int, ...]  # the one that joins each cell to the next

    @property
    def difficulty(self) -> tuple[int, int]:
        return self.technique.rank, len(self.cells)


_Search = Callable[[Sight, Plane], Iterator[_Path]]


def three_links(position: Position) -> Step | None:
    """Finds two units with two places each for a digit, where a place of each sees the other."""
    return _easiest_step(position, _three_link_paths)


def simple_colouring(position: Position) -> Step | None:
    """Colours a digit's places by turns, along units with two: one colour holds it.

    The step is the shortest path whose ends show something, so that it rests on nothing more.
    """
    return _easiest_step(position, _coloured_paths)


def three_link_removals(position: Position, pattern: Technique) -> Iterator[Candidate]:
    """Yields what every skyscraper, every kite or every turbot fish removes."""
    for digit, plane in position.planes.items():
        for path in _three_link_paths(position.sight, plane):
            if path.technique is pattern:
                yield from _step(position, digit, path).removes


def colouring_removals(position: Position) -> Iterator[Candidate]:
    """Yields each cell that sees both colours, and all of a colour that sees itself."""
    sight = position.sight
    for digit, plane in position.planes.items():
        joined = _joined(sight, plane)
        for start in joined:
            colours = {start: True}
            for cell in (reached := [start]):
                for other in joined[cell].keys() - colours.keys():
                    colours[other] = not colours[cell]
                    reached.append(other)
            own, seen = 0, {True: 0, False: 0}
            for cell, colour in colours.items():
                own |= colour << cell
                seen[colour] |= sight.sees[cell]
            doomed = own if own & seen[True] else seen[True] & seen[False] & sight.open_cells(plane)
            yield from (Candidate(cell, digit) for cell in CELLS if doomed >> cell & 1)


def _easiest_step(position: Position, search: _Search) -> Step | None:
    paths = {
        digit: path
        for digit, plane in position.planes.items()
        if (path := _easiest_path(position.sight, plane, search))
    }
    if not paths:
        return None
    digit = min(paths, key=lambda digit: paths[digit].difficulty)
    return _step(position, digit, paths[digit])


@lru_cache(maxsize=REMEMBERED_PLANES)
def _easiest_path(sight: Sight, plane: Plane, search: _Search) -> _Path | None:
    return min(search(sight, plane), key=lambda path: path.difficulty, default=None)


def _two_places(sight: Sight, plane: Plane) -> Iterator[tuple[int, int, int]]:
    """Each unit that has just two cells for the digit, and those cells."""
    for unit, mask in enumerate(plane):
        if len(places := PLACES[mask]) == 2:
            yield unit, sight.units[unit].cells[places[0]], sight.units[unit].cells[places[1]]


def _three_link_paths(sight: Sight, plane: Plane) -> Iterator[_Path]:
    possible = sight.open_cells(plane)
    for (first, a, b), (last, c, d) in combinations(_two_places(sight, plane), 2):
        if a in (c, d) or b in (c, d):
            continue
        for cells in ((a, b, c, d), (a, b, d, c), (b, a, c, d), (b, a, d, c)):
            if (
                sight.sees[cells[1]] >> cells[2] & 1
                and sight.sees[cells[0]] & sight.sees[cells[3]] & possible
            ):
                units = (first, _shared_unit(sight, cells[1], cells[2]), last)
                yield _Path(_pattern(sight, *units), cells, units)


def _pattern(sight: Sight, first: int, middle: int, last: int) -> Technique:
    size = sight.geometry.size
    kinds = (first // size, middle // size, last // size)  # 0 for a row, 1 a column, 2 a box
    if kinds in ((0, 1, 0), (1, 0, 1)):
        return Technique.SKYSCRAPER
    return Technique.KITE if kinds == (0, 2, 1) else Technique.TURBOT_FISH


def _joined(sight: Sight, plane: Plane) -> dict[int, dict[int, int]]:
    """For each cell, those with which it shares a unit that has two places, and that unit."""
    joined: dict[int, dict[int, int]] = {}
    for unit, one, other in _two_places(sight, plane):
        joined.setdefault(one, {}).setdefault(other, unit)
        joined.setdefault(other, {}).setdefault(one, unit)
    return joined


def _coloured_paths(sight: Sight, plane: Plane) -> Iterator[_Path]:
    possible, joined = sight.open_cells(plane), _joined(sight, plane)
    for start in joined:
        paths: list[tuple[int, ...]] = [(start,)]
        reached = {start}
        for cells in paths:
            end = cells[-1]
            same_colour = len(cells) % 2
            if sight.sees[start] & (1 << end if same_colour else sight.sees[end] & possible):
                units = tuple(joined[one][other] for one, other in pairwise(cells))
                yield _Path(Technique.SIMPLE_COLOURING, cells, units)
                break
            for cell in joined[end]:
                if cell not in reached:
                    reached.add(cell)
                    paths.append((*cells, cell))


def _step(position: Position, digit: int, path: _Path) -> Step:
    sight = position.sight
    chain = tuple(Candidate(cell, digit) for cell in path.cells)
    ends = path.cells[0], path.cells[-1]
    if len(chain) % 2:
        sentence = _neither_is(digit, *ends, sight.units[_shared_unit(sight, *ends)])
        rules_out = sum(position.cover.bits[each] for each in chain[::2])
    else:
        sentence = one_of_two(ends, digit)
        rules_out = position.clashing_with_both(chain[0], chain[-1])
    # The middle link of three only asks that its cells see each other.
    units = path.units if path.technique is Technique.SIMPLE_COLOURING else path.units[::2]
    needs = tuple(need_for(unit, digit) for unit in units)
    return Step(
        path.technique,
        sentence,
        needs=needs,
        basis=chain,
        relies_on_gone=position.all_but(needs, chain),
        removes=position.among(rules_out),
        rules_out=rules_out,
        links=tuple(_links(sight, digit, path)) if position.with_words else (),
    )


def _links(sight: Sight, digit: int, path: _Path) -> Iterator[Link]:
    has_digit = len(path.cells) % 2 == 1  # so that the last cell has it
    for (one, other), unit in zip(pairwise(path.cells), path.units, strict=True):
        sentence = (_if_it_is if has_digit else _if_it_is_not)(digit, one, other, sight.units[unit])
        yield Link(sentence, need_for(unit, digit), (one,), (other,))
        has_digit = not has_digit


def _shared_unit(sight: Sight, one: int, other: int) -> int:
    units_of = sight.geometry.units_of
    return min(set(units_of[one]) & set(units_of[other]))


def _names(digit: int, one: int, other: int, unit: Unit) -> dict[str, object]:
    return {"digit": digit, "one": cell_words(one), "other": cell_words(other), "unit": unit.name}


def _if_it_is(digit: int, one: int, other: int, unit: Unit) -> Message:
    names = _names(digit, one, other, unit)
    # Translators: a hint, in 84 characters. {one} and {other} are like "r4c7", {unit} "row 4".
    return _("If {one} is {digit}, then {other} is not: they share {unit}.", **names)


def _if_it_is_not(digit: int, one: int, other: int, unit: Unit) -> Message:
    names = _names(digit, one, other, unit)
    # Translators: a hint, in 84 characters. {one} and {other} are like "r4c7", {unit} "row 4".
    return _("If {one} is not {digit}, then {other} is: {unit} has no other place for it.", **names)


def _neither_is(digit: int, one: int, other: int, unit: Unit) -> Message:
    names = _names(digit, one, other, unit)
    # Translators: a hint, in 84 characters. {one} and {other} are like "r4c7", {unit} "row 4".
    return _("{one} and {other} would both be {digit} in {unit}. So neither is.", **names)
