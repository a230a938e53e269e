"""The one way out of the ladder, which a hand that mashes the keys does not find."""

from collections.abc import Iterable
from functools import partial

from pi_app.contract.scene import Picture, PictureScreen, Screen
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.text.message import _

LEAVING_KEYS = ("*", "D")
_GIVES_UP_MS = 15_000


def ask_to_leave(table: Table) -> None:
    """Opens the question."""
    table.pages.open(Leaving(table.now))


class Leaving(Page, frozen=True):
    """Only # after a quiet second leaves. Any other press goes back, and so does a long wait."""

    must_be_read = True
    since: int

    def screen(self, table: Table, console: int) -> Screen:
        return PictureScreen(
            picture=Picture.HOME,
            keys=(("#", Picture.HOME), ("*", Picture.PLAY)),
            said=_("Stop playing?"),
            prompt=_("[#] yes  [*] no"),
        )

    def means_no(self, key: str) -> bool:
        return key != "#"

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#":
            table.pages.go_home()
            table.slips.wait_for_quiet(console)  # there, a second # would start someone's clock
        else:
            table.pages.back()

    def tap(self, table: Table, seat: int) -> None:
        table.pages.back()

    def press(self, table: Table, cell: int) -> None:
        table.pages.back()

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.since + _GIVES_UP_MS, partial(table.pages.close, self))]
