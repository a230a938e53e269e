"""Six digits, in boxes of two rows by three columns."""

from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import pgettext

SHAPE = Shape(
    name="6x6",
    title=pgettext("shape", "6x6"),
    givens={Tier.NOVICE: range(15, 20), Tier.APPRENTICE: range(10, 15)},
    block=(2, 3),
    place=3,
)
