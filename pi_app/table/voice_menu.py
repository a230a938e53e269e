"""Turning speech on, and each player's rate, volume and manner."""

from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import RetrySpeech
from pi_app.contract.parts import Part
from pi_app.contract.voice import Voice
from pi_app.table.core.keypads import Flash
from pi_app.table.core.menu import Item, Menu, after
from pi_app.table.core.state import Table
from pi_app.table.core.words import HOW_TO_ASK, in_seconds
from pi_app.table.listener import listener, voice_of
from pi_app.text.message import NOTHING, _, joined, pgettext, plain

_RATES = (140, 170, 200, 240, 280, 340)
_VOLUMES = (25, 50, 75, 100, 150)
_LONGER_TURN_SECONDS = 90
LONGER_TURNS_KEY = "9"  # which no menu that turns speech on has a use for


def toggle_speech(table: Table) -> None:
    """Turns speech on or off, and says which. Turning it on offers longer turns."""
    table.say(_("Speech off"))
    table.settings.choose(speech=not table.choices.speech)
    if not table.choices.speech:
        return
    table.lost -= {Part.SPEECH}
    table.outbox.ask(RetrySpeech())
    table.ear.uses.clear()  # it may be for someone new
    table.ear.offers_longer_turns = table.choices.turn_seconds < _LONGER_TURN_SECONDS
    offer = _("[9] longer turns") if table.ear.offers_longer_turns else NOTHING
    way_back = NOTHING if table.pages.stack[1:] else _("[A] stops the speech")
    text = joined("\n", (HOW_TO_ASK, offer, way_back))
    table.pads.flash(table.pads.last_used, Flash(_("Speech on"), text))


def lengthen_turns(table: Table, console: int) -> None:
    """Takes up the offer of longer turns. A game that has begun keeps its own."""
    table.settings.choose(turn_seconds=_LONGER_TURN_SECONDS)
    text = _("{time} a turn, from the next Board Game.", time=in_seconds(_LONGER_TURN_SECONDS))
    table.pads.flash(console, Flash(_("Longer turns"), text))


def voice_item(table: Table) -> Item:
    """Returns the settings' row that opens the menu, for whoever has the keys."""
    return Item(VoiceMenu.title, lambda: table.pages.open(VoiceMenu(listener(table))))


class VoiceMenu(Menu, frozen=True):
    """It speaks in the voice that it is setting."""

    title = _("Voice")
    player: str  # "" is everyone who has none of their own

    def listener(self) -> str:
        return self.player

    def items(self, table: Table) -> list[Item]:
        voice = voice_of(table, self.player)
        keep = partial(self._keep, table)
        names = dict.fromkeys(("", *(each.name for each in table.ledger.players), self.player))
        items = [
            Item(
                # Translators: how fast the table speaks, in words a minute.
                _("Rate"),
                partial(keep, replace(voice, rate=after(voice.rate, _RATES))),
                plain(voice.rate),
            ),
            Item(
                _("Volume"),
                partial(keep, replace(voice, volume=after(voice.volume, _VOLUMES))),
                plain(f"{voice.volume}%"),
            ),
            Item(
                # Translators: of speaking: full or brief.
                _("Manner"),
                partial(keep, replace(voice, brief=not voice.brief)),
                pgettext("manner", "brief") if voice.brief else pgettext("manner", "full"),
            ),
            Item(
                # Translators: whose voice is being set: a name, or everyone.
                pgettext("voice", "For"),
                partial(table.pages.swap, VoiceMenu(after(self.player, tuple(names)))),
                plain(self.player) if self.player else pgettext("voice", "everyone"),
            ),
        ]
        return items if len(names) > 1 else items[:-1]

    def _keep(self, table: Table, voice: Voice) -> None:
        profile = table.settings.profile(self.player)
        table.settings.set_profile(self.player, replace(profile, voice=voice))
