"""The short way to a player's next puzzle: their own unfinished one, or the one that is due."""

from functools import partial

from pi_app.contract.effects import ReadLedger
from pi_app.rules.header import Mode
from pi_app.rules.rulebook import rulebook_of
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.people import known_names, usual_seat
from pi_app.table.core.state import Table
from pi_app.table.menus.join import Join
from pi_app.table.menus.options import Options, agreed_header, deal
from pi_app.table.menus.terms import own_choices, recall_terms
from pi_app.table.menus.waiting import carry_on, own_games, puzzle_so_far, with_room
from pi_app.table.modes.puzzle_choice import chosen_puzzle
from pi_app.table.modes.shape_choice import chosen_shape, shape_of
from pi_app.text.message import _, plain

_SOLO = next(mode for mode in Mode if rulebook_of(mode).is_solo)


def open_next_puzzles(table: Table) -> None:
    """Lists the players, each with the puzzle that their key lays out."""
    table.outbox.ask(ReadLedger())
    table.pages.open(NextPuzzles())


class NextPuzzles(Menu, frozen=True):
    """In the order of the alphabet, so that a player's key stays the same."""

    title = _("Your next puzzle")

    def items(self, table: Table) -> list[Item]:
        return [_item(table, name) for name in (*known_names(table), "")]


def _item(table: Table, name: str) -> Item:
    label = plain(name) or _("A guest")
    own = next(own_games(table, _SOLO, [name]), None)
    if own is not None:
        return Item(label, partial(carry_on, table, own), puzzle_so_far(own.game), True)
    puzzle = chosen_puzzle(own_choices(table, _SOLO, [name]), shape_of(table, _SOLO, name))
    return Item(label, partial(_lay_out, table, name), puzzle, True)


def _lay_out(table: Table, name: str) -> None:
    """The seats and the options lie underneath, so that `*` leads back to them as usual."""
    table.party.gather(_SOLO)
    table.party.sit_person(usual_seat(table, name), name)
    recall_terms(table)
    table.pages.go_home(Join(), Options())
    header = agreed_header(table, trial=False)
    with_room(table, partial(deal, header=header, shape=chosen_shape(table)))
