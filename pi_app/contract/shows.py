"""The shows that a grid scene can carry. `render/shows/` draws each of them."""

from pi_app.contract.scene import FRAME_MS, CellLook, Screen, Show
from pi_app.text.message import NOTHING, Message

URGENT_MS = 5000
BUILD_UP_MS = 7 * FRAME_MS


class Turn(Show, frozen=True, kw_only=True):
    """Whose turn it is, and how much of it is left. `ms` is the part that has gone."""

    seat: int
    length_ms: int | None  # None if it is not timed
    wants_tap: bool = False  # the mover has yet to take it up

    @property
    def is_urgent(self) -> bool:
        """Whether these are its last seconds, and the clock is running."""
        running = self.since is not None and self.length_ms is not None
        return running and (self.length_ms or 0) - self.ms <= URGENT_MS

    def frame_ms(self) -> int:
        # Few frames, since each touches eight boxes, and a key's light would wait behind it.
        return 200 if self.is_urgent and not self.calm else 1000


class Hold(Show, frozen=True, kw_only=True):
    """A button that is being held, and will challenge a cell after `length_ms`."""

    seat: int
    cell: int
    length_ms: int

    def frame_ms(self) -> int:
        return 500 if self.calm else FRAME_MS


class Verdict(Show, frozen=True, kw_only=True):
    """A challenge closes in on a number for `BUILD_UP_MS`, and the number then stands or falls."""

    lasts_ms = BUILD_UP_MS + 12 * FRAME_MS
    is_ornament = True

    seat: int  # the challenger
    cell: int
    was: CellLook
    stands: bool


class Sweep(Show, frozen=True, kw_only=True):
    """Light runs from a cell along the units that it has filled."""

    lasts_ms = 10 * FRAME_MS
    is_ornament = True

    seat: int
    cell: int
    units: tuple[tuple[int, ...], ...]


class Win(Show, frozen=True, kw_only=True):
    """The celebration. It covers the cells, and when calm it is one still picture."""

    lasts_ms = 100 * FRAME_MS
    hides_cells = True

    seats: tuple[int, ...]
    names: tuple[Message, ...]  # by seat, in the same order
    score: Message = NOTHING

    def frame_ms(self) -> int:
        return self.lasts_ms if self.calm and self.lasts_ms else FRAME_MS


class Stars(Show, frozen=True, kw_only=True):
    """A child's prize: a star in glitter. It covers the cells, and when calm it stands still."""

    lasts_ms = 40 * FRAME_MS
    hides_cells = True

    def frame_ms(self) -> int:
        return self.lasts_ms if self.calm and self.lasts_ms else FRAME_MS


class Welcome(Show, frozen=True, kw_only=True):
    """The first menu's picture: the four seats' lights wander over a grid."""

    hides_cells = True

    def frame_ms(self) -> int:
        return 333

    def changes_at(self) -> int | None:
        return None if self.calm else Show.changes_at(self)


class LargeText(Show, frozen=True, kw_only=True):
    """A screen's words, in place of the cells. What does not fit follows, a leaf at a time."""

    hides_cells = True

    screen: Screen

    def frame_ms(self) -> int:
        return 4500


class LargeBox(Show, frozen=True, kw_only=True):
    """One block of the scene's cells, over the whole grid. Each cell takes the place of a box."""

    hides_cells = True

    box: int  # a place in the geometry's `blocks`
