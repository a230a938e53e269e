"""C: challenging a number by its cell."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.contract.scene import GridScene, KeyLabel, NoticeScreen, Screen
from pi_app.rules.board import challenges_left
from pi_app.rules.moves import Action
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.cursor import CURSOR_KEYS, steered
from pi_app.table.core.entry import Entry
from pi_app.table.core.keypads import Flash
from pi_app.table.core.looks import game_looks, light_entry
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import accepts_key, aim, people, seat_at
from pi_app.table.core.sheet_screens import grid_screen
from pi_app.table.core.shows import play_scene
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import BACK, in_seconds, seconds_up, who
from pi_app.table.game.moving import make_move
from pi_app.table.play.prompts import cell_prompt
from pi_app.text.message import Message, _
from pi_app.text.phrases import cell_words

WAIT_MS = 10_000


def _has_none_left(table: Table, console: int, seat: int) -> bool:
    """Says so, before any more keys are spent."""
    if challenges_left(table.game, seat) != 0:
        return False
    table.refuse(console, _("{name} has no challenges left.", name=who(table.game.header, seat)))
    return True


def open_challenge(table: Table, console: int) -> None:
    """Starts a challenge of any number. The turn's clock waits for its first one."""
    turn = table.game.turn
    assert turn is not None
    owner = table.pads.in_hand[console].owner
    seat = owner if owner in people(table.game.header) else 0
    if seat and _has_none_left(table, console, seat):
        return
    waits = table.sitting.challenge_waited_in != turn.count
    table.sitting.challenge_waited_in = turn.count
    table.pages.open(Challenge(console, owner, seat, table.now + WAIT_MS, waits))
    table.sound(Sound.CHALLENGE)


class Challenge(Page, frozen=True):
    in_game = True
    console: int
    owner: int  # of the keypad that opened it
    seat: int  # 0 until a button says who
    until: int
    waits: bool  # the turn's clock waits only once a turn
    entry: Entry = Entry()

    def runs_clock(self) -> bool:
        return not self.waits

    def covers(self, console: int) -> bool:
        return self.waits or console == self.console

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.until, partial(self._lapse, table))]

    def turn_ended(self, table: Table) -> None:
        self._lapse(table)

    def _lapse(self, table: Table) -> None:
        table.pages.close(self)
        if self.seat:
            table.slips.wait_for_quiet(self.console)
            table.pads.flash(
                self.console, Flash(_("Too late"), _("No challenge was made. [C] starts another."))
            )

    def pulses(self, table: Table) -> bool:
        return True  # for its own countdown

    def _words(self, table: Table, narrow: bool = False) -> tuple[Message, Message]:
        if not self.seat:
            return _("Who is challenging?"), _("Tap your button  [*] back")
        if self.entry.cell == NO_CELL:
            return _("Which number is wrong?"), cell_prompt(table, self.entry, narrow, self.console)
        cell = cell_words(self.entry.cell)
        if digit := table.game.sheet(self.seat).digits[self.entry.cell]:
            question = _("Is the {digit} in {cell} wrong?", digit=digit, cell=cell)
            return question, _("[#] challenge  [*] back")
        return _("{cell} is empty.", cell=cell), BACK

    def _labels(self, table: Table) -> tuple[KeyLabel, ...]:
        return aim(table, self.console).labels(self.entry) if self.seat else ()

    def screen(self, table: Table, console: int) -> Screen:
        text, prompt = self._words(table, narrow=not table.has_grid)
        left = in_seconds(seconds_up(self.until - table.now))
        title = _("Challenge")
        if console != self.console:
            text, prompt = _("The clock waits."), _("Wait a moment")
        elif self.seat and not table.has_grid:
            return grid_screen(
                table, self.seat, self.entry, (title, left), prompt, self._labels(table)
            )
        if self.seat:
            title = _("{name} challenges", name=who(table.game.header, self.seat))
        return NoticeScreen(title=title, corner=left, text=text, prompt=prompt)

    def grid(self, table: Table) -> GridScene:
        looks = game_looks(table)
        light_entry(looks, self.entry, self.seat)
        return play_scene(table, looks, self.entry, seat=self.seat, keys=self._labels(table))

    def tap(self, table: Table, seat: int) -> None:
        # A mover with a console sees the turn running on there, and means to pass.
        passes = not self.waits and seat in table.pads.consoles and seat == seat_at(table, MAIN)
        if not self.seat and seat in people(table.game.header) and not passes:
            table.pages.swap(replace(self, seat=seat))
            if _has_none_left(table, self.console, seat):
                table.pages.back()
        elif not self.waits:
            table.pages.stack[-2].tap(table, seat)  # the turn goes on, so its mover may pass

    def press(self, table: Table, cell: int) -> None:
        if self.seat:
            table.pages.swap(replace(self, entry=Entry(cell=cell)))

    def takes_key_of(self, table: Table, owner: int, key: str) -> bool:
        # The keys of a move that was being typed at this OLED must not choose what is challenged.
        shares_the_oled = table.pads.of_seat(owner) == self.console
        return owner in (self.owner, self.seat) if shares_the_oled else owner == MAIN

    def cursor_cell(self, table: Table, console: int) -> int | None:
        return self.entry.cell if self.seat else None

    def key(self, table: Table, key: str, console: int) -> None:
        entry = self.entry
        if key == "*" and entry.begun:
            table.pages.swap(replace(self, entry=entry.back()))
        elif key in "*C":
            table.pages.back()
        elif key == "#" and entry.cell != NO_CELL:
            table.pages.back()
            make_move(table, console, self.seat, Action.CHALLENGE, entry.cell)
        elif key in CURSOR_KEYS:
            self.press(table, steered(table, console, entry, key))
        elif key in "123456789" and self.seat and entry.cell == NO_CELL:
            way = aim(table, console)
            if accepts_key(table, console, key, way.next_keys(entry)):
                table.pages.swap(replace(self, entry=entry.typed(int(key), way)))
        else:
            table.sound(Sound.REFUSED)
