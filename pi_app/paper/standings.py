"""A contest's standings on paper. Lengths are points, from the bottom left."""

import io
import unicodedata
from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from pi_app.paper.drawing import GREY, INK, TINT
from pi_app.paper.pages import MARGIN, PAPERS, draw_frame
from pi_app.rules.contests import Contest
from pi_app.rules.header import Source, TrialResult

_ROWS = 30  # on a page
_PITCH = 19.5
_RULE = (
    "Solves with no error come first, by time. Then come the other solves, by time, "
    "and then the rest, by their right tiles."
)
_NUMBERS = ("Time", "Errors", "Right tiles", "Score")
# The letters of names that Unicode does not take apart, and that a PDF's own fonts lack.
_NEAREST = str.maketrans("łŁđĐ\N{LATIN SMALL LETTER DOTLESS I}", "lLdÐi")


def standings(contest: Contest, places: Sequence[tuple[int, TrialResult]], paper: str) -> bytes:
    """Returns a PDF of everyone's place. It leaves the puzzle out, as others may yet play it."""
    file = io.BytesIO()
    canvas = Canvas(file, PAPERS[paper], invariant=True)
    title = f"{'Daily Puzzle' if contest.source is Source.DAILY else 'Contest'} {contest.number}"
    canvas.setTitle(f"Sudoku Table: {title}")
    canvas.setAuthor("Sudoku Table")
    width, height = PAPERS[paper]
    for first in range(0, len(places), _ROWS):
        draw_frame(canvas, paper, title, "Standings")
        y = height - MARGIN - 50
        canvas.setFillColor(GREY)
        canvas.setFont("Times-Italic", 11)
        canvas.drawString(MARGIN, y, _terms(contest, len(places)))
        canvas.setFont("Times-Italic", 8.5)
        canvas.drawString(MARGIN, MARGIN + 10, _RULE)
        y -= 30
        canvas.setFont("Helvetica", 9)
        _draw_row(canvas, width, y, ("Place", "Name", *_NUMBERS))
        for index, (place, go) in enumerate(places[first : first + _ROWS]):
            y -= _PITCH
            if index % 2 == 0:
                canvas.setFillColor(TINT)
                canvas.rect(MARGIN, y - 6, width - 2 * MARGIN, _PITCH, stroke=0, fill=1)
            canvas.setFillColor(INK)
            canvas.setFont("Helvetica-Bold" if place == 1 else "Helvetica", 11)
            numbers = (_time(go.solved_in), go.errors, go.right, go.score)
            _draw_row(canvas, width, y, (place, _printable(go.name), *numbers))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_row(canvas: Canvas, width: float, y: float, cells: Sequence[object]) -> None:
    place, name, *numbers = map(str, cells)
    canvas.drawRightString(MARGIN + 32, y, place)
    canvas.drawString(MARGIN + 56, y, name)
    for index, number in enumerate(numbers, 1 - len(numbers)):
        canvas.drawRightString(width - MARGIN - 10 + 80 * index, y, number)


def _terms(contest: Contest, count: int) -> str:
    limit = f"{contest.playing_ms // 60_000} minutes" if contest.playing_ms else "no time limit"
    rule = ", tournament rule" if contest.tournament else ""
    return f"{contest.tier.title()}, {limit}{rule}. Attempts finished: {count}."


def _time(ms: int | None) -> str:
    """To the millisecond, since that is what decides a place."""
    if ms is None:
        return "not solved"
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms % 1000:03}"


def _printable(name: str) -> str:
    """A letter that the font lacks loses its accent, as it does on the OLED.

    >>> _printable("Zoë Łukáč")
    'Zoë Lukác'
    """
    letters = (
        letter.encode("cp1252", "ignore")
        or unicodedata.normalize("NFKD", letter).encode("cp1252", "ignore")
        for letter in name.translate(_NEAREST)
    )
    return b"".join(letters).decode("cp1252")
