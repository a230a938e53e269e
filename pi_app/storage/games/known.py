"""The puzzles that each player knows, and which therefore earn them nothing more.

Each fingerprint is kept with the first game in which the player came to know it. Any other game
of that puzzle is practice, whichever of the two began or ended first.
"""

from collections.abc import Iterable

from pi_app.contract.memory import PracticeFound, SavedGame
from pi_app.rules.game import Game
from pi_app.rules.knowing import fingerprints, knows_puzzle
from pi_app.rules.rulebook import rulebook_of
from pi_app.storage.db.database import Database
from pi_app.storage.db.past_games import add_known
from pi_app.storage.db.rows import sealed_rows
from pi_app.storage.games.players import known_player, player_for
from pi_app.storage.games.standings import named_seats


def practice_seats(db: Database, key: str, game: Game) -> tuple[int, ...]:
    """Returns the seats whose players know the puzzle from another game than this one."""
    if not rulebook_of(game.header.mode).rated or not (names := named_seats(game.header)):
        return ()
    rows = (
        row for each in fingerprints(game) for row in sealed_rows(db, "known", "puzzle = ?", each)
    )
    knowing = {player for _, player, first_game in rows if first_game != key}
    return tuple(s for s, name in names.items() if knowing and known_player(db, name) in knowing)


def practice_found(db: Database, running: SavedGame) -> PracticeFound | None:
    """Returns the news for the table, if its game's header has the practice seats wrong."""
    seats = practice_seats(db, running.key, running.game)
    return None if seats == running.game.header.practice else PracticeFound(running.key, seats)


def note_play(db: Database, key: str, game: Game) -> None:
    """Notes who has had a hint or a full grid so far, so that discarding the game hides neither."""
    names = named_seats(game.header)
    _note(db, key, game, (name for seat, name in names.items() if knows_puzzle(game, seat)))


def note_solution_shown(db: Database, key: str, game: Game) -> None:
    """Notes that all who played the game, or an earlier go of its trial, saw its solution."""
    header = game.header
    earlier = (go.name for go in header.trial_done if known_player(db, go.name))
    _note(db, key, game, (*named_seats(header).values(), *earlier))


def _note(db: Database, key: str, game: Game, names: Iterable[str]) -> None:
    for name in names:
        if (player := player_for(db, name)) is not None:
            add_known(db, player, key, fingerprints(game))
