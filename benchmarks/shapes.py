"""What shapes cost: the classic engine beside the last one without them, and fresh puzzles."""

import contextlib
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.figure import Figure, ratio
from benchmarks.puzzles import on_one_core, rated_puzzles
from pi_app.sudoku.collection import codex
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.grid import Grid, grid_text
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier

_ROOT = Path(__file__).resolve().parents[1]
_RELEASE = "74e3830"  # 0.2.0, whose engine knew only the classic grid
_SLOWEST = 1.15
_ROUNDS = 3
_GENERATED = 50
_SOLO_GENERATED = 200
_MOST_MS = 100
_SOLO_KINDS = {"x": "3x3xdi", "jigsaw": "9jdi"}


def shape_figures(rated: Path, every: int) -> Iterator[Figure]:
    """Times both engines on the Codex and every Nth rated puzzle, and then fresh puzzles."""
    sets = {"the Codex": [entry.puzzle for entry in codex()]}
    if rated.exists():
        sets[rated.name] = rated_puzzles(rated, every)
    with on_one_core():
        yield from _beside_the_release(sets)
        for shape, kind in _SOLO_KINDS.items():
            yield _fresh(shape)
            yield _solo(kind)


def _beside_the_release(sets: dict[str, list[Grid]]) -> Iterator[Figure]:
    """Each puzzle goes to both in turn, and either goes first as often as the other."""
    archive = subprocess.run(["git", "archive", _RELEASE, "pi_app"], cwd=_ROOT, capture_output=True)
    if archive.returncode:
        cause = "not measured: it needs a clone with the project's history"
        yield Figure("solve and grade 9×9, against 0.2.0", cause, f"{_SLOWEST}×", False)
        return
    with tempfile.TemporaryDirectory() as old:
        subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
        with _engine(_ROOT) as ours, _engine(Path(old)) as theirs:
            for name, puzzles in sets.items():
                totals = {ours: [0.0, 0.0], theirs: [0.0, 0.0]}
                for place, puzzle in enumerate(puzzles):
                    turns = [ours, theirs] if place % 2 else [theirs, ours]
                    runs = [(ask, ask(puzzle)) for ask in turns * _ROUNDS]
                    assert all(run[2] == runs[0][1][2] for _, run in runs), "the solutions differ"
                    # The best round leaves out the tables that an engine builds at first use.
                    for engine, total in totals.items():
                        total[0] += min(run[0] for ask, run in runs if ask is engine)
                        total[1] += min(run[1] for ask, run in runs if ask is engine)
                for job, *times in zip(("solve", "grade"), *totals.values(), strict=True):
                    now, then = (1000 * time / len(puzzles) for time in times)
                    yield ratio(f"{job} {name}, against 0.2.0", now, then, "ms", _SLOWEST)


@contextlib.contextmanager
def _engine(folder: Path) -> Iterator[Callable[[Grid], tuple[float, float, object]]]:
    subject = Path(__file__).with_name("engine_subject.py")
    command = [sys.executable, "-I", str(subject), str(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def ask(puzzle: Grid) -> tuple[float, float, object]:
            assert run.stdin and run.stdout
            print(grid_text(puzzle), file=run.stdin, flush=True)
            solving, grading, solutions = json.loads(run.stdout.readline())
            return solving, grading, solutions

        yield ask


def _fresh(shape: str) -> Figure:
    """A jigsaw's time includes that of its new regions."""
    means = []
    for tier in (tier for tier in SHAPES[shape].tiers if tier is not Tier.GRANDMASTER):
        rng = Random(tier)
        start = process_time()
        for _ in range(_GENERATED):
            generate(tier, rng, lay_out(shape, rng))
        means.append(1000 * (process_time() - start) / _GENERATED)
    measured = f"{', '.join(f'{mean:.0f}' for mean in means)} ms"
    name = f"generate {shape}, Novice to Master"
    return Figure(name, measured, f"{_MOST_MS} ms", max(means) <= _MOST_MS)


def _solo(kind: str) -> Figure:
    name = f"`sgt-solo --generate`, `{kind}`"
    program = shutil.which("sgt-solo", path=f"{os.environ.get('PATH', '')}:/usr/games")
    if program is None:
        return Figure(name, "not measured: install Debian's sgt-puzzles")
    # A run that makes only one is taken off, for the time that it takes to start.
    one, many = (_cpu_of([program, "--generate", str(n), kind]) for n in (1, 1 + _SOLO_GENERATED))
    return Figure(name, f"{1000 * (many - one) / _SOLO_GENERATED:.0f} ms")


def _cpu_of(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
