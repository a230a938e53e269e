"""One puzzle, played as a Meditation by each person in turn: a time trial, or a contest."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from pi_app.rules.game import Game
from pi_app.rules.header import Header, Mode, Source, TrialResult
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import allows
from pi_app.rules.scoring import score
from pi_app.rules.tiles import right_tiles
from pi_app.sudoku.disguise import disguised

TRIAL_MODE = Mode.DUEL  # of the whole, as the players choose it and the ledger lists it
GO_MODE = Mode.MEDITATION  # of each go


def is_trial(header: Header) -> bool:
    """Tells whether the game is one go of a time trial."""
    return bool(header.trial_done or header.trial_next)


def is_attempt(header: Header) -> bool:
    """Tells whether the game is someone's one attempt at today's puzzle or a club's contest."""
    return header.source in (Source.DAILY, Source.CONTEST)


def has_rivals(header: Header) -> bool:
    """Tells whether others play the same puzzle at another time, to be ranked with this game."""
    return is_trial(header) or is_attempt(header)


def may_hint(game: Game) -> bool:
    """Tells whether the game has hints, which none with rivals has."""
    return allows(game, Action.HINT) and not game.header.tournament and not has_rivals(game.header)


def chosen_mode(header: Header) -> Mode:
    """Returns the mode that the players asked for, which for a time trial is the Duel."""
    return TRIAL_MODE if is_trial(header) else header.mode


def _leg(header: Header, waiting: Sequence[tuple[int, str]]) -> Header:
    seat, name = waiting[0]
    return replace(
        header,
        mode=GO_MODE,
        seats=(seat,),
        names=(name,) if name else (),
        computers=(),
        totals=(),
        trial_next=tuple(waiting[1:]),
    )


def first_leg(duel: Header) -> Header:
    """Turns a Duel's header into a time trial's first go. Only people take part.

    The first has the puzzle as it is, since nobody has seen it yet.
    """
    people = [seat for seat in duel.seats if not duel.computer_level(seat)]
    return _leg(duel, [(seat, duel.name_of(seat)) for seat in people])


def next_leg(finished: Game, rng: random.Random) -> Header | None:
    """Returns the next seat's go, with the puzzle in disguise, or None after the last."""
    header = finished.header
    if not header.trial_next:
        return None
    puzzle, geometry = disguised(header.puzzle, header.geometry, rng)
    header = replace(header, puzzle=puzzle, geometry=geometry, trial_done=results(finished))
    return _leg(header, header.trial_next)


def result(game: Game) -> TrialResult:
    """Returns what a finished go is ranked by."""
    header, sheet = game.header, game.sheets[0]
    seat = header.seats[0]
    right, points = right_tiles(game, seat), score(game, seat)
    return TrialResult(seat, sheet.finished_at, sheet.errors, right, points, header.name_of(seat))


def results(game: Game) -> tuple[TrialResult, ...]:
    """Returns the result of every go of a time trial that is over, in the order played."""
    done = game.header.trial_done
    return (*done, result(game)) if game.outcome else done


def _rank(go: TrialResult) -> tuple[int, int]:
    if go.solved_in is None:
        return 2, -go.right
    return int(go.errors > 0), go.solved_in


def placed(goes: Sequence[TrialResult]) -> list[tuple[int, TrialResult]]:
    """Returns the goes with their places, the best first. A tie shares a place.

    Solves with no error come first, by time; then the other solves, by time; and then the rest,
    by their right tiles.
    """
    ranks = sorted(map(_rank, goes))
    return [(ranks.index(_rank(go)) + 1, go) for go in sorted(goes, key=_rank)]


def winners(goes: Sequence[TrialResult]) -> tuple[int, ...]:
    """Returns the seats in first place."""
    return tuple(sorted(go.seat for place, go in placed(goes) if place == 1))
