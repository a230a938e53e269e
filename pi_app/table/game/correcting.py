"""Carrying a Classic game over to its corrected puzzle."""

from collections.abc import Iterator
from itertools import chain, product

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

    What the wrong given led to is left out: tiles, marks and errors. The player's own errors stay,
    and so does a wrong tile of their own if it can, so that a correction does not give it away.
    """
    game = referee.advance(referee.start(header), old.now)
    for seat in sheet_seats(old):
        for _hint in range(old.sheet(seat).hints):
            game = _after(game, seat, Action.HINT)
        game = _with_own_slips(game, old, seat)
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


def _with_own_slips(game: Game, old: Game, seat: int) -> Game:
    """Makes again each error that was the player's own, and ends the flawless run if they did."""
    errors, wrong = _own_slips(old, game, seat)
    for move in errors:
        game = _slipped(game, move, is_error=True)
    if wrong and game.sheet(seat).flawless and not game.header.tournament:  # there the tile stays
        game = _slipped(game, wrong[0], is_error=False)
    return game


def _own_slips(old: Game, game: Game, seat: int) -> tuple[list[Move], list[Move]]:
    """Returns the errors that the corrected puzzle would have had too, and the wrong tiles."""
    errors, wrong, geometry = [], [], game.header.geometry
    then = referee.start(old.header)
    for index, move in enumerate(old.moves):
        if move.action is Action.PLACE and (move.seat == seat or len(old.sheets) == 1):
            is_own = move.digit not in (old.solution[move.cell], game.solution[move.cell])
            wrong += [move] * is_own
            if old.was_lifted(index):
                sheet = then.sheet(seat)
                clashes = geometry.clashes(sheet.digits, move.cell, move.digit)
                stands = any(_stands(old, game, cell, move.digit) for cell in clashes)
                # Where every tile is verified, a wrong one is an error without a clash.
                errors += [move] * (is_own if old.turn else stands)
        then = referee.apply(then, move)
    return errors, wrong


def _stands(old: Game, game: Game, cell: int, digit: int) -> bool:
    """Whether that given or tile is there for another reason than the wrong given."""
    return digit == game.solution[cell] or digit != old.solution[cell]


def _slipped(game: Game, own: Move, *, is_error: bool) -> Game:
    """Makes an error, or lays a wrong tile and takes it back.

    The grid holds only its givens yet, so if the player's own move no longer does that, another
    stands in for it.
    """
    game, geometry = _in_turn(game, own.seat), game.header.geometry
    others = product(geometry.blanks(game.header.puzzle), geometry.digits)
    for cell, digit in chain([(own.cell, own.digit)], others):
        if digit != game.solution[cell]:
            after = _after(game, own.seat, Action.PLACE, cell, digit)
            if after is not game and after.was_lifted(-1) == is_error:
                return after if is_error else _after(after, own.seat, Action.UNDO)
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
    digits, geometry = game.sheet(seat).digits, game.header.geometry
    for cell in geometry.blanks(digits):
        marks = old.sheet(seat).marks[cell]
        misled = marks & bit(old.solution[cell]) and not marks & bit(game.solution[cell])
        if not misled:
            legal = marks & geometry.legal_digits(digits, cell)
            yield from ((cell, digit) for digit in digits_in(legal))
