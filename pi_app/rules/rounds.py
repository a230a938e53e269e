"""Rounds of the Board Game that belong together: a rematch, or a match in which all start once."""

from msgspec.structs import replace

from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.rules.moves import SEATS
from pi_app.rules.rulebook import leaders
from pi_app.rules.scoring import score
from pi_app.rules.turns import starting_with


def as_match(header: Header) -> Header:
    """Makes the header that of a match's first round."""
    return replace(header, rounds=len(header.seats), round=1, totals=())


def clockwise(header: Header) -> Header:
    """Puts the seats in clockwise order from the one that starts, each with what is its own."""
    seats = header.seats
    order = sorted(range(len(seats)), key=lambda place: (seats[place] - seats[0]) % len(SEATS))
    each = {
        name: tuple(values[place] for place in order)
        for name in ("seats", "turn_ms", "names", "computers", "totals", "points", "head_start")
        if len(values := getattr(header, name)) > 1
    }
    return starting_with(replace(header, **each), seats[0])


def standings(game: Game) -> dict[int, int]:
    """Adds each seat's points to those of its earlier rounds, and puts the most first."""
    header = game.header
    earlier = dict(zip(header.seats, header.totals, strict=False))
    totals = {seat: earlier.get(seat, 0) + score(game, seat) for seat in sorted(header.seats)}
    return dict(sorted(totals.items(), key=lambda total: -total[1]))


def match_is_over(game: Game) -> bool:
    """Tells whether this game has ended, and was the last round of a match."""
    return game.outcome is not None and 0 < game.header.rounds <= game.header.round


def match_winners(game: Game) -> tuple[int, ...]:
    """Returns the leaders once the match is over, unless head starts are all that they have."""
    header, totals = game.header, standings(game)
    head_starts = header.round * sum(map(header.head_start_of, header.seats))
    return leaders(totals) if match_is_over(game) and sum(totals.values()) > head_starts else ()


def next_round(game: Game) -> Header:
    """Returns the next round's header: the next seat starts, and the totals carry over.

    After a match's last round, a new match begins.
    """
    header = game.header
    if match_is_over(game):
        return clockwise(starting_with(as_match(header), header.seats[1]))
    totals = standings(game)
    header = replace(
        header,
        totals=tuple(totals[seat] for seat in header.seats),
        round=header.round + 1 if header.rounds else header.round,
    )
    return starting_with(header, header.seats[1])
