"""Entering a finished game in the ledger, and reading the ledger's summary."""

from msgspec.structs import replace

from pi_app.contract.memory import Ledger
from pi_app.rules.game import Game
from pi_app.rules.record import write_record
from pi_app.rules.scoring import result_of
from pi_app.rules.trial import is_trial
from pi_app.storage.db.database import Database, seal
from pi_app.storage.db.errors import decoding
from pi_app.storage.db.past_games import add_match
from pi_app.storage.db.rows import insert_row, next_id, sealed_rows, update_rows
from pi_app.storage.games.known import header_with_practice, note_play
from pi_app.storage.games.matches import latest_matches
from pi_app.storage.games.players import player_for, read_standing, read_standings, write_standing
from pi_app.storage.games.standings import codex_solved_in, credited, named_seats, ranked
from pi_app.storage.games.trials import earlier_goes, settle_trial
from pi_app.storage.supply.imports import count_imports
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import count_givens


def enter_game(db: Database, key: str, game: Game, date: str) -> None:
    """Stores the results as they are judged today. A key that is there already changes nothing.

    The date is only a label, since a Pi may not know the day.
    """
    if db.run("SELECT 1 FROM game WHERE key = ?1 UNION SELECT 1 FROM later_go WHERE key = ?1", key):
        return
    header = header_with_practice(db, key, game)
    game = replace(game, header=header)
    assert game.outcome is not None
    record = write_record(game)
    if earlier := earlier_goes(db, header):
        number = max(earlier.values())
        insert_row(db, "later_go", next_id(db, "later_go"), key, number, record)
        so_far = db.value("SELECT clock_ms FROM game WHERE id = ?", number)
        update_rows(db, "game", {"clock_ms": so_far + game.now}, "id = ?", number)
    else:
        number = count_games(db) + 1
        insert_row(
            *(db, "game", number, key, date, header.mode.value, header.tier.value),
            *(header.source.value, header.number, count_givens(header.puzzle)),
            *(game.outcome.end.value, game.now, seal(record)),
        )
        insert_row(db, "record", number, record)
    names, shape = named_seats(header), header.geometry.shape
    for seat in header.seats:
        player = player_for(db, names[seat]) if seat in names else None
        result = result_of(game, seat)
        insert_row(
            *(db, "result", number, seat, player, header.computer_level(seat), result.score),
            *(result.won, result.time_ms, result.flawless, result.under_benchmark),
            *(result.errors, result.hints),
        )
        if shape != CLASSIC.shape or seat in header.practice:
            insert_row(db, "result_more", number, seat, shape, seat in header.practice)
        if player is not None:
            write_standing(db, player, credited(read_standing(db, player), game, seat))
    note_play(db, key, game)
    add_match(db, number, game)
    if is_trial(header):
        settle_trial(db, number, game, earlier)
    for solved in codex_solved_in(game):
        db.run("INSERT OR IGNORE INTO codex_solved VALUES (?1, seal(?1))", solved)


def read_ledger(db: Database) -> Ledger:
    """Returns the standings and the counts, without reading any past game."""
    codex = frozenset(number for (number,) in sealed_rows(db, "codex_solved"))
    summary = Ledger(
        codex_solved=codex,
        games=count_games(db),
        imports=count_imports(db),
        latest_matches=latest_matches(db),
    )
    return ranked(summary, read_standings(db))


def count_games(db: Database) -> int:
    """Returns the number of the last finished game."""
    # Games are numbered without gaps, and count(*) would read them all.
    with decoding():
        return int(db.value("SELECT max(id) FROM game") or 0)
