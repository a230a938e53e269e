"""Whether a row, or a whole file, is as the table wrote it.

It shares no query with the code that serves the table, so a fault there is not taken for damage.
"""

import contextlib
import itertools
from collections.abc import Callable, Generator
from typing import Any

import msgspec

from pi_app.contract.memory import name_key, removed_name
from pi_app.rules.game import End
from pi_app.rules.header import Mode, Source
from pi_app.storage.db import schema
from pi_app.storage.db.database import Database, Row, seal
from pi_app.storage.db.errors import Cause, StorageError
from pi_app.storage.db.key_values import value_checksum
from pi_app.storage.db.rows import is_sealed, sealed_rows
from pi_app.storage.db.schema import Column
from pi_app.sudoku.tiers import Tier

HUGE = 2**53  # beyond any score or clock; left alone, it would outgrow SQLite's integers
BATCH = 500  # rows
_TIERS = frozenset(Tier)
_ENDINGS = frozenset({*End, "unfinished"})
_Fields = dict[str, Any]


def _is_player(row: _Fields) -> bool:
    try:
        msgspec.json.decode(row["best_times"], type=list[tuple[Tier, int]])
        msgspec.json.decode(row["codex_solved"], type=list[int])
    except msgspec.DecodeError:
        return False
    return row["key"] in (name_key(row["name"]), removed_name(row["id"]))


def _is_game(row: _Fields) -> bool:
    known = row["mode"] in set(Mode) and row["source"] in set(Source)
    return known and row["tier"] in _TIERS and row["ending"] in _ENDINGS


def _is_result(row: _Fields) -> bool:
    return {row["won"], row["flawless"], row["under_benchmark"]} <= {0, 1}


def _is_import(row: _Fields) -> bool:
    tiers = _TIERS if row["puzzle"] else {""}  # an empty one holds the place of a lost one
    return row["tier"] in tiers and seal(row["puzzle"]) == row["checksum"]


def _is_named_value(row: _Fields) -> bool:
    return bool(value_checksum(row["name"], row["value"]) == row["checksum"])


# Beyond types and seals. Version 1 had no seals, so for its rows these are all there is.
_RULES: dict[str, Callable[[_Fields], bool]] = {
    "player": _is_player,
    "game": _is_game,
    "result": _is_result,
    "record": lambda row: "\n" in row["text"],
    "move": lambda row: "\n" not in row["line"],
    "imported": _is_import,
    "setting": _is_named_value,
    "supply": _is_named_value,
}
# A lost player who has results is worked out again from them.
_OF_A_LOST_PLAYER = (
    "player NOT IN (SELECT id FROM player)"
    " AND player NOT IN (SELECT player FROM result WHERE player NOT NULL)"
)
# Rows that disagree with another table: the table, the condition, and what has been lost.
MISFITS = (
    ("record", "seal(text) != (SELECT record_seal FROM game WHERE id = game)", "record"),
    ("result", "game NOT IN (SELECT id FROM game)", "game"),
    ("record", "game NOT IN (SELECT id FROM game)", "game"),
    ("later_go", "game NOT IN (SELECT id FROM game)", "game"),
    ("result_more", "game NOT IN (SELECT id FROM game)", "game"),
    ("match_result", "game NOT IN (SELECT id FROM game)", "game"),
    ("known", _OF_A_LOST_PLAYER, "player"),
    ("player_more", _OF_A_LOST_PLAYER, "player"),
    ("move", "NOT EXISTS (SELECT 1 FROM running)", "running"),
)
UNKNOWN_PLAYER = "player NOT NULL AND player NOT IN (SELECT id FROM player)"  # of a result
AFTER_A_GAP = "number > (SELECT count(*) FROM imported)"  # of an import


def is_sound(table: str, columns: tuple[Column, ...], row: Row) -> bool:
    """Says whether a row has its columns' types, its seal, and values that make sense."""
    if len(row) != len(columns) or (columns[-1].name == "seal" and not is_sealed(row)):
        return False
    fields = {}
    for column, value in zip(columns, row, strict=True):
        if type(value) not in column.kinds or (type(value) is int and abs(value) > HUGE):
            return False
        fields[column.name] = value
    return table not in _RULES or _RULES[table](fields)


def need_sound_rows(table: str, rows: list[Row]) -> list[Row]:
    """Returns the rows, which are of the newest version. Raises StorageError if one is unsound."""
    columns = schema.model().tables[table]
    if not all(is_sound(table, columns, row) for row in rows):
        raise StorageError(Cause.DAMAGED, f"a row of {table} has changed")
    return rows


def need_linked(db: Database, table: str) -> None:
    """Raises StorageError if a table's pages are spoiled, which can hide rows from any query."""
    shared = "SELECT count(*) > 1 FROM sqlite_master WHERE rootpage IN"
    if db.value(f"PRAGMA quick_check({table})") != "ok" or db.value(
        f"{shared} (SELECT rootpage FROM sqlite_master WHERE name = ?)", table
    ):
        raise StorageError(Cause.DAMAGED, f"the pages of {table} are spoiled")


def checked_batches(db: Database) -> Generator[tuple[str, list[Row]], None, None]:
    """Yields every row, a few at a time with their table. Raises StorageError at any damage."""
    for table in schema.model().tables:
        with contextlib.closing(db.each(f"SELECT * FROM {table}")) as rows:
            while batch := list(itertools.islice(rows, BATCH)):
                yield table, need_sound_rows(table, batch)
        need_linked(db, table)


def need_sound(db: Database) -> None:
    """Reads all of a file of the newest version. Raises StorageError at the first damage."""
    schema.version_of(db)
    if (finding := db.value("PRAGMA integrity_check(1)")) != "ok":
        raise StorageError(Cause.DAMAGED, " ".join(str(finding).split())[:80])
    for table in schema.BOOKKEEPING:
        if not sealed_rows(db, table):
            raise StorageError(Cause.DAMAGED, f"{table} is empty")
    for _ in checked_batches(db):
        pass
    for table, misfit, *_ in (*MISFITS, ("result", UNKNOWN_PLAYER), ("imported", AFTER_A_GAP)):
        if db.run(f"SELECT 1 FROM {table} WHERE {misfit} LIMIT 1"):
            raise StorageError(Cause.DAMAGED, f"{table} disagrees with another table")


def is_whole(db: Database) -> bool:
    """Says whether `need_sound` finds nothing wrong."""
    try:
        need_sound(db)
    except StorageError:
        return False
    return True
