"""A few fresh puzzles of each shape and tier, made ahead of time so that nobody waits.

The classic shelves are always filled. Any other is opened by the first draw from it, so nothing is
made for a shape or tier that nobody plays.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from pi_app.contract.events import NoPuzzle, Post, PuzzleDrawn
from pi_app.rules.header import Source
from pi_app.storage.db.key_values import Supply
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import _

Made: TypeAlias = tuple[Grid, Geometry] | None  # None if it failed
Order: TypeAlias = Callable[[Tier, str, Callable[[Made], None], bool], None]

_REFILL_DELAY_MS = 10_000  # lets the start-up, or a game's set-up, have the processor
_LONGEST_DELAY_MS = 3_600_000


class _Shelf(NamedTuple):
    tier: Tier
    shape: str

    @property
    def name(self) -> str:
        return f"stock-{self.tier}" + ("" if self.shape == CLASSIC.shape else f"-{self.shape}")


class Stock:
    """Keeps `size` puzzles ready on each open shelf, and orders more as they are drawn."""

    def __init__(
        self, supply: Supply, size: int, order: Order, post: Post, wake: Callable[[], None]
    ) -> None:
        self._supply = supply
        self._size = size
        self._order = order
        self._post = post
        self._wake = wake
        self._shelves = [_Shelf(tier, name) for name in SHAPES for tier in SHAPES[name].tiers]
        self._delivered: deque[tuple[_Shelf, Made, bool]] = deque()
        self._waiting: defaultdict[_Shelf, deque[int]] = defaultdict(deque)  # requests
        self._closed = False
        self._refilling = False
        self._refill_at: int | None = None
        self._delay = _REFILL_DELAY_MS

    def draw(self, request: int, tier: Tier, shape: str, now: int) -> None:
        """Answers at once if a puzzle is in stock, or else as soon as one has been made."""
        shelf = _Shelf(tier, shape)
        if shelf not in self._shelves:
            self._post(NoPuzzle(request, _("No such puzzle can be drawn.")))
            return
        self._refill_at = now + self._delay
        words = self._words(shelf)
        if words or not self._is_open(shelf):
            self._supply.put(shelf.name, " ".join(words[1:]))
        if words:
            cells, _colon, regions = words[0].partition(":")
            geometry = Geometry(shape, regions)
            self._deal(request, tier, geometry.parse(cells), geometry)
        else:
            self._waiting[shelf].append(request)
            self._place_order(shelf, urgent=True)

    def step(self, now: int) -> int | None:
        """Stores new puzzles and orders the next one. Returns the time of its next step."""
        while self._delivered:
            self._receive(*self._delivered.popleft(), now)
        if self._refill_at is None:
            self._refill_at = now + self._delay
        emptiest = min(filter(self._is_open, self._shelves), key=lambda s: len(self._words(s)))
        if self._refilling or len(self._words(emptiest)) >= self._size:
            return None
        if now < self._refill_at:
            return self._refill_at
        self._refilling = True
        self._place_order(emptiest, urgent=False)
        return None

    def close(self) -> None:
        """Stops ordering puzzles, since the thinker may have stopped already."""
        self._closed = True

    def _place_order(self, shelf: _Shelf, *, urgent: bool) -> None:
        def deliver(made: Made) -> None:  # from any thread
            self._delivered.append((shelf, made, urgent))
            self._wake()

        if not self._closed:
            self._order(shelf.tier, shelf.shape, deliver, urgent)

    def _receive(self, shelf: _Shelf, made: Made, urgent: bool, now: int) -> None:
        waiting = self._waiting[shelf]
        if not urgent:
            self._refilling = False
        if made is None:
            self._delay = min(2 * self._delay, _LONGEST_DELAY_MS)
            self._refill_at = now + self._delay
            if urgent and waiting:
                self._post(NoPuzzle(waiting.popleft(), _("No puzzle could be made. Try again.")))
            return
        self._delay = _REFILL_DELAY_MS
        puzzle, geometry = made
        if waiting:
            self._deal(waiting.popleft(), shelf.tier, puzzle, geometry)
        else:
            word = ":".join(filter(None, (geometry.text(puzzle), geometry.regions)))
            # It may come while the table sleeps, and is not worth wearing the SD card for.
            self._supply.put(shelf.name, " ".join([*self._words(shelf), word]), can_wait=True)

    def _deal(self, request: int, tier: Tier, puzzle: Grid, geometry: Geometry) -> None:
        self._post(PuzzleDrawn(request, puzzle, tier, Source.FRESH, 0, geometry))

    def _is_open(self, shelf: _Shelf) -> bool:
        return shelf.shape == CLASSIC.shape or shelf.name in self._supply.values

    def _words(self, shelf: _Shelf) -> list[str]:
        """Each puzzle on the shelf, as its cells and, after a colon, any regions."""
        return self._supply.get(shelf.name).split()
