"""Sound, speech, brightness, and how the grid is shown and aimed at."""

from enum import Enum

from pi_app.table.core.menu import Item, Menu, after
from pi_app.table.core.settings import EntryStyle
from pi_app.table.core.state import Table
from pi_app.table.core.words import on_off
from pi_app.table.languages import language_item
from pi_app.table.usb.menu import usb_items
from pi_app.table.voice_menu import toggle_speech, voice_item
from pi_app.text.message import Message, _, pgettext, plain

_BRIGHTNESS = (20, 40, 60, 80, 100)
_ENTRY_STYLES: dict[EntryStyle, Message] = {
    "box-cell": _("box, cell"),
    "row-column": _("row, column"),
}


class _Display(Enum):
    LIGHTS = _("lights")
    NUMERALS = _("numerals")
    # Translators: dots, as on dice.
    PIPS = _("pips")
    SCREEN_ONLY = _("screen only")


class SettingsMenu(Menu, frozen=True):
    """The settings, in a pause or from the first menu."""

    title = _("Settings")

    def items(self, table: Table) -> list[Item]:
        chosen = table.choices
        brighter = next((step for step in _BRIGHTNESS if step > chosen.brightness), _BRIGHTNESS[0])
        percent = plain(f"{chosen.brightness}%")
        return [
            Item(
                _("Sound"),
                lambda: table.settings.choose(sound=not chosen.sound),
                on_off(chosen.sound),
            ),
            Item(_("Speech"), lambda: toggle_speech(table), on_off(chosen.speech)),
            Item(_("Brightness"), lambda: table.settings.choose(brightness=brighter), percent),
            Item(
                _("Keys"),
                lambda: table.settings.choose(entry=after(chosen.entry, tuple(_ENTRY_STYLES))),
                _ENTRY_STYLES[chosen.entry],
            ),
            _display(table),
            language_item(table),
            Item(
                # Translators: how much the lights of the grid move.
                _("Motion"),
                lambda: table.settings.choose(low_motion=not chosen.low_motion),
                pgettext("motion", "low") if chosen.low_motion else pgettext("motion", "full"),
            ),
            *([] if table.build.pens else [_large_print(table)]),
            *usb_items(table),
            voice_item(table),
        ]


def _large_print(table: Table) -> Item:
    chosen = table.choices.large_print
    return Item(
        _("Large print"), lambda: table.settings.choose(large_print=not chosen), on_off(chosen)
    )


def _display(table: Table) -> Item:
    """Dead LEDs cannot be detected, so play on the OLED alone is always on offer."""
    chosen = table.choices
    lit = (_Display.LIGHTS,) if table.build.pens else (_Display.NUMERALS, _Display.PIPS)
    shown = _Display.SCREEN_ONLY if chosen.oled_only else lit[-1] if chosen.pips else lit[0]
    then = after(shown, (*lit, _Display.SCREEN_ONLY))
    return Item(
        _("Grid"),
        lambda: table.settings.choose(
            oled_only=then is _Display.SCREEN_ONLY, pips=then is _Display.PIPS
        ),
        shown.value,
    )
