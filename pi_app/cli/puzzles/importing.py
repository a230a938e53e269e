"""`puzzles import`: adds the puzzles in a user's files to the table."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from operator import attrgetter
from pathlib import Path

import click

from pi_app.cli.puzzles.reading import read_file, report_problems
from pi_app.cli.state_option import chosen_state, state_option
from pi_app.errors import UserError
from pi_app.storage.db.access import open_state
from pi_app.storage.db.database import Database
from pi_app.storage.supply.graders import Graders
from pi_app.storage.supply.importing import FIRST_BATCH, import_batch, readable_name
from pi_app.storage.supply.imports import count_imports
from pi_app.sudoku.formats import Found, Reading
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier

_BATCH = 1000  # puzzles saved at a time, so that an interrupted import keeps what it has done
_WORTH_A_BAR = 100


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@state_option
def import_puzzles(files: tuple[Path, ...], state: Path | None) -> None:
    """Add the puzzles in FILES to the table.

    A file may be text or a spreadsheet (.xlsx, .ods or .xls), and its format is told from its
    content. A puzzle that cannot be played is reported with its line, the others still go in, and
    the exit status is then 1.
    """
    folder = chosen_state(state)
    clean = True
    total = None
    for path in files:
        try:
            reading = read_file(path)
        except UserError as error:
            click.echo(f"Error: {error}", err=True)
            clean = False
            continue
        with open_state(folder, writing=True) as db:
            clean &= _import(db, path, reading)
            total = count_imports(db)
    if total is not None:
        click.echo(f"The table has {_counted(total, 'puzzle')} of your own, in {folder}.")
    if not clean:
        sys.exit(1)


def _import(db: Database, path: Path, reading: Reading) -> bool:
    """Returns whether every puzzle of the file is now on the table."""
    puzzles = reading.puzzles
    problems = list(reading.problems)
    tiers: Counter[tuple[str, Tier]] = Counter()
    bar = click.progressbar(
        length=len(puzzles),
        label=path.name,
        show_pos=True,
        file=sys.stderr,
        hidden=len(puzzles) < _WORTH_A_BAR or not sys.stderr.isatty(),
    )
    with bar, closing(Graders()) as graders:
        for batch in _batches(puzzles):
            added, left_out = import_batch(db, readable_name(path.name), batch, graders.vet)
            tiers += added
            problems += left_out
            bar.update(len(batch))
    report_problems(path, sorted(problems, key=attrgetter("sheet", "line")))
    click.echo(f"{click.format_filename(path)}: {_summary(reading, tiers, len(problems))}.")
    return not problems


def _batches(puzzles: Sequence[Found]) -> Iterator[Sequence[Found]]:
    yield puzzles[:FIRST_BATCH]
    for start in range(FIRST_BATCH, len(puzzles), _BATCH):
        yield puzzles[start : start + _BATCH]


def _summary(reading: Reading, tiers: Counter[tuple[str, Tier]], left_out: int) -> str:
    by_tier = ", ".join(
        f"{tiers[shape, tier]:,} {tier}" + ("" if shape == CLASSIC.shape else f" {shape}")
        for shape in SHAPES
        for tier in Tier
        if tiers[shape, tier]
    )
    parts = [f"{tiers.total():,} added" + (f" ({by_tier})" if by_tier else "")]
    if known := len(reading.puzzles) + len(reading.problems) - tiers.total() - left_out:
        parts.append(f"{known:,} already there")
    if left_out:
        parts.append(f"{left_out:,} left out")
    if reading.solutions:
        parts.append(f"{_counted(reading.solutions, 'printed solution')} passed over")
    if reading.in_progress:
        parts.append(f"{_counted(reading.in_progress, 'grid')} of a game in progress passed over")
    return ", ".join(parts)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
