"""Gives a party the options that are its own: a person's, in that mode."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import asdict, replace

from pi_app.players.adapting import next_strength
from pi_app.rules.game import Game
from pi_app.rules.header import ADAPTS, Header, Mode
from pi_app.rules.rulebook import rulebook_of
from pi_app.rules.trial import chosen_mode
from pi_app.table.core.settings import CODEX_SIZE, Terms
from pi_app.table.core.state import Table
from pi_app.table.modes import table_mode


def _owner(names: Iterable[str]) -> str:
    """Whose terms they are: the named player in the lowest seat, or else ("") the guests'."""
    return next(filter(None, names), "")


def owner_of(header: Header) -> str:
    """Returns whose options a game has: the named player in the lowest seat, or "" for guests."""
    return _owner(map(header.name_of, sorted(header.seats)))


def _solved_by(table: Table, name: str) -> frozenset[int]:
    if not name:
        return table.ledger.codex_solved
    return next((p.codex_solved for p in table.ledger.players if p.name == name), frozenset())


def _next_unsolved(solved: frozenset[int], first: int) -> int:
    numbers = [(first - 1 + step) % CODEX_SIZE + 1 for step in range(CODEX_SIZE)]
    return next((number for number in numbers if number not in solved), first)


def _place_of(table: Table, name: str) -> int:
    return table.settings.profile(name).codex_number or _next_unsolved(_solved_by(table, name), 1)


def _keeps_place(mode: Mode, owner: str) -> bool:
    """Named players who play together take the first puzzle that none of them has solved."""
    return not owner or rulebook_of(mode).is_solo


def _codex_number(table: Table) -> int:
    owner = table.party.owner
    if _keeps_place(table.party.mode, owner):
        return _place_of(table, owner)
    names = [sitter.name for sitter in table.party.sitters if not sitter.level]
    first = table_mode(table.party.mode).first_codex_number
    if not all(name and _place_of(table, name) >= first for name in names):
        first = 1
    solved = frozenset().union(*(_solved_by(table, name) for name in names if name))
    return _next_unsolved(solved, first)


def recall_terms(table: Table) -> None:
    """Brings back the party's own options. Until anyone has some, the choices stay."""
    if not rulebook_of(table.party.mode).rated:
        return
    if any(profile.terms for profile in table.settings.profiles.values()):
        terms = table.settings.profile(table.party.owner).terms.get(table.party.mode, Terms())
        table.settings.choose(**asdict(terms), codex_number=_codex_number(table))
    keep_terms(table)


def keep_terms(table: Table) -> None:
    """Saves the options as the party's own, for this mode."""
    if not rulebook_of(table.party.mode).rated:
        return
    owner = table.party.owner
    terms = msgspec.convert(table.choices, Terms, from_attributes=True)
    profile = table.settings.profile(owner)
    profile = replace(profile, terms={**profile.terms, table.party.mode.value: terms})
    if _keeps_place(table.party.mode, owner):
        profile = replace(profile, codex_number=table.choices.codex_number)
    table.settings.set_profile(owner, profile)


def move_on_in_codex(table: Table, header: Header) -> None:
    """Chooses the next unsolved Codex puzzle, after one has been solved."""
    owner = owner_of(header)
    number = _next_unsolved(_solved_by(table, owner), header.number % CODEX_SIZE + 1)
    table.settings.choose(codex_number=number)
    if _keeps_place(chosen_mode(header), owner):
        table.settings.set_profile(
            owner, replace(table.settings.profile(owner), codex_number=number)
        )


def adapt_to(table: Table, finished: Game) -> None:
    """Moves the strength at which an adapting computer next plays these people."""
    if ADAPTS in finished.header.computers:
        owner = owner_of(finished.header)
        profile = table.settings.profile(owner)
        table.settings.set_profile(
            owner, replace(profile, strength=next_strength(profile.strength, finished))
        )
