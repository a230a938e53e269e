"""Which keys choose a cell on each shape, and what becomes of the others."""

from functools import partial
from itertools import product

import pytest

from pi_app.contract.scene import KeyLabel
from pi_app.sim.script import press
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.table.core.entry import Aim, Entry
from pi_app.table.showing import grid_scene, screen_scene
from pi_app.text.speaking import speakable
from tests.family import BLUE, GREEN, cell_keys
from tests.table.shaped import JIGSAW, shaped_record
from tests.usb import hands

SMALL, MIDDLING = Geometry("4x4"), Geometry("6x6")


def picture(way):
    """Each cell's two keys, as the cells lie on the board."""
    return [" ".join("{}{}".format(*way.keys(cell)) for cell in row) for row in way.geometry.rows]


def test_the_keys_lie_as_the_blocks_and_their_cells_do():
    assert picture(Aim(geometry=SMALL)) == [
        "11 12 21 22",
        "14 15 24 25",
        "41 42 51 52",
        "44 45 54 55",
    ]
    assert picture(Aim(geometry=MIDDLING))[1::2] == [
        "14 15 16 24 25 26",
        "44 45 46 54 55 56",
        "74 75 76 84 85 86",
    ]
    assert picture(Aim(geometry=JIGSAW)) == picture(Aim())


def test_a_number_pad_goes_by_where_its_keys_lie_but_counts_rows():
    assert picture(Aim(seven_on_top=True, geometry=SMALL))[::3] == ["77 78 87 88", "44 45 54 55"]
    assert picture(Aim(True, 0, True, SMALL))[::3] == ["11 12 13 14", "41 42 43 44"]


def test_from_the_left_side_a_six_has_two_rows_of_three_blocks():
    # That player's top left corner is the board's top right one.
    assert picture(Aim(facing=1, geometry=MIDDLING))[::5] == [
        "47 44 41 17 14 11",
        "68 65 62 38 35 32",
    ]
    assert picture(Aim(True, 1, geometry=MIDDLING))[0] == "61 51 41 31 21 11"


@pytest.mark.parametrize("geometry", [SMALL, MIDDLING, JIGSAW, CLASSIC])
def test_each_cell_has_one_pair_of_keys_and_no_other_pair_chooses_anything(geometry):
    for way in product((False, True), range(4), (False, True), [geometry]):
        aim, chosen = Aim(*way), {}
        for first, second in product(range(1, 10), repeat=2):
            if (begun := Entry().typed(first, aim)).begun:
                chosen[first, second] = begun.typed(second, aim).cell
        assert {keys: cell for keys, cell in chosen.items() if cell >= 0} == {
            aim.keys(cell): cell for cell in geometry.cells
        }


def test_a_key_that_the_grid_lacks_is_refused_with_what_to_press_and_loses_nothing(family):
    f = family("luminous", start=shaped_record("4x4", "meditation", "1"))
    cell = f.empty_cells()[0]
    first, second = cell_keys(cell, SMALL)
    f.expect("Box [1-2][4-5]")
    assert speakable(screen_scene(f.table, 0).prompt) == "Box 1, 2, 4 or 5"
    for stray, keys, right in (
        ("3", "[1-2][4-5]", first),
        ("9", "[1-2][4-5]", second),
        ("5", "[1-4]", str(f.game.solution[cell])),
    ):
        before = f.table.pads[0].entry
        f.keys(stray)
        f.expect(f"[{stray}] does nothing here.", keys)
        assert f.table.pads[0].entry == before
        f.keys(right)
        assert not f.sees("does nothing")
    f.keys("#")
    assert cell not in f.empty_cells()
    f.keys(f"{cell_keys(f.empty_cells()[0], SMALL)}A7#07")
    f.expect("[7] does nothing here.")
    assert (len(f.game.moves), f.table.pads[0].spotlight) == (1, 0)


def test_the_grid_shows_the_keys_only_while_a_cell_is_asked_for(family):
    f = family("panel", start=shaped_record("4x4"))
    blocks = tuple(map(KeyLabel, (1, 2, 4, 5), SMALL.blocks))
    assert grid_scene(f.table).keys == blocks
    f.keys("3")
    assert grid_scene(f.table).keys == blocks
    cell = f.empty_cells()[-1]
    first, second = cell_keys(cell, SMALL)
    f.keys(first)
    assert KeyLabel(int(second), (cell,)) in grid_scene(f.table).keys
    for key in f"{second}{f.game.solution[cell]}#":
        f.keys(key)
        assert grid_scene(f.table).keys == ()
    f.tap(BLUE)
    assert grid_scene(f.table).keys == blocks


@pytest.mark.parametrize("entry", ["box-cell", "row-column"])
@pytest.mark.parametrize("name", ["4x4", "6x6"])
def test_a_console_at_the_side_has_the_keys_as_its_player_sees_the_grid(family, name, entry):
    settings = f'[table]\nentry = "{entry}"\nsides = ["south", "west", "north", "east"]'
    f = family("luminous", settings, shaped_record(name, seats="2 1"), consoles=2)
    size = f.game.header.geometry.size
    for _tip in range(12):  # each of which must fit
        f.wait(2)
    f.keys("1", GREEN)
    f.keys("1", GREEN)
    assert f.table.pads[GREEN].entry.cell == size - 1


def test_a_number_pad_and_its_arrows_stay_within_a_small_grid(family):
    f = family("luminous", start=shaped_record("6x6", "meditation", "1"))
    hands.claim(f, BLUE)
    hands.usb(f, "2")
    f.expect("Cell [4-9]")
    hands.usb(f, "6")
    assert f.table.pads[0].entry.cell == MIDDLING.cells[-1]
    hands.usb(f, ["numlock", "6", "2"])
    assert f.table.pads[0].entry.cell == 0


@pytest.mark.parametrize(("place", "cell"), [(10, 0), (39, 29), (0, -1), (80, -1)])
def test_a_press_chooses_the_cell_that_is_lit_there_and_a_dark_one_nothing(family, place, cell):
    f = family("touch", start=shaped_record("4x4", "meditation", "1"))
    assert 0 in f.empty_cells() and 29 in f.empty_cells()
    press(f.sim, partial(f.bench.cell, place), 80)
    assert f.table.pads[0].entry.cell == cell
