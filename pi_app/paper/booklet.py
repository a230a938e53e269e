"""Lays puzzles and their solutions out on pages. Lengths are points, from the bottom left."""

import io
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from reportlab.pdfgen.canvas import Canvas

from pi_app.paper.drawing import GREY, INK, draw_caption, draw_grid
from pi_app.paper.pages import MARGIN, PAPERS, draw_frame
from pi_app.sudoku.collection import Entry
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import count_givens
from pi_app.sudoku.solver import solutions

_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 20: (4, 5)}  # columns, rows
_SOLUTIONS_PER_PAGE = 20
_HEAD = 44
_FOOT = 12


class Style(Struct, frozen=True):
    title: str
    noun: str
    per_page: int
    cut_lines: bool = False
    chapters: bool = False  # each tier starts a page


CARDS = Style("Puzzle Cards", "Card", 6, cut_lines=True)
CODEX = Style("The Codex", "Codex", 4, chapters=True)
FRESH = Style("Fresh Puzzles", "Puzzle", 4)
OWN = Style("Puzzles", "Puzzle", 4)


def booklet(
    style: Style, entries: Sequence[Entry], paper: str, per_page: int, with_solutions: bool
) -> bytes:
    """Returns a PDF of the puzzles, followed by their solutions if those are wanted."""
    chapters = [entries]
    if style.chapters:
        chapters = [list(tier) for _, tier in groupby(entries, lambda entry: entry.tier)]
    puzzle_pages = [page for chapter in chapters for page in _paged(chapter, per_page)]
    answer_pages = _paged(entries, _SOLUTIONS_PER_PAGE) if with_solutions else []
    answered_on = {
        entry: number
        for number, page in enumerate(answer_pages, len(puzzle_pages) + 1)
        for entry in page
    }
    book = _Book(style, paper)
    for page in puzzle_pages:
        book.puzzles(page, per_page, answered_on)
    for page in answer_pages:
        book.answers(page)
    return book.finish()


def _paged(entries: Sequence[Entry], per_page: int) -> list[Sequence[Entry]]:
    return [entries[start : start + per_page] for start in range(0, len(entries), per_page)]


def _rule(geometry: Geometry) -> str:
    """What a solver must be told of any grid but the classic one."""
    if geometry == CLASSIC:
        return ""
    units = ["row", "column", "region" if geometry.regions else "box"]
    units += ["shaded line or area"] if geometry.tinted else []
    return f"Write 1 to {geometry.size} once in each {', '.join(units[:-1])} and {units[-1]}."


class _Book:
    def __init__(self, style: Style, paper: str) -> None:
        self._style, self._paper = style, paper
        self._width, self._height = PAPERS[paper]
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, PAPERS[paper], invariant=True)
        self._canvas.setTitle(f"Sudoku Table: {style.title}")
        self._canvas.setAuthor("Sudoku Table")
        self._section = ""

    def puzzles(self, page: Sequence[Entry], per_page: int, answered_on: dict[Entry, int]) -> None:
        canvas = self._canvas
        tiers = dict.fromkeys(entry.tier.title() for entry in page)
        self._start_page(" and ".join(tiers) if len(tiers) <= 2 else "Several tiers")
        if len(rules := {_rule(entry.geometry) for entry in page}) == 1:
            canvas.setFont("Times-Italic", 10)
            canvas.drawCentredString(self._width / 2, MARGIN - 8, rules.pop())
        for entry, (x, y, width, height) in zip(page, self._slots(per_page), strict=False):
            if self._style.cut_lines:
                self._cut_line(x, y, width, height)
            side = min(width - 26, height - 62)
            left, bottom = x + (width - side) / 2, y + (height - side) / 2 - 5
            draw_caption(
                canvas, f"{self._style.noun} {entry.number}", entry.tier, left, bottom, side
            )
            draw_grid(canvas, entry.puzzle, entry.puzzle, left, bottom, side, entry.geometry)
            canvas.setFont("Times-Italic", 8.5)
            canvas.setFillColor(GREY)
            shape = "" if entry.geometry == CLASSIC else f"{entry.geometry.kind.title}, "
            canvas.drawString(left, bottom - 13, f"{shape}{count_givens(entry.puzzle)} givens")
            if entry in answered_on:
                where = f"Solution on page {answered_on[entry]}"
                canvas.drawRightString(left + side, bottom - 13, where)
        canvas.showPage()

    def answers(self, page: Sequence[Entry]) -> None:
        canvas = self._canvas
        self._start_page("Solutions")
        slots = self._slots(_SOLUTIONS_PER_PAGE)
        for entry, (x, y, width, height) in zip(page, slots, strict=False):
            side = min(width - 14, height - 26)
            left, bottom = x + (width - side) / 2, y + 6
            canvas.setFont("Times-Bold", 10)
            canvas.setFillColor(INK)
            canvas.drawString(left, bottom + side + 5, f"{self._style.noun} {entry.number}")
            solution = solutions(entry.puzzle, geometry=entry.geometry)[0]
            draw_grid(canvas, entry.puzzle, solution, left, bottom, side, entry.geometry)
        canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _start_page(self, section: str) -> None:
        canvas = self._canvas
        if section != self._section:
            self._section = section
            key = str(canvas.getPageNumber())  # a file's tiers may come round again
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(section, key)
        draw_frame(canvas, self._paper, self._style.title, section)

    def _slots(self, count: int) -> Iterator[tuple[float, float, float, float]]:
        columns, rows = _LAYOUTS[count]
        top = self._height - MARGIN - _HEAD
        width, height = (self._width - 2 * MARGIN) / columns, (top - MARGIN - _FOOT) / rows
        for row in range(rows):
            for column in range(columns):
                yield MARGIN + column * width, top - (row + 1) * height, width, height

    def _cut_line(self, x: float, y: float, width: float, height: float) -> None:
        self._canvas.setStrokeGray(0.8)
        self._canvas.setLineWidth(0.4)
        self._canvas.rect(x, y, width, height)
