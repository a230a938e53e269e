"""The picture on a 64x64 HUB75 panel."""

import gc
import io

from sudoku_pico import panel_guard
from sudoku_pico.panel_guard import PICTURE_BYTES
from sudoku_pico.protocol import ASLEEP, PANEL_SIDE
from sudoku_pico.ticks import IDLE, Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sudoku_pico.parts import RgbMatrix

_PIXEL_BYTES = 2
_ROW_BYTES = PANEL_SIDE * _PIXEL_BYTES

# The picture comes as nine tiles, each a box with the lines round it, so that a key changes one.
_BOX = 21
_TILE = _BOX + 1
_LINE_BYTES = _TILE * _PIXEL_BYTES

# A panel cannot say that it lost its power, so its set-up is repeated. That stops the scan for a
# moment, so it waits for a lull, though not for ever in an animation.
_SET_UP_MS = 10_000
_LULL_MS = 300
_LONGEST_SET_UP_GAP_MS = 30_000

_WAITING_DOT = b"\x04\x21"  # grey, which needs no colour order
_WAITING_GAP = 7


class Panel:
    """Takes a strip for each tile, and shows the picture on a matrix that starts dark."""

    faults = 0  # a panel cannot be read back
    strips = 9
    strip_bytes = _TILE * _LINE_BYTES
    strips_a_paint = 3  # each paint costs 3 ms, and a longer one may not fit the heap

    def __init__(self, matrix: "RgbMatrix", set_up: "Callable[[], None]", limit_ma: int) -> None:
        self._matrix = matrix
        self._set_up = set_up
        self._buffer = memoryview(matrix).cast("B")  # type: ignore[arg-type]  # as the stubs omit
        self._picture = picture = memoryview(bytearray(PICTURE_BYTES))
        corners = [_BOX * (tile // 3 * _ROW_BYTES + tile % 3 * _PIXEL_BYTES) for tile in range(9)]
        starts = [corner + line * _ROW_BYTES for corner in corners for line in range(_TILE)]
        # In the order in which they are sent. Slicing them at every paint would be slow.
        self._lines = [picture[start : start + _LINE_BYTES] for start in starts]
        self._guard = panel_guard.Guard(picture, limit_ma)
        self._mode = ASLEEP
        self._painted = False
        self._check = Timer()
        self._set_up_wanted = Timer()
        self._set_up_needed = Timer()
        self._lull = Timer()

    def paint(self, strip: int, offset: int, data: bytes) -> None:
        """Changes a span, which may run on into the next tiles. It is shown at the next step."""
        self._painted = True
        lines, read_into, left = self._lines, io.BytesIO(data).readinto, len(data)
        line = strip * _TILE + offset // _LINE_BYTES
        if left:
            left -= read_into(lines[line][offset % _LINE_BYTES :])
        while left:
            line += 1
            left -= read_into(lines[line])

    def paint_waiting(self, phase: int) -> None:
        """Paints the dots that show that no Pi is talking."""
        dots = (_WAITING_DOT + bytes(_PIXEL_BYTES * (_WAITING_GAP - 1))) * 5
        start = _PIXEL_BYTES * (-phase % _WAITING_GAP)
        lit, dark = dots[start : start + _LINE_BYTES], bytes(_LINE_BYTES)
        middle = _WAITING_GAP // 2
        tile = b"".join(lit if line % _WAITING_GAP == middle else dark for line in range(_TILE))
        for strip in range(self.strips):
            self.paint(strip, 0, tile)

    def rest(self, mode: int) -> None:
        """Stops the scan for sleep, and has the panel set up again on waking."""
        if mode == ASLEEP:
            self._matrix.brightness = 0
        elif mode < self._mode:
            self.set_up_again()
        self._mode = mode

    def set_up_again(self) -> None:
        """Has the next step send the set-up."""
        self._set_up_needed.stop()

    def step(self, now: int) -> int:
        """Shows what was painted, checks its current, and returns how long it can wait."""
        if self._mode == ASLEEP:
            return IDLE
        if self._painted:
            self._check.stop()
            self._lull.start(now, _LULL_MS)
        if not self._until_set_up(now):
            self._set_up_and_show(now)
        elif self._painted:
            self._show()
        self._painted = False
        if not self._check.left(now):
            halvings = self._guard.halvings
            self._check.start(now, self._guard.check(now))
            if self._guard.halvings != halvings:
                self._show()
        return min(self._check.left(now), self._until_set_up(now))

    def _until_set_up(self, now: int) -> int:
        in_a_lull = max(self._set_up_wanted.left(now), self._lull.left(now))
        return min(in_a_lull, self._set_up_needed.left(now))

    def _set_up_and_show(self, now: int) -> None:
        self._fill_buffer()
        gc.collect()  # while the panel is lit, or the set-up's own garbage might start it
        self._matrix.brightness = 0
        self._set_up()
        self._matrix.brightness = 1  # which starts the scan at once, and then shows the buffer
        self._set_up_wanted.start(now, _SET_UP_MS)
        self._set_up_needed.start(now, _LONGEST_SET_UP_GAP_MS)

    def _show(self) -> None:
        self._fill_buffer()
        self._matrix.refresh()

    def _fill_buffer(self) -> None:
        halvings = self._guard.halvings
        if not halvings:
            self._buffer[:] = self._picture
            return
        at = 0
        for band in panel_guard.bands_of(self._picture):
            self._buffer[at : at + len(band)] = panel_guard.halved(band, halvings)
            at += len(band)
