"""Makes the state of a table that has been played on for years."""

import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from pi_app.contract.memory import SavedGame
from pi_app.rules.game import Game
from pi_app.rules.header import Header, Mode, Source
from pi_app.rules.moves import Action, Move
from pi_app.rules.referee import apply, start
from pi_app.storage.db.access import open_state
from pi_app.storage.db.database import Database
from pi_app.storage.games.ledger import enter_game, read_ledger
from pi_app.storage.games.players import add_player, write_standing
from pi_app.storage.games.saves import add_to_pile, write_running
from pi_app.storage.games.standings import credited, named_seats
from pi_app.storage.supply.imports import Graded, add_puzzles
from pi_app.sudoku.collection import Entry, cards, codex
from pi_app.sudoku.grid import DIGITS

NAMES = ("Ann", "Ben", "Cleo", "Dev")
_MOVES_SO_FAR = 40
_COPYING = (  # the first ?2 games, to the numbers after ?1
    "INSERT INTO game SELECT id + ?1, 'big-' || (id + ?1), date, mode, tier, source, number,"
    " givens, ending, clock_ms, record_seal, NULL FROM game WHERE id <= ?2",
    "INSERT INTO record SELECT game + ?1, text, seal(game + ?1, text) FROM record WHERE game <= ?2",
    "INSERT INTO result SELECT game + ?1, seat, player, computer, score, won, solved_in,"
    " flawless, under_benchmark, errors, hints, NULL FROM result WHERE game <= ?2",
)


def fill(state_dir: Path, games: int, imports: int, waiting: int = 0, running: bool = True) -> None:
    """Makes a new state with so many finished games, imported puzzles and waiting games.

    There are always the same four players. Each unfinished game is a half-played round.
    """
    with open_state(state_dir, writing=True) as db:
        with db.writing():
            for name in NAMES:
                add_player(db, name)
            _enter_games(db, games)
            if running:
                write_running(db, _half_played(0))
            for number in range(1, waiting + 1):
                add_to_pile(db, _half_played(number), "waiting")
        add_puzzles(db, list(itertools.islice(_puzzles(), imports)))


def played_round() -> Game:
    """Returns a round of the Board Game that four people have played to its end."""
    return _played(_board_header(cards()[0]))


def _half_played(card: int) -> SavedGame:
    game = _played(_board_header(cards()[card]), _MOVES_SO_FAR)
    return SavedGame(f"big-unfinished-{card}", game, True)


def _enter_games(db: Database, count: int) -> None:
    """Enters 200 games, and then copies their rows, which is far quicker."""
    played = list(itertools.islice(_games(), count))
    for number, game in enumerate(played, 1):
        enter_game(db, f"big-{number}", game, "2026-01-01 12:00")
    for done in range(len(played), count, len(played) or 1):
        for copying in _COPYING:
            db.run(copying, done, min(len(played), count - done))
    for table in ("game", "result"):
        columns = [name for (name,) in db.run("SELECT name FROM pragma_table_info(?)", table)]
        db.run(f"UPDATE {table} SET seal = seal({', '.join(columns[:-1])}) WHERE seal IS NULL")
    standings = {standing.name: standing for standing in read_ledger(db).players}
    for game in itertools.islice(itertools.cycle(played), count - len(played)):
        for seat, name in named_seats(game.header).items():
            standings[name] = credited(standings[name], game, seat)
    for standing in standings.values():
        write_standing(db, add_player(db, standing.name), standing)


def _games() -> Iterator[Game]:
    rng = random.Random(0)
    for entry, card in zip(codex(), cards(), strict=False):
        header = Header(
            mode=Mode.MEDITATION,
            seats=(1,),
            puzzle=entry.puzzle,
            tier=entry.tier,
            source=Source.CODEX,
            number=entry.number,
            names=(rng.choice(NAMES),),
        )
        yield _played(header)
        yield _played(_board_header(card))


def _board_header(card: Entry) -> Header:
    return Header(
        mode=Mode.BOARD,
        seats=(1, 2, 3, 4),
        puzzle=card.puzzle,
        tier=card.tier,
        source=Source.CARD,
        number=card.number,
        names=NAMES,
    )


def _played(header: Header, moves: int | None = None) -> Game:
    """Played rightly, to the end or for so many moves."""
    game = start(header)
    while not game.outcome and len(game.moves) != moves:
        seat, at = game.turn.seat if game.turn else header.seats[0], game.now + 7000
        if game.turn and game.turn.written:
            game = apply(game, Move(at, seat, Action.PASS))
        else:
            cell = game.sheet(seat).digits.index(0)
            game = apply(game, Move(at, seat, Action.PLACE, cell, game.solution[cell]))
    return game


def _puzzles() -> Iterator[Graded]:
    """The cards, relabelled: each is a different puzzle with one solution and the same tier."""
    for digits in itertools.permutations(DIGITS):
        relabel = bytes.maketrans(bytes(DIGITS), bytes(digits))
        for card in cards():
            yield Graded(tuple(bytes(card.puzzle).translate(relabel)), card.tier)
