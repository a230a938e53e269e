"""The second copy of the save file: a database with the same rows, which follows every change.

Triggers give each change to the save file a rising number, in its table `change`. The copy has
the number of the last change that it holds. So the two show which rows the copy still lacks, and
whether the save file has gone back in time, as it does when its log is damaged.
"""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from pi_app.storage.db import schema
from pi_app.storage.db.database import Database, Row
from pi_app.storage.db.errors import Cause, StorageError
from pi_app.storage.db.folder import sync_file
from pi_app.storage.db.rows import insert_row, sealed_rows
from pi_app.storage.db.soundness import BATCH, checked_batches, need_sound_rows

_GROWING = (
    *("game", "result", "record", "later_go", "imported", "shelved", "discarded"),
    *("known", "result_more", "match_result"),
)


class Position(Struct, frozen=True):
    """How far a file has come."""

    lineage: str  # a save file and its copy share it; a backup, restore or rescue begins another
    change: int


def position(db: Database) -> Position:
    """Returns the file's position. Raises StorageError if that is damaged."""
    names = sealed_rows(db, "lineage")
    changes = sealed_rows(db, "change", "true ORDER BY id DESC LIMIT 1")
    if not (names and changes):
        raise StorageError(Cause.DAMAGED, "its count of changes is gone")
    return Position(names[0][1], changes[0][0])


def number_changes(db: Database) -> None:
    """Makes this connection list every row that it changes. An edit by hand is not listed."""
    for table, (key, *_) in schema.model().tables.items():
        for event, row in (("INSERT", "NEW"), ("UPDATE", "NEW"), ("DELETE", "OLD")):
            values = f"max(id) + 1, '{table}', {row}.{key.name}"
            db.run(
                f"CREATE TEMP TRIGGER {event}_{table} AFTER {event} ON main.{table}"
                f" BEGIN INSERT INTO change SELECT {values}, seal({values}) FROM change; END"
            )


def changes_since(db: Database, earlier: Position) -> dict[str, set[object]] | None:
    """Returns the keys that have changed, by table. None if the list does not go back so far."""
    now = position(db)
    changes = sealed_rows(db, "change", "id > ?", earlier.change)
    if now.lineage != earlier.lineage or len(changes) != now.change - earlier.change:
        return None
    if any(None in change for change in changes):  # cut short, and so with no seal to fail
        raise StorageError(Cause.DAMAGED, "its list of changes has a gap")
    keys = defaultdict(set)
    for _, table, key in changes:
        keys[table].add(key)
    return keys


def catch_up(db: Database, copy: Database) -> int:
    """Writes the changed rows to the copy, and returns the number of the last change.

    Raises StorageError if either file is damaged, or the copy is too far behind.
    """
    with copy.writing(), db.reading():
        changed = changes_since(db, position(copy))
        if changed is None:
            raise StorageError(Cause.DAMAGED, "its second copy is out of step")
        for table, keys in changed.items():
            key = schema.model().tables[table][0].name
            those = f"FROM {table} WHERE {key} IN (SELECT value FROM json_each(?))"
            rows = need_sound_rows(table, db.run(f"SELECT * {those}", json.dumps(list(keys))))
            copy.run(f"DELETE {those}", json.dumps(list(keys)))
            add_rows(copy, table, rows)
        if changed:
            _set_change(copy, position(db).change)
    return position(copy).change


def latest_rows(db: Database) -> dict[str, list[Row]]:
    """Returns what the table reads or adds to: the small tables, and the ends of the others."""
    return {
        table: db.run(
            f"SELECT * FROM {table} ORDER BY 1 DESC, 2 DESC LIMIT ?", 1 if table in _GROWING else -1
        )
        for table in schema.model().tables
    }


def copy_all(db: Database, draft: Database, path: Path, *, follows: bool) -> Iterator[None]:
    """Checks and copies every row to the empty file at `path`, pausing after each few.

    The result `follows` the save file as its second copy, or else begins a lineage of its own.
    """
    with db.reading(), contextlib.closing(checked_batches(db)) as batches:
        now = position(db)
        with draft.writing():
            schema.create(draft)
            schema.upgrade(draft)
            if follows:
                draft.run("UPDATE lineage SET name = ?1, seal = seal(1, ?1)", now.lineage)
                _set_change(draft, now.change)
        for table, rows in batches:
            with draft.writing():
                add_rows(draft, table, rows)
            if len(rows) == BATCH:
                sync_file(path)  # bit by bit, so that no save waits behind the whole file
            yield


def add_rows(db: Database, table: str, rows: list[Row]) -> None:
    """Adds whole rows, seals and all."""
    if rows:
        db.run_each(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def _set_change(copy: Database, number: int) -> None:
    copy.run("DELETE FROM change")
    insert_row(copy, "change", number, "", "")
