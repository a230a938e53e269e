"""The sizes of paper, and what every page has at its head and foot."""

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from pi_app.paper.drawing import GREY, INK, draw_spaced

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 40


def draw_frame(canvas: Canvas, paper: str, title: str, section: str) -> None:
    """Draws the title and the section over a double rule, and the page's number at its foot."""
    width, height = PAPERS[paper]
    top, right = height - MARGIN - 16, width - MARGIN
    canvas.setFillColor(INK)
    canvas.setFont("Times-Roman", 22)
    canvas.drawString(MARGIN, top, title)
    canvas.setFont("Times-Italic", 14)
    canvas.drawRightString(right, top, section)
    canvas.setStrokeColor(INK)
    for drop, weight in ((9, 1.4), (12, 0.4)):
        canvas.setLineWidth(weight)
        canvas.line(MARGIN, top - drop, right, top - drop)
    canvas.setFillColor(GREY)
    draw_spaced(canvas, "Sudoku Table", MARGIN, MARGIN - 8)
    canvas.setFont("Times-Roman", 10)
    canvas.drawRightString(right, MARGIN - 8, str(canvas.getPageNumber()))
