"""With speech on, D pressed twice asks "what can I press?", on any page and any keypad.

Every key has a use on some page, and a console does not report a key that is held. So the question
is a double press, and a single D does as ever. A pause comes at once, and the second press takes
it back. Leaving a page cannot be taken back, so that waits until no second press has come.
"""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from pi_app.contract.events import KeyPressed, Press
from pi_app.table.core.ear import FirstD
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer

TWICE_MS = 600


def take_d(table: Table, owner: int, pauses: bool, act: Callable[[], None]) -> None:
    """Takes a press of D, which on its own would do `act`."""
    ear, first = table.ear, table.ear.first_d
    if first is not None:
        ear.first_d, ear.asked = None, True
        if first.pages is not None:
            table.pages.restack(first.pages)
    elif pauses:
        ear.first_d = FirstD(owner, table.now + TWICE_MS, pages=table.pages.stack)
        act()
    else:
        ear.first_d = FirstD(owner, table.now + TWICE_MS, act=act, page=table.page)
        ear.keyed = False  # its answer is still to come


def hurry_d(table: Table, press: Press) -> None:
    """Ends the wait for a second D if this press is anything else, so that the D acts first."""
    first = table.ear.first_d
    if first is None:
        return
    if not isinstance(press, KeyPressed) or (press.key, press.console) != ("D", first.owner):
        table.ear.first_d = replace(first, until=table.now)


def _settle_d(table: Table) -> None:
    """Lets a D that waits act as a single press, unless its page has gone meanwhile."""
    ear, first = table.ear, table.ear.first_d
    ear.first_d = None
    if first is not None and first.act is not None and type(table.page) is type(first.page):
        ear.pressed = ear.keyed = True
        first.act()


def timers(table: Table) -> Iterator[Timer]:
    """Yields when it is too late for a second D."""
    if table.ear.first_d is not None:
        yield Timer(table.ear.first_d.until, partial(_settle_d, table))
