"""A contest: one puzzle, at which each of many named people has one attempt."""

from random import Random

from msgspec import Struct

from pi_app.rules import referee
from pi_app.rules.game import Game
from pi_app.rules.header import Header, Source
from pi_app.rules.moves import TABLE, Action, Move
from pi_app.rules.trial import GO_MODE
from pi_app.sudoku.disguise import any_disguise
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import Tier

MOST_PEOPLE = 60


class Contest(Struct, frozen=True):
    """Its puzzle and its terms. A club's is kept as JSON, so a field's name never changes."""

    source: Source  # DAILY, or CONTEST for a club's
    number: int
    tier: Tier
    puzzle: Grid
    playing_ms: int | None = None
    tournament: bool = False

    def has(self, header: Header) -> bool:
        """Tells whether the game is an attempt at this contest."""
        return (header.source, header.number) == (self.source, self.number)


def attempt(contest: Contest, name: str, seat: int, earlier: int) -> Header:
    """Returns the header of someone's attempt, after that many by other people.

    As in a time trial, the first has the puzzle as it is, and each of the others a disguise.
    """
    rng = Random(f"{contest.source} {contest.number} {earlier}")
    return Header(
        mode=GO_MODE,
        seats=(seat,),
        names=(name,),
        puzzle=any_disguise(rng).of_grid(contest.puzzle) if earlier else contest.puzzle,
        tier=contest.tier,
        playing_ms=contest.playing_ms,
        tournament=contest.tournament,
        source=contest.source,
        number=contest.number,
    )


def given_up(game: Game) -> Game:
    """Returns an unfinished attempt as it counts when it is discarded."""
    return referee.apply(game, Move(game.now, TABLE, Action.GIVE_UP))
