"""A computer in the Board Game: writes the highest number that it sees, and challenges."""

from collections.abc import Iterator

from pi_app.players.deduction import checked, deductions, looking_ahead, refutes, with_proven
from pi_app.players.search import search
from pi_app.players.skill import dice, skill_of
from pi_app.players.view import View
from pi_app.rules.game import Turn
from pi_app.rules.moves import Action, Move
from pi_app.rules.turns import BOARD_TURN_MS
from pi_app.sudoku.grid import Grid

_BREATH_MS = 2000  # between two of its own moves, so that people can follow them
_OBVIOUS = 0.5  # the least chance of seeing a plain clash
_GIVES_UP = 0.8  # of its turn, after which it passes


def board_move(view: View) -> Move | None:
    """Returns its earliest challenge, number or pass, or None if it has nothing to do."""
    sure = checked(view.geometry, with_proven(view.puzzle, view.numbers), view.digits)
    moves = list(_challenges(view, sure)) if view.may_challenge else []
    if view.turn:
        moves.append(_own_turn(view, view.turn, sure))
    return min(moves, key=lambda move: move.at, default=None)


def _challenges(view: View, sure: Grid) -> Iterator[Move]:
    skill = skill_of(view)
    foreseen = looking_ahead(view.geometry, sure, skill.foresight)
    rested = view.last_move.at + _BREATH_MS if view.last_move else 0
    for number in view.numbers:
        if number.seat == view.seat or not refutes(
            view.geometry, foreseen, number.cell, number.digit
        ):
            continue
        plain = view.geometry.clashes(sure, number.cell, number.digit)
        chance = max(skill.vigilance, _OBVIOUS) if plain else skill.vigilance
        # It looks when the number is written, and again as each of its own turns starts.
        for since in (number.at, view.turn.started) if view.turn else (number.at,):
            rng = dice(view, "challenge", number.cell, since)
            if rng.random() < chance:
                at = since + round(skill.writing_ms * rng.uniform(1, 1.5))
                yield Move(max(at, rested), view.seat, Action.CHALLENGE, number.cell)


def _own_turn(view: View, turn: Turn, sure: Grid) -> Move:
    length = BOARD_TURN_MS if turn.deadline is None else turn.deadline - turn.started
    # In turns shorter than the usual it hurries, as everyone must.
    haste = min(1.0, length / BOARD_TURN_MS)
    written = [number.at for number in view.numbers if number.turn == turn.count]
    since = max(written, default=turn.started)
    if turn.written and not view.many_numbers:
        return Move(since + round(_BREATH_MS * haste), view.seat, Action.PASS)
    gives_up_at = turn.started + round(length * _GIVES_UP)
    if found := deductions(view.geometry, sure):
        rng = dice(view, "write", turn.count, turn.written)
        attempt = search(found, view, skill_of(view), rng, greedy=True)
        if (at := since + round(attempt.takes_ms * haste)) <= gives_up_at:
            return Move(at, view.seat, Action.PLACE, attempt.cell, attempt.digit)
    return Move(min(gives_up_at, since + BOARD_TURN_MS), view.seat, Action.PASS)
