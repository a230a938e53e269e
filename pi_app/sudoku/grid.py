"""The board's 81 cells, numbered 0-80 row by row, and digits on them. Units are in `geometry`."""

from typing import TypeAlias

Grid: TypeAlias = tuple[int, ...]  # 81 digits, 0 for an empty cell

CELLS = range(81)
DIGITS = range(1, 10)
ALL_DIGITS = 0x1FF  # as a mask
EMPTY: Grid = (0,) * 81
NO_CELL = -1


def bit(digit: int) -> int:
    """Returns the digit's bit in a mask of candidates or pencil marks."""
    return 1 << (digit - 1)


def digits_in(mask: int) -> tuple[int, ...]:
    """Returns the digits of a mask, in rising order."""
    return tuple(digit for digit in DIGITS if mask & bit(digit))


def cell_name(cell: int) -> str:
    """Names a cell by its row and column: cell 0 is r1c1."""
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def parse_cell(name: str) -> int:
    """Returns the number of a named cell, or raises ValueError.

    >>> parse_cell("r2c1")
    9
    """
    text = name.lower()
    if len(text) != 4 or text[::2] != "rc" or not set(text[1::2]) <= set("123456789"):
        raise ValueError(f"{name!r} is not a cell: write r1c1 (top left) to r9c9")
    return 9 * (int(text[1]) - 1) + int(text[3]) - 1


def parse_grid(text: str) -> Grid:
    """Reads 81 characters, with . or 0 for an empty cell, or raises ValueError."""
    if len(text) != 81:
        raise ValueError(f"a puzzle has 81 characters, and this has {len(text)}")
    if stray := set(text) - set(".0123456789"):
        raise ValueError(f"{min(stray)!r} is not a digit: write 1-9, or . for an empty cell")
    return tuple(map(int, text.replace(".", "0")))


def grid_text(grid: Grid) -> str:
    """Writes a grid as 81 characters, with . for an empty cell."""
    return "".join(map(str, grid)).replace("0", ".")


def count_givens(puzzle: Grid) -> int:
    """Counts the cells that hold a digit."""
    return 81 - puzzle.count(0)


def with_value(values: tuple[int, ...], cell: int, value: int) -> tuple[int, ...]:
    """Returns a copy with the value at that place replaced."""
    return (*values[:cell], value, *values[cell + 1 :])
