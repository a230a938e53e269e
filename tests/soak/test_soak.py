"""Hours of random keys and faults between errands, on the real drivers and a real database."""

import gc
import logging
import os
import sys
import threading

import pytest

from pi_app import daemon
from pi_app.rules.game import End
from pi_app.rules.header import Mode
from pi_app.text.catalogues import language_codes
from tests.soak.errands import discard_all_but_one, errands_of
from tests.soak.guide import Guide
from tests.soak.tally import Tally

HOURS = int(os.environ.get("SOAK_HOURS", "24"))  # on each build
SEED = int(os.environ.get("SOAK_SEED", "24"))
HOUR_MS = 3_600_000
RANDOM_PRESSES = 150  # after each errand
ROOM_BLOCKS = 3500  # about one for each press of an hour

# By the names of the events, effects and pages. Each must come at least once an hour.
MUST_REACH = {
    "waiting games": ("KeepWaiting", "WaitingGames", "WaitingGame", "DropWaiting"),
    "the way back": ("WaysBack", "GameOffer", "EarlierStates"),
    "lessons": ("Learn", "Slides", "FillAGap", "Techniques", "DrillPage"),
    "shapes": ("ShapeChoice",),
    "languages": ("Languages",),
    "the stick": ("StickPlugged", "StickPulled", "PuzzlesAdded", "Written", "Restored"),
    "faults": ("PartLost", "PartFound"),
}


def footprint():
    """Bounded caches fill slowly, so they are emptied: what is left may not grow."""
    for thing in gc.get_objects():
        if type(thing).__name__ == "_lru_cache_wrapper" and thing.cache_info().maxsize:
            thing.cache_clear()
    gc.collect()
    return sys.getallocatedblocks(), threading.active_count(), len(os.listdir("/dev/fd"))


def spend_an_hour(guide, hour):
    """It ends as every hour does: in the first menu, with one game waiting."""
    errands = errands_of(hour)
    guide.rng.shuffle(errands)
    for errand in errands:
        guide.go_home()
        errand(guide)
        enough = guide.presses + RANDOM_PRESSES
        while guide.presses < enough:
            guide.act()
    guide.go_home()
    discard_all_but_one(guide)
    guide.go_home()
    guide.wait(max(0, (hour + 1) * HOUR_MS - guide.f.sim.time.now))


@pytest.mark.soak
@pytest.mark.parametrize("build", ["touch", "panel"])
def test_no_crash_no_dead_end_and_no_leak(family, tmp_path, monkeypatch, build):
    assert HOURS >= 4, "SOAK_HOURS must be 4 or more, for every mode and technique to have a turn"
    monkeypatch.setattr(logging.getLogger("pi_app"), "propagate", False)  # pytest keeps records
    tally = Tally()
    monkeypatch.setattr(daemon, "update", tally.update)
    (tmp_path / "stick").mkdir()
    f = family(
        build, state_dir=tmp_path / "state", stick=tmp_path / "stick", consoles=4, bounce=False
    )
    guide = Guide(f, SEED)
    footprints = []
    for hour in range(HOURS):
        spend_an_hour(guide, hour)
        footprints.append(footprint())
        print(f"hour {hour + 1}: {guide.presses} presses; blocks, threads, files", footprints[-1])
        assert f.table.games.not_saving == ""
        assert f.table.ledger.games >= tally.ledger_games

    reached = {name: tally.seen[name] for names in MUST_REACH.values() for name in names}
    print(reached, tally.languages, f"{tally.finished.total()} games finished", sep="\n")
    assert min(reached.values()) >= HOURS
    assert set(tally.languages) == set(language_codes())
    assert {mode for mode, end in tally.finished if end in (End.FILLED, End.SOLVED)} == set(Mode)

    blocks, threads, files = zip(*footprints, strict=True)
    # The first hours import modules, read catalogues and fill the bench's logs.
    assert blocks[-1] - blocks[HOURS // 3] < ROOM_BLOCKS
    assert len(set(threads)) == 1
    assert max(files) <= files[0] + 4  # SQLite keeps closed connections' files for the next ones
