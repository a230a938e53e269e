"""Hands each press that counts to its page. A button taps on release, or challenges if held."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from pi_app.contract import events as on
from pi_app.contract.effects import PlaySound, Sound
from pi_app.contract.placement import Point, board_point, cell_under
from pi_app.contract.usb import NUM_LOCK
from pi_app.rules.moves import Action
from pi_app.rules.turns import running_turn
from pi_app.table import idle
from pi_app.table.asking import take_d
from pi_app.table.core.cursor import CURSOR_KEYS, meant_key
from pi_app.table.core.entry import Entry
from pi_app.table.core.keypads import Keypad
from pi_app.table.core.looks import top_scene
from pi_app.table.core.seating import people, shown_geometry
from pi_app.table.core.slips import HOLD_MS, MOVERS_HOLD_MS, Hold
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.game.moving import make_move
from pi_app.table.play.pause import ask_for_pause
from pi_app.table.play.typing import busy_pad, has_typed
from pi_app.table.usb.overlay import take_touch
from pi_app.table.voice_menu import LONGER_TURNS_KEY, lengthen_turns
from pi_app.text.message import _


def take_press(table: Table, press: on.Press) -> None:
    """Acts on a key, a cell or a seat button. What wakes the table does nothing else."""
    table.ear.pressed |= not isinstance(press, on.ButtonDown)
    if idle.wake(table):
        table.slips.holds.clear()
    elif isinstance(press, on.KeyPressed):
        _take_key(table, press.key, Keypad(press.console, press.seven_on_top))
    elif isinstance(press, on.ButtonDown):
        _button_down(table, press.seat)
    elif isinstance(press, on.ButtonUp):
        _button_up(table, press.seat)
    elif isinstance(press, on.CellPressed):
        _touch(table, board_point(press.cell))
    elif (point := take_touch(table, (press.x, press.y))) is not None:
        _touch(table, point)


def _touch(table: Table, point: Point) -> None:
    """A touch means the cell that is seen there, and nothing where the puzzle has no cell."""
    cell = cell_under(top_scene(table), point, table.build.draws_lines)
    if cell is None or cell not in shown_geometry(table).cells:
        return
    table.slips.note_cell(on.MAIN)
    if table.slips.takes_press(on.MAIN):
        table.pads[on.MAIN].flash, table.pads[on.MAIN].steering = None, False
        table.pads[on.MAIN].walking, table.pads.last_used = False, on.MAIN
        table.page.press(table, cell)


def _take_key(table: Table, key: str, keypad: Keypad) -> None:
    console = table.pads.of_seat(keypad.owner)
    page = table.pages.facing(console)
    table.ear.keyed = True
    if key in CURSOR_KEYS:
        table.slips.note_cell(console)
    if key in CURSOR_KEYS and page.cursor_cell(table, console) is None:
        if key != NUM_LOCK:  # which people press on any number pad, out of habit
            table.sound(Sound.REFUSED)
    elif not table.slips.takes_key(console, key):
        table.sound(Sound.REFUSED)
    elif key == "D" or page.takes_key_of(table, keypad.owner, key):
        table.pads.last_used, table.pads.in_hand[console] = console, keypad
        offered = table.ear.offers_longer_turns
        table.ear.offers_longer_turns &= key == "D"  # the offer comes with word of D twice
        if key == "D" and table.choices.speech:
            take_d(table, keypad.owner, _pauses(table, console), partial(_key, table, key, console))
        elif key == LONGER_TURNS_KEY and offered:
            lengthen_turns(table, console)
        elif meant := meant_key(table, console, key):
            _key(table, meant, console)
        else:
            table.sound(Sound.KEY)


def _pauses(table: Table, console: int) -> bool:
    """Whether D pauses a game at that keypad."""
    page = table.pages.facing(console)
    return page.in_game and not page.must_be_read and table.games.is_unfinished


def _key(table: Table, key: str, console: int) -> None:
    page, closed = table.pages.facing(console), table.pads[console].flash
    if key == "D" and _pauses(table, console):
        ask_for_pause(table, console)
    else:
        page.key(table, key, console)
    pad = table.pads[console]
    if pad.flash is closed:
        pad.flash = None
    table.slips.note_backing_out(console, key == "*" and not (pad.flash and pad.flash.star_undoes))
    if console == on.MAIN and PlaySound not in map(type, table.outbox.effects):
        table.sound(Sound.KEY)


def _button_down(table: Table, seat: int) -> None:
    table.slips.holds.pop(seat, None)
    if table.slips.takes_button(table.pads.of_seat(seat)):
        table.slips.holds[seat] = replace(_new_hold(table, seat), typed=_typed(table, seat))
    else:
        table.sound(Sound.REFUSED)


def _new_hold(table: Table, seat: int) -> Hold:
    if not _may_challenge(table, seat) or table.slips.is_beaten_to_it(seat):
        return Hold(table.now)
    game = table.game
    is_mover = running_turn(game).seat == seat
    if is_mover and (running_turn(game).written or has_typed(table, seat)):
        return Hold(table.now)  # the OLED shows their own number, and asks for their button
    # A hold is about the number that the OLED shows, which is the latest.
    target = next(((number.cell, number.at) for number in game.numbers[-1:]), None)
    return Hold(table.now, table.now + (MOVERS_HOLD_MS if is_mover else HOLD_MS), target)


def _button_up(table: Table, seat: int) -> None:
    hold = table.slips.holds.pop(seat, None)
    if hold is None or _typed(table, seat) not in (None, hold.typed):
        return
    held = table.now - hold.since >= HOLD_MS
    console = table.pads.of_seat(seat)
    if table.slips.takes_tap(seat, console, hold):
        pad = table.pads[console]
        if pad.flash and not pad.flash.is_verdict:
            pad.flash = None
        table.page.release(table, seat, held)


def _typed(table: Table, seat: int) -> Entry | None:
    if table.being_played and has_typed(table, seat):
        return table.pads[busy_pad(table, seat)].entry
    return None


def _may_challenge(table: Table, seat: int) -> bool:
    if not table.page.takes_holds or not table.games.is_unfinished:
        return False
    return table.rules.allows(Action.CHALLENGE) and seat in people(table.game.header)


def timers(table: Table) -> Iterator[Timer]:
    """Yields when each held button challenges, and when a lent keypad goes back."""
    for seat, hold in table.slips.holds.items():
        if hold.challenges_at is not None:
            yield Timer(hold.challenges_at, partial(_challenge, table, seat))
    if table.slips.lent_until is not None:
        yield Timer(table.slips.lent_until, partial(_end_lending, table))


def _challenge(table: Table, seat: int) -> None:
    hold, console = table.slips.holds.pop(seat), table.pads.of_seat(seat)
    if not _may_challenge(table, seat):
        return
    if hold.target is None:
        table.refuse(console, _("There is nothing to challenge. A short tap passes."))
    elif hold.target not in {(number.cell, number.at) for number in table.game.numbers}:
        table.refuse(console, _("That number has been wiped."))
    else:
        make_move(table, console, seat, Action.CHALLENGE, hold.target[0])


def _end_lending(table: Table) -> None:
    table.slips.lent_until = None
    table.slips.renew_turn()  # the mover may be about to tap, to get the keypad back
    table.pads.reset(on.MAIN)  # where the listener had got to must not become the start of a move
