"""Solving as a person does: always the easiest step that there is."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from pi_app.sudoku.cover import Cover, cover_of, scan
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.digit_chains import simple_colouring, three_links
from pi_app.sudoku.techniques.fish import fish
from pi_app.sudoku.techniques.forcing import forcing_chain
from pi_app.sudoku.techniques.intersections import intersection
from pi_app.sudoku.techniques.position import Position
from pi_app.sudoku.techniques.singles import single_steps
from pi_app.sudoku.techniques.subsets import hidden_subset, naked_subset
from pi_app.sudoku.techniques.wings import xy_wing
from pi_app.sudoku.tiers import Technique, Tier, hardest_technique

# Each finder stands beside the easiest technique that it finds.
_FINDERS: tuple[tuple[Technique, Callable[[Position], Step | None]], ...] = (
    (Technique.NAKED_PAIR, partial(naked_subset, size=2)),
    (Technique.NAKED_TRIPLE, partial(naked_subset, size=3)),
    (Technique.POINTING, partial(intersection, technique=Technique.POINTING)),
    (Technique.CLAIMING, partial(intersection, technique=Technique.CLAIMING)),
    (Technique.HIDDEN_PAIR, partial(hidden_subset, size=2)),
    (Technique.HIDDEN_TRIPLE, partial(hidden_subset, size=3)),
    (Technique.X_WING, partial(fish, size=2)),
    (Technique.SKYSCRAPER, three_links),
    (Technique.XY_WING, xy_wing),
    (Technique.SWORDFISH, partial(fish, size=3)),
    (Technique.SIMPLE_COLOURING, simple_colouring),
    (Technique.FORCING_CHAIN, forcing_chain),
)


class Placement(Struct, frozen=True):
    """A digit that logic puts in a cell."""

    cell: int
    digit: int
    technique: Technique  # the hardest on the way to it


def steps(
    grid: Grid, up_to: Tier = Tier.GRANDMASTER, geometry: Geometry = CLASSIC
) -> Iterator[Step]:
    """Yields the steps of a solve. They end early if no technique of `up_to` or below applies."""
    cover = cover_of(geometry)
    return steps_from(cover, cover.state_of(grid), hardest_technique(up_to))


def steps_from(
    cover: Cover, state: int, hardest: Technique = Technique.FORCING_CHAIN
) -> Iterator[Step]:
    """Yields the steps that follow from a state, until one would be harder than `hardest`."""
    while state:
        step = easiest_step(cover, state, hardest)
        if step is None:
            return
        yield step
        state = after(cover, state, step)


def easiest_step(
    cover: Cover, state: int, hardest: Technique = Technique.FORCING_CHAIN
) -> Step | None:
    """Finds the easiest step, or None if it would be harder than `hardest`."""
    step = next(single_steps(cover, state), None)
    if step is None and not scan(state)[0]:
        step = easiest_removal(Position(cover, state), hardest)
    return step if step and step.technique.rank <= hardest.rank else None


def after(cover: Cover, state: int, step: Step) -> int:
    """Returns the state once the step is taken."""
    return state & (cover.survivors[step.places] if step.places else ~step.rules_out)


def easiest_removal(position: Position, hardest: Technique) -> Step | None:
    """Tries the techniques in order, as far as `hardest`, until one removes a candidate."""
    for technique, find in _FINDERS:
        if technique.rank > hardest.rank:
            break
        if step := find(position):
            return step
    return None


def singles(grid: Grid, geometry: Geometry) -> list[Placement]:
    """Lists every single on a grid, once, under its easiest technique. The easiest come first.

    Wrong digits are treated as right, so two singles may disagree.
    """
    found: dict[tuple[int, int], Technique] = {}
    cover = cover_of(geometry)
    for step in single_steps(cover, cover.state_of(grid)):
        found.setdefault(step.basis[0], step.technique)
    return [Placement(cell, digit, technique) for (cell, digit), technique in found.items()]


def next_placement(grid: Grid, geometry: Geometry) -> Placement | None:
    """Returns the first digit that logic finds, if any, treating wrong digits as right."""
    hardest = Technique.CROSS_HATCHING
    for step in steps(grid, geometry=geometry):
        hardest = max(hardest, step.technique, key=lambda technique: technique.rank)
        if step.places:
            return Placement(*step.places, hardest)
    return None
