"""Presses keys at the real drivers, in real time, and prints what was heard as JSON.

Run with gpiochip.c preloaded. Arguments: a folder that stands for the Pi's root, and the keys.
"""

import ctypes
import json
import os
import queue
import sys
import threading
import time
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from pi_app.config.load import preset
from pi_app.contract.events import KEYS, KeyPressed
from pi_app.devices import espeak
from pi_app.devices.devices import Devices
from pi_app.devices.pi_pins import open_pins
from pi_app.runtime.real_time import RealTime
from pi_app.runtime.worker import Worker, monotonic_ms
from pi_app.sim.bench import Bench

CHILD_SECONDS = 0.02
PATIENCE_SECONDS = 20
chip = ctypes.CDLL(None)


class Table(Worker):
    """Answers a key as the daemon does: it wakes, beeps and speaks."""

    def __init__(self, config, header):
        self.heard, self.other_events, self.sleeps = [], [], 0
        self.done = threading.Semaphore(0)
        self._jobs = queue.SimpleQueue()
        self.devices = Devices(config, header, self._post, monotonic_ms, {})

    def _post(self, event):
        if isinstance(event, KeyPressed):
            self.ask(partial(self._answer, event.key))
        else:
            self.other_events.append(repr(event))

    def _answer(self, key):
        self.heard.append(key)
        self.devices.rest(False, False)
        self.devices.play(((2000, 35),))
        self.devices.speak(key)

    def sleep(self):
        self.sleeps += 1
        self.devices.rest(True, True)

    def ask(self, job):
        self._jobs.put(job)
        self.wake()

    def step(self, now):
        while not self._jobs.empty():
            self._jobs.get()()
            self.done.release()


def start_slow_child():
    """One that takes long to reach its exec, as on a busy Pi."""
    if (child := os.fork()) == 0:
        time.sleep(CHILD_SECONDS)
        os._exit(0)
    return child


def press_all(table, keypad, keys, waits):
    for number, key in enumerate(keys):
        row, column = divmod(KEYS.index(key), 4)
        contact = keypad.rows[row], keypad.columns[column]
        child = start_slow_child()
        if number % 2:
            table.ask(table.sleep)
            table.done.acquire()
            os.waitpid(child, 0)
            time.sleep(0.03)
            child = start_slow_child()
        chip.set_switch(*contact, True)
        pressed_at = monotonic_ms()
        # The finger stays until it is heard, so that a busy machine cannot fail the test.
        if not table.done.acquire(timeout=PATIENCE_SECONDS):
            return
        waits.append(monotonic_ms() - pressed_at)
        time.sleep(0.02)
        chip.set_switch(*contact, False)
        os.waitpid(child, 0)
        time.sleep(0.03)


def main(root, keys):
    config = preset("starter")
    spoken, waits = [], []

    def say(language, text, voice):
        spoken.append(text)
        return espeak.say(text, ["-q"])

    header = replace(Bench(config, monotonic_ms).header, pin=open_pins(Path(root)), say=say)
    table = Table(config, header)
    loop = RealTime([*table.devices.inputs, table, *table.devices.outputs])

    def finger():
        try:
            table.ask(lambda: None)
            table.done.acquire()  # by now the keypad is set up
            press_all(table, config.keypad, keys, waits)
        finally:
            loop.stop()

    threading.Thread(target=finger, daemon=True).start()
    loop.run()
    report = {
        "heard": "".join(table.heard),
        "other_events": table.other_events,
        "sleeps": table.sleeps,
        "spoken": len(spoken),
        "refused_claims": ctypes.c_int.in_dll(chip, "refused_claims").value,
        "longest_wait_ms": {"awake": max(waits[::2]), "asleep": max(waits[1::2])},
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])
