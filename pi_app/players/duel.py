"""A computer in the Duel: solves its own grid, and goes back for the tiles that it got wrong."""

from pi_app.players.deduction import checked, deductions, refutes
from pi_app.players.search import search
from pi_app.players.skill import dice, skill_of
from pi_app.players.view import View
from pi_app.rules.moves import Action, Move

_LOOKS_TO_TRACE = 3  # to trace a contradiction back to the tile that caused it
_LOOKS_TO_RESIGN = 30


def duel_move(view: View) -> Move:
    """Returns its next tile, the erasing of a wrong one, or its resignation if it is stuck."""
    skill, rng = skill_of(view), dice(view, "lay", view.moves_made)
    since = view.last_move.at if view.last_move else 0
    sure = checked(view.geometry, view.puzzle, view.digits)
    found = deductions(view.geometry, sure)
    open_to_it = [
        one for one in found if not view.geometry.clashes(view.digits, one.cell, one.digit)
    ]
    wrong = [
        c for c, digit in enumerate(view.digits) if digit and refutes(view.geometry, sure, c, digit)
    ]
    # A wrong tile comes to light by chance, or at the latest when it stands in the way.
    if wrong and not view.tournament and (not open_to_it or rng.random() < skill.vigilance / 2):
        return Move(since + _LOOKS_TO_TRACE * skill.look_ms, view.seat, Action.ERASE, wrong[0])
    if not open_to_it:
        # A committed tile blocks it, or no technique gets further. It must not hold up the end.
        return Move(since + _LOOKS_TO_RESIGN * skill.look_ms, view.seat, Action.RESIGN)
    attempt = search(open_to_it, view, skill, rng)
    return Move(since + attempt.takes_ms, view.seat, Action.PLACE, attempt.cell, attempt.digit)
