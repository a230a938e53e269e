"""Six digits, in boxes of two rows by three columns."""

from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import pgettext

SHAPE = Shape(
    name="6x6",
    title=pgettext("shape", "6x6"),
    givens={
        Tier.NOVICE: range(16, 21),
        Tier.APPRENTICE: range(11, 16),
        Tier.JOURNEYMAN: range(10, 15),
        Tier.MASTER: range(9, 14),
        Tier.GRANDMASTER: range(8, 13),
    },
    block=(2, 3),
    place=3,
)
