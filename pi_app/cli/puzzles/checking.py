"""`puzzles check`: how many solutions each puzzle of a file has, and how hard it is."""

import json
from pathlib import Path

import click
from msgspec.structs import asdict

from pi_app.cli.puzzles.reading import read_file, report_problems
from pi_app.errors import UserError
from pi_app.sudoku.assessment import Assessment, assess
from pi_app.sudoku.formats.labels import labelled
from pi_app.sudoku.formats.vetting import missing_label


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object on each line.")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
def check(as_json: bool, files: tuple[Path, ...]) -> None:
    """Count each puzzle's solutions, and grade it.

    Prints a line for each puzzle. A file's format is told by its content.
    """
    all_read = True
    for path in files:
        try:
            reading = read_file(path)
        except UserError as error:
            click.ClickException(str(error)).show()
            all_read = False
            continue
        for found in reading.puzzles:
            assessment = assess(found.puzzle, found.geometry)
            click.echo(_as_json(assessment) if as_json else _as_text(assessment))
        report_problems(path, reading.problems)
        all_read &= not reading.problems
    if not all_read:
        raise click.exceptions.Exit(1)


def _as_json(assessment: Assessment) -> str:
    fields = asdict(assessment)
    geometry = fields.pop("geometry")
    solution = geometry.text(assessment.solution) if assessment.solution else None
    # The shape comes first, so that it is still above its puzzle once a tool has indented them.
    shape = {"shape": geometry.shape, "regions": geometry.regions or None}
    grids = {"puzzle": geometry.text(assessment.puzzle), "solution": solution}
    return json.dumps(shape | fields | grids)


def _as_text(assessment: Assessment) -> str:
    geometry = assessment.geometry
    puzzle = labelled(assessment.puzzle, geometry)
    if assessment.solution is None:
        advice = missing_label(assessment.puzzle, geometry)
        return f"{puzzle} {assessment.fault()}{advice and '. '}{advice}"
    solution = geometry.text(assessment.solution)
    techniques = ", ".join(assessment.techniques) or "already full"
    return f"{puzzle} one solution {solution} {assessment.tier} ({techniques})"
