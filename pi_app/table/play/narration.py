"""A running game in spoken words: what its grid and lights show, and the keys that read it out."""

from pi_app.contract.effects import Sound
from pi_app.contract.scene import Screen
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import allows
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.entry import NO_DIGIT
from pi_app.table.core.hint_pages import spoken_page
from pi_app.table.core.keypads import PadView, Prefix
from pi_app.table.core.looks import cells_of
from pi_app.table.core.reading import Reading
from pi_app.table.core.screen_words import screen_lines
from pi_app.table.core.seating import aim, is_private, is_racing, seat_at
from pi_app.table.core.state import Table
from pi_app.table.core.words import in_full_seconds, seconds_up, turn_of, who
from pi_app.table.game.moving import time_left
from pi_app.table.listener import is_brief
from pi_app.table.modes import table_mode
from pi_app.table.play.hint_screens import hint_page
from pi_app.table.play.prompts import (
    END_SPOTLIGHT,
    UNDO,
    digits_left,
    next_key,
    standing_note,
    tips,
)
from pi_app.table.play.typing import is_lent, is_locked, only_reads, spotlit_digit, viewed_seat
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain
from pi_app.text.phrases import cell_words

_NONE = _("none")
# Translators: this and the next six are only ever spoken.
_CURSOR = _("[0][A] cursor")
_WHOLE_GRID = _("[0][B] reads the whole grid")
_MISSING = _("[0] what is missing")
_WALKING = _("[2][4][6][8] step  [3] next empty cell  [1] the one before")
_STOP = _("[5] chooses this cell")
_CLEAR = _("[0] clears the marks")
_IN_A_HINT = _("[A] last page, and again to do it  [*] close")


def _reading(table: Table, seat: int) -> Reading:
    header, sheet = table.game.header, table.game.sheet(seat)
    return Reading(
        digits=sheet.digits,
        marks=sheet.marks,
        givens=header.puzzle,
        geometry=header.geometry,
        brief=is_brief(table),
    )


def may_read(table: Table, console: int) -> bool:
    """Whether the grid can be read out. If not, it buzzes, and says why if speech is on."""
    if not table.choices.speech:
        table.sound(Sound.REFUSED)
    elif is_private(table.game):
        table.refuse(console, _("A private grid is not read out."))
    else:
        return True
    return False


def read_line(table: Table, console: int, seat: int) -> None:
    """Reads out the chosen cell's row, the next time its column, and so on through its units."""
    if may_read(table, console):
        pad = table.pads[console]
        table.say(_reading(table, seat).unit(pad.entry.cell, pad.reading))
        pad.reading += 1


def read_missing(table: Table, console: int, seat: int) -> None:
    """Says which digits the chosen box or row lacks, or each unit of the chosen cell."""
    if may_read(table, console):
        table.say(_reading(table, seat).missing(table.pads[console].entry, aim(table, console)))


def read_grid(table: Table, console: int, seat: int) -> None:
    """Reads out every row."""
    if may_read(table, console):
        table.say(_reading(table, seat).whole())


def read_view(table: Table, seat: int, view: PadView) -> None:
    """Reads out the time and the scores, or the cells of the seat that is being viewed."""
    game = table.game
    if not table.choices.speech:
        return
    if (viewed := viewed_seat(game, view)) is not None:
        tiles = _tiles(table, viewed, cells_of(game, viewed))
        table.say(joined(": ", (who(game.header, viewed), tiles)))
        return
    left = time_left(game)
    time = _duration(game.now) if left is None else _("{time} left", time=_duration(left))
    if is_private(game):
        table.say(time)
        return
    standing = table_mode(game.header.mode).spoken_standing(game, seat)
    blanks = len(game.header.geometry.blanks(game.sheet(seat).digits))
    empty = ngettext("{n} empty cell", "{n} empty cells", blanks)
    table.say(joined(". ", (time, *standing, empty)))


def _duration(ms: int) -> Message:
    minutes, seconds = divmod(seconds_up(ms), 60)
    whole = ngettext("{n} minute", "{n} minutes", minutes) if minutes else NOTHING
    return joined(" ", (whole, in_full_seconds(seconds)))


def _tiles(table: Table, seat: int, cells: frozenset[int]) -> Message:
    digits = table.game.sheet(seat).digits
    tiles = (_("{digit} in {cell}", digit=digits[c], cell=cell_words(c)) for c in sorted(cells))
    return joined(". ", tiles) or _NONE


def _shows_hint(table: Table, console: int) -> bool:
    hint = table.sitting.hint
    return hint is not None and hint.shown and not table.pads[console].entry.begun


def play_lines(table: Table, console: int, screen: Screen) -> tuple[Message, ...]:
    """Returns whose turn it is, and what the keys have picked out. Of a private grid, nothing."""
    game, pad, seat = table.game, table.pads[console], seat_at(table, console)
    if seat is None or not is_racing(game, seat):
        return screen_lines(screen)
    if is_private(game):
        return (_("The duel is on."),)
    turn = NOTHING
    # Left out while the keypad is lent, so that it is news when the mover has it back.
    if game.turn is not None and not is_lent(table, console):
        turn = (who if is_brief(table) else turn_of)(game.header, game.turn.seat)
    # That the keys will not write is news, and must not fade as an instruction does.
    barred = is_locked(table, console) or is_lent(table, console)
    lines = (turn, play_instruction(table, console, screen) if barred else NOTHING)
    if pad.entry.marking:
        return lines
    if pad.entry.begun:
        return (*lines, _reading(table, seat).entry(pad.entry, aim(table, console)))
    if _shows_hint(table, console):
        page = hint_page(table.sitting.hint)
        if page is None:
            return (*lines, *screen_lines(screen))
        return (*lines, *spoken_page(page, game.header.geometry))
    if pad.prefix and is_brief(table):
        return (*lines, plain(pad.prefix))
    if pad.spotlight and not pad.prefix:
        digits = game.sheet(seat).digits
        cells = frozenset(cell for cell, digit in enumerate(digits) if digit == pad.spotlight)
        return (*lines, _tiles(table, seat, cells), digits_left(game, seat, pad.spotlight))
    return lines


def play_instruction(table: Table, console: int, screen: Screen) -> Message:
    """Returns what to press next, without the tips that take turns on the bottom line."""
    game, pad, seat = table.game, table.pads[console], seat_at(table, console)
    entry, words = pad.entry, next_key(table, console, seat)
    if seat is None:
        return words
    if _shows_hint(table, console) or viewed_seat(game, pad.view) is not None:
        return screen.prompt
    at_a_cell = entry.cell != NO_CELL and entry.digit == NO_DIGIT and not entry.marking
    if is_private(game):
        if at_a_cell and spotlit_digit(table, console):  # the bottom line names the digit
            words = _("[#] write  [A] mark it")
        return joined(": ", (who(game.header, seat), words))
    if pad.walking and at_a_cell:
        return joined("  ", (_WALKING, _MISSING, _STOP))
    if entry.begun and only_reads(table, console, seat) and not allows(game, Action.MARK):
        words = _("Reading only")
    reads = at_a_cell and not spotlit_digit(table, console)
    return joined("  ", (words, _reading(table, seat).units_key() if reads else NOTHING))


def play_keys(table: Table, console: int) -> tuple[Message, ...]:
    """Returns the other keys that do something just now."""
    game, pad, seat = table.game, table.pads[console], seat_at(table, console)
    if seat is None or not is_racing(game, seat) or is_locked(table, console):
        return ()
    if pad.entry.marking or pad.prefix is Prefix.ALL_MARKS:
        return (_CLEAR,)
    if pad.entry.cell != NO_CELL:
        return ()
    if _shows_hint(table, console):
        return (_IN_A_HINT,)
    # While there is a spotlight, * puts it out and undoes nothing.
    end = END_SPOTLIGHT if pad.spotlight else NOTHING
    others = [tip for tip in tips(game) if not (end and tip == UNDO)]
    if is_private(game):
        return () if pad.entry.area else (end, *others)
    if pad.entry.area:
        return (_MISSING,)
    hold = _("Hold button to challenge") if game.numbers else NOTHING
    return (standing_note(table, console, seat), end, hold, *others, _CURSOR, _WHOLE_GRID)
