import os
import select
import signal
import subprocess
import sys

import pytest

from pi_app.contract.effects import CheckPuzzle, FindHint, Think
from pi_app.contract.events import HintReady, MoveChosen, PuzzleChecked
from pi_app.players.decide import decide
from pi_app.players.view import view_of
from pi_app.rules.moves import Action, Move
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import EMPTY, parse_grid
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.tiers import Tier
from pi_app.thinker.worker import Thinker
from tests.rules.games import PUZZLE, SOLUTION, Played

GRID = parse_grid(PUZZLE)
GAME = Played("relay", "1 2", "", computers="2 3").game
VIEW = view_of(GAME, 1, 0)
MINUTE = 60_000
_PATIENCE_S = 120  # it has the lowest priority there is, on a machine busy with other tests


class Asker:
    """Steps a thinker on a clock that stands still, and gathers its answers."""

    def __init__(self, inline, seed=1):
        self.answers = []
        self.thinker = Thinker(self.answers.append, inline, seed)
        self.now = 0

    def ask(self, *effects):
        for effect in effects:
            self.thinker.ask(effect)
        return self.thinker.step(self.now)

    def order(self, tier, urgent):
        self.thinker.order(tier, "9x9", lambda made: self.answers.append(made and made[0]), urgent)

    def wait(self):
        ready = select.select(self.thinker.readers(), self.thinker.writers(), (), _PATIENCE_S)
        assert any(ready), "the thinking process is silent"
        self.thinker.step(self.now)

    def gather(self, count):
        self.thinker.step(self.now)
        while len(self.answers) < count:
            self.wait()
        return self.answers

    def stop(self):
        os.kill(self.thinker.pid, signal.SIGSTOP)
        os.waitid(os.P_PID, self.thinker.pid, os.WSTOPPED | os.WNOWAIT)

    def kill(self):
        pid = self.thinker.pid
        os.kill(pid, signal.SIGKILL)
        while self.thinker.pid == pid:
            self.wait()


@pytest.fixture
def real():
    asker = Asker(inline=False)
    yield asker
    asker.thinker.close()


@pytest.fixture(params=["inline", "process"])
def either(request, real):
    return Asker(inline=True) if request.param == "inline" else real


def test_every_kind_of_request_is_answered_the_most_pressing_first(either):
    either.order(Tier.APPRENTICE, urgent=True)
    either.ask(Think(1, VIEW), CheckPuzzle(2, GRID), CheckPuzzle(3, EMPTY), FindHint(4, GRID, GRID))
    *events, puzzle = either.gather(5)
    assert events == [
        HintReady(4, find_hint(GRID, GRID)),
        PuzzleChecked(2, 1, Tier.NOVICE),
        PuzzleChecked(3, 2, None),
        MoveChosen(1, 1, decide(VIEW)),
    ]
    assert grade(puzzle) is Tier.APPRENTICE


def test_inline_makes_only_the_puzzles_that_someone_waits_for_and_a_seed_repeats_them():
    made = []
    for seed in (1, 1, None):
        asker = Asker(inline=True, seed=seed)
        asker.order(Tier.NOVICE, urgent=False)
        asker.order(Tier.NOVICE, urgent=True)
        puzzle, for_stock = asker.gather(2)
        assert for_stock is None and asker.thinker.pid is None
        made.append(puzzle)
    assert made[0] == made[1] != made[2]


def test_a_newer_view_drops_that_seats_older_requests_even_one_in_hand(real):
    real.ask(Think(1, VIEW))
    real.stop()
    real.ask(Think(2, view_of(GAME, 2, 0)), Think(3, VIEW), Think(4, VIEW))
    assert [answer.request for answer in real.gather(2)] == [2, 4]


@pytest.fixture
def gate(tmp_path, monkeypatch):
    """Slows the process's generator: it says that it has begun, then spins until let go."""
    begun, go = tmp_path / "begun", tmp_path / "go"
    os.mkfifo(begun)
    (tmp_path / "sitecustomize.py").write_text(
        "import os\n"
        "from pi_app.sudoku import symmetry\n"
        "def slowly(*given, generate=symmetry.generate_symmetric):\n"
        f"    open({str(begun)!r}, 'wb', 0).write(b'!')\n"
        f"    while not os.path.exists({str(go)!r}): pass\n"
        "    return generate(*given)\n"
        "symmetry.generate_symmetric = slowly\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    fd = os.open(begun, os.O_RDWR)

    def wait_until_begun():
        assert select.select([fd], (), (), _PATIENCE_S)[0]
        os.read(fd, 1)

    yield wait_until_begun, go.touch
    os.close(fd)


def test_a_hint_interrupts_the_generator_which_then_carries_on(real, gate):
    wait_until_begun, let_go = gate
    for tier, urgent in ((Tier.NOVICE, False), (Tier.APPRENTICE, True)):
        real.order(tier, urgent)
        real.ask()
        wait_until_begun()
    real.ask(FindHint(1, GRID, GRID))
    assert real.gather(1) == [HintReady(1, find_hint(GRID, GRID))]
    let_go()
    assert [grade(puzzle) for puzzle in real.gather(3)[1:]] == [Tier.APPRENTICE, Tier.NOVICE]


def test_it_exits_with_a_daemon_that_is_killed_even_in_mid_job(gate):
    code = (
        "from pi_app.sudoku.tiers import Tier; from pi_app.thinker.worker import Thinker\n"
        "thinker = Thinker(print, False, 1); thinker.order(Tier.NOVICE, '9x9', print, False)\n"
        "thinker.step(0); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as daemon:
        gate[0]()
        daemon.kill()
        # The thinking process shares this pipe, so its end is the end of both.
        assert daemon.communicate(timeout=_PATIENCE_S)[1] == b""


def test_it_starts_on_demand_at_the_lowest_priority_and_leaves_when_idle(real):
    assert real.ask() is None and real.thinker.pid is None
    real.ask(CheckPuzzle(1, GRID))
    pid = real.thinker.pid
    assert os.getpriority(os.PRIO_PROCESS, pid) == 19
    real.gather(1)
    assert real.ask() == 10 * MINUTE
    real.now = 10 * MINUTE
    assert real.ask() is None and real.thinker.pid is None
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_crashed_process_is_replaced_and_its_job_done_again(real):
    real.ask(CheckPuzzle(1, GRID))
    real.kill()
    assert real.gather(1) == [PuzzleChecked(1, 1, Tier.NOVICE)]


def test_a_job_that_hangs_or_crashes_twice_is_answered_with_a_failure(real, gate):
    real.order(Tier.NOVICE, urgent=True)
    real.ask()
    real.now = 5 * MINUTE
    hung = real.thinker.pid
    real.ask()
    assert real.thinker.pid not in (hung, None)
    real.kill()
    assert (real.answers, real.thinker.pid) == ([None], None)


def test_a_job_that_raises_fails_alone(real):
    real.ask(FindHint(1, GRID, parse_grid(SOLUTION)), CheckPuzzle(2, GRID))
    pid = real.thinker.pid
    assert real.gather(2) == [HintReady(1, None), PuzzleChecked(2, 1, Tier.NOVICE)]
    assert real.thinker.pid == pid


def test_with_no_process_to_be_had_everything_is_still_answered(real, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    real.order(Tier.NOVICE, urgent=False)
    real.ask(FindHint(1, GRID, GRID), CheckPuzzle(2, GRID), Think(3, VIEW))
    assert real.answers == [
        HintReady(1, find_hint(GRID, GRID)),
        PuzzleChecked(2, 1, Tier.NOVICE),
        MoveChosen(3, 1, decide(VIEW)),
        None,
    ]


def test_a_stopped_process_is_replaced_within_a_second(real):
    due = real.ask(FindHint(1, GRID, GRID))
    real.stop()
    real.now = due
    assert (due, real.gather(1)) == (1000, [HintReady(1, find_hint(GRID, GRID))])


@pytest.fixture
def hanging(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import signal; signal.pause()")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def test_a_hint_that_hangs_is_found_here_after_ten_seconds(real, hanging):
    real.order(Tier.NOVICE, urgent=False)
    real.ask()
    real.now = MINUTE
    due = real.ask(FindHint(1, GRID, GRID))
    while not real.answers:
        real.now, due = due, real.thinker.step(due)
    assert (real.answers, real.now) == ([HintReady(1, find_hint(GRID, GRID))], MINUTE + 10_000)


DUEL = Played("duel", "1 2 3", "4 2 place r1c1 8; 5 3 resign", computers="0 2 2").game


def test_kills_do_not_make_a_computer_resign(real, hanging):
    view = view_of(DUEL, 2, 0)
    real.ask(Think(1, view))
    real.kill()
    real.kill()
    assert real.answers == [MoveChosen(1, 2, decide(view))]
    assert decide(view).action is not Action.RESIGN


def test_a_computer_whose_code_fails_does_not_hold_up_the_game(real, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    monkeypatch.setattr("pi_app.thinker.jobs.decide", lambda view: 1 / 0)
    real.ask(Think(1, view_of(DUEL, 2, 0)), Think(2, view_of(DUEL, 3, 0)), Think(3, VIEW))
    assert real.answers == [
        MoveChosen(1, 2, Move(4000, 2, Action.RESIGN)),
        MoveChosen(2, 3, None),
        MoveChosen(3, 1, Move(0, 1, Action.PASS)),
    ]
