"""Correcting a keyed-in puzzle that is kept among the imports."""

from functools import partial

from pi_app.contract.events import Event
from pi_app.contract.imports import KeyedInRead, ReadKeyedIn
from pi_app.rules.header import Header, Source
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.entry import Entry
from pi_app.table.core.givens import Correction
from pi_app.table.core.menu import Item, Menu, Notice, Waiting
from pi_app.table.core.state import Table
from pi_app.table.core.words import numbered_puzzle, puzzle_name
from pi_app.text.message import _, plain


def open_keyed_in(table: Table) -> None:
    """Asks storage for the keyed-in puzzles, and lists them when they come."""
    request = table.outbox.next_serial()
    table.outbox.ask(ReadKeyedIn(request))
    table.pages.open(_Reading(_("Finding a puzzle..."), request))


class _Reading(Waiting, frozen=True):
    def hear(self, table: Table, event: Event) -> None:
        if isinstance(event, KeyedInRead) and event.request == self.request:
            table.pages.close(self)
            none = Notice(_("None yet"), _("A puzzle that you key in is kept here."))
            table.pages.open(KeyedInList(event.puzzles) if event.puzzles else none)


class KeyedInList(Menu, frozen=True):
    """Each with its top row, to know it by."""

    title = _("Keyed in")
    puzzles: tuple[tuple[int, Grid, Geometry], ...]

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                numbered_puzzle(Source.IMPORT, number),
                partial(_correct, table, number, puzzle, geometry),
                plain(geometry.text(puzzle)[: geometry.size]),
                may_shorten=True,
            )
            for number, puzzle, geometry in self.puzzles
        ]


def _correct(table: Table, number: int, puzzle: Grid, geometry: Geometry) -> None:
    # Nobody plays it here, and the check finds its tier.
    header = Header(
        mode=table.party.mode,
        seats=(),
        puzzle=puzzle,
        geometry=geometry,
        tier=Tier.NOVICE,
        source=Source.IMPORT,
        number=number,
    )
    table.pages.open(CorrectKept(header, puzzle, going=Entry()))


class CorrectKept(Correction, frozen=True):
    def kept(self, table: Table, header: Header, saved: bool) -> None:
        if not saved:
            table.pages.open(Notice(_("Not being saved"), _("The SD card is not answering")))
            return
        table.pages.close_all(CorrectKept, KeyedInList)
        text = _("{puzzle} is kept as it now stands.", puzzle=puzzle_name(header))
        table.pages.open(Notice(_("Corrected"), text))
