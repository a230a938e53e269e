"""What the three modes of Sudoku Classic share: tiles, pencil marks and hints."""

from msgspec.structs import replace

from pi_app.rules.game import Game, Sheet
from pi_app.rules.moves import Action, Move, Refused
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import bit, with_value
from pi_app.sudoku.marks import NO_MARKS
from pi_app.text.message import _


def wrong_cells(game: Game, seat: int) -> tuple[int, ...]:
    """Returns the cells that hold a wrong digit, whoever wrote it, on the seat's grid."""
    digits = game.sheet(seat).digits
    return tuple(c for c, digit in enumerate(digits) if digit and digit != game.solution[c])


def right_tiles(game: Game, seat: int) -> int:
    """Counts the right digits, the givens aside, on the grid that the seat sees."""
    cells = zip(game.header.puzzle, game.sheet(seat).digits, game.solution, strict=True)
    return sum(not given and digit == right for given, digit, right in cells)


def with_error(sheet: Sheet) -> Sheet:
    """Counts one more error, which also ends the flawless run."""
    return replace(sheet, errors=sheet.errors + 1, flawless=False)


def clearing_marks(
    geometry: Geometry, marks: tuple[int, ...], cell: int, digit: int
) -> tuple[int, ...]:
    """Returns the marks that are left once that digit is laid in that cell."""
    left = list(marks)
    left[cell] = 0
    for peer in geometry.peers[cell]:
        left[peer] &= ~bit(digit)
    return tuple(left)


def with_tile(geometry: Geometry, sheet: Sheet, move: Move) -> Sheet:
    """Lays a tile that does not clash, and clears the marks that it settles."""
    sheet = replace(
        sheet,
        digits=with_value(sheet.digits, move.cell, move.digit),
        owners=with_value(sheet.owners, move.cell, move.seat),
        marks=clearing_marks(geometry, sheet.marks, move.cell, move.digit),
    )
    return sheet if geometry.blanks(sheet.digits) else replace(sheet, finished_at=move.at)


def mark(game: Game, move: Move) -> Game:
    """Pencils a digit into an empty cell, or rubs it out if it is there."""
    sheet = game.sheet(move.seat)
    if sheet.digits[move.cell]:
        raise Refused(_("Marks go in empty cells"))
    marks = sheet.marks[move.cell] ^ bit(move.digit)
    gone = (sheet.rubbed_out[move.cell] | bit(move.digit)) & ~marks
    sheet = replace(
        sheet,
        marks=with_value(sheet.marks, move.cell, marks),
        rubbed_out=with_value(sheet.rubbed_out, move.cell, gone),
    )
    return game.with_sheet(move.seat, sheet)


def clear_marks(game: Game, move: Move) -> Game:
    """Wipes the marks of one cell, or of them all. That rules no digit out."""
    sheet = game.sheet(move.seat)
    whole = move.action is Action.CLEAR_MARKS
    marks = NO_MARKS if whole else with_value(sheet.marks, move.cell, 0)
    if marks == sheet.marks:
        raise Refused(_("There are no marks to clear"))
    gone = NO_MARKS if whole else with_value(sheet.rubbed_out, move.cell, 0)
    return game.with_sheet(move.seat, replace(sheet, marks=marks, rubbed_out=gone))


def fill_marks(game: Game, move: Move) -> Game:
    """Fills the empty cells that have no marks. The others lose only the marks that clash."""
    sheet = game.sheet(move.seat)
    legal_digits = game.header.geometry.legal_digits
    marks = tuple(
        0 if sheet.digits[cell] else legal_digits(sheet.digits, cell) & (own or ~0)
        for cell, own in enumerate(sheet.marks)
    )
    return with_filled_marks(game, move.seat, marks)


def with_filled_marks(game: Game, seat: int, marks: tuple[int, ...]) -> Game:
    """Gives the seat's grid those marks, or refuses if it has them already."""
    sheet = game.sheet(seat)
    if marks == sheet.marks:
        raise Refused(_("The marks are already filled in"))
    return game.with_sheet(seat, replace(sheet, marks=marks))


def count_hint(game: Game, move: Move) -> Game:
    """Counts a hint against the seat's grid, or refuses it in a tournament."""
    if game.header.tournament:
        raise Refused(_("No hints in a tournament"))
    sheet = game.sheet(move.seat)
    return game.with_sheet(move.seat, replace(sheet, hints=sheet.hints + 1))
