"""Everything that can happen to the table. Times are the monotonic clock's milliseconds."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from pi_app.contract.contests import AttemptsRead, DateChanged
from pi_app.contract.imports import ImportsEvent
from pi_app.contract.memory import (
    EarlierState,
    Ledger,
    Memory,
    PracticeFound,
    Roster,
    SavedGame,
    Standing,
    StorageNotice,
)
from pi_app.contract.parts import Part
from pi_app.contract.stick import StickEvent
from pi_app.contract.usb import OverlayPressed, UsbEvent
from pi_app.rules.game import Game
from pi_app.rules.header import Source
from pi_app.rules.moves import Move
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.hint import Hint
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import NOTHING, Message

KEYS = "123A456B789C*0#D"  # row by row
MAIN = 0  # the table's own keypad and OLED; a console goes by its seat, 1-4


class KeyPressed(Struct, frozen=True):
    key: str  # one of KEYS, or a USB keypad's arrow or Num Lock
    at: int
    console: int = MAIN  # whose keypad it is: the table's, or a seat's console or USB keypad
    seven_on_top: bool = False  # its digits lie as on a number pad


class ButtonDown(Struct, frozen=True):
    seat: int
    at: int


class ButtonUp(Struct, frozen=True):
    seat: int
    at: int


class CellPressed(Struct, frozen=True):
    cell: int
    at: int


class Tick(Struct, frozen=True):
    """Nothing but time has passed."""


class PartLost(Struct, frozen=True):
    """A part is missing at the start, or has gone."""

    part: Part
    fix: Message = NOTHING  # what to do about it, for the OLED: 60 characters at most


class PartFound(Struct, frozen=True):
    """A lost part is back, or a console has come."""

    part: Part


class SpeakerFound(Struct, frozen=True):
    """Speech would be heard."""


class ConsoleSeated(Struct, frozen=True):
    """A console with no seat of its own was given one, which is worth remembering."""

    uid: str
    seat: int


class Saved(Struct, frozen=True):
    serial: int  # this save, and every one before it, is on disk


class SaveFailed(Struct, frozen=True):
    serial: int
    reason: Message  # "The SD card is full"; 24 characters at most


class GamesRecalled(Struct, frozen=True):
    """The waiting games, the latest first. They follow the start, since replaying takes time."""

    games: tuple[SavedGame, ...]


class Restored(Struct, frozen=True):
    """A backup has replaced all that was kept. GamesRecalled follows."""

    memory: Memory


class LedgerChanged(Struct, frozen=True):
    ledger: Ledger
    roster: Roster = {}


class WaysBackRead(Struct, frozen=True):
    """All that can be brought back, the latest first."""

    states: tuple[EarlierState, ...] = ()
    discarded: tuple[SavedGame, ...] = ()
    removed: tuple[tuple[int, Standing], ...] = ()  # players, with their numbers


class PuzzleDrawn(Struct, frozen=True):
    request: int
    puzzle: Grid
    tier: Tier
    source: Source
    number: int
    geometry: Geometry = CLASSIC


class NoPuzzle(Struct, frozen=True):
    request: int
    reason: Message


class PuzzleChecked(Struct, frozen=True):
    request: int
    solutions: int  # 0, 1, or 2 for many
    tier: Tier | None


class HintReady(Struct, frozen=True):
    request: int
    hint: Hint | None  # None if the thinker failed


class MoveChosen(Struct, frozen=True):
    request: int
    seat: int
    move: Move | None  # to be made when game time reaches `move.at`


class GameResumed(Struct, frozen=True):
    """Carries on with a game at once, with no set-up."""

    game: Game


class ShutDownRefused(Struct, frozen=True):
    """The Pi cannot be powered off from here."""


class Stopping(Struct, frozen=True):
    """The daemon is about to exit."""


Press: TypeAlias = KeyPressed | ButtonDown | ButtonUp | CellPressed | OverlayPressed
Event: TypeAlias = (
    Press
    | Tick
    | PartLost
    | PartFound
    | SpeakerFound
    | ConsoleSeated
    | Saved
    | SaveFailed
    | PracticeFound
    | StorageNotice
    | GamesRecalled
    | Restored
    | LedgerChanged
    | WaysBackRead
    | PuzzleDrawn
    | NoPuzzle
    | AttemptsRead
    | DateChanged
    | ImportsEvent
    | StickEvent
    | UsbEvent
    | PuzzleChecked
    | HintReady
    | MoveChosen
    | GameResumed
    | ShutDownRefused
    | Stopping
)
Post: TypeAlias = Callable[[Event], None]  # hands an event to the daemon, from any thread
