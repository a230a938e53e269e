"""Which language the table speaks just now, and choosing one."""

from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Speak
from pi_app.rules.rulebook import rulebook_of
from pi_app.rules.trial import is_trial
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.state import Table
from pi_app.text.catalogues import language_codes, own_words
from pi_app.text.message import _


class OnePlayers:
    """A page that is one player's, as are those over it. They are in that player's language."""

    __slots__ = ()

    def player(self, table: Table) -> str:
        """Returns the player's name, or "" for a guest."""
        raise NotImplementedError


def solo_player(table: Table) -> str:
    """Returns the name of whoever is playing or learning alone, or is about to."""
    for page in table.pages:
        if isinstance(page, OnePlayers):
            return page.player(table)
    if table.games.current is not None and any(
        p.in_game or p.is_about_the_game for p in table.pages
    ):
        header = table.game.header
        return (
            header.name_of(header.seats[0]) if table.rules.is_solo and not is_trial(header) else ""
        )
    choosing = any(page.leads_to_a_game for page in table.pages)
    alone = choosing and table.party.sitters and rulebook_of(table.party.mode).is_solo
    return table.party.sitters[0].name if alone else ""


def language_code(table: Table) -> str:
    """Returns the language of the screen: a solo player's own, or the table's."""
    name = solo_player(table)
    return (name and table.settings.profile(name).language) or table.choices.language


def language_item(table: Table) -> Item:
    """Returns the menu's row that changes the language of the screen."""
    name = solo_player(table)
    menu = Languages(name if name and table.settings.profile(name).language else "")
    return Item(menu.title, partial(table.pages.open, menu), own_words(language_code(table)).name)


def own_language_item(table: Table, name: str) -> Item:
    """Returns the menu's row that changes a named player's own language."""
    code = table.settings.profile(name).language
    value = own_words(code).name if code else _("the table's")
    return Item(Languages.title, partial(table.pages.open, Languages(name)), value)


class Languages(Menu, frozen=True):
    title = _("Language")
    player: str = ""  # whose own it sets; "" sets the table's

    def items(self, table: Table) -> list[Item]:
        codes = language_codes()
        items = [Item(own_words(code).name, partial(self._choose, table, code)) for code in codes]
        if self.player:
            items.append(Item(_("The table's"), partial(self._choose, table, "")))
        return items

    def _choose(self, table: Table, code: str) -> None:
        if self.player:
            table.settings.set_profile(
                self.player, replace(table.settings.profile(self.player), language=code)
            )
        else:
            table.settings.choose(language=code, language_chosen=True)
        table.pages.back()


def offer_speech(table: Table) -> None:
    """Says once how to turn speech on, for someone who cannot find the key by sight."""
    chosen = table.choices
    if chosen.speech_offered:
        return
    table.settings.choose(speech_offered=True)
    if chosen.speech:
        return
    # Translators: only ever spoken.
    text = _("To hear this table, press the key at the top right of the keypad.")
    for code in (chosen.language,) if chosen.language_chosen else language_codes():
        table.outbox.ask(Speak(text, language=code))
