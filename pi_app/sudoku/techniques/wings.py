"""The XY-wing: whichever of its two digits a cell has, one of two other cells has a third."""

from collections.abc import Iterator
from itertools import combinations

from pi_app.sudoku.cover import Candidate
from pi_app.sudoku.grid import CELLS, digits_in
from pi_app.sudoku.step import Link, Step
from pi_app.sudoku.techniques.position import Position
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import one_of_two
from pi_app.text.message import _
from pi_app.text.phrases import cell_words, one_of


def xy_wing(position: Position) -> Step | None:
    """Finds the first XY-wing that removes a candidate."""
    return next(xy_wings(position), None)


def xy_wings(position: Position) -> Iterator[Step]:
    """Yields every XY-wing that removes a candidate."""
    masks, sees = position.masks, position.sight.sees
    two_digits = [cell for cell in CELLS if masks[cell].bit_count() == 2]
    for pivot in two_digits:
        wings = [
            cell
            for cell in two_digits
            if sees[pivot] >> cell & 1 and (masks[cell] & masks[pivot]).bit_count() == 1
        ]
        for one, other in combinations(wings, 2):
            if masks[one] ^ masks[other] == masks[pivot]:
                digit = (masks[one] & masks[other]).bit_length()
                if sees[one] & sees[other] & position.sight.open_cells(position.planes[digit]):
                    yield _step(position, pivot, (one, other), digit)


def _step(position: Position, pivot: int, wings: tuple[int, int], digit: int) -> Step:
    cells = (pivot, *wings)
    basis = position.candidates(cells)
    rules_out = position.clashing_with_both(Candidate(wings[0], digit), Candidate(wings[1], digit))
    return Step(
        Technique.XY_WING,
        one_of_two(wings, digit),
        needs=cells,
        basis=basis,
        relies_on_gone=position.all_but(cells, basis),
        removes=position.among(rules_out),
        rules_out=rules_out,
        links=tuple(_links(position.masks, pivot, wings, digit)) if position.with_words else (),
    )


def _links(
    masks: tuple[int, ...], pivot: int, wings: tuple[int, int], digit: int
) -> Iterator[Link]:
    name = cell_words(pivot)
    # Translators: a hint, in 84 characters. {cell} is like "r4c7", {digits} like "3 or 7".
    choice = _("{cell} can only be {digits}.", cell=name, digits=one_of(digits_in(masks[pivot])))
    yield Link(choice, pivot, (pivot,))
    for wing in wings:
        shared = (masks[wing] & masks[pivot]).bit_length()
        # Translators: a hint, in 84 characters. {cell} and {other} are cells; {forced} is a digit.
        sentence = _(
            "If {cell} is {digit}, then {other} can only be {forced}.",
            cell=name,
            digit=shared,
            other=cell_words(wing),
            forced=digit,
        )
        yield Link(sentence, wing, (pivot,), (wing,))
