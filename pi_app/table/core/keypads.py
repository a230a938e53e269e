"""What each keypad is in the middle of, and what its OLED is looking at."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import partial

from msgspec import Struct

from pi_app.contract.events import MAIN
from pi_app.contract.scene import Glow
from pi_app.rules.moves import SEATS
from pi_app.table.core.entry import Entry
from pi_app.table.core.slips import Slips
from pi_app.table.core.timers import Clock, Timer
from pi_app.text.message import Message

_FLASH_MS = 2500
_NOTHING_TYPED = Entry()


class Flash(Struct, frozen=True):
    """A message that goes by itself, or at the next key."""

    title: Message
    text: Message
    cells: tuple[int, ...] = ()  # lit with it
    glow: Glow = Glow.ALARM
    lasts: int = _FLASH_MS
    star_undoes: bool = False  # it tells of a step, so * undoes and does not just close it
    is_verdict: bool = False  # on a challenge; no refusal covers it


class Prefix(StrEnum):
    """A key that waits for a second one."""

    NONE = ""
    SPOTLIGHT = "0"  # then a digit
    ALL_MARKS = "A"  # then A again


class PadView(IntEnum):
    """What # goes through while nothing is typed."""

    USUAL = 0
    SWAPPED = 1  # the grid in place of the clock, or the clock in place of the grid
    FIRST_SEAT = 2  # the cells of the first seat in the order of play
    SECOND_SEAT = 3
    THIRD_SEAT = 4
    FOURTH_SEAT = 5


class Keypad(Struct, frozen=True):
    """Whose a keypad is, and how its digits lie.

    A console has a screen of its own. Any other keypad works the screen at which its owner is told
    things, and shares what is being typed there.
    """

    owner: int  # a seat, or MAIN for everyone's
    seven_on_top: bool = False


@dataclass
class Pad:
    """One OLED, and what is being typed at it."""

    entry: Entry = _NOTHING_TYPED
    prefix: Prefix = Prefix.NONE
    spotlight: int = 0  # a digit
    view: PadView = PadView.USUAL
    reading: int = 0  # presses of # with a cell chosen, each of which reads a line out
    steering: bool = False  # since Num Lock, a number pad's digits are its arrows
    walking: bool = False  # since 0 and A, with speech on, any keypad's digits move the cursor
    flash: Flash | None = None
    flash_until: int = 0


class Keypads:
    """The table's own keypad, which is number 0, and each seat's console."""

    def __init__(self, clock: Clock, slips: Slips) -> None:
        self._clock, self._slips = clock, slips
        self._pads = [Pad() for _console in (MAIN, *SEATS)]
        self.consoles: frozenset[int] = frozenset()  # the seats whose console is plugged in
        self.in_hand = [Keypad(console) for console in (MAIN, *SEATS)]  # last used at each OLED
        self.last_used = MAIN  # its OLED is the one that is read out

    def __getitem__(self, console: int) -> Pad:
        return self._pads[console]

    def __iter__(self) -> Iterator[Pad]:
        return iter(self._pads)

    def of_seat(self, seat: int) -> int:
        """Returns the keypad at which a seat is told things: its console, or else the table's."""
        return seat if seat in self.consoles else MAIN

    def reset(self, console: int) -> None:
        """Drops whatever that keypad was in the middle of."""
        self._pads[console] = Pad()

    def clear(self) -> None:
        """Resets every keypad."""
        self._pads = [Pad() for _pad in self._pads]

    def interrupt_typing(self) -> None:
        """Keeps the rest of each half-typed move from answering a page that has just come up."""
        for console, pad in enumerate(self._pads):
            if pad.entry.begun:
                self._slips.wait_for_quiet(console)

    def flash(self, console: int, flash: Flash) -> None:
        """Shows a message on that keypad's OLED."""
        pad = self._pads[console]
        pad.flash, pad.flash_until = flash, self._clock.now + flash.lasts

    def announce(self, flash: Flash) -> None:
        """Shows a message on every OLED."""
        for console in (MAIN, *SEATS):
            self.flash(console, flash)

    def timers(self) -> Iterator[Timer]:
        """Each message goes when its time is up."""
        for console, pad in enumerate(self._pads):
            if pad.flash is not None:
                yield Timer(pad.flash_until, partial(self._end_flash, console, pad.flash))

    def _end_flash(self, console: int, flash: Flash) -> None:
        self._pads[console].flash = None
        # A * that comes just too late to close the message must not undo.
        self._slips.note_backing_out(console, not flash.star_undoes)
