"""The puzzles that come with the table: the Board Game's cards, and the Codex.

Each number, puzzle and tier is read from `data/`, and never worked out. Those files must not
change: printed cards and saved progress refer to them by number.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid, grid_text, parse_grid
from pi_app.sudoku.tiers import Tier


class Entry(Struct, frozen=True):
    """A numbered puzzle: a card, one of the Codex, or one to be printed."""

    number: int  # from 1
    puzzle: Grid
    tier: Tier
    geometry: Geometry = CLASSIC


def cards() -> tuple[Entry, ...]:
    """Returns the Board Game's cards: 100 Novice, then 100 Apprentice."""
    return _load("cards.txt")


def codex() -> tuple[Entry, ...]:
    """Returns the Codex: 20 puzzles of each tier, in rising order."""
    return _load("codex.txt")


def listing(entries: Iterable[Entry]) -> str:
    """Writes entries as they are stored and listed: a line each, of puzzle, number and tier."""
    return "".join(f"{grid_text(e.puzzle)} {e.number} {e.tier}\n" for e in entries)


@cache
def _load(name: str) -> tuple[Entry, ...]:
    lines = (Path(__file__).parent / "data" / name).read_text("ascii").splitlines()
    return tuple(
        Entry(int(number), parse_grid(puzzle), Tier(tier))
        for puzzle, number, tier in map(str.split, lines)
    )
