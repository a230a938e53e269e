"""A StorageWorker on a virtual clock, and games to give it."""

import random
import shutil
from functools import cache

from pi_app.contract.effects import DrawPuzzle, ReadLedger, SaveGame
from pi_app.contract.events import GamesRecalled
from pi_app.rules import trial
from pi_app.rules.header import Header, Mode, Source
from pi_app.rules.moves import TABLE, Action, Move
from pi_app.rules.referee import apply, start
from pi_app.runtime.virtual_time import VirtualTime
from pi_app.storage.db.access import open_state
from pi_app.storage.supply.imports import Graded, add_puzzles
from pi_app.storage.worker import StorageWorker
from pi_app.sudoku.collection import cards
from pi_app.sudoku.grid import parse_grid
from pi_app.sudoku.tiers import Tier

PAGE = 4096
PUZZLE = parse_grid(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)


class Desk:
    def __init__(self, folder, *, seed=0, stock=0):
        self.events = []
        self.orders = []  # (tier, shape, deliver, urgent)
        self.serial = 0
        self.worker = StorageWorker(
            folder,
            self.events.append,
            random.Random(seed),
            lambda *order: self.orders.append(order),
            stock,
        )
        self.memory = self.worker.recall()
        self.time = VirtualTime()
        self.time.workers.append(self.worker)
        self.time.settle()
        (recall,) = (event for event in self.events if isinstance(event, GamesRecalled))
        self.events.remove(recall)
        self.waiting = recall.games

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.time.close()

    def wait(self, ms=0):
        """The events since the last look."""
        self.time.advance(ms)
        events = self.events.copy()
        self.events.clear()
        return events

    def ask(self, *effects):
        for effect in effects:
            self.worker.ask(effect)
        return self.wait()

    def save(self, game, key="key", set_up=True):
        self.serial += 1
        return self.ask(SaveGame(self.serial, key, game, set_up))

    def draw(self, source, tier=None, number=0):
        return self.ask(DrawPuzzle(7, source, tier, number))[0]

    def ledger(self):
        return self.ask(ReadLedger())[0].ledger


def recalled(folder):
    with Desk(folder) as desk:
        return desk.memory


def header(mode=Mode.MEDITATION, names=("Ann",), **fields):
    seats = tuple(range(1, len(names) + 1))
    plain = {"puzzle": PUZZLE, "tier": Tier.NOVICE}
    return Header(mode=mode, seats=seats, names=names, **plain | fields)


def act(game, action, seat=1, *what):
    return apply(game, Move(game.now + 1000, seat, action, *what))


def give_up(game):
    return act(game, Action.GIVE_UP, TABLE)


def states(game, pace=1000):
    """The game, and what it is after each move, played rightly to its end."""
    yield game
    while not game.outcome:
        seat = game.turn.seat if game.turn else game.header.seats[0]
        if game.header.mode is Mode.BOARD and game.turn.written:
            move = Move(game.now + pace, seat, Action.PASS)
        else:
            cell = game.header.geometry.blanks(game.sheet(seat).digits)[0]
            move = Move(game.now + pace, seat, Action.PLACE, cell, game.solution[cell])
        game = apply(game, move)
        yield game


def finish(game, pace=1000):
    return list(states(game, pace))[-1]


@cache
def board_round():
    return list(states(start(header(Mode.BOARD, ("Ann", "Ben"), source=Source.CARD, number=3))))


@cache
def solved(name="Ann", pace=1000, **fields):
    """A flawless Meditation of 51 tiles, `pace` milliseconds apart."""
    return finish(start(header(names=(name,), **fields)), pace)


@cache
def trial_goes(paces=(2000, 1000), names=("Ann", "Ben", "Cy")):
    """Each go of a time trial, solved at its pace."""
    leg, goes = trial.first_leg(header(Mode.DUEL, names[: len(paces)])), []
    for pace in paces:
        goes.append(finish(start(leg), pace))
        leg = trial.next_leg(goes[-1], random.Random(0))
    return goes


def import_cards(folder, count):
    with open_state(folder, writing=True) as db:
        return add_puzzles(db, [Graded(card.puzzle, card.tier) for card in cards()[:count]])


def cut_off(folder, target):
    """Copies a running table's folder, as a power cut would leave it."""
    return shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*-shm"))


def contents(folder):
    """Each file's bytes and time of change. The -shm file is SQLite's shared memory."""
    files = (path for path in folder.iterdir() if path.is_file() and "-shm" not in path.name)
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}
