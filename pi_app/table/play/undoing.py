"""Undo, redo and taking a number back, each with a word on what it did."""

from itertools import takewhile

from pi_app.contract.scene import Glow
from pi_app.rules.board import number_to_take_back
from pi_app.rules.game import Game, Step
from pi_app.rules.moves import Action
from pi_app.rules.steps import next_redo, next_undo
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.keypads import Flash
from pi_app.table.core.state import Table
from pi_app.table.game.moving import make_move
from pi_app.table.game.pen_tasks import PenTask
from pi_app.text.message import Message, _, ngettext
from pi_app.text.phrases import cell_words


def undo(table: Table, console: int, seat: int) -> None:
    """Takes back the seat's latest step, and says what it was."""
    _step(table, console, seat, Action.UNDO, next_undo(table.game, seat))


def take_back(table: Table, console: int, seat: int) -> None:
    """Lifts the number that the mover has just written in the Board Game, if the rules allow."""
    number = number_to_take_back(table.game, seat)
    if number is None or not make_move(table, console, seat, Action.TAKE_BACK):
        return
    table.slips.renew_turn()  # a tap that was on its way to pass would now pass an empty turn
    if not isinstance(table.page, PenTask):
        cell = cell_words(number.cell)
        text = _("The {digit} in {cell} is taken back.", digit=number.digit, cell=cell)
        flash = Flash(_("Taken back"), text, (number.cell,), Glow.AREA, star_undoes=True)
        table.pads.flash(console, flash)


def redo(table: Table, console: int, seat: int) -> None:
    """Puts back the step that was last undone, and says what it was."""
    _step(table, console, seat, Action.REDO, next_redo(table.game, seat))


def _step(table: Table, console: int, seat: int, action: Action, step: Step | None) -> None:
    forward = action is Action.REDO
    count = _steps_together(table.game, seat, redo=forward)
    made = all(make_move(table, console, seat, action) for _each in range(count))
    # A task for the pens says it already.
    if not made or step is None or not table.games.is_unfinished or isinstance(table.page, PenTask):
        return
    text = _what_happened(step, forward)
    if count > 1:
        text = ngettext("{n} mark has changed.", "{n} marks have changed.", count)
    cells = () if step.cell == NO_CELL or count > 1 else (step.cell,)
    title = _("Redone") if forward else _("Undone")
    table.pads.flash(console, Flash(title, text, cells, Glow.AREA, star_undoes=True))


def _what_happened(step: Step, forward: bool) -> Message:
    if step.action is Action.FILL_MARKS:
        return _("The marks are filled in again.") if forward else _("The marks are as before.")
    if step.action in (Action.CLEAR_MARKS, Action.CLEAR_CELL):
        return _("The marks are cleared again.") if forward else _("The marks are as before.")
    if step.action is Action.RESTART:
        return _("The grid is wiped again.") if forward else _("Your tiles and marks are back.")
    digit, cell = step.digit, cell_words(step.cell)
    is_there = forward != (step.action is Action.ERASE or step.removes)
    if step.action is Action.MARK and is_there:
        return _("The mark {digit} is back in {cell}.", digit=digit, cell=cell)
    if step.action is Action.MARK:
        return _("The mark {digit} in {cell} is taken back.", digit=digit, cell=cell)
    if is_there or step.replaced:
        digit = digit if is_there else step.replaced
        return _("The {digit} is back in {cell}.", digit=digit, cell=cell)
    return _("The {digit} in {cell} is taken back.", digit=digit, cell=cell)


def _steps_together(game: Game, seat: int, redo: bool = False) -> int:
    """How many undos, or redos, one key makes: all the marks that a hint changed, or else one.

    Only a hint changes several marks at one instant.
    """
    stack = game.sheet(seat).undone if redo else game.sheet(seat).done
    if not stack or stack[-1].step.action is not Action.MARK:
        return 1
    top = stack[-1].step
    marking = (move for move in reversed(game.moves) if move.action is Action.MARK)
    at = next(move.at for move in marking if (move.cell, move.digit) == (top.cell, top.digit))
    since = takewhile(lambda move: move.at >= at, reversed(game.moves))
    batch = {(move.action, move.cell, move.digit) for move in since if move.at == at}
    count = 0
    for step in (snapshot.step for snapshot in reversed(stack)):
        if step.action is not Action.MARK or (step.action, step.cell, step.digit) not in batch:
            break
        batch.remove((step.action, step.cell, step.digit))
        count += 1
    return count
