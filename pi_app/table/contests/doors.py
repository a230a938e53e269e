"""What the contests and the menus, which lie above them, know of each other."""

from collections.abc import Callable

from msgspec import Struct

from pi_app.contract.memory import SavedGame
from pi_app.rules.header import Header
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.text.message import _

CLUB_CONTESTS = _("Club contests")


class Doors(Struct, frozen=True):
    """What a contest needs of the menus."""

    lay_out: Callable[[Table, Header], None]
    carry_on: Callable[[Table, SavedGame], None]
    spelling: Callable[[Callable[[Table, str], None]], Page]  # makes the page for a new name
