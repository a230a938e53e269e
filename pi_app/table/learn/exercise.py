"""A page that is answered as a move is made: a cell, a digit and #."""

from collections.abc import Iterable

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import GridScene, NoticeScreen, Screen
from pi_app.sudoku.cover import Candidate
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import NO_CELL
from pi_app.sudoku.hint import HintPage
from pi_app.table.core.cursor import CURSOR_KEYS, steered
from pi_app.table.core.entry import NO_DIGIT, Entry, key_caps
from pi_app.table.core.hint_pages import spoken_page
from pi_app.table.core.pages import Page
from pi_app.table.core.reading import Reading
from pi_app.table.core.seating import accepts_key, aim
from pi_app.table.core.state import Table
from pi_app.table.learn.board import Board, board_scene
from pi_app.table.learn.slides import THINKING_MS
from pi_app.table.listener import is_brief
from pi_app.table.play import prompts
from pi_app.table.play.typing import cells_can_be_pressed
from pi_app.text.message import Message, _, joined


def entry_prompt(table: Table, entry: Entry) -> Message:
    """Asks for a move's next key. Unlike a game, a lesson never forbids pressing a cell."""
    console = table.pads.last_used
    if entry.cell != NO_CELL:
        digits = key_caps(aim(table, console).geometry.digits)
        return _("Digit {keys}  [*] back", keys=digits)
    if cells_can_be_pressed(table) and not entry.area:
        return _("Press cell")
    return prompts.cell_prompt(table, entry, narrow=True, console=console)


class Exercise(Page, frozen=True, kw_only=True):
    dims_after = THINKING_MS
    board: Board
    entry: Entry = Entry()
    objection: HintPage | None = None  # why the last answer was wrong; it stays until a key
    reading: int = 0  # presses of # with a cell chosen, each of which reads a line out

    def lights(self) -> HintPage:
        """Returns what the grid picks out."""
        raise NotImplementedError

    def asking_screen(self, table: Table) -> Screen:
        """Returns the screen that sets the task."""
        raise NotImplementedError

    def next_key(self, table: Table) -> Message:
        """Returns the bottom line."""
        raise NotImplementedError

    def answer(self, table: Table, given: Candidate) -> None:
        """Takes the cell and digit that were keyed in."""
        raise NotImplementedError

    def other_key(self, table: Table, key: str) -> None:
        """Takes one of 0, A, B, C, * and #, when it is no part of an answer."""
        if key == "*":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)

    def object_to(self, table: Table, objection: HintPage, right: Iterable[Candidate]) -> None:
        """Shows why the answer was wrong. Its cell stays chosen if a right answer is there."""
        table.sound(Sound.ERROR)
        is_right_cell = any(answer.cell == self.entry.cell for answer in right)
        entry = self.entry.back() if is_right_cell else Entry()
        table.pages.swap(replace(self, entry=entry, objection=objection))

    def screen(self, table: Table, console: int) -> Screen:
        if (page := self.objection) is not None:
            prompt = entry_prompt(table, self.entry) if self.entry.begun else _("[*] try again")
            return NoticeScreen(title=page.title, text=page.sentence, prompt=prompt)
        return self.asking_screen(table)

    def grid(self, table: Table) -> GridScene:
        return board_scene(table, self.board, self.objection or self.lights(), self.entry)

    def geometry(self, table: Table) -> Geometry:
        return self.board.geometry

    def pulses(self, table: Table) -> bool:
        return bool((self.objection or self.lights()).target)

    def read(self, table: Table) -> Reading:
        """Returns its board, to be read out."""
        return Reading(
            digits=self.board.digits,
            marks=self.board.marks,
            geometry=self.board.geometry,
            brief=is_brief(table),
            is_about_marks=True,
        )

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        if self.entry.begun and self.objection is None:
            return (self.read(table).entry(self.entry, aim(table, console)),)
        page = self.objection or self.lights()
        return (*Page.spoken(self, table, console), *spoken_page(page, self.board.geometry))

    def instruction(self, table: Table, console: int) -> Message:
        at_a_cell = (
            self.entry.cell != NO_CELL and self.entry.digit == NO_DIGIT and not self.objection
        )
        prompt = Page.instruction(self, table, console)
        return joined("  ", (prompt, self.read(table).units_key())) if at_a_cell else prompt

    def cursor_cell(self, table: Table, console: int) -> int:
        return self.entry.cell

    def key(self, table: Table, key: str, console: int) -> None:
        entry = self.entry
        if key == "D":
            table.pages.back()
        elif key in CURSOR_KEYS:
            self.press(table, steered(table, console, entry, key))
        elif self.objection is not None:
            if key != "#":  # a second tap of # must not take the reason away unread
                table.pages.swap(replace(self, objection=None))
                if key != "*":
                    table.page.key(table, key, console)
        elif key in "123456789" and not self.awaits_digit():
            way = aim(table, console)
            if accepts_key(table, console, key, way.next_keys(entry)):
                table.pages.swap(replace(self, entry=entry.typed(int(key), way), reading=0))
        elif key == "*" and entry.begun:
            table.pages.swap(replace(self, entry=entry.back()))
        elif key == "#" and entry.digit != NO_DIGIT:
            self.answer(table, Candidate(entry.cell, entry.digit))
        elif key == "#" and entry.cell != NO_CELL and table.choices.speech:
            self._read_line(table)
        elif entry.begun and key != "B":
            table.sound(Sound.REFUSED)
        else:
            self.other_key(table, key)

    def tap(self, table: Table, seat: int) -> None:
        """As in a game, it writes what is typed, and then passes if there is a turn to pass."""
        if self.entry.digit != NO_DIGIT:
            self.answer(table, Candidate(self.entry.cell, self.entry.digit))
            table.page.tap(table, seat)
        elif self.entry.begun and not self.objection:
            table.sound(Sound.REFUSED)

    def awaits_digit(self) -> bool:
        """Whether 1-9 go to `other_key` just now."""
        return False

    def press(self, table: Table, cell: int) -> None:
        table.pages.swap(replace(self, entry=Entry(cell=cell), objection=None, reading=0))
        table.sound(Sound.KEY)

    def _read_line(self, table: Table) -> None:
        table.say(self.read(table).unit(self.entry.cell, self.reading))
        table.pages.swap(replace(self, reading=self.reading + 1))
