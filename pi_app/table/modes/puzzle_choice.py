"""Choosing the puzzle of a Classic game."""

from functools import partial
from random import Random

from msgspec.structs import replace

from pi_app.contract.effects import ReadLedger
from pi_app.rules.header import Header, Source
from pi_app.sudoku.bank import practice_puzzle
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Technique, Tier
from pi_app.sudoku.words import technique_name, tier_name
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.seating import people
from pi_app.table.core.settings import Choices
from pi_app.table.core.state import Table
from pi_app.table.core.words import numbered_puzzle, unusual_shape
from pi_app.table.modes.choosing import pick
from pi_app.table.modes.codex_map import CodexMap, solved_by_party
from pi_app.table.modes.collections import open_imported, pick_name
from pi_app.table.modes.keyed_in import open_keyed_in
from pi_app.table.modes.shape_choice import (
    ShapeChoice,
    chosen_shape,
    keyed_geometry,
    remember_shape,
    tier_within,
)
from pi_app.text.message import Message, _, joined, ngettext, plain


def puzzle_item(table: Table) -> Item:
    """Returns the options' row that shows and changes the puzzle. An unusual shape heads it."""
    chosen, shape = table.choices, chosen_shape(table)
    if chosen.source is Source.OWN:
        shape = keyed_geometry(shape).kind
    elif chosen.source is not Source.FRESH or chosen.fresh_technique:
        shape = CLASSIC.kind
    label = unusual_shape(shape) or _("Puzzle")
    return Item(label, partial(_open, table), chosen_puzzle(chosen, shape))


def chosen_puzzle(chosen: Choices, shape: Shape) -> Message:
    """Names the puzzle that those choices lead to."""
    if chosen.source is Source.CODEX:
        return numbered_puzzle(Source.CODEX, chosen.codex_number)
    if chosen.source is Source.FRESH:
        if chosen.fresh_technique:
            return technique_name(chosen.fresh_technique)
        return tier_name(tier_within(shape, chosen.fresh_tier))
    if chosen.source is not Source.IMPORT:
        return _("keyed in")
    number = chosen.import_number
    if chosen.import_pick and not number:
        return pick_name(chosen.import_pick)
    return numbered_puzzle(Source.IMPORT, number) if number else _("next import")


def _open(table: Table) -> None:
    table.outbox.ask(ReadLedger())
    table.pages.open(PuzzleChoice())


class PuzzleChoice(Menu, frozen=True):
    title = _("Puzzle")

    def items(self, table: Table) -> list[Item]:
        ledger, shape = table.ledger, chosen_shape(table)
        codex = CodexMap(table.choices.codex_number)
        solved = ngettext("{n} solved", "{n} solved", len(solved_by_party(table)))
        return [
            Item(_("Codex"), lambda: table.pages.open(codex), solved),
            Item(_("A fresh one, by tier"), lambda: table.pages.open(TierChoice(shape))),
            Item(
                _("Imported"),
                partial(open_imported, table),
                plain(ledger.imports),
            ),
            Item(
                _("Key one in"),
                lambda: pick(table, source=Source.OWN),
                unusual_shape(keyed_geometry(shape).kind),
            ),
            Item(_("Practise a technique"), lambda: table.pages.open(TechniqueChoice())),
            Item(_("Correct a keyed-in one"), partial(open_keyed_in, table)),
            Item(
                ShapeChoice.title, lambda: table.pages.open(ShapeChoice(_take_shape)), shape.title
            ),
        ]


def _take_shape(table: Table, shape: Shape) -> None:
    """The Codex and the imports have their own shapes, so a shape leads to a fresh puzzle."""
    source = table.choices.source
    can_be_keyed = source is Source.OWN and not shape.irregular
    if can_be_keyed or (shape == CLASSIC.kind and source is not Source.FRESH):
        remember_shape(table, shape)
        pick(table)
    elif shape.tiers[1:]:
        table.pages.open(TierChoice(shape))
    else:
        _pick_fresh(table, shape, table.choices.fresh_tier)


def _pick_fresh(table: Table, shape: Shape, tier: Tier) -> None:
    remember_shape(table, shape)
    pick(table, source=Source.FRESH, fresh_technique=None, fresh_tier=tier)


class TierChoice(Menu, frozen=True):
    """Lists the tiers that a shape reaches."""

    shape: Shape

    def heading(self, table: Table) -> Message:
        return joined(": ", (unusual_shape(self.shape), _("Tier")))

    def items(self, table: Table) -> list[Item]:
        fresh = partial(_pick_fresh, table, self.shape)
        return [Item(tier_name(tier), partial(fresh, tier)) for tier in self.shape.tiers]


class TechniqueChoice(Menu, frozen=True):
    title = _("Hardest step")

    def items(self, table: Table) -> list[Item]:
        fresh = partial(pick, table, source=Source.FRESH)
        return [
            Item(technique_name(each), partial(fresh, fresh_technique=each, fresh_tier=each.tier))
            for each in Technique
        ]


def with_practice_puzzle(table: Table, header: Header, technique: Technique) -> Header:
    """Takes a puzzle from the bank, in disguise, so that nobody waits for a rare technique.

    Each player goes through the bank in order, since a puzzle that comes again earns nothing.
    """
    profiles = {name: table.settings.profile(name) for name in map(header.name_of, people(header))}
    number = max(profile.bank_places.get(technique, 0) for profile in profiles.values())
    for name, profile in profiles.items():
        places = {**profile.bank_places, technique.value: number + 1}
        table.settings.set_profile(name, replace(profile, bank_places=places))
    rng = Random(f"{table.seed} {table.outbox.next_serial()}")
    puzzle = practice_puzzle(technique, rng, number)
    return replace(header, puzzle=puzzle, tier=technique.tier, source=Source.FRESH, number=0)
