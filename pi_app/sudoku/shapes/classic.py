"""The classic grid, of the cards and the Codex."""

from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import GIVENS
from pi_app.text.message import pgettext

SHAPE = Shape(name="9x9", title=pgettext("shape", "9x9"), givens=GIVENS, place=1)
