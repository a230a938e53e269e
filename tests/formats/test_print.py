import pytest
from click.testing import CliRunner
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from pi_app.cli import main
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.solver import solutions


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(
        main, ["puzzles", "print", *arguments], catch_exceptions=False
    )


def marks(page):
    """Each piece of text on the page, with its font and its place."""
    found = []
    font = place = None
    for operands, operator in page.get_contents().operations:
        if operator == b"Tf":
            font = page["/Resources"]["/Font"][operands[0]]["/BaseFont"], operands[1]
        elif operator == b"Tm":
            place = float(operands[4]), float(operands[5])
        elif operator == b"Tj":
            found.append((str(operands[0]), font, place))
    return found


def test_a_puzzle_and_its_solution_are_printed_cell_for_cell(run):
    assert run("codex", "--numbers", "7", "--per-page", "1").exit_code == 0
    puzzle = codex()[6].puzzle
    for page, grid in zip(
        PdfReader("codex.pdf").pages, [puzzle, solutions(puzzle)[0]], strict=True
    ):
        digits = [mark for mark in marks(page) if mark[0].isdigit() and "Helv" in mark[1][0]]
        pitch = digits[0][1][1] / 0.6
        first = next(cell for cell, digit in enumerate(grid) if digit)
        left, top = digits[0][2]
        printed = {
            first + round((x - left) / pitch) + 9 * round((top - y) / pitch): (int(text), font)
            for text, (font, _), (x, y) in digits
        }
        assert printed == {
            cell: (digit, "/Helvetica-Bold" if puzzle[cell] else "/Helvetica")
            for cell, digit in enumerate(grid)
            if digit
        }


@pytest.mark.parametrize(
    ("name", "noun", "entries"),
    [pytest.param("cards", "Card", cards, marks=pytest.mark.slow), ("codex", "Codex", codex)],
)
@pytest.mark.slow
def test_every_puzzle_names_the_page_of_its_solution(run, name, noun, entries):
    run(name, "--paper", "letter")
    promised, printed, puzzle = {}, {}, None
    for number, page in enumerate(PdfReader(f"{name}.pdf").pages, 1):
        found = marks(page)
        assert all(30 < x < 612 - 30 and 30 < y < 792 - 30 for _, _, (x, y) in found)
        for text, _, _ in found:
            if text.startswith(f"{noun} "):
                puzzle = text
                printed[puzzle] = number
            elif text.startswith("Solution on page"):
                promised[puzzle] = int(text.split()[-1])
    assert list(promised) == [f"{noun} {entry.number}" for entry in entries()]
    assert promised == printed


def test_chosen_cards_without_solutions(run):
    run("--numbers", "3, 1-2,200", "--no-solutions", "-o", "few.pdf")
    (page,) = PdfReader("few.pdf").pages
    named = [text for text, _, _ in marks(page) if text.startswith(("Card ", "Solution"))]
    assert named == ["Card 1", "Card 2", "Card 3", "Card 200"]


@pytest.mark.parametrize("numbers", ["0", "101", "9-3", "a", "", "1,,2", "1-" + "9" * 5000])
def test_bad_numbers_are_refused(run, tmp_path, numbers):
    result = run("codex", "--numbers", numbers)
    assert result.exit_code == 1
    assert "from 1 to 100" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_place_that_cannot_be_written_is_named(run):
    assert "nowhere/a.pdf: cannot be written" in run("--numbers", "1", "-o", "nowhere/a.pdf").stderr


def test_the_longest_caption_fits_the_smallest_grid(run):
    run("codex", "--numbers", "100", "--paper", "letter", "--per-page", "6")
    placed = {text: (font, x) for text, font, (x, _) in marks(PdfReader("codex.pdf").pages[0])}
    (font, size), left = placed["Codex 100"]
    assert left + stringWidth("Codex 100", font[1:], float(size)) + 5 < placed["GRANDMASTER"][1]
