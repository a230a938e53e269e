"""From the first menu to a child's puzzle: their colour, and with pens a wipe of old ink."""

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.contract.scene import Glow, GridScene, Picture, PictureScreen, Screen
from pi_app.rules.moves import SEATS
from pi_app.sudoku.grid import CELLS
from pi_app.table.core.looks import DARK, light, seats_scene
from pi_app.table.core.pages import Page
from pi_app.table.core.slips import QUIET_MS
from pi_app.table.core.state import Table
from pi_app.table.game.pen_tasks import has_old_ink, ink_is_needed, note_wipe
from pi_app.table.ladder.children import all_stars
from pi_app.table.ladder.leaving import LEAVING_KEYS, ask_to_leave
from pi_app.table.ladder.puzzle import next_puzzle
from pi_app.text.message import _


class WhichColour(Page, frozen=True):
    """The grid shows the four colours. A child presses their button, its number or its corner."""

    def screen(self, table: Table, console: int) -> Screen:
        return PictureScreen(
            picture=Picture.CHILD,
            keys=tuple((str(seat), Picture.CHILD) for seat in SEATS),
            stars=tuple(all_stars(table, seat) for seat in SEATS),  # by which a child knows theirs
            said=_("Who is it?"),
            prompt=_("Press the button of your colour."),
        )

    def grid(self, table: Table) -> GridScene:
        return seats_scene(SEATS)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in LEAVING_KEYS:
            ask_to_leave(table)
        elif key in map(str, SEATS):
            self._choose(table, int(key), by_key=int(key))

    def press(self, table: Table, cell: int) -> None:
        if (look := self.grid(table).cells[cell]).glow is not Glow.NONE or look.digit:
            self.tap(table, look.glow_colour or look.colour)

    def tap(self, table: Table, seat: int) -> None:
        self._choose(table, seat)

    def _choose(self, table: Table, seat: int, by_key: int = 0) -> None:
        table.sound(Sound.JOINED)
        # A child is never asked to wipe off a game that someone is in the middle of.
        wipes = has_old_ink(table) and not ink_is_needed(table)
        table.pages.swap(_Wipe(seat, table.now) if wipes else next_puzzle(table, seat, by_key))


class _Wipe(Page, frozen=True):
    """The whole grid pulses, as a cell to be wiped does. After a second any press goes on."""

    seat: int
    since: int

    def screen(self, table: Table, console: int) -> Screen:
        return PictureScreen(
            picture=Picture.CLOTH,
            keys=(("#", Picture.PLAY),),
            said=_("Wipe off the ink, to see the lights."),
            prompt=_("[#] when that is done"),
        )

    def grid(self, table: Table) -> GridScene:
        looks = [DARK] * 81
        light(looks, CELLS if table.beat else (), Glow.ALARM)
        return GridScene(tuple(looks))

    def pulses(self, table: Table) -> bool:
        return True

    def key(self, table: Table, key: str, console: int) -> None:
        if key in LEAVING_KEYS:
            ask_to_leave(table)
        elif table.now >= self.since + QUIET_MS:
            note_wipe(table)
            table.pages.swap(next_puzzle(table, self.seat, int(key) if key.isdigit() else 0))

    def tap(self, table: Table, seat: int) -> None:
        self.key(table, "#", MAIN)
