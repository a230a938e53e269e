"""Nine connected regions, new for each puzzle, in place of the boxes."""

from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import GIVENS
from pi_app.text.message import pgettext

SHAPE = Shape(
    name="jigsaw", title=pgettext("shape", "Jigsaw"), givens=GIVENS, irregular=True, place=5
)
