"""The steps that lead to the next digit, and no others."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import takewhile

from msgspec.structs import replace

from pi_app.sudoku.cover import Cover
from pi_app.sudoku.logic import after, steps_from
from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.singles import single_steps


def lessons(cover: Cover, start: int) -> Iterator[tuple[Step, ...]]:
    """Yields a lesson for each easiest next single: the removals it needs, then the single."""
    removals = list(takewhile(lambda step: step.places is None, steps_from(cover, start)))
    singles = list(single_steps(cover, reduce(partial(after, cover), removals, start)))
    for single in singles:
        if single.technique is singles[0].technique:
            needed = _needed_removals(cover, single, removals)
            yield (*_as_seen_alone(cover, start, needed), single)


def _needed_removals(cover: Cover, single: Step, removals: list[Step]) -> list[tuple[Step, int]]:
    """The steps that a single needs, each with the bits of those of its removals that matter."""
    wanted = single.relies_on_gone
    kept = []
    for step in reversed(removals):
        if any(cover.bits[candidate] & wanted for candidate in step.removes):
            kept.append((step, step.rules_out & wanted))
            wanted = wanted & ~step.rules_out | step.relies_on_gone
    return kept[::-1]


def _as_seen_alone(cover: Cover, state: int, kept: list[tuple[Step, int]]) -> Iterator[Step]:
    """The steps as they look to a player who has not seen those that were left out."""
    for step, matters in kept:
        basis = step.basis if step.links else cover.candidates_of(state, step.needs)
        removes = tuple(dict.fromkeys(candidate for _, candidate in cover.each(state & matters)))
        yield replace(step, basis=basis, removes=removes)
        state = after(cover, state, step)
