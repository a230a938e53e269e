"""The worker that answers the table's storage effects, in order."""

import contextlib
import random
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from pi_app.contract.contests import AttemptsRead, ReadAttempts
from pi_app.contract.effects import (
    DrawPuzzle,
    DropGame,
    DropWaiting,
    ReadLedger,
    ReadWaysBack,
    SaveGame,
    SaveSetting,
    StorageEffect,
)
from pi_app.contract.events import (
    GamesRecalled,
    LedgerChanged,
    Post,
    Restored,
    Saved,
    SaveFailed,
    WaysBackRead,
)
from pi_app.contract.imports import KeepPuzzle, PuzzleKept, ReadCollections, ReadKeyedIn
from pi_app.contract.memory import ROSTER_SETTING, Ledger, Memory, PracticeFound, Roster, name_key
from pi_app.contract.stick import Restore, RestoreFailed
from pi_app.rules.header import Header, Source
from pi_app.runtime.worker import Worker, earliest
from pi_app.storage.backlog import Backlog, Change, PlayerChange
from pi_app.storage.db.database import Database
from pi_app.storage.db.errors import Cause, StorageError
from pi_app.storage.db.key_values import Supply, read_values, write_value
from pi_app.storage.dealer import deal, list_imports
from pi_app.storage.games.contests import read_attempts
from pi_app.storage.games.known import practice_found
from pi_app.storage.games.ledger import read_ledger
from pi_app.storage.games.players import read_roster, removed_players
from pi_app.storage.games.saves import Save, read_pile, read_running, replayed
from pi_app.storage.reporter import Reporter
from pi_app.storage.rescue import notices
from pi_app.storage.rescue.copier import Copier
from pi_app.storage.rescue.earlier import earlier_states
from pi_app.storage.rescue.recovering import RecoveringDatabase
from pi_app.storage.supply.stock import Order, Stock
from pi_app.sudoku.tiers import TIERS, Tier
from pi_app.text.message import NOTHING, Message

_T = TypeVar("_T")
_FIRST_RETRY_MS = 5_000
_LONGEST_RETRY_MS = 300_000


class StorageWorker(Worker):
    """Saves games and settings, reads the ledger and deals puzzles. It retries a failed save."""

    slow = True
    closing_patience_s = 15  # for a slow SD card; systemd waits 20

    def __init__(
        self, state_dir: Path | None, post: Post, rng: random.Random, order: Order, stock: int = 2
    ) -> None:
        """Without a folder nothing is kept. `stock` is the number of fresh puzzles to a shelf."""
        self._folder = state_dir
        self._post = post
        self._rng = rng
        self._reporter = Reporter(state_dir, post)
        self._database = RecoveringDatabase(state_dir, self._reporter)
        self._copier = Copier(state_dir or Path(), self._database, self._copy_failed)
        self._supply = Supply()
        self._stock = Stock(self._supply, stock, order, post, self.wake)
        self._asked: deque[StorageEffect] = deque()
        self._backlog = Backlog()
        self._last_ledger = LedgerChanged(Ledger())
        self._roster: Roster = {}  # whom the table means by each name
        self._openings = 0  # of the database, when the backlog was last written
        self._unsaved: int | None = None  # the newest serial that has not been answered
        self._kept: list[PuzzleKept] = []  # answers that wait for the second copy
        self._last_save: SaveGame | None = None
        self._looked_up: tuple[str, Header] | None = None  # by `_find_practice_unsaved`
        self._write_at: int | None = None
        self._retry_ms = _FIRST_RETRY_MS
        self._is_failing = False
        self._ledger_due = False
        self._waiting_due = False

    def recall(self, on_rescue: Callable[[Message], None] = lambda _: None) -> Memory:
        """Locks the folder and reads it. Raises UserError if another daemon has it.

        `on_rescue` is given a text to show, if this is going to take long.
        """
        self._reporter.show_at_start = on_rescue
        try:
            self._database.open()
            error = self._database.error
            if self._folder and error and error.cause is Cause.HELD:
                self._database.close()
                raise error.for_user(self._folder)
            return self._remember()
        finally:
            self._reporter.show_at_start = None

    def ask(self, effect: StorageEffect) -> None:
        """Queues an effect. It is safe from any thread."""
        self._asked.append(effect)
        self.wake()

    def unsaved(self) -> Backlog:
        """Returns the changes that could not be saved. It is safe from any thread."""
        return self._backlog if self._is_failing else Backlog()

    def step(self, now: int) -> int | None:
        """Does all that has been asked, and a little of the work on the second copy."""
        if self._waiting_due:
            self._recall_waiting()
        self._work(now)
        copy_at = self._copier.step(now)
        self._answer_saves()
        self._reporter.post_notices(self._database.error)
        return earliest(self._stock.step(now), self._write_at, copy_at)

    def close(self) -> None:
        """Writes all that is left, to both files."""
        try:
            self._stock.close()
            self._supply.needs_write = bool(self._supply.unsaved)
            self._write_at = 0
            self._work(0)
            self._log_unsaved()
            self._copier.finish()
        finally:
            self._database.close()

    def abandon(self) -> None:
        """Writes the games that a stalled SD card holds up to the journal."""
        self._reporter.log_stall()
        self._log_unsaved()

    def _log_unsaved(self) -> None:
        backlog = self._backlog
        for effect in self._asked.copy():
            if isinstance(effect, Change):
                backlog = backlog.adding(effect, {})
        self._reporter.log_unsaved(backlog.games().values())

    def _remember(self) -> Memory:
        """Starts afresh from what is on disk."""

        def read(db: Database) -> tuple[Save | None, dict[str, str], set[str]]:
            self._supply.values, self._last_ledger = read_values(db, "supply"), _read_ledger(db)
            waiting = {save.key for save in read_pile(db, "waiting").values()}
            return read_running(db), read_values(db, "setting"), waiting

        save, settings, waiting, error = None, dict[str, str](), set[str](), self._database.error
        try:
            save, settings, waiting = self._database.read(read)
        except StorageError as failure:
            error = failure
        self._reporter.log(error)
        self._reporter.file_replaced = False
        self._supply.unsaved.clear()
        self._roster = self._last_ledger.roster
        self._backlog = Backlog(running_key=save.key if save else "")
        self._waiting_due, self._ledger_due, self._write_at = True, False, None
        saved = replayed(save) if save else None
        if save and not saved:
            self._add(DropGame(), 0)
            self._reporter.add(notices.SHELVED)
        elif saved and saved.key in waiting:  # it was cut off while it was being put aside
            self._add(SaveGame(0, saved.key, saved.game, saved.set_up, saved.notes), 0)
        self._unsaved = None
        notice = self._reporter.take_first()
        return Memory(
            saved=saved,
            settings=settings,
            ledger=self._last_ledger.ledger,
            roster=self._roster,
            notice=notice or (notices.not_saving(error.cause) if error else NOTHING),
            not_saving=error.cause.reason if error else NOTHING,
        )

    def _recall_waiting(self) -> None:
        self._waiting_due = False
        waiting = self._read(partial(read_pile, pile="waiting")) or {}
        games = {save.key: replayed(save) for save in waiting.values()}
        for key in (key for key, saved in games.items() if saved is None):
            self._add(DropWaiting(key), 0)
        if None in games.values():
            self._reporter.add(notices.WAITING_SHELVED)
        self._post(GamesRecalled(tuple(filter(None, games.values()))))

    def _work(self, now: int) -> None:
        # Whatever queued up behind a slow sync shares the next one.
        asked = [self._asked.popleft() for _ in range(len(self._asked))]
        if asked:
            self._copier.note_use(now)
        for effect in asked:
            self._take(effect, now)
        if self._database.told and not self._database.error:  # a rescue has just ended
            self._write_at = now
            self._ledger_due |= self._database.openings > 1  # at the start it was read afterwards
        if self._write_at is not None and self._write_at <= now:
            if not asked:  # a retry
                self._retry_ms = min(2 * self._retry_ms, _LONGEST_RETRY_MS)
            self._write(now, answer=any(isinstance(effect, SaveGame) for effect in asked))
        if self._reporter.file_replaced and not self._backlog.entries:
            self._post(Restored(self._remember()))
            self.wake()
        if self._ledger_due:
            self._post_ledger()

    def _take(self, effect: StorageEffect, now: int) -> None:
        match effect:
            case ReadLedger():
                self._ledger_due = True
            case ReadCollections() | ReadKeyedIn():
                self._post(list_imports(effect, self._database))
            case ReadAttempts(request):
                self._write(now, answer=False)
                self._post(AttemptsRead(request, self._read(partial(read_attempts, asked=effect))))
            case ReadWaysBack():
                self._write(now, answer=False)
                self._post(self._read(self._ways_back) or WaysBackRead())
            case Restore(path):
                self._write(now, answer=False)
                self._post(self._restore(Path(path)))
            case DrawPuzzle(request, Source.FRESH, Tier() as tier, shape=shape) if tier in TIERS:
                self._stock.draw(request, tier, shape, now)
                self._write_at = now
            case DrawPuzzle():
                self._post(deal(effect, self._supply, self._database, self._rng))
                self._write_at = now
            case _:
                self._add(effect, now)

    def _add(self, change: Change, now: int) -> None:
        match change:
            case SaveSetting(name, value) if name == ROSTER_SETTING:
                self._roster = msgspec.json.decode(value, type=dict[str, str])
            case SaveGame():
                self._unsaved, self._last_save = change.serial, change
                self._ledger_due |= change.game.outcome is not None
        self._ledger_due |= isinstance(change, PlayerChange | KeepPuzzle)
        self._backlog, self._write_at = self._backlog.adding(change, self._roster), now

    def _write(self, now: int, *, answer: bool) -> None:
        database, practice = self._database, None
        try:
            database.check_in_place()
            if self._backlog.entries or self._supply.needs_write or database.told:
                was_unread = database.file is None and self._folder is not None
                self._backlog, kept, practice = database.write(self._write_backlog)
                self._openings = database.openings
                self._supply.unsaved, self._supply.needs_write = set(), False
                self._kept += kept
                self._reporter.log(None)
                self._copier.copy_write(now)
                if was_unread:  # the file may hold more than could be read before
                    self._ledger_due = self._waiting_due = True
                    self.wake()
        except StorageError as error:
            self._write_failed(error, now, answer=answer)
            return
        self._is_failing = False
        database.show_unsaved(False)
        self._answer_saves()
        if practice:
            self._post(practice)
        self._write_at, self._retry_ms = None, _FIRST_RETRY_MS

    def _answer_saves(self) -> None:
        """Answers only when both files hold them: one file alone cannot show what it has lost."""
        if self._is_failing or self._copier.is_behind():
            return
        for puzzle in self._kept:
            self._post(puzzle)
        if self._unsaved is not None:
            self._post(Saved(self._unsaved))
        self._kept, self._unsaved = [], None

    def _write_backlog(
        self, db: Database
    ) -> tuple[Backlog, list[PuzzleKept], PracticeFound | None]:
        for name in self._supply.unsaved:
            write_value(db, "supply", name, self._supply.get(name))
        reopened = self._openings != self._database.openings
        backlog = replace(self._backlog, on_disk=None) if reopened else self._backlog
        after, kept = backlog.write(db)
        # The command line may have added or renamed a player.
        self._ledger_due |= read_roster(db) != self._last_ledger.roster
        running = after.on_disk
        return after, kept, practice_found(db, running.key, running.game) if running else None

    def _write_failed(self, error: StorageError, now: int, *, answer: bool) -> None:
        self._reporter.log(error)
        self._is_failing = True
        self._database.show_unsaved(self._backlog.would_be_missed())
        for puzzle in self._backlog.puzzles_not_kept():
            self._post(puzzle)
        if answer and self._unsaved is not None:
            self._post(SaveFailed(self._unsaved, error.cause.reason))
            self._find_practice_unsaved()
        self._write_at = None if error.cause is Cause.NEWER else now + self._retry_ms

    def _find_practice_unsaved(self) -> None:
        """It copies the whole state, so it is done once for a header and not at each move."""
        save = self._last_save
        if save and not save.game.outcome and (save.key, save.game.header) != self._looked_up:
            self._looked_up = save.key, save.game.header
            if found := self._read(partial(practice_found, key=save.key, running=save.game)):
                self._post(found)

    def _copy_failed(self, cause: Cause) -> None:
        self._reporter.add(notices.no_second_copy(cause))

    def _read(self, query: Callable[[Database], _T]) -> _T | None:
        """Reads the state as it will be once the backlog is written. None if that fails."""

        def with_backlog(db: Database) -> _T:
            with contextlib.closing(self._backlog.applied_to_copy(db)) as copy:
                return query(copy)

        try:
            return self._database.read(with_backlog if self._backlog.entries else query)
        except StorageError as error:
            self._reporter.log(error)
            return None

    def _post_ledger(self) -> None:
        self._last_ledger = self._read(_read_ledger) or self._last_ledger
        self._ledger_due = False
        # A name that is new to the table can only mean the player who has it now.
        taken = set(map(name_key, self._roster.values()))
        present = self._last_ledger.roster.items()
        self._roster = {who: n for who, n in present if name_key(n) not in taken} | {**self._roster}
        self._post(self._last_ledger)

    def _ways_back(self, db: Database) -> WaysBackRead:
        return WaysBackRead(
            earlier_states(self._folder) if self._folder else (),
            tuple(filter(None, map(replayed, read_pile(db, "discarded").values()))),
            tuple(removed_players(db).items()),
        )

    def _restore(self, backup: Path) -> Restored | RestoreFailed:
        """Starts afresh from a backup, as the table then must."""
        self._copier.finish()
        error = self._database.error
        if error and error.cause not in (Cause.NEWER, Cause.BUG) and self._backlog.games():
            return RestoreFailed(error.cause.reason)  # those games would be in no earlier state
        try:
            _, lacking = self._database.restore(backup)
        except StorageError as error:
            return RestoreFailed(error.cause.reason)
        self._log_unsaved()
        self._is_failing = False
        self._database.show_unsaved(False)
        if lacking:
            self._reporter.add(notices.damaged_backup(lacking))
        self.wake()
        return Restored(self._remember())


def _read_ledger(db: Database) -> LedgerChanged:
    return LedgerChanged(read_ledger(db), read_roster(db))
