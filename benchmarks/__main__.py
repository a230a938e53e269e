"""Prints each figure beside its target, and exits with 1 on a miss. Leave the machine idle."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import click

from benchmarks import cpu, keys, start, subjects
from benchmarks.drills import drill_figures
from benchmarks.figure import HEADING, Figure
from benchmarks.puzzles import puzzle_figures
from benchmarks.shapes import shape_figures
from benchmarks.stick import stick_figures

_PARTS = {
    "keys": keys.key_figures,
    "loaded": keys.loaded_figures,
    "start": start.start_figures,
    "cpu": cpu.cpu_figures,
    "turns": cpu.turn_figures,
    "stick": stick_figures,
    "history": start.history_figures,
}
_PAGE = Path(__file__).parents[1] / "docs/developers/performance.md"


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice([*_PARTS, "puzzles", "shapes", "drills"]))
@click.option(
    "--rated",
    type=click.Path(dir_okay=False, path_type=Path),
    default="../shared/puzzles/rated.txt",
    show_default=True,
    help="Hard puzzles for the side-by-side solving. Without the file, the Codex.",
)
@click.option("--every", default=20, type=click.IntRange(1), help="Take every Nth rated puzzle.")
@click.option(
    "--update-page", is_flag=True, help="Put the figures into docs/developers/performance.md."
)
def main(parts: tuple[str, ...], rated: Path, every: int, update_page: bool) -> None:
    """Runs the parts that are named, or else all of them."""
    if parts and update_page:
        raise click.UsageError("--update-page replaces the whole table, so name no parts.")
    figures = [Figure("the machine's load beforehand", f"{os.getloadavg()[0]:.1f}")]
    with tempfile.TemporaryDirectory() as scratch:
        subjects.set_up_mpf(Path(scratch) / "mpf")
        runs = {name: partial(measure, Path(scratch)) for name, measure in _PARTS.items()}
        runs["puzzles"] = partial(puzzle_figures, rated, every)
        runs["shapes"] = partial(shape_figures, rated, every)
        runs["drills"] = partial(drill_figures)
        click.echo(f"{HEADING}\n{figures[0].line()}")
        for part in parts or runs:
            for figure in runs[part]():
                click.echo(figure.line())
                figures.append(figure)
    if update_page:
        above, below = _PAGE.read_text(encoding="utf-8").split(HEADING)
        rows = "".join(f"\n{figure.line()}" for figure in figures)
        _PAGE.write_text(above + HEADING + rows + below[below.index("\n\n") :], encoding="utf-8")
    sys.exit(any(figure.met is False for figure in figures))


main()
