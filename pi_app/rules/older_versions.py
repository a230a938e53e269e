"""How the older versions of the rules differ from the newest, for the games stored under them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.rules import board, duel, meditation
from pi_app.rules.game import End, Game, Sheet, Snapshot, Step
from pi_app.rules.header import Mode
from pi_app.rules.moves import Action, Move
from pi_app.rules.rulebook import Rule, Rulebook
from pi_app.rules.steps import OWN_GRID
from pi_app.rules.tiles import clearing_marks, mark, with_filled_marks
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, NO_CELL, with_value

_SINCE_3 = {Action.TAKE_BACK, Action.CLEAR_MARKS, Action.CLEAR_CELL}


def as_of_version(version: int, mode: Mode, rulebook: Rulebook) -> Rulebook:
    """Turns a mode's newest rulebook into that of an older version."""
    if version < 3:
        rulebook = _changed(rulebook, {}, without=_SINCE_3)
    if version < 2:
        rulebook = _version_1(mode, rulebook)
    return rulebook


def _changed(rulebook: Rulebook, rules: dict[Action, Rule], without: set[Action]) -> Rulebook:
    actions = {**rulebook.actions, **rules}
    return replace(rulebook, actions={a: rule for a, rule in actions.items() if a not in without})


def _version_1(mode: Mode, rulebook: Rulebook) -> Rulebook:
    if mode is Mode.BOARD:
        return replace(rulebook, stop=_stop_with_a_tie)
    if mode is Mode.RELAY:
        return _changed(rulebook, {Action.FILL_MARKS: _reset_marks}, without=set())
    ending: Callable[[Rule, Game, Move], Game] = (
        duel.race if mode is Mode.DUEL else meditation.play_alone
    )
    rules: dict[Action, Rule] = {action: partial(ending, rule) for action, rule in _GRID.items()}
    return _changed(rulebook, rules, without={Action.REDO, Action.RESTART})


def _stop_with_a_tie(game: Game, end: End) -> Game:
    """With no right number on the grid, everyone wins."""
    stopped = board.RULEBOOK.stop(game, end)
    assert stopped.outcome is not None
    return stopped if stopped.outcome.winners else game.ended(end, game.header.seats)


class _Change(Snapshot, frozen=True):
    """A step of version 1, whose undo touches only the marks that the step itself changed."""

    marks_after: tuple[int, ...]


def _as_change(game: Game, seat: int, step: Step, after: Sheet) -> Game:
    before = game.sheet(seat)
    change = _Change(
        step,
        before.digits,
        before.owners,
        before.marks,
        before.rubbed_out,
        before.cleared,
        after.marks,
    )
    return game.with_sheet(
        seat, replace(after, done=(*before.done, change), cleared=before.cleared)
    )


def _change_tile(game: Game, move: Move) -> Game:
    """Erasing or replacing a tile gives no marks back."""
    judged = OWN_GRID[move.action](game, move)
    before, after = game.sheet(move.seat), judged.sheet(move.seat)
    if after.errors > before.errors:
        return judged
    laid = after.digits[move.cell]
    marks = clearing_marks(CLASSIC, before.marks, move.cell, laid) if laid else before.marks
    return _as_change(game, move.seat, after.done[-1].step, replace(after, marks=marks))


def _reset_marks(game: Game, move: Move) -> Game:
    """Filling in the marks overwrites the player's own."""
    digits = game.sheet(move.seat).digits
    marks = tuple(0 if digits[cell] else CLASSIC.legal_digits(digits, cell) for cell in CELLS)
    return with_filled_marks(game, move.seat, marks)


def _fill_marks(game: Game, move: Move) -> Game:
    return _as_change(game, move.seat, Step(move.action), _reset_marks(game, move).sheet(move.seat))


def _undo(game: Game, move: Move) -> Game:
    """A mark made by hand is no step, and stays."""
    sheet = game.sheet(move.seat)
    restored = OWN_GRID[Action.UNDO](game, move).sheet(move.seat)
    change = sheet.done[-1]
    assert isinstance(change, _Change)
    marks = tuple(
        now & ~(before ^ after) | before & ~after
        for now, before, after in zip(sheet.marks, change.marks, change.marks_after, strict=True)
    )
    if (cell := change.step.cell) != NO_CELL and restored.digits[cell]:
        marks = with_value(marks, cell, 0)
    return game.with_sheet(move.seat, replace(restored, marks=marks, undone=()))


_GRID: dict[Action, Rule] = {
    Action.PLACE: _change_tile,
    Action.ERASE: _change_tile,
    Action.MARK: mark,
    Action.FILL_MARKS: _fill_marks,
    Action.UNDO: _undo,
}
