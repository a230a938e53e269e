"""Plays on a small tmpfs, full and then read-only. It must run in a mount namespace of its own."""

import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

from pi_app.contract.events import PuzzleDrawn, Saved, SaveFailed
from pi_app.rules.header import Source
from pi_app.storage.db.access import open_state
from pi_app.storage.games.ledger import read_ledger
from tests.storage.desk import Desk, board_round, import_cards, recalled
from tests.storage.flips import rows_in

card = Path(sys.argv[1])


def mount(*options):
    subprocess.run(["mount", *options, card], check=True)


def fill():
    with contextlib.suppress(OSError):
        (card / "filler").write_bytes(bytes(9_000_000))


def empty():
    (card / "filler").unlink()


def start_in_trouble(folder, reason, fix):
    with open_state(folder, writing=False) as db:
        assert read_ledger(db).imports == 2
    with Desk(folder) as desk:
        assert desk.memory.saved.game == board_round()[5]
        assert desk.memory.not_saving in (reason, "")  # a full card may show only at a write
        assert isinstance(desk.draw(Source.CARD), PuzzleDrawn)
        assert isinstance(desk.draw(Source.IMPORT), PuzzleDrawn)
        # Reopening the files after a failure can free the room of their logs for a save or two.
        events = desk.save(board_round()[-1])
        for moves in range(2, 30):
            events += desk.save(board_round()[moves], "next")
        assert {event.reason for event in events if isinstance(event, SaveFailed)} == {reason}
        fix()
        assert Saved(desk.serial) in events + desk.wait(60_000)
        assert rows_in(folder) == rows_in(folder / "table.db-copy")
    memory = recalled(folder)
    assert (memory.saved.game, memory.ledger.games, memory.notice) == (board_round()[29], 1, "")


def left_by(stop, folder):
    """A state after a clean stop, after a power cut, or after one that took the -shm file."""
    playing = card / "playing"
    import_cards(playing, 2)
    with Desk(playing) as desk:
        desk.save(board_round()[5])
        shutil.copytree(playing, folder)
    if stop == "clean":
        shutil.rmtree(folder)
        shutil.copytree(playing, folder)
    elif stop == "bare":
        (folder / "table.db-shm").unlink()
    shutil.rmtree(playing)
    return folder


mount("-t", "tmpfs", "-o", "size=8m", "card")
for stop in ("clean", "cut", "bare"):
    state = left_by(stop, card / f"full-{stop}")
    fill()
    start_in_trouble(state, "The SD card is full", empty)
    state = left_by(stop, card / f"read-only-{stop}")
    mount("-o", "remount,ro,bind")
    start_in_trouble(state, "The SD card is read-only", lambda: mount("-o", "remount,rw,bind"))

fill()
with Desk(card / "first-start") as desk:
    assert desk.save(board_round()[1]) == [SaveFailed(1, "The SD card is full")]
    empty()
    assert Saved(2) in desk.save(board_round()[2])
    fill()
    assert desk.save(board_round()[3]) == [SaveFailed(3, "The SD card is full")]
    empty()
    assert desk.save(board_round()[4]) == [Saved(4)]
assert recalled(card / "first-start").saved.game == board_round()[4]
