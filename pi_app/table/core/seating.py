"""Which keypad plays for which seat, whose grid is on the table, and how keys aim at cells."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial

from pi_app.contract.events import MAIN
from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.rules.moves import Action
from pi_app.rules.rulebook import allows, rulebook_of, rules_of
from pi_app.rules.trial import has_rivals
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.table.core.entry import Aim, wrong_key
from pi_app.table.core.state import Table
from pi_app.text.addresses import addressed, by_row_and_column
from pi_app.text.message import Message, Recipe, _, plain, said_as


def people(header: Header) -> tuple[int, ...]:
    """Returns the seats that are not computers."""
    if not header.computers:
        return header.seats
    return tuple(seat for seat in header.seats if not header.computer_level(seat))


def is_private(game: Game) -> bool:
    """Whether people race on grids that they must not show each other."""
    return rules_of(game).private_grids and len(people(game.header)) > 1


def is_leisurely(header: Header) -> bool:
    """Whether one person plays, with no timer, tournament or rival."""
    pressed = header.playing_ms or header.tournament or has_rivals(header)
    return rulebook_of(header.mode).is_solo and not pressed


def shown_seats(header: Header) -> tuple[int, ...]:
    """Returns the people's seats, or the computers' if only they play."""
    return people(header) or header.seats


def shown_seat(game: Game) -> int:
    """Returns the seat whose grid the table shows, unless the game is private."""
    return shown_seats(game.header)[0]


def is_inked(table: Table) -> bool:
    """Whether the digits stand in ink on the write-on sheet."""
    return table.build.pens and table.has_grid and not is_private(table.game)


def is_rival(game: Game, seat: int) -> bool:
    """Whether the seat is a computer with a grid of its own, which nobody sees."""
    return rules_of(game).private_grids and bool(game.header.computer_level(seat))


def is_racing(game: Game, seat: int) -> bool:
    """Whether the seat has neither finished nor dropped out."""
    return game.sheet(seat).in_play


def only_computers_race(game: Game) -> bool:
    """Whether every person in a Duel has finished or dropped out."""
    race = rules_of(game).private_grids
    return race and not any(is_racing(game, seat) for seat in people(game.header))


def seat_at(table: Table, console: int) -> int | None:
    """Returns the seat that a keypad plays for, if any."""
    game = table.game
    if console != MAIN:
        return console if console in people(game.header) else None
    if game.turn is not None:
        # While a computer thinks, the team may go on with its pencil marks.
        waits = game.header.computer_level(game.turn.seat) and allows(game, Action.MARK)
        return shown_seat(game) if waits else game.turn.seat
    if not is_private(game):
        return shown_seat(game)
    # The table's own keypad and OLED stand in for one missing console.
    without = [seat for seat in people(game.header) if seat not in table.pads.consoles]
    return next(
        (seat for seat in without if is_racing(game, seat)), without[0] if without else None
    )


def facing(table: Table, seat: int | None = None) -> int:
    """Returns the side that the numerals are turned to: the mover's, unless a seat is given."""
    game = table.game
    if table.build.pens or not table.has_grid or is_private(game):
        return 0  # neither ink nor an OLED turns
    mover = game.turn.seat if game.turn else shown_seat(game)
    return table.build.facings[(seat or mover) - 1]


def shown_geometry(table: Table) -> Geometry:
    """Returns the geometry of the topmost page that has one, or else the classic one."""
    return next(filter(None, (p.geometry(table) for p in reversed(table.pages.stack))), CLASSIC)


def aim(table: Table, console: int) -> Aim:
    """Returns how the 1-9 of the keypad that was last used at that OLED lie on the board.

    The table's own is stuck down, so its keys always lie as the boxes do. In a game, a seat's
    lie as the boxes do from its seat.
    """
    in_a_game = table.games.current is not None and any(page.in_game for page in table.pages)
    keypad = table.pads.in_hand[console]
    turned_to = facing(table, keypad.owner) if in_a_game and keypad.owner != MAIN else 0
    return Aim(table.choices.by_rows, turned_to, keypad.seven_on_top, shown_geometry(table))


def accepts_key(table: Table, console: int, key: str, keys: Collection[int]) -> bool:
    """Whether one of 1-9 is among those that the shape has a use for. If not, says which are."""
    if int(key) not in keys:
        table.refuse(console, wrong_key(int(key), keys))
    return int(key) in keys


@lru_cache(maxsize=256)
def _by_keys(way: Aim, cell: int) -> Message:
    if cell not in way.geometry.cells:  # in a message that has outlasted its game
        return by_row_and_column(cell)
    first, second = way.keys(cell)
    spoken = _("box {box} cell {cell}", box=first, cell=second)
    if way.by_rows:
        spoken = _("row {row} column {column}", row=first, column=second)
    return said_as(plain(f"[{first}][{second}]"), spoken)


def with_keys(table: Table, console: int) -> Callable[[Message], Message]:
    """Returns a function that names a message's cells by the keys that choose them there."""
    return partial(addressed, Recipe(_by_keys, (aim(table, console),)))
