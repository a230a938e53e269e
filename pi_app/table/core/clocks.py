"""Which of a game's clocks is on show, and when it next changes."""

from pi_app.rules import referee
from pi_app.rules.game import Game
from pi_app.rules.rulebook import rules_of
from pi_app.table.core.seating import is_leisurely
from pi_app.table.core.state import Table
from pi_app.table.core.words import clock_text, in_seconds, seconds_up
from pi_app.text.message import NOTHING, Message, plain


def timed_span(game: Game) -> tuple[int, int] | None:
    """Returns the game times at which the turn, or else the game, began and will run out.

    An untimed turn among timed ones has none, since the game's would pass for the turn's.
    """
    turn = game.turn
    if turn is not None and turn.deadline is not None:
        return turn.started, turn.deadline
    if any(game.header.turn_ms):
        return None
    return None if game.header.playing_ms is None else (0, game.header.playing_ms)


def _countdown(game: Game) -> tuple[int, int] | None:
    """The seconds left of that span, and the sand left, 0-100."""
    if (span := timed_span(game)) is None:
        return None
    start, end = span
    seconds = seconds_up(end - game.now)
    return seconds, min(100, seconds * 100_000 // (end - start))


def _is_bare(game: Game, seconds: int) -> bool:
    """Beside a stopwatch a countdown is written as the stopwatch is."""
    return seconds < 100 and not rules_of(game).stopwatch


def clock_of(game: Game) -> tuple[Message, int | None]:
    """Returns the clock that matters most, if any does, and the sand left if it counts down."""
    if (countdown := _countdown(game)) is None:
        return clock_text(game.now // 1000) if rules_of(game).stopwatch else NOTHING, None
    seconds, sand = countdown
    return plain(seconds) if _is_bare(game, seconds) else clock_text(seconds), sand


def clock_words(game: Game) -> Message:
    """Returns that clock for small print, with its unit where it would be a bare number."""
    countdown = _countdown(game)
    if countdown is not None and _is_bare(game, countdown[0]):
        return in_seconds(countdown[0])
    return clock_of(game)[0]


def hides_clock(table: Table) -> bool:
    """Whether a player who is alone and in no hurry has chosen not to see the clock."""
    return table.choices.hide_clock and is_leisurely(table.game.header)


def small_clock(table: Table) -> Message:
    """Returns the clock for small print, or nothing if it is hidden."""
    return NOTHING if hides_clock(table) else clock_words(table.game)


def next_second(game: Game) -> int:
    """Returns the game time at which a clock on show next changes."""
    ends = (referee.next_deadline(game), game.turn.deadline if game.turn else None)
    phases = {end for end in ends if end is not None}
    if rules_of(game).stopwatch or not phases:
        phases.add(0)
    return game.now + min((phase - game.now - 1) % 1000 + 1 for phase in phases)
