"""Checks, grades and saves puzzles that were read from a file."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import TypeAlias

from pi_app.storage.db.database import Database
from pi_app.storage.supply.imports import Graded, add_puzzles, are_imported
from pi_app.sudoku.formats import Found, Problem
from pi_app.sudoku.formats.vetting import vet
from pi_app.sudoku.tiers import Tier

FIRST_BATCH = 10  # puzzles; so few that there is something to play at once
Vetter: TypeAlias = Callable[[Sequence[Found]], Iterable[Tier | Problem]]


def readable_name(name: str) -> str:
    """Returns a file's name as printable text, whatever bytes it is made of."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _vet_each(puzzles: Sequence[Found]) -> Iterable[Tier | Problem]:
    return map(vet, puzzles)


def import_batch(
    db: Database, collection: str, findings: Sequence[Found | Problem], vetter: Vetter = _vet_each
) -> tuple[Counter[tuple[str, Tier]], list[Problem]]:
    """Saves the sound new puzzles. Returns their count by shape and tier, and what was left out."""
    puzzles = [each for each in findings if isinstance(each, Found)]
    problems = [each for each in findings if isinstance(each, Problem)]
    graded: dict[Found, Tier] = {}
    fresh = _new(db, puzzles)
    for found, verdict in zip(fresh, vetter(fresh), strict=True):
        if isinstance(verdict, Problem):
            problems.append(verdict)
        else:
            graded[found] = verdict
    # Asked again, since another import may have been at work meanwhile. A file may repeat itself.
    once = {(each.digits, each.shape, each.regions): each for each in _new(db, list(graded))}
    added = [Graded(each.puzzle, graded[each], each.geometry) for each in once.values()]
    add_puzzles(db, added, collection)
    counts = Counter((each.geometry.shape, each.tier) for each in added)
    return counts, sorted(problems, key=attrgetter("sheet", "line"))


def _new(db: Database, puzzles: Sequence[Found]) -> list[Found]:
    known = are_imported(db, ((found.puzzle, found.geometry) for found in puzzles))
    return [found for found, is_known in zip(puzzles, known, strict=True) if not is_known]
