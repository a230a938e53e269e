"""A first exercise: the one missing number of a unit, keyed in with a prompt for each key."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import Screen
from pi_app.sudoku.cover import Candidate
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import NO_CELL, Grid
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.hint_words import THE_DIGIT, put
from pi_app.sudoku.shape import Unit
from pi_app.table.core.entry import NO_DIGIT, Entry
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import aim
from pi_app.table.core.state import Table
from pi_app.table.learn.board import Board, board_screen
from pi_app.table.learn.drills import NOT_RIGHT, TRUE_BUT, clash
from pi_app.table.learn.exercise import Exercise, entry_prompt
from pi_app.table.play.typing import cells_can_be_pressed
from pi_app.text.message import NOTHING, Message, _
from pi_app.text.phrases import cell_words, one_of


@cache
def solution(geometry: Geometry = CLASSIC) -> Grid:
    """Returns the full grid from which the first lessons take their digits."""
    return full_grid(Random(1), geometry)


def board_of(cells: Iterable[int], geometry: Geometry = CLASSIC) -> Board:
    """Returns a board that has only those cells of that grid."""
    kept = set(cells)
    digits = (digit if cell in kept else 0 for cell, digit in enumerate(solution(geometry)))
    return Board(tuple(digits), geometry=geometry)


def scattering(geometry: Geometry = CLASSIC) -> frozenset[int]:
    """Returns cells that look like a puzzle's givens."""
    return frozenset(cell for cell in geometry.cells if cell * cell % 7 in (0, 2))


class FillAGap(Exercise, frozen=True, kw_only=True):
    """Each gap is the last empty cell of a unit. Of several, the highest number is wanted."""

    task: Message
    gaps: tuple[Candidate, ...]
    then: Callable[[Table, Board], Page]

    def lights(self) -> HintPage:
        return HintPage(NOTHING, self.task, target=tuple(gap.cell for gap in self.gaps))

    def next_key(self, table: Table) -> Message:
        entry, way = self.entry, aim(table, table.pads.last_used)
        if entry.digit != NO_DIGIT:
            return _("[#] write  [*] back")
        if any(gap.cell == entry.cell for gap in self.gaps):
            return entry_prompt(table, entry)
        if entry.cell != NO_CELL:
            return _("Not that one  [*] back")
        if len(self.gaps) > 1 or (cells_can_be_pressed(table) and not entry.area):
            return entry_prompt(table, entry)
        first, second = way.keys(self.gaps[0].cell)
        if way.by_rows:
            ask, slip = _("Its row: press [{key}]", key=first), _("Not its row  [*] back")
        elif way.geometry.regions:
            ask, slip = _("Its 3x3: press [{key}]", key=first), _("Not its 3x3  [*] back")
        else:
            ask, slip = _("Its box: press [{key}]", key=first), _("Not its box  [*] back")
        if entry.area != way.area(first):
            # A key may well have been the missing number, so say what it was taken for.
            return slip if entry.area else ask
        column = _("Its column: press [{key}]", key=second)
        return column if way.by_rows else _("Its cell: press [{key}]", key=second)

    def asking_screen(self, table: Table) -> Screen:
        entry, board = self.entry, self.board
        if entry.digit != NO_DIGIT:
            board = board.with_digit(entry.cell, entry.digit)
        screen = board_screen(board, self.lights(), (self.task,), self.next_key(table))
        if entry.cell != NO_CELL:
            return replace(screen, chosen=frozenset([entry.cell]))
        return replace(screen, area=frozenset(entry.area))

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        """With the unit of each gap, which a sighted learner takes in at a glance."""
        lines = Exercise.spoken(self, table, console)
        units = (self.read(table).held(self._unit(gap.cell)) for gap in self.gaps)
        return lines if self.entry.begun or self.objection else (*lines, *units)

    def other_key(self, table: Table, key: str) -> None:
        if key == "B":
            cell, digit = self._wanted()
            table.pages.swap(
                replace(
                    self,
                    entry=Entry(),
                    objection=HintPage(THE_DIGIT, put(cell, digit), target=(cell,)),
                )
            )
        else:
            Exercise.other_key(self, table, key)

    def answer(self, table: Table, given: Candidate) -> None:
        if given == self._wanted():
            table.sound(Sound.WRITTEN)
            table.pages.swap(self.then(table, self.board.with_digit(*given)))
        else:
            self.object_to(table, self._why_not(given), [self._wanted()])

    def _why_not(self, given: Candidate) -> HintPage:
        cell, digit = given
        if given in self.gaps:
            why = _("It scores only {digit}. The other gap scores more.", digit=digit)
            return HintPage(TRUE_BUT, why, target=(self._wanted().cell,))
        if cell in (gaps := self.lights().target):
            other = next(c for c in self._unit(cell).cells if self.board.digits[c] == digit)
            return clash(given, other)
        why = _("Write in a blinking cell: {cells}.", cells=one_of(map(cell_words, gaps)))
        return HintPage(NOT_RIGHT, why, target=gaps)

    def _wanted(self) -> Candidate:
        return max(self.gaps, key=lambda gap: gap.digit)

    def _unit(self, cell: int) -> Unit:
        units = reversed(self.board.geometry.units_at(cell))
        return next(u for u in units if all(self.board.digits[c] or c == cell for c in u.cells))
