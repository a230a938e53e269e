"""The kinds of page that every menu is made of."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import ListScreen, NoticeScreen, Row, Screen
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK, YES_OR_NO
from pi_app.text.message import NOTHING, Message, _, joined, plain

ROWS = 5
_Choice = TypeVar("_Choice")


def after(current: _Choice, choices: Sequence[_Choice]) -> _Choice:
    """Returns the next of a setting's values, and after the last one the first."""
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]


class Item(Struct, frozen=True):
    label: Message
    act: Callable[[], None] | None = None  # None: a line to read
    value: Message = NOTHING
    may_shorten: bool = False


class Menu(Page, frozen=True, kw_only=True):
    """Numbered rows, five to a leaf. 0 turns the leaf, and so does # if it has no other job."""

    title: ClassVar[Message] = NOTHING
    onward: ClassVar[Message] = NOTHING  # what # does, if anything
    leaf: int = 0

    def items(self, table: Table) -> Sequence[Item]:
        """Returns all its rows."""
        raise NotImplementedError

    def heading(self, table: Table) -> Message:
        """Returns its title."""
        return self.title

    def note(self, table: Table) -> Message:
        """Returns the words that stand under the rows."""
        return NOTHING

    def go_on(self, table: Table) -> None:
        """Does what # is for, in a menu where it does not turn the leaf."""
        table.sound(Sound.REFUSED)

    def prompt(self, table: Table) -> Message:
        """Returns its bottom line."""
        items = self.items(table)
        if self.onward:
            return _("[#] {onward}  [*] back", onward=self.onward)
        if len(items) > ROWS:
            return _("[0] more  [*] back") if self._goes_on() else _("[#] more  [*] back")
        keys = sum(item.act is not None for item in items)
        if keys < 2:
            return _("Press [1]  [*] back") if keys else BACK
        return _("Press [1-{last}]  [*] back", last=keys)

    def more_keys(self, table: Table, console: int) -> tuple[Message, ...]:
        only_in_the_corner = self._goes_on() and len(self.items(table)) > ROWS
        return (_("[0] more"),) if only_in_the_corner else ()

    def _goes_on(self) -> bool:
        return type(self).go_on is not Menu.go_on

    def _leaf(self, items: Sequence[Item]) -> tuple[Sequence[Item], int, int]:
        leaves = max(1, -(-len(items) // ROWS))
        leaf = self.leaf % leaves
        return items[leaf * ROWS : (leaf + 1) * ROWS], leaf, leaves

    def screen(self, table: Table, console: int) -> Screen:
        items, leaf, leaves = self._leaf(self.items(table))
        key = "[0] " if self._goes_on() else ""
        return ListScreen(
            title=self.heading(table),
            corner=plain(f"{key}{leaf + 1}/{leaves}") if leaves > 1 else NOTHING,
            rows=tuple(
                Row(
                    item.label, item.value, str(number) if item.act else "", False, item.may_shorten
                )
                for number, item in enumerate(items, 1)
            ),
            note=self.note(table),
            prompt=self.prompt(table),
        )

    def key(self, table: Table, key: str, console: int) -> None:
        items, leaf, leaves = self._leaf(self.items(table))
        act = {str(number): item.act for number, item in enumerate(items, 1)}.get(key)
        if act is not None:
            act()
        elif key in "*D":
            table.pages.back()
        elif leaves > 1 and (key == "0" or (key == "#" and not self._goes_on())):
            table.pages.swap(replace(self, leaf=leaf + 1))
        elif key == "#":
            self.go_on(table)
        else:
            table.sound(Sound.REFUSED)


class Notice(Page, frozen=True):
    """Stays until it has been read."""

    title: Message
    text: Message

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(title=self.title, text=self.text, prompt=_("[#] OK"))

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "#*D":
            table.pages.back()


class Confirm(Page, frozen=True):
    """A question whose yes loses nothing. One that does is a `LossQuestion`."""

    title: Message
    text: Message
    act: Callable[[Table], None]

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(title=self.title, text=self.text, prompt=YES_OR_NO)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "#*D":
            table.pages.back()
        if key == "#":
            self.act(table)


class NumberPad(Page, frozen=True):
    title: Message
    text: Message
    most: int
    act: Callable[[Table, int], None]
    typed: int = 0

    def screen(self, table: Table, console: int) -> Screen:
        big = self.typed < 1000
        return NoticeScreen(
            title=self.title,
            big=plain(self.typed) if big and self.typed else NOTHING,
            text=self.text if big else joined("\n", (plain(self.typed), self.text)),
            prompt=_("[#] OK  [*] back")
            if self.typed
            else _("Type 1-{most}  [*] back", most=self.most),
        )

    def key(self, table: Table, key: str, console: int) -> None:
        if key.isdigit() and 10 * self.typed + int(key) <= self.most:
            table.pages.swap(replace(self, typed=10 * self.typed + int(key)))
        elif key == "*" and self.typed:
            table.pages.swap(replace(self, typed=self.typed // 10))
        elif key in "*D":
            table.pages.back()
        elif key == "#" and self.typed:
            table.pages.back()
            self.act(table, self.typed)
        else:
            table.sound(Sound.REFUSED)


class Waiting(Page, frozen=True):
    """Shown until the answer to a request comes."""

    text: Message
    request: int

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(title=_("One moment"), text=self.text, prompt=BACK)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "*D":
            table.pages.back()
