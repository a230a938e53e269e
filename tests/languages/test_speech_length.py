"""How long the brief manner takes, as the length of the real espeak-ng's sound.

Everything is heard out. `pytest -m slow -s` on this file prints the longest times.
"""

import wave

import pytest

from pi_app.devices import espeak
from pi_app.sudoku.collection import codex
from pi_app.sudoku.grid import grid_text
from pi_app.text.catalogues import language_codes
from tests import outside
from tests.family import BLUE, GREEN, cell_keys

pytestmark = pytest.mark.slow


def seconds(said, folder):
    path, total = folder / "said.wav", 0
    for each in said:
        assert espeak.say(each.text, ["-w", str(path)], each.language, each.voice).wait() == 0
        with wave.open(str(path)) as sound:
            total += sound.getnframes() / sound.getframerate()
    said.clear()
    return total


def brief_game(family, code, mode, seats, number):
    start = f"mode: {mode}\nseats: {seats}\npuzzle: {grid_text(codex()[number - 1].puzzle)}\n\n"
    f = family("luminous", f'[table]\nspeech = true\nlanguage = "{code}"', start=start)
    f.keys("D2#43***" if mode == "meditation" else "D4#43***")
    f.wait(3)
    said = []
    f.bench.listeners.append(said.append)
    return f, said


@pytest.mark.parametrize("code", language_codes())
def test_a_move_takes_five_seconds_and_the_whole_grid_twenty_five(family, tmp_path, code):
    outside.need("espeak-ng")
    times = {"move": [], "move and pass": [], "grid": [], "nine boxes": []}
    for number in (1, 50, 100):
        f, said = brief_game(family, code, "meditation", "1", number)
        f.keys("0B")
        assert all(each.voice.brief for each in said)
        times["grid"].append(seconds(said, tmp_path))
        f.keys("1*2*3*4*5*6*7*8*9")
        times["nine boxes"].append(seconds(said, tmp_path))
        f.keys("*")
        said.clear()
        for cell in f.empty_cells()[::4]:
            f.keys(f"{cell_keys(cell)}{f.game.solution[cell]}#")
            times["move"].append(seconds(said, tmp_path))
        f, said = brief_game(family, code, "board", "1 2", number)
        for turn, cell in enumerate(f.empty_cells()[::4]):
            f.keys(f"{cell_keys(cell)}{f.game.solution[cell]}")
            f.tap((BLUE, GREEN)[turn % 2])
            times["move and pass"].append(seconds(said, tmp_path))
    longest = {name: round(max(each), 1) for name, each in times.items()}
    print(code, longest)
    assert max(longest["move"], longest["move and pass"]) <= 5
    assert max(longest["grid"], longest["nine boxes"]) <= 25
