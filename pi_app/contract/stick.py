"""The USB stick: what the table asks to be done with it, and is told."""

from typing import Literal, TypeAlias

from msgspec import Struct

from pi_app.contract.memory import Holdings
from pi_app.contract.parts import Part
from pi_app.rules.contests import Contest
from pi_app.rules.header import TrialResult
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import Message

FOLDER = "Sudoku Table"  # on the stick; all that the table writes is in it
Paper: TypeAlias = Literal["a4", "letter"]


class Backup(Struct, frozen=True):
    """One with no name is what the last restore replaced, and lies on the SD card."""

    path: str  # from the top of the stick, or of the file system
    name: str
    holdings: Holdings


class Tally(Struct, frozen=True):
    """What became of the puzzles in some files."""

    added: int = 0
    known: int = 0  # they were there already
    left_out: int = 0
    unread_files: int = 0  # they were meant for the table, and could not be read to their end
    cut_short: bool = False  # the search reached a limit, so some files were not looked at

    @property
    def needs_report(self) -> bool:
        """Whether anything did not go in."""
        return bool(self.left_out or self.unread_files or self.cut_short)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.added + other.added,
            self.known + other.known,
            self.left_out + other.left_out,
            self.unread_files + other.unread_files,
            self.cut_short or other.cut_short,
        )


# Jobs. One runs at a time, and ends with one of the JobEnd events or with the stick's pulling.


class AddPuzzles(Struct, frozen=True):
    """Answered by PuzzlesAdded."""


class WriteReport(Struct, frozen=True):
    """Says why puzzles were left out. Answered by Written."""


class BackUp(Struct, frozen=True):
    """Answered by Written."""

    missing: frozenset[Part] = frozenset()  # which `doctor` cannot see beside a running table


class WritePdf(Struct, frozen=True):
    """Answered by Written."""

    puzzles: Literal["cards", "codex"] | Tier  # fresh ones, if a tier
    paper: Paper
    shape: str = CLASSIC.shape  # of the fresh ones


class WriteStandings(Struct, frozen=True):
    """Answered by Written."""

    contest: Contest
    places: tuple[tuple[int, TrialResult], ...]
    paper: Paper


class FetchBackup(Struct, frozen=True):
    """Copies it to the SD card. Answered by BackupFetched."""

    backup: Backup


class Restore(Struct, frozen=True):
    """For storage. Answered by Restored or RestoreFailed."""

    path: str


class RestoreEnded(Struct, frozen=True):
    """The fetched backup is needed no more."""

    restored: bool


class StickPlugged(Struct, frozen=True):
    usable: bool  # or else it could not be mounted


class StickPulled(Struct, frozen=True):
    pass


class StickContents(Struct, frozen=True, kw_only=True):
    """What has been found on it so far."""

    puzzles: int = 0
    more: bool = False  # some puzzles or files were not counted
    unread_files: int = 0  # they are meant for the table, and give no puzzle
    cut_short: bool = False  # the search reached a limit
    backups: tuple[Backup, ...] = ()  # the latest first
    report_due: bool = False  # the table holds reasons that are on no stick yet
    searched: bool = False


class JobProgress(Struct, frozen=True):
    added: int


class PuzzlesAdded(Struct, frozen=True):
    tally: Tally
    collection: str | None  # the one that they went into; None if there were several
    more: bool  # the rest go in without the stick, and GradingEnded follows
    reported: bool  # the reasons are on the stick


class Written(Struct, frozen=True):
    name: str  # in FOLDER


class BackupFetched(Struct, frozen=True):
    path: str


class JobFailed(Struct, frozen=True):
    reason: Message


class RestoreFailed(Struct, frozen=True):
    reason: Message


class GradingEnded(Struct, frozen=True):
    """The tally is of the whole import, with what went in while the stick was there."""

    tally: Tally


class GradingHeldUp(Struct, frozen=True):
    """It is tried again later."""

    reason: Message


Job: TypeAlias = AddPuzzles | WriteReport | BackUp | WritePdf | WriteStandings | FetchBackup
JobEnd: TypeAlias = PuzzlesAdded | Written | BackupFetched | JobFailed
StickEffect: TypeAlias = Job | RestoreEnded
StickEvent: TypeAlias = (
    StickPlugged
    | StickPulled
    | StickContents
    | JobProgress
    | JobEnd
    | RestoreFailed
    | GradingEnded
    | GradingHeldUp
)
