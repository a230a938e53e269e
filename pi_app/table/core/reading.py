"""A grid in spoken words, on any shape. It knows no solution, so it cannot give one away."""

from collections.abc import Sequence

from msgspec import Struct

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import EMPTY, NO_CELL, Grid, digits_in
from pi_app.sudoku.marks import NO_MARKS, Marks
from pi_app.sudoku.shape import Unit
from pi_app.table.core.entry import NO_DIGIT, Aim, Entry
from pi_app.text.message import NOTHING, Message, _, joined, pgettext, plain, said_as
from pi_app.text.phrases import cell_words

# Translators: said of an empty cell.
_BLANK = _("blank")
# Translators: said of an empty cell in the brief manner, so as short to say as can be.
_DOT = pgettext("empty cell", "dot")


class Reading(Struct, frozen=True, kw_only=True):
    """A grid as one listener hears it."""

    digits: Grid
    marks: Marks = NO_MARKS
    givens: Grid = EMPTY
    geometry: Geometry = CLASSIC
    brief: bool = False
    is_about_marks: bool = False  # they are read with a box or a row too, and not only at a cell

    def entry(self, entry: Entry, aim: Aim) -> Message:
        """Returns what the latest key of a move has chosen: a box, a cell or a digit."""
        if entry.digit != NO_DIGIT:
            return plain(entry.digit)
        if entry.cell == NO_CELL:
            return self._area(entry.area, aim) if entry.area else NOTHING
        if self.brief and entry.area:  # the listener has just keyed its name
            return said_as(cell_words(entry.cell), self._contents(entry.cell))
        return self.cell(entry.cell)

    def cell(self, cell: int) -> Message:
        """Returns a cell's name and all that there is to know of it."""
        return joined(": ", (cell_words(cell), self._contents(cell)))

    def cells(self, cells: Sequence[int]) -> Message:
        """Returns what the cells hold, in runs as long as a box is wide."""
        if self.is_about_marks and any(self.marks[cell] for cell in cells):
            return joined(". ", (self._marks(cell) or self._digit(cell) for cell in cells))
        if self.brief:
            return joined(" ", (plain(self.digits[c]) if self.digits[c] else _DOT for c in cells))
        width = self.geometry.kind.block[1]
        runs = (cells[start : start + width] for start in range(0, len(cells), width))
        return joined(". ", (joined(", ", map(self._digit, run)) for run in runs))

    def held(self, unit: Unit) -> Message:
        """Returns a unit's name and what it holds."""
        return joined(": ", (unit.title, self.cells(unit.cells)))

    def units_key(self) -> Message:
        """Returns what # does at a cell."""
        if self._odd_units():
            return _("[#] reads its row, its column, and so on.")
        return _("[#] reads its row, column and box.")

    def unit(self, cell: int, turn: int) -> Message:
        """Returns one of the cell's units, each in its turn: what it holds, and what it lacks."""
        units = self.geometry.units_at(cell)
        unit = units[turn % len(units)]
        where = where_it_lies(self.geometry, unit.cells)
        return joined(". ", (self.held(unit), self._missing(unit.cells), where))

    def missing(self, entry: Entry, aim: Aim) -> Message:
        """Returns what each unit of the chosen cell lacks, or what the chosen box or row does."""
        if entry.cell != NO_CELL:
            units = self.geometry.units_at(entry.cell)
        elif any(set(unit.cells) == set(entry.area) for unit in self.geometry.units):
            return joined(". ", (self._title(entry.area, aim), self._missing(entry.area)))
        else:  # a jigsaw's block may hold a digit twice, so it is its regions that lack any
            units = tuple(unit for unit in self._odd_units() if set(unit.cells) & set(entry.area))
        return joined(". ", (joined(". ", (u.title, self._missing(u.cells))) for u in units))

    def rows(self) -> tuple[Message, ...]:
        """Returns the whole grid, a row at a time."""
        rows = (self.geometry.units[place] for place in self.geometry.row_units)
        return tuple(
            joined(": ", (plain(number) if self.brief else row.title, self.cells(row.cells)))
            for number, row in enumerate(rows, 1)
        )

    def whole(self) -> Message:
        """Returns the whole grid, to be said in one breath."""
        return joined(", " if self.brief else ". ", self.rows())

    def _area(self, cells: Sequence[int], aim: Aim) -> Message:
        title = plain(aim.keys(cells[0])[0]) if self.brief else self._title(cells, aim)
        return joined(": ", (title, self.cells(cells)))

    def _title(self, cells: Sequence[int], aim: Aim) -> Message:
        """By its key, as its cells are named."""
        key = aim.keys(cells[0])[0]
        return _("Row {number}", number=key) if aim.by_rows else _("Box {number}", number=key)

    def _odd_units(self) -> list[Unit]:
        return [unit for unit in self.geometry.units if not _is_plain(self.geometry, unit.cells)]

    def _contents(self, cell: int) -> Message:
        given = pgettext("cell", "given") if self.givens[cell] else NOTHING
        units = self.geometry.units_at(cell)
        odd = (unit.name for unit in units if not _is_plain(self.geometry, unit.cells))
        return joined(". ", (joined(", ", (self._digit(cell), given, *odd)), self._marks(cell)))

    def _digit(self, cell: int) -> Message:
        return plain(self.digits[cell]) if self.digits[cell] else _BLANK

    def _marks(self, cell: int) -> Message:
        if self.digits[cell] or not self.marks[cell]:
            return NOTHING
        return _("Marks: {digits}", digits=self._listed(digits_in(self.marks[cell])))

    def _missing(self, cells: Sequence[int]) -> Message:
        held = {self.digits[cell] for cell in cells}
        if missing := [digit for digit in self.geometry.digits if digit not in held]:
            # Translators: the digits that a row, column or box lacks. Only ever spoken.
            return _("Missing: {digits}", digits=self._listed(missing))
        return _("Nothing is missing")

    def _listed(self, digits: Sequence[int]) -> Message:
        return joined(" " if self.brief else ", ", map(plain, digits))


def where_it_lies(geometry: Geometry, cells: tuple[int, ...]) -> Message:
    """Names a unit's cells, unless a listener can tell from its name where it lies."""
    if _is_plain(geometry, cells):
        return NOTHING
    return _("Its cells: {cells}", cells=joined(", ", map(cell_words, cells)))


def _is_plain(geometry: Geometry, cells: tuple[int, ...]) -> bool:
    return cells in (*geometry.rows, *geometry.columns, *geometry.blocks)
