"""Rows that make no valid Sudoku: a grid with a fault, or not nine rows at all."""

from itertools import groupby

from msgspec.structs import replace

from pi_app.sudoku.formats.cells import EMPTY_FIELD, strays
from pi_app.sudoku.formats.columns import fit, is_numbering
from pi_app.sudoku.formats.findings import Findings, Problem
from pi_app.sudoku.formats.rows import Kind, Row


def take_leftovers(lines: list[Row], findings: Findings) -> None:
    """Groups the rows by their layout alone, and takes each group as a grid or as a problem."""
    for places in _groups(lines):
        if len(places) % 9 == 1 and is_numbering(lines[places[0]].cells.strip()):
            del places[0]
        if len(places) % 9:
            places = _completed(lines, places)
        rows = [lines[place] for place in places]
        if len(rows) % 9:
            findings.problem(replace(_miscount(rows), doubtful=not _like_a_grid(rows)))
            continue
        for first in range(0, len(rows), 9):
            nine = rows[first : first + 9]
            if sum(row.has_marks for row in nine) > 1:  # one may be a missing space
                findings.pencil_marks(nine[0].line, "".join(row.cells for row in nine))
            elif isinstance(grids := fit(nine), Problem):
                findings.problem(replace(grids, doubtful=not _like_a_grid(nine)))
            else:
                for digits in grids:
                    findings.rows(rows[first].line, digits)


def _like_a_grid(rows: list[Row]) -> bool:
    """Whether these are like part of a Sudoku, rather than prices, dates or telephone numbers."""
    alike = sum(map(_like_a_row, rows))
    digits = {cell for row in rows for cell in row.cells if cell in "123456789"}
    return alike >= 3 and 3 * alike >= 2 * len(rows) and len(digits) > 5


def _like_a_row(row: Row) -> bool:
    grids = max(1, len(row.cells) // 9)  # they may stand side by side
    if max(map(row.cells.count, "123456789")) > grids:
        return False
    blanks = row.cells.count("0") + row.cells.count(EMPTY_FIELD)
    return len(row.cells) >= 6 and blanks >= 2 and len(strays(row.cells)) <= 1


def _groups(lines: list[Row]) -> list[list[int]]:
    """The places of the rows that seem to belong together."""
    groups: list[list[int]] = []
    for is_row, run in groupby(range(len(lines)), lambda place: lines[place].kind is Kind.ROW):
        if is_row:
            places = list(run)
            if groups and _goes_on(lines, groups[-1], places):
                groups[-1] += places
            else:
                groups.append(places)
    return groups


def _goes_on(lines: list[Row], group: list[int], run: list[int]) -> bool:
    if len(group) + len(run) <= 9:
        return len(group) > 1 or not is_numbering(lines[group[0]].cells.strip())
    only_a_frame = all(row.kind is Kind.GAP for row in lines[group[-1] + 1 : run[0]])
    return only_a_frame and len(group) % 9 in (3, 6) and len(run) < 7


def _completed(lines: list[Row], places: list[int]) -> list[int]:
    """Adds the blank and the unreadable rows, if there is just one way to make nine with them."""
    inner = [place for place in range(places[0], places[-1] + 1) if lines[place].cells]
    first, last = places[0], places[-1]
    while first > 0 and _is_blank_row(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and _is_blank_row(lines[last + 1]):
        last += 1
    outer = [place for place in range(first, last + 1) if lines[place].cells]
    if len(inner) == 9:
        return inner
    # Under a title, an empty row may be a spacer above a grid that has lost a row.
    under_title = first < places[0] and first > 0 and lines[first - 1].cells
    if len(outer) == 9 and not under_title:
        return outer
    return [place for place in inner if place in places or lines[place].in_sheet]


def _is_blank_row(row: Row) -> bool:
    return row.kind is Kind.BLANK and bool(row.cells)


def _miscount(rows: list[Row]) -> Problem:
    first, last = rows[0], rows[-1]
    if len(rows) == 1:
        cause = f"these {len(first.cells)} cells are part of no grid of 9 rows."
    else:
        cause = f"the grid from here to line {last.line} has {len(rows)} rows, not 9."
    fix = "Look for a missing or doubled row"
    if first.in_sheet:
        fix += ", and write 0 in a row that has no givens"
    return Problem(first.line, f"{cause} {fix}.")
