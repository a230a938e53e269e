"""Typing a puzzle's givens or changing them, and then checking and keeping the puzzle."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import CheckPuzzle, Sound
from pi_app.contract.events import Event, PuzzleChecked
from pi_app.contract.imports import KeepPuzzle, PuzzleKept
from pi_app.contract.scene import Glow, GridScene, GridScreen
from pi_app.rules.header import Header, Source
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import EMPTY, NO_CELL, Grid, count_givens, with_value
from pi_app.table.core.cursor import CURSOR_KEYS, steered
from pi_app.table.core.entry import Entry, press_one_of
from pi_app.table.core.looks import light, puzzle_looks
from pi_app.table.core.menu import Notice, Waiting
from pi_app.table.core.pages import Page
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.screen_words import screen_lines
from pi_app.table.core.seating import accepts_key, aim
from pi_app.table.core.sheet_screens import filled
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import BACK
from pi_app.text.message import Message, _
from pi_app.text.phrases import cell_words

_PATIENCE_MS = 3000  # with an SD card that does not answer
GO_TO = "C"
_CURSOR_COLOUR = 2


class TakesGivens(Page, frozen=True):
    """The page under `Checking` and `Keeping`, which is told how they end."""

    def checked(self, table: Table, header: Header) -> None:
        """Is told that the puzzle has one solution, and keeps it."""
        keep(table, header)

    def kept(self, table: Table, header: Header, saved: bool) -> None:
        """Is told whether it was saved. If so, the header has its number among the imports."""
        raise NotImplementedError


def _taker(table: Table) -> TakesGivens:
    return next(page for page in reversed(table.pages.stack) if isinstance(page, TakesGivens))


class Checking(Waiting, frozen=True):
    header: Header

    def hear(self, table: Table, event: Event) -> None:
        if not isinstance(event, PuzzleChecked) or event.request != self.request:
            return
        table.pages.close(self)
        if not self.header.geometry.blanks(self.header.puzzle):
            text = _("Key in only the givens; [0] empties a cell.")
            table.pages.open(Notice(_("Nothing to solve"), text))
        elif event.tier is not None:
            _taker(table).checked(table, replace(self.header, tier=event.tier))
        elif event.solutions == 0:
            text = _("A given is wrong, or in the wrong cell. Compare with your copy.")
            table.pages.open(Notice(_("No solution"), text))
        else:
            text = _(
                "A given is missing or wrong. Compare these {givens} with your copy.",
                givens=count_givens(self.header.puzzle),
            )
            table.pages.open(Notice(_("Several solutions"), text))


def keep(table: Table, header: Header) -> None:
    """Saves the puzzle, in place of the import that its header names if that was keyed in."""
    request = table.outbox.next_serial()
    replaces = header.number if header.source is Source.IMPORT else 0
    table.outbox.ask(KeepPuzzle(request, header.puzzle, header.tier, replaces, header.geometry))
    table.pages.open(
        Keeping(_("Checking the puzzle..."), request, header, table.now + _PATIENCE_MS)
    )


class Keeping(Waiting, frozen=True):
    header: Header
    until: int

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.until, partial(self._go_on, table, 0))]

    def hear(self, table: Table, event: Event) -> None:
        if isinstance(event, PuzzleKept) and event.request == self.request:
            self._go_on(table, event.number)

    def key(self, table: Table, key: str, console: int) -> None:
        """It is too late to go back."""

    def _go_on(self, table: Table, number: int) -> None:
        table.pages.close(self)
        header = replace(self.header, source=Source.IMPORT, number=number)
        _taker(table).kept(table, header if number else self.header, saved=bool(number))


class Givens(TakesGivens, frozen=True):
    """A digit goes in at the cursor, which moves on. Subclasses say what becomes of the puzzle."""

    dims_after = 5 * 60_000
    header: Header
    puzzle: Grid = EMPTY
    cursor: int = 0
    going: Entry | None = None  # while two keys choose a cell

    def geometry(self, table: Table) -> Geometry:
        return self.header.geometry

    def _clashing(self) -> frozenset[int]:
        puzzle, clashes = self.puzzle, self.header.geometry.clashes
        return frozenset(c for c in filled(puzzle) if clashes(puzzle, c, puzzle[c]))

    def _task(self) -> Message:
        return _("Type each row")

    def _question(self, table: Table, going: Entry) -> Message:
        if table.choices.by_rows:
            return _("Which column?") if going.area else _("Which row?")
        if going.area:
            return _("Which cell?")
        return _("Which 3x3?") if self.header.geometry.regions else _("Which box?")

    def screen(self, table: Table, console: int) -> GridScreen:
        clashing = self._clashing()
        # A frame would touch its digit, so those that clash blink.
        blinking = clashing if table.beat else frozenset()
        screen = GridScreen(
            digits=self.puzzle,
            givens=filled(self.puzzle),
            chosen=blinking | {self.cursor},
            lines=(
                _("A clash!") if clashing else self._task(),
                _("[0] empty"),
                _("[A] up [B] down"),
                # Translators: go to a cell. One line of about 11 letters.
                _("[C] go to"),
            ),
            prompt=_("[*] back  [#] done"),
            geometry=self.header.geometry,
        )
        if self.going is None:
            return screen
        way = aim(table, console)
        return replace(
            screen,
            area=frozenset(self.going.area),
            chosen=blinking,
            lines=(self._question(table, self.going), press_one_of(way.next_keys(self.going))),
            prompt=BACK,
            keys=way.labels(self.going),
        )

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        """With the cursor's cell, whether or not others blink beside it."""
        screen = self.screen(table, console)
        return screen_lines(replace(screen, chosen=frozenset(() if self.going else [self.cursor])))

    def grid(self, table: Table) -> GridScene:
        looks = puzzle_looks(self.puzzle)
        light(looks, self._clashing(), Glow.ALARM)
        if self.going is None:
            light(looks, (self.cursor,), Glow.BRIGHT, _CURSOR_COLOUR)
        else:
            light(looks, self.going.area, Glow.AREA, _CURSOR_COLOUR)
        keys = () if self.going is None else aim(table, table.pads.last_used).labels(self.going)
        return GridScene(tuple(looks), geometry=self.header.geometry, keys=keys)

    def pulses(self, table: Table) -> bool:
        return bool(self._clashing())

    def press(self, table: Table, cell: int) -> None:
        table.pages.swap(replace(self, cursor=cell, going=None))

    def cursor_cell(self, table: Table, console: int) -> int:
        return self.cursor

    def key(self, table: Table, key: str, console: int) -> None:
        cursor, cells = self.cursor, self.header.geometry.cells
        place, size = cells.index(cursor), self.header.geometry.size
        if key in CURSOR_KEYS:
            self.press(table, steered(table, console, Entry(cell=cursor), key))
        elif key == GO_TO:
            table.pages.swap(replace(self, going=Entry()))
        elif key == "D":
            self._ask_to_leave(table)
        elif key == "#":
            self._check(table)
        elif self.going is not None:
            self._go(table, self.going, key, console)
        elif key.isdigit():
            if key == "0" or accepts_key(table, console, key, self.header.geometry.digits):
                puzzle = with_value(self.puzzle, cursor, int(key))
                following = cells[min(place + 1, len(cells) - 1)]
                table.pages.swap(replace(self, puzzle=puzzle, cursor=following))
        elif key in "AB":
            self.press(table, cells[(place + (size if key == "B" else -size)) % len(cells)])
        elif cursor:
            self.press(table, cells[place - 1])
        else:
            self._ask_to_leave(table)

    def _go(self, table: Table, going: Entry, key: str, console: int) -> None:
        way = aim(table, console)
        if key == "*":
            table.pages.swap(replace(self, going=Entry() if going.area else None))
        elif key not in "123456789":
            table.sound(Sound.REFUSED)
        elif not accepts_key(table, console, key, way.next_keys(going)):
            return
        elif (going := going.typed(int(key), way)).cell == NO_CELL:
            table.pages.swap(replace(self, going=going))
        else:
            self.press(table, going.cell)

    def _has_changes(self) -> bool:
        return self.puzzle != EMPTY

    def _ask_to_leave(self, table: Table) -> None:
        if self._has_changes():
            table.pages.open(
                LossQuestion(_("Leave?"), _("What you have keyed in is lost."), self.leave)
            )
        else:
            self.leave(table)

    def leave(self, table: Table) -> None:
        """Closes the page, and drops what was typed."""
        table.pages.back()

    def _check(self, table: Table) -> None:
        if clashing := self._clashing():
            cell = max(clashing)
            digit = self.puzzle[cell]
            other = self.header.geometry.clashes(self.puzzle, cell, digit)[0]
            self.press(table, cell)
            text = _(
                "The {digit} in {cell} clashes with the one in {other}.",
                digit=digit,
                cell=cell_words(cell),
                other=cell_words(other),
            )
            table.pages.open(Notice(_("A given clashes"), text))
            return
        request = table.outbox.next_serial()
        table.outbox.ask(CheckPuzzle(request, self.puzzle, self.header.geometry))
        header = replace(self.header, puzzle=self.puzzle)
        table.pages.open(Checking(_("Checking the puzzle..."), request, header))


class Correction(Givens, frozen=True):
    """Of the puzzle in its header. While nothing has changed, * and # leave."""

    def _task(self) -> Message:
        # Translators: one line of about 11 letters.
        return _("Type a digit")

    def _has_changes(self) -> bool:
        return self.puzzle != self.header.puzzle

    def key(self, table: Table, key: str, console: int) -> None:
        goes_back_a_step = key == "*" and self.going is not None and self.going.area
        if key in "*#" and not self._has_changes() and not goes_back_a_step:
            self.leave(table)
        else:
            Givens.key(self, table, key, console)
