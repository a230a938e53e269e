"""A running game in spoken words."""

from pi_app.contract.effects import Sound
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import allows
from pi_app.sudoku.grid import CELLS, NO_CELL, UNITS, Grid, digits_in
from pi_app.table.core.entry import NO_DIGIT
from pi_app.table.core.hint_pages import spoken_page
from pi_app.table.core.keypads import PadView
from pi_app.table.core.looks import cells_of
from pi_app.table.core.seating import is_private, is_rival
from pi_app.table.core.state import Table
from pi_app.table.core.words import (
    digit_or_blank,
    in_full_seconds,
    seconds_up,
    turn_of,
    unit_title,
    who,
)
from pi_app.table.game.moving import time_left
from pi_app.table.modes import table_mode
from pi_app.table.play.hint_screens import hint_page
from pi_app.table.play.prompts import digits_left, next_key
from pi_app.table.play.typing import only_reads, viewed_seat
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain
from pi_app.text.phrases import cell_words

_NONE = _("none")


def spoken_digits(grid: Grid, cells: tuple[int, ...]) -> Message:
    """Returns nine cells' digits in threes, to be read out."""
    words = [digit_or_blank(grid[cell]) for cell in cells]
    return joined(". ", (joined(", ", words[start : start + 3]) for start in (0, 3, 6)))


def _duration(ms: int) -> Message:
    minutes, seconds = divmod(seconds_up(ms), 60)
    whole = ngettext("{n} minute", "{n} minutes", minutes) if minutes else NOTHING
    return joined(" ", (whole, in_full_seconds(seconds)))


def read_line(table: Table, console: int, seat: int) -> None:
    """Reads out the chosen cell's row, the next time its column, and then its box."""
    if not table.choices.speech or is_private(table.game):
        table.sound(Sound.REFUSED)
        return
    pad = table.pads[console]
    unit = table.game.header.geometry.units_of[pad.entry.cell][pad.reading % 3]
    table.pads[console].reading = pad.reading + 1
    digits = spoken_digits(table.game.sheet(seat).digits, UNITS[unit])
    table.say(joined(": ", (unit_title(unit), digits)))


def read_view(table: Table, seat: int, view: PadView) -> None:
    """Reads out the time and the scores, or the cells of the seat that is being viewed."""
    game = table.game
    if not table.choices.speech or is_private(game):
        return
    if (viewed := viewed_seat(game, view)) is not None:
        tiles = _tiles(table, viewed, cells_of(game, viewed))
        table.say(joined(": ", (who(game.header, viewed), tiles)))
        return
    left = time_left(game)
    time = _duration(game.now) if left is None else _("{time} left", time=_duration(left))
    standing = table_mode(game.header.mode).spoken_standing(game, seat)
    empty = ngettext("{n} empty cell", "{n} empty cells", game.sheet(seat).digits.count(0))
    table.say(joined(". ", (time, *standing, empty)))


def _tiles(table: Table, seat: int, cells: frozenset[int]) -> Message:
    digits = table.game.sheet(seat).digits
    tiles = (_("{digit} in {cell}", digit=digits[c], cell=cell_words(c)) for c in sorted(cells))
    return joined(". ", tiles) or _NONE


def _latest(table: Table, game: Game) -> Message:
    """The latest tile that the listener could see being placed."""
    for move in reversed(game.moves[-2:]):
        stands = move.action is Action.PLACE and game.sheet(move.seat).digits[move.cell]
        if stands == move.digit > 0 and not is_rival(game, move.seat):
            name, cell = who(game.header, move.seat), cell_words(move.cell)
            return _("{name} wrote {digit} in {cell}", name=name, digit=move.digit, cell=cell)
    return NOTHING


def play_speech(table: Table, console: int, seat: int | None) -> Message:
    """Returns what is said of the running game at that keypad."""
    game, pad = table.game, table.pads[console]
    if seat is None or is_private(game):
        return _("The duel is on.")
    entry, sheet = pad.entry, game.sheet(seat)
    words = next_key(table, console, seat)
    if entry.begun and only_reads(table, console, seat) and not allows(game, Action.MARK):
        words = _("Reading only")
    if entry.marking:
        marks = joined(", ", map(plain, digits_in(sheet.marks[entry.cell]))) or _NONE
        return joined(". ", (_("Marks: {digits}", digits=marks), words))
    if entry.digit != NO_DIGIT:
        return joined(". ", (plain(entry.digit), words))
    if entry.cell != NO_CELL:
        digit = sheet.digits[entry.cell]
        holds = joined(": ", (cell_words(entry.cell), digit_or_blank(digit)))
        return joined(". ", (holds, words, _("[#] reads its row, column and box.")))
    if entry.area:
        return joined(". ", (spoken_digits(sheet.digits, entry.area), words))
    if (page := hint_page(table.sitting.hint)) is not None:
        return spoken_page(page)
    if pad.spotlight and not pad.prefix:
        cells = frozenset(cell for cell in CELLS if sheet.digits[cell] == pad.spotlight)
        return joined(". ", (_tiles(table, seat, cells), digits_left(game, seat, pad.spotlight)))
    turn = turn_of(game.header, game.turn.seat) if game.turn else NOTHING
    return words if pad.prefix else joined(". ", (_latest(table, game), turn, words))
