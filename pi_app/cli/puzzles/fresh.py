"""The options and the making of fresh puzzles, for `generate` and `print`."""

import sys
from collections.abc import Callable, Iterator
from random import Random

import click

from pi_app.sudoku.collection import Entry
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import TIERS, Tier

TIER_NAMES = click.Choice([tier.value for tier in TIERS], case_sensitive=False)
SHAPE_NAMES = click.Choice(list(SHAPES), case_sensitive=False)
seed_option = click.option(
    "--seed", help="A number or a word. The same seed gives the same puzzles."
)
_CLEAR_LINE = "\r\x1b[K"


def chosen_tier(shape: str, tier: str | None, other_way: str = "") -> Tier:
    """Returns the tier that was asked for, or the shape's only one. Refuses one that it lacks."""
    tiers = SHAPES[shape].tiers
    if tier is None and len(tiers) > 1:
        raise click.UsageError(f"Give --tier ({', '.join(tiers)}){other_way}.")
    if tier is not None and tier not in tiers:
        raise click.UsageError(
            f"The shape {shape} has no {tier} puzzles. Give --tier {' or '.join(tiers)}."
        )
    return Tier(tier or tiers[0])


def fresh_puzzles(
    make: Callable[[Tier, Random, Geometry], Grid],
    shape: str,
    tier: Tier,
    count: int,
    seed: str | None,
) -> Iterator[Entry]:
    """Yields numbered puzzles as they are made, with a progress bar on a terminal."""
    rng = Random(None if seed is None else seed.encode(errors="surrogateescape"))
    hidden = count == 1 or not sys.stderr.isatty()
    numbers = range(1, count + 1)
    with click.progressbar(numbers, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        for number in bar:
            geometry = lay_out(shape, rng)
            puzzle = make(tier, rng, geometry)
            if not hidden:
                click.echo(_CLEAR_LINE, nl=False, err=True)  # the bar is drawn again below
            yield Entry(number, puzzle, tier, geometry)
