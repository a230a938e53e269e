"""Where a puzzle's cells and units lie: its shape, and a jigsaw's own regions.

Every shape lies on the one 9x9 board, so a cell has the same number and name in each, and a grid
always has 81 places. Those outside a small shape stay empty.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from pi_app.sudoku.grid import CELLS, Grid
from pi_app.sudoku.shape import Shape, Unit, box, column, region, row
from pi_app.sudoku.shapes import SHAPES

Cells = tuple[int, ...]


class Geometry(Struct, frozen=True, dict=True):
    """It is made from, and stored as, the two texts that a record has. A bad one is a ValueError.

    >>> small = Geometry("4x4")
    >>> small.boxes[1], small.units[0].title
    ((2, 3, 11, 12), 'Row 1')
    """

    shape: str = "9x9"
    regions: str = ""  # a jigsaw's: the region of each cell, from 1

    def __post_init__(self) -> None:
        if self.shape not in SHAPES:
            raise ValueError(f"{self.shape!r} is not a shape: write one of {', '.join(SHAPES)}")
        if self.kind.irregular:
            self._check_regions()
        elif self.regions:
            raise ValueError(f"the shape {self.shape} has no regions: leave them out")

    def _check_regions(self) -> None:
        size = self.size
        if sorted(self.regions) != sorted("".join(map(str, self.digits)) * size):
            raise ValueError(
                f"a {self.shape} needs its regions: write a digit for each of its {size * size} "
                f"cells, with each of 1 to {size} there {size} times"
            )
        for number, cells in enumerate(self.boxes, 1):
            if not is_connected(cells):
                raise ValueError(f"region {number} is in pieces: its cells must touch side to side")

    @cached_property
    def kind(self) -> Shape:
        """Gives the shape itself."""
        return SHAPES[self.shape]

    @cached_property
    def size(self) -> int:
        """Gives the number of digits, and of cells along a side."""
        return self.kind.size

    @cached_property
    def digits(self) -> range:
        """Gives the digits that a cell may hold."""
        return range(1, self.size + 1)

    @cached_property
    def all_digits(self) -> int:
        """Gives those digits as a mask."""
        return (1 << self.size) - 1

    @cached_property
    def rows(self) -> tuple[Cells, ...]:
        """Gives the cells of each row, from the top."""
        return tuple(tuple(range(9 * top, 9 * top + self.size)) for top in range(self.size))

    @cached_property
    def columns(self) -> tuple[Cells, ...]:
        """Gives the cells of each column, from the left."""
        return tuple(zip(*self.rows, strict=True))

    @cached_property
    def cells(self) -> Cells:
        """Gives every cell, in reading order."""
        return tuple(cell for cells in self.rows for cell in cells)

    @cached_property
    def blocks(self) -> tuple[Cells, ...]:
        """Gives the rectangles by which cells are keyed: the boxes, or where they would be."""
        height, width = self.kind.block
        return tuple(
            tuple(cell for cells in self.rows[top:][:height] for cell in cells[left:][:width])
            for top in range(0, self.size, height)
            for left in range(0, self.size, width)
        )

    @cached_property
    def boxes(self) -> tuple[Cells, ...]:
        """Gives the cells of each box, or of each of a jigsaw's regions."""
        if not self.regions:
            return self.blocks
        owners = list(zip(self.cells, map(int, self.regions), strict=True))
        return tuple(tuple(cell for cell, own in owners if own == n) for n in self.digits)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        """Gives the rows, the columns, the boxes, and then the shape's extra units.

        A box has the number of the key that lies as it does, so a 4x4 has boxes 1, 2, 4 and 5.
        """
        height, width = self.kind.block
        keys = (3 * (cells[0] // 9 // height) + cells[0] % 9 // width + 1 for cells in self.blocks)
        return (
            *map(row, self.digits, self.rows),
            *map(column, self.digits, self.columns),
            *map(region if self.regions else box, keys, self.boxes),
            *self.kind.extra_units,
        )

    @cached_property
    def row_units(self) -> range:
        """Gives the places of the rows in `units`."""
        return range(self.size)

    @cached_property
    def column_units(self) -> range:
        """Gives the places of the columns in `units`."""
        return range(self.size, 2 * self.size)

    @cached_property
    def box_units(self) -> range:
        """Gives the places of the boxes in `units`."""
        return range(2 * self.size, 3 * self.size)

    @cached_property
    def units_of(self) -> tuple[tuple[int, ...], ...]:
        """Gives each cell's units as places in `units`: its row, column and box, and any others."""
        found: list[list[int]] = [[] for _ in CELLS]
        for place, unit in enumerate(self.units):
            for cell in unit.cells:
                found[cell].append(place)
        return tuple(map(tuple, found))

    @cached_property
    def tinted(self) -> frozenset[int]:
        """Gives the cells of the extra units."""
        return frozenset(cell for unit in self.kind.extra_units for cell in unit.cells)

    @cached_property
    def peers(self) -> tuple[Cells, ...]:
        """Gives, for each cell, the others that share a unit with it."""
        return tuple(
            tuple(sorted({peer for unit in units for peer in self.units[unit].cells} - {cell}))
            for cell, units in enumerate(self.units_of)
        )

    def units_at(self, cell: int) -> tuple[Unit, ...]:
        """Returns the cell's row, its column, its box or region, and any others that it is in."""
        return tuple(self.units[place] for place in self.units_of[cell])

    def box_of(self, cell: int) -> int:
        """Returns the place of the cell's box in `boxes`."""
        return self.units_of[cell][2] - self.box_units.start

    def blanks(self, grid: Grid) -> Cells:
        """Returns the empty cells of a grid. A full one has none."""
        return tuple(cell for cell in self.cells if not grid[cell])

    def clashes(self, grid: Grid, cell: int, digit: int) -> Cells:
        """Returns the other cells of this cell's units that hold the digit."""
        return tuple(peer for peer in self.peers[cell] if grid[peer] == digit)

    def first_clash(self, grid: Grid) -> tuple[int, int] | None:
        """Finds two cells of one unit that hold the same digit, if any do."""
        for cell, digit in enumerate(grid):
            if digit and (others := self.clashes(grid, cell, digit)):
                return cell, others[0]
        return None

    def legal_digits(self, grid: Grid, cell: int) -> int:
        """Returns a mask of the digits that would not clash in a cell. Outside, there are none."""
        peers, seen = self.peers[cell], 0
        for peer in peers:
            seen |= 1 << grid[peer]
        return ~(seen >> 1) & self.all_digits if peers else 0

    def grid_of(self, digits: Iterable[int]) -> Grid:
        """Lays one digit for each of the shape's cells on the board, row by row."""
        placed = dict(zip(self.cells, digits, strict=True))
        return tuple(placed.get(cell, 0) for cell in CELLS)

    def parse(self, text: str) -> Grid:
        """Reads a character for each cell, with . or 0 for an empty one, or raises ValueError."""
        if len(text) != len(self.cells):
            raise ValueError(f"a puzzle has {len(self.cells)} characters, and this has {len(text)}")
        if stray := set(text) - {".", "0", *map(str, self.digits)}:
            raise ValueError(
                f"{min(stray)!r} is not a digit: write 1-{self.size}, or . for an empty cell"
            )
        return self.grid_of(map(int, text.replace(".", "0")))

    def text(self, grid: Grid) -> str:
        """Writes a character for each cell, with . for an empty one."""
        return "".join(str(grid[cell] or ".") for cell in self.cells)


def neighbours(cell: int) -> Iterator[int]:
    """Yields the cells of the board that touch this one side to side."""
    down, across = divmod(cell, 9)
    for step, is_there in ((-9, down > 0), (-1, across > 0), (1, across < 8), (9, down < 8)):
        if is_there:
            yield cell + step


def is_connected(cells: Iterable[int]) -> bool:
    """Tells whether each of these cells can be reached from any other, side to side."""
    left = set(cells)
    for cell in (reached := [left.pop()]):
        found = left.intersection(neighbours(cell))
        left -= found
        reached += found
    return not left


CLASSIC = Geometry()
