"""What follows a move: the sweep along a filled unit, a held button, and a challenge's verdict."""

import math
from itertools import product

from pi_app.contract.placement import Point, Span
from pi_app.contract.scene import WHITE, CellLook, Glow
from pi_app.contract.shows import BUILD_UP_MS, Hold, Sweep, Verdict
from pi_app.render.palette import SKY, Colour
from pi_app.render.ruling import Pixel
from pi_app.render.shows.layer import Layer, ramp, turned

_TAP_MS = 300  # a press shorter than this shows nothing
# Strokes, in cells from the sign's middle.
_TICK = (((-1, 2), (-3, 0)), ((-1, 2), (3, -2)))
_CROSS = tuple(((0, 0), (x, y)) for x, y in product((-3, 3), repeat=2))


def draw_sweep(layer: Layer, sweep: Sweep) -> None:
    """A white head, with a tail in the writer's colour, runs from the cell to each unit's ends."""
    assert sweep.lasts_ms is not None
    pens, centre = layer.layout.pens, layer.placement.middle(sweep.cell)
    gone = (sweep.ms + sweep.frame_ms()) / (sweep.lasts_ms + sweep.frame_ms())
    pen = pens[sweep.seat]
    bands = [(pens[WHITE], 0.9), (pen, 1), (pen, 1), (pen, 0.8), (pen, 0.6), (pen, 0.45)]
    if layer.layout.lettering:  # the numerals stand out, while the light runs between them
        layer.make_room(*(cell for unit in sweep.units for cell in unit))
    else:
        layer.make_room()
    for unit in sweep.units:
        reach = max(math.dist(layer.placement.middle(cell), centre) for cell in unit) + _half_cell(
            layer
        )
        width = reach / 8
        head = gone * (reach + width * len(bands))
        pixels: list[list[Pixel]] = [[] for _ in bands]
        for x, y in _pixels_of(layer, unit):
            band = (head - math.dist((layer.middles[x], layer.middles[y]), centre)) // width
            if 0 <= band < len(bands):
                pixels[int(band)].append((x, y))
        for band_pixels, (colour, strength) in zip(pixels, bands, strict=True):
            layer.tint(band_pixels, colour, strength)


def _half_cell(layer: Layer) -> float:
    start, end = layer.placement.columns[0]
    return (end - start) / 2


def _pixels_of(layer: Layer, cells: tuple[int, ...]) -> set[Pixel]:
    """The pixels of those cells, and of the lines round them."""
    pixels: set[Pixel] = set()
    for across, down in map(layer.placement.spans, cells):
        pixels.update(product(layer.between(*across), layer.between(*down)))
    return pixels


def draw_hold(layer: Layer, hold: Hold) -> None:
    """Beams run in from the four edges, and meet at the cell as the hold becomes a challenge."""
    if hold.ms < _TAP_MS:
        return
    layer.make_room()
    filled = ramp(hold.ms + hold.frame_ms(), _TAP_MS, hold.length_ms)

    def beam(target: Span) -> set[int]:
        spans = ((0, filled * target[0]), target, (9 - filled * (9 - target[1]), 9))
        return {pixel for span in spans for pixel in layer.between(*span)}

    column, row = layer.placement.spans(hold.cell)
    across = product(beam(column), layer.between(*row))
    down = product(layer.between(*column), beam(row))
    layer.tint({*across, *down}, layer.layout.pens[hold.seat], 0.8)


def draw_verdict(layer: Layer, verdict: Verdict) -> None:
    """A ring closes on the number. Then it gets a tick or a cross."""
    assert verdict.lasts_ms is not None
    pens, centre = layer.layout.pens, layer.placement.middle(verdict.cell)
    if verdict.ms < BUILD_UP_MS:
        layer.draw_cells([(verdict.cell, verdict.was)])
        layer.make_room(verdict.cell)
        radius = 4 - (3.8 - _half_cell(layer)) * verdict.ms / (BUILD_UP_MS - verdict.frame_ms())
        thickness = 0.5 if layer.layout.lettering else 1
        layer.tint(layer.ring(centre, radius, radius + thickness), pens[verdict.seat])
        return
    layer.make_room(verdict.cell)
    gone = ramp(verdict.ms + verdict.frame_ms(), BUILD_UP_MS, verdict.lasts_ms)
    x, y = centre
    for _ in range(layer.facing % 4):  # to where the one who faces it sees it
        x, y = y, 9 - x
    if layer.layout.needs_pens:
        _fly_out(layer, verdict, gone)
    elif verdict.stands:  # all of a tick must be on the grid, or it is no tick
        _sign(layer, _TICK, (min(5.5, max(3.5, x)), min(6.5, max(2.5, y))), gone, SKY)
    else:
        _sign(layer, _CROSS, (x, y), gone, layer.layout.alarm)


def _fly_out(layer: Layer, verdict: Verdict, gone: float) -> None:
    """On a write-on sheet a light that stood still would ask for a pen, so these all move.

    Rings spread from a number that stands, and four rays from one that falls. That one does
    need wiping, and so is orange.
    """
    centre, (column, row) = layer.placement.middle(verdict.cell), layer.corner(verdict.cell)
    radius = 1 + 9 * gone
    if verdict.stands:
        for behind in (0, 4):
            layer.tint(layer.ring(centre, radius - behind - 1.2, radius - behind), SKY)
    else:
        layer.draw_cells([(verdict.cell, CellLook(glow=Glow.ALARM))])
        ring = layer.ring(centre, max(1, 2 * radius - 6), 2 * radius)
        rays = ((x, y) for x, y in ring if abs(x - column) == abs(y - row))
        layer.tint(rays, layer.layout.pens[verdict.seat])


def _sign(
    layer: Layer,
    strokes: tuple[tuple[Point, Point], ...],
    middle: Point,
    gone: float,
    colour: Colour,
) -> None:
    """Diagonal strokes about a point of the upright grid. They are drawn out, stay, and fade."""
    drawn, (across, down) = ramp(gone, -0.05, 0.3), middle
    pixels = set()
    for (x1, y1), (x2, y2) in strokes:
        for y in layer.between(*sorted((down + y1, down + y1 + drawn * (y2 - y1)))):
            x = across + x1 + (layer.middles[y] - down - y1) * (x2 - x1) / (y2 - y1)
            pixels |= {(column, y) for column in layer.between(x - 0.5, x + 0.5)}
    as_seen = (turned(*pixel, layer.side, layer.facing) for pixel in pixels)
    layer.tint(as_seen, colour, 1.5 * ramp(gone, 1.2, 0.7))
