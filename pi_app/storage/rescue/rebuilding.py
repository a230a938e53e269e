"""A rescue and a restore: each builds a new save file from what is sound in an old state."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from pi_app.contract.memory import Standing
from pi_app.errors import UserError
from pi_app.rules.record import judge, read_record
from pi_app.storage.db import schema
from pi_app.storage.db.database import Database
from pi_app.storage.db.errors import Cause, StorageError, as_storage_error
from pi_app.storage.db.folder import COPY, FILE, copy_of, next_folder, numbered_folders, size_of
from pi_app.storage.db.merging import merge, opened_for_merging
from pi_app.storage.db.past_games import recover_known
from pi_app.storage.db.rows import insert_row, sealed_rows
from pi_app.storage.db.soundness import UNKNOWN_PLAYER
from pi_app.storage.db.swap import Draft, drafting
from pi_app.storage.games.history import read_game_record
from pi_app.storage.games.players import insert_player, unused_name, write_more
from pi_app.storage.games.standings import credited, ledger_name
from pi_app.storage.games.trials import later_records
from pi_app.storage.rescue.notices import EARLIER_STATE


def rescue(folder: Path, deleted: Database | None = None) -> None:
    """Replaces a damaged save file. On any failure it stays as it is. It needs the lock.

    `deleted` is a connection that still has the file open, although it has lost its name.
    """
    with _drafting(folder, max(size_of(folder / FILE), size_of(folder / COPY))) as draft:
        lacking = rebuild(draft.db, folder, deleted)
        aside = next_folder(folder, "damaged").name
        # In the new file, so that a power cut does not hush the news.
        insert_row(draft.db, "untold_rescue", aside, "\n".join(lacking))
        draft.swap_in("damaged")


def rebuild(target: Database, folder: Path, deleted: Database | None = None) -> set[str]:
    """Fills an empty database with all that is sound. Returns the tables that lack something."""
    with opened_for_merging(folder / COPY) as copy, opened_for_merging(folder / FILE) as main:
        if deleted or main or copy:
            return _merge(target, deleted or main, copy)
    for earlier in numbered_folders(folder, "earlier").values():
        with opened_for_merging(earlier / FILE) as db:
            if db:
                return _merge(target, db, None) | {EARLIER_STATE}
    return merge(target, None, None)


def untold_rescue(db: Database) -> tuple[str, set[str]] | None:
    """Returns the folder of a rescue that the table has not told of, and the tables that lack."""
    rows = sealed_rows(db, "untold_rescue")
    return (rows[-1][0], {each for _, lost in rows for each in lost.splitlines()}) if rows else None


def restore(folder: Path, backup: Path) -> tuple[Path, set[str]]:
    """Puts what is sound in a backup in the save file's place. It needs the lock.

    Returns the folder that keeps what was replaced, and the tables that lack something.
    """
    backup = backup / FILE if os.path.isdir(backup) else backup
    found = [path for path in (backup, copy_of(backup)) if os.path.isfile(path)]
    if not found:
        raise StorageError(Cause.NO_BACKUP, "there is no such file")
    if not os.access(found[0], os.R_OK):
        raise StorageError(Cause.NO_BACKUP, "it is closed to this user")
    with (
        _drafting(folder, size_of(found[0])) as draft,
        opened_for_merging(copy_of(backup)) as copy,
        opened_for_merging(backup) as main,
    ):
        _refuse_newer(copy or main)
        lacking = _merge(draft.db, main, copy)
        tables = schema.model().tables
        if lacking and not any(draft.db.run(f"SELECT 1 FROM {each} LIMIT 1") for each in tables):
            raise StorageError(Cause.NO_BACKUP, "nothing of a Sudoku Table can be read in it")
        draft.db.run("DELETE FROM untold_rescue")
        return draft.swap_in("replaced"), lacking


def _refuse_newer(db: Database | None) -> None:
    try:
        if db:
            schema.version_of(db)
    except StorageError as error:
        if error.cause is Cause.NEWER:
            raise


@contextlib.contextmanager
def _drafting(folder: Path, room: int) -> Iterator[Draft]:
    try:
        with as_storage_error(), drafting(folder, room) as draft:
            yield draft
    except StorageError as error:
        if error.cause is Cause.DAMAGED:  # merging passes over any damage to its sources
            raise StorageError(Cause.BUG, error.detail) from error
        raise


def _merge(target: Database, main: Database | None, copy: Database | None) -> set[str]:
    lacking = merge(target, main, copy)
    with target.writing():
        for (player,) in target.run(f"SELECT DISTINCT player FROM result WHERE {UNKNOWN_PLAYER}"):
            insert_player(target, player, _recounted(target, player))
            lacking.add("player")
        if "player_more" in lacking:
            without = "SELECT id FROM player WHERE id NOT IN (SELECT player FROM player_more)"
            for (player,) in target.run(without):
                write_more(target, player, _recounted(target, player))
        if "known" in lacking:
            recover_known(target)
    return lacking


def _recounted(db: Database, player: int) -> Standing:
    """Works a lost player's name and totals out from the records of their games."""
    standing, name = Standing(name=""), ""
    for number, seat in db.run("SELECT game, seat FROM result WHERE player = ?", player):
        for record in filter(None, (read_game_record(db, number), *later_records(db, number))):
            with contextlib.suppress(UserError):
                game = judge(read_record(record, "the record")).game
                if game.outcome and seat in game.header.seats:
                    name = ledger_name(game.header.name_of(seat))
                    standing = credited(standing, game, seat)
    return replace(standing, name=unused_name(db, name or "Player"))
