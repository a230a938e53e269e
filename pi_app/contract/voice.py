"""How the table speaks to one player."""

from typing import Annotated

from msgspec import Meta, Struct


class Voice(Struct, frozen=True, kw_only=True):
    """It is kept in a player's profile, so a field's name never changes."""

    rate: Annotated[int, Meta(ge=80, le=450)] = 200  # words a minute, within espeak-ng's range
    volume: Annotated[int, Meta(ge=10, le=200)] = 100  # percent
    brief: bool = False


USUAL_VOICE = Voice()
