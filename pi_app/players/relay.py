"""A computer in the Relay: lays a tile that it has deduced, or passes if that takes too long."""

from msgspec.structs import replace

from pi_app.players.deduction import deductions
from pi_app.players.search import Attempt, search
from pi_app.players.skill import dice, skill_of
from pi_app.players.view import View
from pi_app.rules.moves import Action, Move
from pi_app.sudoku.grid import digits_in

_PATIENCE_MS = 45_000  # it keeps the team waiting no longer than this for one attempt
_GUESS_MS = 30_000


def relay_move(view: View) -> Move | None:
    """Returns its tile or its pass, or None when the turn is not its own."""
    turn = view.turn
    if turn is None:
        return None
    since = max(turn.started, view.last_move.at if view.last_move else 0)
    # On a short timer it hurries, so that its patience runs out just before the sand does.
    haste = 1.0
    if turn.deadline is not None:
        haste = min(1.0, 0.9 * (turn.deadline - turn.started) / _PATIENCE_MS)
    attempt = _attempt(view, turn.count)
    if attempt is None or attempt.takes_ms > _PATIENCE_MS:
        return Move(since + round(_PATIENCE_MS * haste), view.seat, Action.PASS)
    at = since + round(attempt.takes_ms * haste)
    return Move(at, view.seat, Action.PLACE, attempt.cell, attempt.digit)


def _attempt(view: View, turn: int) -> Attempt | None:
    rng = dice(view, "lay", turn, view.moves_made)
    # Every tile on the grid has been verified.
    if found := deductions(view.geometry, view.digits):
        # It makes no slips here, since the whole team would pay for them.
        return search(found, view, replace(skill_of(view), slips=0), rng)
    if view.with_people:
        return None  # a guess could cost the team, and that risk is for people to take
    # No technique gets further, so it tries the cell with the fewest digits still possible.
    choices = {
        cell: [
            d
            for d in digits_in(view.geometry.legal_digits(view.digits, cell))
            if (cell, d) not in view.lifted
        ]
        for cell in view.geometry.blanks(view.digits)
    }
    cell = min(choices, key=lambda cell: len(choices[cell]))
    return Attempt(cell, rng.choice(choices[cell]), _GUESS_MS)
