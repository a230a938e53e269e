"""What is agreed before a game, and finding the puzzle for it."""

import random
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import DrawPuzzle
from pi_app.contract.events import Event, NoPuzzle, PuzzleDrawn
from pi_app.rules.handicaps import short_round
from pi_app.rules.header import ADAPTS, RULES_VERSION, Header, Source
from pi_app.rules.trial import first_leg
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import EMPTY
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.menu import Item, Menu, Notice, Waiting
from pi_app.table.core.state import Table
from pi_app.table.menus.key_in import KeyIn
from pi_app.table.menus.set_up import lay_out
from pi_app.table.menus.terms import owner_of
from pi_app.table.menus.waiting import before_a_blank_grid, own_game_items
from pi_app.table.modes import table_mode
from pi_app.table.modes.puzzle_choice import with_practice_puzzle
from pi_app.table.modes.shape_choice import (
    CARD_TIERS,
    cannot_show,
    chosen_shape,
    keyed_geometry,
    offered_shapes,
    tier_within,
)
from pi_app.text.message import Message, _


class Options(Menu, frozen=True):
    onward = _("play")
    leads_to_a_game = True
    trial: bool = False

    def heading(self, table: Table) -> Message:
        return _("Time trial") if self.trial else table_mode(table.party.mode).name

    def items(self, table: Table) -> list[Item]:
        return table_mode(table.party.mode).options(table) + own_game_items(table)

    def go_on(self, table: Table) -> None:
        header = agreed_header(table, self.trial)
        before_a_blank_grid(table, header, partial(deal, header=header, shape=chosen_shape(table)))


def agreed_header(table: Table, trial: bool) -> Header:
    """Returns the next game's header, with everything but its puzzle."""
    party, mode = table.party.sitters, table.party.mode
    names = tuple(sitter.name for sitter in party)
    levels = tuple(sitter.level for sitter in party)
    header = Header(
        mode=mode,
        seats=tuple(sitter.seat for sitter in party),
        puzzle=EMPTY,
        tier=Tier.NOVICE,
        names=names if any(names) else (),
        computers=levels if any(levels) else (),
    )
    header = table_mode(mode).agree(table, header)
    return first_leg(header) if trial else header


def deal(
    table: Table, header: Header, *, shape: Shape | None = None, for_later: bool = False
) -> None:
    """Finds the header a puzzle, and lays the game out.

    A fresh or keyed-in puzzle has that shape, or else the header's, as in a rematch.
    `for_later` leaves a drawn puzzle's game waiting, and goes to the first menu.
    """
    if ADAPTS in header.computers:
        header = replace(header, strength=table.settings.profile(owner_of(header)).strength)
    # A rematch of an older game is a new game too.
    header = replace(header, rules=RULES_VERSION)
    shape = shape or header.geometry.kind
    if not table.build.can_show(shape):  # a rematch of a round from another build
        shape = CLASSIC.kind
    chosen = table.choices
    source = table_mode(header.mode).source(chosen)
    if source is Source.OWN:
        table.pages.open(KeyIn(replace(header, geometry=keyed_geometry(shape))))
        return
    if source is Source.FRESH and chosen.fresh_technique:
        lay_out(table, with_practice_puzzle(table, header, chosen.fresh_technique))
        return
    draw = _draw(table, source, shape)
    table.outbox.ask(draw)
    table.pages.open(Dealing(_("Finding a puzzle..."), draw.request, header, for_later))


def _draw(table: Table, source: Source, shape: Shape) -> DrawPuzzle:
    """Every card is a classic grid, so on another shape a fresh puzzle stands in for one."""
    request, chosen = table.outbox.next_serial(), table.choices
    tier = {Source.CARD: chosen.card_level, Source.FRESH: chosen.fresh_tier}.get(source)
    if source is Source.FRESH or (source is Source.CARD and shape != CLASSIC.kind):
        tier = tier or random.Random(table.seed + request).choice(CARD_TIERS)
        return DrawPuzzle(request, Source.FRESH, tier_within(shape, tier), shape=shape.name)
    number = {Source.CODEX: chosen.codex_number, Source.IMPORT: chosen.import_number}.get(source, 0)
    return DrawPuzzle(
        request, source, tier, number, chosen.import_pick, shapes=offered_shapes(table)
    )


class Dealing(Waiting, frozen=True):
    header: Header
    for_later: bool = False

    def hear(self, table: Table, event: Event) -> None:
        if isinstance(event, NoPuzzle) and event.request == self.request:
            table.pages.close(self)
            table.pages.open(Notice(_("No puzzle"), event.reason))
        elif isinstance(event, PuzzleDrawn) and event.request == self.request:
            if not table.build.can_show(event.geometry.kind):
                table.pages.close(self)
                table.pages.open(cannot_show(event.geometry.kind))
                return
            if event.source is Source.IMPORT:
                table.settings.choose(import_number=0)
            header = replace(
                self.header,
                puzzle=event.puzzle,
                geometry=event.geometry,
                tier=event.tier,
                source=event.source,
                number=event.number,
            )
            lay_out(table, _shortened(table, header) if header.short_round else header)
            if self.for_later:
                table.settings.choose(scoreboard="")  # the new round holds the totals
                table.pages.go_home()


def _shortened(table: Table, header: Header) -> Header:
    rng = random.Random(table.seed + header.number)
    return replace(
        header,
        puzzle=short_round(header.puzzle, rng, len(header.seats), header.geometry),
        tier=Tier.NOVICE,
    )
