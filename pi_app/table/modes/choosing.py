"""The menu of playing times, and the way back from any menu that the options open."""

from collections.abc import Callable
from functools import partial
from typing import Unpack, cast

from pi_app.table.core.menu import Item, Menu, NumberPad
from pi_app.table.core.settings import ChoiceChanges
from pi_app.table.core.state import Table
from pi_app.table.core.words import in_minutes
from pi_app.text.message import NOTHING, Message, _

_MOST_MINUTES = 999
SAND_TIMER_MINUTES = 3


def pick(table: Table, **choice: Unpack[ChoiceChanges]) -> None:
    """Chooses, and goes back to the options."""
    table.settings.choose(**choice)
    while not table.page.leads_to_a_game:
        table.pages.back()


class PlayingTime(Menu, frozen=True):
    title = _("Playing time")
    choice: str  # the field of Choices that holds it
    usual: tuple[int, ...]

    def items(self, table: Table) -> list[Item]:
        other = NumberPad(self.title, _("How many minutes?"), _MOST_MINUTES, self._agree)
        return [
            Item(_("No limit"), partial(self._agree, table, 0)),
            *(
                Item(in_minutes(each), partial(self._agree, table, each), _timer_name(each))
                for each in self.usual
            ),
            Item(_("Another length"), lambda: table.pages.open(other)),
        ]

    def _agree(self, table: Table, minutes: int) -> None:
        pick(table, **cast(ChoiceChanges, {self.choice: minutes}))


def playing_time_item(minutes: int, change: Callable[[], None]) -> Item:
    """Returns the row that shows the playing time, in any menu that can change it."""
    return Item(PlayingTime.title, change, in_minutes(minutes) if minutes else _("no limit"))


def _timer_name(minutes: int) -> Message:
    return _("sand timer") if minutes == SAND_TIMER_MINUTES else NOTHING
