"""The real daemon in real time on virtual chips, with a finger that obeys standard input.

Arguments: the build, the state folder, "loaded" for the worst company a key can have, and
"stick=DIR".
"""

import json
import os
import random
import signal
import sys
import threading
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from typing import Any

from gpiozero.pins.mock import MockPin

from pi_app.cli.serving import serve
from pi_app.config.load import preset
from pi_app.contract.events import GameResumed, KeyPressed
from pi_app.daemon import Daemon
from pi_app.rules import referee
from pi_app.rules.header import Header, Mode
from pi_app.runtime.worker import Worker, monotonic_ms
from pi_app.service.power import power_off
from pi_app.sim.bench import Bench
from pi_app.sim.chips.chain import LED_SECONDS, RESET_SECONDS
from pi_app.storage.db.access import open_state
from pi_app.storage.rescue.recovering import RecoveringDatabase
from pi_app.storage.supply.imports import count_imports
from pi_app.sudoku.collection import cards
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, digits_in
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.entry import Aim

_SLOW_SYNC_S = 0.25
_SLOW_I2C_HZ = 100_000
_SHORT_TURN_MS = 100


def _before(thing: object, method: str, first: Callable[..., object]) -> None:
    then = getattr(thing, method)

    def both(*args: Any) -> Any:
        first(*args)
        return then(*args)

    setattr(thing, method, both)


class Subject:
    def __init__(self, build: str, state: Path, loaded: bool, stick: Path | None) -> None:
        config = preset(build)
        self._bench = Bench(config, monotonic_ms, bounce=False, wire_time=loaded, stick=stick)
        port = self._bench.stick.port if self._bench.stick else None
        self._daemon = Daemon(
            config,
            self._bench.header,
            monotonic_ms,
            state_dir=state,
            power_off=power_off,
            stick_port=port,
        )
        self.workers = [*self._daemon.workers, *self._bench.workers]
        self._loaded, self._state = loaded, state
        self._writes: list[float] = []  # when each began
        self._wire_seconds = 0.0
        self._keys = cycle("")
        self._chips_cpu = 0.0
        self._edges: list[float] = []
        _before(MockPin, "_call_when_changed", lambda _: self._edges.append(time.perf_counter()))
        if pico := self._bench.picos.get("grid"):
            pico.on_chain_write = lambda chain: self._wrote(256 * LED_SECONDS + RESET_SECONDS)
        else:
            spi = self._bench.spi
            _before(spi, "writebytes", lambda data: self._wrote(8 * len(data) / spi.max_speed_hz))

    def _wrote(self, wire_seconds: float) -> None:
        self._writes.append(time.perf_counter())
        self._wire_seconds = wire_seconds

    def wire_ms(self, _: int) -> float:
        """How long the last write took to reach a chain's LEDs, with its resets."""
        return 1000 * self._wire_seconds

    def obey(self) -> None:
        """Says that it is ready once a key has opened a page, and then carries out each order."""
        table = self._daemon.table
        while not self._bench.wiring.alerts():
            time.sleep(0.001)
        key, first_pages = "#" if table.games.is_unfinished else "1", tuple(table.pages.stack)
        self._bench.key(key, True)
        while tuple(table.pages.stack) == first_pages or not self._bench.oled_chip().lit:
            time.sleep(0.001)
        print(json.dumps("ready"), flush=True)
        self._bench.key(key, False)
        for line in sys.stdin:
            verb, count = json.loads(line)
            print(json.dumps(getattr(self, verb)(count)), flush=True)

    def _play(self, mode: Mode, seats: tuple[int, ...], turn_ms: int) -> None:
        card = cards()[0]
        header = Header(
            mode=mode,
            seats=seats,
            puzzle=card.puzzle,
            tier=card.tier,
            turn_ms=(turn_ms,),
        )
        self._daemon.post(GameResumed(referee.start(header)))
        time.sleep(0.05)

    def meditate(self, settle_seconds: int) -> None:
        """A game in which one cell can be written for ever, so a quarter of the keys save."""
        puzzle = cards()[0].puzzle
        cell = next(
            c for c in CELLS if not puzzle[c] and CLASSIC.legal_digits(puzzle, c).bit_count() > 1
        )
        box, place = Aim().keys(cell)
        digits = digits_in(CLASSIC.legal_digits(puzzle, cell))
        self._keys = cycle("".join(f"{box}{place}{digit}#" for digit in digits))
        if self._loaded:
            self._bench.i2c.hertz = _SLOW_I2C_HZ
            _before(RecoveringDatabase, "write", lambda *_: time.sleep(_SLOW_SYNC_S))
            self._generate(None)
        self._play(Mode.MEDITATION, (1,), 0)
        time.sleep(settle_seconds)

    def _generate(self, made: object) -> None:
        self._daemon.thinker.order(Tier.GRANDMASTER, "9x9", self._generate, False)

    def press(self, count: int) -> list[float]:
        """For each key, milliseconds to the first LED byte."""
        return [self._press(next(self._keys)) for _ in range(count)]

    def _press(self, key: str) -> float:
        self._writes.clear()
        self._edges.clear()
        pressed = time.perf_counter()
        self._bench.key(key, True)
        time.sleep(0.02)
        while not self._writes:
            time.sleep(0.001)
        # On a busy machine the keypad may still be scanning, and then finds it with no edge.
        start, first = self._edges[0] if self._edges else pressed, self._writes[0]
        self._bench.key(key, False)
        time.sleep(random.uniform(0.04, 0.05))
        return 1000 * (first - start)

    def add_puzzles(self, _: int) -> float:
        """Seconds from "Add puzzles" until the table knows of one. The search is cut short."""
        daemon = self._daemon
        self._bench.plug("stick", True)
        while daemon.table.stick.contents is None:
            time.sleep(0.01)
        start = time.perf_counter()
        for key in "*551":
            daemon.post(KeyPressed(key, monotonic_ms()))
        while not daemon.table.ledger.imports:
            time.sleep(0.005)
        return time.perf_counter() - start

    def grade_until(self, imports: int) -> int:
        """Waits for so many, and returns the grading process."""
        with open_state(self._state, writing=False) as db:
            while count_imports(db) < imports:
                time.sleep(0.1)
        assert self._daemon.stick
        return self._daemon.stick.pids[-1]

    def thinker(self, _: int) -> int | None:
        """Returns the id of the thinking process."""
        return self._daemon.thinker.pid

    def sleep(self, _: int) -> None:
        """Puts the table to sleep, as if nobody had touched it for an hour."""
        self._daemon.table.clock.idle_since -= 3_600_000
        self._daemon.wake()

    def take_turns(self, _: int) -> None:
        """Starts a Board Game, whose turns then run by themselves."""
        self._play(Mode.BOARD, (1, 2), 30_000)

    def cpu(self, seconds: int) -> float:
        """The daemon's share of one core in percent, less the virtual Pico's."""
        for pico in self._bench.picos.values():
            self._charge_apart(pico)
        start = time.process_time()
        time.sleep(seconds)
        return 100 * (time.process_time() - start - self._chips_cpu) / seconds

    def _charge_apart(self, chip: Worker) -> None:
        step = chip.step

        def timed(now: int) -> int | None:
            start = time.thread_time()
            due = step(now)
            self._chips_cpu += time.thread_time() - start
            return due

        chip.step = timed  # type: ignore[method-assign]

    def time_outs(self, count: int) -> list[float]:
        """How many milliseconds after start + n turns each time-out was ruled and drawn."""
        daemon, step = self._daemon, self._daemon.step
        late: list[float] = []
        done = threading.Event()

        def watched(now: int) -> int | None:
            due = step(now)
            match = daemon.table.games.current
            turn = match.game.turn if match else None
            if match and match.clock_origin and turn and len(late) < min(turn.count, count):
                zeros.append(match.clock_origin)
                late.append(1000 * time.monotonic() - zeros[0] - turn.count * _SHORT_TURN_MS)
            if len(late) == count:
                done.set()
            return due

        zeros: list[int] = []
        daemon.step = watched  # type: ignore[method-assign]
        self._play(Mode.RELAY, (1, 2, 3, 4), _SHORT_TURN_MS)  # which no stalemate ends
        done.wait()
        return late


def _run(subject: Subject) -> None:
    try:
        subject.obey()
    finally:
        os.kill(os.getpid(), signal.SIGTERM)  # or the benchmark would wait for its answer for ever


def main() -> None:
    """Runs the table that the arguments describe, until standard input ends."""
    sticks = (Path(flag[6:]) for flag in sys.argv[3:] if flag.startswith("stick="))
    subject = Subject(sys.argv[1], Path(sys.argv[2]), "loaded" in sys.argv[3:], next(sticks, None))
    threading.Thread(target=_run, args=(subject,), daemon=True).start()
    serve(subject.workers)


if __name__ == "__main__":
    main()
