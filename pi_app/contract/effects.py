"""Everything that the table asks the world to do."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from pi_app.contract.contests import ReadAttempts
from pi_app.contract.imports import ImportPick, ImportsEffect
from pi_app.contract.memory import SavedGame, SolutionShown
from pi_app.contract.stick import Restore, StickEffect
from pi_app.contract.voice import USUAL_VOICE, Voice
from pi_app.players.view import View
from pi_app.rules.game import Game
from pi_app.rules.header import Source
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import Message


class SaveGame(Struct, frozen=True):
    """Keeps the running game, in place of any other; answered by Saved or SaveFailed.

    A game that is over leaves that place and enters the ledger, once for each key, and
    LedgerChanged follows. A waiting game of that key waits no more.
    """

    serial: int
    key: str
    game: Game
    set_up: bool = True
    notes: str = ""  # the table's own, given back as they are


class KeepWaiting(Struct, frozen=True):
    """Keeps an unfinished game beside the running one, until it is saved again or dropped."""

    saved: SavedGame


class DropWaiting(Struct, frozen=True):
    """Discards a waiting game. KeepWaiting or SaveGame brings it back."""

    key: str


class DropGame(Struct, frozen=True):
    """Discards the running game, as DropWaiting does a waiting one."""


class SaveSetting(Struct, frozen=True):
    name: str
    value: str


class AddPlayer(Struct, frozen=True):
    """Answered by LedgerChanged."""

    name: str


class RenamePlayer(Struct, frozen=True):
    """Answered by LedgerChanged."""

    old: str
    new: str


class RemovePlayer(Struct, frozen=True):
    """Their games stay, as a guest's. Answered by LedgerChanged."""

    name: str


class BringBackPlayer(Struct, frozen=True):
    """Undoes a removal. Answered by LedgerChanged."""

    number: int  # from WaysBackRead


class ReadWaysBack(Struct, frozen=True):
    """Answered by WaysBackRead."""


class ReadLedger(Struct, frozen=True):
    """Answered by LedgerChanged: the command line may have added players or puzzles."""


class DrawPuzzle(Struct, frozen=True):
    """Answered by PuzzleDrawn or NoPuzzle."""

    request: int
    source: Source
    tier: Tier | None = None  # a card's level (None for any), or a fresh puzzle's tier
    number: int = 0  # of the Codex puzzle or import; 0 is the import after the last one drawn
    pick: ImportPick | None = None  # narrows that 0 down, and passes over what is solved
    shape: str = CLASSIC.shape  # a fresh puzzle's; any other has its own
    shapes: tuple[str, ...] = tuple(SHAPES)  # the next import is of one of these


class CheckPuzzle(Struct, frozen=True):
    """Answered by PuzzleChecked."""

    request: int
    puzzle: Grid
    geometry: Geometry = CLASSIC


class FindHint(Struct, frozen=True):
    """Answered by HintReady."""

    request: int
    puzzle: Grid
    digits: Grid
    marks: tuple[int, ...] = (0,) * 81
    removed: tuple[int, ...] = (0,) * 81
    geometry: Geometry = CLASSIC


class Think(Struct, frozen=True):
    """Answered by MoveChosen. It replaces any unanswered one for the same seat."""

    request: int
    view: View


class Sound(StrEnum):
    KEY = "key"
    REFUSED = "refused"
    JOINED = "joined"
    LEFT = "left"
    WRITTEN = "written"
    TURN = "turn"
    TICK = "tick"
    TIME_UP = "time-up"
    CHALLENGE = "challenge"
    WIPED = "wiped"
    PROVEN = "proven"
    ERROR = "error"
    WON = "won"
    OVER = "over"


class PlaySound(Struct, frozen=True):
    sound: Sound


class Speak(Struct, frozen=True):
    text: Message
    interrupt: bool = False  # or else it waits for what is being said
    language: str = ""  # a code, if not the table's
    voice: Voice = USUAL_VOICE


class RetrySpeech(Struct, frozen=True):
    """If speech fails at its next try, PartLost says why, even if it has said so before."""


class ShutDown(Struct, frozen=True):
    """Powers the Pi off."""


StorageEffect: TypeAlias = (
    SaveGame
    | DropGame
    | KeepWaiting
    | DropWaiting
    | SolutionShown
    | SaveSetting
    | AddPlayer
    | RenamePlayer
    | RemovePlayer
    | BringBackPlayer
    | ReadWaysBack
    | ReadLedger
    | ReadAttempts
    | DrawPuzzle
    | ImportsEffect
    | Restore
)
ThinkerEffect: TypeAlias = CheckPuzzle | FindHint | Think
Effect: TypeAlias = (
    StorageEffect | ThinkerEffect | StickEffect | PlaySound | Speak | RetrySpeech | ShutDown
)
