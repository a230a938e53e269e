"""Gives a party the options that are its own: a person's, in that mode."""

from collections.abc import Iterable, Sequence
from typing import cast

import msgspec
from msgspec.structs import asdict, replace

from pi_app.players.adapting import next_strength
from pi_app.rules.game import Game
from pi_app.rules.header import ADAPTS, Header, Mode
from pi_app.rules.rulebook import rulebook_of
from pi_app.rules.trial import chosen_mode
from pi_app.table.core.people import codex_solved_by
from pi_app.table.core.settings import CODEX_SIZE, ChoiceChanges, Choices, Terms
from pi_app.table.core.state import Table
from pi_app.table.modes import table_mode
from pi_app.table.modes.codex_map import codex_tier

_LATEST_CODEX = 5  # solves, which show the tier that a player mostly plays


def _owner(names: Iterable[str]) -> str:
    """Whose terms they are: the named player in the lowest seat, or else ("") the guests'."""
    return next(filter(None, names), "")


def owner_of(header: Header) -> str:
    """Returns whose options a game has: the named player in the lowest seat, or "" for guests."""
    return _owner(map(header.name_of, sorted(header.seats)))


def _next_unsolved(solved: frozenset[int], first: int) -> int:
    numbers = [(first - 1 + step) % CODEX_SIZE + 1 for step in range(CODEX_SIZE)]
    return next((number for number in numbers if number not in solved), first)


def _next_in_usual_tier(solved: frozenset[int], latest: Sequence[int]) -> int:
    """Goes on from the latest solve of the tier that is mostly played; in a tie, the harder."""
    tiers = [codex_tier(number) for number in latest]
    usual = max(tiers, key=lambda tier: (tiers.count(tier), tier.start))
    last = next(number for number in reversed(latest) if number in usual)
    onward = (*range(last + 1, CODEX_SIZE + 1), *usual)
    return next(
        (n for n in onward if n not in solved), _next_unsolved(solved, last % CODEX_SIZE + 1)
    )


def _place_of(table: Table, name: str) -> int:
    solved = codex_solved_by(table, name)
    return table.settings.profile(name).codex_number or _next_unsolved(solved, 1)


def _keeps_place(mode: Mode, owner: str) -> bool:
    """Named players who play together take the first puzzle that none of them has solved."""
    return not owner or rulebook_of(mode).is_solo


def _codex_number(table: Table, mode: Mode, names: Sequence[str]) -> int:
    if _keeps_place(mode, _owner(names)):
        return _place_of(table, _owner(names))
    first = table_mode(mode).first_codex_number
    if not all(name and _place_of(table, name) >= first for name in names):
        first = 1
    solved = frozenset().union(*(codex_solved_by(table, name) for name in names if name))
    return _next_unsolved(solved, first)


def _own_terms(table: Table, mode: Mode, names: Sequence[str]) -> ChoiceChanges:
    """Until anyone has options of their own, the choices stay."""
    if not any(profile.terms for profile in table.settings.profiles.values()):
        return {}
    terms = table.settings.profile(_owner(names)).terms.get(mode, Terms())
    return cast(ChoiceChanges, asdict(terms) | {"codex_number": _codex_number(table, mode, names)})


def own_choices(table: Table, mode: Mode, names: Sequence[str]) -> Choices:
    """Returns the choices as they would be once those people had joined a game of that mode."""
    return replace(table.choices, **_own_terms(table, mode, names))


def recall_terms(table: Table) -> None:
    """Brings back the party's own options."""
    if rulebook_of(table.party.mode).rated:
        names = [sitter.name for sitter in table.party.sitters if not sitter.level]
        table.settings.choose(**_own_terms(table, table.party.mode, names))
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
    profile, solved = table.settings.profile(owner), codex_solved_by(table, owner)
    # Releases kept no order of solving, and most people work upward.
    earlier = profile.latest_codex or sorted(solved)
    latest = (*earlier, header.number)[-_LATEST_CODEX:]
    # Guests are anybody, so each of them goes on from the puzzle that was just solved.
    number = _next_in_usual_tier(solved | {header.number}, latest if owner else latest[-1:])
    table.settings.choose(codex_number=number)
    if _keeps_place(chosen_mode(header), owner):
        profile = replace(profile, codex_number=number, latest_codex=latest)
        table.settings.set_profile(owner, profile)


def adapt_to(table: Table, finished: Game) -> None:
    """Moves the strength at which an adapting computer next plays these people."""
    if ADAPTS in finished.header.computers:
        owner = owner_of(finished.header)
        profile = table.settings.profile(owner)
        table.settings.set_profile(
            owner, replace(profile, strength=next_strength(profile.strength, finished))
        )
