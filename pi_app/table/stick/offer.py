"""Offers the stick and tells its news at a quiet moment."""

from collections.abc import Iterator
from functools import partial

from pi_app.contract.scene import NoticeScreen, Screen
from pi_app.contract.stick import StickContents
from pi_app.table.core.menu import Menu, Notice
from pi_app.table.core.pages import Page
from pi_app.table.core.slips import QUIET_MS
from pi_app.table.core.state import Table
from pi_app.table.core.stick import StickNews
from pi_app.table.core.timers import Timer
from pi_app.table.stick import words
from pi_app.table.stick.menu import Outcome, open_stick
from pi_app.text.message import _

_LULL_MS = 1500  # since the last press


class _Aside(Page, frozen=True):
    """Only # and * are its own. Any other press closes it, and goes to the page below."""

    def agree(self, table: Table) -> None:
        """Does what # is for."""

    def come_again(self, table: Table) -> None:
        """Queues the page again, since it was closed too soon to be read."""
        raise NotImplementedError

    def _close(self, table: Table) -> None:
        if table.now < table.pages.shown_since + QUIET_MS:
            self.come_again(table)
        table.pages.close(self)

    def key(self, table: Table, key: str, console: int) -> None:
        self._close(table)
        if key == "#":
            self.agree(table)
        elif key != "*":
            table.pages.facing(console).key(table, key, console)

    def tap(self, table: Table, seat: int) -> None:
        self._close(table)
        table.page.tap(table, seat)

    def press(self, table: Table, cell: int) -> None:
        self._close(table)
        table.page.press(table, cell)


class Offer(_Aside, frozen=True):
    """Says what is on a stick that has just been plugged in, and leads to its menu."""

    def screen(self, table: Table, console: int) -> Screen:
        text = words.offer_text(table.stick.contents or StickContents())
        return NoticeScreen(title=words.STICK, text=text, prompt=_("[#] open  [*] not now"))

    def agree(self, table: Table) -> None:
        open_stick(table)

    def come_again(self, table: Table) -> None:
        table.stick.to_offer = True


class _Telling(_Aside, frozen=True):
    news: StickNews

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(title=self.news.title, text=self.news.text, prompt=_("[#] OK"))

    def come_again(self, table: Table) -> None:
        table.stick.to_tell = (self.news, *table.stick.to_tell)


def timers(table: Table) -> Iterator[Timer]:
    """The offer or the news comes up once nothing has been pressed for a moment."""
    if (table.stick.to_offer or table.stick.to_tell) and _may_interrupt(table):
        yield Timer(table.clock.idle_since + _LULL_MS, partial(_come_up, table))


def _may_interrupt(table: Table) -> bool:
    """Only over a menu or a notice, and so never while a clock runs or a number is typed."""
    if not isinstance(table.page, Menu | Notice) or table.being_played or table.slips.holds:
        return False
    if table.choices.draft is not None:  # playing from the stick would drop what is keyed in
        return False
    return table.stick.to_offer or not isinstance(table.page, Outcome)


def _come_up(table: Table) -> None:
    stick = table.stick
    if stick.to_tell:
        table.pages.open(_Telling(stick.to_tell[0]))
        stick.to_tell = stick.to_tell[1:]
    else:
        table.stick.to_offer = False
        table.pages.open(Offer())
