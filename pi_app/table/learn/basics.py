"""What other lessons take for granted: how keys choose a cell, and what a mark is.

A lesson begins with these slides until the learner has given a right answer that needed them.
"""

from msgspec.structs import replace

from pi_app.contract.scene import KeyLabel
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import EMPTY, bit, with_value
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.marks import NO_MARKS
from pi_app.sudoku.tiers import Technique
from pi_app.table.core.seating import aim
from pi_app.table.core.state import Table
from pi_app.table.learn.board import Board
from pi_app.table.learn.slides import Slide
from pi_app.text.message import NOTHING, _, plain


def key_slides(table: Table, geometry: Geometry) -> tuple[Slide, ...]:
    """Returns the slides on how two keys choose a cell, and so name it."""
    way = replace(aim(table, table.pads.last_used), geometry=geometry)
    areas = way.areas()
    first, area = list(areas.items())[geometry.size // 2 - 1]
    second, cell = list(way.cells(area).items())[geometry.size * 2 // 3]
    names = {"cell": plain(f"[{first}][{second}]"), "first": first, "second": second}
    if way.by_rows:
        # Translators: this and the next eight stand beside the OLED's grid, in 50 characters.
        which = _("The first key is the row.")
        then = _("The second key is the column.")
        name = _("So {cell} is row {first}, column {second}.", **names)
    elif geometry.regions:
        which = _("The keys lie as the 3x3 squares do.")
        then = _("Then they lie as that square's cells do.")
        name = _("So {cell} is square {first}, cell {second}.", **names)
    else:
        which = _("The keys lie as the boxes do.")
        then = _("Then they lie as that box's cells do.")
        name = _("So {cell} is box {first}, cell {second}.", **names)
    empty = Board(EMPTY, geometry=geometry)
    # Nine by nine, there is room for a key only inside a cell.
    middle = slice(4, 5) if geometry.size == CLASSIC.size else slice(None)
    boxes = replace(empty, keys=tuple(KeyLabel(key, each[middle]) for key, each in areas.items()))
    cells = replace(empty, keys=tuple(KeyLabel(key, (c,)) for key, c in way.cells(area).items()))
    return (
        Slide(boxes, HintPage(NOTHING, which, area=area)),
        Slide(cells, HintPage(NOTHING, then, area=area)),
        Slide(empty, HintPage(NOTHING, name, area=area, target=(cell,))),
    )


def _mark_slides() -> tuple[Slide, ...]:
    cell = CLASSIC.boxes[4][4]
    every = Board(EMPTY, with_value(NO_MARKS, cell, CLASSIC.all_digits))
    some = Board(EMPTY, with_value(NO_MARKS, cell, bit(1) | bit(3) | bit(8)))
    # Translators: a lesson's page, in 84 characters.
    what = _("A mark is a note of a digit that could still go in an empty cell.")
    # Translators: this and the next stand beside the OLED's grid, in 50 characters.
    dots = _("Marks are dots. They lie as the keys do.")
    return (
        Slide(some, HintPage(_("The marks"), what)),
        Slide(every, HintPage(NOTHING, dots)),
        Slide(some, HintPage(NOTHING, _("So this cell could be 1, 3 or 8.")), enlarged=4),
    )


def keys_if_new(table: Table, learner: str) -> tuple[Slide, ...]:
    """Returns the slides on the keys, unless the learner has keyed a right answer."""
    return () if table.settings.profile(learner).right_answers else key_slides(table, CLASSIC)


def marks_if_new(table: Table, learner: str, technique: Technique) -> tuple[Slide, ...]:
    """Returns the slides on marks, unless a drill has been solved. The first lesson keeps them."""
    answered = table.settings.profile(learner).right_answers
    return () if technique.rank and any(each in answered for each in Technique) else _mark_slides()
