"""What a seat, or the table as a whole, can do."""

from enum import StrEnum

from msgspec import Struct

from pi_app.sudoku.grid import NO_CELL
from pi_app.text.message import Message, pgettext, plain

SEATS = (1, 2, 3, 4)
TABLE = 0  # in place of a seat, for what everyone agrees on; "*" in a record


class Action(StrEnum):
    PLACE = "place"
    PASS = "pass"
    CHALLENGE = "challenge"
    ERASE = "erase"
    MARK = "mark"
    FILL_MARKS = "fill-marks"  # pencil the legal digits into the empty cells
    UNDO = "undo"
    HINT = "hint"
    RESIGN = "resign"
    REWIND = "rewind"
    RESTART = "restart"
    GIVE_UP = "give-up"
    WAIT = "wait"
    REDO = "redo"
    TAKE_BACK = "take-back"  # lift one's own latest number of the running turn
    CLEAR_MARKS = "clear-marks"  # wipe every mark
    CLEAR_CELL = "clear-cell"  # wipe one cell's marks


TABLE_ACTIONS = frozenset({Action.REWIND, Action.RESTART, Action.GIVE_UP, Action.WAIT})
DIGIT_ACTIONS = frozenset({Action.PLACE, Action.MARK})
CELL_ACTIONS = DIGIT_ACTIONS | {Action.CHALLENGE, Action.ERASE, Action.CLEAR_CELL}


_ACTION_NAMES = {
    Action.PLACE: pgettext("move", "place"),
    Action.PASS: pgettext("move", "pass"),
    Action.CHALLENGE: pgettext("move", "challenge"),
    Action.ERASE: pgettext("move", "erase"),
    Action.MARK: pgettext("move", "mark"),
    Action.UNDO: pgettext("move", "undo"),
    Action.REDO: pgettext("move", "redo"),
    Action.HINT: pgettext("move", "hint"),
    Action.RESIGN: pgettext("move", "resign"),
    Action.REWIND: pgettext("move", "rewind"),
    Action.RESTART: pgettext("move", "restart"),
    Action.FILL_MARKS: pgettext("move", "fill-marks"),
    Action.TAKE_BACK: pgettext("move", "take-back"),
    Action.CLEAR_MARKS: pgettext("move", "clear-marks"),
    Action.CLEAR_CELL: pgettext("move", "clear-cell"),
}


def action_name(action: Action) -> Message:
    """Names the action as a noun, for the move log and for refusals."""
    return _ACTION_NAMES.get(action) or plain(action)


class Move(Struct, frozen=True):
    at: int  # game time, in milliseconds
    seat: int
    action: Action
    cell: int = NO_CELL
    digit: int = 0


class Refused(Exception):
    """The rules forbid the move. The message suits the OLED: 40 characters at most."""

    @property
    def message(self) -> Message:
        """Gives the reason as a message, which the table can translate."""
        reason = self.args[0]
        return reason if isinstance(reason, Message) else plain(reason)
