"""What has changed on a game's grid, in spoken words.

It compares the grid with how it was, so it needs to know no kind of move. It never looks at the
solution, and so says a wrong number just as it says a right one.
"""

from collections.abc import Iterator

from pi_app.rules.game import Game, Sheet
from pi_app.sudoku.grid import CELLS, digits_in
from pi_app.table.core.entry import Aim
from pi_app.table.core.seating import is_private, people, shown_seat
from pi_app.table.core.words import who
from pi_app.text.message import Message, _, joined, ngettext, plain
from pi_app.text.phrases import all_of, cell_words

_MOST_CELLS = 3  # more than these are counted, and not named
_MOST_MARKS = 8


def changes(before: Game, game: Game, told: frozenset[int], brief: Aim | None) -> Iterator[Message]:
    """Yields each change, but for those in the cells that a message has `told` of already.

    In the brief manner a new digit's cell is called by its two keys alone, as `brief` aims them.
    """
    if is_private(game):
        for seat in people(game.header):
            old, new = before.sheet(seat), game.sheet(seat)
            if (old.digits, old.marks) != (new.digits, new.marks):
                # Translators: all that the room hears of a move on a private grid.
                yield _("{name}: entered", name=who(game.header, seat))
        return
    old, new = before.sheet(shown_seat(game)), game.sheet(shown_seat(game))
    if old.digits == new.digits:  # or else the marks have only followed the digits
        if old.marks != new.marks:
            yield from _marks(old, new, told)
        return
    cells = [cell for cell in CELLS if old.digits[cell] != new.digits[cell] and cell not in told]
    if len(cells) > _MOST_CELLS:
        yield ngettext("{n} cell has changed.", "{n} cells have changed.", len(cells))
    else:
        yield from (_digit(game, old, new, cell, brief) for cell in cells)


def _digit(game: Game, old: Sheet, new: Sheet, cell: int, brief: Aim | None) -> Message:
    digit, where = new.digits[cell], cell_words(cell)
    if not digit:
        return _("The {digit} in {cell} is erased.", digit=old.digits[cell], cell=where)
    if brief:
        return _("{digit} in {cell}", digit=digit, cell=joined(" ", map(plain, brief.keys(cell))))
    if not new.owners[cell]:
        return _("{digit} in {cell}", digit=digit, cell=where)
    name = who(game.header, new.owners[cell])
    return _("{name} wrote {digit} in {cell}", name=name, digit=digit, cell=where)


def _marks(old: Sheet, new: Sheet, told: frozenset[int]) -> Iterator[Message]:
    changed: dict[tuple[int, bool], list[int]] = {}  # the cells, by digit and whether it is now on
    for cell in CELLS:
        for digit in () if cell in told else digits_in(old.marks[cell] ^ new.marks[cell]):
            changed.setdefault((digit, digit in digits_in(new.marks[cell])), []).append(cell)
    if (count := sum(map(len, changed.values()))) > _MOST_MARKS:
        yield ngettext("{n} mark has changed.", "{n} marks have changed.", count)
        return
    for (digit, is_on), cells in changed.items():
        what = _("Mark {digit} on", digit=digit) if is_on else _("Mark {digit} off", digit=digit)
        yield joined(": ", (what, all_of(map(cell_words, cells))))
