"""The shows that lie over a game while it is played."""

from msgspec.structs import replace

from pi_app.contract.scene import CellLook, GridScene, KeyLabel, Show
from pi_app.contract.shows import Hold, LargeBox, Sweep, Turn
from pi_app.rules.game import Game
from pi_app.rules.moves import Move
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.clocks import timed_span
from pi_app.table.core.entry import Entry
from pi_app.table.core.looks import game_scene
from pi_app.table.core.seating import is_private, shown_seat
from pi_app.table.core.state import Table


def play_scene(
    table: Table,
    looks: list[CellLook],
    entry: Entry,
    *,
    seat: int | None = None,
    wants_tap: bool = False,
    keys: tuple[KeyLabel, ...] = (),
) -> GridScene:
    """Returns the cells under the turn's border, and under whatever else is going on.

    `entry` is what is being typed. The numerals face `seat`, or else the mover.
    """
    turn = _turn(table, wants_tap)
    if turn is not None and entry.begun:
        # A frame that is on its way to the LEDs would keep the next key's light waiting.
        turn = replace(turn, calm=True)
    if (box := _enlarged_box(table, entry)) is not None:
        shows: tuple[Show | None, ...] = (LargeBox(box=box), turn)
    else:
        shows = (turn, _hold(table) or table.sitting.flourish)
    return replace(game_scene(table, looks, seat), shows=tuple(filter(None, shows)), keys=keys)


def sweep_after(before: Game, game: Game, move: Move, now: int) -> Sweep | None:
    """Returns the sweep of the units that a move has filled. It never looks at the solution."""
    digits = game.sheet(move.seat).digits
    around = (unit.cells for unit in game.header.geometry.units if move.cell in unit.cells)
    units = tuple(cells for cells in around if all(digits[cell] for cell in cells))
    if not units or before.sheet(move.seat).digits[move.cell]:
        return None
    return Sweep(since=now, seat=move.seat, cell=move.cell, units=units)


def _turn(table: Table, wants_tap: bool) -> Turn | None:
    """A game with no turns has the border too, if it is timed. A race has its lanes instead."""
    game, origin = table.game, table.sitting.clock_origin
    span = timed_span(game)
    if is_private(game) or (game.turn is None and span is None):
        return None
    seat = game.turn.seat if game.turn else shown_seat(game)
    if span is None:
        return Turn(since=0 if wants_tap else None, seat=seat, length_ms=None, wants_tap=wants_tap)
    start, end = span
    return Turn(
        since=None if origin is None else origin + start,
        ms=game.now - start,
        seat=seat,
        length_ms=end - start,
        wants_tap=wants_tap,
    )


def _hold(table: Table) -> Hold | None:
    for seat, held in table.slips.holds.items():
        if held.challenges_at is not None and held.target is not None:
            length = held.challenges_at - held.since
            return Hold(since=held.since, seat=seat, cell=held.target[0], length_ms=length)
    return None


def _enlarged_box(table: Table, entry: Entry) -> int | None:
    """By rows and columns, no block is chosen until the cell is."""
    if not table.has_large_print or not entry.begun:
        return None
    chosen = set(entry.area if entry.cell == NO_CELL else (entry.cell,))
    blocks = enumerate(table.game.header.geometry.blocks)
    return next((block for block, cells in blocks if chosen.issubset(cells)), None)
