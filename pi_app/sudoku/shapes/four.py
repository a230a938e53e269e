"""Four digits, in boxes of two by two. Singles solve every such puzzle."""

from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import pgettext

SHAPE = Shape(
    name="4x4",
    title=pgettext("shape", "4x4"),
    givens={Tier.NOVICE: range(5, 9)},
    block=(2, 2),
    place=2,
)
