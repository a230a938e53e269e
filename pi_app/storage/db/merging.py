"""Builds a new save file from the sound rows of an old one and of its second copy."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from pi_app.storage.db import schema
from pi_app.storage.db.database import Database, Row
from pi_app.storage.db.errors import Cause, StorageError
from pi_app.storage.db.opening import closed_on_failure, open_to_read
from pi_app.storage.db.rows import insert_row, next_id
from pi_app.storage.db.second_copy import Position, changes_since, position
from pi_app.storage.db.soundness import MISFITS, is_sound, is_whole, need_linked

LATEST_CHANGE = "change"  # among the tables that lack something: the copy may have been behind
_LONGEST_GAP = 5000  # keys that are tried in vain after a spoiled page, before giving up


@contextlib.contextmanager
def opened_for_merging(path: Path) -> Iterator[Database | None]:
    """Gives the block a file that may be damaged, or None if SQLite can read nothing of it."""
    db = None
    try:
        opened = open_to_read(path)
        with closed_on_failure(opened):
            opened.tolerate_damage()
            opened.run("SELECT count(*) FROM sqlite_master WHERE rowid = 1")
        db = opened
    except StorageError as error:
        if error.cause not in (Cause.DAMAGED, Cause.FAILING):
            raise
    try:
        yield db
    finally:
        if db:
            db.close()


def merge(target: Database, main: Database | None, copy: Database | None) -> set[str]:
    """Fills an empty database, and returns the tables that may lack something.

    The copy's rows come first, except in the tables that have changed since it was written.
    """
    newer = _newer_tables(main, copy)
    version = _version(main if newer is None else copy)
    lacking = set()
    with target.writing():
        schema.create(target, version)
        for table, columns in schema.model(version).tables.items():
            is_newer = newer is None or table in newer
            first, second = (main, copy) if is_newer else (copy, main)
            if not _take(target, first, table, columns):
                whole = _take(target, second, table, columns)
                if is_newer or not whole or LATEST_CHANGE in (newer or ()):
                    lacking.add(table)
        schema.upgrade(target)
        lacking |= _drop_misfits(target) | ({LATEST_CHANGE} & (newer or set()))
    return lacking - {"untold_rescue"}


def _newer_tables(main: Database | None, copy: Database | None) -> set[str] | None:
    """None if the copy is of no use but to fill gaps."""
    if (copied := _position(copy)) is None:
        return None
    saved = _position(main)
    if main and saved and saved.lineage == copied.lineage:
        if saved.change <= copied.change:
            return set()
        with contextlib.suppress(StorageError):
            changed = changes_since(main, copied)
            return None if changed is None else set(changed)
    return None if main and is_whole(main) else {LATEST_CHANGE}


def _position(db: Database | None) -> Position | None:
    with contextlib.suppress(StorageError):
        return position(db) if db else None
    return None


def _version(db: Database | None) -> int | None:
    with contextlib.suppress(StorageError):
        return schema.likeliest_version(db) if db else None
    return None


def _take(
    target: Database, source: Database | None, table: str, columns: tuple[schema.Column, ...]
) -> bool:
    """Copies the sound rows that the target lacks. Returns whether that was all of the table."""
    if source is None:
        return False
    whole, last = True, 0

    def sound_rows() -> Iterator[Row]:
        nonlocal whole, last
        try:
            for row in source.each(f"SELECT * FROM {table}"):
                if is_sound(table, columns, row):
                    last = row[0]
                    yield row
                else:
                    whole = False
            need_linked(source, table)
        except StorageError:
            whole = False
            if columns[0].kinds == (int,):
                rest = _rows_after(source, table, columns[0].name, last)
                yield from (row for row in rest if is_sound(table, columns, row))

    marks = ", ".join("?" * len(columns))
    target.run_each(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", sound_rows())
    return whole


def _rows_after(db: Database, table: str, key: str, last: int) -> Iterator[Row]:
    """Asks for each key by itself, which leads round a spoiled page."""
    wanted = last
    while (wanted := wanted + 1) < last + _LONGEST_GAP:
        try:
            rows = db.run(f"SELECT * FROM {table} WHERE {key} = ?", wanted)
        except StorageError as error:
            if error.detail.startswith("no such"):
                return
            continue
        last = wanted if rows else last
        yield from rows


def _drop_misfits(db: Database) -> set[str]:
    """Left there, they would collide with the next game's rows. Returns what was missing."""
    lacking = set()
    for table, misfit, missing in MISFITS:
        if db.run(f"SELECT 1 FROM {table} WHERE {misfit} LIMIT 1"):
            lacking.add(missing)
            if (table, missing) == ("record", "game"):
                for (record,) in db.run(f"SELECT text FROM record WHERE {misfit}"):
                    reason = "its results were lost with a damaged save file"
                    insert_row(db, "shelved", next_id(db, "shelved"), reason, record)
            db.run(f"DELETE FROM {table} WHERE {misfit}")
    # An empty row holds the place of each lost import, so that no other's number changes.
    numbers = {number for (number,) in db.each("SELECT number FROM imported")}
    for number in set(range(1, max(numbers, default=0))) - numbers:
        insert_row(db, "imported", number, "", "", 0, "", "", "")
        lacking.add("imported")
    return lacking
