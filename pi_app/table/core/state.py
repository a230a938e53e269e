"""The table: a few objects, each of which owns its part of the state."""

from msgspec import Struct

from pi_app.contract.effects import PlaySound, Sound, Speak
from pi_app.contract.events import LedgerChanged
from pi_app.contract.memory import Ledger, Roster
from pi_app.contract.parts import Part
from pi_app.rules.game import Game
from pi_app.rules.rulebook import Rulebook, rules_of
from pi_app.sudoku.shape import Shape
from pi_app.table.core.ear import Ear
from pi_app.table.core.games import Games, Sitting
from pi_app.table.core.keypads import Flash, Keypads
from pi_app.table.core.outbox import Outbox
from pi_app.table.core.pages import Page, Pages
from pi_app.table.core.party import Party
from pi_app.table.core.settings import Choices, Settings
from pi_app.table.core.slips import Slips
from pi_app.table.core.stick import StickState
from pi_app.table.core.timers import Clock
from pi_app.table.core.usb import UsbDevices
from pi_app.text.message import Message, _
from pi_app.text.speaking import speakable


class Build(Struct, frozen=True, kw_only=True):
    """What the table needs to know of its hardware."""

    pens: bool  # one LED a cell, so the digits are written by hand
    draws_lines: bool = False  # its lines are lights, and not printed or built
    pressable: bool = False
    has_overlay: bool = False  # the presses come from a USB touch overlay, once it is set up
    facings: tuple[int, ...] = (0, 0, 0, 0)  # each seat's side, in quarters clockwise from south

    def can_show(self, shape: Shape) -> bool:
        """Whether the grid shows that shape clearly. Printed boxes would belie a jigsaw's walls."""
        return self.draws_lines or not shape.irregular


class Table:
    """What every page is handed. `update` changes it in place."""

    def __init__(
        self, build: Build, defaults: Choices, home: Page, *, run: str, seed: int, now: int
    ) -> None:
        self.build, self.seed = build, seed
        self.clock = Clock(now, idle_since=now)
        self.outbox = Outbox()
        self.ear = Ear()
        self.pages = Pages(self.clock, home)
        self.slips = Slips(self.clock, self.pages)
        self.pads = Keypads(self.clock, self.slips)
        self.settings = Settings(self.outbox, defaults)
        self.usb = UsbDevices(self.settings)
        self.party = Party(self.settings)
        self.games = Games(self.clock, self.outbox, self.pads, run)
        self.stick = StickState()
        self.ledger = Ledger()
        self.roster: Roster = {}  # whom it means by each name
        self.next_ledger: LedgerChanged | None = None  # until its new names can be followed
        self.date: int | None = None  # in days since 1970, if a clock can be trusted
        self.lost: frozenset[Part] = frozenset()

    @property
    def now(self) -> int:
        """The time, in milliseconds."""
        return self.clock.now

    @property
    def beat(self) -> bool:
        """A pulse, which is on for the first half of each second."""
        return self.now % 1000 < 500

    @property
    def page(self) -> Page:
        """The top page."""
        return self.pages.stack[-1]

    @property
    def choices(self) -> Choices:
        """What the family has chosen in the menus."""
        return self.settings.choices

    @property
    def sitting(self) -> Sitting:
        """What is on the table, for pages that are only ever open when a game is."""
        assert self.games.current is not None
        return self.games.current

    @property
    def game(self) -> Game:
        """The game on the table, for the same pages."""
        assert self.games.current is not None
        return self.games.current.game

    @property
    def rules(self) -> Rulebook:
        """That game's rulebook."""
        return rules_of(self.game)

    @property
    def being_played(self) -> bool:
        """Whether a game is under way, and neither paused nor left."""
        return self.games.is_unfinished and (self.page.in_game or self.page.runs_clock())

    @property
    def has_grid(self) -> bool:
        """Whether the big grid is there, and in use."""
        return not self.choices.oled_only and Part.GRID not in self.lost

    @property
    def has_large_print(self) -> bool:
        """Whether large print is chosen, and there is a grid that can show it."""
        return self.choices.large_print and self.has_grid and not self.build.pens

    def sound(self, sound: Sound) -> None:
        """Plays a sound, if sound is on."""
        self.ear.refused |= sound in (Sound.REFUSED, Sound.ERROR)
        if self.choices.sound:
            self.outbox.ask(PlaySound(sound))

    def say(self, text: Message) -> None:
        """Says something that no page shows, if speech is on."""
        if self.choices.speech:
            self.outbox.ask(Speak(speakable(text)))

    def refuse(self, console: int, reason: Message) -> None:
        """Buzzes, and says why on that keypad's OLED, unless a verdict is being read there."""
        flash = self.pads[console].flash
        if flash is None or not flash.is_verdict:
            self.pads.flash(console, Flash(_("Not now"), reason))
        self.sound(Sound.REFUSED)
