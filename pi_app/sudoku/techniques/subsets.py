"""Pairs and triples: a few cells of a unit and as many digits that belong to each other."""

from pi_app.sudoku.cover import need_for
from pi_app.sudoku.shape import Unit
from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.locked import locked_set, locked_step
from pi_app.sudoku.techniques.position import Position
from pi_app.sudoku.tiers import Technique
from pi_app.text.message import NOTHING, Message, _
from pi_app.text.phrases import all_of, cell_words, one_of


def naked_subset(position: Position, size: int) -> Step | None:
    """Finds `size` cells of a unit that can take only as many digits between them."""
    sight = position.sight
    for unit in sight.boxes_first:
        if found := locked_set(sight.cells_of[unit](position.masks), size):
            cells = [sight.units[unit].cells[place] for place in found[0]]
            digits = [place + 1 for place in found[1]]
            return locked_step(
                position,
                Technique.NAKED_PAIR if size == 2 else Technique.NAKED_TRIPLE,
                _naked_sentence(sight.units[unit], cells, digits)
                if position.with_words
                else NOTHING,
                cells,
                [need_for(unit, digit) for digit in digits],
            )
    return None


def hidden_subset(position: Position, size: int) -> Step | None:
    """Finds `size` digits that fit in only as many cells of a unit."""
    sight = position.sight
    for unit in sight.boxes_first:
        first = need_for(unit, 1)
        if found := locked_set(position.masks[first : first + 9], size):
            digits = [place + 1 for place in found[0]]
            cells = [sight.units[unit].cells[place] for place in found[1]]
            return locked_step(
                position,
                Technique.HIDDEN_PAIR if size == 2 else Technique.HIDDEN_TRIPLE,
                _hidden_sentence(sight.units[unit], cells, digits)
                if position.with_words
                else NOTHING,
                [need_for(unit, digit) for digit in digits],
                cells,
            )
    return None


def _naked_sentence(unit: Unit, cells: list[int], digits: list[int]) -> Message:
    # Translators: a hint, in 84 characters. {cells} is like "r1c1 and r1c2", {digits} like "3 or
    # 7": two or three of each. {of_unit} is like "of row 4".
    return _(
        "{cells} can only be {digits}, so the rest {of_unit} cannot.",
        cells=all_of(map(cell_words, cells)),
        digits=one_of(digits),
        of_unit=unit.of,
    )


def _hidden_sentence(unit: Unit, cells: list[int], digits: list[int]) -> Message:
    # Translators: a hint, in 84 characters. {cells} is like "r1c1 and r1c2", {digits} like "3 and
    # 7": two or three of each. {unit} is like "row 4".
    return _(
        "In {unit}, {digits} fit only in {cells}, and fill them.",
        cells=all_of(map(cell_words, cells)),
        digits=all_of(digits),
        unit=unit.name,
    )
