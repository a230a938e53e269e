"""A half-typed move, and which cell two keys mean from where a player sits."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.scene import KeyLabel
from pi_app.sudoku.geometry import CLASSIC, Cells, Geometry
from pi_app.sudoku.grid import NO_CELL
from pi_app.text.message import Message, _, plain, said_as
from pi_app.text.phrases import one_of

NO_DIGIT = -1


def _as_seen(cell: int, facing: int) -> tuple[int, int]:
    """Returns the cell's row and column for someone who sits that many quarters clockwise."""
    row, column = divmod(cell, 9)
    for _quarter in range(facing % 4):
        row, column = 8 - column, row
    return row, column


def needs_labels(geometry: Geometry) -> bool:
    """Whether the grid's lines leave it unclear which keys choose a cell."""
    return geometry.boxes != CLASSIC.boxes


class Aim(Struct, frozen=True):
    """How the keypad's 1-9 lie on the board.

    From the keypad's top left corner, the keys lie as the blocks do, and then as the chosen
    block's cells do. Rows and columns are simply counted.

    >>> small = Aim(geometry=Geometry("4x4"))
    >>> list(small.areas()), small.keys(28)
    ([1, 2, 4, 5], (4, 5))
    """

    by_rows: bool = False
    facing: int = 0
    seven_on_top: bool = False
    geometry: Geometry = CLASSIC

    def areas(self) -> Mapping[int, Cells]:
        """Returns the block or row that each first key chooses, its cells in reading order."""
        return _key_plan(self).areas

    def area(self, first: int) -> Cells:
        """Returns the cells that this first key chooses."""
        return self.areas()[first]

    def cells(self, area: Cells) -> dict[int, int]:
        """Returns the cell of that area that each second key chooses."""
        return dict(zip(_key_plan(self).second_keys, area, strict=True))

    def keys(self, cell: int) -> tuple[int, int]:
        """Returns the two keys that choose the cell."""
        first, area = next((key, area) for key, area in self.areas().items() if cell in area)
        return first, _key_plan(self).second_keys[area.index(cell)]

    def next_keys(self, entry: "Entry") -> Collection[int]:
        """Returns those of 1-9 that can follow the entry: an area's, a cell's, or the digits."""
        if entry.cell != NO_CELL:
            return self.geometry.digits
        return self.cells(entry.area) if entry.area else self.areas()

    def labels(self, entry: "Entry") -> tuple[KeyLabel, ...]:
        """Returns what each next key would choose, where the grid's lines do not make it plain."""
        if entry.cell != NO_CELL or not needs_labels(self.geometry):
            return ()
        if entry.area:
            return tuple(KeyLabel(key, (cell,)) for key, cell in self.cells(entry.area).items())
        return tuple(KeyLabel(key, area) for key, area in self.areas().items())


class _KeyPlan(NamedTuple):
    areas: Mapping[int, Cells]  # by the first key
    second_keys: tuple[int, ...]  # for the cells of an area, in reading order


@lru_cache(maxsize=32)
def _key_plan(aim: Aim) -> _KeyPlan:
    geometry, seen = aim.geometry, partial(_as_seen, facing=aim.facing)

    def laid_out(across: int) -> tuple[int, ...]:
        """A key for each of the shape's blocks or a block's cells, `across` to a row."""
        if aim.by_rows:
            return tuple(geometry.digits)
        firsts = (7, 4, 1) if aim.seven_on_top else (1, 4, 7)
        return tuple(firsts[place // across] + place % across for place in range(geometry.size))

    lines = geometry.columns if aim.facing % 2 else geometry.rows
    areas = [tuple(sorted(area, key=seen)) for area in (lines if aim.by_rows else geometry.blocks)]
    areas.sort(key=lambda area: seen(area[0]))
    block_width = geometry.kind.block[1 - aim.facing % 2]
    first_keys = laid_out(geometry.size // block_width)
    return _KeyPlan(dict(zip(first_keys, areas, strict=True)), laid_out(block_width))


def key_runs(keys: Iterable[int]) -> list[tuple[int, int]]:
    """Returns the first and last of each run of consecutive keys."""
    numbered = groupby(enumerate(sorted(keys)), lambda each: each[1] - each[0])
    return [(run[0][1], run[-1][1]) for _gap, same in numbered if (run := list(same))]


def key_caps(keys: Iterable[int]) -> Message:
    """Returns the keys as a cap for each run. Several runs are said key by key.

    >>> key_caps(range(1, 7)), key_caps((1, 2, 4, 5))
    ('[1-6]', '[1-2][4-5]')
    """
    keys = sorted(keys)
    runs = key_runs(keys)
    caps = plain("".join(f"[{first}-{last}]" for first, last in runs))
    return said_as(caps, one_of(keys)) if runs[1:] else caps


def press_one_of(keys: Collection[int]) -> Message:
    """Asks for one of the keys, in a line that fits beside the OLED's grid."""
    return key_caps(keys) if key_runs(keys)[1:] else _("Press {keys}", keys=key_caps(keys))


def wrong_key(key: int, keys: Iterable[int]) -> Message:
    """Returns what to tell someone whose key is none of those that mean something just now."""
    return _("[{key}] does nothing here. Press {keys}.", key=key, keys=key_caps(keys))


class Entry(Struct, frozen=True):
    area: tuple[int, ...] = ()  # chosen by the first key
    cell: int = NO_CELL
    digit: int = NO_DIGIT  # 0 erases
    marking: bool = False  # digits toggle the cell's pencil marks

    @property
    def begun(self) -> bool:
        """Whether anything has been typed."""
        return bool(self.area) or self.cell != NO_CELL

    def typed(self, key: int, aim: Aim) -> "Entry":
        """Returns the entry after one of the keys 1-9. One that the shape lacks changes nothing."""
        if key not in aim.next_keys(self):
            return self
        if self.cell != NO_CELL:
            return replace(self, digit=key)
        if self.area:
            return replace(self, cell=aim.cells(self.area)[key])
        return Entry(aim.area(key))

    def back(self) -> "Entry":
        """Returns the entry with its last key taken back."""
        if self.marking or self.digit != NO_DIGIT:
            return Entry(self.area, self.cell)
        return Entry(self.area) if self.cell != NO_CELL else Entry()

    def steps(self) -> int:
        """Returns how many presses of * clear it."""
        return 1 + self.back().steps() if self.begun else 0
