"""What version 3 keeps beside the results: adding it, and working it out for older games.

No stored result, total or best time is changed.
"""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterator

import msgspec

from pi_app.contract.memory import LATEST_TIMES, name_key
from pi_app.errors import UserError
from pi_app.rules.game import Game
from pi_app.rules.knowing import GLANCE_MS, fingerprints, is_worked_on, knows_puzzle
from pi_app.rules.record import judge, read_record
from pi_app.rules.rounds import match_is_over, match_winners, standings
from pi_app.storage.db.database import Database
from pi_app.storage.db.rows import insert_row, sealed
from pi_app.sudoku.geometry import CLASSIC

# Named results with the record of every go, and whether `knowing.knows_puzzle` holds after them.
_PLAYED = """
SELECT go.key, go.text, seat, player, solved_in NOT NULL OR hints OR ending = 'filled', clock_ms
FROM result JOIN game ON game.id = result.game JOIN (
    SELECT id, key, text FROM game JOIN record ON record.game = game.id
    UNION ALL SELECT game, key, record FROM later_go
) AS go ON go.id = game.id
WHERE player NOT NULL ORDER BY game.id
"""
_UNFINISHED = """
SELECT key, record FROM waiting
UNION ALL SELECT key, header || char(10, 10) || ifnull((
    SELECT group_concat(line, char(10)) FROM (SELECT line FROM move ORDER BY number)
), '') FROM running
"""
_PUZZLE_LINES = re.compile(r"^(?:puzzle|shape|regions): .*", re.MULTILINE)
_A_SEATS_MOVE = re.compile(r"^\S+ \d ", re.MULTILINE)
_LATER_ROUNDS = "SELECT game, text FROM record WHERE instr(text, char(10) || 'round: ')"
_TIMES = """
SELECT player, tier, solved_in FROM result JOIN game ON game.id = result.game
WHERE player NOT NULL AND solved_in NOT NULL AND NOT hints AND mode != 'relay' ORDER BY game.id
"""
_MATCHES = """
SELECT player, count(*), sum(match_result.won) FROM match_result JOIN result USING (game, seat)
WHERE player NOT NULL GROUP BY player
"""


def add_known(db: Database, player: int, key: str, puzzle: tuple[str, ...], wholly: bool) -> None:
    """Notes that in that game the player came to know those fingerprints, or only worked on them.

    Knowing stays with the first game. Work in two games is noted as neither's, so that each of
    them is a second try.
    """
    db.run_each(
        "INSERT INTO known VALUES (?, ?, ?, ?, ?) ON CONFLICT (puzzle, player, wholly)"
        " DO UPDATE SET game_key = '', seal = seal(puzzle, player, wholly, '')"
        " WHERE NOT wholly AND game_key NOT IN (excluded.game_key, '')",
        (sealed(each, player, wholly, key) for each in puzzle),
    )


def add_play(db: Database, player: int, key: str, game: Game, seat: int) -> None:
    """Notes how much of its puzzle a game has shown to the player at that seat, if anything."""
    if (wholly := knows_puzzle(game, seat)) or is_worked_on(game):
        add_known(db, player, key, fingerprints(game), wholly)


def add_match(db: Database, number: int, game: Game) -> None:
    """Keeps each seat's total, if the game of that number was the last round of a match."""
    if match_is_over(game):
        winners = match_winners(game)
        for seat, total in standings(game).items():
            insert_row(db, "match_result", number, seat, total, seat in winners)


def fill_version_3(db: Database) -> None:
    """Fills the tables that version 3 adds from the games of an older file."""
    recover_known(db)
    for number, record in db.run(_LATER_ROUNDS):
        for game in _replayed(record):
            add_match(db, number, game)
    times: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for player, tier, ms in db.run(_TIMES):
        times[player][tier].append(ms)
    matches = {player: (played, won) for player, played, won in db.run(_MATCHES)}
    for player in {*times, *matches}:
        played, won = matches.get(player, (0, 0))
        latest = [(CLASSIC.shape, tier, ms[-LATEST_TIMES:]) for tier, ms in times[player].items()]
        more = {"matches": played, "match_wins": won, "latest_times": latest}
        insert_row(db, "player_more", player, msgspec.json.encode(more).decode())


def recover_known(db: Database) -> None:
    """Works out from the records who knows which puzzle. A look at a solution is in none."""
    seen: dict[tuple[str, ...], tuple[str, ...]] = {}  # cards and the Codex come again and again
    for key, record, seat, player, wholly, clock_ms in db.each(_PLAYED):
        # The results say what the moves led to, and the header alone is far quicker to read.
        header, _, moves = str(record).partition("\n\n")
        if not (wholly or clock_ms > GLANCE_MS or _A_SEATS_MOVE.search(moves)):
            continue
        if (lines := tuple(_PUZZLE_LINES.findall(header))) not in seen:
            seen[lines] = next(map(fingerprints, _replayed(header)), ())
        if re.search(f"^seats: .*{seat}", header, re.MULTILINE):  # and not another go of a trial
            add_known(db, player, key, seen[lines], wholly)
    players: dict[str, int] = dict(db.run("SELECT key, id FROM player"))
    for key, record in db.run(_UNFINISHED):
        for game in _replayed(record):
            for seat in game.header.seats:
                if player := players.get(name_key(game.header.name_of(seat))):
                    add_play(db, player, key, game, seat)


def _replayed(record: object) -> Iterator[Game]:
    """Yields the record's game, or nothing if it cannot be read."""
    with contextlib.suppress(UserError):
        yield judge(read_record(str(record), "the record")).game
