"""A grid and its caption on paper. Nothing depends on colour, so any printer will do."""

from collections.abc import Iterable, Iterator

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import TIERS, Tier

INK = HexColor("#1b2440")
GREY = HexColor("#5c6378")
_FINE_LINE = HexColor("#9096a6")
TINT = HexColor("#f1f2f6")
_UNIT_TINT = HexColor("#d5d9e6")  # it is a rule of the puzzle, so it must survive a poor printer
_REGION_WALL = 1.5  # times a box's, since the eye cannot guess where it runs
_DIGIT_HEIGHT = 0.7  # of Helvetica's size
_LETTER_SPACE = 1.2


def draw_grid(
    canvas: Canvas,
    puzzle: Grid,
    digits: Grid,
    left: float,
    bottom: float,
    side: float,
    geometry: Geometry = CLASSIC,
) -> None:
    """Draws `digits`, with the puzzle's givens in bold. Every shape fills the same square."""
    pitch, top = side / geometry.size, bottom + side
    canvas.setFillColor(_UNIT_TINT if geometry.tinted else TINT)
    shading = canvas.beginPath()  # as one path, so that no seams show
    for cell in _shaded(geometry):
        shading.rect(left + cell % 9 * pitch, top - (cell // 9 + 1) * pitch, pitch, pitch)
    canvas.drawPath(shading, stroke=0, fill=1)
    canvas.setLineCap(2)  # square, to close the corners
    canvas.setStrokeColor(_FINE_LINE)
    canvas.setLineWidth(0.35)
    offsets = [line * pitch for line in range(geometry.size + 1)]
    canvas.grid([left + at for at in offsets], [bottom + at for at in offsets])
    canvas.setStrokeColor(INK)
    canvas.setLineWidth((0.4 + side / 220) * (_REGION_WALL if geometry.regions else 1))
    canvas.rect(left, bottom, side, side)
    canvas.lines(
        [
            (left + x * pitch, top - y * pitch, left + to_x * pitch, top - to_y * pitch)
            for x, y, to_x, to_y in _walls(geometry)
        ]
    )
    size = pitch * 0.6
    for cell, digit in enumerate(digits):
        if digit:
            canvas.setFont("Helvetica-Bold" if puzzle[cell] else "Helvetica", size)
            canvas.setFillColor(INK if puzzle[cell] else GREY)
            x, y = left + (cell % 9 + 0.5) * pitch, top - (cell // 9 + 0.5) * pitch
            canvas.drawCentredString(x, y - size * _DIGIT_HEIGHT / 2, str(digit))


def _shaded(geometry: Geometry) -> Iterable[int]:
    """The extra units, or else every other box if those are rectangles."""
    if geometry.tinted or geometry.regions:
        return sorted(geometry.tinted)
    height, width = geometry.kind.block
    return (cell for cell in geometry.cells if (cell // 9 // height + cell % 9 // width) % 2)


def _walls(geometry: Geometry) -> Iterator[tuple[int, int, int, int]]:
    """The ends of each edge between two boxes, in cells from the top left."""
    for cell in geometry.cells:
        y, x = divmod(cell, 9)
        if x and geometry.box_of(cell) != geometry.box_of(cell - 1):
            yield x, y, x, y + 1
        if y and geometry.box_of(cell) != geometry.box_of(cell - 9):
            yield x, y, x + 1, y


def draw_caption(
    canvas: Canvas, name: str, tier: Tier, left: float, bottom: float, side: float
) -> None:
    """Draws a grid's name and tier above it, with a filled dot for each tier up to that one."""
    y = bottom + side + 8
    canvas.setFillColor(INK)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.6)
    canvas.setLineCap(1)
    canvas.setFont("Times-Bold", min(14, side / 14.5))  # clear of the longest tier
    canvas.drawString(left, y, name)
    first_dot = left + side - 7 * len(TIERS) + 5
    for place in range(len(TIERS)):
        canvas.circle(first_dot + 7 * place, y + 2.4, 2.1, fill=place <= list(Tier).index(tier))
    width = canvas.stringWidth(tier.upper(), "Helvetica", 6.5) + _LETTER_SPACE * len(tier)
    draw_spaced(canvas, tier, first_dot - 6 - width, y)


def draw_spaced(canvas: Canvas, text: str, x: float, y: float) -> None:
    """Draws text in small, widely spaced capitals."""
    canvas.setFont("Helvetica", 6.5)
    canvas.drawString(x, y, text.upper(), charSpace=_LETTER_SPACE)
