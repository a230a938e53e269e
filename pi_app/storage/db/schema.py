"""The tables, as the steps that lead from each version to the next."""

import contextlib
import os
from functools import cache

from msgspec import Struct

from pi_app.storage.db.database import Database
from pi_app.storage.db.errors import Cause, StorageError
from pi_app.storage.db.past_games import fill_version_3

APPLICATION_ID = 0x5375646F  # "Sudo", at byte 68 of the file
_LAST_VERSION = 0xFFFF  # no release will go past it, so a higher one is damage

_VERSION_1 = """
CREATE TABLE running (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    key TEXT NOT NULL,
    header TEXT NOT NULL,
    clock_ms INTEGER NOT NULL,
    set_up INTEGER NOT NULL,
    checksum TEXT NOT NULL
);
CREATE TABLE move (number INTEGER PRIMARY KEY, line TEXT NOT NULL);
CREATE TABLE shelved (id INTEGER PRIMARY KEY, reason TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE player (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    former_key TEXT,
    name TEXT NOT NULL,
    total INTEGER NOT NULL DEFAULT 0,
    games INTEGER NOT NULL DEFAULT 0,
    hinted INTEGER NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0,
    flawless INTEGER NOT NULL DEFAULT 0,
    under_benchmark INTEGER NOT NULL DEFAULT 0,
    fewest_givens INTEGER,
    best_times TEXT NOT NULL DEFAULT '[]',
    codex_solved TEXT NOT NULL DEFAULT '[]',
    board_rounds INTEGER NOT NULL DEFAULT 0,
    board_wins INTEGER NOT NULL DEFAULT 0,
    board_best INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE game (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    date TEXT NOT NULL,
    mode TEXT NOT NULL,
    tier TEXT NOT NULL,
    source TEXT NOT NULL,
    number INTEGER NOT NULL,
    givens INTEGER NOT NULL,
    ending TEXT NOT NULL,
    clock_ms INTEGER NOT NULL
);
CREATE TABLE record (game INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE result (
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player INTEGER,
    computer INTEGER NOT NULL,
    score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    solved_in INTEGER,
    flawless INTEGER NOT NULL,
    under_benchmark INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE codex_solved (number INTEGER PRIMARY KEY);
CREATE TABLE imported (
    number INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    tier TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX imported_by_checksum ON imported (checksum);
CREATE TABLE setting (
    name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE supply (
    name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL
) WITHOUT ROWID
"""

_VERSION_2 = """
ALTER TABLE running ADD COLUMN notes TEXT NOT NULL DEFAULT '';
ALTER TABLE running ADD COLUMN seal INTEGER;
CREATE TABLE waiting (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL,
    set_up INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    notes TEXT NOT NULL,
    seal INTEGER
);
CREATE TABLE former_name (key TEXT PRIMARY KEY, player INTEGER, seal INTEGER) WITHOUT ROWID;
ALTER TABLE move ADD COLUMN seal INTEGER;
ALTER TABLE shelved ADD COLUMN seal INTEGER;
ALTER TABLE codex_solved ADD COLUMN seal INTEGER;
ALTER TABLE player ADD COLUMN seal INTEGER;
ALTER TABLE game ADD COLUMN record_seal INTEGER;
ALTER TABLE game ADD COLUMN seal INTEGER;
ALTER TABLE result ADD COLUMN seal INTEGER;
CREATE TABLE later_go (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    game INTEGER NOT NULL,
    record TEXT NOT NULL,
    seal INTEGER
);
CREATE TABLE untold_rescue (folder TEXT NOT NULL, lost TEXT NOT NULL, seal INTEGER);
UPDATE running SET seal = seal(id, key, header, clock_ms, set_up, checksum, notes);
UPDATE move SET seal = seal(number, line);
UPDATE shelved SET seal = seal(id, reason, record);
UPDATE codex_solved SET seal = seal(number);
UPDATE player SET seal = seal(
    id, key, former_key, name, total, games, hinted, solved, flawless, under_benchmark,
    fewest_givens, best_times, codex_solved, board_rounds, board_wins, board_best
);
UPDATE game SET record_seal = (SELECT seal(text) FROM record WHERE record.game = game.id);
UPDATE game SET seal = seal(
    id, key, date, mode, tier, source, number, givens, ending, clock_ms, record_seal
);
UPDATE result SET seal = seal(
    game, seat, player, computer, score, won, solved_in, flawless, under_benchmark, errors, hints
);
ALTER TABLE imported ADD COLUMN collection TEXT NOT NULL DEFAULT '';
CREATE INDEX imported_by_collection ON imported (collection, tier)
"""

# A seal must be a row's last column, so new facts about results and players have tables of their
# own. A result with no row in `result_more` is on 9x9, and not practice.
# An import whose puzzle has changed gets a seal that is wrong, so that the damage stays visible.
_VERSION_3 = """
CREATE TABLE lineage (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seal INTEGER);
CREATE TABLE change (id INTEGER PRIMARY KEY, place TEXT NOT NULL, key NOT NULL, seal INTEGER);
CREATE TABLE discarded (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    record TEXT NOT NULL,
    set_up INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    notes TEXT NOT NULL,
    seal INTEGER
);
CREATE TABLE known (
    puzzle TEXT NOT NULL,
    player INTEGER NOT NULL,
    wholly INTEGER NOT NULL,
    game_key TEXT NOT NULL,
    seal INTEGER,
    PRIMARY KEY (puzzle, player, wholly)
) WITHOUT ROWID;
CREATE TABLE result_more (
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    shape TEXT NOT NULL,
    practice INTEGER NOT NULL,
    seal INTEGER,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE match_result (
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    total INTEGER NOT NULL,
    won INTEGER NOT NULL,
    seal INTEGER,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE player_more (player INTEGER PRIMARY KEY, figures TEXT NOT NULL, seal INTEGER);
ALTER TABLE record ADD COLUMN seal INTEGER;
UPDATE record SET seal = seal(game, text);
ALTER TABLE imported ADD COLUMN shape TEXT NOT NULL DEFAULT '9x9';
ALTER TABLE imported ADD COLUMN regions TEXT NOT NULL DEFAULT '';
ALTER TABLE imported ADD COLUMN seal INTEGER;
DROP INDEX imported_by_collection;
CREATE INDEX imported_by_collection ON imported (collection, tier, shape);
UPDATE imported SET seal
    = seal(number, puzzle, tier, checksum, collection, shape, regions) + (checksum != seal(puzzle))
"""

# Step N takes version N to N + 1. Once released, a step never changes: add another.
# Each must change a table or an index, by which `likeliest_version` tells the versions apart.
STEPS = (_VERSION_1, _VERSION_2, _VERSION_3)
BOOKKEEPING = ("lineage", "change")  # they describe one file, and hold nothing of the players'


class Column(Struct, frozen=True):
    """One column of a table."""

    name: str
    kinds: tuple[type, ...]  # that its values may have


class Model(Struct, frozen=True):
    """What one version's steps make."""

    statements: tuple[str, ...]
    definitions: frozenset[tuple[str, ...]]
    tables: dict[str, tuple[Column, ...]]  # without the bookkeeping; the first column is the key


def model(version: int | None = None) -> Model:
    """Describes the tables of a version, or of the newest."""
    return _model(STEPS[:version])


@cache
def _model(steps: tuple[str, ...]) -> Model:
    with contextlib.closing(Database()) as db:
        _take_steps(db, steps)
        made = db.run("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL")
        names = [name for kind, name, _ in made if kind == "table" and name not in BOOKKEEPING]
        tables = {name: _columns(db, name) for name in names}
        return Model(tuple(sql for *_, sql in made), _definitions(db), tables)


def _columns(db: Database, table: str) -> tuple[Column, ...]:
    return tuple(
        Column(name, (int if kind == "INTEGER" else str, *[type(None)] * (not (required or key))))
        for _, name, kind, required, _, key in db.run(f"PRAGMA table_info({table})")
    )


def _definitions(db: Database) -> frozenset[tuple[str, ...]]:
    rows = db.run("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return frozenset(tuple("".join(str(text).split()) for text in row) for row in rows)


def version_of(db: Database) -> int:
    """Returns the file's version. Raises StorageError unless it has that version's tables."""
    version, found = int(db.value("PRAGMA user_version")), _definitions(db)
    if db.value("PRAGMA application_id") != APPLICATION_ID or not 1 <= version <= _LAST_VERSION:
        raise StorageError(Cause.DAMAGED, "it is not a Sudoku Table file")
    if version > len(STEPS):
        likeliest = likeliest_version(db)
        if (version ^ likeliest).bit_count() == 1 and found == model(likeliest).definitions:
            raise StorageError(Cause.DAMAGED, "its version number has changed")
        raise StorageError(Cause.NEWER, f"version {version}; this program reads up to {len(STEPS)}")
    if any(kind == "trigger" for kind, *_ in found) or not model(version).definitions <= found:
        raise StorageError(Cause.DAMAGED, "its tables have changed")
    return version


def likeliest_version(db: Database) -> int:
    """Returns the version whose tables are most like the file's, whatever its header says."""
    found = _definitions(db)
    return min(range(1, len(STEPS) + 1), key=lambda each: len(model(each).definitions ^ found))


def create(db: Database, version: int | None = None) -> None:
    """Gives an empty database the tables of a version, or of the newest. `upgrade` must follow."""
    for statement in model(version).statements:
        db.run(statement)
    db.run(f"PRAGMA user_version = {version or len(STEPS)}")


def upgrade(db: Database) -> None:
    """Takes the steps that a database lacks, and begins a new lineage in it."""
    version = db.value("PRAGMA user_version")
    _take_steps(db, STEPS[version:])
    if version <= STEPS.index(_VERSION_3):
        fill_version_3(db)
    db.run(f"PRAGMA application_id = {APPLICATION_ID}")
    db.run(f"PRAGMA user_version = {len(STEPS)}")
    db.run("REPLACE INTO lineage VALUES (1, ?1, seal(1, ?1))", os.urandom(8).hex())
    db.run("REPLACE INTO change VALUES (0, '', '', seal(0, '', ''))")


def _take_steps(db: Database, steps: tuple[str, ...]) -> None:
    for step in steps:
        for statement in step.split(";\n"):
            db.run(statement)
