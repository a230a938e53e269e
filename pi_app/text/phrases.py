"""Small phrases that every layer needs."""

from collections.abc import Iterable
from functools import cache

from pi_app.text.addresses import by_row_and_column, cell_form
from pi_app.text.message import NOTHING, Message, _, joined, made, pgettext, plain


@cache
def cell_words(cell: int) -> Message:
    """Names a cell. The table shows it by its keys instead.

    >>> cell_words(33)
    'r4c7'
    """
    return made(by_row_and_column(cell), cell_form, cell)


def as_sentence(clause: Message) -> Message:
    """Ends a clause with a full stop.

    >>> as_sentence(plain("The SD card is full"))
    'The SD card is full.'
    """
    return _("{reason}.", reason=clause)


def decimal(whole: object, fraction: str) -> Message:
    """Joins a number and the digits of its fraction, if it has any, with the language's own mark.

    >>> decimal(1, "5"), decimal(2, "")
    ('1.5', '2')
    """
    if not fraction:
        return plain(whole)
    return pgettext("decimal", "{whole}.{fraction}", whole=whole, fraction=fraction)


def all_of(items: Iterable[object]) -> Message:
    """Lists the items with "and".

    >>> all_of(["Blue", "Green", "Red"])
    'Blue, Green and Red'
    """
    others, last = _split(items)
    return _("{others} and {last}", others=others, last=last) if others else last


def one_of(items: Iterable[object]) -> Message:
    """Lists the items with "or".

    >>> one_of([1, 5, 7])
    '1, 5 or 7'
    """
    others, last = _split(items)
    return _("{others} or {last}", others=others, last=last) if others else last


def _split(items: Iterable[object]) -> tuple[Message, Message]:
    messages = [item if isinstance(item, Message) else plain(item) for item in items]
    return joined(", ", messages[:-1]), messages[-1] if messages else NOTHING
