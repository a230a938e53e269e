"""A family with a USB stick, and things to put on it."""

import random

from pi_app.rules.record import judge, read_record
from pi_app.storage.db.access import open_state
from pi_app.storage.supply.imports import count_imports, read_import
from pi_app.sudoku.collection import cards
from pi_app.sudoku.disguise import disguise
from pi_app.sudoku.grid import grid_text
from pi_app.table.core.screen_words import screen_lines
from pi_app.table.showing import screen_scene
from tests.family import Family, record


class Visit(Family):
    def says(self):
        """All the words on the main OLED, however they are broken into lines."""
        screen = screen_scene(self.table, 0)
        return " ".join(". ".join((*screen_lines(screen), screen.prompt)).split())

    def hear(self, text, seconds=30):
        for _ in range(seconds * 4):
            if text in self.says():
                return
            self.wait(0.25)
        raise AssertionError(f"the table says {self.says()!r}, not {text!r}")

    def open_stick(self):
        """Plugs it in, and takes the offer."""
        self.plug("stick", True)
        self.hear("[#] open")
        self.wait(1)
        self.keys("#")
        self.hear("Safe to pull")

    def pull(self):
        self.plug("stick", False)
        self.wait(1)


def puzzles(count, seed=0):
    """Novice puzzles, as lines."""
    rng = random.Random(seed)
    return [grid_text(disguise(cards()[0].puzzle, rng)) for _ in range(count)]


def put(stick, name, lines):
    (stick / name).parent.mkdir(parents=True, exist_ok=True)
    (stick / name).write_text("\n".join(lines))


def files(folder):
    """Every file's bytes, by its path in the folder."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def imported(state):
    with open_state(state, writing=False) as db:
        return [grid_text(read_import(db, n + 1)[0]) for n in range(count_imports(db))]


def kept(f):
    """All that a family would miss."""
    table = f.table
    games = [(each.key, each.game.header, tuple(each.game.moves)) for each in table.games.waiting]
    if table.games.is_unfinished:
        games.append((table.games.current.key, table.game.header, tuple(table.game.moves)))
    return table.ledger, games, table.choices, dict(table.settings.profiles)


def an_evening(f):
    """Ann solves a puzzle, and leaves two more games unfinished."""
    for left, moves in ((2, 2), (5, 1), (9, 2)):
        text = record("meditation", "1", "names: Ann", left)
        f.sim.resume(judge(read_record(text, "test.txt")).game)
        f.wait(1)
        for cell in f.empty_cells()[:moves]:
            f.write(cell)
        f.wait(3)
    f.keys("D")
    assert (f.table.ledger.games, len(f.table.games.waiting)) == (1, 1)
