"""Scripts of presses and waits, played on virtual time."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec import Struct

from pi_app.contract.events import KEYS, MAIN
from pi_app.contract.placement import Point
from pi_app.devices.calendar import LOOK_MS
from pi_app.errors import UserError
from pi_app.sim.chips import usb_input
from pi_app.sim.chips.clocks import TIME_SOURCES, parse_time
from pi_app.sim.hands import point_of
from pi_app.sim.simulation import Simulation
from pi_app.sudoku.grid import parse_cell
from pi_app.table.core.seating import shown_geometry
from pi_app.table.idle import is_asleep
from pi_app.textfile import read_text

PRESS_MS = 100  # half of it down, and half up
WARM_UP_MS = 2000  # for the Picos to be found and greeted
_MOST_SECONDS = 7 * 24 * 3600
_FORMS = {
    "key": "key K",
    "button": "button SEAT",
    "hold": "hold SEAT SECONDS",
    "cell": "cell r1c3",
    "wait": "wait SECONDS",
    "console": "console SEAT K",
    "usb": "usb KEYPAD LABEL",
    "rest": "rest r1c3 SECONDS",
    "unplug": "unplug PART",
    "plug": "plug PART",
    "date": "date 2027-01-04 SOURCE",
}


class Line(Struct, frozen=True):
    """One line of a script, as it was understood."""

    place: str  # the file and line
    verb: str
    key: str = ""
    seat: int = MAIN
    ms: int = 0
    cell: int = 0
    part: str = ""
    time: tuple[datetime, str] | None = None  # and what the Pi has it from


def read_script(path: Path) -> list[Line]:
    """Reads all of it first, so that a mistake on the last line plays nothing."""
    lines = []
    for number, text in enumerate(read_text(path, limit_mb=10).split("\n"), 1):
        if text.strip() and not text.lstrip().startswith("#"):
            place = f"{path}, line {number}"
            try:
                lines.append(_read_line(place, text.split()))
            except ValueError as error:
                raise UserError(f"{place}: {error}.") from None
    return lines


def _read_line(place: str, words: list[str]) -> Line:
    verb = words[0].lower()
    if verb not in _FORMS:
        raise ValueError(
            f"{words[0][:20]!r} is not known. Write one of: {', '.join(_FORMS.values())}"
        )
    slots = _FORMS[verb].split()[1:]
    given, rest = words[1 : len(slots) + 1], words[len(slots) + 1 :]
    if len(given) < len(slots) or (rest and not rest[0].startswith("#")):
        raise ValueError(f"write it as `{_FORMS[verb]}`")
    word = dict(zip(slots, given, strict=True))
    if verb == "date":
        source = _one_of(word["SOURCE"].lower(), TIME_SOURCES, "source of the time")
        return Line(place, verb, time=(parse_time(given[0]), source))
    if verb == "usb":
        part = _one_of(word["KEYPAD"].lower(), usb_input.KEYS, "USB keypad")
        key = _one_of(word["LABEL"].lower(), usb_input.KEYS[part], f"key of the {part}")
        return Line(place, verb, key, part=part)
    return Line(
        place,
        verb,
        key=_one_of(word["K"].upper(), KEYS, "key") if "K" in word else "",
        seat=int(_one_of(word["SEAT"], "1234", "seat")) if "SEAT" in word else MAIN,
        ms=_milliseconds(word["SECONDS"]) if "SECONDS" in word else 0,
        cell=parse_cell(word["r1c3"]) if "r1c3" in word else 0,
        part=word.get("PART", "").lower(),
    )


def _one_of(word: str, allowed: Iterable[str], what: str) -> str:
    if word not in set(allowed):
        raise ValueError(f"{word[:20]!r} is not a {what}. Write one of {' '.join(sorted(allowed))}")
    return word


def _milliseconds(word: str) -> int:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", word) or float(word) > _MOST_SECONDS:
        raise ValueError(
            f"{word[:20]!r} is not a time. Write seconds, such as 1.5, up to {_MOST_SECONDS}"
        )
    return round(float(word) * 1000)


def check_script(lines: list[Line], sim: Simulation) -> None:
    """Raises a UserError for the first line that this build cannot play."""
    parts = sim.bench.parts()
    for line in lines:
        if line.part and line.part not in parts:
            raise UserError(
                f"{line.place}: {line.part!r} is not a part. Write one of: {', '.join(parts)}."
            )
        if line.verb in ("cell", "rest") and not sim.daemon.table.build.pressable:
            raise UserError(
                f"{line.place}: this build's cells cannot be pressed. "
                "Use --build touch, or choose the cell with two `key` lines."
            )


def press(sim: Simulation, switch: Callable[[bool], None], down_ms: int = PRESS_MS // 2) -> None:
    """Closes a switch and opens it again, and lets the time of a press pass."""
    # A sleeping table looks at its keys only now and then, and its clocks are standing anyway.
    waking = is_asleep(sim.daemon.table)
    switch(True)
    sim.time.advance(max(down_ms, PRESS_MS) if waking else down_ms)
    switch(False)
    sim.time.advance(PRESS_MS // 2)


def _point(line: Line, sim: Simulation) -> Point:
    size = shown_geometry(sim.daemon.table).size
    if max(divmod(line.cell, 9)) >= size:
        raise UserError(f"{line.place}: that cell is off the puzzle. Write r1c1 to r{size}c{size}.")
    return point_of(sim.daemon.table, line.cell)


def play_line(line: Line, sim: Simulation) -> None:
    """Plays one line, and lets its time pass."""
    bench = sim.bench
    if line.verb in ("key", "console"):
        press(sim, partial(bench.key, line.key, console=line.seat))
    elif line.verb == "button":
        press(sim, partial(bench.button, line.seat))
    elif line.verb == "hold":
        press(sim, partial(bench.button, line.seat), line.ms)
    elif line.verb == "cell":
        press(sim, partial(bench.touch, _point(line, sim)))
    elif line.verb == "rest":
        press(sim, partial(bench.touch, _point(line, sim)), line.ms)
    elif line.verb == "usb":
        press(sim, partial(bench.usb_input.key, line.part, line.key))
    elif line.time is not None:
        bench.clocks.set(*line.time)
        sim.time.advance(LOOK_MS)  # until the table has looked
    elif line.verb == "wait":
        sim.time.advance(line.ms)
    else:
        bench.plug(line.part, line.verb == "plug")
        sim.time.settle()
