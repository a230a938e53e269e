"""`puzzles print`: the cards, the Codex, fresh puzzles or a file's, as a PDF."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import click

from pi_app.cli.puzzles.fresh import (
    SHAPE_NAMES,
    TIER_NAMES,
    chosen_tier,
    fresh_puzzles,
    seed_option,
)
from pi_app.cli.puzzles.reading import read_file, report_problems
from pi_app.errors import UserError
from pi_app.sudoku.collection import Entry, cards, codex
from pi_app.sudoku.formats import Problem
from pi_app.sudoku.formats.vetting import vet
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC

_Item = TypeVar("_Item")
_RANGE = re.compile(r"\s*([0-9]{1,6})\s*(?:[-–]\s*([0-9]{1,6})\s*)?")
_FRESH = 20
_MOST = 1000  # puzzles in one PDF


@click.command("print")
@click.argument("source", metavar="[cards|codex|fresh|FILE]", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    help="The file to write.  [default: cards.pdf, codex.pdf, fresh.pdf or puzzles.pdf]",
)
@click.option("--numbers", metavar="LIST", help="Only these puzzles, such as 1-20,35.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option(
    "--per-page",
    type=click.Choice([1, 2, 4, 6]),
    help="Puzzles on a page.  [default: 6 cards, or 4 of any other]",
)
@click.option("--solutions/--no-solutions", default=True, help="Solutions go at the back.")
@click.option("--shape", type=SHAPE_NAMES, help=f"Of fresh puzzles.  [default: {CLASSIC.shape}]")
@click.option("--tier", type=TIER_NAMES, help="Of fresh puzzles.")
@click.option(
    "--count", type=click.IntRange(1, _MOST), help=f"Of fresh puzzles.  [default: {_FRESH}]"
)
@seed_option
def print_puzzles(
    source: str | None,
    output: Path | None,
    numbers: str | None,
    paper: str,
    per_page: int | None,
    solutions: bool,
    shape: str | None,
    tier: str | None,
    count: int | None,
    seed: str | None,
) -> None:
    """Make a PDF of the cards, the Codex, fresh puzzles or a file's puzzles, with solutions."""
    from pi_app.paper.booklet import CARDS, CODEX, FRESH, OWN, booklet  # reportlab is slow to load

    wants_fresh = (shape, tier, count, seed) != (None,) * 4
    source = source or ("fresh" if wants_fresh else "cards")
    if wants_fresh and source != "fresh":
        raise click.UsageError(
            "--shape, --tier, --count and --seed are for fresh puzzles only. Leave them out."
        )
    all_read = True
    if source == "fresh":
        shape = shape or CLASSIC.shape
        made = fresh_puzzles(generate, shape, chosen_tier(shape, tier), count or _FRESH, seed)
        style, chosen = FRESH, _chosen(list(made), numbers)
    elif source in ("cards", "codex"):
        style, entries = (CARDS, cards()) if source == "cards" else (CODEX, codex())
        chosen = _chosen(entries, numbers)
    elif not os.path.exists(source):  # unlike Path.exists, this takes a name of any length
        raise click.UsageError(f"There is no file {source!r}. Give cards, codex, fresh or a file.")
    else:
        chosen, all_read = _from_file(Path(source), numbers)
        style, source = OWN, "puzzles"
    path = output or Path(f"{source}.pdf")
    pdf = booklet(style, chosen, paper, per_page or style.per_page, solutions)
    try:
        path.write_bytes(pdf)
    except OSError as error:
        raise UserError(
            f"{path}: cannot be written ({error.strerror}). Name another file with --output."
        ) from error
    click.echo(f"Wrote {click.format_filename(path)}.")
    if not all_read:
        sys.exit(1)


def _from_file(path: Path, numbers: str | None) -> tuple[list[Entry], bool]:
    """The sound puzzles, numbered by their places in the file, and whether that is all of them."""
    reading = read_file(path)
    chosen = _chosen(list(enumerate(reading.puzzles, 1)), numbers)
    if len(chosen) > _MOST:
        raise UserError(
            f"{path}: a PDF holds at most {_MOST:,} puzzles. Choose some with --numbers."
        )
    entries, problems = [], list(reading.problems)
    for number, found in chosen:
        if isinstance(verdict := vet(found), Problem):
            problems.append(verdict)
        else:
            entries.append(Entry(number, found.puzzle, verdict, found.geometry))
    report_problems(path, problems)
    if not entries:
        raise UserError(f"{path}: has no sound puzzle to print. Correct it, and try again.")
    return entries, not problems


def _chosen(entries: Sequence[_Item], numbers: str | None) -> list[_Item]:
    if numbers is None:
        return list(entries)
    wanted: set[int] = set()
    for part in numbers.split(","):
        match = _RANGE.fullmatch(part)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last <= len(entries):
            raise UserError(
                f"--numbers: {part.strip()!r} is no number or rising range from 1 to "
                f"{len(entries)}. Write a list such as 1-20,35."
            )
        wanted.update(range(first, last + 1))
    return [entry for number, entry in enumerate(entries, 1) if number in wanted]
