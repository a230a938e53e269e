"""A puzzle's tier: the lowest whose techniques, with those below it, solve the puzzle.

The order of the steps cannot change it. A pattern that loses a candidate to another step either
still holds, or falls apart into easier ones that remove as much.
"""

from pi_app.sudoku.cover import Cover, cover_of, scan
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.logic import after, easiest_removal
from pi_app.sudoku.techniques.forcing import without_refuted
from pi_app.sudoku.techniques.position import Position
from pi_app.sudoku.techniques.singles import single_kinds
from pi_app.sudoku.tiers import TIERS, Technique, Tier, hardest_technique


def grade(grid: Grid, up_to: Tier = Tier.GRANDMASTER, geometry: Geometry = CLASSIC) -> Tier:
    """Returns the lowest tier that solves the puzzle, or `beyond` if none as far as `up_to` does.

    A puzzle with no solution, or with several, is `beyond` too.
    """
    cover = cover_of(geometry)
    state = cover.state_of(grid)
    for tier in TIERS:
        state = left_by(cover, state, hardest_technique(tier))
        if not state:
            return tier
        if tier is up_to:
            break
    return Tier.BEYOND


def is_solved_by(grid: Grid, hardest: Technique, geometry: Geometry) -> bool:
    """Tells whether this technique and the easier ones solve the grid."""
    cover = cover_of(geometry)
    return not left_by(cover, cover.state_of(grid), hardest)


def left_by(cover: Cover, state: int, hardest: Technique) -> int:
    """Returns the state that is left when the techniques as far as this one can do no more."""
    if hardest.places:
        kinds = single_kinds(cover)[: hardest.rank + 1]
        return cover.fill_singles(state, sum([flags for _, flags in kinds]))
    while (state := cover.fill_singles(state)) and not scan(state)[0]:
        before, state = state, _after_removal(cover, state, hardest)
        if state == before:
            break
    return state


def _after_removal(cover: Cover, state: int, hardest: Technique) -> int:
    position = Position(cover, state, with_words=False)
    if hardest is Technique.FORCING_CHAIN:
        if (narrowed := without_refuted(position)) != state:
            return narrowed
        assert hardest.easier is not None
        hardest = hardest.easier
    step = easiest_removal(position, hardest)
    # One finder gives the skyscraper, the kite and the turbot fish.
    return after(cover, state, step) if step and step.technique.rank <= hardest.rank else state
