"""A grid and its caption on paper. Nothing depends on colour, so any printer will do."""

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import TIERS, Tier

INK = HexColor("#1b2440")
GREY = HexColor("#5c6378")
_FINE_LINE = HexColor("#9096a6")
TINT = HexColor("#f1f2f6")
_DIGIT_HEIGHT = 0.7  # of Helvetica's size
_LETTER_SPACE = 1.2


def draw_grid(
    canvas: Canvas, puzzle: Grid, digits: Grid, left: float, bottom: float, side: float
) -> None:
    """Draws `digits`, with the puzzle's givens in bold."""
    pitch = side / 9
    canvas.setFillColor(TINT)
    for box in range(1, 9, 2):
        x, y = left + box % 3 * 3 * pitch, bottom + box // 3 * 3 * pitch
        canvas.rect(x, y, 3 * pitch, 3 * pitch, stroke=0, fill=1)
    canvas.setLineCap(2)  # square, to close the corners
    for step, colour, weight in ((1, _FINE_LINE, 0.35), (3, INK, 0.4 + side / 220)):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(weight)
        offsets = [line * pitch for line in range(0, 10, step)]
        canvas.grid([left + at for at in offsets], [bottom + at for at in offsets])
    size = pitch * 0.6
    for cell, digit in enumerate(digits):
        if digit:
            canvas.setFont("Helvetica-Bold" if puzzle[cell] else "Helvetica", size)
            canvas.setFillColor(INK if puzzle[cell] else GREY)
            x, y = left + (cell % 9 + 0.5) * pitch, bottom + (8.5 - cell // 9) * pitch
            canvas.drawCentredString(x, y - size * _DIGIT_HEIGHT / 2, str(digit))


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
        canvas.circle(first_dot + 7 * place, y + 2.4, 2.1, fill=place <= TIERS.index(tier))
    width = canvas.stringWidth(tier.upper(), "Helvetica", 6.5) + _LETTER_SPACE * len(tier)
    draw_spaced(canvas, tier, first_dot - 6 - width, y)


def draw_spaced(canvas: Canvas, text: str, x: float, y: float) -> None:
    """Draws text in small, widely spaced capitals."""
    canvas.setFont("Helvetica", 6.5)
    canvas.drawString(x, y, text.upper(), charSpace=_LETTER_SPACE)
