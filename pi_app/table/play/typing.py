"""The move that a seat is typing: whether it may, on which keypad, and writing it."""

from pi_app.contract.events import MAIN
from pi_app.contract.parts import Part
from pi_app.contract.scene import SEAT_NAMES
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import allows
from pi_app.rules.turns import running_turn
from pi_app.table.core.entry import NO_DIGIT, Entry
from pi_app.table.core.keypads import PadView, Prefix
from pi_app.table.core.seating import is_private, is_racing, seat_at
from pi_app.table.core.state import Table
from pi_app.table.core.words import who, whose_turn
from pi_app.table.game.moving import has_written, make_move
from pi_app.text.message import NOTHING, Message, _


def may_erase(game: Game) -> bool:
    """Whether tiles can be erased and overwritten in this game."""
    return allows(game, Action.ERASE) and not game.header.tournament


def is_taken(game: Game, seat: int, cell: int) -> bool:
    """Whether the cell holds a digit that the seat cannot change."""
    return bool((game.header.puzzle if may_erase(game) else game.sheet(seat).digits)[cell])


def cells_can_be_pressed(table: Table) -> bool:
    """Whether the grid has switches, and they are working."""
    is_set_up = not table.build.has_overlay or table.usb.calibration is not None
    return table.build.pressable and is_set_up and not table.lost & {Part.CELLS, Part.GRID}


def why_not(table: Table, seat: int) -> Message:
    """Returns why this seat cannot go to a cell or ask for a hint now, or nothing."""
    in_a_team = table.game.turn is not None and allows(table.game, Action.MARK)
    return NOTHING if in_a_team else why_not_write(table, seat)


def is_lent(table: Table, console: int) -> bool:
    """Whether this is the shared keypad, and a player has borrowed it to hear the grid."""
    return console == MAIN and table.slips.lent_until is not None


def is_locked(table: Table, console: int) -> bool:
    """Whether no move can be typed at this OLED until the mover taps."""
    turn = table.game.turn
    in_use = turn is not None and _has_only_a_keypad(table, turn.seat) and not awaits_tap(table)
    return table.slips.locks(console) and not in_use


def _has_only_a_keypad(table: Table, seat: int) -> bool:
    return seat not in table.pads.consoles and seat in table.usb.owners().values()


def takes_own_key(table: Table, owner: int, key: str) -> bool:
    """Whether a key counts at the OLED that its keypad works, and if not says why.

    A seat's keypad with no screen writes only while the table's OLED is that seat's.
    """
    seat = seat_at(table, MAIN)
    if owner == MAIN or owner in table.pads.consoles or seat is None:
        return True
    if owner == seat and is_lent(table, MAIN):
        table.slips.lent_until = None
        table.pads.reset(MAIN)
    if owner == seat or (key == "C" and allows(table.game, Action.CHALLENGE)):
        return True
    name = who(table.game.header, seat)
    text = _("That is {colour}'s keypad. Wait for {name}.", colour=SEAT_NAMES[owner], name=name)
    table.refuse(MAIN, text)
    return False


def awaits_tap(table: Table) -> bool:
    """Whether the mover's next tap takes their turn up, and does not pass it.

    A player with a keypad of their own needs no tap, unless the shared one has just asked for it.
    """
    turn, slips = table.game.turn, table.slips
    lent = is_lent(table, MAIN)
    if turn is None or table.game.header.computer_level(turn.seat) or not (slips.locked or lent):
        return False
    if turn.seat not in table.pads.consoles and (lent or not _has_only_a_keypad(table, turn.seat)):
        return True
    typing = table.pads[table.pads.of_seat(turn.seat)].entry.begun
    return (lent or slips.lock_was_tried) and not turn.written and not typing


def refuse_locked(table: Table) -> None:
    """Refuses a press on the locked keypad or grid, and asks for the tap that unlocks it."""
    table.slips.lock_was_tried = True
    header, seat = table.game.header, running_turn(table.game).seat
    ask = _("It is {name}'s turn.\nIt begins with a tap of their button.", name=who(header, seat))
    table.refuse(MAIN, ask if awaits_tap(table) else whose_turn(header, seat))


def only_reads(table: Table, console: int, seat: int) -> bool:
    """Whether the keypad is being used to hear the grid, by someone who may not write."""
    return is_lent(table, console) or (table.choices.speech and bool(why_not_write(table, seat)))


def why_not_write(table: Table, seat: int) -> Message:
    """Returns why this seat cannot write a digit now, or nothing."""
    game = table.game
    mover = game.turn.seat if game.turn else seat
    if mover != seat or game.header.computer_level(seat):
        return whose_turn(game.header, mover)
    if has_written(game):
        return _("One number a turn. Tap your button to pass.")
    return NOTHING if is_racing(game, seat) else _("Your race is over.")


def set_entry(table: Table, console: int, seat: int, entry: Entry) -> None:
    """Changes what is typed. A seat with a console has two keypads, but only one move."""
    other = seat if console == MAIN else MAIN
    shared = not is_private(table.game) and seat_at(table, other) == seat
    if table.pads[other].entry.begun and shared and not only_reads(table, console, seat):
        table.pads[other].entry = Entry()
    pad = table.pads[console]
    stays = pad.view == PadView.SWAPPED and table.has_grid and not is_private(table.game)
    view = pad.view if stays else PadView.USUAL
    table.pads[console].entry = entry
    table.pads[console].prefix = Prefix.NONE
    table.pads[console].view = view
    table.pads[console].reading = 0


def spotlit_digit(table: Table, console: int) -> int:
    """Returns the spotlight's digit, which # and A use at a cell of one's own grid."""
    return table.pads[console].spotlight if table.game.turn is None else 0


def write(table: Table, console: int, seat: int) -> bool:
    """Plays the move that is typed. Returns whether it was allowed."""
    entry = table.pads[console].entry
    set_entry(table, console, seat, Entry())
    if table.game.turn is not None:
        table.pads[console].spotlight = 0
    has_marks = table.game.sheet(seat).marks[entry.cell] and allows(table.game, Action.CLEAR_CELL)
    action = Action.PLACE if entry.digit else Action.CLEAR_CELL if has_marks else Action.ERASE
    return make_move(table, console, seat, action, entry.cell, entry.digit)


def views(game: Game) -> int:
    """Returns how many views # goes through."""
    return PadView.FIRST_SEAT + (len(game.header.seats) if game.turn else 0)


def viewed_seat(game: Game, view: PadView) -> int | None:
    """Returns the seat whose cells that view shows, if any."""
    return game.header.seats[view - PadView.FIRST_SEAT] if view >= PadView.FIRST_SEAT else None


def has_typed(table: Table, seat: int) -> bool:
    """Whether a tap of this seat's button would write a number."""
    console = busy_pad(table, seat)
    return seat_at(table, console) == seat and table.pads[console].entry.digit != NO_DIGIT


def busy_pad(table: Table, seat: int) -> int:
    """Returns which of a seat's two keypads it is using."""
    if seat not in table.pads.consoles:
        return MAIN
    pad = table.pads[seat]
    busy = pad.entry.begun or ((pad.spotlight or pad.view) and not table.pads[MAIN].entry.begun)
    return seat if busy or is_private(table.game) else MAIN
