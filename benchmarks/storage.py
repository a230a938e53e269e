"""What storage writes for a game, and how long its slow jobs take, on a table used for years.

python -m benchmarks.storage
"""

import itertools
import logging
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.big_state import fill, played_round
from pi_app.contract.effects import SaveGame
from pi_app.contract.events import Post, Saved
from pi_app.rules.game import Game
from pi_app.rules.referee import advance, apply, start
from pi_app.storage.rescue.copier import QUIET_MS
from pi_app.storage.rescue.upkeep import repair
from pi_app.storage.worker import StorageWorker
from pi_app.table.core.games import CHECKPOINT_MS

_GAMES = 20


def bytes_written() -> int:
    """Returns the bytes that this process has asked Linux to write."""
    return int(Path("/proc/self/io").read_text().split()[3])


def _saves(whole: Game) -> list[Game]:
    """The game at each of its moves, and at each save of its clock between them."""
    saves = [start(whole.header)]
    for move in whole.moves:
        while saves[-1].now + CHECKPOINT_MS < move.at:
            saves.append(advance(saves[-1], saves[-1].now + CHECKPOINT_MS))
        saves.append(apply(saves[-1], move))
    return saves


def _started(folder: Path, post: Post = lambda _: None) -> StorageWorker:
    worker = StorageWorker(folder, post, random.Random(0), lambda *_: None, 0)
    worker.recall()
    return worker


def _bytes_for_games(folder: Path) -> None:
    waits: list[float] = []

    def note_answer(event: object) -> None:
        if isinstance(event, Saved):
            waits.append(1000 * (time.perf_counter() - asked))

    worker = _started(folder, note_answer)
    saves, serials = _saves(played_round()), itertools.count(1)
    wholes, finishes = [], []
    for number in range(_GAMES):
        began = before = bytes_written()
        for game in saves:
            before, asked = bytes_written(), time.perf_counter()
            worker.ask(SaveGame(next(serials), f"measured-{number}", game))
            worker.step(0)
        wholes.append(bytes_written() - began)
        finishes.append(bytes_written() - before)
    worker.close()
    print(
        f"a round of {len(saves[-1].moves)} moves and {len(saves)} saves: {median(wholes):,.0f} B"
    )
    print(f"its last save: median {median(finishes):,.0f} B, most {max(finishes):,} B")
    print(f"the wait for a save's answer, syncs included: median {median(waits):.1f} ms")


def _steps(folder: Path, what: str, now: int) -> None:
    worker, steps = _started(folder), []
    due: int | None = 0
    while due is not None and due <= now:
        began = time.process_time()
        due = worker.step(due)
        steps.append(1000 * (time.process_time() - began))
    worker.close()
    total, longest = sum(steps) / 1000, max(steps[1:])
    print(f"{what}: {total:.1f} s, in steps of {median(steps):.0f} ms and at most {longest:.0f} ms")


def _timed(what: str, work: Callable[[], object]) -> None:
    began = time.process_time()
    work()
    print(f"{what}: {time.process_time() - began:.2f} s")


def main() -> None:
    """Prints each figure. Times are the processor's, except for the wait."""
    logging.disable()
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name), 10_000, 100_000)
        print(f"the save file: {(folder / 'table.db').stat().st_size:,} B")
        _bytes_for_games(folder)
        _timed("a start and a stop", lambda: _started(folder).close())
        _steps(folder, "checking both files and keeping an earlier state", QUIET_MS)
        (folder / "table.db-copy").unlink()
        _steps(folder, "making the second copy anew", 0)
        _timed("ledger repair", lambda: repair(folder))
        (folder / "table.db").unlink()
        _timed("a rescue, with its new copy", lambda: _started(folder).close())


if __name__ == "__main__":
    main()
