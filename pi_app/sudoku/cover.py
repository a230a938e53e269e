"""A grid's candidates as one integer, so that every single is found in a few operations.

A puzzle is a list of *needs*: each cell needs a digit, and each unit needs each digit. The classic
grid has 81 + 27 x 9 = 324. A need has ten bits of the *state*: one for each candidate that could
meet it, and above them a flag that is set while it is unmet. A smaller shape leaves some unused.

A candidate has a bit in each need that it meets. For the 5 of r1c2 these are the needs "r1c2",
"5 in row 1", "5 in column 2" and "5 in box 1". Placing it clears those four needs, and every bit of
the 28 rivals that they held. That is one AND with a mask, which a `Cover` has worked out before.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import compress
from typing import NamedTuple

from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import CELLS, DIGITS, Grid

WIDTH = 10
_MOST_UNITS = 64
_FLAG = 1 << 9


class Candidate(NamedTuple):
    """A digit that a cell might hold."""

    cell: int
    digit: int


def need_for(unit: int, digit: int) -> int:
    """Returns the number of a unit's need of a digit. A cell's own need has the cell's number."""
    return 80 + 9 * unit + digit


def unit_of(need: int) -> int | None:
    """Returns the place of the unit that has this need, or None if the need is a cell's."""
    return need // 9 - 9 if need >= 81 else None


def _flags(start: int, stop: int) -> int:
    return ((1 << WIDTH * stop) - (1 << WIDTH * start)) // 0x3FF * _FLAG


FLAGS = _flags(0, need_for(_MOST_UNITS, 1))
CELL_FLAGS = _flags(0, 81)


def field(need: int) -> int:
    """Returns a mask of a need's own nine bits."""
    return 0x1FF << WIDTH * need


def fields(flags: int) -> int:
    """Returns a mask of the candidates' bits of the flagged needs."""
    return flags - (flags >> 9)


def scan(state: int) -> tuple[int, int]:
    """Returns the flags of the unmet needs with no candidate left, and of those with just one."""
    unmet = state & FLAGS
    ones = unmet >> 9
    # x & (x - 1) drops each need's lowest bit, which is its flag when it has no other.
    rest = state & (state - ones)
    alive = rest & FLAGS
    return unmet ^ alive, alive ^ ((rest - (alive >> 9)) & FLAGS)


@cache
def _candidates(cell: int) -> tuple[Candidate, ...]:
    return tuple(Candidate(cell, digit) for digit in DIGITS)


class Cover:
    """The masks of one geometry, made from its list of units. Ask `cover_of` for it."""

    def __init__(self, geometry: Geometry) -> None:
        if len(geometry.units) > _MOST_UNITS:
            raise ValueError(f"a shape has at most {_MOST_UNITS} units: leave some out")
        self.geometry, size = geometry, geometry.size
        # The candidates that could meet each need, in the order of its bits.
        self.options: tuple[tuple[Candidate, ...], ...] = (
            *(_candidates(cell)[:size] if geometry.peers[cell] else () for cell in CELLS),
            *(
                tuple([_candidates(cell)[place] for cell in unit.cells]) if place < size else ()
                for unit in geometry.units
                for place in range(9)
            ),
        )
        whole = _FLAG | geometry.all_digits
        self.blank = sum(whole << WIDTH * need for need, own in enumerate(self.options) if own)
        boxes = geometry.box_units
        self.box_flags = _flags(need_for(boxes.start, 1), need_for(boxes.stop, 1))
        self.line_flags = self.blank & FLAGS & ~(CELL_FLAGS | self.box_flags)  # all other units'
        self.survivors = self._survivors()
        # The same, by the `bit_length()` of any of a candidate's bits.
        self.survivors_by_bit = tuple(
            mask
            for own in self.options
            for mask in (0, *map(self.survivors.__getitem__, own), *[self.blank] * (9 - len(own)))
        )
        self._needs_met = tuple(1 + len(units) for units in geometry.units_of)

    def _bits(self) -> dict[Candidate, int]:
        bits: dict[Candidate, int] = {}
        for need, own in enumerate(self.options):
            for place, candidate in enumerate(own, WIDTH * need):
                bits[candidate] = bits.get(candidate, 0) | 1 << place
        return bits

    def _survivors(self) -> dict[Candidate, int]:
        """What is left of a state once each candidate is placed."""
        bits = self._bits()  # not kept, since solving alone has no use for them
        left = dict.fromkeys(bits, self.blank)
        for need, own in enumerate(self.options):
            kept = self.blank & ~sum(map(bits.__getitem__, own), _FLAG << WIDTH * need)
            for candidate in own:
                left[candidate] &= kept
        return left

    @cached_property
    def bits(self) -> dict[Candidate, int]:
        """Gives each candidate a mask of its bit in every need that it meets."""
        return self._bits()

    @cached_property
    def option_bits(self) -> tuple[int, ...]:
        """Gives each need a mask of all the bits of its candidates. No two share a bit."""
        return tuple(sum(map(self.bits.__getitem__, own)) for own in self.options)

    def state_of(self, grid: Grid) -> int:
        """Returns the state in which every digit of the grid has been placed."""
        table, state = self.survivors_by_bit, self.blank
        for cell, digit in enumerate(grid):
            if digit:
                state &= table[WIDTH * cell + digit]
        return state

    def is_legal(self, grid: Grid, state: int) -> bool:
        """Tells, from a grid and its state, whether each digit meets needs that no other does."""
        met = (self.blank & FLAGS).bit_count() - (state & FLAGS).bit_count()
        return met == sum(compress(self._needs_met, grid))

    def each(self, mask: int) -> Iterator[tuple[int, Candidate]]:
        """Yields the need and the candidate of each bit, lowest first. The mask holds no flags."""
        while mask:
            lowest = mask & -mask
            need, place = divmod(lowest.bit_length() - 1, WIDTH)
            yield need, self.options[need][place]
            mask ^= lowest

    def candidates_of(self, state: int, needs: Iterable[int]) -> tuple[Candidate, ...]:
        """Returns the candidates that the state still has for these needs."""
        return tuple(candidate for need in needs for _, candidate in self.each(state & field(need)))

    def fill_singles(self, state: int, among: int = FLAGS, placed: list[int] | None = None) -> int:
        """Places the singles of the flagged needs until none is left, or some need cannot be met.

        `placed` is given the bit length of one bit of each. This is the engine's innermost loop, so
        `scan` is written out in it.
        """
        table = self.survivors_by_bit
        while True:
            unmet = state & FLAGS
            ones = unmet >> 9
            rest = state & (state - ones)
            if rest & FLAGS != unmet:
                return state
            lone = (unmet ^ (rest - ones)) & among
            if not lone:
                return state
            singles = state & (lone - (lone >> 9))
            while singles:
                length = singles.bit_length()
                state &= table[length]
                singles &= state
                if placed is not None:
                    placed.append(length)


@lru_cache(maxsize=3)  # each takes up to a megabyte, and every jigsaw has its own
def cover_of(geometry: Geometry) -> Cover:
    """Returns the masks of a geometry."""
    return Cover(geometry)
