"""What the table shows, with no pixels in it yet. Equal scenes give equal pictures."""

from enum import Enum, IntEnum, auto
from typing import ClassVar, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import NO_CELL, Grid
from pi_app.text.message import NOTHING, Message, _

WHITE = 0  # in place of a seat's colour: the givens' black pen
SEAT_NAMES = {1: _("Blue"), 2: _("Green"), 3: _("Violet"), 4: _("Red")}
FRAME_MS = 84  # twelve frames a second, which the panel's Pico keeps up with


def digit_colour(digit: int) -> int:
    """Returns the digit's own colour, which a look may have in place of a seat's."""
    return 10 + digit


class Ink(IntEnum):
    """How a cell's digit is drawn."""

    NONE = auto()
    SOLID = auto()
    FAINT = auto()  # typed or not yet on disk, out of the spotlight, or a pulse's off beat
    PROVEN = auto()  # it stood up to a challenge


class Glow(IntEnum):
    """The light behind or beside it."""

    NONE = auto()
    AREA = auto()  # faint: a chosen box, a hint's lines
    BRIGHT = auto()  # the chosen cell, what a hint rests on
    ALARM = auto()  # wrong, clashing, or to be wiped


class CellLook(Struct, frozen=True):
    """What one cell shows."""

    digit: int = 0  # with ink but no digit, the cell is a plain patch of its colour
    colour: int = WHITE  # or a seat, or a `digit_colour`
    ink: Ink = Ink.NONE
    marks: int = 0
    glow: Glow = Glow.NONE
    glow_colour: int = WHITE  # likewise
    doomed: int = 0  # those of `marks` that a hint removes


class KeyLabel(Struct, frozen=True):
    """A key, and the cells that it would choose now: a block, a row or one cell."""

    key: int
    cells: tuple[int, ...]


class Show(Struct, frozen=True, kw_only=True):
    """Something drawn over the cells. Its picture depends only on its fields, `ms` among them.

    A page says when it began, and `at` works out the rest. The kinds are in `shows.py`.
    """

    lasts_ms: ClassVar[int | None] = None  # None: for as long as a page shows it
    is_ornament: ClassVar[bool] = False  # it is left out when motion is turned down
    hides_cells: ClassVar[bool] = False  # and so their keys are not labelled

    since: int | None = None  # when it began, on the table's clock; None stands still at `ms`
    ms: int = 0  # how far it has got
    calm: bool = False  # motion is turned down

    def frame_ms(self) -> int:
        """How long the picture at `ms` stays. Pictures change at multiples of this."""
        return FRAME_MS

    def at(self, now: int, calm: bool = False) -> Self | None:
        """Returns the show as it looks at that time, or None if it is not to be seen."""
        ms = self.ms if self.since is None else now - self.since
        over = self.lasts_ms is not None and ms >= self.lasts_ms
        if ms < 0 or over or (calm and self.is_ornament):
            return None
        exact = replace(self, ms=ms, calm=calm or self.calm)
        return replace(exact, ms=ms - ms % exact.frame_ms())

    def changes_at(self) -> int | None:
        """When a show that `at` returned next looks different."""
        return None if self.since is None else self.since + self.ms + self.frame_ms()


class GridScene(Struct, frozen=True):
    """What the whole grid shows."""

    cells: tuple[CellLook, ...] = (CellLook(),) * 81  # `placement.py` says where they are seen
    facing: int = 0  # numerals are turned this many quarters clockwise; cells never move
    pips: bool = False
    brightness: int = 100  # percent of what the supply allows
    flood: tuple[int, int, int] | None = None  # the self-test: every LED in this colour
    shows: tuple[Show, ...] = ()  # drawn over the cells, in this order
    geometry: Geometry = CLASSIC
    keys: tuple[KeyLabel, ...] = ()  # drawn wherever they hide no digit

    def changes_at(self) -> int | None:
        """When one of its shows next looks different."""
        return min(filter(None, (show.changes_at() for show in self.shows)), default=None)


class Row(Struct, frozen=True):
    """A line of a list."""

    label: Message
    value: Message = NOTHING  # at the right edge
    key: str = ""  # drawn as a key cap at the left edge
    strong: bool = False
    may_shorten: bool = False  # the label is names, which are their owners' choice


class Screen(Struct, frozen=True, kw_only=True):
    """An OLED picture. Screen itself is a dark one."""

    prompt: Message = NOTHING  # the bottom line, what to press next; [#] is drawn as a key cap
    alert: Message = NOTHING  # a few words laid over the title, such as "Not being saved"


class ListScreen(Screen, frozen=True, kw_only=True):
    """A title over rows: a menu, or scores."""

    title: Message
    corner: Message = NOTHING  # at the title's right, such as "1/2"
    rows: tuple[Row, ...]  # five at most
    note: Message = NOTHING  # wrapped, in the lines that the rows leave


class NoticeScreen(Screen, frozen=True, kw_only=True):
    """A title over a few sentences."""

    title: Message
    corner: Message = NOTHING
    text: Message = NOTHING  # wrapped; "\n" breaks a line
    big: Message = NOTHING  # up to three digits, to be read across the table, left of the text
    clock: Message = NOTHING  # in the corner, if the title leaves room


class SeatTag(Struct, frozen=True):
    """A seat's line in a list of seats."""

    seat: int
    name: Message
    value: Message = NOTHING  # a score, "in", "yes"
    strong: bool = False  # the mover, or one who has joined or agreed


class SeatsScreen(Screen, frozen=True, kw_only=True):
    """Joining, and votes."""

    title: Message
    corner: Message = NOTHING
    seats: tuple[SeatTag, ...]
    note: Message = NOTHING  # one line, under them


class TurnScreen(Screen, frozen=True, kw_only=True):
    """The sand timer."""

    title: Message  # whose turn it is
    corner: Message = NOTHING  # the playing time that is left
    clock: Message  # "27", or "2:41"
    sand: int | None  # left in the hourglass, 0-100; None in an untimed turn, which has no clock
    scores: tuple[SeatTag, ...]
    digit: int = 0  # the digit being typed, or the latest written: shown large
    caption: Message = NOTHING  # under the digit, such as "r4c7"


class ScholarScreen(Screen, frozen=True, kw_only=True):
    """The rulebook's Scholar Console."""

    title: Message
    corner: Message = NOTHING
    clock: Message  # "12:41", "1:02:41"
    sand: int | None = None  # with a sand timer, 0-100
    errors: int
    hints: int | None  # None in a game that has no hints
    log: tuple[Message, ...]  # the latest three moves at most, newest last, such as "r4c7 9"


class GridScreen(Screen, frozen=True, kw_only=True):
    """The whole grid at full height. Words and the prompt (three short lines) stand beside it."""

    digits: Grid
    givens: frozenset[int] = frozenset()
    marks: tuple[int, ...] = (0,) * 81
    area: frozenset[int] = frozenset()  # a chosen box or row, a hint's area
    chosen: frozenset[int] = frozenset()  # drawn inverted
    lines: tuple[Message, ...] = ()  # four at most, of about 11 characters
    spots: frozenset[int] = frozenset()  # drawn as blobs: where one digit can go
    doomed: frozenset[int] = frozenset()  # drawn as crosses: where a hint removes marks
    geometry: Geometry = CLASSIC
    keys: tuple[KeyLabel, ...] = ()  # drawn wherever they hide no digit
    pips: bool = False
    digit_keys: tuple[int, ...] = ()  # in place of the lines: each key, beside its pips
    said: Message = NOTHING  # spoken, and not drawn


class BoxScreen(Screen, frozen=True, kw_only=True):
    """One block enlarged, with its pencil marks as numerals."""

    digits: tuple[int, ...]  # in the order of the block's cells
    marks: tuple[int, ...]
    chosen: int = NO_CELL  # a place in that order
    lines: tuple[Message, ...] = ()  # five at most, of about 12 characters
    geometry: Geometry = CLASSIC
    block: int = 0  # a place in the geometry's `blocks`


class Picture(Enum):
    """What a screen for someone who cannot read may show."""

    STAR = auto()
    LADDER = auto()
    CUP = auto()
    PLAY = auto()
    HOME = auto()
    CHILD = auto()
    CLOTH = auto()


class PictureScreen(Screen, frozen=True, kw_only=True):
    """A screen with no words: a large picture and a number, over keys that have a picture each."""

    picture: Picture
    number: int | None = None
    steps: tuple[int, int] = (0, 0)  # small stars: how many are won, and of how many
    keys: tuple[tuple[str, Picture], ...] = ()  # four at most
    stars: tuple[int, ...] = ()  # a count to show over each key, unless it is 0
    name: Message = NOTHING  # whose it is
    said: Message = NOTHING  # spoken, and not drawn


class PatternScreen(Screen, frozen=True, kw_only=True):
    """A test card: a frame on the outermost pixels, which a wrong chip setting breaks."""


Notes: TypeAlias = tuple[tuple[int, int], ...]  # (hertz or 0 for a rest, milliseconds)
