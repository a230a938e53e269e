"""A contest's standings on the grid: a row for each person, which their attempt fills."""

from math import ceil

from pi_app.contract.scene import WHITE, CellLook, Glow, GridScene, Ink
from pi_app.rules.contests import Contest
from pi_app.rules.header import TrialResult
from pi_app.sudoku.geometry import CLASSIC
from pi_app.table.contests.entrants import Entrants

_SIDE = 9
_UNSOLVED_CELLS = 4  # at most. A solve always has more.


def bars(contest: Contest, entrants: Entrants, to_come: int, first: int) -> GridScene:
    """Shows nine people, from the `first` in the standings. A row begins with the place.

    A solve is bright, and the quicker the longer; if it had errors it ends in the alarm's colour.
    Any other attempt is faint and short. Each person who is still to come has one faint cell.
    """
    blanks = len(CLASSIC.blanks(contest.puzzle))
    rows, slowest_ms = [], 1
    for place, go in entrants.places:
        slowest_ms = max(slowest_ms, go.solved_in or 0)  # so that no bar outruns one above it
        share = (entrants.places[0][1].solved_in or 1) / slowest_ms
        rows.append(_bar(place, go, share if go.solved_in is not None else go.right / blanks))
    rows += [[CellLook(glow=Glow.AREA)]] * to_come
    shown = [*rows[first:], *[[]] * _SIDE][:_SIDE]
    return GridScene(tuple(look for row in shown for look in [*row, *[CellLook()] * _SIDE][:_SIDE]))


def _bar(place: int, go: TrialResult, share: float) -> list[CellLook]:
    """The share is of the winner's speed, or for an unsolved grid of its tiles."""
    head = CellLook(place if place <= _SIDE else 0, WHITE, Ink.SOLID)
    if go.solved_in is None:
        return [head, *[CellLook(0, go.seat, Ink.FAINT)] * ceil(_UNSOLVED_CELLS * share)]
    length = _UNSOLVED_CELLS + 1 + int((_SIDE - _UNSOLVED_CELLS - 2) * share)
    cell = CellLook(0, go.seat, Ink.SOLID)
    return [head, *[cell] * (length - 1), CellLook(glow=Glow.ALARM) if go.errors else cell]
