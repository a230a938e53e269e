"""Pointing and claiming: a digit that must lie where two units cross.

It is pointing if the digit is a box's, and claiming if it is a line's or an extra unit's.
"""

from functools import lru_cache

from pi_app.sudoku.cover import need_for
from pi_app.sudoku.shape import Unit
from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.locked import locked_step
from pi_app.sudoku.techniques.position import REMEMBERED_PLANES, Plane, Position, Sight
from pi_app.sudoku.tiers import Technique
from pi_app.text.message import NOTHING, Message, _


@lru_cache(maxsize=6)
def _crossings(sight: Sight, technique: Technique) -> tuple[tuple[int, int, int, int], ...]:
    """Lists the pairs of units that share cells, with the places of each outside the other."""
    own = sight.geometry.box_units if technique is Technique.POINTING else sight.lines
    cells = [set(unit.cells) for unit in sight.units]

    def outside(unit: int, other: int) -> int:
        places = enumerate(sight.units[unit].cells)
        return sum(1 << place for place, cell in places if cell not in cells[other])

    return tuple(
        (unit, other, outside(unit, other), outside(other, unit))
        for unit in own
        for other in range(len(cells))
        if other != unit and len(cells[unit] & cells[other]) > 1
    )


def intersection(position: Position, technique: Technique) -> Step | None:
    """Finds a pointing or a claiming, whichever is asked for, that removes a candidate."""
    units = position.sight.units
    for digit, plane in position.planes.items():
        if found := _confined(position.sight, plane, technique):
            unit, other = found
            return locked_step(
                position,
                technique,
                _sentence(digit, units[unit], units[other]) if position.with_words else NOTHING,
                [need_for(unit, digit)],
                [need_for(other, digit)],
            )
    return None


@lru_cache(maxsize=REMEMBERED_PLANES)
def _confined(sight: Sight, plane: Plane, technique: Technique) -> tuple[int, int] | None:
    for unit, other, rest_of_unit, rest_of_other in _crossings(sight, technique):
        if plane[unit] and not plane[unit] & rest_of_unit and plane[other] & rest_of_other:
            return unit, other
    return None


def _sentence(digit: int, unit: Unit, other: Unit) -> Message:
    # Translators: a hint, in 84 characters. {of_unit} is like "of box 4", {other} like "row 5".
    return _(
        "The {digit} {of_unit} must be in {other}, so no other {digit} can be.",
        digit=digit,
        of_unit=unit.of,
        other=other.name,
    )
