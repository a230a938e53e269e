"""A time trial in the ledger: one Duel, which each go joins as it ends."""

from pi_app.rules import trial
from pi_app.rules.game import End, Game
from pi_app.rules.header import Header, TrialResult
from pi_app.storage.db.database import Database
from pi_app.storage.db.rows import sealed_rows, update_rows
from pi_app.storage.games.players import known_player
from pi_app.storage.games.standings import ledger_name

UNFINISHED = "unfinished"  # the ending of a trial with a go to come; it has no winner yet
# Version 1 entered each go as a Meditation, and such a trial may still be running.
_FIND_GO = f"""
SELECT game.id FROM game JOIN result ON result.game = game.id
WHERE (ending = '{UNFINISHED}' OR mode = '{trial.GO_MODE}'
       AND (SELECT instr(text, 'trial-next:') FROM record WHERE record.game = game.id))
AND tier = ? AND source = ? AND number = ?
AND seat = ? AND ifnull(player = ?, true) AND score = ? AND errors = ? AND solved_in IS ?
AND NOT EXISTS (SELECT 1 FROM result AS own WHERE own.game = game.id AND own.seat = ?)
ORDER BY game.id DESC LIMIT 1
"""


def earlier_goes(db: Database, header: Header) -> dict[int, int]:
    """Returns, for each seat that has had its go, the game that holds its result."""
    found = {go.seat: _game_of(db, header, go) for go in header.trial_done}
    return {seat: number for seat, number in found.items() if number}


def _game_of(db: Database, header: Header, go: TrialResult) -> int | None:
    number: int | None = db.value(
        _FIND_GO,
        *(header.tier.value, header.source.value, header.number),
        *(go.seat, known_player(db, ledger_name(go.name)), go.score, go.errors, go.solved_in),
        header.seats[0],
    )
    return number


def settle_trial(db: Database, number: int, go: Game, earlier: dict[int, int]) -> None:
    """Stores the Duel's ending after a go, and its winner once all have gone."""
    assert go.outcome is not None
    goes = trial.results(go)
    if go.header.trial_next:
        ending, winners = UNFINISHED, tuple[int, ...]()
    else:
        solved = any(each.solved_in is not None for each in goes)
        ending, winners = (End.SOLVED if solved else go.outcome.end).value, trial.winners(goes)
    update_rows(db, "game", {"mode": trial.TRIAL_MODE.value, "ending": ending}, "id = ?", number)
    for seat, game in (earlier | {go.header.seats[0]: number}).items():
        update_rows(db, "result", {"won": seat in winners}, "game = ? AND seat = ?", game, seat)


def later_records(db: Database, number: int) -> list[str]:
    """Returns the records of a trial's goes after the first."""
    return [record for *_, record in sealed_rows(db, "later_go", "game = ? ORDER BY id", number)]
