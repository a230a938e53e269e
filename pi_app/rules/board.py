"""The Board Game: write any number, and let the others spot the wrong ones."""

from msgspec.structs import replace

from pi_app.rules.game import End, Game, Number, Sheet
from pi_app.rules.handicaps import multiplied
from pi_app.rules.header import Mode
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.rulebook import Rulebook, ScoreLines, allows, leaders, rules_of
from pi_app.rules.turns import (
    BOARD_TURN_MS,
    begin_turn,
    next_turn,
    own_turn,
    running_turn,
    seat_after,
)
from pi_app.sudoku.grid import with_value
from pi_app.text.message import _

_ATTEMPTS = 3  # empty turns for each seat that make a stalemate
_NUMBERS = _("Numbers")
_WRONG = _("Wrong")
_HEAD_START = _("Head start")


def challenges_left(game: Game, seat: int) -> int | None:
    """Returns how many more challenges the seat may fail, or None if there is no limit."""
    allowed = game.header.failed_challenges
    return None if allowed is None else allowed - game.failed.count(seat)


def turns_to_stalemate(game: Game) -> int | None:
    """Counts the empty turns that would end the round, or gives None if no Board Game is running.

    The running turn is the first of them, unless a number of its own stands. So at 1, this turn
    is the last chance; at the number of seats or fewer, nobody has another turn after their next.
    """
    if game.turn is None or game.header.mode is not Mode.BOARD:
        return None
    empty_from = max(game.fresh_from, game.numbers[-1].turn + 1 if game.numbers else 0)
    empty_so_far = max(0, game.turn.count - empty_from)
    # Wiping an old number can leave more empty turns than a stalemate needs.
    return max(1, _ATTEMPTS * len(game.header.seats) - empty_so_far)


def number_to_take_back(game: Game, seat: int) -> Number | None:
    """Returns the number that `take-back` would lift for the seat, or None if it is refused."""
    if game.outcome or not allows(game, Action.TAKE_BACK):
        return None
    try:
        return _liftable(game, seat)
    except Refused:
        return None


def right_sum(game: Game, seat: int) -> int:
    """Adds up the seat's right numbers that stand on the grid."""
    return sum(n.digit for n in game.numbers if n.seat == seat and _is_right(game, n))


def _itemise(game: Game, seat: int) -> ScoreLines:
    written = sum(number.digit for number in game.numbers if number.seat == seat)
    # Until the end a wrong number counts, or the score would give it away.
    wrong = written - right_sum(game, seat) if game.outcome else 0
    header, counted = game.header, written - wrong
    lines = [(_NUMBERS, written), (_WRONG, -wrong)] if wrong else [(_NUMBERS, written)]
    if (factor := header.points_of(seat)) != 1:
        label = _("Points x{factor}", factor=format(factor, ".4g"))
        lines.append((label, multiplied(header, seat, counted) - counted))
    if head_start := header.head_start_of(seat):
        lines.append((_HEAD_START, head_start))
    return tuple(lines)


def _is_right(game: Game, number: Number) -> bool:
    return number.digit == game.solution[number.cell]


def _stop(game: Game, end: End) -> Game:
    header = game.header
    sums = {seat: right_sum(game, seat) for seat in header.seats}
    if not any(sums.values()):
        return game.ended(end)
    points = {s: multiplied(header, s, own) + header.head_start_of(s) for s, own in sums.items()}
    return game.ended(end, leaders(points))


def _end_turn(game: Game) -> Game:
    if turns_to_stalemate(game) == 1:
        return rules_of(game).stop(game, End.STALEMATE)
    return replace(game, turn=next_turn(game))


def _time_out(game: Game, until: int) -> Game:
    # However long the wait, a stalemate ends this within a dozen turns.
    while game.turn and game.turn.deadline is not None and game.turn.deadline <= until:
        game = _end_turn(replace(game, now=game.turn.deadline))
    return game


def _keep_only(game: Game, numbers: tuple[Number, ...]) -> Game:
    digits, owners = list(game.header.puzzle), [0] * 81
    for number in numbers:
        digits[number.cell], owners[number.cell] = number.digit, number.seat
    sheet = Sheet(digits=tuple(digits), owners=tuple(owners))
    return replace(game, numbers=numbers, sheets=(sheet,))


def _fresh_turn(game: Game, seat: int) -> Game:
    count = running_turn(game).count + 1
    return replace(game, turn=begin_turn(game.header, seat, count, game.now), fresh_from=count)


def _place(game: Game, move: Move) -> Game:
    turn, sheet = own_turn(game, move.seat), game.sheets[0]
    if turn.written and not game.header.many_numbers:
        raise Refused(_("One number a turn"))
    if sheet.digits[move.cell]:
        raise Refused(_("That cell is taken"))
    number = Number(move.cell, move.digit, move.seat, turn.count, game.now)
    if game.header.instant_referee and not _is_right(game, number):
        return _end_turn(game)
    sheet = Sheet(
        digits=with_value(sheet.digits, move.cell, move.digit),
        owners=with_value(sheet.owners, move.cell, move.seat),
    )
    game = replace(
        game,
        sheets=(sheet,),
        numbers=(*game.numbers, number),
        turn=replace(turn, written=turn.written + 1),
    )
    return (
        game if game.header.geometry.blanks(sheet.digits) else rules_of(game).stop(game, End.FILLED)
    )


def _liftable(game: Game, seat: int) -> Number:
    turn = own_turn(game, seat)
    if game.header.instant_referee:
        raise Refused(_("The referee lets no number be taken back"))
    if not game.numbers or game.numbers[-1].turn != turn.count:
        raise Refused(_("No number to take back in this turn"))
    if game.numbers[-1].proven:
        raise Refused(_("That number is proven"))
    return game.numbers[-1]


def _take_back(game: Game, move: Move) -> Game:
    number, turn = _liftable(game, move.seat), running_turn(game)
    game = _keep_only(game, tuple(n for n in game.numbers if n is not number))
    return replace(game, turn=replace(turn, written=turn.written - 1))


def _pass(game: Game, move: Move) -> Game:
    own_turn(game, move.seat)
    return _end_turn(game)


def _challenge(game: Game, move: Move) -> Game:
    if challenges_left(game, move.seat) == 0:
        raise Refused(_("You have no challenges left"))
    number = next((number for number in game.numbers if number.cell == move.cell), None)
    if number is None:
        given = game.header.puzzle[move.cell]
        raise Refused(_("A given cannot be challenged") if given else _("That cell is empty"))
    if number.seat == move.seat:
        raise Refused(_("That number is your own"))
    if number.proven:
        raise Refused(_("That number is proven"))
    if _is_right(game, number):
        numbers = tuple(replace(n, proven=True) if n is number else n for n in game.numbers)
        return replace(game, numbers=numbers, failed=(*game.failed, move.seat))
    game = _keep_only(game, tuple(n for n in game.numbers if n is not number))
    return _end_turn(game) if number.turn == running_turn(game).count else game


def _rewind(game: Game, move: Move) -> Game:
    for index, number in enumerate(game.numbers):
        if not _is_right(game, number):
            game = _keep_only(game, game.numbers[:index])
            return _fresh_turn(game, seat_after(game.header, number.seat))
    raise Refused(_("Nothing is wrong"))


def _restart(game: Game, move: Move) -> Game:
    return _fresh_turn(_keep_only(game, ()), game.header.seats[0])


RULEBOOK = Rulebook(
    actions={
        Action.PLACE: _place,
        Action.TAKE_BACK: _take_back,
        Action.PASS: _pass,
        Action.CHALLENGE: _challenge,
        Action.REWIND: _rewind,
        Action.RESTART: _restart,
    },
    stop=_stop,
    time_out=_time_out,
    itemise=_itemise,
    turn_ms=BOARD_TURN_MS,
    computers=True,
)
