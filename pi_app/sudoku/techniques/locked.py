"""What subsets, intersections and fish have in common.

A few needs (see `cover`) can only be met by candidates that also meet as many other needs. Those
other needs then lose the rest of their candidates.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.position import PLACES, Position
from pi_app.sudoku.tiers import Technique
from pi_app.text.message import Message


@lru_cache(maxsize=4096)  # most units are the same from one step to the next
def locked_set(masks: tuple[int, ...], size: int) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
    """Finds `size` of the masks with only `size` bits between them, which another shares.

    Gives the places of those masks, and of their bits.
    """
    small = [place for place, mask in enumerate(masks) if 2 <= mask.bit_count() <= size]
    for chosen in combinations(small, size):
        joined = 0
        for place in chosen:
            joined |= masks[place]
        if joined.bit_count() == size and sum(mask & joined > 0 for mask in masks) > size:
            return chosen, PLACES[joined]
    return None


def locked_step(
    position: Position,
    technique: Technique,
    sentence: Message,
    needs: Sequence[int],
    other_needs: Sequence[int],
) -> Step:
    """Makes the step that removes the candidates of `other_needs` that lie outside `needs`."""
    inner, outer = position.union(needs), position.union(other_needs)
    rules_out = outer & ~inner
    return Step(
        technique,
        sentence,
        needs=tuple(needs),
        basis=position.candidates(needs),
        relies_on_gone=inner & ~outer,
        removes=position.among(rules_out),
        rules_out=rules_out,
    )
