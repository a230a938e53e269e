"""The parts of a lesson that are read, a page at a time."""

from collections.abc import Callable
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import GridScene, NoticeScreen, Screen
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.hint import HintPage
from pi_app.table.core.hint_pages import spoken_page
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK
from pi_app.table.game.pen_tasks import has_old_ink, note_wipe
from pi_app.table.learn.board import Board, block_screen, board_scene, board_screen, shows_digits
from pi_app.text.message import NOTHING, Message, _, joined, plain

THINKING_MS = 10 * 60_000  # before the table dims
_NEXT = _("[#] next")
DONE = _("[#] done")


class Slide(Struct, frozen=True):
    """With no title, its few words stand beside the OLED's grid."""

    board: Board
    page: HintPage
    prompt: Message = _NEXT
    last_key: Message = BACK  # it gives way to "[A] grid", where only the OLED can show digits
    enlarged: int | None = None  # the block that the OLED shows in place of the whole grid


class Slides(Page, frozen=True):
    """`then` gives the page that takes its place at the end; without it, the lesson is over."""

    dims_after = THINKING_MS
    slides: tuple[Slide, ...]
    then: Callable[[Table], Page] | None = None
    at: int = 0
    on_grid: bool = False
    turns_by_key: ClassVar[bool] = True  # or else only by doing what the slide's prompt says

    @property
    def slide(self) -> Slide:
        """The slide that is shown."""
        return self.slides[self.at]

    def screen(self, table: Table, console: int) -> Screen:
        board, page = self.slide.board, self.slide.page
        if self.slide.enlarged is not None:
            return block_screen(board, self.slide.enlarged, (page.sentence,), self.slide.prompt)
        if not page.title:
            return board_screen(board, page, (page.sentence,), self.slide.prompt)
        if self.on_grid:
            prompt = _("[A] words  [#] next") if self.turns_by_key else self.slide.prompt
            return board_screen(board, page, (page.title,), prompt)
        count = len(self.slides)
        last_key = self.slide.last_key if shows_digits(table) else _("[A] grid")
        return NoticeScreen(
            title=page.title,
            corner=NOTHING if page.numbered or count == 1 else plain(f"{self.at + 1}/{count}"),
            text=page.sentence,
            prompt=joined("  ", (self.slide.prompt, last_key)),
        )

    def grid(self, table: Table) -> GridScene:
        return board_scene(table, self.slide.board, self.slide.page)

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        return spoken_page(self.slide.page, self.slide.board.geometry)

    def geometry(self, table: Table) -> Geometry:
        return self.slide.board.geometry

    def pulses(self, table: Table) -> bool:
        return bool(self.slide.page.target)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "#B" and self.at + 1 < len(self.slides):
            table.pages.swap(replace(self, at=self.at + 1, on_grid=False))
        elif key in "#B0" and self.turns_by_key:
            self.finish(table)
        elif key in "*C" and self.at:
            table.pages.swap(replace(self, at=self.at - 1, on_grid=False))
        elif key in "*D":
            table.pages.back()
        elif key == "A":
            table.pages.swap(replace(self, on_grid=not self.on_grid))
        else:
            table.sound(Sound.REFUSED)

    def finish(self, table: Table) -> None:
        """Goes on to what follows the last slide."""
        if self.then is None:
            table.pages.back()
        else:
            table.pages.swap(self.then(table))


def begin(table: Table, lesson: Page) -> None:
    """Opens a lesson. If a game's ink lies over the lights, it first asks for a wipe."""
    table.pages.open(_Wipe(lesson) if has_old_ink(table) else lesson)


class _Wipe(Page, frozen=True):
    lesson: Page

    def screen(self, table: Table, console: int) -> Screen:
        text = _("Wipe off the ink, to see the lights.")
        if table.games.is_unfinished:
            text = joined(" ", (text, _("Your game is kept.")))
        return NoticeScreen(title=_("Learn"), text=text, prompt=_("[#] wiped  [0] leave it"))

    def grid(self, table: Table) -> GridScene:
        return GridScene()

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#":
            note_wipe(table)
        if key in "#0":
            table.pages.swap(self.lesson)
        elif key in "*D":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)
