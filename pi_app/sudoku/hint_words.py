"""What a hint says around the steps that it rests on.

The commonest are cached, because a hint is chosen from the pages of every single on the grid.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from pi_app.sudoku.shape import Unit
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.text.message import Message, _, ngettext, said_as
from pi_app.text.phrases import all_of, cell_words

_MOST_CELLS_NAMED = 4

# Translators: the title of a hint, in 20 characters.
LOOK_HERE = _("Look here")
# Translators: the title of a hint, in 20 characters.
WRONG_TILE = _("Wrong tile")
# Translators: the title of a hint, in 20 characters.
NO_TECHNIQUE = _("No technique")
# Translators: the title of a hint, in 20 characters.
THE_DIGIT = _("The digit")
# Translators: the title of a hint, in 20 characters.
LOST_MARK = _("A mark is missing")
# Translators: the title of a hint, in 20 characters.
LAST_CELL = _("The last cell")
# Translators: the title of a hint, in 20 characters.
THE_MARKS = _("The marks")
# Translators: a hint, in 84 characters.
LOOK_AT_TWOS = _("Look at the cells that have two marks.")
# Translators: a hint, in 84 characters.
ONLY_A_DIGIT = _("No technique that the table knows works here. It can only give you a digit.")


def link_title(technique: Technique, number: int, count: int) -> Message:
    """Titles one page of a chain, with its number among them."""
    # Translators: a title of 20 characters, such as "Kite 2/3" for the second of three links.
    return _(
        "{technique} {number}/{count}",
        technique=technique_name(technique),
        number=number,
        count=count,
    )


def wrong_in_box(box: Unit) -> Message:
    """Says that this box holds a wrong tile."""
    # Translators: a hint, in 84 characters. {unit} is like "box 4".
    return _("A tile in {unit} is wrong. Fix that first.", unit=box.name)


def erase(cell: int, digit: int) -> Message:
    """Tells the player to erase this wrong tile."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("The {digit} in {cell} is wrong. Erase it.", digit=digit, cell=cell_words(cell))


@lru_cache(maxsize=512)
def put(cell: int, digit: int) -> Message:
    """Tells the player to put the digit in the cell."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("Put {digit} in {cell}.", digit=digit, cell=cell_words(cell))


@lru_cache(maxsize=512)
def look_for_cell(box: Unit) -> Message:
    """Says that a cell of this box can take only one digit."""
    # Translators: a hint, in 84 characters. {unit} is like "box 4".
    return _("Look at {unit}. One of its cells can take only one digit.", unit=box.name)


@lru_cache(maxsize=512)
def look_for_digit(unit: Unit) -> Message:
    """Says that a digit has only one place left in this unit."""
    # Translators: a hint, in 84 characters. {unit} is like "row 4".
    return _("Look at {unit}. One digit has only one place left in it.", unit=unit.name)


def look_for_steps(unit: Unit, steps: int) -> Message:
    """Says how many steps it takes to find a digit in this unit."""
    # Translators: a hint, in 84 characters. {unit} is like "row 4". {n} counts steps of reasoning.
    return ngettext(
        "Look at {unit}. It takes {n} step to find a digit there.",
        "Look at {unit}. It takes {n} steps to find a digit there.",
        steps,
        unit=unit.name,
    )


@cache
def sees_all_but_one(cell: int) -> Message:
    """Says that the cell's units hold every digit but one."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _(
        "Every digit but one would clash with a tile if you put it in {cell}.",
        cell=cell_words(cell),
    )


def one_digit_left(cell: int) -> Message:
    """Says that the steps before leave only one digit for the cell."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("After that, only one digit is left for {cell}.", cell=cell_words(cell))


@lru_cache(maxsize=512)
def last_empty_cell(unit: Unit, cell: int) -> Message:
    """Says that the cell is the unit's last empty one."""
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4", {cell} like "r4c7".
    return _(
        "{cell} is the last empty cell {of_unit}. Which digit is missing?",
        of_unit=unit.of,
        cell=cell_words(cell),
    )


def one_place_left(unit: Unit, cell: int) -> Message:
    """Says that the steps before leave a digit of the unit only this cell."""
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4", {cell} like "r4c7".
    return _(
        "After that, one digit {of_unit} fits only in {cell}.",
        of_unit=unit.of,
        cell=cell_words(cell),
    )


def follow(tile: int, unit: Unit, cell: int) -> Message:
    """Tells the player to follow a tile's digit, for a single that the tiles alone show."""
    # Translators: a hint, in 84 characters. {tile} and {cell} are like "r4c7", {unit} like
    # "row 4". Do not name the digit.
    return _(
        "Follow the digit that is in {tile}. In {unit} it fits only in {cell}.",
        tile=cell_words(tile),
        unit=unit.name,
        cell=cell_words(cell),
    )


def now_follow(tile: int, unit: Unit, cell: int) -> Message:
    """Tells the player to follow a tile's digit, for a single that needs the steps before."""
    # Translators: a hint, in 84 characters. {tile} and {cell} are like "r4c7", {unit} like
    # "row 4". Do not name the digit.
    return _(
        "Now follow the digit in {tile}. In {unit} it fits only in {cell}.",
        tile=cell_words(tile),
        unit=unit.name,
        cell=cell_words(cell),
    )


def lost_in_box(box: Unit) -> Message:
    """Says that the mark of a true digit was removed in this box."""
    # Translators: a hint, in 84 characters. {unit} is like "box 4".
    return _("In {unit}, you removed the mark of a cell's true digit.", unit=box.name)


def lost_in_cell(cell: int) -> Message:
    """Says that this cell lacks the mark of its true digit."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("The marks of {cell} lack its true digit.", cell=cell_words(cell))


def mark_again(cell: int, digit: int) -> Message:
    """Tells the player to mark the digit in the cell again."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("Add {digit} to the marks of {cell}.", digit=digit, cell=cell_words(cell))


def look_at_marks(unit: Unit) -> Message:
    """Tells the player to look at the marks in this unit."""
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4".
    return _("Look at the marks {of_unit}.", of_unit=unit.of)


def look_at_digit(digit: int) -> Message:
    """Tells the player to look at where this digit can still go."""
    # Translators: a hint, in 84 characters.
    return _("Look at where {digit} can still go.", digit=digit)


def try_marks(cell: int) -> Message:
    """Tells the player to try each mark of the cell."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("Try each mark of {cell}. One leads to a dead end.", cell=cell_words(cell))


def one_mark_left(cell: int) -> Message:
    """Says that the marks leave only one digit for the cell."""
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    return _("The marks leave only one digit for {cell}.", cell=cell_words(cell))


def marked_once(unit: Unit, cell: int) -> Message:
    """Says that by the marks, a digit of the unit fits only in this cell."""
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4", {cell} like "r4c7".
    return _(
        "By the marks, one digit {of_unit} fits only in {cell}.",
        of_unit=unit.of,
        cell=cell_words(cell),
    )


def remove(digits: Sequence[int], cells: Sequence[int]) -> Message:
    """Tells which marks to remove. Speech names every cell, and the screen as many as fit."""
    # Translators: a hint, in 84 characters. {digits} is like "3 and 7", {cells} like "r1c1 and
    # r1c2": one or more of each.
    whole = _(
        "Remove {digits} from {cells}.", digits=all_of(digits), cells=all_of(map(cell_words, cells))
    )
    if len(cells) <= _MOST_CELLS_NAMED:
        return whole
    # Translators: a hint, in 84 characters. {digits} is like "3 and 7": one or more.
    return said_as(_("Remove {digits} from the blinking cells.", digits=all_of(digits)), whole)
