"""Hints: asking for one, showing it a page at a time, and doing what it says."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import FindHint
from pi_app.contract.events import HintReady
from pi_app.rules import referee
from pi_app.rules.game import Game, Sheet
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.trial import may_hint
from pi_app.sudoku.grid import CELLS, bit, digits_in, with_value
from pi_app.sudoku.hint import Hint
from pi_app.sudoku.marks import Marks, without
from pi_app.table.core.entry import Entry
from pi_app.table.core.games import OpenHint
from pi_app.table.core.keypads import Flash, PadView
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.seating import is_inked, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.game.moving import make_move
from pi_app.table.play.hint_screens import hint_page
from pi_app.table.play.typing import set_entry, why_not
from pi_app.text.message import _
from pi_app.text.phrases import as_sentence, cell_words

_SHORT = 3  # the pages of a hint that rests on no earlier step


def ask_for_hint(table: Table, console: int, seat: int) -> None:
    """Takes a new hint, or shows the next page of the open one."""
    game, hint = table.game, table.sitting.hint
    if not may_hint(game):
        table.refuse(console, _("This game has no hints."))
        return
    if reason := why_not(table, seat):
        table.refuse(console, reason)
        return
    on_grid = table.pads[console].view == PadView.SWAPPED and hint_page(hint) is not None
    set_entry(table, console, seat, Entry())
    table.pads[console].spotlight = 0
    table.pads[console].view = PadView.SWAPPED if on_grid else PadView.USUAL
    sheet = game.sheet(seat)
    is_long = hint is not None and hint.hint is not None and len(hint.hint.pages) > _SHORT
    if hint is None or (hint.hint and _is_done(hint.hint, sheet)):
        after_warning(table, console, seat, partial(_take_new_hint, console=console, seat=seat))
    elif is_long and _has_all_marks(game, seat) and not hint.from_marks:
        find_hint_again(table, 0)  # with the new marks, it is one step
    elif not hint.shown:
        table.sitting.hint = replace(hint, shown=True)
    elif hint.hint is not None:
        table.sitting.hint = replace(hint, page=min(hint.page + 1, len(hint.hint.pages) - 1))


def _take_new_hint(table: Table, console: int, seat: int) -> None:
    if make_move(table, console, seat, Action.HINT):
        _find(table, seat, asker=seat)


def find_hint_again(table: Table, page: int) -> None:
    """Opens, at that page, a hint that has been counted already."""
    _find(table, shown_seat(table.game), page=page)


def _find(table: Table, seat: int, asker: int = 0, page: int = 0) -> None:
    request, header, sheet = table.outbox.next_serial(), table.game.header, table.game.sheet(seat)
    filled = _has_all_marks(table.game, seat)
    table.sitting.hint = OpenHint(request, page=page, asker=asker, from_marks=filled)
    table.outbox.ask(
        FindHint(
            request, header.puzzle, sheet.digits, sheet.marks, sheet.removed_marks, header.geometry
        )
    )


def _has_all_marks(game: Game, seat: int) -> bool:
    sheet = game.sheet(seat)
    return all(sheet.marks[cell] for cell in game.header.geometry.blanks(sheet.digits))


def turn_back_hint(table: Table) -> None:
    """Shows the open hint's page before."""
    hint = table.sitting.hint
    assert hint is not None
    table.sitting.hint = replace(hint, page=max(0, hint.page - 1))


def finish_hint(table: Table, console: int, seat: int) -> None:
    """Skips to the open hint's last page, and from there does what it says."""
    hint = table.sitting.hint
    if hint is None or hint.hint is None:
        return
    last = len(hint.hint.pages) - 1
    if hint.page < last:
        table.sitting.hint = replace(hint, page=last)
    elif reason := why_not(table, seat):
        table.refuse(console, reason)
    else:
        _apply_hint(table, console, seat, hint.hint)


def hide_hint(table: Table) -> None:
    """Takes the open hint off the screen. B brings it back, and it is not counted again."""
    if table.sitting.hint is not None:
        table.sitting.hint = replace(table.sitting.hint, shown=False)


def take_hint(table: Table, ready: HintReady) -> None:
    """Shows the hint that the thinker has found, if it is still wanted."""
    hint = table.sitting.hint
    if hint is None or hint.request != ready.request:
        return
    if ready.hint is None:
        table.sitting.hint = None
        table.pads.announce(Flash(_("No hint"), _("Something went wrong. Press [B] to try again.")))
        return
    page = min(hint.page, len(ready.hint.pages) - 1)
    table.sitting.hint = replace(hint, hint=ready.hint, page=page)
    if hint.asker and ready.hint.technique:
        table.settings.note_hint(table.game.header.name_of(hint.asker), ready.hint.technique)


def _is_done(hint: Hint, sheet: Sheet) -> bool:
    """Whether the marks show that the player has followed it. A change of tiles closes a hint."""
    if hint.restores:
        return not sheet.removed_marks[hint.cell] & bit(hint.restores.digit)
    return bool(hint.removes) and _marks_after(hint, sheet) == sheet.marks


def _apply_hint(table: Table, console: int, seat: int, hint: Hint) -> None:
    table.pads[console].view = PadView.USUAL
    if hint.removes or hint.restores:
        _change_marks(table, console, seat, _marks_after(hint, table.game.sheet(seat)))
    elif not hint.digit:
        make_move(table, console, seat, Action.ERASE, hint.cell)
    elif make_move(table, console, seat, Action.PLACE, hint.cell, hint.digit) and is_inked(table):
        words = _("Write {digit} in {cell}.", digit=hint.digit, cell=cell_words(hint.cell))
        table.pads.flash(console, Flash(_("Pens out"), words))


def _marks_after(hint: Hint, sheet: Sheet) -> Marks:
    if hint.restores is None:
        return without(sheet.marks, hint.removes)
    cell, digit = hint.restores
    return with_value(sheet.marks, cell, sheet.marks[cell] | bit(digit))


def _change_marks(table: Table, console: int, seat: int, wanted: Marks) -> None:
    """Saved once, so that a power cut leaves all of it or none."""
    game = table.game
    before = game.sheet(seat).marks
    try:
        for cell in CELLS:
            for digit in digits_in(before[cell] ^ wanted[cell]):
                game = referee.apply(game, Move(game.now, seat, Action.MARK, cell, digit))
    except Refused as refusal:
        table.refuse(console, as_sentence(refusal.message))
        return
    table.sitting.game = game
    table.sitting.hint = None
    table.games.save()
    words = _("Done. [B] gives the next hint.")
    table.pads.flash(console, Flash(_("The marks"), words, star_undoes=True))


def after_warning(table: Table, console: int, seat: int, take: Callable[[Table], None]) -> None:
    """Does something that counts as a hint. A named player is first asked, once a game."""
    game = table.game
    if table.sitting.hint_warned or game.sheet(seat).hints or not any(game.header.names):
        take(table)
        return

    def agree(table: Table) -> None:
        table.sitting.hint_warned = True
        take(table)

    text = _("A game with a hint adds no points to the ledger, and sets no best time.")
    in_play = table.pages.facing(console).runs_clock()
    table.pages.open(_HintWarning(_("Take a hint?"), text, agree, console=console, in_play=in_play))


class _HintWarning(LossQuestion, frozen=True, kw_only=True):
    """The game goes on around it."""

    in_game = True
    ignores_first_taps = False
    console: int
    in_play: bool  # and not in a pause

    def runs_clock(self) -> bool:
        return self.in_play

    def covers(self, console: int) -> bool:
        return console == self.console

    def turn_ended(self, table: Table) -> None:
        table.pages.close(self)

    def tap(self, table: Table, seat: int) -> None:
        table.pages.below(self).tap(table, seat)
