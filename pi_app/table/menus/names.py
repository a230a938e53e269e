"""Named players: choosing one, spelling a name as on a telephone, renaming and removing."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import AddPlayer, RemovePlayer, RenamePlayer, Sound
from pi_app.contract.memory import NAME_LIMIT, name_key
from pi_app.contract.scene import NoticeScreen, Screen
from pi_app.rules.trial import is_attempt
from pi_app.table.core.menu import Item, Menu, Notice, after
from pi_app.table.core.pages import Page
from pi_app.table.core.people import known_names
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.state import Table
from pi_app.text.message import NOTHING, Message, _, joined, plain

_LETTERS = dict(
    zip("23456789", ("abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"), strict=True)
)
_ACCENTS = ("aäáàâãåæ", "cç", "dð", "eéèêë", "iíïîì", "nñ", "oöóôòõøœ", "sß", "tþ", "uüúùû", "yýÿ")
_SAME_LETTER_MS = 1000
_KEY_MAP = _("[2]abc [3]def [4]ghi\n[5]jkl [6]mno [7]pqrs\n[8]tuv [9]wxyz [0]space")


class NameChoice(Menu, frozen=True):
    """Asks who somebody is: a new name, a guest, or a player in the ledger."""

    title = _("Who is it?")
    act: Callable[[Table, str], None]

    def items(self, table: Table) -> list[Item]:
        def take(table: Table, name: str) -> None:
            table.pages.back()
            self.act(table, name)

        names = known_names(table)
        return [
            Item(_("A new name"), lambda: table.pages.open(Spelling(take))),
            Item(_("A guest"), partial(take, table, "")),
            *(Item(plain(name), partial(take, table, name)) for name in names),
        ]


class Spelling(Page, frozen=True):
    """Takes a name that is spelt as on a telephone."""

    act: Callable[[Table, str], None]
    letters: str = ""
    last_key: str = ""
    last_at: int = 0
    adds: bool = True  # the name to the ledger

    def _name(self) -> str:
        return self.letters.title()[:NAME_LIMIT]  # a capital ß is two letters

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(
            title=_("Name: {letters}_", letters=self._name()),
            text=joined(
                "\n", (_("Press again: next letter"), _KEY_MAP, _("Double letter: [1] between"))
            ),
            prompt=self._prompt(),
        )

    def _prompt(self) -> Message:
        if not self.letters.strip():
            return _("Letters [2-9]  [*] back")
        has_accents = any(self.letters[-1] in kin for kin in _ACCENTS)
        return _("[#] done  [A] é  [*] back") if has_accents else _("[*] back  [#] done")

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        """Letter by letter, since half a name makes no word."""
        how = _("Spell the name as on a telephone, with [1] between two letters of one key.")
        return (joined(", ", self.letters) or how,)

    def key(self, table: Table, key: str, console: int) -> None:
        letters, name = self.letters, " ".join(self._name().split())
        group = _LETTERS.get(key, " " if key == "0" else "")
        if group and key == self.last_key and table.now - self.last_at < _SAME_LETTER_MS:
            letters = letters[:-1] + group[(group.index(letters[-1]) + 1) % len(group)]
        elif group and len(letters) < NAME_LIMIT:
            letters += group[0]
        elif key == "A" and letters:
            kin = next((kin for kin in _ACCENTS if letters[-1] in kin), letters[-1])
            letters = letters[:-1] + after(letters[-1], kin)
        elif key == "1" and letters:
            pass  # it ends the letter, as a second's wait does
        elif key == "*" and letters:
            letters = letters[:-1]
        elif key in "*D":
            table.pages.back()
            return
        elif key == "#" and name:
            self._finish(table, name)
            return
        else:
            table.sound(Sound.REFUSED)
            return
        table.pages.swap(replace(self, letters=letters, last_key=key, last_at=table.now))

    def _finish(self, table: Table, name: str) -> None:
        known = {name_key(player.name): player.name for player in table.ledger.players}
        if self.adds:
            table.outbox.ask(AddPlayer(name))
        table.pages.back()
        self.act(table, known.get(name_key(name), name))


class Players(Menu, frozen=True):
    """Lists the named players, to rename or remove one."""

    title = _("Names")

    def items(self, table: Table) -> list[Item]:
        names = known_names(table)
        return [Item(plain(name), partial(table.pages.open, Player(name))) for name in names]

    def note(self, table: Table) -> Message:
        return NOTHING if table.ledger.players else _("None yet. Give a seat a name when you join.")


class Player(Menu, frozen=True):
    """Offers to rename or remove one player."""

    name: str

    def heading(self, table: Table) -> Message:
        return plain(self.name)

    def items(self, table: Table) -> list[Item]:
        question = _("Remove {name}?", name=self.name)
        text = _("Their points go, and their games become a guest's. You can bring them back.")
        return [
            Item(_("Rename"), lambda: table.pages.open(Spelling(self._rename, adds=False))),
            Item(_("Remove"), lambda: table.pages.open(LossQuestion(question, text, self._remove))),
        ]

    def _rename(self, table: Table, new: str) -> None:
        others = {name_key(player.name) for player in table.ledger.players} - {name_key(self.name)}
        if name_key(new) in others:
            table.pages.open(
                Notice(_("That name is taken"), _("Another player is called {name}.", name=new))
            )
            return
        table.outbox.ask(RenamePlayer(self.name, new))
        table.pages.close(self)

    def _remove(self, table: Table) -> None:
        # As a guest's, an attempt would be open to them again once they were brought back.
        for saved in table.games.unfinished():
            if is_attempt(saved.game.header) and self.name in saved.game.header.names:
                table.games.discard(saved.key)
        table.outbox.ask(RemovePlayer(self.name))
        table.pages.close(self)
