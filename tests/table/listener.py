"""A player who knows only what the table has said, and presses what it has told them to."""

import re

from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.solver import solutions

KEY_OF = {"hash": "#", "star": "*"}


class Listener:
    """Of the family's table it uses the switches and the speaker, and nothing else."""

    def __init__(self, family):
        self._keys, self._tap, self._wait = family.keys, family.tap, family.wait
        self.speech = []
        family.bench.listeners.append(lambda said: self.speech.append(said.text))

    def _hear(self, act):
        start = len(self.speech)
        act()
        self._wait(0.2)
        self.heard = " ".join(self.speech[start:])
        return self.heard

    def press(self, keys):
        return self._hear(lambda: self._keys(keys))

    def tap(self, seat):
        return self._hear(lambda: self._tap(seat))

    def wait_for(self, words):
        while words not in self.heard:
            self._hear(lambda: self._wait(1))
            assert "Paused" not in self.heard, f"{words!r} never came"

    def choose(self, words):
        """Presses the keys that were named for that, and asks for them if they were not."""
        offer = rf"((?:\b(?:hash|star|[0-9A-D]), )+){words}"
        found = re.search(offer, self.heard) or re.search(offer, self.press("DD"))
        assert found, (words, self.heard)
        return self.press("".join(KEY_OF.get(key, key) for key in found[1].split(", ")))

    def grid(self):
        """Has the whole grid read, and returns it by rows."""
        rows = re.split(r"Row \d:", self.choose("reads the whole grid"))[1:]
        size = len(rows)
        return [
            [0 if word == "blank" else int(word) for word in re.findall(r"\d|blank", row)[:size]]
            for row in rows
        ]

    def moves(self, geometry=CLASSIC):
        """Returns the keys of each move that is left on a 9x9."""
        grid = tuple(digit for row in self.grid() for digit in row)
        (solution,) = solutions(grid, geometry=geometry)
        return [
            f"{row // 3 * 3 + column // 3 + 1}{row % 3 * 3 + column % 3 + 1}{solution[cell]}"
            for cell in range(81)
            for row, column in [divmod(cell, 9)]
            if not grid[cell]
        ]
