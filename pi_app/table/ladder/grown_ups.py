"""The menus in which a grown-up gives each colour a name, a rung, and numerals or pips."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from pi_app.contract.scene import SEAT_NAMES
from pi_app.rules.moves import SEATS
from pi_app.table.core.menu import Confirm, Item, Menu
from pi_app.table.core.pages import Page
from pi_app.table.core.settings import Climb
from pi_app.table.core.state import Table
from pi_app.table.core.words import on_off, out_of, star_count
from pi_app.table.ladder.children import (
    all_stars,
    climb_of,
    give_colour,
    hand_over,
    keep_climb,
    name_of,
)
from pi_app.table.ladder.rungs import RUNGS, STEPS_TO_A_RUNG, at_step, rung_number
from pi_app.text.message import Message, _, joined, ngettext, plain

# Makes the page that asks for a player's name, and hands it on.
AskName: TypeAlias = Callable[[Callable[[Table, str], None]], Page]


class Children(Menu, frozen=True):
    title = _("Children's ladder")
    ask_name: AskName

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                plain(name_of(table, seat)) or SEAT_NAMES[seat],
                partial(table.pages.open, Child(self.ask_name, seat)),
                star_count(all_stars(table, seat)),
                may_shorten=True,
            )
            for seat in SEATS
        ]


class Child(Menu, frozen=True):
    ask_name: AskName
    seat: int

    def heading(self, table: Table) -> Message:
        return SEAT_NAMES[self.seat]

    def items(self, table: Table) -> list[Item]:
        climb, name = climb_of(table, self.seat), name_of(table, self.seat)
        place = out_of(rung_number(climb) + 1, len(RUNGS))
        flipped = replace(climb, pips=not climb.pips)
        asking = self.ask_name(self._name)
        return [
            Item(_("Player"), partial(table.pages.open, asking), plain(name) or _("A guest")),
            Item(_("Harder"), partial(self._move, table, 1), place),
            Item(_("Easier"), partial(self._move, table, -1)),
            Item(_("Pips"), partial(keep_climb, table, self.seat, flipped), on_off(climb.pips)),
        ]

    def note(self, table: Table) -> Message:
        rung = RUNGS[rung_number(climb_of(table, self.seat))]
        blanks = ngettext("{n} blank", "{n} blanks", rung.blanks)
        return joined(", ", (rung.geometry.kind.title, blanks))

    def _move(self, table: Table, rungs: int) -> None:
        """Past either end it comes round to the other."""
        climb = climb_of(table, self.seat)
        number = (rung_number(climb) + rungs) % len(RUNGS)
        keep_climb(table, self.seat, at_step(climb, STEPS_TO_A_RUNG * number))

    def _name(self, table: Table, name: str) -> None:
        give_colour(table, self.seat, name)
        if name and (stars := table.choices.climbs.get(self.seat, Climb()).stars):
            text = _(
                "This colour has {stars}. Did {name} earn them?", stars=star_count(stars), name=name
            )
            give = partial(hand_over, seat=self.seat, name=name)
            table.pages.open(Confirm(SEAT_NAMES[self.seat], text, give))
