"""Harms one file of a used state folder, plays on, and compares all rows with an unharmed one's.

python -m tests.storage.flips [TRIALS]

Only the table is at work: no command repairs anything. A fifth as many trials again harm a
backup, which has no second copy, and restore it.
"""

import logging
import multiprocessing
import random
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

from pi_app.contract.effects import (
    AddPlayer,
    DropWaiting,
    KeepWaiting,
    RemovePlayer,
    RenamePlayer,
    SaveSetting,
)
from pi_app.contract.events import Saved
from pi_app.contract.memory import SavedGame, StorageNotice
from pi_app.errors import UserError
from pi_app.rules.header import Mode, Source
from pi_app.rules.referee import start
from pi_app.storage.db import schema
from pi_app.storage.db.access import open_state
from pi_app.storage.rescue import notices
from pi_app.storage.rescue.copier import QUIET_MS
from pi_app.storage.rescue.upkeep import back_up, restore
from pi_app.storage.supply.imports import Graded, add_puzzles
from pi_app.sudoku.collection import cards, codex
from tests.storage.desk import PAGE, Desk, board_round, cut_off, finish, header, solved, trial_goes

NAMES = ("Ann", "Ben", "Zoë", "")
_FILES = {
    "stopped": ("table.db", "table.db-copy"),
    "cut": ("table.db", "table.db-wal", "table.db-copy", "table.db-copy-wal"),
}
_HISTORY = {"game", "result", "record", "later_go", "player", "codex_solved"}
_NO_LOSS = (notices.RESCUING, notices.damaged(set()))


def make_used(place):
    """Makes the folders `stopped` and `cut`: one state after a clean stop, and after a cut."""
    folder = place / "stopped"
    with open_state(folder, writing=True) as db:
        for name, entries in (("cards", cards()), ("codex", codex())):
            add_puzzles(db, [Graded(entry.puzzle, entry.tier) for entry in entries], name)
    for numbers in (range(1, 56), range(56, 61)):  # the second evening's are only in the logs
        with Desk(folder) as desk:
            for number in numbers:
                desk.save(_past_game(number), f"past-{number}")
            if numbers[0] == 1:
                desk.wait(QUIET_MS)
                continue
            for number, go in enumerate(trial_goes()):
                desk.save(go, f"go-{number}")
            desk.ask(RenamePlayer("Cy", "Cyril"), AddPlayer("Dee"), SaveSetting("sound", "off"))
            desk.ask(AddPlayer("Eve"), RemovePlayer("Eve"))
            games = (SavedGame(f"wait-{n}", board_round()[n], True, "{}") for n in range(6))
            desk.ask(*map(KeepWaiting, games), DropWaiting("wait-5"))
            desk.draw(Source.CARD)
            desk.save(board_round()[29], "running")
            desk.save(board_round()[30], "running")
            cut_off(folder, place / "cut")


def _past_game(number):
    name = NAMES[number % 4]
    if number % 3:
        return solved(name, 900 + number, source=Source.CODEX, number=number)
    return finish(start(header(Mode.BOARD, (name, "Cy"))), 900 + number)


def rows_in(path):
    """All that people would miss, by plain SQL. A game's date depends on when a test runs."""
    path = path / "table.db" if path.is_dir() else path
    tables = schema.model().tables.keys() - {"untold_rescue"}
    with closing(sqlite3.connect(path)) as connection:
        rows = {table: set(connection.execute(f"SELECT * FROM {table}")) for table in tables}
    rows["game"] = {(*row[:2], *row[3:-1]) if row[1] == "next" else row for row in rows["game"]}
    return rows


def play_on(folder):
    """Returns what the table showed at its start, and all that it said of the save file."""
    with Desk(folder) as desk:
        memory = desk.memory
        events = [StorageNotice(memory.notice), *desk.wait()]
        if memory.saved:
            events += desk.ask(KeepWaiting(memory.saved))
        events += desk.save(solved("Ann"), "next")
        events += desk.save(board_round()[3], "after")
        events += desk.wait(QUIET_MS)
    assert Saved(1) in events and Saved(2) in events, "the next game was not saved"
    shown = (memory.saved, memory.settings, memory.ledger, desk.waiting)
    return shown, [each.text for each in events if isinstance(each, StorageNotice) and each.text]


def harm(path, rng):
    """Four in five flip a bit, half of those where it does most harm. Returns what was done."""
    data = bytearray(path.read_bytes())
    how = rng.choice(("flip",) * 12 + ("zero", "truncate", "delete"))
    if how == "delete":
        path.unlink()
        return how, ""
    place = rng.randrange(len(data))
    if how == "flip":
        if rng.random() < 0.5:  # the headers of a page, of a log's frame, or of the file
            first, size, head = (32, PAGE + 24, 40) if "-wal" in path.name else (0, PAGE, 16)
            page = first + rng.randrange((len(data) - first) // size) * size
            place = rng.randrange(116) if rng.random() < 0.1 else page + rng.randrange(head)
        data[place] ^= 1 << rng.randrange(8)
    elif how == "truncate":
        place = rng.choice((0, place, place // PAGE * PAGE))
    path.write_bytes({"flip": data, "zero": bytes(len(data)), "truncate": data[:place]}[how])
    return how, f" at {place}"


def _missing(whole, left):
    return {table for table in whole if whole[table] != left[table]}


def _harm_the_folder(place, shown_whole, whole, trial):
    rng = random.Random(trial)
    state, name = rng.choice([(state, name) for state in _FILES for name in _FILES[state]])
    folder = shutil.copytree(place / state, place / f"trial-{trial}")
    how, where = harm(folder / name, rng)
    tally = Counter({"trials": 1, f"{how}: {name}": 1})
    try:
        shown, said = play_on(folder)
        lost = _missing(whole, rows_in(folder))
        told = any(text not in _NO_LOSS for text in said)
        tally["rescued"] += bool(said)
        tally["lost something"] += bool(lost)
        tally["warned of a loss where there was none"] += told and not lost
        assert not lost & _HISTORY, f"finished games were lost: {lost}"
        assert told or not lost, f"lost in silence: {lost}"
        assert told or shown == shown_whole, "the table started without something, in silence"
        assert rows_in(folder / "table.db-copy") == rows_in(folder), "it is not all kept twice"
    except Exception as error:
        return tally, [f"trial {trial}, {state}, {how} {name}{where}: {error!r}"]
    finally:
        shutil.rmtree(folder)
    return tally, []


def _harm_the_backup(place, whole, trial):
    rng = random.Random(trial)
    (folder := place / f"restore-{trial}").mkdir()
    how, where = harm(Path(shutil.copy(place / "backup.db", folder / "backup.db")), rng)
    tally = Counter({f"backups: {how}": 1})
    try:
        report = restore(folder / "state", folder / "backup.db")
        left = rows_in(folder / "state")
        lost = _missing(whole, left)
        tally[f"backups: {how}, lost something"] += bool(lost)
        tally[f"backups: {how}, games lost"] += len(whole["game"] - left["game"])
        tally["backups: warned of a loss where there was none"] += "Not" in report and not lost
        assert "Not rescued" in report or not lost, f"lost in silence: {lost}"
        play_on(folder / "state")
    except UserError:
        tally[f"backups: {how}, refused"] += 1
    except Exception as error:
        return tally, [f"backup trial {trial}, {how}{where}: {error!r}"]
    finally:
        shutil.rmtree(folder)
    return tally, []


def run_trials(place, count, each=map):
    """Returns a tally of the outcomes, and a line for each trial that broke a promise."""
    make_used(place)
    back_up(place / "stopped", place / "backup.db")
    shown, said = play_on(unharmed := shutil.copytree(place / "cut", place / "unharmed"))
    assert not said
    outcomes = [
        *each(partial(_harm_the_folder, place, shown, rows_in(unharmed)), range(count)),
        *each(partial(_harm_the_backup, place, rows_in(place / "backup.db")), range(count // 5)),
    ]
    total = Counter()
    for tally, _ in outcomes:
        total.update(tally)
    return total, [line for _, lines in outcomes for line in lines]


if __name__ == "__main__":
    logging.disable()
    trials = int(sys.argv[1]) if sys.argv[1:] else 2000
    # In memory where that can be had: no trial cuts the power, so syncing shows nothing here.
    memory = "/dev/shm" if Path("/dev/shm").is_dir() else None
    with tempfile.TemporaryDirectory(dir=memory) as name, multiprocessing.Pool() as pool:
        tally, broken = run_trials(Path(name), trials, pool.map)
    print(*(f"{number:6} {what}" for what, number in sorted(tally.items())), *broken, sep="\n")
    sys.exit(bool(broken))
