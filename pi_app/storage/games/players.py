"""Named players, each a row of running totals, so that reading them never walks the games.

A removed player keeps their row and their results, under a key that no name can have.
"""

import itertools

import msgspec
from msgspec.structs import replace

from pi_app.contract.memory import (
    NAME_LIMIT,
    PROFILE_SETTING,
    Roster,
    Standing,
    is_removed,
    name_key,
    removed_name,
)
from pi_app.errors import UserError
from pi_app.storage.db.database import Database, Row
from pi_app.storage.db.errors import Cause, StorageError, decoding
from pi_app.storage.db.key_values import read_values, write_value
from pi_app.storage.db.rows import insert_row, next_id, replace_row, sealed_rows, update_rows
from pi_app.storage.db.second_copy import position
from pi_app.storage.db.soundness import need_sound_rows
from pi_app.storage.games.saves import rename_in_games

TOTALS = (
    "total",
    "games",
    "hinted",
    "solved",
    "flawless",
    "under_benchmark",
    "fewest_givens",
    "board_rounds",
    "board_wins",
    "board_best",
)
_COLUMNS = ("name", *TOTALS[:-3], "best_times", "codex_solved", *TOTALS[-3:])  # in the row's order
_MORE = ("matches", "match_wins", "stars", "shape_best_times", "latest_times")  # kept as JSON
PRESENT = "player.key NOT LIKE '[%'"  # the condition that a player is not removed


def find_player(db: Database, name: str) -> int | None:
    """Returns the number of the player who has that name."""
    # A damaged index would hide a player, and their next game would go to a new one.
    query = "SELECT id FROM player NOT INDEXED WHERE key = ?"
    player: int | None = db.value(query, name_key(name))
    return player


def add_player(db: Database, name: str) -> int:
    """Returns the number of the player of that name, who is added if need be."""
    if (player := find_player(db, name)) is None:
        _free_name(db, name)
        insert_player(db, player := next_id(db, "player"), Standing(name=name))
    if find_player(db, name) != player:
        raise StorageError(Cause.DAMAGED, "a player cannot be found again")
    return player


def insert_player(db: Database, player: int, standing: Standing) -> None:
    """Adds a player's row."""
    insert_row(db, "player", player, name_key(standing.name), None, *_stored(standing).values())
    write_more(db, player, standing)


def known_player(db: Database, name: str) -> int | None:
    """Returns the player who has that name, or had it and is not removed."""
    return find_player(db, name) or find_player(db, _former_names(db).get(name_key(name), ""))


def player_for(db: Database, name: str) -> int | None:
    """Returns whom a result counts for. A record may hold a name that has been given up."""
    if player := known_player(db, name):
        return player
    return None if name_key(name) in _former_names(db) else add_player(db, name)


def rename_player(db: Database, old: str, new: str) -> None:
    """Renames a player, who keeps their results, unfinished games and profile.

    Raises UserError if there is no such player, or the new name is another's.
    """
    player = _need_player(db, old)
    if find_player(db, new) not in (None, player):
        raise UserError(f"Another player is called {new!r} already. Choose another name.")
    _move(db, player, old, new)


def remove_player(db: Database, name: str) -> None:
    """Makes a player's games a guest's. Raises UserError if there is no such player."""
    player = _need_player(db, name)
    _move(db, player, name, removed_name(player))


def bring_back_player(db: Database, player: int) -> None:
    """Undoes a removal. If another player has the name by now, it gets a number at its end."""
    if standing := removed_players(db).get(player):
        _move(db, player, removed_name(player), unused_name(db, standing.name))


def unused_name(db: Database, name: str) -> str:
    """Returns the name, with a number at its end if a player has it already."""
    numbered = (f"{name[: NAME_LIMIT - 1 - len(str(n))].strip()} {n}" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if not find_player(db, each))


def _move(db: Database, player: int, old: str, new: str) -> None:
    """Moves all that is kept under a player's name to another name."""
    if name_key(new) != name_key(old):
        _free_name(db, new)
        replace_row(db, "former_name", name_key(old), player)
        old_setting, new_setting = (PROFILE_SETTING + name_key(name) for name in (old, new))
        profile = read_values(db, "setting").get(old_setting)
        db.run("DELETE FROM setting WHERE name IN (?, ?)", old_setting, new_setting)
        if profile:
            write_value(db, "setting", new_setting, profile)
    shown = {} if is_removed(new) else {"name": new}
    update_rows(db, "player", {"key": name_key(new), **shown}, "id = ?", player)
    rename_in_games(db, {name_key(old): new})


def _free_name(db: Database, name: str) -> None:
    """Earlier releases left a renamed player's unfinished games under the old name."""
    if (today := _former_names(db).get(name_key(name))) is not None:
        rename_in_games(db, {name_key(name): today})


def _need_player(db: Database, name: str) -> int:
    player = find_player(db, name)
    if player is None:
        raise UserError(f"No player is called {name!r}. `sudoku-table ledger` lists the players.")
    return player


def _former_names(db: Database) -> dict[str, str]:
    """Today's name for the key of each name that was given up; "" if its player is removed."""
    players = sealed_rows(db, "player", f"{PRESENT} ORDER BY id")
    names = {player: name for player, _, _, name, *_ in players}
    version_1 = {former: name for _, _, former, name, *_ in players if former}
    return version_1 | {
        key: names.get(player, "") for key, player in sealed_rows(db, "former_name")
    }


def read_roster(db: Database) -> Roster:
    """Returns what each player is called now."""
    lineage = position(db).lineage  # another file's players may have the same numbers
    return {
        f"{lineage}:{player}": key if is_removed(key) else name
        for player, key, _, name, *_ in sealed_rows(db, "player")
    }


def read_standings(db: Database) -> list[Standing]:
    """Returns the standing of each player who is not removed."""
    settings = read_values(db, "setting")
    return [
        replace(
            each, ladder_stars=_ladder_stars(settings.get(PROFILE_SETTING + name_key(each.name)))
        )
        for each in _standings(db, PRESENT).values()
    ]


def _ladder_stars(profile: str | None) -> int:
    """A profile is the table's own JSON, which the table too passes over if it is unreadable."""
    try:
        return int(msgspec.json.decode(profile or "{}")["climb"]["stars"])
    except (msgspec.DecodeError, LookupError, TypeError, ValueError):
        return 0


def removed_players(db: Database) -> dict[int, Standing]:
    """Returns the removed players by their numbers, the highest first."""
    return _standings(db, f"NOT {PRESENT} ORDER BY id DESC")


def read_standing(db: Database, player: int) -> Standing:
    """Returns one player's standing."""
    with decoding():
        (standing,) = _standings(db, "id = ?", player).values()
    return standing


def write_standing(db: Database, player: int, standing: Standing) -> None:
    """Stores a player's totals."""
    totals = {column: value for column, value in _stored(standing).items() if column != "name"}
    update_rows(db, "player", totals, "id = ?", player)
    write_more(db, player, standing)


def write_more(db: Database, player: int, standing: Standing) -> None:
    """Stores those of a player's figures that have no column in their row."""
    figures = {name: getattr(standing, name) for name in _MORE if getattr(standing, name)}
    if figures:
        replace_row(db, "player_more", player, msgspec.json.encode(figures).decode())


def _standings(db: Database, where: str, *values: object) -> dict[int, Standing]:
    rows = need_sound_rows("player", db.run(f"SELECT * FROM player WHERE {where}", *values))
    more: dict[int, str] = dict(sealed_rows(db, "player_more"))
    with decoding():
        return {row[0]: _standing(row, more.get(row[0], "{}")) for row in rows}


def _stored(standing: Standing) -> dict[str, object]:
    return {column: getattr(standing, column) for column in _COLUMNS} | {
        "best_times": msgspec.json.encode(standing.best_times).decode(),
        "codex_solved": msgspec.json.encode(sorted(standing.codex_solved)).decode(),
    }


def _standing(row: Row, more: str) -> Standing:
    fields = dict(zip(_COLUMNS, row[3:], strict=False)) | msgspec.json.decode(more)
    for column in ("best_times", "codex_solved"):
        fields[column] = msgspec.json.decode(fields[column])
    return msgspec.convert(fields, Standing)
