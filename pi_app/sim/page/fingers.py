"""Turns clicks and keystrokes into switch contacts, one at a time, at a finger's pace."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pi_app.contract.events import MAIN
from pi_app.contract.placement import Point
from pi_app.runtime.worker import Worker
from pi_app.sim.bench import Bench
from pi_app.sim.chips import usb_input
from pi_app.sim.page.messages import Button, Cell, Key, Message, Plug, Usb

# A contact lasts some beats of the loop that scans it, so a stalled loop stretches a press
# where a timer would lose it.
_BEAT_MS = 12
_BEATS = 4
_WAKING_BEATS = 9  # a sleeping table looks at its switches only now and then
_IDLE_MS = 10_000
_BACKLOG = 200  # 20 s of typing

_Gesture = Iterator[None]  # yields once for each beat that it waits


class Fingers(Worker):
    """To be stepped beside the table's own quick workers. `keys_for` spells a click on a cell."""

    def __init__(self, bench: Bench, pressable: bool, keys_for: Callable[[Point], str]) -> None:
        self._bench = bench
        self._pressable = pressable
        self._keys_for = keys_for
        self._queue: deque[tuple[Hashable, Message | None, int]] = deque()
        self._gesture: _Gesture = iter(())
        self._now = self._next_beat = self._idle_from = 0
        # By seat and console: the page that holds the button, and how late it went down.
        self._held: dict[tuple[int, bool], tuple[Hashable, int]] = {}

    def ask(self, page: Hashable, message: Message, at: int) -> None:
        """Safe from any thread."""
        releases = isinstance(message, Button) and not message.down
        if len(self._queue) < _BACKLOG * (2 if releases else 1):
            self._queue.append((page, message, at))
            self.wake()

    def leave(self, page: Hashable) -> None:
        """Lets go of whatever a page still holds. Safe from any thread."""
        self._queue.append((page, None, 0))
        self.wake()

    def step(self, now: int) -> int | None:
        self._now = now
        if now < self._next_beat:
            return self._next_beat
        while True:
            for _ in self._gesture:
                self._next_beat = now + _BEAT_MS
                return self._next_beat
            if not self._queue:
                return None
            self._gesture = self._perform(*self._queue.popleft())

    def _perform(self, page: Hashable, message: Message | None, at: int) -> _Gesture:
        bench, parts = self._bench, self._bench.parts()
        match message:
            case Key(key, console) if console == MAIN or f"console-{console}" in parts:
                yield from self._tap(partial(bench.key, key, console=console))
            case Cell() if self._pressable:
                yield from self._tap(partial(bench.touch, message.point))
            case Cell():
                for key in self._keys_for(message.point):
                    yield from self._tap(partial(bench.key, key))
            case Button(seat, down, console) if not console or f"console-{seat}" in parts:
                yield from (self._press if down else self._release)(page, seat, console, at)
            case Usb(part, key) if key in usb_input.KEYS.get(part, ()):
                yield from self._tap(partial(bench.usb_input.key, part, key))
            case Plug(part, plugged) if part in parts and parts[part] != plugged:
                bench.plug(part, plugged)
                yield from _pause()
            case None:
                for seat, console in list(self._held):
                    yield from self._release(page, seat, console, at)

    def _press(self, page: Hashable, seat: int, console: bool, at: int) -> _Gesture:
        if (seat, console) not in self._held:
            self._held[seat, console] = page, self._now - at
            self._bench.button(seat, True, console)
            yield from self._stay_down()

    def _release(self, page: Hashable, seat: int, console: bool, at: int) -> _Gesture:
        holder, late = self._held.get((seat, console), (None, 0))
        if holder == page:
            # A hold that began late in the queue must still last as long as it was held.
            while self._now < at + late:
                yield
            del self._held[seat, console]
            self._bench.button(seat, False, console)
            yield from _pause()

    def _tap(self, switch: Callable[[bool], None]) -> _Gesture:
        switch(True)
        yield from self._stay_down()
        switch(False)
        yield from _pause()

    def _stay_down(self) -> _Gesture:
        idle = self._now >= self._idle_from
        self._idle_from = self._now + _IDLE_MS
        return _pause(_WAKING_BEATS if idle else _BEATS)


def _pause(beats: int = _BEATS) -> _Gesture:
    for _ in range(beats):
        yield
