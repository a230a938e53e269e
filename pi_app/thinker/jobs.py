"""The thinker's jobs: which comes first, how each is done, and what is said if it fails."""

import random
from typing import TypeAlias

from msgspec import Struct

from pi_app.contract.effects import CheckPuzzle, FindHint, Think, ThinkerEffect
from pi_app.contract.events import HintReady, MoveChosen, PuzzleChecked
from pi_app.players.decide import decide
from pi_app.players.view import View
from pi_app.rules.moves import Action, Move
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.symmetry import generate_symmetric
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.tiers import Tier


class MakePuzzle(Struct, frozen=True):
    """The job of generating one puzzle."""

    tier: Tier
    seed: int
    urgent: bool  # someone at the table is waiting for it
    shape: str = CLASSIC.shape


class PuzzleMade(Struct, frozen=True):
    """The answer to `MakePuzzle`: None if it failed or was skipped."""

    made: tuple[Grid, Geometry] | None


Job: TypeAlias = ThinkerEffect | MakePuzzle
Answer: TypeAlias = HintReady | PuzzleChecked | MoveChosen | PuzzleMade

LAST_RANK = 4
_FEWEST_FOR_SYMMETRY = 24


def rank(job: Job) -> int:
    """Returns the job's urgency. It interrupts any job with a higher number."""
    match job:
        case FindHint():
            return 0
        case CheckPuzzle():
            return 1
        case Think():
            return 2
        case MakePuzzle():
            return 3 if job.urgent else LAST_RANK


def work(job: Job) -> Answer:
    """Does the job, and returns its answer."""
    match job:
        case FindHint():
            hint = find_hint(job.puzzle, job.digits, job.marks, job.removed, job.geometry)
            return HintReady(job.request, hint)
        case CheckPuzzle():
            count = len(solutions(job.puzzle, geometry=job.geometry))
            tier = grade(job.puzzle, geometry=job.geometry) if count == 1 else None
            return PuzzleChecked(job.request, count, tier)
        case Think():
            return MoveChosen(job.request, job.view.seat, decide(job.view))
        case MakePuzzle():
            # With a Grandmaster's or a small grid's few givens, symmetry takes too long to find.
            has_few = SHAPES[job.shape].givens[job.tier].start < _FEWEST_FOR_SYMMETRY
            make = generate if has_few else generate_symmetric
            rng = random.Random(job.seed)
            geometry = lay_out(job.shape, rng)
            return PuzzleMade((make(job.tier, rng, geometry), geometry))


def failure(job: Job) -> Answer:
    """Returns the answer to give when the thinking process cannot give one."""
    match job:
        case FindHint():
            return HintReady(job.request, None)
        case CheckPuzzle():
            # There is no way to say "unknown", and a check is brief.
            return work(job)
        case Think():
            return MoveChosen(job.request, job.view.seat, _fallback_move(job.view))
        case MakePuzzle():
            return PuzzleMade(None)


def _fallback_move(view: View) -> Move | None:
    """For a failed job, which must not hold up an untimed turn or the end of a Duel."""
    if view.turn:
        return Move(view.turn.started, view.seat, Action.PASS)
    if rulebook_of(view.mode).allows(Action.RESIGN) and view.playing:
        return Move(view.last_move.at if view.last_move else 0, view.seat, Action.RESIGN)
    return None
