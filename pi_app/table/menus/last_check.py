"""Last changes to a game that is laid out: its players, its timer, and a mistyped given."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import ReadLedger, Sound
from pi_app.contract.scene import SEAT_NAMES, BoxScreen, Glow, GridScene, Screen
from pi_app.rules import referee
from pi_app.rules.header import Header
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.grid import BOXES
from pi_app.table.core.entry import Entry
from pi_app.table.core.givens import GO_TO, Correction
from pi_app.table.core.looks import DARK, light, puzzle_looks
from pi_app.table.core.menu import Item, Menu, after
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import aim, people
from pi_app.table.core.state import Table
from pi_app.table.core.words import in_minutes, yes_no
from pi_app.table.menus.names import NameChoice
from pi_app.table.modes import table_mode
from pi_app.text.message import _, plain


class LastCheck(Menu, frozen=True):
    title = _("Before you start")
    onward = _("done")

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
            for seat in people(header)
        ]
        # Every go of a time trial is played on the same terms.
        if not header.trial_done:
            retimed = replace(header, playing_ms=60_000 * longer or None)
            timer = in_minutes(minutes) if minutes else _("no limit")
            items.append(Item(_("Timer"), partial(_agree, table, retimed), timer))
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
    header = table.game.header
    others = ("" if header.name_of(each) == name else header.name_of(each) for each in header.seats)
    names = tuple(
        name if each == seat else old for each, old in zip(header.seats, others, strict=True)
    )
    _agree(table, replace(header, names=names if any(names) else ()))
    table.party.remember_seat(seat, name)


class Compare(Page, frozen=True):
    dims_after = 5 * 60_000
    corrected: Callable[[Table, Header], None]
    box: int = 0

    def screen(self, table: Table, console: int) -> Screen:
        puzzle = table.game.header.puzzle
        return BoxScreen(
            digits=tuple(puzzle[cell] for cell in BOXES[self.box]),
            marks=(0,) * 9,
            lines=(
                _("Check box {number}", number=self.box + 1),
                # Translators: "is it the same as in the newspaper?" Two lines of 12 letters.
                _("As on your copy?"),
                # Translators: the keys choose a cell to correct. One line of 12 letters.
                _("[1-9] fix"),
            ),
            prompt=_("[#] yes  [*] back"),
        )

    def grid(self, table: Table) -> GridScene:
        givens = puzzle_looks(table.game.header.puzzle)
        looks = [look if cell in BOXES[self.box] else DARK for cell, look in enumerate(givens)]
        light(looks, BOXES[self.box], Glow.AREA)
        return GridScene(tuple(looks))

    def press(self, table: Table, cell: int) -> None:
        self._correct(table, cell, None)

    def key(self, table: Table, key: str, console: int) -> None:
        box = self.box + {"#": 1, "*": -1}.get(key, 0)
        if key == "D" or box not in range(9):
            table.pages.back()
        elif box != self.box:
            table.pages.swap(replace(self, box=box))
        elif key in "123456789":
            way = replace(aim(table, console), by_rows=False)
            self.press(table, way.cells(BOXES[box])[int(key)])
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
