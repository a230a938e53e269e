"""`puzzles explain`: the steps of a solve, in words."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from pi_app.cli.puzzles.reading import read_file, report_problems
from pi_app.errors import UserError
from pi_app.sudoku.assessment import assess
from pi_app.sudoku.collection import codex
from pi_app.sudoku.formats import place_of, read_puzzles
from pi_app.sudoku.formats.small import small_words
from pi_app.sudoku.formats.vetting import missing_label
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid, count_givens, parse_grid, with_value
from pi_app.sudoku.logic import steps
from pi_app.sudoku.step import Step
from pi_app.sudoku.tiers import Tier
from pi_app.text.phrases import all_of, cell_words

_BLANKS = str.maketrans("xX*_", "....")
_TYPED_PUZZLE = re.compile(r"[0-9.xX*_]{10,}|[^\s/\\]{81}")


class _Named(NamedTuple):
    name: str
    puzzle: Grid
    geometry: Geometry = CLASSIC
    listed_tier: Tier | None = None  # a Codex puzzle keeps it, whatever the grader now says


@click.command()
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
def explain(sources: tuple[str, ...]) -> None:
    """Solve step by step, always by the easiest technique.

    PUZZLE is a file of puzzles, a Codex number, a line that `generate` printed, a game ID from
    Solo, or 81 characters with . or 0 for an empty cell.
    """
    all_explained = True
    gap = ""
    for source in sources:
        try:
            puzzles, all_read = _puzzles(source)
        except UserError as error:
            click.ClickException(str(error)).show()
            all_explained = False
            continue
        all_explained &= all_read
        for name, puzzle, geometry, listed_tier in puzzles:
            assessment = assess(puzzle, geometry)
            if assessment.solution is None:
                fix = missing_label(puzzle, geometry) or "Check it against its source."
                click.echo(f"{name} has {assessment.fault()}. {fix}", err=True)
                all_explained = False
                continue
            tier = listed_tier or assessment.tier
            shape = "" if geometry == CLASSIC else f"shape {geometry.shape}, "
            click.echo(f"{gap}{name}: {shape}{tier}, {count_givens(puzzle)} givens")
            click.echo("\n".join(_explanation(puzzle, assessment.solution, geometry)))
            gap = "\n"
    if not all_explained:
        raise click.exceptions.Exit(1)


def _puzzles(source: str) -> tuple[list[_Named], bool]:
    """The puzzles that an argument means, with their names, and whether all could be read."""
    if not os.path.exists(source):  # unlike Path.exists, this takes a name of any length
        if re.fullmatch(r"[0-9]{1,9}", source):
            return [_from_codex(int(source))], True
        if typed := _typed_with_shape(source):
            return typed, True
        if _TYPED_PUZZLE.fullmatch(source):
            try:
                return [_Named("The puzzle", parse_grid(source.translate(_BLANKS)))], True
            except ValueError as error:
                raise UserError(f"{source}: {error}.") from error
    path = Path(source)
    reading = read_file(path)
    report_problems(path, reading.problems)
    name = click.format_filename(path)
    puzzles = [
        _Named(f"{name}, {place_of(found)}", found.puzzle, found.geometry)
        for found in reading.puzzles
    ]
    return puzzles, not reading.problems


def _typed_with_shape(source: str) -> list[_Named]:
    """A puzzle that is typed with its shape, or as a small grid, reads as it would in a file."""
    reading = read_puzzles(source)
    has_label = ":" in source or "#" in source
    if reading.problems and (has_label or small_words(source)):
        raise UserError(f"{source}: {reading.problems[0].cause}")
    shaped = (found for found in reading.puzzles if has_label or found.geometry != CLASSIC)
    return [_Named("The puzzle", found.puzzle, found.geometry) for found in shaped]


def _from_codex(number: int) -> _Named:
    if not 1 <= number <= len(codex()):
        raise UserError(f"The Codex has no puzzle {number}. Choose one from 1 to {len(codex())}.")
    entry = codex()[number - 1]
    return _Named(f"Codex {number}", entry.puzzle, listed_tier=entry.tier)


def _explanation(puzzle: Grid, solution: Grid, geometry: Geometry) -> Iterator[str]:
    yield from _drawn(puzzle, geometry)
    grid = puzzle
    for number, step in enumerate(steps(puzzle, geometry=geometry), 1):
        heading = f"{number:3}. {step.technique}:"
        if step.places:
            grid = with_value(grid, *step.places)
            yield f"{heading} {step.sentence}"
            continue
        yield heading
        for sentence in (*(link.sentence for link in step.links), step.sentence, _removals(step)):
            yield f"       {sentence}"
    if grid != solution:
        yield "No technique that the table knows goes further than this:"
        yield from _drawn(grid, geometry)
    yield f"Solution: {geometry.text(solution)}"


def _removals(step: Step) -> str:
    digits = sorted({digit for _, digit in step.removes})
    parts = (
        f"{digit} from {all_of(cell_words(cell) for cell, gone in step.removes if gone == digit)}"
        for digit in digits
    )
    return f"Remove {'; '.join(parts)}."


def _drawn(grid: Grid, geometry: Geometry) -> Iterator[str]:
    """A jigsaw's region numbers stand beside it, since the steps name its regions."""
    height, width = (geometry.size,) * 2 if geometry.regions else geometry.kind.block
    if geometry.regions:
        yield "     " + "Digits".ljust(2 * geometry.size + 5) + "Regions"
    for number, row in enumerate(geometry.rows):
        cells = [str(grid[cell] or ".") for cell in row]
        boxes = [" ".join(cells[left : left + width]) for left in range(0, len(cells), width)]
        if number and not number % height:
            yield "     " + "-+-".join("-" * len(box) for box in boxes)
        line = "     " + " | ".join(boxes)
        if geometry.regions:
            line += "      " + " ".join(str(geometry.box_of(cell) + 1) for cell in row)
        yield line
