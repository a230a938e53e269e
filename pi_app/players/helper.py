"""The child's helper in the Board Game: where to look, and no more."""

from pi_app.players.deduction import with_all, with_proven
from pi_app.rules.game import Game
from pi_app.sudoku.logic import singles


def helper_box(game: Game) -> int | None:
    """Finds the place in `blocks` of one with a single in an empty cell, if singles get so far.

    It reasons from the givens and the proven numbers. Of the other numbers it knows only where
    they stand: once they cover every single, it works those cells out for itself and goes on.
    """
    sure = with_proven(game.header.puzzle, game.numbers)
    geometry = game.header.geometry
    written = {number.cell for number in game.numbers}
    while found := singles(sure, geometry):
        if still_empty := [one for one in found if one.cell not in written]:
            # The easiest to see, and of those the one worth most.
            cell = min(still_empty, key=lambda one: (one.technique.rank, -one.digit)).cell
            return next(place for place, cells in enumerate(geometry.blocks) if cell in cells)
        sure = with_all(sure, found)
    return None
