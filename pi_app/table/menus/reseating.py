"""Changing who sits where, in a game that is laid out. All that is a person's goes with them."""

from msgspec.structs import replace

from pi_app.contract.memory import name_key
from pi_app.rules.header import Header
from pi_app.rules.rounds import clockwise
from pi_app.rules.rulebook import rulebook_of
from pi_app.table.core.party import Sitter
from pi_app.table.core.state import Table
from pi_app.table.modes.house_rules import sitter_in, with_handicap_of
from pi_app.text.message import Message, _


def why_not_seated(header: Header, name: str) -> Message | None:
    """Returns why that player cannot take a seat in this game, if they cannot."""
    if name and any(name_key(go.name) == name_key(name) for go in header.trial_done):
        return _("{name} has had their go.", name=name)
    return None


def reseated(table: Table, seat: int, name: str) -> Header:
    """Returns the header with that player, or for "" a guest, at that seat.

    Someone who sits elsewhere, or did until their name was taken off, changes places with whoever
    is there. Anyone else takes the seat over with its total, and brings their own handicap.
    """
    header, left = replace(table.game.header, removed=()), table.sitting.seats_left
    seats = {name_key(own): each for each, own in _named(header) if own}
    if (other := (left | seats).get(name_key(name), seat)) != seat:
        header = _swapped(header, seat, other)
        left = {key: {seat: other, other: seat}.get(each, each) for key, each in left.items()}
    if (before := header.name_of(seat)) and name_key(before) != name_key(name):
        left = left | {name_key(before): seat}
    table.sitting.seats_left = left
    header = _renamed(table, header, seat, name) if before != name else header
    _tell_party(table, header)
    return header


def _named(header: Header) -> list[tuple[int, str]]:
    return [*((seat, header.name_of(seat)) for seat in header.seats), *header.trial_next]


def _swapped(header: Header, one: int, other: int) -> Header:
    """A header lists what is each person's in the order of play, so only their seats change."""
    if other not in header.seats:  # their go of a time trial is still to come
        waiting = dict(header.trial_next)
        names, waiting[other] = (waiting[other],), header.name_of(one)
        return replace(header, names=names, trial_next=tuple(waiting.items()))
    moved = {one: other, other: one}
    header = replace(
        header,
        seats=tuple(moved.get(seat, seat) for seat in header.seats),
        helped=tuple(moved.get(seat, seat) for seat in header.helped),
    )
    # Within a match the order of play stands, so that everyone still starts once.
    return header if header.rounds and header.round > 1 else clockwise(header)


def _renamed(table: Table, header: Header, seat: int, name: str) -> Header:
    if not rulebook_of(header.mode).rated:
        person = table.party.person(seat, name, sitter_in(table, header, seat))
        header = with_handicap_of(table, header, person)
        table.party.remember_handicap(person)
    names = tuple(name if each == seat else header.name_of(each) for each in header.seats)
    return replace(header, names=names if any(names) else ())


def _tell_party(table: Table, header: Header) -> None:
    """So that the seats are right for the next game, and after going back to the options."""
    party = table.party
    people = {
        seat: _person(table, header, seat, name)
        for seat, name in _named(header)
        if seat not in header.seats or not header.computer_level(seat)
    }
    party.gather(party.mode, (people.get(sitter.seat, sitter) for sitter in party.sitters))
    for seat, person in people.items():
        party.remember_seat(seat, person.name)


def _person(table: Table, header: Header, seat: int, name: str) -> Sitter:
    """A guest has no profile, so only the header knows their handicap."""
    if name or rulebook_of(header.mode).rated:
        return table.party.person(seat, name, None)
    return sitter_in(table, header, seat)
