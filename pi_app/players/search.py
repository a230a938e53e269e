"""Looking for a number as a person does: it takes time, and what is written may be a slip."""

import math
import random
from collections.abc import Sequence

from msgspec import Struct

from pi_app.players.skill import Skill
from pi_app.players.view import View
from pi_app.sudoku.grid import digits_in
from pi_app.sudoku.logic import Placement


class Attempt(Struct, frozen=True):
    cell: int
    digit: int
    takes_ms: int


def looks_needed(chance: float, rng: random.Random) -> int:
    """Draws how many looks it takes to see something, at most three times the usual."""
    return min(1 + int(math.log(1 - rng.random()) / math.log(1 - chance)), math.ceil(3 / chance))


def search(
    found: Sequence[Placement], view: View, skill: Skill, rng: random.Random, greedy: bool = False
) -> Attempt:
    """Takes what it sees first; of several, the highest digit if `greedy`."""
    pace, slipping = rng.uniform(0.6, 1.4), rng.random() < skill.slips
    # The fewer the empty cells, the less there is to look through.
    focus = max(1.0, 20 / len(view.geometry.blanks(view.digits)))
    sightings = [
        (
            looks_needed(min(0.99, focus * skill.chance_to_see(one.technique)), rng),
            -one.digit if greedy else 0,
            rng.random(),
            one.cell,
            one.digit,
        )
        for one in found
    ]
    looks, *_, cell, digit = min(sightings)
    if slipping:
        digit = _slip(view, cell, digit, rng)
    return Attempt(cell, digit, skill.writing_ms + round(looks * skill.look_ms * pace))


def _slip(view: View, cell: int, meant: int, rng: random.Random) -> int:
    """Another digit that seems to fit, or else the key beside the right one."""
    legal = view.geometry.legal_digits(view.digits, cell)
    fitting = [digit for digit in digits_in(legal) if digit != meant]
    return rng.choice(fitting or [meant - 1 if meant > 1 else 2])
