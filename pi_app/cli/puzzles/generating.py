"""`puzzles generate`, `list` and `rebuild`: the project's own puzzles."""

import sys
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import TypeVar

import click

from pi_app.cli.puzzles.fresh import (
    SHAPE_NAMES,
    TIER_NAMES,
    chosen_tier,
    fresh_puzzles,
    seed_option,
)
from pi_app.errors import UserError
from pi_app.sudoku.bank import bank_line
from pi_app.sudoku.collection import cards, codex, listing
from pi_app.sudoku.compose import CARDS, CODEX, compose
from pi_app.sudoku.compose_bank import PER_TECHNIQUE, compose_bank, in_order
from pi_app.sudoku.formats.labels import labelled
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.practice import generate_for
from pi_app.sudoku.symmetry import generate_symmetric
from pi_app.sudoku.tiers import Technique, Tier

_Item = TypeVar("_Item")
_MOST = 100_000
_COLLECTIONS = {"cards": cards, "codex": codex}
_TECHNIQUE_NAMES = click.Choice([technique.value for technique in Technique], case_sensitive=False)


@click.command("generate")
@click.option("--shape", type=SHAPE_NAMES, default=CLASSIC.shape, show_default=True)
@click.option("--tier", type=TIER_NAMES)
@click.option("--count", default=1, show_default=True, type=click.IntRange(1, _MOST))
@seed_option
@click.option(
    "--technique",
    type=_TECHNIQUE_NAMES,
    metavar="NAME",
    help=f"The hardest step, in place of a tier: {', '.join(Technique)}.",
)
@click.option("--symmetric", is_flag=True, help="The givens lie the same way upside down.")
def generate_puzzles(
    shape: str,
    tier: str | None,
    count: int,
    seed: str | None,
    technique: str | None,
    symmetric: bool,
) -> None:
    """Make new puzzles of a tier, or to practise a technique, one a line.

    A line of any shape but 9x9 begins with the shape's name and a colon.
    """
    if technique is None:
        level = chosen_tier(shape, tier, " or --technique" if shape == CLASSIC.shape else "")
    else:
        level = _tier_of(Technique(technique), shape, tier)

    def make(level: Tier, rng: Random, geometry: Geometry) -> Grid:
        if technique is not None:
            return generate_for(Technique(technique), rng, symmetric)
        return (generate_symmetric if symmetric else generate)(level, rng, geometry)

    for entry in fresh_puzzles(make, shape, level, count, seed):
        click.echo(labelled(entry.puzzle, entry.geometry))


def _tier_of(hardest: Technique, shape: str, tier: str | None) -> Tier:
    if shape != CLASSIC.shape:
        raise click.UsageError(
            f"--technique makes only {CLASSIC.shape} puzzles. For {shape}, give --tier instead."
        )
    if tier not in (None, hardest.tier):
        raise click.UsageError(
            f"{hardest} belongs to the tier {hardest.tier}, not {tier}. Leave out --tier."
        )
    return hardest.tier


@click.command("list")
@click.argument("collection", type=click.Choice(list(_COLLECTIONS), case_sensitive=False))
def list_puzzles(collection: str) -> None:
    """List the cards or the Codex: puzzle, number, tier."""
    click.echo(listing(_COLLECTIONS[collection]()), nl=False)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True, help="The table's own were made with 1.")
@click.option("--drills", is_flag=True, help="Generate the bank of drills instead, as drills.txt.")
def rebuild(folder: Path, seed: int, drills: bool) -> None:
    """Generate a set of cards and a Codex, as cards.txt and codex.txt in FOLDER."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in (_bank_file if drills else _collection_files)(seed).items():
            (folder / name).write_bytes(text.encode())
    except OSError as error:
        raise UserError(
            f"{folder}: cannot be written ({error.strerror}). Choose another folder."
        ) from error


def _collection_files(seed: int) -> dict[str, str]:
    entries = _gathered(compose(seed), CARDS + CODEX)
    return {"cards.txt": listing(entries[:CARDS]), "codex.txt": listing(entries[CARDS:])}


def _bank_file(seed: int) -> dict[str, str]:
    found = _gathered(compose_bank(seed), PER_TECHNIQUE * len(Technique))
    return {"drills.txt": "".join(map(bank_line, in_order(found)))}


def _gathered(items: Iterable[_Item], count: int) -> list[_Item]:
    with click.progressbar(items, count, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        return list(bar)
