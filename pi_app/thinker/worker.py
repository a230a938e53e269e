"""Queues hints, computer moves and fresh puzzles, so that they never delay a key."""

import itertools
import logging
import random
from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from pi_app.contract.effects import Think, ThinkerEffect
from pi_app.contract.events import Post
from pi_app.runtime.worker import Worker
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import Tier
from pi_app.thinker.jobs import Answer, Job, MakePuzzle, PuzzleMade, failure, rank, work
from pi_app.thinker.process import Process

_IDLE_MS = 10 * 60_000  # then the process gives its memory back
# A process that is silent for this long over a job has hung, or gets no processor.
_HUNG_MS = 10_000
_PUZZLE_HUNG_MS = 5 * 60_000
_LOOK_MS = 1000  # between looks at whether a busy process has been stopped
_TRIES = 2

_Deliver: TypeAlias = Callable[[tuple[Grid, Geometry] | None], None]
_log = logging.getLogger(__name__)


class _Request(Struct, eq=False):
    job: Job
    deliver: _Deliver | None = None
    tries: int = 0
    superseded: bool = False


class Thinker(Worker):
    """Hands jobs to one low-priority process; or, with `inline`, does them in its step."""

    def __init__(self, post: Post, inline: bool, seed: int | None) -> None:
        self.slow = not inline  # starting and reaping a process both block
        self._post = post
        self._inline = inline
        self._rng = random.Random(seed)
        self._asked: deque[_Request] = deque()  # the only thing that other threads touch
        self._waiting: list[_Request] = []
        self._sent: dict[int, _Request] = {}
        self._serials = itertools.count()
        self._process: Process | None = None
        self._quiet_since = 0

    @property
    def pid(self) -> int | None:
        """Gives the thinking process's id, or None while there is none."""
        process = self._process
        return process.pid if process else None

    def ask(self, effect: ThinkerEffect) -> None:
        """Queues a hint, a check or a computer's move. Its answer is posted as an event."""
        self._asked.append(_Request(effect))
        self.wake()

    def order(self, tier: Tier, shape: str, deliver: _Deliver, urgent: bool) -> None:
        """Makes a fresh puzzle. Inline, one that nobody waits for is answered with None."""
        job = MakePuzzle(tier, self._rng.getrandbits(64), urgent, shape)
        self._asked.append(_Request(job, deliver))
        self.wake()

    def readers(self) -> tuple[int, ...]:
        """Returns the pipe on which answers arrive, if the process is running."""
        return self._process.readers() if self._process else ()

    def writers(self) -> tuple[int, ...]:
        """Returns the pipe for jobs, while part of one is still unsent."""
        return self._process.writers() if self._process else ()

    def step(self, now: int) -> int | None:
        """Passes answers on, sends the most urgent jobs, and ends a hung or idle process."""
        while self._asked:
            self._take(self._asked.popleft())
        if self._inline:
            self._work_inline()
            return None
        self._collect(now)
        self._dispatch(now)
        if not self._process:
            return None
        return min(self._deadline(), now + _LOOK_MS) if self._sent else self._deadline()

    def close(self) -> None:
        """Ends the thinking process."""
        if self._process:
            self._process.stop()
            self._process = None

    def _take(self, request: _Request) -> None:
        if isinstance(request.job, Think):
            for older in (*self._waiting, *self._sent.values()):
                if isinstance(older.job, Think) and older.job.view.seat == request.job.view.seat:
                    older.superseded = True
        self._waiting.append(request)

    def _queue(self) -> list[_Request]:
        """The requests that still want an answer, the most urgent first."""
        wanted = (request for request in self._waiting if not request.superseded)
        self._waiting = sorted(wanted, key=lambda request: rank(request.job))
        return self._waiting

    def _work_inline(self) -> None:
        while queue := self._queue():
            request = queue.pop(0)
            for_stock = isinstance(request.job, MakePuzzle) and not request.job.urgent
            self._answer(request, None if for_stock else work(request.job))

    def _answer(self, request: _Request, answer: Answer | None) -> None:
        if request.superseded:
            return
        answer = answer or failure(request.job)
        if not isinstance(answer, PuzzleMade):
            self._post(answer)
        elif request.deliver:
            request.deliver(answer.made)

    def _deadline(self) -> int:
        if not self._sent:
            return self._quiet_since + _IDLE_MS
        making = isinstance(self._in_hand().job, MakePuzzle)
        return self._quiet_since + (_PUZZLE_HUNG_MS if making else _HUNG_MS)

    def _in_hand(self) -> _Request:
        """The last one sent, which has interrupted the others."""
        return self._sent[max(self._sent)]

    def _collect(self, now: int) -> None:
        if not self._process:
            return
        for serial, answer in self._process.answers():
            self._quiet_since = now
            self._answer(self._sent.pop(serial), answer)
        gone = self._process.ended or self._process.stopped
        if gone or now >= self._deadline():
            if self._sent:
                if not gone and not isinstance(self._in_hand().job, MakePuzzle):
                    self._in_hand().tries = _TRIES  # someone has waited long enough
                _log.warning("the thinking process died, stopped or hung with work in hand")
            self.close()
            self._waiting[:0] = self._sent.values()
            self._sent.clear()

    def _dispatch(self, now: int) -> None:
        # A job goes only if it may interrupt every job sent; the rest can still be superseded.
        while (queue := self._queue()) and all(
            rank(queue[0].job) < rank(sent.job) for sent in self._sent.values()
        ):
            request = queue.pop(0)
            request.tries += 1
            if request.tries > _TRIES or not (process := self._started()):
                self._answer(request, _last_resort(request.job))
                continue
            self._quiet_since = now
            serial = next(self._serials)
            self._sent[serial] = request
            process.send(serial, request.job)

    def _started(self) -> Process | None:
        if not self._process:
            try:
                self._process = Process()
            except OSError as error:
                _log.warning("the thinking process cannot be started: %s", error)
        return self._process


def _last_resort(job: Job) -> Answer | None:
    """A brief job is done on this thread, since a computer that fails to move resigns."""
    if not isinstance(job, MakePuzzle):
        try:
            return work(job)
        except Exception:
            _log.exception("a job failed outside the thinking process too")
    return None
