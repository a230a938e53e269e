"""What a game earns a player: one rule for the ledger and for the table's screens."""

from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.rules.knowing import is_small
from pi_app.rules.rulebook import rulebook_of
from pi_app.rules.scoring import score


def in_practice(header: Header) -> tuple[int, ...]:
    """Returns those of the game's seats for which it is practice."""
    return tuple(seat for seat in header.seats if seat in header.practice)


def is_practice(header: Header) -> bool:
    """Tells whether the game is practice for every seat."""
    return in_practice(header) == header.seats


def is_own_work(game: Game, seat: int) -> bool:
    """Tells whether the seat plays Classic with no hint, on a puzzle that it did not know."""
    header = game.header
    helped = game.sheet(seat).hints or seat in header.practice
    return rulebook_of(header.mode).rated and not helped


def title_points(game: Game, seat: int) -> int:
    """Returns what a named player's total gains at that seat."""
    counts = is_own_work(game, seat) and not is_small(game.header.geometry)
    return score(game, seat) if counts else 0


def sets_times(header: Header) -> bool:
    """Tells whether a player fills a grid alone. A team's time is nobody's own."""
    rulebook = rulebook_of(header.mode)
    return rulebook.is_solo or rulebook.private_grids


def counted_time(game: Game, seat: int) -> int | None:
    """Returns the seat's time, if it can be a best time."""
    is_first_try = is_own_work(game, seat) and seat not in game.header.second_try
    return game.sheet(seat).finished_at if is_first_try and sets_times(game.header) else None


def stars_earned(game: Game, seat: int) -> int:
    """Returns 1 for a small grid that the seat has solved, even with a hint, unless in practice."""
    header, solved = game.header, game.sheet(seat).finished_at is not None
    return int(solved and is_small(header.geometry) and seat not in header.practice)
