"""PDFs on a stick, to print from any computer."""

import random
from collections.abc import Iterator

from pi_app.contract.stick import StickEvent, WritePdf, Written
from pi_app.paper.booklet import CARDS, CODEX, FRESH, booklet
from pi_app.stick.port import Stick
from pi_app.stick.writing import new_place
from pi_app.sudoku.collection import Entry, cards, codex
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.tiers import Tier
from pi_app.synced_files import write_synced

_FRESH_PUZZLES = 20  # five pages, and one of solutions


def write_pdf(stick: Stick, job: WritePdf) -> Iterator[StickEvent | None]:
    """Writes the cards, the Codex or some fresh puzzles to the stick, with their solutions."""
    if isinstance(job.puzzles, Tier):
        style, entries, rng = FRESH, [], random.Random()
        for number in range(1, _FRESH_PUZZLES + 1):
            geometry = lay_out(job.shape, rng)
            puzzle = generate(job.puzzles, rng, geometry)
            entries.append(Entry(number, puzzle, job.puzzles, geometry))
            yield None
    else:
        style, entries = (CARDS, [*cards()]) if job.puzzles == "cards" else (CODEX, [*codex()])
    pdf = booklet(style, entries, job.paper, style.per_page, with_solutions=True)
    yield None
    stem = job.puzzles if job.shape == CLASSIC.shape else f"{job.shape}-{job.puzzles}"
    with new_place(stick, stem, ".pdf") as path:
        yield None
        write_synced(path, pdf)
    yield Written(path.name)
