"""Choosing whose attempt it is."""

from collections.abc import Mapping
from functools import partial

from pi_app.contract.memory import name_key
from pi_app.rules.contests import MOST_PEOPLE, Contest, attempt
from pi_app.table.contests.doors import Doors
from pi_app.table.contests.entrants import Entrants
from pi_app.table.core.menu import Item, Menu, Notice
from pi_app.table.core.people import known_names, usual_seat
from pi_app.table.core.state import Table
from pi_app.text.message import NOTHING, Message, _, plain

# Translators: beside a name: their attempt has begun, and is not over. 12 letters.
UNDER_WAY = _("under way")


class WhoPlays(Menu, frozen=True):
    """Lists those who have their attempt still to make or to finish, and then a new name."""

    title = _("Who is it?")
    doors: Doors
    contest: Contest
    entrants: Entrants
    remarks: Mapping[str, Message]  # beside each name

    def items(self, table: Table) -> list[Item]:
        under_way, finished = self.entrants.under_way, self.entrants.have_finished()
        people = [
            Item(
                plain(name),
                partial(self._enter, table, name),
                UNDER_WAY if name in under_way else self.remarks.get(name, NOTHING),
                may_shorten=True,
            )
            for name in known_names(table)
            if name not in finished
        ]
        new = Item(_("A new name"), lambda: table.pages.open(self.doors.spelling(self._enter)))
        # On the first leaf, however long the list is.
        return [*people[:4], new, *people[4:]]

    def _enter(self, table: Table, name: str) -> None:
        entrants = self.entrants
        if name_key(name) in map(name_key, entrants.have_finished()):
            text = _("{name} has played this puzzle.", name=name)
            table.pages.open(Notice(_("One attempt each"), text))
        elif name in entrants.under_way:
            self.doors.carry_on(table, entrants.under_way[name])
        elif entrants.begun >= MOST_PEOPLE:
            text = _("At most {most} people can take part.", most=MOST_PEOPLE)
            table.pages.open(Notice(_("The contest is full"), text))
        else:
            seat = usual_seat(table, name)
            self.doors.lay_out(table, attempt(self.contest, name, seat, entrants.begun))
