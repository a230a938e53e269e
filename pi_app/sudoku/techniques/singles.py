"""Singles: a cell with one digit left, or a digit with one cell left in a unit."""

from collections.abc import Iterator
from functools import lru_cache

from pi_app.sudoku.cover import CELL_FLAGS, Candidate, Cover, fields, scan, unit_of
from pi_app.sudoku.step import Step
from pi_app.sudoku.tiers import Technique
from pi_app.text.message import Message, _
from pi_app.text.phrases import cell_words


def single_kinds(cover: Cover) -> tuple[tuple[Technique, int], ...]:
    """Returns each kind of single, easiest first, with the flags of the needs that it meets."""
    return (
        (Technique.CROSS_HATCHING, cover.box_flags),
        (Technique.NAKED_SINGLE, CELL_FLAGS),
        (Technique.HIDDEN_SINGLE, cover.line_flags),
    )


def single_steps(cover: Cover, state: int) -> Iterator[Step]:
    """Yields every single, easiest first. A placement comes once for each need it rests on."""
    _, lone = scan(state)
    units = cover.geometry.units
    for technique, flags in single_kinds(cover):
        for need, candidate in cover.each(state & fields(lone & flags)):
            unit = unit_of(need)
            yield Step(
                technique,
                _sentence(None if unit is None else units[unit].of, candidate),
                needs=(need,),
                basis=(candidate,),
                relies_on_gone=cover.option_bits[need] ^ cover.bits[candidate],
                places=candidate,
            )


@lru_cache(maxsize=512)  # singles are most of all steps
def _sentence(of_unit: Message | None, candidate: Candidate) -> Message:
    cell, digit = cell_words(candidate.cell), candidate.digit
    if of_unit is None:
        # Translators: a hint, in 84 characters. {cell} is like "r4c7".
        return _("Only {digit} is left for {cell}.", digit=digit, cell=cell)
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4", {cell} like "r4c7".
    return _("The {digit} {of_unit} fits only in {cell}.", digit=digit, of_unit=of_unit, cell=cell)
