"""The game on the table and those that wait, and keeping them all saved."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.effects import DropGame, DropWaiting, KeepWaiting, SaveGame
from pi_app.contract.memory import PracticeFound, SavedGame, renamed_game
from pi_app.contract.scene import Show
from pi_app.players.view import View
from pi_app.rules.contests import given_up
from pi_app.rules.game import Game
from pi_app.rules.header import Source
from pi_app.rules.moves import Move
from pi_app.rules.trial import is_attempt
from pi_app.sudoku.grid import NO_CELL
from pi_app.sudoku.hint import Hint
from pi_app.table.core.keypads import Flash, Keypads
from pi_app.table.core.outbox import Outbox
from pi_app.table.core.timers import Clock, Timer
from pi_app.text.message import NOTHING, Message, _

CHECKPOINT_MS = 4000  # with a second for the write, a power cut costs a turn under 5 s
MOST_WAITING = 30
_PATIENCE_MS = 5000  # with a save that has had no answer


class Plan(Struct, frozen=True):
    """What a computer seat was last asked, and the move that it means to make."""

    view: View
    request: int
    answered: bool = False
    move: Move | None = None


class OpenHint(Struct, frozen=True):
    """A hint that has been asked for, and how far it has been read."""

    request: int  # 0 until it is asked for again, after the game has been put back
    hint: Hint | None = None  # None while it is being found
    page: int = 0
    shown: bool = True
    asker: int = 0  # the seat for which it was counted; 0 if it is being found again
    from_marks: bool = False


class Notes(Struct, frozen=True, kw_only=True):
    """What is saved of a `Sitting` besides its game. It is JSON, so a key never changes."""

    set_up_step: int = 0
    inked: bool = True
    cells_to_ink: frozenset[int] = msgspec.field(default=frozenset(), name="behind")
    hint_page: int | None = None  # of an open hint
    hint_warned: bool = False
    seats_left: Mapping[str, int] = {}


def notes_of(saved: SavedGame) -> Notes | None:
    """Reads a saved game's notes. A game from version 1 of the database has none."""
    with contextlib.suppress(msgspec.DecodeError):
        return msgspec.json.decode(saved.notes, type=Notes)
    return None


@dataclass(kw_only=True)
class Sitting:
    """The game on the table, and what the table keeps beside it."""

    key: str  # what storage knows it by
    game: Game
    set_up: bool  # False until the tap that starts it
    set_up_step: int = 0
    inked: bool = True  # False once the sheet has been wiped for another game
    cells_to_ink: frozenset[int] = frozenset()  # their ink may not agree with the game
    clock_origin: int | None = None  # when game time was 0; None while the clocks stand
    challenge_waited_in: int | None = None  # the turn whose clock has already waited for one
    flourish: Show | None = None  # the latest sweep or verdict, which ends by itself
    hint: OpenHint | None = None
    hint_warned: bool = False
    plans: tuple[Plan, ...] = ()
    hurried_turn: int | None = None  # a computer's, that nobody wants to wait for
    skips_to_end: bool = False  # only computers still race, and nobody wants to wait for them
    seats_left: dict[str, int] = field(default_factory=dict)  # by names taken off before the start
    saved_at: int = 0  # in game time
    saved_notes: Notes | None = None
    unsaved: tuple[tuple[int, int], ...] = ()  # a save's serial, and the cell that waits for it

    @property
    def holds_play(self) -> bool:
        """Whether dropping it would lose anything: a move, earlier rounds, or an unsaved puzzle."""
        header = self.game.header
        earlier = header.totals or header.trial_done
        return bool(self.game.moves or earlier or header.source is Source.OWN or self.is_spent)

    @property
    def is_spent(self) -> bool:
        """Whether it is someone's one attempt at a contest, and has shown them some givens."""
        shown = self.set_up or self.set_up_step > 0 or not self.inked
        return shown and is_attempt(self.game.header)

    def notes(self) -> Notes:
        """Returns what must come back with the game after a power cut."""
        return Notes(
            set_up_step=self.set_up_step,
            inked=self.inked,
            cells_to_ink=self.cells_to_ink,
            hint_page=self.hint.page if self.hint else None,
            hint_warned=self.hint_warned,
            seats_left=self.seats_left,
        )

    def as_saved(self) -> SavedGame:
        """Returns it as storage keeps it."""
        notes = msgspec.json.encode(self.notes()).decode()
        return SavedGame(self.key, self.game, self.set_up, notes)


class Games:
    """Every game that the table holds, and how their saving is going."""

    def __init__(self, clock: Clock, outbox: Outbox, pads: Keypads, run: str) -> None:
        self._clock, self._outbox, self._pads = clock, outbox, pads
        self._run = run  # differs at every start, so that no two games share a key
        self.current: Sitting | None = None
        self.waiting: tuple[SavedGame, ...] = ()  # the latest first
        self.not_saving = NOTHING  # the reason, while saves fail
        self._last_save = 0
        self._unanswered_since: int | None = None

    @property
    def is_unfinished(self) -> bool:
        """Whether a game is on the table, and has not ended."""
        return self.current is not None and self.current.game.outcome is None

    def unfinished(self) -> tuple[SavedGame, ...]:
        """Returns the games to carry on with: the one on the table, and then those that wait.

        A set-up that nobody has touched does not come before a game that waits, and a blank
        grid does not come before a game of the same puzzle.
        """
        sitting = self.current
        if sitting is None or not self.is_unfinished:
            return self.waiting
        if self.waiting and not (sitting.holds_play or sitting.set_up or sitting.set_up_step):
            return self.waiting
        puzzle = None if sitting.holds_play else sitting.game.header.puzzle
        same = [saved for saved in self.waiting if saved.game.header.puzzle == puzzle][:1]
        keys = {saved.key for saved in same}
        return (*same, sitting.as_saved(), *(s for s in self.waiting if s.key not in keys))

    def begun_attempts(self) -> tuple[SavedGame, ...]:
        """Returns the attempts at contests that have been begun, and not finished."""
        attempts = tuple(saved for saved in self.waiting if is_attempt(saved.game.header))
        if self.current is not None and self.is_unfinished and self.current.is_spent:
            return (self.current.as_saved(), *attempts)
        return attempts

    def is_full(self) -> bool:
        """Whether another game would be one too many."""
        return self._count() >= MOST_WAITING

    def make_room(self, agreed: str) -> None:
        """Discards the waiting game of that key, but only once a new one has been played in."""
        if agreed and self._count() > MOST_WAITING and any(s.key == agreed for s in self.waiting):
            self.discard(agreed)

    def _count(self) -> int:
        sitting = self.current
        return len(self.waiting) + bool(sitting and self.is_unfinished and sitting.holds_play)

    def new_key(self) -> str:
        """Returns a key that no other game has."""
        return f"{self._run}-{self._outbox.next_serial()}"

    def forget_all(self, not_saving: Message) -> None:
        """Starts afresh, and leaves storage as it is."""
        self.current, self.waiting = None, ()
        self.not_saving, self._unanswered_since = not_saving, None

    def recall_waiting(self, games: tuple[SavedGame, ...]) -> None:
        """Adds the waiting games that storage has read."""
        known = {each.key for each in (self.current, *self.waiting) if each is not None}
        self.waiting += tuple(saved for saved in games if saved.key not in known)

    def put_aside(self) -> None:
        """Clears the table for another game. An unfinished one waits, if it has been played in."""
        if self.current is not None and self.is_unfinished and self.current.holds_play:
            self.waiting = (self.current.as_saved(), *self.waiting)
            self._outbox.ask(KeepWaiting(self.waiting[0]))
        self.current = None

    def put_back(self, saved: SavedGame, notes: Notes) -> None:
        """Lays a saved game on the table."""
        self.waiting = tuple(other for other in self.waiting if other.key != saved.key)
        self.current = Sitting(
            key=saved.key,
            game=saved.game,
            set_up=saved.set_up,
            set_up_step=notes.set_up_step,
            inked=notes.inked,
            cells_to_ink=notes.cells_to_ink,
            hint_warned=notes.hint_warned,
            seats_left=dict(notes.seats_left),
            hint=None if notes.hint_page is None else OpenHint(0, page=notes.hint_page),
            saved_at=saved.game.now,
            saved_notes=notes,
        )

    def discard(self, key: str) -> None:
        """Discards a game that waits or is on the table. Storage keeps it for a while.

        An attempt at a contest is given up instead, so that nobody gets a second one.
        """
        if attempt := next((each for each in self.begun_attempts() if each.key == key), None):
            self._give_up(attempt)
            return
        if self.current is not None and self.current.key == key:
            self.current = None
            self._outbox.ask(DropGame())
        self.waiting = tuple(saved for saved in self.waiting if saved.key != key)
        self._outbox.ask(DropWaiting(key))

    def _give_up(self, attempt: SavedGame) -> None:
        """Storage has one running game, so another that is on the table waits meanwhile."""
        if self.current is not None and self.current.key == attempt.key:
            self.current = None
        self.waiting = tuple(saved for saved in self.waiting if saved.key != attempt.key)
        if self.current is not None and self.is_unfinished:
            self._outbox.ask(KeepWaiting(self.current.as_saved()))
        self._outbox.ask(SaveGame(self._outbox.next_serial(), attempt.key, given_up(attempt.game)))
        if self.is_unfinished:
            self.save()

    def bring_back(self, saved: SavedGame) -> None:
        """Makes a discarded game the latest of those that wait."""
        self.waiting = (saved, *(other for other in self.waiting if other.key != saved.key))
        self._outbox.ask(KeepWaiting(saved))

    def rename_players(self, renames: Mapping[str, str]) -> None:
        """Changes the names in every game, as storage has done in those that it keeps."""
        self.waiting = tuple(replace(s, game=renamed_game(s.game, renames)) for s in self.waiting)
        if self.current is not None:
            self.current.game = renamed_game(self.current.game, renames)

    def save(self, cell: int = NO_CELL) -> None:
        """Saves the game on the table. The cell is drawn faint until that is done."""
        sitting = self.current
        assert sitting is not None
        saved, serial = sitting.as_saved(), self._outbox.next_serial()
        self._outbox.ask(SaveGame(serial, saved.key, saved.game, saved.set_up, saved.notes))
        sitting.saved_at, sitting.saved_notes = sitting.game.now, sitting.notes()
        self._last_save = serial
        if self._unanswered_since is None:
            self._unanswered_since = self._clock.now
        if cell != NO_CELL and not self.not_saving:
            sitting.unsaved += ((serial, cell),)

    def save_clock(self) -> None:
        """Saves the game if its time has run on since the last save."""
        if self.current is not None and self.current.game.now != self.current.saved_at:
            self.save()

    def save_notes(self) -> None:
        """Saves changed notes in the same write as their move, so no hint is counted twice."""
        sitting, effects = self.current, self._outbox.effects
        if sitting is None or not self.is_unfinished or sitting.notes() == sitting.saved_notes:
            return
        saves = [effect for effect in effects if isinstance(effect, SaveGame)]
        if saves and saves[-1].key == sitting.key:
            effects[effects.index(saves[-1])] = replace(saves[-1], notes=sitting.as_saved().notes)
            sitting.saved_notes = sitting.notes()
        else:
            self.save()

    def saved(self, serial: int) -> None:
        """Is told that this save, and every one before it, is on disk."""
        self.not_saving = NOTHING
        if self._unanswered_since is not None:
            self._unanswered_since = self._clock.now if self._last_save > serial else None
        if self.current is not None:
            self.current.unsaved = tuple(wait for wait in self.current.unsaved if wait[0] > serial)

    def take_practice(self, found: PracticeFound) -> None:
        """Notes for which seats the game on the table is practice. Storage checks each save."""
        sitting = self.current
        if sitting is not None and sitting.key == found.key and self.is_unfinished:
            header = replace(
                sitting.game.header, practice=found.practice, second_try=found.second_try
            )
            sitting.game = replace(sitting.game, header=header)
            self.save()

    def save_failed(self, reason: Message) -> None:
        """Says once that nothing is being saved, and lets play go on."""
        if not self.not_saving:
            text = _("{reason}. You can play on.", reason=reason)
            self._pads.announce(Flash(_("Not being saved"), text))
        self.not_saving, self._unanswered_since = reason, None
        if self.current is not None:
            self.current.unsaved = ()

    def timers(self) -> Iterator[Timer]:
        """A save that has had no answer for five seconds has failed."""
        if self._unanswered_since is not None and not self.not_saving:
            fail = partial(self.save_failed, _("The SD card is not answering"))
            yield Timer(self._unanswered_since + _PATIENCE_MS, fail)
