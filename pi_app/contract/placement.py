"""Where a shape's cells are seen on the grid. The drawing and a finger's press both go by this.

Places are measured in the board's own cells, so the grid runs from 0 to 9 both ways.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from pi_app.contract.scene import GridScene
from pi_app.contract.shows import LargeBox
from pi_app.sudoku.geometry import Geometry

Point: TypeAlias = tuple[float, float]  # (x, y)
Span: TypeAlias = tuple[float, float]  # from where to where, along one side


class Placement(NamedTuple):
    """Where each of a shape's columns and rows lies."""

    columns: tuple[Span, ...]
    rows: tuple[Span, ...]

    def spans(self, cell: int) -> tuple[Span, Span]:
        """Returns where a cell lies across the grid, and down it."""
        return self.columns[cell % 9], self.rows[cell // 9]

    def middle(self, cell: int) -> Point:
        """Returns the centre of a cell."""
        across, down = self.spans(cell)
        return sum(across) / 2, sum(down) / 2

    def board_cell(self, cell: int) -> int:
        """Returns which of the board's 81 cells lies under the middle of a shape's."""
        x, y = self.middle(cell)
        return 9 * int(y) + int(x)

    def cell_at(self, point: Point) -> int | None:
        """Returns the cell that is seen at a point, or None if the grid is dark there."""
        column, row = _index(self.columns, point[0]), _index(self.rows, point[1])
        return None if column is None or row is None else 9 * row + column


def placement(geometry: Geometry, draws_lines: bool) -> Placement:
    """Returns where the cells lie. A grid that draws its own lines is filled by any shape.

    On one whose lines are printed, each box lies in a printed box of its own.

    >>> placement(Geometry("4x4"), draws_lines=False).columns
    ((1, 2), (2, 3), (3, 4), (4, 5))
    """
    return _placement(geometry.size, geometry.kind.block, draws_lines)


@cache
def _placement(size: int, block: tuple[int, int], draws_lines: bool) -> Placement:
    if draws_lines:
        spans = tuple((9 * index / size, 9 * (index + 1) / size) for index in range(size))
        return Placement(spans, spans)
    high, wide = block
    return Placement(_in_printed_boxes(size, wide), _in_printed_boxes(size, high))


def _in_printed_boxes(size: int, run: int) -> tuple[Span, ...]:
    """Each run of cells starts at a bold line. Of only two runs, the first ends at one instead."""
    starts = (3 - run, 3) if size == 2 * run else range(0, 3 * size // run, 3)
    return tuple((start + step, start + step + 1) for start in starts for step in range(run))


def _index(spans: tuple[Span, ...], place: float) -> int | None:
    return next((index for index, (start, end) in enumerate(spans) if start <= place <= end), None)


def board_point(cell: int) -> Point:
    """Returns the middle of one of the board's 81 cells."""
    return cell % 9 + 0.5, cell // 9 + 0.5


def enlarged(geometry: Geometry, block: int) -> dict[int, tuple[int, int]]:
    """Returns, for each cell of a block in large print, the column and row of the box it fills."""
    wide = geometry.kind.block[1]
    return {cell: (n % wide, n // wide) for n, cell in enumerate(geometry.blocks[block])}


def cell_under(scene: GridScene, point: Point, draws_lines: bool) -> int | None:
    """Returns the cell that a scene shows at a point, or None if it shows none there."""
    for show in scene.shows:
        if isinstance(show, LargeBox):
            box = (min(2, int(point[0] / 3)), min(2, int(point[1] / 3)))
            places = enlarged(scene.geometry, show.box)
            return next((cell for cell, place in places.items() if place == box), None)
    return placement(scene.geometry, draws_lines).cell_at(point)
