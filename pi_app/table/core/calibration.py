"""Where the cells lie under a touch overlay, whichever way round it has been laid."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

Point: TypeAlias = tuple[float, float]  # a share of each of the overlay's axes

TARGETS = (0, 8, 80, 72, 40)  # the corner cells clockwise, and then the middle one as a check
_LEAST_CELL_AREA = 0.02**2  # of the overlay's; a grid of smaller cells would be a mistake
_MOST_SKEW = 0.75  # cells between the fourth corner and where the other three put it
_REACH = 4.7  # cells from the middle; the grid ends at 4.5


class Calibration(Struct, frozen=True):
    """The middle cell's point, and the steps from it to the next column and the next row."""

    model: str
    middle: Point
    across: Point
    down: Point

    def on_grid(self, point: Point) -> Point | None:
        """Returns a point's place on the grid, in cells, or None if it is beside the grid."""
        offsets = self.in_cells((point[0] - self.middle[0], point[1] - self.middle[1]))
        if offsets is None or max(map(abs, offsets)) > _REACH:
            return None
        x, y = (min(9.0, max(0.0, 4.5 + offset)) for offset in offsets)
        return x, y

    def in_cells(self, step: Point) -> Point | None:
        """Returns a step in columns and rows, or None if the cells have no room."""
        (ax, ay), (dx, dy), (x, y) = self.across, self.down, step
        area = ax * dy - ay * dx
        if abs(area) < _LEAST_CELL_AREA:
            return None
        return (x * dy - y * dx) / area, (ax * y - ay * x) / area


def calibrate(model: str, points: Sequence[Point]) -> Calibration | None:
    """Fits the presses of the `TARGETS`. Returns None if they do not make a grid."""

    def mixed(*weights: float) -> Point:
        pairs = list(zip(weights, points[:4], strict=True))
        return sum(w * x for w, (x, _) in pairs), sum(w * y for w, (_, y) in pairs)

    step = 1 / 16  # the mean of two sides, each eight cells long
    fit = Calibration(
        model,
        middle=mixed(0.25, 0.25, 0.25, 0.25),
        across=mixed(-step, step, step, -step),
        down=mixed(-step, -step, step, step),
    )
    skew = fit.in_cells(mixed(1, -1, 1, -1))
    is_square = skew is not None and max(map(abs, skew)) <= _MOST_SKEW
    middle = fit.on_grid(points[4])
    return fit if is_square and middle and 4 <= min(middle) <= max(middle) <= 5 else None
