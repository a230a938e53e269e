"""A seat's own grid, in Meditation and the Duel: every change is a step, to undo and redo."""

from msgspec.structs import replace

from pi_app.rules.game import Cleared, Game, Sheet, Snapshot, Step
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.rulebook import Rule
from pi_app.rules.tiles import clear_marks, fill_marks, mark, with_error, with_tile
from pi_app.sudoku.cover import cover_of, scan
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid, bit, with_value
from pi_app.text.message import _


def next_undo(game: Game, seat: int) -> Step | None:
    """Returns the step that `undo` would take back, or None if it would be refused."""
    done = game.sheet(seat).done
    return done[-1].step if done and _may_go_back(game, seat) else None


def next_redo(game: Game, seat: int) -> Step | None:
    """Returns the step that `redo` would put back, or None if it would be refused."""
    undone = game.sheet(seat).undone
    return undone[-1].step if undone and _may_go_back(game, seat) else None


def undos_to_right_grid(game: Game, seat: int) -> int:
    """Counts the undos to the latest grid with no wrong tile: 0 if the present one has none."""
    sheet = game.sheet(seat)
    grids = (sheet.digits, *(snapshot.digits for snapshot in reversed(sheet.done)))
    return next(
        count
        for count, digits in enumerate(grids)
        if all(digit in (0, right) for digit, right in zip(digits, game.solution, strict=True))
    )


def _may_go_back(game: Game, seat: int) -> bool:
    return game.sheet(seat).in_play and not (game.outcome or game.header.tournament)


def _refuse_given(game: Game, cell: int) -> None:
    if game.header.puzzle[cell]:
        raise Refused(_("A given never changes"))


def _refuse_in_tournament(game: Game) -> None:
    if game.header.tournament:
        raise Refused(_("Tournament tiles are committed"))


def _snapshot(sheet: Sheet, step: Step) -> Snapshot:
    return Snapshot(step, sheet.digits, sheet.owners, sheet.marks, sheet.rubbed_out, sheet.cleared)


def _restored(sheet: Sheet, to: Snapshot) -> Sheet:
    return replace(
        sheet,
        digits=to.digits,
        owners=to.owners,
        marks=to.marks,
        rubbed_out=to.rubbed_out,
        cleared=to.cleared,
    )


def _take_step(game: Game, seat: int, step: Step, after: Sheet) -> Game:
    before = game.sheet(seat)
    done = (*before.done, _snapshot(before, step))
    return game.with_sheet(seat, replace(after, done=done, undone=()))


def _undo(game: Game, move: Move) -> Game:
    sheet = game.sheet(move.seat)
    _refuse_in_tournament(game)
    if not sheet.done:
        raise Refused(_("Nothing to undo"))
    earlier = sheet.done[-1]
    undone = (*sheet.undone, _snapshot(sheet, earlier.step))
    sheet = replace(_restored(sheet, earlier), done=sheet.done[:-1], undone=undone)
    return game.with_sheet(move.seat, sheet)


def _redo(game: Game, move: Move) -> Game:
    sheet = game.sheet(move.seat)
    _refuse_in_tournament(game)
    if not sheet.undone:
        raise Refused(_("Nothing to redo"))
    later = sheet.undone[-1]
    done = (*sheet.done, _snapshot(sheet, later.step))
    sheet = replace(_restored(sheet, later), done=done, undone=sheet.undone[:-1])
    return game.with_sheet(move.seat, sheet)


def _with_cleared(sheet: Sheet, cell: int, cleared: Cleared) -> Sheet:
    return replace(sheet, cleared=(*sheet.cleared[:cell], cleared, *sheet.cleared[cell + 1 :]))


def _lifted(geometry: Geometry, sheet: Sheet, cell: int) -> Sheet:
    """Without that tile, and with the marks that it cleared, where they do not clash."""
    digits, marks = with_value(sheet.digits, cell, 0), list(sheet.marks)
    for other, mask in sheet.cleared[cell]:
        if not digits[other]:
            marks[other] |= mask & geometry.legal_digits(digits, other)
    owners = with_value(sheet.owners, cell, 0)
    return _with_cleared(replace(sheet, digits=digits, owners=owners, marks=tuple(marks)), cell, ())


def _laid(geometry: Geometry, sheet: Sheet, move: Move) -> Sheet:
    """With that tile in an empty cell, and a note of the marks that it cleared."""
    after = with_tile(geometry, sheet, move)
    seen = (move.cell, *geometry.peers[move.cell])
    lost = ((cell, sheet.marks[cell] & ~after.marks[cell]) for cell in seen)
    return _with_cleared(after, move.cell, tuple((cell, mask) for cell, mask in lost if mask))


def _in_deadlock(geometry: Geometry, digits: Grid) -> bool:
    impossible, _singles = scan(cover_of(geometry).state_of(digits))
    return bool(impossible)


def _place(game: Game, move: Move) -> Game:
    sheet, geometry = game.sheet(move.seat), game.header.geometry
    _refuse_given(game, move.cell)
    replaced = sheet.digits[move.cell]
    if replaced == move.digit:
        raise Refused(_("That tile is already there"))
    if replaced:
        _refuse_in_tournament(game)
    if geometry.clashes(sheet.digits, move.cell, move.digit):
        return game.with_sheet(move.seat, with_error(sheet))
    sheet = _laid(geometry, _lifted(geometry, sheet, move.cell) if replaced else sheet, move)
    if move.digit != game.solution[move.cell]:
        sheet = replace(sheet, flawless=False)
    # Right tiles alone cannot lead to a deadlock.
    if game.header.tournament and not sheet.flawless and _in_deadlock(geometry, sheet.digits):
        sheet = replace(sheet, out=True)
    return _take_step(game, move.seat, Step(move.action, move.cell, move.digit, replaced), sheet)


def _erase(game: Game, move: Move) -> Game:
    sheet, geometry = game.sheet(move.seat), game.header.geometry
    _refuse_given(game, move.cell)
    _refuse_in_tournament(game)
    if not sheet.digits[move.cell]:
        raise Refused(_("That cell is empty"))
    step = Step(move.action, move.cell, sheet.digits[move.cell])
    return _take_step(game, move.seat, step, _lifted(geometry, sheet, move.cell))


def _mark(game: Game, move: Move) -> Game:
    after = mark(game, move).sheet(move.seat)
    removes = not after.marks[move.cell] & bit(move.digit)
    step = Step(move.action, move.cell, move.digit, removes=removes)
    return _take_step(game, move.seat, step, after)


def _fill_marks(game: Game, move: Move) -> Game:
    return _take_step(game, move.seat, Step(move.action), fill_marks(game, move).sheet(move.seat))


def _clear_marks(game: Game, move: Move) -> Game:
    if move.action is Action.CLEAR_MARKS and game.header.tournament:
        raise Refused(_("A tournament could not undo that"))
    after = clear_marks(game, move).sheet(move.seat)
    return _take_step(game, move.seat, Step(move.action, move.cell), after)


def start_again(game: Game, move: Move) -> Game:
    """Wipes the tiles and marks of a game for one, as a step."""
    _refuse_in_tournament(game)
    step = Step(move.action)
    wiped = _snapshot(Sheet(digits=game.header.puzzle), step)
    return _take_step(game, move.seat, step, _restored(game.sheets[0], wiped))


OWN_GRID: dict[Action, Rule] = {
    Action.PLACE: _place,
    Action.ERASE: _erase,
    Action.MARK: _mark,
    Action.FILL_MARKS: _fill_marks,
    Action.CLEAR_MARKS: _clear_marks,
    Action.CLEAR_CELL: _clear_marks,
    Action.UNDO: _undo,
    Action.REDO: _redo,
}
