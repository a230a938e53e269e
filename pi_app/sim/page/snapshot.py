"""What the virtual chips hold, in the form that the page draws."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from pi_app.config.schema import Config
from pi_app.contract.events import KEYS, MAIN
from pi_app.contract.scene import SEAT_NAMES
from pi_app.render.layouts.layout import Face, Layout
from pi_app.sim.bench import Bench
from pi_app.sim.eye import seen

InkSource: TypeAlias = Callable[[], Sequence[tuple[int, int]]]

_DIM_BELOW = 64  # an OLED's contrast


def snapshot(bench: Bench, config: Config, ink: InkSource) -> dict[str, object]:
    """A page is sent the entries that have changed. Bytes travel as base 64."""
    parts, layout = bench.parts(), config.grid.layout
    state: dict[str, object] = {
        "table": {
            "build": config.build,
            "keys": KEYS,
            "seats": {seat: str(name) for seat, name in SEAT_NAMES.items()},
        },
        "grid": _geometry(layout, bench.face),
        "parts": parts,
        "leds": seen(bench.leds()),
        "ink": ink() if layout.needs_pens else (),
    }
    for which in (MAIN, *(seat for seat in SEAT_NAMES if f"console-{seat}" in parts)):
        state[f"oled-{which}"] = {
            "pixels": int("".join(bench.oled(which)), 2).to_bytes(1024),
            "dim": bench.oled_chip(which).contrast < _DIM_BELOW,
        }
    return state


def _geometry(layout: Layout, face: Face) -> dict[str, object]:
    return {
        "side": face.sizes.side,
        "windows": [face.sizes.window(led) for led in range(layout.size)],
        "cells": [layout.cell_span(face, index) for index in range(9)],
        "printed": not layout.draws_lines,
        "wall_colour": face.wall_colour,
        "unlit_colour": face.unlit_colour,
        "blur": face.blur_mm,
        "diffused": face.diffused,
    }
