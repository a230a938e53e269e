"""A Pi's system clock and its clock chip. At first neither knows the date."""

from datetime import datetime

from pi_app.devices.calendar import Clocks
from pi_app.runtime.worker import Clock

# What the time comes from. "saved" is fake-hwclock's time, on a Pi with no network or battery.
TIME_SOURCES = ("network", "chip", "saved")
_LAST_SAVED = datetime(2025, 5, 13, 1, 0)  # on a new card, the day that its image was made


def parse_time(text: str) -> datetime:
    """Reads a local date, with or without a time. Raises ValueError, with the fix."""
    try:
        when = datetime.fromisoformat(text)
    except ValueError:
        when = None
    if when is None or when.tzinfo or not 1971 <= when.year <= 2199:
        raise ValueError(
            f"{text[:30]!r} is not a date from 1971 to 2199. Write 2027-01-04 or 2027-01-04T18:30"
        )
    return when


class VirtualClocks:
    """Like a Pi 5's, the chip is always there, and counts from 1970 unless it has been set."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._system = self._chip = 0.0  # what each read when the monotonic clock was 0
        self._is_synchronised = False
        self.set(_LAST_SAVED, "saved")
        self.clocks = Clocks(
            system=lambda: self._system + clock() / 1000,
            is_synchronised=lambda: self._is_synchronised,
            chips=lambda: [int(self._chip + clock() / 1000)],
        )

    def set(self, when: datetime, source: str) -> None:
        """Makes the Pi believe that it is that local time, from one of `TIME_SOURCES`."""
        running = self._clock() / 1000
        self._system = when.timestamp() - running
        self._chip = -running if source == "saved" else self._system
        self._is_synchronised = source == "network"
