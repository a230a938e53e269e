"""A page of a hint or a lesson: as lights, on the OLED's grid, and read out."""

from msgspec.structs import replace

from pi_app.contract.scene import CellLook, Glow, GridScreen, Ink
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.hint_words import remove
from pi_app.sudoku.marks import NO_MARKS, as_marks
from pi_app.table.core.looks import DARK, fade, light
from pi_app.table.core.reading import where_it_lies
from pi_app.table.core.state import Table
from pi_app.text.message import NOTHING, Message, joined
from pi_app.text.phrases import cell_words

_GREEN, _VIOLET = 2, 3  # seats, for their colours


def light_page(table: Table, looks: list[CellLook], page: HintPage, seat: int) -> None:
    """Lights what the page rests on steadily, and makes what it changes blink."""
    if page.marks:
        _leave_digits_in_question(table, looks, page)
    elif page.basis:
        fade(looks, frozenset(CELLS).difference(page.basis, page.target))
    light(looks, page.area, Glow.AREA)
    light(looks, page.basis, Glow.BRIGHT)
    light(looks, page.second_colour, Glow.BRIGHT, _VIOLET if seat == _GREEN else _GREEN)
    light(looks, page.target, Glow.BRIGHT if table.beat else Glow.AREA, seat)


def _leave_digits_in_question(table: Table, looks: list[CellLook], page: HintPage) -> None:
    """Other tiles go dark, since even faint ones hide a pattern of marks."""
    digit, marks = only_digit(page), as_marks(page.marks)
    # One LED cannot show a doomed mark's shape, so there the cell blinks.
    doomed = as_marks(page.doomed if table.beat or not table.build.pens else ())
    for cell, look in enumerate(looks):
        if look.ink is Ink.NONE:
            looks[cell] = replace(look, marks=marks[cell], doomed=doomed[cell])
        elif cell not in page.basis:
            matters = look.digit == digit if digit else cell in page.area
            stays = _rests_on_tiles(page) or (matters and not table.build.pens)
            looks[cell] = replace(look, ink=Ink.FAINT) if stays else DARK


def page_on_grid(screen: GridScreen, page: HintPage) -> GridScreen:
    """Returns the OLED's grid with the page's cells and marks picked out."""
    if (digit := only_digit(page)) and not _rests_on_tiles(page):
        screen = replace(
            screen,
            digits=tuple(each if each == digit else 0 for each in screen.digits),
            marks=NO_MARKS,
            spots=frozenset(cell for cell, _ in page.marks),
        )
    elif page.marks:
        screen = replace(screen, marks=as_marks(page.marks))
    doomed = frozenset(cell for cell, _ in page.doomed)
    chosen = frozenset(page.basis) if doomed else frozenset(page.basis + page.target)
    return replace(screen, area=frozenset(page.area), chosen=chosen, doomed=doomed)


def _rests_on_tiles(page: HintPage) -> bool:
    """A single lights one mark, and the tiles around it are the reason."""
    return len(page.marks) == 1 and page.target == (page.marks[0].cell,)


def only_digit(page: HintPage) -> int:
    """Returns the digit of the marks that the page lights, or 0 if there are several."""
    digits = {digit for _, digit in page.marks}
    return digits.pop() if len(digits) == 1 else 0


def spoken_page(page: HintPage, geometry: Geometry) -> tuple[Message, ...]:
    """Returns the page's words, with whatever only its lights would show."""
    return page.title, page.sentence, _said_for_the_lights(page, geometry)


def _said_for_the_lights(page: HintPage, geometry: Geometry) -> Message:
    if page.doomed:  # a chain's last sentence names no cell to change
        words = remove(sorted({digit for _, digit in page.doomed}), page.target)
        return NOTHING if words == page.sentence else words
    if page.basis or page.target:  # the sentence names those
        return NOTHING
    if page.area:
        is_a_unit = any(unit.cells == page.area for unit in geometry.units)
        return where_it_lies(geometry, page.area) if is_a_unit else NOTHING
    return joined(", ", map(cell_words, sorted({cell for cell, _ in page.marks})))
