"""The puzzle engine's speed, in CPU time.

Each puzzle goes to the engine and then to the rivals, so that both meet the same load.
"""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.figure import Figure, p99
from benchmarks.rivals import rivals_python
from pi_app.sudoku.collection import codex
from pi_app.sudoku.generator import generate
from pi_app.sudoku.grid import Grid, parse_grid, with_value
from pi_app.sudoku.logic import steps
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.tiers import TIERS

_HERE = Path(__file__).parent
_GENERATED = 30


def puzzle_figures(rated: Path, every: int) -> Iterator[Figure]:
    """Times the engine, on every Nth puzzle of `rated`."""
    if rated.exists():
        puzzles = rated_puzzles(rated, every)
        yield Figure("the next three rows solve", f"{len(puzzles)} puzzles of {rated.name}")
    else:
        puzzles = [entry.puzzle for entry in codex()]
        yield Figure("the next three rows solve", "the Codex, easier than the targets assume")
    yield from _side_by_side(puzzles, rated.exists())
    yield from _generation()
    yield from _hints()


def rated_puzzles(rated: Path, every: int) -> list[Grid]:
    """Reads a puzzle from the first 81 characters of every Nth line."""
    return [parse_grid(line[:81]) for line in rated.read_text().splitlines()[::every]]


@contextmanager
def on_one_core() -> Iterator[None]:
    """Keeps this process and its children on one core, since two can differ by a quarter."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _side_by_side(puzzles: list[Grid], is_rated: bool) -> Iterator[Figure]:
    command = [str(rivals_python()), "-I", str(_HERE / "puzzle_rivals.py")]
    ours, theirs = [], []
    with (
        on_one_core(),
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as pipe,
    ):
        assert pipe.stdin and pipe.stdout
        for puzzle in puzzles:
            ours.append(_our_times(puzzle))
            print("".join(map(str, puzzle)), file=pipe.stdin, flush=True)
            theirs.append(json.loads(pipe.stdout.readline()))
    exact, unique, logic, finished = map(sum, zip(*ours, strict=True))
    their_exact, their_unique, their_logic, they_finished = map(sum, zip(*theirs, strict=True))

    def ratio(our_time: float, rival: str, their_time: float) -> str:
        our_ms, their_ms = (1000 * time / len(puzzles) for time in (our_time, their_time))
        return f"{their_time / our_time:.1f}× as fast: {our_ms:.2f} ms, {rival} {their_ms:.1f} ms"

    yield Figure(
        "solve and check uniqueness",
        ratio(exact, "py-sudoku", their_exact),
        "at least 15×",
        their_exact >= 15 * exact and unique == their_unique,
    )
    yield Figure(
        "solve by logic, with steps",
        ratio(logic, "dedoku", their_logic),
        "at least 10×",
        their_logic >= 10 * logic if is_rated else None,
    )
    yield Figure(
        "finished by logic",
        f"{finished} of {len(puzzles)}, dedoku {they_finished}",
        "more",
        finished > they_finished if is_rated else None,
    )


def _our_times(puzzle: Grid) -> tuple[float, bool, float, bool]:
    start = process_time()
    found = solutions(puzzle)
    middle = process_time()
    solve = list(steps(puzzle))
    end = process_time()
    for step in solve:
        if step.places:
            puzzle = with_value(puzzle, *step.places)
    return middle - start, len(found) == 1, end - middle, [puzzle] == found


def _generation() -> Iterator[Figure]:
    means = []
    for tier in TIERS:
        rng = Random(tier)
        start = process_time()
        for _ in range(_GENERATED):
            generate(tier, rng)
        means.append(1000 * (process_time() - start) / _GENERATED)
    measured = f"{', '.join(f'{mean:.0f}' for mean in means)} ms"
    yield Figure("generate, Novice to Grandmaster", measured, "500 ms", max(means) < 500)


def _hints() -> Iterator[Figure]:
    times = []
    for entry in codex():
        digits = entry.puzzle
        while 0 in digits:
            start = process_time()
            hint = find_hint(entry.puzzle, digits)
            times.append(1000 * (process_time() - start))
            digits = with_value(digits, hint.cell, hint.digit)
    measured = f"p99 {p99(times):.1f} ms, worst {max(times):.0f} ms of {len(times)}"
    yield Figure("hint, through the Codex", measured, "p99 under 50 ms", p99(times) < 50)
