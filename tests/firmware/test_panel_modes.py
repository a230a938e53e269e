"""Every mode to its end on `panel`: switches in, and the panel's own pixels out."""

from contextlib import closing

import pytest

from pi_app.rules.header import Mode
from pi_app.sudoku.grid import CELLS
from tests.family import BLUE, EMPTY_CELLS, GREEN, PUZZLE, SOLUTION, WHITE, Family, record

LEFT = EMPTY_CELLS[:4]


@pytest.mark.slow
@pytest.mark.parametrize("mode", Mode)
def test_the_last_cells_are_played_and_the_panel_shows_the_end(mode):
    seats = (BLUE,) if mode is Mode.MEDITATION else (BLUE, GREEN)
    start = record(mode.value, " ".join(map(str, seats)), left=len(LEFT))
    f = Family("panel", start=start)
    with closing(f.sim):
        writers = {}
        for turn, cell in enumerate(LEFT):
            if mode is Mode.DUEL:  # the grids are private, so the panel shows only lanes
                assert not any(map(f.numeral, CELLS)) and f.pen(72) == BLUE
                f.write(cell, console=BLUE)
                continue
            assert f.numeral(cell) == 0
            writers[cell] = seats[turn % len(seats)]
            f.write(cell, end="" if mode is Mode.BOARD else "#")
            if mode is Mode.BOARD:
                f.tap(writers[cell])
        f.wait(10)
        assert f.game.outcome is not None
        if mode is Mode.DUEL:
            assert [f.pen(cell) for cell in (0, 72, 8)] == [BLUE, BLUE, None]
            return
        assert tuple(map(f.numeral, CELLS)) == SOLUTION
        assert [f.pen(cell) for cell in CELLS] == [writers.get(cell, WHITE) for cell in CELLS]


def test_a_pause_hides_every_digit_and_they_come_back():
    f = Family("panel", start=record("meditation", "1"))
    with closing(f.sim):
        f.keys("D")
        assert not any(map(f.numeral, CELLS)) and f.lit_cells()
        f.keys("*")
        assert tuple(map(f.numeral, CELLS)) == PUZZLE
