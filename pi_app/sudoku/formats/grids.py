"""Gathers rows into grids, and carries on after a damaged one.

Where the layout leaves a doubt, nine rows are a grid if they make a Sudoku with one solution.
What lies between such grids is then judged by its layout alone.
"""

from pi_app.sudoku.formats.cells import is_proper
from pi_app.sudoku.formats.columns import fit
from pi_app.sudoku.formats.findings import Findings, Problem, Unreadable
from pi_app.sudoku.formats.headings import mention_by_blanks
from pi_app.sudoku.formats.leftovers import take_leftovers
from pi_app.sudoku.formats.rows import Kind, Row
from pi_app.sudoku.formats.small import LONGEST_LINE, may_be_small, small_grids_at

_MOST_LINES = 30  # lines over which one grid may be spread
_LINES_ABOVE = 6  # a small grid's first clear row, for its empty rows and frames
_MOST_IDLE_LINES = 20_000
_MOST_IDLE_CELLS = 2_000_000  # since very wide lines would fill the memory first


class Grids:
    """Holds the latest lines until it is sure what they are."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._lines: list[Row] = []  # since the last grid
        self._texts: list[tuple[int, str]] = []  # the same lines as written
        self._tried = 0  # no grid starts in this many of them
        self._blanks = 0
        self._cells = 0  # in the lines since the last grid

    def add(self, row: Row, text: str) -> None:
        """Takes the next line, and passes on any grid that is now sure."""
        # A spreadsheet may save a million empty rows.
        self._blanks = self._blanks + 1 if row.kind is Kind.BLANK else 0
        if self._blanks > _MOST_LINES:
            return
        self._lines.append(row)
        self._texts.append((row.line, text if len(text) <= LONGEST_LINE else row.cells[:20]))
        self._cells += len(row.cells)
        self._search(_MOST_LINES)
        if self._tried > _MOST_IDLE_LINES or self._cells > _MOST_IDLE_CELLS:
            idle = min(len(self._lines), _MOST_IDLE_LINES)
            raise Unreadable(
                f"has no sound puzzle in the {idle:,} lines from line "
                f"{self._lines[0].line}. Check that it is the right file."
            )

    def finish(self) -> None:
        """Reads the rows so far: no grid goes on past here."""
        if self._lines:
            self._search(0)
            self._pass(len(self._lines), len(self._lines))

    def _search(self, look_ahead: int) -> None:
        while self._tried < len(self._lines) - look_ahead:
            if self._is_row(self._tried) and (found := self._grids_at(self._tried)):
                places, grids = found
                line = self._lines[places[0]].line
                named = mention_by_blanks("".join(self._texts[place][1] for place in places))
                self._pass(places[0], places[-1] + 1)
                for digits in grids:
                    self._findings.rows(line, digits, named)
            elif not self._take_small():
                self._tried += 1

    def _take_small(self) -> bool:
        start = self._tried
        if not may_be_small(self._texts[start][1]):
            return False
        top = max(0, start - _LINES_ABOVE)
        found = small_grids_at(self._texts[top : start + _MOST_LINES], start - top)
        if found is None:
            return False
        places, grids = found
        line = self._lines[top + places[0]].line
        self._pass(top + places[0], top + places[-1] + 1)
        if isinstance(grids, Problem):
            self._findings.problem(grids)
        else:
            for digits in grids:
                self._findings.grid(line, digits)
        return True

    def _pass(self, start: int, end: int) -> None:
        take_leftovers(self._lines[:start], self._findings)
        del self._lines[:end], self._texts[:end]
        self._cells = sum(len(row.cells) for row in self._lines)
        self._tried = 0

    def _is_row(self, place: int) -> bool:
        return 0 <= place < len(self._lines) and self._lines[place].kind is Kind.ROW

    def _grids_at(self, start: int) -> tuple[list[int], list[str]] | None:
        """The valid grids whose first clear row is here, and the places of their rows."""
        end = min(start + _MOST_LINES, len(self._lines))
        clear = [place for place in range(start, end) if self._lines[place].kind is Kind.ROW][:9]
        if clear[8:] == [start + 8] and not self._is_row(start - 1) and not self._is_row(start + 9):
            grids = fit(self._lines[start : start + 9])
            return (clear, grids) if isinstance(grids, list) else None
        sound = {}
        for places in {tuple(clear), *self._with_blank_rows(start, end)}:
            if len(places) == 9:
                grids = fit([self._lines[place] for place in places])
                if isinstance(grids, list) and is_proper(grids[0]):
                    sound[tuple(grids)] = list(places), grids
        return next(iter(sound.values())) if len(sound) == 1 else None

    def _with_blank_rows(self, start: int, end: int) -> list[tuple[int, ...]]:
        """Each way to count nine rows from about here, if lines that are no clear row count too."""
        in_sheet = self._lines[start].in_sheet
        places = [
            place
            for place in range(max(0, start - 8), end)
            if (row := self._lines[place]).kind is not Kind.GAP and (row.cells or in_sheet)
        ]
        here = first = places.index(start)
        while first and self._lines[places[first - 1]].kind is not Kind.ROW:
            first -= 1
        return [tuple(places[top : top + 9]) for top in range(first, here + 1)]
