"""The tables on the guide's two pages. Each stands between a pair of comments that name it."""

import re
from pathlib import Path

from hardware.generate.fittings import SHEETS, sheet_size
from hardware.generate.guide.slicing import PRINTED, kept_times, total
from hardware.generate.markdown import table
from hardware.generate.pieces import PIECES, Piece, links
from hardware.generate.tools import HARDWARE
from pi_app.render.sizes import LUMINOUS

GUIDE = HARDWARE.parent / "docs/makers/build-guide.md"
MORE_BUILDS = GUIDE.with_name("more-builds.md")

_FRAME_WIDTH = 14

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


def _users(piece: Piece, builds: dict[str, str]) -> str:
    return ", ".join(f"`{build}`" for build in builds if build in piece.builds)


def _link(piece: Piece) -> str:
    return links(piece, "../../hardware/printable")


def _tables(builds: dict[str, str]) -> dict[str, str]:
    times = kept_times()
    return {
        "builds": table(
            ("Build", "What it is", "Cost of one", "Joints", "Printing", "Size", "Lists"),
            (_build_row(build, what) for build, what in builds.items()),
        ),
        "cut list": table(
            ("Sheet", "Material", "Size", "Template", "For"),
            (
                (sheet.name, sheet.material, sheet_size(p.file), _link(p), users)
                for p in PIECES
                if (sheet := SHEETS.get(p.file)) and (users := _users(p, builds))
            ),
        ),
        "print times": table(
            ("File", "Copies", "Hours each", "For"),
            (
                (_link(p), p.count, f"{times[p.file].hours:.1f}", users)
                for p in PRINTED
                if (users := _users(p, builds))
            ),
        ),
    }


def with_fresh_tables(page: Path, text: str) -> str:
    """Returns a page's text, with each of its tables written anew."""
    for name, rows in _tables(PAGES[page]).items():
        opening, closing = f"<!-- {name}: written by `make hardware` -->", f"<!-- {name} ends -->"
        start, end = text.index(opening) + len(opening), text.index(closing)
        text = f"{text[:start]}\n\n{rows}\n\n{text[end:]}"
    return text
