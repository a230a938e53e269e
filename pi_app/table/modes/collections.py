"""Choosing imported puzzles by their file and tier."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import ReadLedger
from pi_app.contract.events import Event
from pi_app.contract.imports import (
    KEYED_IN,
    UNNAMED,
    Collection,
    CollectionsRead,
    ImportPick,
    ReadCollections,
    TierCount,
)
from pi_app.contract.scene import NoticeScreen, Screen
from pi_app.rules.header import Source
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.words import tier_name
from pi_app.table.core.menu import Item, Menu, NumberPad
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import BACK, short_name, unusual_shape
from pi_app.table.modes.choosing import pick
from pi_app.table.modes.shape_choice import offered_shapes
from pi_app.text.message import Message, _, joined, plain

_NONE_YET = NoticeScreen(
    title=_("None yet"), text=_("Plug in a USB stick that holds puzzle files."), prompt=BACK
)
_LOOK_AGAIN_MS = 3000  # puzzles may be coming in, from a stick or the command line


def open_imported(table: Table) -> None:
    """Opens the page that takes an imported puzzle's number, or leads to the collections."""
    text = _("Type a puzzle's number, or press [#] to choose by file and tier.")
    table.pages.open(
        Imported(_("Imported"), text, table.ledger.imports, _pick_number, look_at=_next_look(table))
    )


def _reading(table: Table) -> ReadCollections:
    return ReadCollections(offered_shapes(table))


def _pick_number(table: Table, number: int) -> None:
    pick(table, source=Source.IMPORT, import_number=number, import_pick=None)


def _next_look(table: Table) -> int | None:
    """None once nobody is there, so that the table can rest."""
    return (
        table.now + _LOOK_AGAIN_MS if table.now - table.clock.idle_since < Page.dims_after else None
    )


class Imported(NumberPad, frozen=True):
    """Takes any number that the ledger has now. Its `most` is as of the last key."""

    look_at: int | None = None

    def timers(self, table: Table) -> Iterable[Timer]:
        return [] if self.look_at is None else [Timer(self.look_at, partial(self._look, table))]

    def _look(self, table: Table) -> None:
        table.outbox.ask(ReadLedger())
        table.pages.exchange(self, replace(self, look_at=_next_look(table)))

    def screen(self, table: Table, console: int) -> Screen:
        most = table.ledger.imports
        return NumberPad.screen(replace(self, most=most), table, console) if most else _NONE_YET

    def key(self, table: Table, key: str, console: int) -> None:
        most = table.ledger.imports
        if key == "#" and not most:
            table.pages.back()
        elif key == "#" and not self.typed:
            table.outbox.ask(_reading(table))
            table.pages.open(Collections())
        else:
            NumberPad.key(replace(self, most=most), table, key, console)


def pick_name(chosen: ImportPick) -> Message:
    """Names the choice of imported puzzles, for the options."""
    if chosen.collection is None:
        return _("next unsolved")
    return _collection_name(chosen.collection)


def _collection_name(name: str) -> Message:
    if name == KEYED_IN:
        # Translators: the collection of puzzles that were typed at the table; 14 letters.
        return _("Keyed in")
    # Translators: the collection of puzzles whose file's name is not known; 14 letters.
    return _("Older imports") if name == UNNAMED else short_name(name)


def _item(table: Table, label: Message, counts: Iterable[TierCount], chosen: ImportPick) -> Item:
    choose = partial(pick, table, source=Source.IMPORT, import_number=0, import_pick=chosen)
    return Item(label, choose, _unsolved(counts))


def _unsolved(counts: Iterable[TierCount]) -> Message:
    return plain(sum(count.puzzles - count.solved for count in counts))


class _Listing(Menu, frozen=True, kw_only=True):
    """Keeps up with the puzzles that come in while it is open."""

    collections: tuple[Collection, ...] | None = None  # None until they have been read
    look_at: int | None = None

    def hear(self, table: Table, event: Event) -> None:
        if isinstance(event, CollectionsRead):
            # One that is new goes last, so that no key changes its meaning under a finger.
            places = {each.name: place for place, each in enumerate(self.collections or ())}
            listed = sorted(event.collections, key=lambda each: places.get(each.name, len(places)))
            look_at = _next_look(table)
            table.pages.exchange(self, replace(self, collections=tuple(listed), look_at=look_at))

    def key(self, table: Table, key: str, console: int) -> None:
        if self.look_at is None:
            table.outbox.ask(_reading(table))
        Menu.key(self, table, key, console)

    def timers(self, table: Table) -> Iterable[Timer]:
        return [] if self.look_at is None else [Timer(self.look_at, partial(self._look, table))]

    def _look(self, table: Table) -> None:
        if _reading(table) not in table.outbox.effects:
            table.outbox.ask(_reading(table))
        table.pages.exchange(self, replace(self, look_at=None))


class Collections(_Listing, frozen=True):
    """Lists the collections, each with its unsolved puzzles."""

    # Translators: a title. The number beside each collection is of its unsolved puzzles.
    title = _("Puzzles left to solve")

    def screen(self, table: Table, console: int) -> Screen:
        if self.collections is None:
            return NoticeScreen(title=_("One moment"), prompt=BACK)
        if not self.collections:
            return _NONE_YET
        return Menu.screen(self, table, console)

    def items(self, table: Table) -> list[Item]:
        if not self.collections:
            return []
        every = (count for each in self.collections for count in each.tiers)
        return [
            _item(table, _("Next unsolved"), every, ImportPick()),
            *(self._collection_item(table, each) for each in self.collections),
        ]

    def _collection_item(self, table: Table, collection: Collection) -> Item:
        page = CollectionTiers(collection.name, collections=self.collections, look_at=self.look_at)
        return Item(
            _collection_name(collection.name),
            lambda: table.pages.open(page),
            _unsolved(collection.tiers),
            may_shorten=True,
        )


class CollectionTiers(_Listing, frozen=True):
    """Lists one collection's tiers, each with its unsolved puzzles."""

    name: str

    def heading(self, table: Table) -> Message:
        return _collection_name(self.name)

    def items(self, table: Table) -> list[Item]:
        counts = next((each.tiers for each in self.collections or () if each.name == self.name), ())
        return [
            _item(table, _("Any tier"), counts, ImportPick(self.name)),
            *(self._tier_item(table, count) for count in counts),
        ]

    def _tier_item(self, table: Table, count: TierCount) -> Item:
        label = joined(" ", (unusual_shape(SHAPES[count.shape]), tier_name(count.tier)))
        item = _item(table, label, [count], ImportPick(self.name, count.tier, count.shape))
        return replace(item, may_shorten=True)
