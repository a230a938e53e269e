"""Arrows move a cursor over the cells. After Num Lock, a number pad's 8, 2, 4 and 6 are arrows."""

from pi_app.contract.usb import DOWN, LEFT, NUM_LOCK, RIGHT, UP
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.entry import Entry
from pi_app.table.core.seating import aim
from pi_app.table.core.state import Table

_STEPS = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1), NUM_LOCK: (0, 0)}
CURSOR_KEYS = frozenset(_STEPS)
_PRINTED_ARROWS = {"8": UP, "2": DOWN, "4": LEFT, "6": RIGHT}
_STOPPING = ("5", "#", NUM_LOCK)


def steered(table: Table, console: int, entry: Entry, key: str, start: int = NO_CELL) -> int:
    """Returns the cell that a cursor key chooses.

    The first only shows the cursor: in the chosen area, or at `start`, or else in the middle.
    """
    way = aim(table, console)
    size = way.geometry.size
    if entry.cell == NO_CELL:
        if entry.area:
            return entry.area[size // 2]
        return way.geometry.rows[size // 2][size // 2] if start == NO_CELL else start
    down, across = _STEPS[key]
    for _quarter in range(way.facing):
        down, across = across, -down
    row, column = divmod(entry.cell, 9)
    return way.geometry.rows[(row + down) % size][(column + across) % size]


def is_steering(table: Table, console: int) -> bool:
    """Whether the number pad at that screen is moving the cursor with its digits."""
    if not table.pads[console].steering:
        return False
    return table.pages.facing(console).cursor_cell(table, console) not in (None, NO_CELL)


def meant_key(table: Table, console: int, key: str) -> str:
    """Returns the key that a press stands for, or "" if it only ends the steering."""
    steering = is_steering(table, console) and table.pads.in_hand[console].seven_on_top
    if steering and key in _PRINTED_ARROWS:
        return _PRINTED_ARROWS[key]
    if key == NUM_LOCK or key not in CURSOR_KEYS:
        table.pads[console].steering = key == NUM_LOCK and not steering
    return "" if steering and key in _STOPPING else key
