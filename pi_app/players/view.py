"""What a computer player can see. The solution is not in it, and nor is the present time."""

from msgspec import Struct

from pi_app.rules.board import challenges_left
from pi_app.rules.game import Game, Number, Turn
from pi_app.rules.header import FIRST_STRENGTH, Mode
from pi_app.rules.moves import Move
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid


class View(Struct, frozen=True, kw_only=True):
    """It stays equal for as long as nothing that matters to the seat changes."""

    seat: int
    level: int
    seed: int
    mode: Mode
    geometry: Geometry
    puzzle: Grid
    digits: Grid
    playing: bool  # False once the game is over, or the seat is out or has finished
    turn: Turn | None  # only its own
    last_move: Move | None  # its own
    moves_made: int
    tournament: bool
    with_people: bool
    many_numbers: bool
    may_challenge: bool
    numbers: tuple[Number, ...]  # Board Game
    lifted: frozenset[tuple[int, int]]  # Relay: each cell and digit that everyone saw rejected
    strength: int = FIRST_STRENGTH  # at the level that adapts


def view_of(game: Game, seat: int, seed: int) -> View:
    """Returns what a person in that seat would see of the game."""
    header, sheet = game.header, game.sheet(seat)
    return View(
        seat=seat,
        level=header.computer_level(seat),
        seed=seed,
        mode=header.mode,
        geometry=header.geometry,
        puzzle=header.puzzle,
        digits=sheet.digits,
        playing=not game.outcome and sheet.in_play,
        turn=game.turn if game.turn and game.turn.seat == seat else None,
        last_move=game.last_moves[seat],
        moves_made=game.move_counts[seat],
        tournament=header.tournament,
        with_people=0 in header.computers,
        many_numbers=header.many_numbers,
        may_challenge=challenges_left(game, seat) != 0,
        numbers=game.numbers,
        lifted=_lifted(game),
        strength=header.strength,
    )


def _lifted(game: Game) -> frozenset[tuple[int, int]]:
    sheet = game.sheets[0]
    if not rulebook_of(game.header.mode).verifies_tiles or not sheet.errors:
        return frozenset()
    tries = (game.moves[index] for index in game.lifted)
    return frozenset((move.cell, move.digit) for move in tries if not sheet.digits[move.cell])
