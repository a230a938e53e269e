"""A lesson's grid, which belongs to no game: as lights, and on the OLED."""

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.scene import (
    WHITE,
    BoxScreen,
    CellLook,
    Glow,
    GridScene,
    GridScreen,
    Ink,
    KeyLabel,
)
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import NO_CELL, Grid, with_value
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.marks import NO_MARKS, Marks
from pi_app.table.core.entry import Entry
from pi_app.table.core.hint_pages import light_page, page_on_grid
from pi_app.table.core.looks import DARK, light, light_entry
from pi_app.table.core.state import Table
from pi_app.text.message import NOTHING, Message

LEARNER = 1  # the seat in whose colour the learner writes
UNLIT = HintPage(NOTHING, NOTHING)
_NO_ENTRY = Entry()


class Board(Struct, frozen=True):
    digits: Grid
    marks: Marks = NO_MARKS
    owners: tuple[int, ...] = (WHITE,) * 81
    alarm: tuple[int, ...] = ()  # cells that clash
    geometry: Geometry = CLASSIC
    keys: tuple[KeyLabel, ...] = ()

    def with_digit(self, cell: int, digit: int, seat: int = LEARNER) -> "Board":
        """Returns the board once that seat has written there."""
        owners = with_value(self.owners, cell, seat)
        return replace(self, digits=with_value(self.digits, cell, digit), owners=owners)


def shows_digits(table: Table) -> bool:
    """Whether the big grid can. Nothing is inked for a lesson."""
    return table.has_grid and not table.build.pens


def board_scene(table: Table, board: Board, page: HintPage, entry: Entry = _NO_ENTRY) -> GridScene:
    """Returns the big grid's picture of a lesson's board."""
    looks = [
        CellLook(digit, owner, Ink.SOLID) if digit else CellLook(marks=marks)
        for digit, owner, marks in zip(board.digits, board.owners, board.marks, strict=True)
    ]
    if table.build.pens and any(board.marks) and page != UNLIT:
        # One LED a cell shows no digit, so the rest of the position would only hide the pattern.
        looks = [look if cell in page.basis else DARK for cell, look in enumerate(looks)]
    light_page(table, looks, page, LEARNER)
    light(looks, board.alarm, Glow.ALARM)
    light_entry(looks, entry, LEARNER)
    return GridScene(tuple(looks), geometry=board.geometry, keys=board.keys)


def board_screen(
    board: Board, page: HintPage, lines: tuple[Message, ...], prompt: Message
) -> GridScreen:
    """Returns the OLED's picture of a lesson's board."""
    screen = GridScreen(digits=board.digits, marks=board.marks, lines=lines, prompt=prompt)
    screen = page_on_grid(replace(screen, geometry=board.geometry, keys=board.keys), page)
    return replace(screen, chosen=frozenset(board.alarm)) if board.alarm else screen


def block_screen(
    board: Board, block: int, lines: tuple[Message, ...], prompt: Message, chosen: int = NO_CELL
) -> BoxScreen:
    """Returns one block of a lesson's board, enlarged so that its marks are numerals."""
    cells = board.geometry.blocks[block]
    return BoxScreen(
        digits=tuple(board.digits[cell] for cell in cells),
        marks=tuple(board.marks[cell] for cell in cells),
        chosen=NO_CELL if chosen == NO_CELL else cells.index(chosen),
        geometry=board.geometry,
        block=block,
        lines=lines,
        prompt=prompt,
    )
