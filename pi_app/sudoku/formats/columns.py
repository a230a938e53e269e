"""Finds as many columns as a grid has rows, among a sheet's margins and labels."""

from collections.abc import Sequence

from pi_app.sudoku.formats.cells import EMPTY_FIELD, is_proper, only_proper, stray_cause, strays
from pi_app.sudoku.formats.findings import Problem
from pi_app.sudoku.formats.rows import Row


def is_numbering(cells: str, size: int = 9) -> bool:
    """Says whether these are the labels of a grid's rows or columns."""
    return cells in ("123456789"[:size], "012345678"[:size])


def fit(rows: Sequence[Row]) -> list[str] | Problem:
    """Returns the grids in these rows (one, or several side by side), or else what is wrong."""
    cells = [row.cells for row in rows]
    size = len(rows)
    whole = "".join(cells)
    if all(len(row) == size for row in cells) and not strays(whole):
        return [whole.replace(EMPTY_FIELD, "0")]
    cells = _without_numbering(cells)
    if all(row.in_sheet for row in rows) and (grids := _in_sheet(cells)):
        return grids
    width = len(cells[0])
    if width and width % size == 0 and all(len(row) == width and not strays(row) for row in cells):
        return _side_by_side(cells, range(width))
    return _fault(rows, cells)


def _without_numbering(cells: list[str]) -> list[str]:
    """Takes off a column that numbers the rows, with the margin before it."""
    size = len(cells)
    margin = min(len(row) - len(row.lstrip(EMPTY_FIELD)) for row in cells)
    numbers = "".join(row[margin : margin + 1] for row in cells)
    if not is_numbering(numbers, size) or min(map(len, cells)) <= margin + size:
        return cells
    # A puzzle's own first column may happen to read 1, 2, 3 and so on.
    own, numbered = (_side_by_side(cells, range(at, at + size))[0] for at in (margin, margin + 1))
    ends_there = not any(row[margin + size].isdigit() for row in cells)
    if _is_sound(own) and (ends_there or not _is_sound(numbered)):
        return cells
    return [row[margin + 1 :] for row in cells]


def _is_sound(digits: str) -> bool:
    return not strays(digits) and is_proper(digits)


def _in_sheet(cells: list[str]) -> list[str]:
    size = len(cells)
    used = sorted({place for row in cells for place, cell in enumerate(row) if cell.isdigit()})
    # Some programs leave out the empty fields at the end of every row.
    trimmed = EMPTY_FIELD in "".join(cells) and not any(row[-1:] == EMPTY_FIELD for row in cells)
    narrowest = min(map(len, cells))
    width = max(size, *map(len, cells)) if trimmed else narrowest
    if not used or used[-1] >= width:
        return []
    cells = [row.ljust(width) for row in cells]
    grids = _with_empty_columns(cells, used) if len(used) % size else _side_by_side(cells, used)
    if any(map(strays, grids)) or (used[-1] >= narrowest and not all(map(is_proper, grids))):
        return []
    return grids


def _with_empty_columns(cells: list[str], used: list[int]) -> list[str]:
    """Finds the grids from left to right, when some of their columns have no given."""
    size = len(cells)
    is_alone = used[-1] - used[0] < size
    grids: list[str] = []
    free = 0  # the first column that no grid has taken
    while used:
        own = [place for place in used[:size] if place < used[0] + size]
        starts = range(max(free, own[-1] - size + 1), min(own[0], min(map(len, cells)) - size) + 1)
        ways = [_side_by_side(cells, range(start, start + size))[0] for start in starts]
        if is_alone and len(ways) == 1:
            return ways
        if not (proper := only_proper(way for way in ways if not strays(way))):
            return []
        grids.append(proper)
        used, free = used[len(own) :], starts[ways.index(proper)] + size
    return grids


def _side_by_side(cells: list[str], columns: Sequence[int]) -> list[str]:
    size = len(cells)
    return [
        "".join(row[place] for row in cells for place in columns[start : start + size]).replace(
            EMPTY_FIELD, "0"
        )
        for start in range(0, len(columns), size)
    ]


def _fault(rows: Sequence[Row], cells: list[str]) -> Problem:
    size = len(rows)
    widths = [len(row) for row in cells]
    usual = max(widths, key=widths.count)
    for place, (row, text) in enumerate(zip(rows, cells, strict=True), 1):
        if stray := strays(text):
            where = f"in row {place} of the grid, column {text.index(stray[0]) + 1}"
            return Problem(row.line, f"{where}, {stray_cause(stray[0], size)}")
        if len(text) < size or len(text) not in (usual, size):
            is_short = len(text) < size
            fix = "Write each blank too" if is_short else "Look for a doubled digit or blank"
            if not row.in_sheet and is_short and text[:1] != "0":
                fix += ": a spreadsheet drops leading zeros"
            return Problem(
                row.line, f"row {place} of the grid has {len(text)} cells, not {size}. {fix}."
            )
    return Problem(
        rows[0].line,
        f"the grid is {usual} cells wide, not {size}. "
        f"Keep only its {size} columns, with 0 in the blanks.",
    )
