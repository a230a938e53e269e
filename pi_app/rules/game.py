"""The state of a game in any mode: a header, its moves, and what follows from them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pi_app.rules.header import Header
from pi_app.rules.moves import Action, Move
from pi_app.sudoku.grid import NO_CELL, Grid

Cleared: TypeAlias = tuple[tuple[int, int], ...]  # each cell, and the marks that it lost to a tile


class End(StrEnum):
    FILLED = "filled"
    STALEMATE = "stalemate"
    TIME = "time"
    GIVEN_UP = "given-up"
    SOLVED = "solved"
    DEADLOCK = "deadlock"


class Outcome(Struct, frozen=True):
    end: End
    winners: tuple[int, ...]  # ascending


class Step(Struct, frozen=True):
    """What one undo takes back, or one redo puts back."""

    action: Action  # one that changes tiles or marks
    cell: int = NO_CELL
    digit: int = 0  # laid, erased or marked
    replaced: int = 0  # the tile that lay there before this one
    removes: bool = False  # the mark was rubbed out


class Snapshot(Struct, frozen=True):
    """A sheet's tiles and marks on the other side of a step."""

    step: Step
    digits: Grid
    owners: tuple[int, ...]
    marks: tuple[int, ...]
    rubbed_out: tuple[int, ...]
    cleared: tuple[Cleared, ...]


class Sheet(Struct, frozen=True, kw_only=True):
    """One grid: the shared one, or a duellist's private copy."""

    digits: Grid
    owners: tuple[int, ...] = (0,) * 81  # who wrote each cell; 0 for a given or an empty one
    marks: tuple[int, ...] = (0,) * 81  # pencil marks, as masks
    rubbed_out: tuple[int, ...] = (0,) * 81  # those that a player took away, one by one
    errors: int = 0
    hints: int = 0
    flawless: bool = True
    finished_at: int | None = None
    out: bool = False  # resigned, or in deadlock
    # What can be undone and redone, the next one last, and the marks that each tile cleared.
    done: tuple[Snapshot, ...] = ()
    undone: tuple[Snapshot, ...] = ()
    cleared: tuple[Cleared, ...] = ((),) * 81

    @property
    def in_play(self) -> bool:
        """Tells whether the grid is neither finished nor out, even if the game is over."""
        return not self.out and self.finished_at is None

    @property
    def removed_marks(self) -> tuple[int, ...]:
        """Gives, for each empty cell, the digits that the player has ruled out."""
        cells = zip(self.digits, self.rubbed_out, self.marks, strict=True)
        return tuple(0 if digit else gone & ~marks for digit, gone, marks in cells)


class Number(Struct, frozen=True):
    """A number that stands in the Board Game."""

    cell: int
    digit: int
    seat: int
    turn: int  # the count of turns before the one it was written in
    at: int
    proven: bool = False


class Turn(Struct, frozen=True):
    seat: int
    count: int  # turns before this one
    started: int
    deadline: int | None  # None in an untimed turn
    written: int = 0  # numbers written in it


class Game(Struct, frozen=True, kw_only=True):
    header: Header
    solution: Grid
    moves: tuple[Move, ...] = ()  # those that were allowed; never `wait`
    now: int = 0  # game time; it stops at the end
    sheets: tuple[Sheet, ...]  # one, or in a Duel one a seat
    turn: Turn | None = None  # None when over, or in a mode without turns
    outcome: Outcome | None = None
    numbers: tuple[Number, ...] = ()  # Board Game, oldest first
    failed: tuple[int, ...] = ()  # Board Game: the seat of each failed challenge
    fresh_from: int = 0  # Board Game: the first turn since the latest rewind or restart
    finishers: tuple[int, ...] = ()  # Duel: the seats with a full grid, first one first
    lifted: tuple[int, ...] = ()  # where in `moves` each tile is that was taken back at once
    # By seat number, with the table's at 0, so that nobody need search `moves` for them.
    move_counts: tuple[int, ...] = (0,) * 5
    last_moves: tuple[Move | None, ...] = (None,) * 5

    def sheet(self, seat: int) -> Sheet:
        """Returns the grid that this seat sees."""
        return self.sheets[self.header.seats.index(seat) if len(self.sheets) > 1 else 0]

    def with_sheet(self, seat: int, sheet: Sheet) -> "Game":
        """Returns the game with the seat's grid replaced by this one."""
        index = self.header.seats.index(seat) if len(self.sheets) > 1 else 0
        return replace(self, sheets=(*self.sheets[:index], sheet, *self.sheets[index + 1 :]))

    def was_lifted(self, index: int) -> bool:
        """Tells whether `moves[index]` laid a tile that clashed, or was found wrong at once."""
        return range(len(self.moves))[index] in self.lifted

    def ended(self, end: End, winners: Iterable[int] = ()) -> "Game":
        """Returns the game as over, with that ending and those winners."""
        return replace(self, turn=None, outcome=Outcome(end, tuple(sorted(winners))))
