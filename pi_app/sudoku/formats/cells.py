"""Turns each way of writing a cell into 1-9, or 0 for a blank."""

import csv
import re
import unicodedata
from collections.abc import Iterable

from pi_app.sudoku.formats.findings import BARE, grid_of
from pi_app.sudoku.solver import solutions

EMPTY_FIELD = " "  # a blank in a sheet, or the margin around the grid
LONG_FIELD = "…"  # a field that holds more than a character

_BLANKS = str.maketrans(".xX*_-", "000000")
_TYPOGRAPHY = {
    **dict.fromkeys(range(0x2500, 0x2580), "|"),  # box drawing
    **dict.fromkeys(map(ord, "·•∙⋅□"), "."),
    ord("×"): "x",
    **dict.fromkeys((*range(0x2010, 0x2016), 0x2212), "-"),
    **dict.fromkeys(range(0x2018, 0x2020), '"'),
}
_STRAY = re.compile(r"[^0-9 ]")
_DECIMAL = re.compile(r"[0-9](?:[.,]0+)?(?:[eE][+-]?0+)?")
_MOST_BLANKS = 81 - 17  # with more, no classic puzzle has one solution
_LONGEST_SHEET_LINE = 10_000


def untypeset(line: str) -> str:
    """Undoes a word processor's changes, such as three dots made into one character."""
    return line if line.isascii() else unicodedata.normalize("NFKC", line).translate(_TYPOGRAPHY)


def zeroed(text: str) -> str:
    """Writes every kind of blank as 0."""
    return text.translate(_BLANKS)


def strays(cells: str) -> list[str]:
    """Returns the characters that are neither a digit nor an empty field."""
    return _STRAY.findall(cells)


def stray_cause(stray: str, size: int = 9) -> str:
    """Says what is wrong with a character that `strays` found, and what to write."""
    what = (
        "a cell holds more than one character" if stray == LONG_FIELD else f"{stray!r} is no digit"
    )
    return f"{what}. Write 1-{size}, or one of 0 . x * _ for a blank."


def sheet_fields(line: str) -> list[str]:
    """Splits a spreadsheet's or a Markdown table's row into fields. Another line gives none."""
    # Commas come last, since they may also be decimal commas.
    delimiter = next((mark for mark in "\t;|" if line.count(mark) >= 8), None)
    delimiter = delimiter or max(",;\t", key=line.count)
    if delimiter not in line or len(line) > _LONGEST_SHEET_LINE:
        return []
    fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [field.strip(" \t'\"=[]{}()") for field in fields]


def sheet_cells(fields: list[str]) -> str:
    """Returns one character for each field."""
    return zeroed("".join(map(_sheet_cell, fields)))


def _sheet_cell(field: str) -> str:
    if len(field) <= 1:
        return field or EMPTY_FIELD
    return field[0] if _DECIMAL.fullmatch(field) else LONG_FIELD


def is_proper(digits: str) -> bool:
    """Returns whether this has one solution, which a misplaced row or column all but rules out."""
    geometry = BARE[len(digits)]
    if max(digits) > str(geometry.size) or digits.count("0") > _MOST_BLANKS:
        return False
    return len(solutions(grid_of(digits), geometry=geometry)) == 1


def only_proper(readings: Iterable[str]) -> str | None:
    """Returns the reading of an unclear layout that makes a Sudoku, if exactly one does."""
    proper = [digits for digits in set(readings) if is_proper(digits)]
    return proper[0] if len(proper) == 1 else None
