"""Pages say what the keys mean and what is shown. They lie in a stack."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from pi_app.contract.events import Event
from pi_app.contract.scene import GridScene, Screen
from pi_app.sudoku.geometry import Geometry
from pi_app.table.core.screen_words import screen_lines
from pi_app.table.core.timers import Clock, Timer
from pi_app.text.message import NOTHING, Message

if TYPE_CHECKING:  # the table holds the pages
    from pi_app.table.core.state import Table


class Page(Struct, frozen=True):
    """What every page does unless it says otherwise. To change, a page swaps in a new one."""

    in_game: ClassVar[bool] = False  # the table is being played, so it never dims
    takes_holds: ClassVar[bool] = False  # a held button challenges
    must_be_read: ClassVar[bool] = False  # it takes no yes until after a second with no press
    ignores_first_taps: ClassVar[bool] = False  # they were on their way before it came up
    outlasts_a_move: ClassVar[bool] = False  # the # or tap that ends a move is not its yes
    leads_to_a_game: ClassVar[bool] = False
    is_about_the_game: ClassVar[bool] = False  # though the game is not played in it
    dims_after: ClassVar[int] = 2 * 60_000

    def screen(self, table: "Table", console: int) -> Screen:
        """Returns what that keypad's OLED shows."""
        raise NotImplementedError

    def grid(self, table: "Table") -> GridScene | None:
        """Returns what the grid shows, or None to leave it to the page below."""
        return None

    def geometry(self, table: "Table") -> Geometry | None:
        """Returns the geometry in which its cells are keyed, or None for that of the page below."""
        has_game = (self.in_game or self.is_about_the_game) and table.games.current is not None
        return table.game.header.geometry if has_game else None

    def spoken(self, table: "Table", console: int) -> tuple[Message, ...]:
        """Returns its lines for a listener: its screen's, and whatever only the lights show."""
        return screen_lines(self.screen(table, console))

    def instruction(self, table: "Table", console: int) -> Message:
        """Returns what a listener is told to press, which is the bottom line."""
        return self.screen(table, console).prompt

    def more_keys(self, table: "Table", console: int) -> tuple[Message, ...]:
        """Returns the keys that neither the bottom line nor a row names."""
        return ()

    def listener(self) -> str | None:
        """Returns the name of the player in whose voice it is spoken, or None for the usual one."""
        return None

    def covers(self, console: int) -> bool:
        """Whether it takes that keypad and OLED. If not, they are left to the page below."""
        return True

    def aside(self, console: int) -> Message:
        """Returns a few words to lay over the title on that OLED."""
        return NOTHING

    def key(self, table: "Table", key: str, console: int) -> None:
        """Takes a key of that keypad."""
        raise NotImplementedError

    def takes_key_of(self, table: "Table", owner: int, key: str) -> bool:
        """Whether a key of that owner's keypad is for this page. If not, it says why."""
        return True

    def cursor_cell(self, table: "Table", console: int) -> int | None:
        """Returns the chosen cell or NO_CELL, if `key` takes cursor keys. Otherwise None."""
        return None

    def means_no(self, key: str) -> bool:
        """Whether the key only leads away from the page, and so need not wait until it is read."""
        return key == "D"

    def tap(self, table: "Table", seat: int) -> None:
        """Takes a tap of a seat's button."""

    def release(self, table: "Table", seat: int, held: bool) -> None:
        """Takes a button that comes up and has not challenged. However slow, that is a tap."""
        self.tap(table, seat)

    def press(self, table: "Table", cell: int) -> None:
        """Takes a press on a cell of the grid."""

    def hear(self, table: "Table", event: Event) -> None:
        """Takes an answer from storage or the thinker, which may be meant for another page."""

    def turn_ended(self, table: "Table") -> None:
        """Is told that the game's turn has passed to someone else."""

    def timers(self, table: "Table") -> Iterable[Timer]:
        """Returns what it will do by itself, even while other pages lie over it."""
        return ()

    def changes_at(self, table: "Table") -> int | None:
        """Returns when it next looks different, other than by a pulse or the game's clock."""
        return None

    def pulses(self, table: "Table") -> bool:
        """Whether it looks different with each `Table.beat`."""
        return False

    def runs_clock(self) -> bool:
        """Whether the game's clocks run while it is the top page."""
        return False


class Pages:
    """The stack. The first menu lies at the bottom, and the top page is in charge."""

    def __init__(self, clock: Clock, home: Page) -> None:
        self._clock = clock
        self.stack: tuple[Page, ...] = (home,)
        self.shown_since = clock.now  # when the top page last came to the top

    def __iter__(self) -> Iterator[Page]:
        return iter(self.stack)

    def facing(self, console: int) -> Page:
        """Returns the page that has that keypad and OLED."""
        return next(page for page in reversed(self.stack) if page.covers(console))

    def below(self, page: Page) -> Page:
        """Returns the page under that one."""
        return self.stack[self.stack.index(page) - 1]

    def open(self, page: Page) -> None:
        """Lays a page on top."""
        self.restack((*self.stack, page))

    def back(self) -> None:
        """Closes the top page, unless it is the first menu."""
        self.restack(self.stack[:-1] or self.stack)

    def close(self, page: Page) -> None:
        """Closes that page, wherever it lies."""
        self.restack(other for other in self.stack if other is not page)

    def close_all(self, *kinds: type[Page]) -> None:
        """Closes every page of those kinds."""
        self.restack(page for page in self.stack if not isinstance(page, kinds))

    def go_home(self, *then: Page) -> None:
        """Closes everything but the first menu, and opens those pages over it."""
        self.restack((self.stack[0], *then))

    def restack(self, pages: Iterable[Page]) -> None:
        """Replaces the whole stack."""
        top, self.stack = self.stack[-1], tuple(pages)
        if self.stack[-1] is not top:
            self.shown_since = self._clock.now

    def swap(self, page: Page) -> None:
        """Puts a page in place of the top one."""
        self.exchange(self.stack[-1], page)

    def exchange(self, old: Page, new: Page) -> None:
        """Puts a page in place of another, wherever that lies."""
        self.stack = tuple(new if page is old else page for page in self.stack)
