"""The classic grid with four more boxes, the windows. It is the manual's example of a new shape."""

from pi_app.sudoku.shape import Shape, Unit
from pi_app.sudoku.tiers import GIVENS
from pi_app.text.message import _, pgettext


def _window(number: int, corner: int) -> Unit:
    return Unit(
        tuple(corner + 9 * down + across for down in range(3) for across in range(3)),
        _("window {number}", number=number),
        _("of window {number}", number=number),
        _("Window {number}", number=number),
    )


SHAPE = Shape(
    name="windoku",
    title=pgettext("shape", "Windoku"),
    givens=GIVENS,
    extra_units=tuple(map(_window, (1, 2, 3, 4), (10, 14, 46, 50))),
)
