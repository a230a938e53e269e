"""Whether a press counts. Three rules keep a slip from costing a turn, a number or a game.

1. A turn is taken up by its player. After a time-out the shared keypad is locked until the mover
   taps, and no tap passes an empty turn in its first two seconds. A seat's own keypad is never
   locked, since its keys are known to be that seat's.
2. * takes a number back, but not in a run of * that began by backing out of something.
3. What must be read takes no yes until it has been shown for a second with no press. The # or tap
   that ends a move, however slowly it was typed, is no yes to a vote or to a pen's task.
"""

from collections.abc import Iterator

from msgspec import Struct

from pi_app.contract.events import MAIN
from pi_app.rules.moves import SEATS
from pi_app.table.core.entry import Entry
from pi_app.table.core.pages import Pages
from pi_app.table.core.timers import Clock

QUIET_MS = 1000  # presses less than this apart belong together
NEW_TURN_MS = 2000
HOLD_MS = 800
MOVERS_HOLD_MS = 1500  # longer, since the mover's tap passes and may be a slow one
_TAP_MS = 300  # a press shows as a hold only after this
_FILLING_STEP_MS = 100
_LENT_MS = 10_000  # after the borrower's last key
_CELL_KEYS, _MOVE_KEYS = 2, 3  # a box and a cell, and then a digit


class Hold(Struct, frozen=True):
    """A seat button that is down. It is about what was on show when it went down."""

    since: int
    challenges_at: int | None = None  # None: it is a tap, however slow
    target: tuple[int, int] | None = None  # the cell and time of the number that it is about
    typed: Entry | None = None  # the move that it would write


class Slips:
    """Remembers just enough of the latest presses to apply the three rules."""

    def __init__(self, clock: Clock, pages: Pages) -> None:
        self._clock, self._pages = clock, pages
        self.holds: dict[int, Hold] = {}  # by seat
        self.locked = False  # the shared keypad writes nothing until the mover taps
        self.lock_was_tried = False  # by a press that it refused
        self.lent_until: int | None = None  # with speech on, to a player who only listens
        self._turn_since = 0
        self._tap_began = 0
        self._last_challenge = 0, 0  # by which seat, and when
        self._last_taps: dict[int, int] = {}  # by seat, since the last key or the turn's start
        self._backing_until = dict.fromkeys((MAIN, *SEATS), 0)
        self._unread_until = dict.fromkeys((MAIN, *SEATS), 0)
        self._move_keys = dict.fromkeys((MAIN, *SEATS), 0)  # typed so far, on whatever pages

    # Rule 1

    def begin_turn(self, *, locked: bool = False) -> None:
        """Starts a turn, or takes one up, which unlocks the shared keypad."""
        self.locked, self.lock_was_tried, self.lent_until = locked, False, None
        self._last_taps.clear()
        self.renew_turn()

    def locks(self, owner: int) -> bool:
        """Whether that owner's keypad takes no move until the mover taps."""
        return owner == MAIN and self.locked and self.lent_until is None

    def renew_turn(self) -> None:
        """Starts the turn's first two seconds again."""
        self._turn_since = self._clock.now

    def tap_is_early(self) -> bool:
        """Whether the latest tap began in the first two seconds since the turn began or resumed."""
        return self._tap_began < max(self._turn_since, self._pages.shown_since) + NEW_TURN_MS

    def takes_tap(self, seat: int, console: int, hold: Hold) -> bool:
        """Whether a button that comes up counts. A double tap is one tap."""
        now, shown = self._clock.now, self._pages.shown_since
        doubled = seat in self._last_taps and now < self._last_taps[seat] + QUIET_MS
        was_on_its_way = hold.since < shown or now < shown + QUIET_MS
        if doubled or (was_on_its_way and self._pages.facing(console).ignores_first_taps):
            return False
        self._last_taps[seat], self._tap_began = now, hold.since
        self._move_keys[console] = 0
        return True

    def filling(self) -> tuple[int, float] | None:
        """Returns a seat whose hold will become a challenge, and how full it is, from 0 to 1."""
        for seat, hold in self.holds.items():
            start = hold.since + _TAP_MS
            if hold.challenges_at is not None and self._clock.now >= start:
                return seat, (self._clock.now - start) / (hold.challenges_at - start)
        return None

    def settle_challenge(self, seat: int) -> None:
        """Lets go of the others who were challenging too, so that none of them passes instead."""
        self.holds = {s: hold for s, hold in self.holds.items() if hold.challenges_at is None}
        self._last_challenge = seat, self._clock.now
        self.renew_turn()

    def is_beaten_to_it(self, seat: int) -> bool:
        """Whether someone else has only just challenged the number that this seat would."""
        challenger, at = self._last_challenge
        return challenger not in (0, seat) and self._clock.now < at + NEW_TURN_MS

    def lend_keypad(self) -> None:
        """Lets the shared keypad only read the grid out, until the mover taps or it is left."""
        self.lent_until = self._clock.now + _LENT_MS

    # Rule 2

    def note_backing_out(self, console: int, backs_out: bool) -> None:
        """Is told after each key whether it was a * that closed or cleared something."""
        self._backing_until[console] = self._clock.now + QUIET_MS if backs_out else 0

    def note_page_gone(self) -> None:
        """Is told that a page went by itself. A * that comes just too late for it must not undo."""
        self._backing_until = dict.fromkeys(self._backing_until, self._clock.now + QUIET_MS)

    def is_backing_out(self, console: int) -> bool:
        """Whether a * on that keypad belongs to a run that backed out of something."""
        return self._clock.now < self._backing_until[console]

    # Rule 3

    def wait_for_quiet(self, console: int) -> None:
        """Takes no press from that keypad until it has been left alone for a second."""
        self._unread_until[console] = self._clock.now + QUIET_MS

    def is_unread(self, console: int) -> bool:
        """Whether the page at that keypad is still waiting for its quiet second."""
        now = self._clock.now
        is_new = now < self._pages.shown_since + QUIET_MS
        return now < self._unread_until[console] or (
            is_new and self._pages.facing(console).must_be_read
        )

    def note_cell(self, console: int) -> None:
        """Is told of a press that chooses a cell in place of its two keys."""
        self._move_keys[console] = _CELL_KEYS

    def takes_key(self, console: int, key: str) -> bool:
        """Whether a key counts. A no always does."""
        if key == "#" and self._ends_a_move(console):
            self.wait_for_quiet(console)
        self._follow_move(console, key)
        if not self._pages.facing(console).means_no(key) and not self.takes_press(console):
            return False
        self._unread_until[console] = 0
        self._last_taps.clear()
        return True

    def takes_button(self, console: int) -> bool:
        """Whether a button that goes down counts."""
        if self._ends_a_move(console):
            self._move_keys[console] = 0
            self.wait_for_quiet(console)
        return self.takes_press(console)

    def takes_press(self, console: int) -> bool:
        """Whether the page has had its quiet second. If not, that second begins again."""
        if is_unread := self.is_unread(console):
            self.wait_for_quiet(console)
        return not is_unread

    def _ends_a_move(self, console: int) -> bool:
        is_whole = self._move_keys[console] == _MOVE_KEYS
        return is_whole and self._pages.facing(console).outlasts_a_move

    def _follow_move(self, console: int, key: str) -> None:
        """Counts the keys as a player does who takes the game to be still on show."""
        typed = self._move_keys[console]
        if key in "#BC" or (key in "0A" and typed < _CELL_KEYS):
            typed = 0
        elif key == "*":
            typed = max(typed - 1, 0)
        elif key.isdigit() or key == "A":
            typed = min(typed + 1, _MOVE_KEYS)
        self._move_keys[console] = typed

    def redraws(self) -> Iterator[int]:
        """Yields when the bottom line changes: as a hold fills, and after a quiet second."""
        now = self._clock.now
        for hold in self.holds.values():
            if hold.challenges_at is not None:
                step = now + _FILLING_STEP_MS - (now - hold.since) % _FILLING_STEP_MS
                yield max(step, hold.since + _TAP_MS)
        if self._pages.stack[-1].must_be_read and now < self._pages.shown_since + QUIET_MS:
            yield self._pages.shown_since + QUIET_MS
        yield from (until for until in self._unread_until.values() if now < until)
