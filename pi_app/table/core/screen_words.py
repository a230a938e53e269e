"""Any screen in spoken words: each of its messages, in the order of its fields."""

from collections.abc import Iterator

from msgspec.structs import asdict

from pi_app.contract.scene import BoxScreen, GridScreen, Row, Screen, SeatTag
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.reading import Reading
from pi_app.text.message import Message, joined

_SAID_FIRST = ("title", "big")
# The keys are said last, and the small print only to someone who asks.
_SAID_APART = ("prompt", "alert", "corner", "clock")


def screen_lines(screen: Screen) -> tuple[Message, ...]:
    """Returns what is said of a screen, less its keys."""
    fields = asdict(screen)
    names = sorted(fields, key=lambda name: name not in _SAID_FIRST)
    parts = tuple(fields[name] for name in names if name not in _SAID_APART)
    return tuple(filter(None, (*_messages(parts), *_cells(screen))))


def row_words(row: Row) -> Message:
    """Returns a row of a list as it is read: its key, its label and its value."""
    return joined(", ", (row.key, row.label, row.value))


def _messages(part: object) -> Iterator[Message]:
    if isinstance(part, Message):
        yield part
    elif isinstance(part, Row):
        yield row_words(part)
    elif isinstance(part, SeatTag):
        if part.strong:
            yield joined(", ", (part.name, part.value))
    elif isinstance(part, tuple):
        for each in part:
            yield from _messages(each)


def _cells(screen: Screen) -> Iterator[Message]:
    """What a picture of the grid picks out."""
    if isinstance(screen, GridScreen) and len(screen.chosen) == 1:
        reading = Reading(digits=screen.digits, marks=screen.marks, geometry=screen.geometry)
        yield from map(reading.cell, screen.chosen)
    elif isinstance(screen, BoxScreen) and screen.chosen == NO_CELL:
        reading = Reading(digits=screen.digits, geometry=screen.geometry)
        yield reading.cells(range(len(screen.digits)))
