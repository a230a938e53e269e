"""The bottom line in play: what to press next, and now and then what else could be pressed."""

from functools import lru_cache
from typing import NamedTuple

from pi_app.contract.events import MAIN
from pi_app.contract.scene import KeyLabel
from pi_app.rules.board import number_to_take_back
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import allows
from pi_app.rules.steps import next_redo
from pi_app.rules.trial import may_hint
from pi_app.rules.turns import running_turn
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.entry import NO_DIGIT, Aim, Entry, key_caps, key_runs, needs_labels
from pi_app.table.core.keypads import PadView, Prefix
from pi_app.table.core.seating import aim, is_inked, is_private, is_racing, only_computers_race
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK
from pi_app.table.game.moving import has_written, is_last_round
from pi_app.table.play.typing import (
    awaits_tap,
    cells_can_be_pressed,
    is_lent,
    is_locked,
    is_taken,
    may_erase,
    spotlit_digit,
)
from pi_app.text.message import NOTHING, Message, _, joined, ngettext

# Translators: the key that ends a spotlight. It shares a line with "Box [1-9]".
END_SPOTLIGHT = _("[*] all digits")
# Translators: a tip. It shares a line with "Box [1-9]" or "Press cell".
UNDO = _("[*] undo")
_TIP_MS = 3000
# Translators: a tip. It shares a line with "Box [1-9]" or "Press cell".
_OR_PASS = _("or tap to pass")
_DOTS = 6  # that fill while a button is held


class _FirstKey(NamedTuple):
    """The ways of asking for the first press of a move."""

    alone: Message
    short: Message  # beside the OLED's grid
    beside_a_tip: Message  # nothing, where the keys take several caps and leave no room


# Translators: the short form shares a line with a tip, or stands beside the small grid.
_PRESS = _FirstKey(_("Press a cell"), _("Press cell"), _("Press cell"))


@lru_cache(maxsize=16)
def _first_key_of(way: Aim) -> _FirstKey:
    keys = key_caps(way.areas())
    if way.by_rows:
        alone, short = _("Choose a row {keys}", keys=keys), _("Row {keys}", keys=keys)
    elif way.geometry.regions:
        # Translators: a jigsaw's cell is chosen by the ordinary square of nine that it lies in.
        alone, short = _("Choose a 3x3 {keys}", keys=keys), _("3x3 {keys}", keys=keys)
    else:
        alone, short = _("Choose a box {keys}", keys=keys), _("Box {keys}", keys=keys)
    if key_runs(way.areas())[1:]:
        return _FirstKey(short, short, NOTHING)
    return _FirstKey(alone, short, short)


def _first_key(table: Table, console: int) -> _FirstKey:
    if cells_can_be_pressed(table) and not is_private(table.game):
        return _PRESS
    return _first_key_of(aim(table, console))


def cell_prompt(table: Table, entry: Entry, narrow: bool = False, console: int = MAIN) -> Message:
    """Returns the words that ask for a cell's first or second key, at that OLED."""
    if not entry.area:
        first = _first_key(table, console)
        return first.short if narrow else first.alone
    way = aim(table, console)
    keys = way.next_keys(entry)
    caps = key_caps(keys)
    words = _("Column {keys}", keys=caps) if way.by_rows else _("Cell {keys}", keys=caps)
    return words if key_runs(keys)[2:] else joined("  ", (words, BACK))


def next_key(table: Table, console: int, seat: int | None) -> Message:
    """Returns what to press next, with no tips."""
    return _other_than_first_key(table, console, seat) or _first_key(table, console).alone


def key_labels(table: Table, console: int, seat: int) -> tuple[KeyLabel, ...]:
    """Returns the keys to show on the cells, while a cell is asked for and nothing else is lit."""
    if not needs_labels(table.game.header.geometry):
        return ()
    pad, hint = table.pads[console], table.sitting.hint
    if not pad.entry.begun:
        is_lit = pad.spotlight or pad.view >= PadView.FIRST_SEAT or (pad.flash and pad.flash.cells)
        asks_otherwise = _other_than_first_key(table, console, seat) is not None
        if (
            is_lit
            or (hint and hint.shown)
            or asks_otherwise
            or _first_key(table, console) is _PRESS
        ):
            return ()
    return aim(table, console).labels(pad.entry)


def _digit_keys(game: Game) -> Message:
    return key_caps(game.header.geometry.digits)


def _other_than_first_key(table: Table, console: int, seat: int | None) -> Message | None:
    game, pad = table.game, table.pads[console]
    if pad.prefix is Prefix.SPOTLIGHT:
        if seat is not None and next_redo(game, seat):
            return _("Spotlight {keys}  [#] redo", keys=_digit_keys(game))
        return _("Spotlight a digit {keys}", keys=_digit_keys(game))
    if pad.prefix is Prefix.ALL_MARKS:
        clears = allows(game, Action.CLEAR_MARKS)
        return _("[A] all marks  [0] none") if clears else _("[A] all marks")
    if only_computers_race(game):
        return _("[#] skip to the end")
    if seat is None or not is_racing(game, seat):
        return _("[D] pause")
    if is_lent(table, console):
        return _("Keys only read. Tap to play")
    if is_locked(table, console) and not game.header.computer_level(running_turn(game).seat):
        return _("Tap your button to begin") if awaits_tap(table) else _("Play at your console")
    if (game.turn and game.turn.seat != seat) or game.header.computer_level(seat):
        return _out_of_turn(table, console, pad.entry)
    if has_written(game):
        return _after_writing(table, seat)
    if pad.entry.cell != NO_CELL:
        return _at_cell(game, seat, pad.entry, spotlit_digit(table, console))
    return cell_prompt(table, pad.entry, console=console) if pad.entry.area else None


def _after_writing(table: Table, seat: int) -> Message:
    if number_to_take_back(table.game, seat) is None:
        return _("Write it in, then tap") if is_inked(table) else _("Tap your button to pass")
    return _("Write it, then tap  [*] undo") if is_inked(table) else _("Tap to pass  [*] undo")


def _out_of_turn(table: Table, console: int, entry: Entry) -> Message:
    game, turn = table.game, running_turn(table.game)
    if entry.begun and allows(game, Action.MARK):
        if entry.cell == NO_CELL:
            return cell_prompt(table, entry, console=console)
        return _marking(game) if entry.marking else _("[A] marks  [*] back")
    second_beat = (game.now - turn.started) // _TIP_MS % 2 and not table.choices.speech
    if game.header.computer_level(turn.seat) and (second_beat or not _hold_challenges(game)):
        return _("Tap your button to hurry it")
    return _("Hold button to challenge") if _hold_challenges(game) else _("Wait for your turn")


def _hold_challenges(game: Game) -> bool:
    """A hold is about the latest number, and is refused once that is proven."""
    return bool(game.numbers) and not game.numbers[-1].proven


def _marking(game: Game) -> Message:
    return _("Marks {keys}  [#] done", keys=_digit_keys(game))


def _has_marks_to_clear(game: Game, seat: int, entry: Entry) -> bool:
    marked = entry.marking and game.sheet(seat).marks[entry.cell]
    return bool(marked) and allows(game, Action.CLEAR_CELL)


def _at_cell(game: Game, seat: int, entry: Entry, spotlit: int) -> Message:
    if entry.marking:
        return _marking(game)
    if is_taken(game, seat, entry.cell):
        return _("That is taken  [*] back")
    if entry.digit != NO_DIGIT:
        return _("[#] write  [*] back") if entry.digit else _("[#] erase  [*] back")
    if game.sheet(seat).digits[entry.cell]:
        return _("Digit {keys}  [0] erase", keys=_digit_keys(game))
    if spotlit:
        return _("[#] write {digit}  [A] mark it", digit=spotlit)
    if allows(game, Action.MARK):
        return _("Digit {keys}  [A] marks", keys=_digit_keys(game))
    return _("Digit {keys}  [*] back", keys=_digit_keys(game))


def prompt(table: Table, console: int, seat: int | None, narrow: bool = False) -> Message:
    """Returns the bottom line: the next key, and in turn the keys that nobody would guess."""
    if (filling := table.slips.filling()) and console == table.pads.of_seat(filling[0]):
        full = 1 + int(filling[1] * (_DOTS - 1))
        return joined("  ", (_("Challenge"), "●" * full + "○" * (_DOTS - full)))
    game, turn, first = table.game, table.game.turn, _first_key(table, console)
    beat = (game.now - (turn.started if turn else 0)) // _TIP_MS
    if (words := _other_than_first_key(table, console, seat)) is not None:
        if beat % 2 and seat and _has_marks_to_clear(game, seat, table.pads[console].entry):
            # Translators: while a cell's pencil marks are typed. Each half has 12 characters.
            return _("[0] no marks  [#] done")
        return words
    note = NOTHING if seat is None else standing_note(table, console, seat)
    if note and table.pads[console].spotlight and beat % 4 == 2:
        return joined("  ", (first.beside_a_tip, END_SPOTLIGHT))
    if note and (first.beside_a_tip or beat % 2):
        return joined("  ", (first.beside_a_tip, note))
    # Under a message, a tip with no first key beside it would pass for the answer to it.
    if beat % 2 == 0 or (table.pads[console].flash and not first.beside_a_tip):
        return first.short if narrow else first.alone
    # Spotting is the game, so the challenge is the first tip of every turn.
    if beat == 1 and _hold_challenges(game):
        if first is _PRESS or not first.beside_a_tip:
            return _("Wrong? Hold your button")
        return joined("  ", (first.beside_a_tip, _("Wrong? Hold button")))
    others = tips(game)
    tip = others[(beat // 2 + (turn.count if turn else 0)) % len(others)]
    if tip == _OR_PASS and not first.beside_a_tip:
        return _("Tap your button to pass")
    return joined("  ", (first.beside_a_tip, tip))


def standing_note(table: Table, console: int, seat: int) -> Message:
    """Returns what takes the place of the tips for as long as it holds."""
    game, digit = table.game, table.pads[console].spotlight
    last = game.last_moves[seat]
    if last and last.action in (Action.UNDO, Action.REDO) and next_redo(game, seat):
        return _("[0][#] redo")
    if digit:
        return digits_left(game, seat, digit)
    if number_to_take_back(game, seat):
        return UNDO
    if is_last_round(game):
        return _("Last chance")
    return _("[B] helper") if seat in game.header.helped else NOTHING


def digits_left(game: Game, seat: int, digit: int) -> Message:
    """Returns how many of that digit the seat has still to place."""
    left = max(0, game.header.geometry.size - game.sheet(seat).digits.count(digit))
    # Translators: how many of that digit are still to be placed.
    return ngettext("{digit}: {n} left", "{digit}: {n} left", left, digit=digit)


def tips(game: Game) -> list[Message]:
    """Returns the keys that take turns beside the first key of a move."""
    known = {
        # Translators: this and the next tips share a line with "Box [1-9]" or "Press cell".
        _("[B] hint"): may_hint(game),
        _OR_PASS: game.turn is not None,
        _("[C] challenge"): len(game.numbers) > 1,
        UNDO: may_erase(game),
        _("[A] all marks"): allows(game, Action.FILL_MARKS),
        _("[C] all right?"): may_hint(game) and game.turn is None,
        _("[0] spotlight"): True,
        _("[#] views"): True,
        _("[D] pause"): True,
    }
    return [tip for tip, applies in known.items() if applies]
