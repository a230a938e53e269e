"""The finished games, one by one, as they were entered."""

import msgspec
from msgspec import Struct

from pi_app.storage.db.database import Database, seal
from pi_app.storage.db.errors import Cause, StorageError, decoding
from pi_app.storage.db.rows import sealed_rows
from pi_app.storage.games.ledger import count_games
from pi_app.storage.games.players import PRESENT
from pi_app.sudoku.geometry import CLASSIC


class SeatLine(Struct, frozen=True, array_like=True):
    """One seat's part in one game."""

    game: int
    date: str
    mode: str
    tier: str
    source: str
    number: int
    givens: int
    ending: str
    clock_ms: int
    seat: int
    name: str  # as the player is called today; "" for a guest or a computer
    computer: int
    score: int
    won: bool
    solved_in: int | None
    flawless: bool
    under_benchmark: bool
    errors: int
    hints: int
    shape: str
    practice: bool
    match_total: int | None  # if the game was the last round of a match
    match_won: bool | None


def read_history(db: Database, last: int | None = None) -> list[SeatLine]:
    """Returns every seat of the last so many games (None for all), the oldest game first."""
    before = 0 if last is None else count_games(db) - last
    # Read only to check their seals, which the join leaves out.
    sealed_rows(db, "game", "id > ?", before)
    for table in ("result", "result_more", "match_result"):
        sealed_rows(db, table, "game > ?", before)
    rows = db.run(
        "SELECT game.id, date, mode, tier, source, number, givens, ending, clock_ms,"
        " seat, coalesce(name, ''), computer, score, result.won, solved_in,"
        " result.flawless, result.under_benchmark, errors, hints,"
        " ifnull(shape, ?), ifnull(practice, 0), match_result.total, match_result.won"
        " FROM game JOIN result ON result.game = game.id"
        " LEFT JOIN result_more USING (game, seat) LEFT JOIN match_result USING (game, seat)"
        f" LEFT JOIN player ON player.id = result.player AND {PRESENT}"
        " WHERE game.id > ? ORDER BY game.id, seat",
        CLASSIC.shape,
        before,
    )
    with decoding():
        return msgspec.convert(rows, list[SeatLine], strict=False)


def read_game_record(db: Database, game: int) -> str | None:
    """Returns a finished game's record, if there is one."""
    record: str | None = db.value("SELECT CAST(text AS TEXT) FROM record WHERE game = ?", game)
    if record and db.value("SELECT record_seal != ? FROM game WHERE id = ?", seal(record), game):
        raise StorageError(Cause.DAMAGED, "the record has changed")
    return record
