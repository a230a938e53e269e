"""What the page does for the players: writes with their pens, and types a clicked cell's keys."""

from typing import TypeAlias

from pi_app.contract.events import MAIN
from pi_app.contract.placement import Point, cell_under, placement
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
    """The digit in each of the sheet's 81 cells once the pens have caught up, and its pen."""
    page = _game_page(table)
    if page is None or not is_inked(table):
        return CLEAN
    sheet = table.game.sheet(shown_seat(table.game))
    highest = page.inked_up_to(table) if isinstance(page, SetUp) else 9
    written = list(CLEAN)
    for cell in table.game.header.geometry.cells:
        if sheet.digits[cell] <= highest:
            written[_on_sheet(table, cell)] = sheet.digits[cell], sheet.owners[cell]
    return tuple(written)


def _on_sheet(table: Table, cell: int) -> int:
    return placement(table.game.header.geometry, draws_lines=False).board_cell(cell)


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
        sheet[_on_sheet(table, cell)] = before[_on_sheet(table, cell)]
    return tuple(sheet)


def point_of(table: Table, cell: int) -> Point:
    """Where on the grid a cell of the puzzle lies."""
    return placement(shown_geometry(table), table.build.draws_lines).middle(cell)


def keys_at(table: Table, point: Point) -> str:
    """The keys that choose the cell that is seen at a point of the grid."""
    cell = cell_under(grid_scene(table), point, table.build.draws_lines)
    return "" if cell is None else keys_for(table, cell)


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
    first, second = way.keys(cell)
    return f"{'*' * entry.steps()}{first}{second}"
