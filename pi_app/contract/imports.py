"""People's own puzzles: what the table asks about them, and is told."""

from typing import TypeAlias

from msgspec import Struct

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier

# A collection goes by the name of its file. These two are no file's name.
KEYED_IN = "/keyed-in"
UNNAMED = ""  # imported before files' names were kept


class ImportPick(Struct, frozen=True):
    """Where to take the next unsolved puzzle from. None is any."""

    collection: str | None = None
    tier: Tier | None = None
    shape: str | None = None


class TierCount(Struct, frozen=True):
    """A collection's puzzles of one shape and tier."""

    tier: Tier
    puzzles: int
    solved: int
    shape: str = CLASSIC.shape


class Collection(Struct, frozen=True):
    name: str
    tiers: tuple[TierCount, ...]  # shape by shape, easiest first


class ReadCollections(Struct, frozen=True):
    """Answered by CollectionsRead."""

    shapes: tuple[str, ...] = tuple(SHAPES)  # puzzles of any other are not counted


class CollectionsRead(Struct, frozen=True):
    collections: tuple[Collection, ...]  # the latest first


class KeepPuzzle(Struct, frozen=True):
    """Keeps a keyed-in puzzle among the imports. Answered by PuzzleKept."""

    request: int
    puzzle: Grid
    tier: Tier
    replaces: int = 0  # the number of the keyed-in puzzle that it corrects
    geometry: Geometry = CLASSIC


class PuzzleKept(Struct, frozen=True):
    request: int
    number: int  # 0 if it could not be saved


class ReadKeyedIn(Struct, frozen=True):
    """Answered by KeyedInRead."""

    request: int


class KeyedInRead(Struct, frozen=True):
    request: int
    puzzles: tuple[tuple[int, Grid, Geometry], ...]  # each with its number, the latest first


ImportsEffect: TypeAlias = ReadCollections | KeepPuzzle | ReadKeyedIn
ImportsEvent: TypeAlias = CollectionsRead | PuzzleKept | KeyedInRead
