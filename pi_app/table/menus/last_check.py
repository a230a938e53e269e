"""Last changes to a game that is laid out: its players, its timer, and a mistyped given."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import ReadLedger, Sound
from pi_app.contract.scene import SEAT_NAMES, BoxScreen, CellLook, Glow, GridScene, Screen
from pi_app.rules import referee
from pi_app.rules.header import Header
from pi_app.rules.rulebook import rulebook_of
from pi_app.table.core.entry import Aim, Entry, key_caps
from pi_app.table.core.givens import GO_TO, Correction
from pi_app.table.core.looks import DARK, light, puzzle_looks
from pi_app.table.core.menu import Item, Menu, Notice, after
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import accepts_key, aim
from pi_app.table.core.state import Table
from pi_app.table.core.words import yes_no
from pi_app.table.menus.names import NameChoice
from pi_app.table.menus.reseating import reseated, why_not_seated
from pi_app.table.modes import table_mode
from pi_app.table.modes.choosing import playing_time_item
from pi_app.text.message import Message, _, plain


class LastCheck(Menu, frozen=True):
    title = _("Before you start")
    onward = _("done")
    seats: tuple[int, ...]  # as they were listed at first, so that no row moves in a swap

    def items(self, table: Table) -> list[Item]:
        header = table.game.header
        minutes = (header.playing_ms or 0) // 60_000
        longer = after(minutes, (0, *table_mode(header.mode).timers))
        items = [
            Item(
                SEAT_NAMES[seat],
                partial(_ask_name, table, seat),
                plain(header.name_of(seat)) or _("guest"),
            )
            for seat in self.seats
        ]
        # Every go of a time trial is played on the same terms.
        if not header.trial_done:
            retimed = replace(header, playing_ms=60_000 * longer or None)
            items.append(playing_time_item(minutes, partial(_agree, table, retimed)))
        if rulebook_of(header.mode).rated and not header.trial_done:
            other = replace(header, tournament=not header.tournament)
            items.append(
                Item(_("Tournament"), partial(_agree, table, other), yes_no(header.tournament))
            )
        return items

    def go_on(self, table: Table) -> None:
        table.pages.back()


def _agree(table: Table, header: Header) -> None:
    table.sitting.game = referee.start(header)
    table.games.save()


def _ask_name(table: Table, seat: int) -> None:
    table.outbox.ask(ReadLedger())
    table.pages.open(NameChoice(partial(_name, seat)))


def _name(seat: int, table: Table, name: str) -> None:
    if reason := why_not_seated(table.game.header, name):
        table.pages.open(Notice(_("That name is taken"), reason))
        table.sound(Sound.REFUSED)
    else:
        _agree(table, reseated(table, seat, name))


def block_screen(header: Header, block: int, *lines: Message) -> BoxScreen:
    """Returns the screen that shows one block's givens, and asks whether they are right."""
    cells = header.geometry.blocks[block]
    return BoxScreen(
        digits=tuple(header.puzzle[cell] for cell in cells),
        marks=(0,) * len(cells),
        lines=(
            _("Check box {number}", number=Aim(geometry=header.geometry).keys(cells[0])[0]),
            *lines,
        ),
        prompt=_("[#] yes  [*] back"),
        geometry=header.geometry,
        block=block,
    )


def block_looks(header: Header, block: int) -> list[CellLook]:
    """Returns a dark grid on which that block is lit, with its givens."""
    cells = header.geometry.blocks[block]
    givens = enumerate(puzzle_looks(header.puzzle))
    looks = [look if cell in cells else DARK for cell, look in givens]
    light(looks, cells, Glow.AREA)
    return looks


class Compare(Page, frozen=True):
    """Shows a keyed-in puzzle block by block, to be compared with the paper that it came from."""

    dims_after = 5 * 60_000
    corrected: Callable[[Table, Header], None]
    box: int = 0

    def _cells(self, table: Table, console: int) -> dict[int, int]:
        """The block's cells by their keys, which lie as they do whatever the way of entry."""
        way = replace(aim(table, console), by_rows=False)
        return way.cells(way.geometry.blocks[self.box])

    def screen(self, table: Table, console: int) -> Screen:
        return block_screen(
            table.game.header,
            self.box,
            # Translators: "is it the same as in the newspaper?" Two lines of 12 letters.
            _("As on your copy?"),
            # Translators: the keys choose a cell to correct. One line of 12 letters.
            _("{keys} fix", keys=key_caps(self._cells(table, console))),
        )

    def grid(self, table: Table) -> GridScene:
        header = table.game.header
        return GridScene(tuple(block_looks(header, self.box)), geometry=header.geometry)

    def press(self, table: Table, cell: int) -> None:
        self._correct(table, cell, None)

    def key(self, table: Table, key: str, console: int) -> None:
        box = self.box + {"#": 1, "*": -1}.get(key, 0)
        if key == "D" or box not in range(table.game.header.geometry.size):
            table.pages.back()
        elif box != self.box:
            table.pages.swap(replace(self, box=box))
        elif key in "123456789":
            if accepts_key(table, console, key, cells := self._cells(table, console)):
                self.press(table, cells[int(key)])
        elif key == GO_TO:
            self._correct(table, 0, Entry())
        else:
            table.sound(Sound.REFUSED)

    def _correct(self, table: Table, cell: int, going: Entry | None) -> None:
        header = table.game.header
        table.pages.open(
            CorrectLaidOut(header, header.puzzle, cell, going, corrected=self.corrected)
        )


class CorrectLaidOut(Correction, frozen=True, kw_only=True):
    corrected: Callable[[Table, Header], None]

    def kept(self, table: Table, header: Header, saved: bool) -> None:
        table.pages.close(self)
        self.corrected(table, header)
