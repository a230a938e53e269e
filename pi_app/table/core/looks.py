"""The grid of a game as cell looks, and the layers that pages lay over it."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from pi_app.contract.scene import WHITE, CellLook, Glow, GridScene, Ink, digit_colour
from pi_app.rules.game import Game, Number
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, NO_CELL, Grid
from pi_app.table.core.entry import Entry
from pi_app.table.core.seating import facing, is_leisurely, is_private, shown_seat
from pi_app.table.core.state import Table

DARK = CellLook()
_LANES = {2: ((0, 1, 2, 3), (5, 6, 7, 8)), 3: ((0, 1, 2), (3, 4, 5), (6, 7, 8))}
_FOUR_LANES = ((0, 1), (2, 3), (5, 6), (7, 8))


def _shown_looks(game: Game) -> list[CellLook]:
    sheet = game.sheet(shown_seat(game))
    return list(_sheet_looks(sheet.digits, sheet.owners, sheet.marks, game.numbers))


@lru_cache(maxsize=1)  # most keys, and every frame of an animation, leave the sheet as it is
def _sheet_looks(
    digits: Grid, owners: tuple[int, ...], marks: tuple[int, ...], numbers: tuple[Number, ...]
) -> tuple[CellLook, ...]:
    looks = [
        CellLook(digit, owner, Ink.SOLID) if digit else CellLook(marks=marked)
        for digit, owner, marked in zip(digits, owners, marks, strict=True)
    ]
    for number in numbers:
        if number.proven:
            looks[number.cell] = CellLook(number.digit, number.seat, Ink.PROVEN)
    return tuple(looks)


def looks_of(game: Game) -> list[CellLook]:
    """Returns a game's grid, or its lanes if the players' grids are private."""
    return _race_looks(game) if is_private(game) else _shown_looks(game)


def game_looks(table: Table) -> list[CellLook]:
    """Returns the same for the game on the table, in which what is not yet saved is faint."""
    sitting = table.sitting
    looks = looks_of(sitting.game)
    if sitting.unsaved and not is_private(sitting.game):
        fade(looks, (cell for _, cell in sitting.unsaved))
    return looks


def preview_scene(table: Table, game: Game) -> GridScene:
    """A waiting game. Its digits are hidden wherever studying them would be unfair."""
    header, looks = game.header, looks_of(game)
    is_open = is_private(game) or (is_leisurely(header) and game.moves)
    scene = scene_of(game, looks if is_open else _hidden(looks))
    return scene if table.build.can_show(scene.geometry.kind) else GridScene()


def puzzle_looks(puzzle: Grid) -> list[CellLook]:
    """Returns a puzzle's givens, and nothing else."""
    return [CellLook(digit, WHITE, Ink.SOLID) if digit else DARK for digit in puzzle]


def hidden_looks(table: Table) -> list[CellLook]:
    """Whose each cell is, but not its digit."""
    return _hidden(game_looks(table))


def _hidden(looks: list[CellLook]) -> list[CellLook]:
    return [DARK if look.ink is Ink.NONE else CellLook(0, look.colour, Ink.FAINT) for look in looks]


def tiles_placed(game: Game, seat: int) -> int:
    """Returns how many tiles lie on that seat's grid, right or not."""
    blanks = game.header.geometry.blanks
    return len(blanks(game.header.puzzle)) - len(blanks(game.sheet(seat).digits))


def cells_of(game: Game, seat: int) -> frozenset[int]:
    """Returns the cells in which that seat has written."""
    owners = game.sheet(seat).owners
    return frozenset(cell for cell in CELLS if owners[cell] == seat)


def _race_looks(game: Game) -> list[CellLook]:
    """A lane for each seat, filling from the bottom with the tiles placed, right or not."""
    seats = sorted(game.header.seats)
    to_place = len(game.header.geometry.blanks(game.header.puzzle))
    looks = [DARK] * 81
    for seat, columns in zip(seats, _LANES.get(len(seats), _FOUR_LANES), strict=True):
        lane = [9 * row + column for row in range(8, -1, -1) for column in columns]
        filled = len(lane) * tiles_placed(game, seat) // max(1, to_place)
        ink = Ink.FAINT if game.sheet(seat).out else Ink.SOLID
        light(looks, lane[: len(columns)], Glow.AREA, seat)  # its foot marks an empty lane
        for cell in lane[:filled]:
            looks[cell] = CellLook(0, seat, ink)
    return looks


def light(looks: list[CellLook], cells: Iterable[int], glow: Glow, colour: int = WHITE) -> None:
    """Gives those cells a glow."""
    for cell in cells:
        looks[cell] = replace(looks[cell], glow=glow, glow_colour=colour)


def fade(looks: list[CellLook], cells: Iterable[int]) -> None:
    """Makes the digits in those cells faint."""
    for cell in cells:
        if looks[cell].ink is not Ink.NONE:
            looks[cell] = replace(looks[cell], ink=Ink.FAINT)


def single_out(looks: list[CellLook], cells: frozenset[int], colour: int = WHITE) -> None:
    """Lights those cells brightly, and fades all the others."""
    fade(looks, (cell for cell in CELLS if cell not in cells))
    light(looks, cells, Glow.BRIGHT, colour)


def colour_by_digit(looks: list[CellLook]) -> None:
    """Gives each digit its own colour, whoever wrote it."""
    for cell, look in enumerate(looks):
        if look.digit:
            looks[cell] = replace(look, colour=digit_colour(look.digit))


def light_entry(looks: list[CellLook], entry: Entry, seat: int) -> None:
    """Each press lights what it chose."""
    if entry.cell == NO_CELL:
        light(looks, entry.area, Glow.AREA, seat)
    elif entry.digit > 0:
        looks[entry.cell] = CellLook(entry.digit, seat, Ink.FAINT, 0, Glow.AREA, seat)
    else:
        light(looks, (entry.cell,), Glow.BRIGHT, seat)


def scene_of(game: Game, looks: list[CellLook]) -> GridScene:
    """Returns a game's cells as a scene of its shape. A race's lanes take the whole board."""
    return GridScene(tuple(looks), geometry=CLASSIC if is_private(game) else game.header.geometry)


def game_scene(table: Table, looks: list[CellLook], seat: int | None = None) -> GridScene:
    """Returns the cells as a scene, with the numerals facing that seat, or else the mover."""
    return replace(scene_of(table.game, looks), facing=facing(table, seat))


def top_scene(table: Table) -> GridScene:
    """Returns the scene of the topmost page that has one."""
    return next(filter(None, (page.grid(table) for page in reversed(table.pages.stack))))


def seats_scene(taken: Iterable[int]) -> GridScene:
    """A corner box for each seat, clockwise, lit fully once the seat is taken."""
    looks = [DARK] * 81
    joined = set(taken)
    for seat, corner in enumerate((0, 2, 8, 6), 1):
        box = CLASSIC.boxes[corner]
        if seat in joined:
            light(looks, box, Glow.AREA, seat)
        looks[box[4]] = CellLook(seat, seat, Ink.SOLID if seat in joined else Ink.FAINT)
    return GridScene(tuple(looks))
