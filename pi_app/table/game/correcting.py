"""Carrying a Classic game over to its corrected puzzle."""

from collections.abc import Iterator

from pi_app.rules import referee
from pi_app.rules.game import Game
from pi_app.rules.header import Header, Source
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.rulebook import allows, rules_of
from pi_app.sudoku.grid import CELLS, NO_CELL, bit, digits_in
from pi_app.table.core.seating import shown_seat


def may_correct(game: Game) -> bool:
    """People's own puzzles, in Classic. A time trial's later goes have theirs in disguise."""
    header = game.header
    own = header.source in (Source.OWN, Source.IMPORT)
    return own and not allows(game, Action.CHALLENGE) and not header.trial_done


def sheet_seats(game: Game) -> tuple[int, ...]:
    """Returns one seat for each of the game's grids."""
    return game.header.seats if rules_of(game).private_grids else (shown_seat(game),)


def carried_over(old: Game, header: Header) -> Game:
    """Returns a game of the corrected puzzle, with the old clock, turn, hints, tiles and marks.

    What the wrong given led to is left out, and so are the errors, which it may have caused. A
    mistake of the player's own stays if it can, so that a correction does not give it away.
    """
    game = referee.advance(referee.start(header), old.now)
    for seat in sheet_seats(old):
        for _hint in range(old.sheet(seat).hints):
            game = _after(game, seat, Action.HINT)
        for cell in _tiles_to_keep(old, game, seat):
            game = _with_tile(
                game, old.sheet(seat).owners[cell], cell, old.sheet(seat).digits[cell]
            )
        for cell, digit in _marks_to_keep(old, game, seat):
            game = _after(game, seat, Action.MARK, cell, digit)
    for seat in sheet_seats(old):
        if old.sheet(seat).out:
            game = _after(game, seat, Action.RESIGN)
    return _in_turn(game, old.turn.seat) if old.turn else game


def _after(game: Game, seat: int, action: Action, cell: int = NO_CELL, digit: int = 0) -> Game:
    try:
        return referee.apply(game, Move(game.now, seat, action, cell, digit))
    except Refused:
        return game


def _in_turn(game: Game, seat: int) -> Game:
    for _seat in game.header.seats:
        if game.turn is not None and game.turn.seat != seat:
            game = _after(game, game.turn.seat, Action.PASS)
    return game


def _tiles_to_keep(old: Game, game: Game, seat: int) -> list[int]:
    """The right ones first, so that a mistake never keeps one of them out."""
    sheet = old.sheet(seat)
    tiles = [cell for cell in CELLS if sheet.owners[cell] and not game.header.puzzle[cell]]
    right = [cell for cell in tiles if sheet.digits[cell] == game.solution[cell]]
    return right + [c for c in tiles if sheet.digits[c] not in (game.solution[c], old.solution[c])]


def _with_tile(game: Game, seat: int, cell: int, digit: int) -> Game:
    laid = _after(_in_turn(game, seat), seat, Action.PLACE, cell, digit)
    sheet = laid.sheet(seat)
    return laid if sheet.digits[cell] == digit and not sheet.out else game


def _marks_to_keep(old: Game, game: Game, seat: int) -> Iterator[tuple[int, int]]:
    digits, legal_digits = game.sheet(seat).digits, game.header.geometry.legal_digits
    for cell, marks in enumerate(old.sheet(seat).marks):
        misled = marks & bit(old.solution[cell]) and not marks & bit(game.solution[cell])
        if not digits[cell] and not misled:
            yield from ((cell, digit) for digit in digits_in(marks & legal_digits(digits, cell)))
