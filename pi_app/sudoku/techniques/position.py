"""A state (see `cover`), unpacked for the techniques that remove candidates."""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from pi_app.sudoku.cover import CELL_FLAGS, WIDTH, Candidate, Cover, fields, need_for
from pi_app.sudoku.geometry import Geometry

# One digit's places in each unit. A step changes few digits, so what is found in a plane is
# worth remembering for the steps that follow.
Plane: TypeAlias = tuple[int, ...]
REMEMBERED_PLANES = 64

_CELL_FIELDS = fields(CELL_FLAGS)
# The places of the set bits of each nine-bit mask.
PLACES = tuple(tuple(place for place in range(9) if mask >> place & 1) for mask in range(512))


class Sight:
    """How the cells of one geometry lie to each other, in the forms that the techniques use."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.units = geometry.units
        # For each cell, a bit for each cell that it sees.
        self.sees = tuple(sum(1 << peer for peer in peers) for peers in geometry.peers)
        self.lines = tuple(u for u in range(len(self.units)) if u not in geometry.box_units)
        self.boxes_first = (*geometry.box_units, *self.lines)
        self.cells_of = tuple(itemgetter(*unit.cells) for unit in self.units)

    def open_cells(self, plane: Plane) -> int:
        """Returns a mask with a bit for each cell in which the digit is a candidate."""
        return sum(plane[row] << 9 * row for row in self.geometry.row_units)


sight_of = lru_cache(maxsize=3)(Sight)


class Position:
    """The candidates of a grid in which all singles have been placed.

    Without `with_words`, a technique may leave out its step's sentence and links. Grading reads
    neither, and is quicker without them.
    """

    def __init__(self, cover: Cover, state: int, with_words: bool = True) -> None:
        self.cover, self.sight = cover, sight_of(cover.geometry)
        self.state = state
        self.with_words = with_words
        # Each need's candidates. Shifting a unit's share at a time keeps the integers short.
        starts = range(0, len(cover.options) * WIDTH, 9 * WIDTH)
        shares = [state >> start & (1 << 9 * WIDTH) - 1 for start in starts]
        shifts = range(0, 9 * WIDTH, WIDTH)
        self.masks = tuple([share >> shift & 0x1FF for share in shares for shift in shifts])
        self.planes = {d: self.masks[need_for(0, d) :: 9] for d in cover.geometry.digits}

    def candidates(self, needs: Iterable[int]) -> tuple[Candidate, ...]:
        """Returns the candidates that are still there for these needs."""
        options = self.cover.options
        return tuple(options[need][place] for need in needs for place in PLACES[self.masks[need]])

    def among(self, mask: int) -> tuple[Candidate, ...]:
        """Returns the candidates that are still there, of those whose bits are given."""
        return tuple(found for _, found in self.cover.each(self.state & _CELL_FIELDS & mask))

    def union(self, needs: Iterable[int]) -> int:
        """Returns the bits of every candidate of these needs."""
        option_bits, mask = self.cover.option_bits, 0
        for need in needs:
            mask |= option_bits[need]
        return mask

    def all_but(self, needs: Iterable[int], candidates: Iterable[Candidate]) -> int:
        """Returns the bits of these needs' other candidates."""
        return self.union(needs) & ~sum(self.cover.bits[each] for each in set(candidates))

    def clashing_with_both(self, one: Candidate, other: Candidate) -> int:
        """Returns the bits of the candidates that placing either of these would remove."""
        return self._clashing(one) & self._clashing(other)

    def _clashing(self, candidate: Candidate) -> int:
        cell, digit = candidate
        needs = (need_for(unit, digit) for unit in self.cover.geometry.units_of[cell])
        return self.all_but(needs, (candidate,))
