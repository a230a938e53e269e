"""Whom the table is speaking to, and in which voice."""

from pi_app.contract.voice import USUAL_VOICE, Voice
from pi_app.table.core.seating import people, seat_at, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.languages import solo_player


def listener(table: Table) -> str:
    """Returns the name of whoever has the keys just now, or "" for a guest or for everyone."""
    if (name := table.page.listener()) is not None:
        return name
    if table.games.current is None or not any(page.in_game for page in table.pages):
        return solo_player(table)
    game, seat = table.game, seat_at(table, table.pads.last_used)
    return game.header.name_of(seat if seat and seat in people(game.header) else shown_seat(game))


def voice_of(table: Table, name: str) -> Voice:
    """Returns a player's own voice. Whoever has none gets everyone's, which is the guests'."""
    settings = table.settings
    return settings.profile(name).voice or settings.profile("").voice or USUAL_VOICE


def is_brief(table: Table) -> bool:
    """Whether the listener has chosen the brief manner."""
    return voice_of(table, listener(table)).brief
