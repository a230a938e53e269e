"""A technique's lesson: the idea, a worked example, and then drills."""

from functools import partial

from msgspec.structs import replace

from pi_app.sudoku.bank import example
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.learn.basics import keys_if_new, marks_if_new
from pi_app.table.learn.board import Board
from pi_app.table.learn.drills import first_drill, help_pages
from pi_app.table.learn.slides import Slide, Slides
from pi_app.text.message import NOTHING, _

# Translators: part of a technique's idea, in 84 characters. A line is a row or a column.
_CLAIMED = _("Those cells use up those digits. So the other cells there lose those marks.")
# Translators: part of a technique's idea, in 84 characters. A line is a row or a column.
_FILLED = _("Those digits fill those cells. So the cells lose all their other marks.")
# Translators: part of a technique's idea, in 84 characters. A line is a row or a column.
_CROSSED = _("The crossing lines get the digit there. So their other cells lose it.")
# Translators: part of a technique's idea, in 84 characters. A line is a row or a column.
_ENDS = _("One far end has the digit. So a cell that shares a line or box with both has not.")
_IDEAS = {
    Technique.CROSS_HATCHING: (
        # Translators: an idea, in 84 characters.
        _("Pick a digit. Its rows and columns shut it out of all but one cell of a box."),
    ),
    Technique.NAKED_SINGLE: (
        # Translators: an idea, in 84 characters.
        _("A cell's row, column and box hold eight different digits. It takes the ninth."),
    ),
    Technique.HIDDEN_SINGLE: (
        # Translators: an idea, in 84 characters.
        _("A digit has only one place left in a row or column. It goes there."),
    ),
    Technique.NAKED_PAIR: (
        # Translators: an idea, in 84 characters.
        _("Two cells of a row, column or box have the same two marks, and no more."),
        _CLAIMED,
    ),
    Technique.NAKED_TRIPLE: (
        # Translators: an idea, in 84 characters.
        _("Three cells of a row, column or box have only three digits between them."),
        _CLAIMED,
    ),
    Technique.POINTING: (
        # Translators: an idea, in 84 characters.
        _("In a box, a digit fits only on one line. So the rest of that line loses it."),
    ),
    Technique.CLAIMING: (
        # Translators: an idea, in 84 characters.
        _("On a line, a digit fits only in one box. So the rest of that box loses it."),
    ),
    Technique.HIDDEN_PAIR: (
        # Translators: an idea, in 84 characters.
        _("In a row, column or box, two digits fit only the same two cells."),
        _FILLED,
    ),
    Technique.HIDDEN_TRIPLE: (
        # Translators: an idea, in 84 characters.
        _("In a row, column or box, three digits fit only three cells."),
        _FILLED,
    ),
    Technique.X_WING: (
        # Translators: an idea, in 84 characters.
        _("On two lines, a digit fits only where the same two lines cross them."),
        _CROSSED,
    ),
    Technique.SKYSCRAPER: (
        # Translators: an idea, in 84 characters.
        _("Two parallel lines have two places each for a digit. One end of each is level."),
        _ENDS,
    ),
    Technique.KITE: (
        # Translators: an idea, in 84 characters.
        _("A row and a column have two places each for a digit. One end of each shares a box."),
        _ENDS,
    ),
    Technique.TURBOT_FISH: (
        # Translators: an idea, in 84 characters.
        _("Two lines or boxes have two places each for a digit. One end of each is in line."),
        _ENDS,
    ),
    Technique.XY_WING: (
        # Translators: an idea, in 84 characters.
        _("A cell is X or Y. It shares a line or box with an X-or-Z cell, and a Y-or-Z cell."),
        # Translators: an idea, in 84 characters.
        _("One of those two is Z. So a cell that shares a line or box with both is not."),
    ),
    Technique.SWORDFISH: (
        # Translators: an idea, in 84 characters.
        _("On three lines, a digit fits only where the same three lines cross them."),
        _CROSSED,
    ),
    Technique.SIMPLE_COLOURING: (
        # Translators: an idea, in 84 characters.
        _("Where a line or box has two places for a digit, give them opposite colours."),
        # Translators: an idea, in 84 characters.
        _("One colour has the digit. So a cell that shares a line or box with both has not."),
    ),
    Technique.FORCING_CHAIN: (
        # Translators: an idea, in 84 characters.
        _("Try a mark, and follow the singles. If they reach a dead end, the mark goes."),
    ),
}


def technique_lesson(table: Table, technique: Technique, learner: str) -> Page:
    """Returns a technique's slides, which lead to its drills."""
    position = example(technique)
    board, worked = Board(position.digits, position.marks), help_pages(position)
    pattern = worked[1 if technique.places else -1]
    idea = (
        replace(pattern, title=technique_name(technique), sentence=s) for s in _IDEAS[technique]
    )
    if technique.places:
        task = _("Key a cell, its digit and [#]. Three right answers earn a tick.")
    else:
        task = _("Key a cell, a mark that can go, and [#]. Three right answers earn a tick.")
    slides = (
        *keys_if_new(table, learner),
        *marks_if_new(table, learner, technique),
        *(Slide(board, page, _("[#] next  [0] drills"), NOTHING) for page in idea),
        *(Slide(board, page) for page in worked),
        Slide(board, HintPage(_("Your turn"), task), _("[#] start")),
    )
    return Slides(slides, partial(first_drill, technique=technique, learner=learner))
