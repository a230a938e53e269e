"""What has been heard so far, so that only what is new need be said."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct

from pi_app.rules.game import Game
from pi_app.table.core.keypads import Flash
from pi_app.table.core.pages import Page
from pi_app.text.message import NOTHING, Message


class Heard(Struct, frozen=True, kw_only=True):
    """How things stood when the table last had the chance to speak."""

    place: tuple[object, ...] = ()  # which page and list it was, and in which language
    listener: str = ""
    lines: tuple[Message, ...] = ()
    instruction: Message = NOTHING
    more_keys: tuple[Message, ...] = ()
    # Of each open page's rows, by the list's title and the row's label.
    values: tuple[dict[tuple[Message, Message], Message], ...] = ()
    flashes: tuple[Flash, ...] = ()
    sitting: str = ""  # the key of `game`
    game: Game | None = None


class FirstD(Struct, frozen=True):
    """A press of D that a second one would turn into the question "what can I press?"."""

    owner: int  # of the keypad
    until: int
    pages: tuple[Page, ...] | None = None  # as they lay before it paused
    act: Callable[[], None] | None = None  # or else what it has yet to do,
    page: Page | None = None  # and on which page


@dataclass
class Ear:
    """The listeners' side of the table."""

    heard: Heard = field(default_factory=Heard)
    uses: Counter[tuple[str, Message]] = field(default_factory=Counter)  # by player and instruction
    first_d: FirstD | None = None
    offers_longer_turns: bool = False  # until the next key but D
    # What has happened in this update.
    pressed: bool = False  # a key, a cell or a tap
    keyed: bool = False  # a key, which must get an answer
    refused: bool = False
    asked: bool = False  # "what can I press?"
