"""A contest's finished attempts, which are read from the ledger's own games."""

import contextlib

from pi_app.contract.contests import Attempts, ReadAttempts
from pi_app.errors import UserError
from pi_app.rules import trial
from pi_app.rules.header import TrialResult
from pi_app.rules.record import judge, read_record
from pi_app.storage.db.database import Database
from pi_app.storage.db.rows import sealed_rows
from pi_app.storage.games.history import read_game_record
from pi_app.storage.games.players import read_roster

_ATTEMPTS = """
SELECT game.id, number, iif(player.key LIKE '[%', player.key, ifnull(name, '')),
       seat, solved_in, errors, score, givens
FROM game JOIN result ON result.game = game.id LEFT JOIN player ON player.id = result.player
WHERE source = ? ORDER BY game.id
"""


def read_attempts(db: Database, asked: ReadAttempts) -> Attempts:
    """Returns each person's first attempt at a contest, and all that each has played."""
    source = asked.source.value
    # Read only to check their seals, which the join leaves out.
    sealed_rows(db, "game", "source = ?", source)
    sealed_rows(db, "result", "game IN (SELECT id FROM game WHERE source = ?)", source)
    goes, played = [], dict[str, set[int]]()
    for game, number, name, seat, solved_in, errors, score, givens in db.run(_ATTEMPTS, source):
        numbers = played.setdefault(name, set())
        if number == asked.number and not (name and number in numbers):
            right = _right_tiles(db, game) if solved_in is None else 81 - givens
            goes.append(TrialResult(seat, solved_in, errors, right, score, name))
        numbers.add(number)
    frozen = {name: frozenset(numbers) for name, numbers in played.items()}
    return Attempts(tuple(goes), frozen, read_roster(db))


def _right_tiles(db: Database, game: int) -> int:
    """The ledger has no column for them. A record that was lost to damage counts none."""
    with contextlib.suppress(UserError):
        record = read_record(read_game_record(db, game) or "", "the record")
        return trial.result(judge(record).game).right
    return 0
