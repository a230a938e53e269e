"""Correcting the puzzle of the game that is paused."""

from functools import partial

from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.table.core.entry import Entry
from pi_app.table.core.givens import Correction, keep
from pi_app.table.core.pages import Page
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.seating import is_inked, is_rival, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.core.words import players_words
from pi_app.table.game.correcting import carried_over, sheet_seats
from pi_app.table.game.pen_tasks import ask_for_ink, changed_ink
from pi_app.text.message import _


def open_correction(table: Table) -> None:
    """Opens the puzzle for correcting, in place of the paused game's pages."""
    header = table.game.header
    table.pages.go_home(CorrectGame(header, header.puzzle, going=Entry(), paused=table.pages.stack))


def _tiles(game: Game) -> int:
    seats = (seat for seat in sheet_seats(game) if not is_rival(game, seat))
    return sum(bool(owner) for seat in seats for owner in game.sheet(seat).owners)


class CorrectGame(Correction, frozen=True):
    is_about_the_game = True
    paused: tuple[Page, ...] = ()

    def leave(self, table: Table) -> None:
        table.pages.restack(self.paused)

    def checked(self, table: Table, header: Header) -> None:
        if not table.game.moves:
            keep(table, header)
            return
        text = _(
            "{players}: the game carries on. Tiles kept: {kept} of {tiles}.",
            players=players_words(header),
            kept=_tiles(carried_over(table.game, header)),
            tiles=_tiles(table.game),
        )
        table.pages.open(LossQuestion(_("Correct the puzzle?"), text, partial(keep, header=header)))

    def kept(self, table: Table, header: Header, saved: bool) -> None:
        old = table.game
        game = carried_over(old, header)
        table.sitting.game = game
        table.sitting.plans = ()
        table.sitting.hint = None
        table.sitting.unsaved = ()
        table.sitting.hurried_turn = None
        table.pads.clear()
        table.pages.restack(self.paused)
        changed = changed_ink(old, game)
        if not is_inked(table):
            table.sitting.cells_to_ink = table.sitting.cells_to_ink | changed
        else:
            inked = old.sheet(shown_seat(old)).digits
            ask_for_ink(table, frozenset(cell for cell in changed if inked[cell]), changed)
        table.games.save()
