"""Carries a task out, a step at a time, and turns whatever goes wrong into plain words."""

import errno
import logging
import re
from collections.abc import Generator, Iterator
from pathlib import Path

from msgspec.structs import replace

from pi_app.contract import stick as told
from pi_app.contract.stick import Backup, StickContents, StickEvent
from pi_app.errors import UserError
from pi_app.stick import adding, inbox, restoring
from pi_app.stick.port import FAILED, FULL, READ_ONLY, Stick, StickError
from pi_app.stick.search import LimitReached, search
from pi_app.stick.sifting import PuzzleFile, UnreadFile
from pi_app.stick.tasks import Grade, Search, StickTask, Task
from pi_app.storage.db.errors import Cause, StorageError, as_storage_error
from pi_app.text.message import Message
from pi_app.text.phrases import as_sentence

_BY_ERRNO = {
    errno.ENOSPC: FULL,
    errno.EFBIG: FULL,
    errno.EROFS: READ_ONLY,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
}
_log = logging.getLogger(__name__)


def work(task: Task) -> Generator[StickEvent | None, None, None]:
    """Carries a task out, and yields what the table is to be told. None is only a pause."""
    try:
        yield from _grade(task) if isinstance(task, Grade) else _use_stick(task)
    except (OSError, StickError, StorageError, UserError) as error:
        _log.warning("USB stick: %s", error.__cause__ or error)
        yield (told.GradingHeldUp if isinstance(task, Grade) else told.JobFailed)(_reason(error))


def _reason(error: BaseException | None) -> Message:
    if isinstance(error, StickError):
        return error.reason
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno or 0, FAILED)
    if isinstance(error, UserError):  # from `open_state`
        return _reason(error.__cause__)
    cause = error.cause if isinstance(error, StorageError) else Cause.BUSY
    return as_sentence(cause.reason)


def _grade(task: Grade) -> Iterator[StickEvent | None]:
    if task.after:
        restoring.forget_fetched(task.state)
        for file in inbox.under_way(task.state) if task.after.restored else ():
            file.start_again()  # what it had added went with the old save file
    inbox.clear_unfinished(task.state)
    with as_storage_error():
        yield from adding.grade_the_rest(task.state)


def _use_stick(task: StickTask) -> Iterator[StickEvent | None]:
    state, stick = task.state, task.stick
    match task.job:
        case Search():
            yield from _search(state, stick)
        case told.AddPuzzles():
            yield from adding.add_puzzles(state, stick)
        case told.WriteReport():
            yield from adding.write_report(state, stick)
        case told.FetchBackup(backup):
            yield from restoring.fetch(state, stick, backup)
        case told.BackUp():
            from pi_app.stick.backing_up import back_up  # a search must start quickly

            yield from back_up(state, stick, task.job, task.unsaved)
        case told.WritePdf():
            from pi_app.stick.printing import write_pdf  # reportlab is slow to load

            yield from write_pdf(stick, task.job)
        case told.WriteStandings():
            from pi_app.stick.standings import write_standings

            yield from write_standings(stick, task.job)


def _search(state: Path, stick: Stick) -> Iterator[StickContents | None]:
    seen = StickContents(report_due=bool(inbox.unreported(state)))
    for found in search(stick):
        if isinstance(found, PuzzleFile):
            seen = replace(seen, puzzles=seen.puzzles + found.puzzles, more=seen.more or found.more)
        elif isinstance(found, UnreadFile):
            seen = replace(seen, unread_files=seen.unread_files + 1)
        elif isinstance(found, Backup):
            backups = sorted((*seen.backups, found), key=_age, reverse=True)
            seen = replace(seen, backups=tuple(backups))
        elif isinstance(found, LimitReached):
            seen = replace(seen, more=True, cut_short=True)
        yield seen if found else None
    yield replace(seen, backups=seen.backups + restoring.last_replaced(state), searched=True)


def _age(backup: Backup) -> tuple[int, str]:
    """By number, since a Pi with no network does not know the date."""
    number = re.fullmatch(r"backup-([0-9]+)", backup.name)
    return int(number[1]) if number else 0, backup.name
