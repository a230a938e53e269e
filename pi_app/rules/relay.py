"""The Relay: a team takes turns to lay one verified tile on a shared grid."""

from msgspec.structs import replace

from pi_app.rules.game import End, Game
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.rulebook import Rulebook, stop_without_winner
from pi_app.rules.scoring import classic_lines
from pi_app.rules.tiles import clear_marks, count_hint, fill_marks, mark, with_error, with_tile
from pi_app.rules.turns import begin_turn, next_turn, own_turn, running_turn, turn_length
from pi_app.text.message import _


def _place(game: Game, move: Move) -> Game:
    own_turn(game, move.seat)
    sheet = game.sheets[0]
    if sheet.digits[move.cell]:
        raise Refused(_("That cell is taken"))
    if move.digit != game.solution[move.cell]:
        sheet = replace(with_error(sheet), out=game.header.tournament)
        game = replace(game, sheets=(sheet,))
        return game.ended(End.DEADLOCK) if sheet.out else game
    sheet = with_tile(game.header.geometry, sheet, move)
    game = replace(game, sheets=(sheet,), turn=next_turn(game))
    return game if sheet.finished_at is None else game.ended(End.SOLVED, game.header.seats)


def _pass(game: Game, move: Move) -> Game:
    own_turn(game, move.seat)
    return replace(game, turn=next_turn(game))


def _time_out(game: Game, until: int) -> Game:
    header, turn = game.header, running_turn(game)
    # Nothing ends an idle Relay, so whole laps of the table are skipped at a stroke.
    lengths = [turn_length(header, seat) or 0 for seat in header.seats]
    lap = sum(lengths)
    laps = (until - turn.started) // lap if all(lengths) else 0  # an untimed seat stops a lap
    turn = begin_turn(
        header, turn.seat, turn.count + laps * len(header.seats), turn.started + laps * lap
    )
    while turn.deadline is not None and turn.deadline <= until:
        turn = next_turn(replace(game, turn=turn, now=turn.deadline))
    return replace(game, turn=turn)


RULEBOOK = Rulebook(
    actions={
        Action.PLACE: _place,
        Action.PASS: _pass,
        Action.HINT: count_hint,
        Action.MARK: mark,
        Action.FILL_MARKS: fill_marks,
        Action.CLEAR_CELL: clear_marks,
    },
    stop=stop_without_winner,
    time_out=_time_out,
    itemise=classic_lines,
    verifies_tiles=True,
    computers=True,
    stopwatch=True,
    rated=True,
)
