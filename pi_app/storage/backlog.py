"""The changes that are not on disk yet, in the order in which the table asked for them."""

import logging
import time
from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.effects import (
    AddPlayer,
    BringBackPlayer,
    DropGame,
    DropWaiting,
    KeepWaiting,
    RemovePlayer,
    RenamePlayer,
    SaveGame,
    SaveSetting,
)
from pi_app.contract.imports import KeepPuzzle, PuzzleKept
from pi_app.contract.memory import (
    PROFILE_SETTING,
    ROSTER_SETTING,
    Roster,
    SavedGame,
    SolutionShown,
    name_key,
    renamed_game,
    renames_between,
    seat_name,
)
from pi_app.errors import UserError
from pi_app.rules.game import Game
from pi_app.storage.db.database import Database
from pi_app.storage.db.key_values import write_value
from pi_app.storage.games import known, players, saves
from pi_app.storage.games.ledger import enter_game
from pi_app.storage.games.standings import ledger_name
from pi_app.storage.supply.keyed_in import keep_puzzle

PlayerChange: TypeAlias = AddPlayer | RenamePlayer | RemovePlayer | BringBackPlayer
Change: TypeAlias = (
    SaveGame
    | DropGame
    | KeepWaiting
    | DropWaiting
    | SaveSetting
    | KeepPuzzle
    | SolutionShown
    | PlayerChange
)
_log = logging.getLogger(__name__)


class _Entry(Struct, frozen=True):
    change: Change
    roster: Roster  # whom the table meant by each name, since the command line may rename them
    date: str


class Backlog(Struct, frozen=True):
    """It is never changed in place, so another thread or process can be given it at any time."""

    entries: tuple[_Entry, ...] = ()
    running_key: str = ""  # of the running game on disk, if the table knows of it
    on_disk: SavedGame | None = None  # that game, if it is certain to be there just so

    def adding(self, change: Change, roster: Roster) -> "Backlog":
        """Returns the backlog with one more change. A save replaces the last of its game."""
        entries = self.entries
        if isinstance(change, SaveGame) and not entries and _saved(change) == self.on_disk:
            return self
        if entries and _is_superseded(entries[-1].change, change):
            entries = entries[:-1]
        entry = _Entry(change, roster, time.strftime("%Y-%m-%d %H:%M"))
        return replace(self, entries=(*entries, entry))

    def would_be_missed(self) -> bool:
        """Says whether it holds more than the table's note of which names it knows."""
        changes = (entry.change for entry in self.entries)
        return any(not isinstance(c, SaveSetting) or c.name != ROSTER_SETTING for c in changes)

    def games(self) -> dict[str, Game]:
        """Returns the games that are not on disk as they stand, by their keys."""
        changes = (entry.change for entry in self.entries)
        saved = (each.saved if isinstance(each, KeepWaiting) else each for each in changes)
        return {each.key: each.game for each in saved if isinstance(each, SaveGame | SavedGame)}

    def puzzles_not_kept(self) -> list[PuzzleKept]:
        """Returns the answers to the keyed-in puzzles, for when the write has failed."""
        changes = (entry.change for entry in self.entries)
        return [PuzzleKept(each.request, 0) for each in changes if isinstance(each, KeepPuzzle)]

    def write(self, db: Database) -> tuple["Backlog", list[PuzzleKept]]:
        """Makes every change. Returns the empty backlog that follows, and the puzzles' answers."""
        after, kept = replace(self, entries=()), []
        for entry in self.entries:
            renames = renames_between(entry.roster, players.read_roster(db))
            match change := entry.change:
                case SaveGame():
                    save = replace(change, game=renamed_game(change.game, renames))
                    after = after._save(db, save, entry.date)
                case DropGame():
                    after._put_running_away(db)
                    after = Backlog()
                case KeepWaiting(saved):
                    game = renamed_game(saved.game, renames)
                    saves.add_to_pile(db, replace(saved, game=game), "waiting")
                case DropWaiting(key):
                    saves.discard_waiting(db, key)
                case SaveSetting(name, value):
                    write_value(db, "setting", _setting_name(name, renames), value)
                case KeepPuzzle():
                    kept.append(PuzzleKept(change.request, keep_puzzle(db, change)))
                case SolutionShown(key, game):
                    known.note_solution_shown(db, key, renamed_game(game, renames))
                case _:
                    _change_player(db, change, renames)
        return after, kept

    def applied_to_copy(self, db: Database) -> Database:
        """Returns a copy of the state in memory, as it will be once the backlog is written."""
        copy = db.in_memory()
        with copy.writing():
            replace(self, on_disk=None).write(copy)
        return copy

    def _save(self, db: Database, save: SaveGame, date: str) -> "Backlog":
        saved, on_disk = _saved(save), self.on_disk
        if db.value("SELECT key FROM running") != save.key:
            self._put_running_away(db)
            on_disk = None
        saves.take_from_piles(db, save.key)
        if save.game.outcome:
            saves.clear_running(db)
            enter_game(db, save.key, save.game, date)
            return Backlog()
        saves.write_running(db, saved, on_disk)
        known.note_play(db, save.key, save.game)
        return Backlog((), save.key, saved)

    def _put_running_away(self, db: Database) -> None:
        """A game that the table never saw, as when the file was unreadable at first, waits."""
        seen = db.value("SELECT key FROM running") == self.running_key
        saves.put_running_away(db, "discarded" if seen else "waiting")


def _saved(save: SaveGame) -> SavedGame:
    return SavedGame(save.key, save.game, save.set_up, save.notes)


def _is_superseded(earlier: Change, later: Change) -> bool:
    return (
        isinstance(earlier, SaveGame)
        and isinstance(later, SaveGame)
        and (earlier.key, earlier.game.outcome) == (later.key, None)
    )


def _setting_name(name: str, renames: Mapping[str, str]) -> str:
    new = renames.get(name.removeprefix(PROFILE_SETTING))
    return PROFILE_SETTING + name_key(new) if new and name.startswith(PROFILE_SETTING) else name


def _change_player(db: Database, change: PlayerChange, renames: Mapping[str, str]) -> None:
    """A name that the ledger cannot hold changes nothing."""
    try:
        match change:
            case AddPlayer(typed) if name := ledger_name(typed):
                players.add_player(db, name)
            case RenamePlayer(old, typed) if name := ledger_name(typed):
                players.rename_player(db, seat_name(old, renames), name)
            case RemovePlayer(name):
                players.remove_player(db, seat_name(name, renames))
            case BringBackPlayer(number):
                players.bring_back_player(db, number)
    except UserError as refusal:  # the command line was quicker
        _log.warning("%s", refusal)
