"""What the keypad does while a game runs: a table of keys for each state of entry."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import Glow
from pi_app.contract.usb import DOWN, LEFT, NUM_LOCK, RIGHT, UP
from pi_app.players.helper import helper_box
from pi_app.rules.moves import Action
from pi_app.rules.steps import next_redo
from pi_app.sudoku.grid import CELLS, NO_CELL
from pi_app.table.core.cursor import CURSOR_KEYS, steered
from pi_app.table.core.entry import NO_DIGIT, Entry
from pi_app.table.core.keypads import Flash, Pad, PadView, Prefix
from pi_app.table.core.seating import accepts_key, aim, only_computers_race
from pi_app.table.core.state import Table
from pi_app.table.game.moving import make_move
from pi_app.table.modes import table_mode
from pi_app.table.play.challenge import open_challenge
from pi_app.table.play.hints import ask_for_hint, finish_hint, hide_hint, turn_back_hint
from pi_app.table.play.narration import may_read, read_grid, read_line, read_missing, read_view
from pi_app.table.play.tools import check_grid, clear_all_marks
from pi_app.table.play.typing import (
    is_lent,
    may_erase,
    only_reads,
    refuse_locked,
    set_entry,
    spotlit_digit,
    views,
    why_not,
    why_not_write,
    write,
)
from pi_app.table.play.undoing import redo, take_back, undo
from pi_app.text.message import Message, _

_DIGIT = "1-9"
_CURSOR = "arrows"
_OTHER = ""  # any key that its table does not name
_HELPER_MS = 8000


class _State(Enum):
    LOCKED = auto()  # after a time-out, until the mover taps
    WALKING = auto()  # after 0 and A, with speech on
    MESSAGE = auto()  # a flash is up, and nothing is typed
    HINT = auto()  # a hint is on the screen
    SPOTLIGHT = auto()  # after 0
    ALL_MARKS = auto()  # after A
    NOTHING = auto()
    BOX = auto()  # or a row
    CELL = auto()
    DIGIT = auto()
    MARKING = auto()


class _Press(NamedTuple):
    table: Table
    console: int
    seat: int
    key: str

    @property
    def pad(self) -> Pad:
        return self.table.pads[self.console]

    def set_entry(self, entry: Entry) -> None:
        set_entry(self.table, self.console, self.seat, entry)

    def move(self, action: Action, cell: int = NO_CELL, digit: int = 0) -> None:
        make_move(self.table, self.console, self.seat, action, cell, digit)

    def is_one_of(self, keys: Collection[int]) -> bool:
        return accepts_key(self.table, self.console, self.key, keys)

    def is_a_digit(self) -> bool:
        return self.is_one_of(self.table.game.header.geometry.digits)

    def choose_after(self, entry: Entry) -> None:
        way = aim(self.table, self.console)
        if self.is_one_of(way.next_keys(entry)):
            self.set_entry(entry.typed(int(self.key), way))

    def refuse(self, reason: Message) -> None:
        self.table.refuse(self.console, reason)


def press_key(table: Table, key: str, console: int, seat: int) -> None:
    """Does what the key means in the state that its keypad is in."""
    if is_lent(table, console):
        table.slips.lend_keypad()
    pad = table.pads[console]
    pad.walking &= pad.entry.cell != NO_CELL and table.choices.speech
    _look_up(_Press(table, console, seat, key))


def _look_up(press: _Press) -> None:
    keys = _KEYS[_state(press)]
    kind = _DIGIT if press.key in "123456789" else _CURSOR if press.key in CURSOR_KEYS else None
    keys.get(kind or press.key, keys[_OTHER])(press)


def _state(press: _Press) -> _State:
    pad, hint = press.pad, press.table.sitting.hint
    if press.table.slips.locks(press.table.pads.in_hand[press.console].owner):
        return _State.LOCKED
    if pad.walking:
        return _State.WALKING
    if pad.entry.marking:
        return _State.MARKING
    if pad.entry.cell != NO_CELL:
        return _State.CELL if pad.entry.digit == NO_DIGIT else _State.DIGIT
    if pad.entry.area:
        return _State.BOX
    if pad.flash and not pad.flash.star_undoes:
        return _State.MESSAGE
    if pad.prefix:
        return _State.SPOTLIGHT if pad.prefix is Prefix.SPOTLIGHT else _State.ALL_MARKS
    return _State.HINT if hint is not None and hint.shown else _State.NOTHING


def _buzz(press: _Press) -> None:
    press.table.sound(Sound.REFUSED)


def _close_message(press: _Press) -> None:
    press.pad.flash = None


def _end_prefix(press: _Press) -> None:
    press.pad.prefix = Prefix.NONE


def _close_hint(press: _Press) -> None:
    hide_hint(press.table)
    if press.key == "*":
        press.pad.view = PadView.USUAL


def _then_again(close: Callable[[_Press], None]) -> Callable[[_Press], None]:
    """For a key that closes something, and then does what it would have done without it."""

    def both(press: _Press) -> None:
        close(press)
        _look_up(press)

    return both


def _choose(press: _Press) -> None:
    """A box, or its cell. With speech on, anyone may go to a cell to have it read out."""
    table, entry = press.table, press.pad.entry
    if (reason := why_not(table, press.seat)) and not table.choices.speech:
        press.refuse(reason)
    elif press.key in CURSOR_KEYS:
        own = table.game.last_moves[press.seat]
        start = own.cell if own else NO_CELL
        press.set_entry(Entry(cell=steered(table, press.console, entry, press.key, start)))
    else:
        press.choose_after(entry)


def _by_ear(
    heard: Callable[[_Press], None], otherwise: Callable[[_Press], None]
) -> Callable[[_Press], None]:
    """For a key that has another use while speech is on."""
    return lambda press: (heard if press.table.choices.speech else otherwise)(press)


def _read_grid(press: _Press) -> None:
    _end_prefix(press)
    read_grid(press.table, press.console, press.seat)


def _read_missing(press: _Press) -> None:
    read_missing(press.table, press.console, press.seat)


def _start_walking(press: _Press) -> None:
    _end_prefix(press)
    if may_read(press.table, press.console):
        _choose(press._replace(key=NUM_LOCK))
        press.pad.walking = True


def _walk(press: _Press) -> None:
    """The keys around 5 step the way that they lie from it."""
    up, down = "82" if press.table.pads.in_hand[press.console].seven_on_top else "28"
    if arrow := {up: UP, down: DOWN, "4": LEFT, "6": RIGHT}.get(press.key):
        _choose(press._replace(key=arrow))
    elif press.key in "13":
        _go_to_a_blank(press, onward=press.key == "3")
    elif press.key == "5":
        _stop_walking(press)
    else:
        _buzz(press)


def _go_to_a_blank(press: _Press, onward: bool) -> None:
    game, cell = press.table.game, press.pad.entry.cell
    blanks = game.header.geometry.blanks(game.sheet(press.seat).digits)
    way = 1 if onward else -1
    nearest = min(blanks, key=lambda blank: (way * (blank - cell) - 1) % len(CELLS), default=cell)
    press.set_entry(Entry(cell=nearest))


def _stop_walking(press: _Press) -> None:
    press.pad.walking = False


def _type_digit(press: _Press) -> None:
    table, console, seat, key = press
    if key != "0" and only_reads(table, console, seat):
        press.choose_after(Entry())
    elif is_lent(table, console):
        _buzz(press)
    elif reason := why_not_write(table, seat):
        press.refuse(reason)
    elif key == "0" and not may_erase(table.game):
        press.refuse(_("Nothing is erased in this game. [*] takes back a key."))
    elif key == "0" or press.is_a_digit():
        press.set_entry(replace(press.pad.entry, digit=int(key)))


def _step_back(press: _Press) -> None:
    press.set_entry(press.pad.entry.back())


def _back_out_or_undo(press: _Press) -> None:
    table, console, seat, _key = press
    if press.pad.spotlight or press.pad.view:
        press.pad.spotlight, press.pad.view = 0, PadView.USUAL
    elif table.slips.is_backing_out(console) or is_lent(table, console):
        return
    elif table.rules.allows(Action.UNDO):
        undo(table, console, seat)
    else:
        take_back(table, console, seat)


def _write(press: _Press) -> None:
    write(press.table, press.console, press.seat)


def _write_spotlit_or_read(press: _Press) -> None:
    table, console, seat, _key = press
    entry, spotlit = press.pad.entry, spotlit_digit(table, console)
    if spotlit and not table.game.sheet(seat).digits[entry.cell]:
        press.pad.entry = replace(entry, digit=spotlit)
        _write(press)
    else:
        read_line(table, console, seat)


def _has_marks(press: _Press) -> bool:
    """Whether the mode has pencil marks. If not, says so."""
    if not (has := press.table.rules.allows(Action.MARK)):
        name = table_mode(press.table.game.header.mode).name
        # Translators: {mode} is "Board Game".
        press.refuse(_("The {mode} has no pencil marks.", mode=name))
    return has


def _start_marking(press: _Press) -> None:
    table, entry = press.table, press.pad.entry
    if not _has_marks(press):
        return
    if table.game.sheet(press.seat).digits[entry.cell]:
        press.refuse(_("Pencil marks go in empty cells."))
    elif spotlit := spotlit_digit(table, press.console):
        press.set_entry(Entry())
        press.move(Action.MARK, entry.cell, spotlit)
    else:
        press.set_entry(Entry(entry.area, entry.cell, marking=True))


def _toggle_mark(press: _Press) -> None:
    if press.is_a_digit():
        press.move(Action.MARK, press.pad.entry.cell, int(press.key))


def _finish_marking(press: _Press) -> None:
    press.set_entry(Entry())


def _start_prefix(press: _Press) -> None:
    if press.key == Prefix.SPOTLIGHT or _has_marks(press):
        press.pad.prefix = Prefix(press.key)


def _fill_marks(press: _Press) -> None:
    _end_prefix(press)
    press.move(Action.FILL_MARKS)


def _clear_marks(press: _Press) -> None:
    _end_prefix(press)
    clear_all_marks(press.table, press.console, press.seat)


def _clear_cell(press: _Press) -> None:
    press.move(Action.CLEAR_CELL, press.pad.entry.cell)


def _spotlight(press: _Press) -> None:
    """A key that is no digit puts it out. After a digit that the grid lacks, it still waits."""
    digit = int(press.key) if press.key in "123456789" else 0
    if not digit or press.is_a_digit():
        _end_prefix(press)
        press.pad.spotlight = digit


def _redo(press: _Press) -> None:
    if next_redo(press.table.game, press.seat):
        _end_prefix(press)
        redo(press.table, press.console, press.seat)
    else:
        _spotlight(press)


def _next_view(press: _Press) -> None:
    table = press.table
    if only_computers_race(table.game):
        table.sitting.skips_to_end = True
    else:
        press.pad.view = PadView((press.pad.view + 1) % views(table.game))
        read_view(table, press.seat, press.pad.view)


def _swap_hint_view(press: _Press) -> None:
    press.pad.view = PadView.USUAL if press.pad.view % 2 else PadView.SWAPPED
    read_view(press.table, press.seat, press.pad.view)


def _help(press: _Press) -> None:
    if press.seat in press.table.game.header.helped:
        _light_a_box(press)
    else:
        ask_for_hint(press.table, press.console, press.seat)


def _light_a_box(press: _Press) -> None:
    """The child's helper in the Board Game."""
    table, console, seat, _key = press
    if reason := why_not_write(table, seat):
        press.refuse(reason)
    elif (box := helper_box(table.game)) is None:
        table.pads.flash(console, Flash(_("Helper"), _("No cell is easy just now.")))
    else:
        press.set_entry(Entry())
        cells = table.game.header.geometry.blocks[box]
        key = replace(aim(table, console), by_rows=False).keys(cells[0])[0]
        text = _("Look in box {box}. One of its cells can be worked out.", box=key)
        table.pads.flash(console, Flash(_("Helper"), text, cells, Glow.AREA, _HELPER_MS))


def _challenge_or_check(press: _Press) -> None:
    table, console = press.table, press.console
    if table.rules.is_solo:
        check_grid(table, console)
    elif not table.rules.allows(Action.CHALLENGE):
        press.refuse(_("Only the Board Game has challenges."))
    elif table.page is table.pages.facing(console):  # or else a challenge is open already
        open_challenge(table, console)


# D pauses on any page of a game, so it never comes here.
_USUAL = {"B": _help, "C": _challenge_or_check, "*": _step_back, _CURSOR: _choose, _OTHER: _buzz}
_AT_A_CELL = _USUAL | {_DIGIT: _type_digit, "0": _type_digit, "A": _start_marking}
_KEYS: dict[_State, dict[str, Callable[[_Press], None]]] = {
    _State.LOCKED: {"C": _challenge_or_check, _OTHER: lambda press: refuse_locked(press.table)},
    _State.WALKING: {
        _DIGIT: _walk,
        "0": _read_missing,
        "#": lambda press: read_line(press.table, press.console, press.seat),
        _OTHER: _then_again(_stop_walking),
    },
    _State.MESSAGE: {"*": _close_message, _OTHER: _then_again(_close_message)},
    _State.HINT: {
        "A": lambda press: finish_hint(press.table, press.console, press.seat),
        "B": _help,
        "C": lambda press: turn_back_hint(press.table),
        "#": _swap_hint_view,
        "*": _close_hint,
        _OTHER: _then_again(_close_hint),
    },
    _State.SPOTLIGHT: _USUAL
    | {
        "A": _by_ear(_start_walking, _spotlight),
        "B": _by_ear(_read_grid, _help),
        "#": _redo,
        "*": _spotlight,
        _OTHER: _spotlight,
    },
    _State.ALL_MARKS: {
        "A": _fill_marks,
        "0": _clear_marks,
        "*": _end_prefix,
        _OTHER: _then_again(_end_prefix),
    },
    _State.NOTHING: _USUAL
    | {
        _DIGIT: _choose,
        "0": _start_prefix,
        "A": _start_prefix,
        "#": _next_view,
        "*": _back_out_or_undo,
    },
    _State.BOX: _USUAL | {_DIGIT: _choose, "0": _read_missing},
    _State.CELL: _AT_A_CELL | {"#": _write_spotlit_or_read},
    _State.DIGIT: _AT_A_CELL | {"#": _write},
    _State.MARKING: _USUAL
    | {_DIGIT: _toggle_mark, "0": _clear_cell, "A": _finish_marking, "#": _finish_marking},
}
