"""The puzzles that each player knows, or has worked on.

Each fingerprint is kept with the game that showed it. Any other game of that puzzle is practice,
or else a second try, whichever of the two began or ended first.
"""

from msgspec.structs import replace

from pi_app.contract.memory import PracticeFound
from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.rules.knowing import fingerprints, knows_puzzle
from pi_app.rules.rulebook import rulebook_of
from pi_app.storage.db.database import Database
from pi_app.storage.db.past_games import add_known, add_play
from pi_app.storage.db.rows import sealed_rows
from pi_app.storage.games.players import known_player, player_for
from pi_app.storage.games.standings import named_seats


def header_with_practice(db: Database, key: str, game: Game) -> Header:
    """Returns the game's header, with the seats whose players met the puzzle in another game."""
    names = named_seats(game.header) if rulebook_of(game.header.mode).rated else {}
    met = {
        (player, wholly)
        for each in (fingerprints(game) if names else ())
        for _, player, wholly, shown_in in sealed_rows(db, "known", "puzzle = ?", each)
        if shown_in != key
    }
    players = {seat: known_player(db, name) for seat, name in names.items() if met}
    practice = tuple(seat for seat, player in players.items() if (player, True) in met)
    tried = (seat for seat, player in players.items() if (player, False) in met)
    second_try = tuple(seat for seat in tried if seat not in practice)
    return replace(game.header, practice=practice, second_try=second_try)


def practice_found(db: Database, key: str, running: Game) -> PracticeFound | None:
    """Returns the news for the table, if its game's header has those seats wrong."""
    header = header_with_practice(db, key, running)
    is_news = header != running.header
    return PracticeFound(key, header.practice, header.second_try) if is_news else None


def note_play(db: Database, key: str, game: Game) -> None:
    """Notes what the game has shown its players so far, so that discarding it hides nothing."""
    for seat, name in named_seats(game.header).items():
        # Only the simulator's `--from` plays under a name that the ledger lacks.
        find = player_for if knows_puzzle(game, seat) else known_player
        if (player := find(db, name)) is not None:
            add_play(db, player, key, game, seat)


def note_solution_shown(db: Database, key: str, game: Game) -> None:
    """Notes that all who played the game, or an earlier go of its trial, saw its solution."""
    header = game.header
    earlier = (go.name for go in header.trial_done if known_player(db, go.name))
    for name in (*named_seats(header).values(), *earlier):
        if (player := player_for(db, name)) is not None:
            add_known(db, player, key, fingerprints(game), wholly=True)
