"""Whose turn it is and for how long."""

from msgspec.structs import replace

from pi_app.rules.game import Game, Turn
from pi_app.rules.handicaps import with_fair_start
from pi_app.rules.header import Header
from pi_app.rules.moves import Refused
from pi_app.rules.rulebook import rulebook_of
from pi_app.text.message import _

BOARD_TURN_MS = 30_000


def turn_length(header: Header, seat: int) -> int | None:
    """Returns the seat's turn in milliseconds, or None if it is untimed or the mode has none."""
    rulebook = rulebook_of(header.mode)
    if not rulebook.has_turns:
        return None
    if not header.turn_ms:
        return rulebook.turn_ms
    return header.turn_ms[header.seats.index(seat) if len(header.turn_ms) > 1 else 0] or None


def seat_after(header: Header, seat: int) -> int:
    """Returns the seat that plays after this one."""
    return header.seats[(header.seats.index(seat) + 1) % len(header.seats)]


def starting_with(header: Header, seat: int) -> Header:
    """Makes another seat start, keeping the order. Fair start follows the new order."""
    first = header.seats.index(seat)
    each = {
        name: (*values[first:], *values[:first])
        for name in ("seats", "turn_ms", "names", "computers", "totals", "points", "head_start")
        for values in [getattr(header, name)]
    }
    header = replace(header, **each)
    return with_fair_start(header) if header.fair_start else header


def begin_turn(header: Header, seat: int, count: int, at: int) -> Turn:
    """Returns a turn for the seat that starts at that time, after `count` others."""
    length = turn_length(header, seat)
    return Turn(seat, count, at, None if length is None else at + length)


def running_turn(game: Game) -> Turn:
    """Returns the turn of a game that is known to have one."""
    assert game.turn is not None
    return game.turn


def next_turn(game: Game) -> Turn:
    """Returns the turn that follows the running one, starting now."""
    turn = running_turn(game)
    return begin_turn(game.header, seat_after(game.header, turn.seat), turn.count + 1, game.now)


def own_turn(game: Game, seat: int) -> Turn:
    """Returns the running turn, or refuses if it is not this seat's."""
    turn = running_turn(game)
    if turn.seat != seat:
        raise Refused(_("It is not your turn"))
    return turn
