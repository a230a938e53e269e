"""Grids smaller than 9x9 that do not name their shape: on one line, or as rows.

A few small digits could be anything, so they are a puzzle only if they have one solution. Rows must
also stand apart from any other row, so that no part of a damaged 9x9 is taken for a small grid.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, takewhile
from statistics import mode

from pi_app.sudoku.formats.cells import (
    EMPTY_FIELD,
    is_proper,
    sheet_cells,
    sheet_fields,
    strays,
    zeroed,
)
from pi_app.sudoku.formats.columns import fit, is_numbering
from pi_app.sudoku.formats.findings import BARE, Findings, Problem
from pi_app.sudoku.formats.rows import Kind, Row
from pi_app.sudoku.formats.vetting import fault_of
from pi_app.sudoku.geometry import CLASSIC

SIZES = sorted(geometry.size for geometry in BARE.values() if geometry != CLASSIC)
LONGEST_LINE = 300
_SMALL_LENGTHS = [size**2 for size in SIZES]
_WORD = re.compile(r"""[^\s,;:|"'`=()\[\]{}<>/#]{15,}""")
_TWO_HALVES = re.compile(r"(?<![\w.])(?=(([0-9.]{1,36})[ ,]([0-9.]{1,36}))(?![\w.]))")
_RUN_OF_CELLS = re.compile(r"[0-9.xX*_-]{7}")  # wherever one slip falls, it leaves as many
_FRAME = re.compile(r"""[\s|!+:=,;/"'`()\[\]{}]""")
_REMARK = re.compile(r" (?:#|//).*")
_NAME_BEFORE_LIST = re.compile(r"^[^\[]*[A-Za-z][^\[]*(?=\[)")
_ROW_LETTER = re.compile(r"^\s*[A-Fa-f]\b")
_NOTHING = re.compile(r"\b(?:null|None)\b")
_CELL = re.compile(r"[0-9.xX]")
_GIVEN = re.compile(r"[1-9]")
_RULE = re.compile(r"[\s|!+:=~*_-]*")


def small_words(line: str) -> list[str]:
    """Returns the words of a line that are, or were meant for, a small grid's cells."""
    if not _RUN_OF_CELLS.search(line):
        return []
    return _like_small_grids(_WORD.findall(line)) or _like_small_grids(_parted_words(line))


def sound_small_puzzles(line: str) -> list[str]:
    """Returns the cells of each word that is a small puzzle with one solution.

    Beside another puzzle only these count, since a damaged one is more likely its number.
    """
    words = (zeroed(word) for word in _WORD.findall(line) if len(word) in _SMALL_LENGTHS)
    return [cells for cells in words if "0" in cells and not strays(cells) and is_proper(cells)]


def _like_small_grids(words: Iterable[str]) -> list[str]:
    return [word for word in words if _in_one_line(0, zeroed(word))]


def _parted_words(line: str) -> Iterator[str]:
    """A space or a comma may have been typed among the cells, or in place of one."""
    for both, left, right in _TWO_HALVES.findall(line):
        yield left + right if len(left + right) in _SMALL_LENGTHS else both


def take_small_line(number: int, words: list[str], findings: Findings) -> None:
    """Takes what `small_words` found as puzzles, solutions or problems."""
    for word in words:
        match _in_one_line(number, zeroed(word)):
            case Problem() as problem:
                findings.problem(problem)
            case [digits]:
                findings.grid(number, digits)


def small_grids_at(
    lines: Sequence[tuple[int, str]], start: int
) -> tuple[list[int], list[str] | Problem] | None:
    """Reads the small grids whose first clear row is here, or says what is wrong with one.

    `lines` are numbered, and the one at `start` has passed `may_be_small`.
    The places of the grids' rows among them are returned too.
    """
    block = _Block(lines, start)
    if block.follows_a_row():
        return None
    for size in SIZES:
        if sound := block.sound_grids(size):
            return sound
    row = block.rows[start]
    if whole := _in_one_line(row.line, row.cells.replace(EMPTY_FIELD, "0")):
        return [start], whole
    return block.fault()


def may_be_small(line: str) -> bool:
    """Says quickly whether a small grid could begin with this line."""
    return bool(_CELL.search(line)) and _as_row(line)[0] is Kind.ROW


class _Block:
    """The lines around a row, as a small grid would have them."""

    def __init__(self, lines: Sequence[tuple[int, str]], start: int) -> None:
        self.rows = [Row(number, *_as_row(line)) for number, line in lines]
        self._start = start
        self._unframed = [n for n, row in enumerate(self.rows) if row.kind is not Kind.GAP]

    def follows_a_row(self) -> bool:
        before = [place for place in self._unframed if place < self._start]
        return bool(before) and self.rows[before[-1]].kind is Kind.ROW

    def sound_grids(self, size: int) -> tuple[list[int], list[str]] | None:
        """The one way to count `size` rows from about here that gives sound puzzles."""
        sound = {}
        for places in (way for way in self._ways(size) if len(way) == size):
            grids, rest = self._sound(places, size), self._run(places[-1] + 1)
            # Grids may follow each other with no gap, but a spare row spoils them.
            if grids and (not rest or self._sound(rest[:size], size)):
                sound[tuple(grids)] = [min(self._start, places[0]), *places], grids
        return next(iter(sound.values())) if len(sound) == 1 else None

    def fault(self) -> tuple[list[int], Problem] | None:
        """Says what is wrong with rows that are laid out as a small grid, and are none."""
        places = self._run(self._start)
        if len(places) < SIZES[0] - 1:  # empty lines may part its boxes
            width = len(self.rows[self._start].cells)
            spaced = next(self._ways(width)) if width in SIZES else []
            is_whole = spaced and len(spaced) == width and not self._run(spaced[-1] + 1)
            places = spaced if is_whole else places
        rows = [self.rows[place] for place in places]
        used = [(n, cell) for row in rows for n, cell in enumerate(row.cells) if "0" <= cell <= "9"]
        given = [int(cell) for _, cell in used if cell != "0"]
        if not given or (len(places) > 2 * SIZES[-1] and places[-1] == len(self.rows) - 1):
            return None
        width = mode(len(row.cells) for row in rows)
        if rows[0].in_sheet:
            width = max(used)[0] - min(used)[0] + 1
        size = next((size for size in SIZES if size - rows[0].in_sheet <= width <= size), 0)
        if not size or len(rows) < size - 1 or sum(digit > size for digit in given) > 1:
            return None
        line = rows[0].line
        if rows[0].in_sheet and size - 1 in (len(rows), width):
            cause = (
                f"this {size}x{size} grid has a row or column with no given, and it is unclear "
                "which. Write 0 in each blank, and look for a missing row."
            )
        elif len(rows) != size:
            cause = (
                f"the {size}x{size} grid from here to line {rows[-1].line} has {len(rows)} rows, "
                f"not {size}. Look for a missing or doubled row."
            )
        elif isinstance(grids := fit(rows), Problem):
            line, cause = grids.line, grids.cause
        else:
            cause = _unsound(line, grids[0], size).cause
        is_like = _like_a_grid([row.cells for row in rows], size)
        return places, Problem(line, cause, doubtful=not is_like)

    def _ways(self, size: int) -> Iterator[list[int]]:
        """Each choice of rows: the clear ones alone, or with those that may be empty rows."""
        top = self.rows[self._start]
        onward = [place for place in self._unframed if place >= self._start]
        onward = list(takewhile(lambda place: self.rows[place].kind is not Kind.TEXT, onward))
        # A sheet's empty row is a bare line only where the empty fields at the ends are left out.
        ends = {self.rows[place].cells[-1:] for place in onward[:size]}
        is_trimmed = top.in_sheet and EMPTY_FIELD not in ends
        for below in (onward, onward[1:]) if is_numbering(top.cells.strip(), size) else (onward,):
            yield [n for n in below if self.rows[n].kind is Kind.ROW][:size]
            above = (n for n in reversed(self._unframed) if n < self._start and below is onward)
            blanks = list(takewhile(lambda n: self.rows[n].kind is Kind.BLANK, islice(above, 2)))
            counted = [n for n in chain(blanks[::-1], below) if is_trimmed or self.rows[n].cells]
            for first in range(sum(place < self._start for place in counted) + 1):
                yield counted[first : first + size]

    def _run(self, start: int) -> list[int]:
        """The rows from here on with only frames between them."""
        onward = (place for place in self._unframed if place >= start)
        return list(takewhile(lambda place: self.rows[place].kind is Kind.ROW, onward))

    def _sound(self, places: list[int], size: int) -> list[str]:
        grids = fit([self.rows[place] for place in places]) if len(places) == size else []
        return grids if isinstance(grids, list) and all(map(is_proper, grids)) else []


@lru_cache(maxsize=64)  # each line is looked at from every row near it
def _as_row(line: str) -> tuple[Kind, str, bool]:
    """Returns a line's kind, its cells, and whether it is a sheet's row."""
    line = _NOTHING.sub("0", _NAME_BEFORE_LIST.sub("", _REMARK.sub("", line)))
    if "[" in line:
        line = line.strip().rstrip(",")
    bars = [field.strip() for field in line.strip().split("|")[1:-1]]
    is_table = len(bars) >= SIZES[0] and max(map(len, bars)) <= 1
    fields = bars if is_table else sheet_fields(line)
    cells = sheet_cells(fields)
    if not line.strip() or (fields and not cells.strip()):
        return Kind.BLANK, cells, True
    if fields and len(strays(cells)) <= sum(map(str.isdigit, cells)) and "--" not in line:
        return Kind.ROW, cells, True
    cells = zeroed(_FRAME.sub("", _ROW_LETTER.sub("", line)))
    if not cells or _RULE.fullmatch(line):
        # Dashes or stars may be a rule, or a row of blanks.
        is_rule = "+" in line or len(cells) not in SIZES
        return (Kind.GAP, "", False) if is_rule else (Kind.BLANK, cells, False)
    slips = 1 if len(cells) >= SIZES[0] else 0
    if len(strays(cells)) > slips or len(cells) < SIZES[0] - 1:
        return Kind.TEXT, "", False
    return Kind.ROW, cells, False


def _in_one_line(line: int, cells: str) -> list[str] | Problem | None:
    """Returns the grid, or its fault if it is within a slip of one. Other cells give None."""
    size = next((size for size in SIZES if abs(len(cells) - size**2) <= 1), 0)
    if not size:
        return None
    odd = sum(not "0" <= cell <= str(size) for cell in cells)
    if odd + (len(cells) < size**2) > 1:
        return None
    if not odd and len(cells) == size**2 and is_proper(cells):
        return [cells]
    problem = _unsound(line, cells, size)
    if problem.doubtful and not _is_a_slip_from_sound(cells, size):
        return None  # it is more likely a date or a code
    return problem


def _is_a_slip_from_sound(cells: str, size: int) -> bool:
    """Whether changing, adding or dropping one cell would give a puzzle with one solution."""
    if max(Counter(_GIVEN.findall(cells)).values(), default=0) > size + 1:
        return False  # spares the search for most lists of codes
    spare = len(cells) - size**2
    fills = [""] if spare > 0 else [str(digit) for digit in range(size + 1)]
    mended = {
        cells[:place] + fill + cells[place + (spare >= 0) :]
        for place in range(max(len(cells), size**2))
        for fill in fills
    }
    return any(not strays(each) and is_proper(each) for each in mended)


def _unsound(line: int, digits: str, size: int) -> Problem:
    geometry = BARE[size**2]
    try:
        cause = fault_of(geometry.parse(digits), geometry)
    except ValueError as error:
        cause = f"{error}."
    # Alone it is sound, so one of the grids beside it is not.
    cause = cause or "one of the grids on these lines has no solution, or several. Check each."
    rows = [digits[start : start + size] for start in range(0, len(digits), size)]
    is_like = _like_a_grid(rows, size)
    return Problem(line, f"read as {geometry.shape}, {cause}", doubtful=not is_like)


def _like_a_grid(rows: list[str], size: int) -> bool:
    """Whether these are like a Sudoku's, rather than years, scores or codes."""
    givens = [_GIVEN.findall(row) for row in rows]
    fitting = sum(len(set(row)) == len(row) < size for row in givens)
    return 2 * fitting > len(rows) and len(set(chain(*givens))) >= size - 1
