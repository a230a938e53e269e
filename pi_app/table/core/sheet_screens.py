"""A seat's grid on an OLED: the whole of it, or one box enlarged."""

from pi_app.contract.scene import BoxScreen, GridScreen, KeyLabel
from pi_app.sudoku.grid import CELLS, NO_CELL, Grid, with_value
from pi_app.table.core.entry import NO_DIGIT, Entry
from pi_app.table.core.state import Table
from pi_app.text.message import Message


def filled(grid: Grid) -> frozenset[int]:
    """Returns the cells that hold a digit."""
    return frozenset(cell for cell in CELLS if grid[cell])


def _with_entry(digits: Grid, entry: Entry) -> Grid:
    return digits if entry.digit == NO_DIGIT else with_value(digits, entry.cell, entry.digit)


def grid_screen(
    table: Table,
    seat: int,
    entry: Entry,
    lines: tuple[Message, ...],
    prompt: Message,
    keys: tuple[KeyLabel, ...] = (),
) -> GridScreen:
    """Returns the seat's whole grid, with the move that is being typed."""
    sheet = table.game.sheet(seat)
    chosen = entry.cell != NO_CELL
    return GridScreen(
        digits=_with_entry(sheet.digits, entry),
        givens=filled(table.game.header.puzzle),
        marks=sheet.marks,
        area=frozenset(() if chosen else entry.area),
        chosen=frozenset([entry.cell] if chosen else ()),
        geometry=table.game.header.geometry,
        keys=keys,
        lines=lines,
        prompt=prompt,
    )


def box_screen(
    table: Table, seat: int, entry: Entry, lines: tuple[Message, ...], prompt: Message
) -> BoxScreen:
    """Returns the chosen cell's block, enlarged so that its marks can be read."""
    sheet, geometry = table.game.sheet(seat), table.game.header.geometry
    block, box = next(each for each in enumerate(geometry.blocks) if entry.cell in each[1])
    digits = _with_entry(sheet.digits, entry)
    return BoxScreen(
        digits=tuple(digits[cell] for cell in box),
        marks=tuple(sheet.marks[cell] for cell in box),
        chosen=box.index(entry.cell),
        geometry=geometry,
        block=block,
        lines=lines,
        prompt=prompt,
    )
