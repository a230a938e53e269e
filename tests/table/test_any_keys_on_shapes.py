"""Random keys on each shape crash nothing, fit the screen, and never leave the shape's cells."""

import pytest

from pi_app.rules.header import Mode
from pi_app.rules.record import judge, read_record, write_record
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import NO_CELL
from pi_app.sudoku.shapes import SHAPES
from tests.table.monkey import Monkey
from tests.table.test_any_keys import check, way_home

OTHERS = [name for name in SHAPES if name != CLASSIC.shape]


def romp(name, seed, acts):
    monkey, played = Monkey(seed, SHAPES[name]), set()
    table = monkey.table
    table.settings.choose(
        entry=("box-cell", "row-column")[seed % 3 == 2], large_print=seed % 4 == 3
    )
    for _ in range(acts):
        monkey.act()
        check(table)
        if table.being_played:
            geometry = table.game.header.geometry
            played.add((table.game.header.mode, geometry.shape))
            for entry in (pad.entry for pad in table.pads):
                assert {entry.cell, *entry.area} <= {NO_CELL, *geometry.cells}
                assert entry.digit <= geometry.size
    if table.games.current:
        replayed = judge(read_record(write_record(table.game), "monkey"))
        assert replayed.refused == () and replayed.game.sheets == table.game.sheets
    assert way_home(monkey), table.pages.stack
    return {mode for mode, shape in played if shape == name}


def test_random_keys_on_the_grid_whose_boxes_are_not_square():
    assert set().union(*(romp("6x6", seed, 200) for seed in range(4)))


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_many_more_random_keys(name):
    assert set().union(*(romp(name, seed, 800) for seed in range(100, 112))) == set(Mode)
