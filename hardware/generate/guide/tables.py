"""The table of builds on each of the guide's two pages. It stands between a pair of comments."""

import re
from pathlib import Path

from hardware.generate.fittings import sheet_size
from hardware.generate.guide.slicing import total
from hardware.generate.markdown import table
from hardware.generate.pieces import PIECES
from hardware.generate.tools import HARDWARE
from pi_app.render.sizes import LUMINOUS

GUIDE = HARDWARE.parent / "docs/makers/build-guide.md"
MORE_BUILDS = GUIDE.with_name("more-builds.md")

_FRAME_WIDTH = 14
_OPENING, _CLOSING = "<!-- builds: written by `make hardware` -->", "<!-- builds ends -->"

# The builds of each page, in its table's order.
PAGES = {
    GUIDE: {
        "panel": "Lit numerals, from stock parts in a picture frame",
        "starter": "A light a cell, and you write with pens",
    },
    MORE_BUILDS: {
        "panel-hat": "As `panel`, in a printed case",
        "starter-hat": "As `starter`, with less soldering",
        "touch": "As `starter`, and you press the cell",
        "touch-hat": "As `touch`, with the HAT",
        "touch-mpr121": "Touch pads for keys; experimental",
        "luminous": "Large lit numerals",
        "luminous-hat": "As `luminous`, with the HAT",
        "console": "A player's own keypad and screen",
    },
}


def _size(build: str) -> str:
    if build.startswith("luminous"):
        side = LUMINOUS.side + 2 * _FRAME_WIDTH
        return f"{side:g} × {side:g} mm"
    bases = ("frame-face.svg", "case-floor.svg", "starter-board.svg", "touch-board.svg")
    sizes = [sheet_size(p.file) for p in PIECES if p.file in bases and build in p.builds]
    return sizes[0] if sizes else "Hand-held"


def _build_row(build: str, what: str) -> tuple[object, ...]:
    parts = (HARDWARE / "parts" / f"{build}.md").read_text(encoding="utf-8")
    [cost] = re.findall(r"About (\$\d+)", parts)
    [joints] = re.findall(r"(\d+) joints? by hand", parts)
    lists = ", ".join(f"[{top}](../../hardware/{top}/{build}.md)" for top in ("parts", "wiring"))
    printing = total(build)
    printed = f"{printing.hours:.1f} h, {printing.grams:.0f} g" if printing.hours else "0 h"
    return f"`{build}`", what, cost, joints, printed, _size(build), lists


def with_fresh_table(page: Path, text: str) -> str:
    """Returns a page's text, with its table of builds written anew."""
    rows = table(
        ("Build", "What it is", "Cost of one", "Joints", "Printing", "Size", "Lists"),
        (_build_row(build, what) for build, what in PAGES[page].items()),
    )
    start, end = text.index(_OPENING) + len(_OPENING), text.index(_CLOSING)
    return f"{text[:start]}\n\n{rows}\n\n{text[end:]}"
