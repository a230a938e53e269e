"""Large print: a screen's words on the grid, and one box enlarged."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pi_app.contract.placement import Span, enlarged
from pi_app.contract.scene import (
    WHITE,
    CellLook,
    Glow,
    Ink,
    ListScreen,
    NoticeScreen,
    Screen,
    SeatsScreen,
)
from pi_app.contract.shows import LargeBox, LargeText
from pi_app.render.big_digits import largest
from pi_app.render.lettering import Lettering
from pi_app.render.numerals import LARGE_NUMERALS, NUMERAL_HEIGHT, NUMERALS
from pi_app.render.palette import PENCIL, PENS, SKY, TINT, WALL, Colour
from pi_app.render.shows.layer import Layer, turned
from pi_app.sudoku.grid import bit, digits_in

_VALUE: Colour = (0x40, 0xFF, 0x40)


class _Line(NamedTuple):
    text: str
    colour: Colour
    key: str = ""  # in the margin
    indent: int = 0


def draw_large_text(layer: Layer, show: LargeText) -> None:
    """The bottom row of pixels has a dash for each leaf, with the present one lit."""
    if (lettering := layer.layout.lettering) is None:
        return
    layer.dim(0)
    rows = (layer.side - 1) // lettering.pitch
    leaves = _leaves(_paragraphs(show.screen, layer, lettering), rows)
    leaf = show.ms // show.frame_ms() % len(leaves)
    for index, (text, colour, key, indent) in enumerate(leaves[leaf]):
        layer.write(lettering.line(key), (0, lettering.pitch * index), PENCIL)
        layer.write(lettering.line(text), (indent, lettering.pitch * index), colour)
    wide = layer.side // len(leaves)
    for index in range(len(leaves)) if leaves[1:] else ():
        dash = ((x, 0) for x in range(1, wide - 1))
        layer.cover(dash, SKY, 0.9 if index == leaf else 0.3, (wide * index, layer.side - 1))


def _paragraphs(screen: Screen, layer: Layer, lettering: Lettering) -> list[list[_Line]]:
    def paragraph(text: str, colour: Colour = PENS[WHITE], key: str = "") -> list[_Line]:
        indent = lettering.indent if key else 0
        # A key cap's legend would be smaller than the letters, and lost in its glare.
        rows = lettering.wrap(re.sub(r"[][]", "", text), layer.side - indent)
        return [_Line(row, colour, "" if n else key, indent) for n, row in enumerate(rows)]

    parts = []
    if isinstance(screen, ListScreen | NoticeScreen | SeatsScreen):
        parts.append(paragraph(screen.title, SKY))
    match screen:
        case ListScreen():
            for row in screen.rows:
                value = paragraph(row.value, _VALUE, key=" " if row.key else "")
                parts.append(paragraph(row.label, key=row.key) + value)
            parts.append(paragraph(screen.note))
        case NoticeScreen():
            parts += [paragraph(screen.big), paragraph(screen.text)]
        case SeatsScreen():
            pens = layer.layout.pens
            parts += [paragraph(f"{t.name}  {t.value}".strip(), pens[t.seat]) for t in screen.seats]
            parts.append(paragraph(screen.note))
    prompt = paragraph(screen.prompt, PENCIL)
    if isinstance(screen, ListScreen):  # a menu's prompt changes, and its leaves must not
        prompt += [_Line("", PENCIL)] * (layer.side // lettering.pitch // 2 - len(prompt))
    return [*parts, prompt]


def _leaves(paragraphs: list[list[_Line]], rows: int) -> list[list[_Line]]:
    """A paragraph is split only if it is longer than a leaf."""
    leaves: list[list[_Line]] = [[]]
    for paragraph in paragraphs:
        if len(paragraph) <= rows < len(leaves[-1]) + len(paragraph):
            leaves.append([])
        for each in paragraph:
            if len(leaves[-1]) == rows:
                leaves.append([])
            leaves[-1].append(each)
    return leaves


def draw_large_box(layer: Layer, show: LargeBox) -> None:
    """Each cell of the box takes the place of a box, and each of its marks that of a cell."""
    layer.dim(0)
    # Any cell may hold a numeral now, which a border must spare.
    looks, layer.looks = layer.looks, [CellLook(8)] * 81
    places = enlarged(layer.geometry, show.box)
    for strength, colour, across, down in sorted(_large_lines(layer, places)):
        pixels = product(layer.between(*across), layer.between(*down))
        layer.cover((turned(*dot, layer.side, -layer.facing) for dot in pixels), colour, strength)
    for cell, place in places.items():
        column, row = turned(*place, 3, -layer.facing)
        _large_cell(layer, looks[cell], 3 * column, 3 * row, cell in layer.geometry.tinted)


def _large_lines(
    layer: Layer, places: dict[int, tuple[int, int]]
) -> Iterator[tuple[float, Colour, Span, Span]]:
    """Yields each side of each enlarged cell: its strength and colour, and where it lies."""
    geometry, cells = layer.geometry, {place: cell for cell, place in places.items()}
    for cell, (column, row) in places.items():
        for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            xs = 3 * (column + (right > 0)), 3 * (column + (right >= 0))
            ys = 3 * (row + (down > 0)), 3 * (row + (down >= 0))
            beyond = cells.get((column + right, row + down), cell)
            if geometry.box_of(beyond) != geometry.box_of(cell):
                yield 0.8, WALL, xs, ys
            else:
                yield 0.4, layer.layout.pens[WHITE], xs, ys


def _large_cell(layer: Layer, look: CellLook, left: int, top: int, tinted: bool) -> None:
    """`left` and `top` are in cells, of the upright picture."""
    layout = layer.layout
    columns, rows = (layer.between(edge + 0.05, edge + 2.95) for edge in (left, top))
    rim = set(product(columns, rows)) - set(product(columns[1:-1], rows[1:-1]))
    if tinted:
        layer.cover((dot for dot in rim if sum(dot) % 2), TINT, 0.5)
    if look.glow in (Glow.BRIGHT, Glow.ALARM) or look.ink is Ink.FAINT:
        colour = layout.alarm if look.glow is Glow.ALARM else layout.pens[look.glow_colour]
        layer.cover(rim, colour, 0.8)
    if look.digit and (numeral := largest(str(look.digit), len(columns), len(rows))):
        corner = (
            columns[0] + (len(columns) - numeral.width) // 2,
            rows[0] + (len(rows) - numeral.height) // 2,
        )
        layer.write(numeral, corner, layout.pens[look.colour], 0.6 if look.ink is Ink.FAINT else 1)
        return
    numerals = LARGE_NUMERALS if layout.cell_side > NUMERAL_HEIGHT else NUMERALS
    for digit in digits_in(look.marks):
        down, across = divmod(digit - 1, 3)
        x, y = (layer.between(edge + 0.05, 9)[0] for edge in (left + across, top + down))
        colour = layout.alarm if look.doomed & bit(digit) else PENCIL
        layer.cover(numerals[digit], colour, corner=(x + 1, y))
