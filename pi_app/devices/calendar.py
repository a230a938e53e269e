"""Tells the table the local date, but only from a clock that can be trusted.

A Pi's system clock proves nothing by itself: without a network, fake-hwclock or systemd starts it
from the time that was last saved. So it is believed only once systemd-timesyncd has set it since
this boot. Otherwise a clock chip is read directly. A chip that has lost its power either refuses
to be read, or starts again from long ago, as a Pi 5's does from 1970 when it has no battery.
"""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from pi_app.contract.contests import DateChanged
from pi_app.contract.events import Post
from pi_app.runtime.worker import Worker
from pi_app.sudoku.daily import FIRST_DAY

_DAY_S = 24 * 3600
LOOK_MS = 20_000
_JUMP_S = 90 * 60  # more than summer time moves the clock


class Clocks(Struct, frozen=True):
    """The Pi's clocks. Each time is in seconds since 1970, in UTC."""

    system: Callable[[], float]
    is_synchronised: Callable[[], bool]
    chips: Callable[[], list[int]]  # of those that can be read


def pi_clocks(root: Path) -> Clocks:
    """Returns this Pi's clocks.

    They are read through files, since the service's ProtectClock forbids even a look at the
    kernel's state with adjtimex.
    """
    flag = root / "run/systemd/timesync/synchronized"
    return Clocks(time.time, flag.exists, partial(_read_chips, root))


def _read_chips(root: Path) -> list[int]:
    times = []
    for path in sorted(root.glob("sys/class/rtc/rtc*/since_epoch")):
        with contextlib.suppress(OSError):
            times.append(int(path.read_text()))
    return times


def trusted_time(clocks: Clocks) -> int | None:
    """Returns the local time in seconds since 1970, or None if no clock can be trusted."""
    times = [int(clocks.system())] if clocks.is_synchronised() else clocks.chips()
    for utc in times:
        with contextlib.suppress(OverflowError):  # past 2038, on a 32-bit system
            if (local := utc + time.localtime(utc).tm_gmtoff) >= FIRST_DAY * _DAY_S:
                return local
    return None


class Calendar(Worker):
    """Posts `DateChanged` when the date changes, the clock jumps, or trust comes or goes."""

    slow = True  # a clock chip shares its bus with the OLED

    def __init__(self, clocks: Clocks, post: Post) -> None:
        self._clocks, self._post = clocks, post
        self._day: int | None = None
        self._started_at: int | None = None  # the local time at which the monotonic clock was 0

    def step(self, now: int) -> int:
        """Reads the clocks, and posts what has changed."""
        local = trusted_time(self._clocks)
        day, jumped = None, False
        if local is not None:
            day, started_at = local // _DAY_S, local - now // 1000
            jumped = self._started_at is not None and abs(started_at - self._started_at) > _JUMP_S
            self._started_at = started_at
        if day != self._day or jumped:
            self._day = day
            self._post(DateChanged(day, jumped))
        return now + LOOK_MS
