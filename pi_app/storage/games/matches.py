"""Finished matches of the Board Game. Each is kept with the game that was its last round."""

from itertools import groupby

import msgspec

from pi_app.contract.memory import Match, MatchSeat
from pi_app.storage.db.database import Database
from pi_app.storage.db.errors import decoding
from pi_app.storage.db.rows import sealed_rows
from pi_app.storage.games.players import PRESENT

MOST_LISTED = 10


def latest_matches(db: Database) -> tuple[Match, ...]:
    """Returns the last few matches, the latest first, each with its highest total first."""
    latest = f"SELECT DISTINCT game FROM match_result ORDER BY game DESC LIMIT {MOST_LISTED}"
    sealed_rows(db, "match_result", f"game IN ({latest})")  # the join leaves their seals out
    rows = db.run(
        "SELECT game, seat, coalesce(name, ''), computer, match_result.total, match_result.won"
        " FROM match_result JOIN result USING (game, seat)"
        f" LEFT JOIN player ON player.id = result.player AND {PRESENT}"
        f" WHERE game IN ({latest}) ORDER BY game DESC, match_result.total DESC, seat"
    )
    with decoding():
        return tuple(
            Match(game, tuple(msgspec.convert(row[1:], MatchSeat, strict=False) for row in seats))
            for game, seats in groupby(rows, key=lambda row: row[0])
        )
