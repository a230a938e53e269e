"""Makes moves and lets game time pass, with the sounds and messages that follow."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.contract.shows import Verdict
from pi_app.rules import referee
from pi_app.rules.board import challenges_left, turns_to_stalemate
from pi_app.rules.game import Game
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.rulebook import allows
from pi_app.rules.turns import running_turn
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.entry import Entry
from pi_app.table.core.games import CHECKPOINT_MS
from pi_app.table.core.keypads import Flash
from pi_app.table.core.looks import looks_of
from pi_app.table.core.seating import is_inked, is_private, is_rival
from pi_app.table.core.shows import sweep_after
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import in_full_seconds, seconds_up, who, whose_turn
from pi_app.table.game.pen_tasks import StillWriting, changed_cells, open_pen_task
from pi_app.text.message import NOTHING, Message, _, joined, ngettext
from pi_app.text.phrases import as_sentence, cell_words

_TICKING_SECONDS = 5
_SPOKEN_SECONDS = (10, 60)
_PEN_TASK_TITLES = {
    Action.CHALLENGE: _("It was wrong"),
    Action.REWIND: _("Rewound"),
    Action.RESTART: _("Restarted"),
    Action.ERASE: _("Erased"),
    Action.UNDO: _("Undone"),
    Action.REDO: _("Redone"),
    Action.TAKE_BACK: _("Taken back"),
}


def make_move(
    table: Table, console: int, seat: int, action: Action, cell: int = NO_CELL, digit: int = 0
) -> bool:
    """Makes a person's move, and returns whether it was allowed. If not, the OLED says why."""
    header = table.game.header
    if seat in header.seats and header.computer_level(seat):
        table.refuse(console, whose_turn(header, seat))
        return False
    try:
        play(table, Move(table.game.now, seat, action, cell, digit), console)
    except Refused as refusal:
        table.refuse(console, as_sentence(refusal.message))
        return False
    return True


def play(table: Table, move: Move, console: int) -> None:
    """Puts a move to the referee, saves it, and gives its feedback. Raises Refused."""
    before = table.game
    table.sitting.game = referee.apply(before, move)
    table.games.save(move.cell if move.action is Action.PLACE else NO_CELL)
    _after_move(table, before, move, console)


def time_left(game: Game) -> int | None:
    """Returns the time until the turn or the game runs out, whichever is first."""
    deadline = referee.next_deadline(game)
    return None if deadline is None else deadline - game.now


def run_clock(table: Table) -> None:
    """Brings a running game up to the table's time, which is never past its next deadline."""
    sitting = table.games.current
    if (
        sitting is None
        or sitting.clock_origin is None
        or table.now - sitting.clock_origin == sitting.game.now
    ):
        return
    before = sitting.game
    game = referee.advance(before, table.now - sitting.clock_origin)
    table.sitting.game = game
    if game.turn != before.turn or game.outcome is not None:
        table.games.save()
        _after_time(table, before)
        return
    if (left := time_left(game)) is not None:
        _count_down(table, left + game.now - before.now, left)
    if game.now // CHECKPOINT_MS != sitting.saved_at // CHECKPOINT_MS:
        table.games.save()


def timers(table: Table) -> Iterator[Timer]:
    """Yields the end of the turn or of the game, while the clocks run."""
    sitting = table.games.current
    if sitting is None or sitting.clock_origin is None:
        return
    if (deadline := referee.next_deadline(sitting.game)) is not None:
        yield Timer(sitting.clock_origin + deadline, partial(run_clock, table))


def _count_down(table: Table, before: int, left: int) -> None:
    if seconds_up(before) == seconds_up(left):
        return
    if seconds_up(left) <= _TICKING_SECONDS:
        table.sound(Sound.TICK)
    elif seconds_up(left) in _SPOKEN_SECONDS:
        table.say(in_full_seconds(seconds_up(left)))


def start_or_stop_clock(table: Table) -> None:
    """Makes the game's clocks run exactly while the top page lets them."""
    sitting = table.games.current
    if sitting is None:
        return
    should_run = table.page.runs_clock() and sitting.game.outcome is None
    if should_run and sitting.clock_origin is None:
        table.sitting.clock_origin = table.now - sitting.game.now
    elif not should_run and sitting.clock_origin is not None:
        table.sitting.clock_origin = None
        table.games.save_clock()


def _after_move(table: Table, before: Game, move: Move, console: int) -> None:
    changed = changed_cells(before, table.game)
    if _turn_changed(before, table.game):
        _begin_turn(table, before, move.action)
        table.sound(Sound.TURN)
    if changed:
        table.sitting.hint = None
    if move.action is Action.PLACE:
        _after_place(table, before, move, console)
    elif move.action is Action.CHALLENGE:
        _after_challenge(table, before, move)
    if changed and table.build.pens:
        _call_for_pens(table, move, changed)


def _call_for_pens(table: Table, move: Move, changed: frozenset[int]) -> None:
    header = table.game.header
    placed = move.action is Action.PLACE
    if placed and is_inked(table) and not header.computer_level(move.seat):
        return  # its writer has the pen in hand
    table.sitting.cells_to_ink = table.sitting.cells_to_ink | changed
    if is_inked(table):
        title = _PEN_TASK_TITLES.get(move.action)
        open_pen_task(table, title or _("{name} plays", name=who(header, move.seat)))


def _after_time(table: Table, before: Game) -> None:
    if before.turn is None or table.game.turn is None:
        return
    _begin_turn(table, before, None)
    table.sound(Sound.TIME_UP)
    last = before.numbers[-1] if before.numbers else None
    if (
        last is not None
        and last.turn == before.turn.count
        and is_inked(table)
        and not before.header.computer_level(last.seat)
    ):
        table.pages.open(StillWriting(_("Time is up"), (last.cell,), last.digit, last.seat))


def _turn_changed(before: Game, game: Game) -> bool:
    old, new = before.turn, game.turn
    return old is not None and (new is None or (new.count, new.seat) != (old.count, old.seat))


def _begin_turn(table: Table, before: Game, ended_by: Action | None) -> None:
    """Drops the last mover's half-typed move, and locks the shared keypad if keys may follow."""
    timed_out = ended_by is None
    last, turn, header = running_turn(before), table.game.turn, before.header
    if turn is None:
        return  # the results come next
    dropped = None
    for console, pad in enumerate(table.pads):
        own = console in (MAIN, last.seat) and not header.computer_level(last.seat)
        if own and pad.entry.begun and not has_written(before) and table.slips.lent_until is None:
            dropped = pad.entry
        if own or not pad.entry.begun or not allows(before, Action.MARK):
            table.pads.reset(console)  # but a teammate goes on with their pencil marks
    if header.computer_level(last.seat):  # keys that came in its turn may go on coming
        keys_may_follow = table.slips.lock_was_tried
    else:
        cut_short = header.many_numbers and ended_by in (Action.CHALLENGE, Action.PLACE)
        keys_may_follow = cut_short or dropped is not None
    table.slips.begin_turn(locked=timed_out or keys_may_follow)
    if table.slips.locked and table.sitting.hint is not None:  # it would hide the request to tap
        table.sitting.hint = replace(table.sitting.hint, shown=False)
    for page in table.pages:
        page.turn_ended(table)
    if not header.computer_level(turn.seat):
        _warn_of_stalemate(table)
    if dropped is not None and not dropped.marking:
        text = joined(
            "\n",
            (_what_was_dropped(who(header, last.seat), dropped), whose_turn(header, turn.seat)),
        )
        table.pads.announce(Flash(_("Time ran out") if timed_out else _("The turn is over"), text))


def _what_was_dropped(name: Message, entry: Entry) -> Message:
    if entry.digit <= 0:
        return _("{name}'s move was dropped.", name=name)
    cell = cell_words(entry.cell)
    return _("{name}'s {digit} in {cell} was dropped.", name=name, digit=entry.digit, cell=cell)


def _after_place(table: Table, before: Game, move: Move, console: int) -> None:
    game = table.game
    sheet = game.sheet(move.seat)
    rival = is_rival(game, move.seat)
    # In a race the buzzer would tell everyone how the others are doing.
    heard = not (rival or is_private(game))
    if sheet.digits[move.cell] == move.digit:
        if heard:
            table.sound(Sound.WRITTEN)
            if sweep := sweep_after(before, game, move, table.now):
                table.sitting.flourish = sweep
        return
    if rival:
        return
    if heard:
        table.sound(Sound.ERROR)
    clashing = game.header.geometry.clashes(before.sheet(move.seat).digits, move.cell, move.digit)
    text = _("The {digit} in {cell} is taken back.", digit=move.digit, cell=cell_words(move.cell))
    title = _("It clashes") if clashing else _("It is wrong")
    if game.turn is None:
        table.pads.flash(console, Flash(title, text, (move.cell, *clashing)))
    else:
        table.pads.announce(Flash(title, text, (move.cell, *clashing)))


def _after_challenge(table: Table, before: Game, move: Move) -> None:
    game = table.game
    digit = before.sheet(move.seat).digits[move.cell]
    cell = cell_words(move.cell)
    table.slips.settle_challenge(move.seat)
    stands = bool(game.sheet(move.seat).digits[move.cell])
    was = looks_of(before)[move.cell]
    table.sitting.flourish = Verdict(
        since=table.now, seat=move.seat, cell=move.cell, was=was, stands=stands
    )
    if not stands:
        table.sound(Sound.WIPED)
        if not is_inked(table):
            wiped = _("The {digit} in {cell} is wiped.", digit=digit, cell=cell)
            mover = whose_turn(game.header, game.turn.seat) if game.turn else NOTHING
            table.pads.announce(
                Flash(
                    _("It was wrong"), joined("\n", (wiped, mover)), (move.cell,), is_verdict=True
                )
            )
        return
    table.sound(Sound.PROVEN)
    stays = _("The {digit} in {cell} stays.", digit=digit, cell=cell)
    table.pads.announce(
        Flash(
            _("It was right"),
            joined(" ", (stays, _failures_left(game, move.seat))),
            is_verdict=True,
        )
    )


def _failures_left(game: Game, seat: int) -> Message:
    left, name = challenges_left(game, seat), who(game.header, seat)
    if left is None:
        return NOTHING
    if not left:
        return _("{name} may challenge no more.", name=name)
    return ngettext(
        "{name} may challenge wrongly once more.",
        "{name} may challenge wrongly {n} more times.",
        left,
        name=name,
    )


def _warn_of_stalemate(table: Table) -> None:
    if is_last_round(table.game):
        text = _("If nobody writes a number now, the round ends.")
        table.pads.announce(Flash(_("Last chance"), text))


def is_last_round(game: Game) -> bool:
    """Whether one more empty turn from each seat would be a stalemate."""
    left = turns_to_stalemate(game)
    return left is not None and left <= len(game.header.seats)


def has_written(game: Game) -> bool:
    """Whether the mover's one number of this turn is in."""
    return not game.header.many_numbers and bool(game.turn and game.turn.written)
