"""What the page does for the players: writes with their pens, and types a clicked cell's keys."""

from typing import TypeAlias

from pi_app.contract.events import MAIN
from pi_app.contract.shows import LargeBox
from pi_app.sudoku.grid import BOXES, CELLS, box_of
from pi_app.table.core.entry import Aim
from pi_app.table.core.givens import GO_TO, Givens
from pi_app.table.core.seating import is_inked, is_private, shown_geometry, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.menus.last_check import Compare
from pi_app.table.menus.results import Results
from pi_app.table.menus.set_up import SetUp
from pi_app.table.play.challenge import Challenge
from pi_app.table.play.page import Play
from pi_app.table.showing import grid_scene

Ink: TypeAlias = tuple[tuple[int, int], ...]
CLEAN: Ink = ((0, 0),) * 81


def _game_page(table: Table) -> SetUp | Play | Results | None:
    return next((p for p in table.pages.stack if isinstance(p, SetUp | Play | Results)), None)


def ink(table: Table) -> Ink:
    """Each cell's digit on the write-on sheet once the pens have caught up, and whose pen it is."""
    page = _game_page(table)
    if page is None or not is_inked(table):
        return CLEAN
    sheet = table.game.sheet(shown_seat(table.game))
    highest = page.inked_up_to(table) if isinstance(page, SetUp) else 9
    return tuple(
        (sheet.digits[cell], sheet.owners[cell]) if sheet.digits[cell] <= highest else (0, 0)
        for cell in CELLS
    )


def ink_after(table: Table, before: Ink) -> Ink:
    """The sheet as it is now. Ink stays until the table has asked for a wipe, and been answered."""
    page = _game_page(table)
    if page is None:
        return before if table.choices.sheet_has_ink else CLEAN
    if not table.has_grid:
        return before
    if not is_inked(table):
        return before if isinstance(page, SetUp) else CLEAN  # wiped, to see a Duel's lanes
    if isinstance(page, SetUp) and not page.inked_up_to(table):
        return before
    task, sheet = table.page, list(ink(table))
    being_written = task.cells if isinstance(task, PenTask) and task.digit else ()
    for cell in table.sitting.cells_to_ink.difference(being_written):
        sheet[cell] = before[cell]
    return tuple(sheet)


def keys_for(table: Table, cell: int) -> str:
    """The keys that choose a cell, from wherever the main keypad has got to."""
    page, way = table.page, Aim(table.choices.by_rows, geometry=shown_geometry(table))
    if cell not in way.geometry.cells:
        return ""
    if isinstance(page, Givens | Compare):
        first, second = way.keys(cell)
        return f"{GO_TO}{first}{second}"
    if isinstance(page, Challenge) and page.seat:
        entry = page.entry
    elif isinstance(page, Play) and not is_private(table.game) and not table.pads[MAIN].prefix:
        entry = table.pads[MAIN].entry
    else:
        return ""
    for show in grid_scene(table).shows:
        if isinstance(show, LargeBox):  # each of its cells lies where a box does
            cell = BOXES[show.box][box_of(cell)]
    first, second = way.keys(cell)
    return f"{'*' * entry.steps()}{first}{second}"
