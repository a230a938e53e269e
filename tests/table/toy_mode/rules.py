"""Sevens: in turns, the first to write a right 7 wins."""

from msgspec.structs import replace

from pi_app.rules.game import End
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import Rulebook, stop_without_winner
from pi_app.rules.tiles import with_tile
from pi_app.rules.turns import next_turn, own_turn


def _place(game, move):
    own_turn(game, move.seat)
    if move.digit == game.solution[move.cell]:
        sheet = with_tile(game.header.geometry, game.sheet(move.seat), move)
        game = game.with_sheet(move.seat, sheet)
        if move.digit == 7:
            return game.ended(End.SOLVED, [move.seat])
    return replace(game, turn=next_turn(game))


RULEBOOK = Rulebook(
    actions={Action.PLACE: _place},
    stop=stop_without_winner,
    time_out=lambda game, until: game,
    verifies_tiles=True,
)
