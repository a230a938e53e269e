"""Answers the table's request for a puzzle, from whichever source it names."""

import random

from pi_app.contract.effects import DrawPuzzle
from pi_app.contract.events import NoPuzzle, PuzzleDrawn
from pi_app.contract.imports import CollectionsRead, KeyedInRead, ReadCollections, ReadKeyedIn
from pi_app.rules.header import Source
from pi_app.storage.db.database import Database
from pi_app.storage.db.errors import StorageError
from pi_app.storage.db.key_values import Supply
from pi_app.storage.rescue.recovering import RecoveringDatabase
from pi_app.storage.supply.collections import next_import, read_collections
from pi_app.storage.supply.deck import draw_card
from pi_app.storage.supply.imports import count_imports, is_lost, read_import
from pi_app.storage.supply.keyed_in import read_keyed_in
from pi_app.sudoku.collection import codex
from pi_app.sudoku.words import tier_name
from pi_app.text.message import _
from pi_app.text.phrases import as_sentence

_LAST_IMPORT = "last-import"


def deal(
    draw: DrawPuzzle, supply: Supply, database: RecoveringDatabase, rng: random.Random
) -> PuzzleDrawn | NoPuzzle:
    """Draws a card, a Codex puzzle or an import. Fresh puzzles come from the stock."""
    match draw.source:
        case Source.CARD:
            entry = draw_card(supply, draw.tier, rng)
            lack = _("No card is of the level {level}.", level=draw.tier and tier_name(draw.tier))
        case Source.CODEX:
            entry = codex()[draw.number - 1] if 1 <= draw.number <= len(codex()) else None
            lack = _("The Codex runs from 1 to {last}.", last=len(codex()))
        case Source.IMPORT:
            try:
                return database.read(lambda db: _deal_import(draw, supply, db))
            except StorageError as error:
                return NoPuzzle(draw.request, as_sentence(error.cause.reason))
        case _:
            return NoPuzzle(draw.request, _("No such puzzle can be drawn."))
    if entry is None:
        return NoPuzzle(draw.request, lack)
    return PuzzleDrawn(draw.request, entry.puzzle, entry.tier, draw.source, entry.number)


def _deal_import(draw: DrawPuzzle, supply: Supply, db: Database) -> PuzzleDrawn | NoPuzzle:
    count = count_imports(db)
    if not count:
        return NoPuzzle(draw.request, _("No puzzles have been imported yet."))
    pick = None if draw.number else draw.pick
    last = f"{_LAST_IMPORT}:{pick.tier}:{pick.collection!r}" if pick else _LAST_IMPORT
    if pick and pick.shape:
        last += f":{pick.shape}"
    number = draw.number or next_import(db, pick, draw.shapes, int(supply.get(last) or 0))
    if number is None and not read_collections(db, draw.shapes):
        return NoPuzzle(draw.request, _("This table cannot show the shapes that were imported."))
    if number is None:
        return NoPuzzle(draw.request, _("That collection is gone. Choose another puzzle."))
    if not 1 <= number <= count:
        return NoPuzzle(draw.request, _("The imports run from 1 to {last}.", last=count))
    if is_lost(db, number):
        return NoPuzzle(draw.request, _("That puzzle was lost to damage. Import its file again."))
    puzzle, tier, geometry = read_import(db, number)
    supply.put(last, str(number))
    return PuzzleDrawn(draw.request, puzzle, tier, Source.IMPORT, number, geometry)


def list_imports(
    asked: ReadCollections | ReadKeyedIn, database: RecoveringDatabase
) -> CollectionsRead | KeyedInRead:
    """Lists the collections or the keyed-in puzzles. An unreadable file lists nothing."""
    try:
        if isinstance(asked, ReadKeyedIn):
            return KeyedInRead(asked.request, database.read(read_keyed_in))
        return CollectionsRead(database.read(lambda db: read_collections(db, asked.shapes)))
    except StorageError:
        return (
            KeyedInRead(asked.request, ())
            if isinstance(asked, ReadKeyedIn)
            else CollectionsRead(())
        )
