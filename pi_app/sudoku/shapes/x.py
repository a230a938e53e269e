"""The classic grid, in which each long diagonal holds every digit once too."""

from pi_app.sudoku.shape import Shape, Unit
from pi_app.sudoku.tiers import GIVENS
from pi_app.text.message import _, pgettext


def _diagonal(number: int, cells: range) -> Unit:
    return Unit(
        tuple(cells),
        _("diagonal {number}", number=number),
        _("of diagonal {number}", number=number),
        _("Diagonal {number}", number=number),
    )


SHAPE = Shape(
    name="x",
    title=pgettext("shape", "X-Sudoku"),
    givens=GIVENS,
    extra_units=(_diagonal(1, range(0, 81, 10)), _diagonal(2, range(8, 73, 8))),
    place=4,
)
