"""Starts a game, lets time pass and judges moves, by the rulebook of the game's mode."""

from msgspec.structs import replace

from pi_app.rules.game import End, Game, Sheet
from pi_app.rules.header import RULES_VERSION, Header
from pi_app.rules.moves import (
    CELL_ACTIONS,
    DIGIT_ACTIONS,
    TABLE,
    TABLE_ACTIONS,
    Action,
    Move,
    Refused,
    action_name,
)
from pi_app.rules.rulebook import rulebook_of, rules_of
from pi_app.rules.turns import begin_turn
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid, cell_name, with_value
from pi_app.sudoku.solver import solutions
from pi_app.text.message import _


def solution_of(puzzle: Grid, geometry: Geometry) -> Grid:
    """Returns the one solution, or raises ValueError with why the puzzle cannot be played."""
    found = solutions(puzzle, geometry=geometry)
    if len(found) > 1:
        raise ValueError("the puzzle has more than one solution: look for a missing given")
    if not found:
        if clash := geometry.first_clash(puzzle):
            cell, other = clash
            raise ValueError(
                f"the puzzle has no solution, since the {puzzle[cell]} in {cell_name(cell)} "
                f"clashes with the one in {cell_name(other)}: fix one of them"
            )
        raise ValueError("the puzzle has no solution: look for a mistyped given")
    if not geometry.blanks(puzzle):
        raise ValueError("the puzzle has no empty cell: give the puzzle, not its solution")
    return found[0]


def start(header: Header) -> Game:
    """Returns the game at time 0, or raises ValueError for a header that cannot be played."""
    if not 1 <= header.rules <= RULES_VERSION:
        raise ValueError(f"the rules have no version {header.rules}: give 1 to {RULES_VERSION}")
    if header.rules == 1 and (header.points or header.head_start):
        raise ValueError("version 1 of the rules has no points or head starts: leave out rules")
    if header.rules < 3 and header.geometry != CLASSIC:
        raise ValueError(f"version {header.rules} of the rules has no shapes: leave out rules")
    rulebook = rulebook_of(header.mode)
    copies = len(header.seats) if rulebook.private_grids else 1
    return Game(
        header=header,
        solution=solution_of(header.puzzle, header.geometry),
        sheets=(Sheet(digits=header.puzzle),) * copies,
        turn=begin_turn(header, header.seats[0], 0, 0) if rulebook.has_turns else None,
    )


def next_deadline(game: Game) -> int | None:
    """Returns the game time at which something next happens by itself, if anything will."""
    if game.outcome:
        return None
    deadlines = (game.header.playing_ms, game.turn.deadline if game.turn else None)
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def advance(game: Game, at: int) -> Game:
    """Lets time pass, with its time-outs and endings. Time never runs back."""
    if game.outcome or at <= game.now:
        return game
    rulebook, limit = rules_of(game), game.header.playing_ms
    time_is_up = False
    if limit is not None and limit <= at:
        at, time_is_up = limit, True
    # The end of the playing time goes before a turn's deadline at the same instant.
    until = at - 1 if time_is_up else at
    deadline = game.turn.deadline if game.turn else None
    if rulebook.time_out and deadline is not None and deadline <= until:
        game = rulebook.time_out(game, until)
        if game.outcome:
            return game
    game = replace(game, now=at)
    return rulebook.stop(game, End.TIME) if time_is_up else game


def apply(game: Game, move: Move) -> Game:
    """Advances to the move and makes it, or raises Refused.

    A move stamped before the game's present time is made, and logged, at the present time.
    """
    game = advance(game, move.at)
    if move.action is Action.WAIT:
        return game
    if game.outcome:
        raise Refused(_("The game is over"))
    if move.at != game.now:
        move = replace(move, at=game.now)
    _check_form(game, move)
    rulebook = rules_of(game)
    if move.action is Action.GIVE_UP:
        game = rulebook.stop(game, End.GIVEN_UP)
    elif rule := rulebook.actions.get(move.action):
        game = rule(game, move)
    else:
        raise Refused(_("No {move} in this game", move=action_name(move.action)))
    return _logged(game, move)


def _logged(game: Game, move: Move) -> Game:
    seat, lifted = move.seat, game.lifted
    if move.action is Action.PLACE and game.sheet(seat).digits[move.cell] != move.digit:
        lifted = (*lifted, len(game.moves))
    return replace(
        game,
        moves=(*game.moves, move),
        lifted=lifted,
        move_counts=with_value(game.move_counts, seat, game.move_counts[seat] + 1),
        last_moves=(*game.last_moves[:seat], move, *game.last_moves[seat + 1 :]),
    )


def _check_form(game: Game, move: Move) -> None:
    """Keeps out of the log whatever a record could not say."""
    if move.action in TABLE_ACTIONS:
        if move.seat != TABLE:
            raise Refused(_("Everyone must agree to that"))
    elif move.seat not in game.header.seats:
        raise Refused(_("That seat is not playing"))
    geometry = game.header.geometry
    if move.action in CELL_ACTIONS and move.cell not in geometry.cells:
        raise Refused(_("Choose a cell"))
    if move.action in DIGIT_ACTIONS and move.digit not in geometry.digits:
        raise Refused(_("Choose a digit from 1 to {most}", most=geometry.size))
