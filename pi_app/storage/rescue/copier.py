"""Keeps the second copy up to date, and at a quiet moment checks it and keeps an earlier state."""

import contextlib
import logging
from collections.abc import Callable, Generator
from pathlib import Path

from pi_app.runtime.worker import earliest
from pi_app.storage.db.errors import Cause, StorageError, as_storage_error
from pi_app.storage.db.folder import COPY, FILE
from pi_app.storage.db.opening import open_to_read
from pi_app.storage.db.save_file import make_copy
from pi_app.storage.db.soundness import checked_batches
from pi_app.storage.games.ledger import count_games
from pi_app.storage.rescue.earlier import is_state_due, keep_state
from pi_app.storage.rescue.recovering import RecoveringDatabase

QUIET_MS = 60_000
_RETRY_MS = 60_000
_UNTOLD_RETRY_MS = 1_000  # the answers to saves wait for it
_DAY_MS = 86_400_000
_Chore = Generator[None, None, None]
_log = logging.getLogger(__name__)


class Copier:
    """Whole files are read a few rows at each step, so that no save waits long for its turn."""

    def __init__(
        self, folder: Path, database: RecoveringDatabase, on_failure: Callable[[Cause], None]
    ) -> None:
        """`on_failure` is told when the second copy cannot be kept, once until it can again."""
        self._folder = folder
        self._database = database
        self._on_failure = on_failure
        self._failing = False
        self._openings = 0  # of the database, as far as they have been dealt with
        self._chore: _Chore | None = None
        self._update_at: int | None = None
        self._quiet_at: int | None = None
        self._check_at = 0
        self._keep_at = 0

    def note_use(self, now: int) -> None:
        """Puts off the work that is only for a quiet moment."""
        self._quiet_at = now + QUIET_MS
        if not self._database.lacks_copy:
            self.stop()

    def copy_write(self, now: int) -> None:
        """Copies what has just been written. A copy that must be made anew takes more steps."""
        if not self._failing:
            self._update_at = now
            self.step(now)

    def is_behind(self) -> bool:
        """Whether the copy may lack something, and `on_failure` has not been told so."""
        is_on_a_card = bool(self._database.file or self._database.error)
        return is_on_a_card and self._update_at is not None and not self._failing

    def step(self, now: int) -> int | None:
        """Does a little of what is due, and returns the time of its next step."""
        database = self._database
        if self._openings != database.openings:
            self.stop()
            self._openings, self._update_at = database.openings, now
            self._quiet_at = now + QUIET_MS
        if database.error or not database.file:
            self.stop()
            return None
        try:
            with as_storage_error():
                self._work(now)
        except StorageError as error:
            self._failed(error, now)
        if self._chore or self._openings != database.openings:
            return now
        return self._update_at if database.lacks_copy else earliest(self._update_at, self._quiet_at)

    def finish(self) -> None:
        """Makes or updates the second copy now, if that is still to do."""
        self.note_use(0)
        self._update_at = 0
        while self.step(0) == 0:
            pass

    def stop(self) -> None:
        """Abandons the reading of a whole file."""
        if self._chore:
            self._chore.close()
        self._chore = None

    def _work(self, now: int) -> None:
        database = self._database
        assert database.file
        if self._chore:
            if next(self._chore, self) is self:
                self._chore = None
        elif self._update_at is not None and self._update_at <= now:
            if database.lacks_copy:
                self._chore = self._make_copy()
            else:
                database.file.update_copy()
                self._update_at, self._failing = None, False
        elif self._quiet_at is not None and self._quiet_at <= now and not database.lacks_copy:
            self._quiet_at = None
            self._chore = self._use_quiet_moment(now)

    def _failed(self, error: StorageError, now: int) -> None:
        database = self._database
        self.stop()
        _log.warning("%s: the second copy: %s", self._folder, error)
        if error.cause in (Cause.DAMAGED, Cause.FAILING) and not database.lacks_copy:
            # Making it anew reads all of the save file, and so shows which of the two is at fault.
            database.lacks_copy, self._update_at = True, now
        elif error.cause is Cause.DAMAGED:
            database.open(as_damaged=True)
        else:
            if not self._failing and error.cause is not Cause.BUSY:
                self._failing = True
                self._on_failure(error.cause)
            self._update_at = now + (_RETRY_MS if self._failing else _UNTOLD_RETRY_MS)

    def _make_copy(self) -> _Chore:
        assert self._database.file
        self._database.file.close_copy()
        yield from make_copy(self._folder)
        self._database.file.update_copy()
        self._database.lacks_copy = False

    def _use_quiet_moment(self, now: int) -> _Chore:
        """Each job is done once in a run, or once a day on a table that stays on."""
        if self._check_at <= now:
            for name in (FILE, COPY):
                with (
                    contextlib.closing(open_to_read(self._folder / name)) as db,
                    db.reading(),
                    contextlib.closing(checked_batches(db)) as batches,
                ):
                    yield from (None for _ in batches)
            self._check_at = now + _DAY_MS
        assert self._database.file
        if self._keep_at <= now and is_state_due(self._folder, count_games(self._database.file)):
            try:
                yield from keep_state(self._folder)
            except StorageError as error:  # the second copy matters more, and needs less room
                _log.warning("%s: no earlier state is kept: %s", self._folder, error)
            self._keep_at = now + _DAY_MS
