"""Whole games, on every shape, played by someone who has only the table's speech to go by."""

import re
from random import Random

import pytest

from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier
from tests.family import BLUE, GREEN
from tests.table.listener import Listener
from tests.table.test_speech import SPEECH


def test_a_meditation_from_the_first_menu_to_its_score(family):
    you = Listener(family("luminous"))
    assert "D, twice says the keys" in you.press("A")
    you.choose("Meditation")
    assert "Tap your button to join" in you.heard
    you.tap(BLUE)
    if "Tap your button to start" not in you.choose("(?:next|play|go on)"):
        you.choose("play")
    you.wait_for("Tap your button to start")
    you.tap(BLUE)
    first, *_ = you.moves()
    you.press(first)
    assert f"wrote {first[2]} in box {first[0]} cell {first[1]}" in you.choose("write")

    you.choose("hint")
    you.choose("tell more")
    you.choose("more")
    digit = re.search(r"Put (\d)", you.heard)[1]
    assert f"wrote {digit}" in you.choose("do it")

    assert "Paused" in you.choose("pause")
    you.choose("carry on")
    for move in you.moves():
        you.press(move + "#")
    assert "Solved!" in you.heard and "1 hint" in you.heard
    assert "Total" in you.choose("scores")


def test_turns_in_a_board_game_against_a_computer(family):
    f = family("luminous")
    you = Listener(f)
    you.press("A")
    you.choose("longer turns")
    you.choose("Board Game")
    you.tap(BLUE)
    you.choose("(?:add a )?(?:computer|robot)")
    you.choose("(?:next|play|go on)")
    you.choose("play")
    you.wait_for("Tap your button to start")
    you.tap(BLUE)
    left = you.moves()
    for _turn in range(4):
        taken = re.findall(r"wrote \d in box (\d) cell (\d)", " ".join(you.speech))
        you.press(next(move for move in left if (move[0], move[1]) not in taken))
        assert "Blue wrote" in you.press("#")
        you.tap(BLUE)
        you.wait_for("Blue's turn")
    written = [number for number in f.game.numbers if number.seat == BLUE]
    assert len(written) == 4 and all(f.game.solution[each.cell] == each.digit for each in written)
    assert any(number.seat == GREEN for number in f.game.numbers)


def listen_to(family, shape):
    geometry = lay_out(shape, Random(1))
    puzzle = generate(Tier.NOVICE, Random(1), geometry)
    regions = f"regions: {geometry.regions}\n" if geometry.regions else ""
    head = f"rules: 3\nmode: meditation\nseats: 1\nshape: {shape}\n{regions}"
    start = f"{head}puzzle: {geometry.text(puzzle)}\ntier: novice\n\n"
    you = Listener(family("panel" if regions else "starter", SPEECH, start=start))
    you.press("DD")
    return you, geometry, puzzle


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_read_whole_and_lacks_only_its_own_digits(family, shape):
    you, geometry, puzzle = listen_to(family, shape)
    assert you.grid() == [[puzzle[cell] for cell in row] for row in geometry.rows]
    you.choose("cursor")
    cell = geometry.rows[geometry.size // 2][geometry.size // 2]
    units = [geometry.units[place] for place in geometry.units_of[cell]]
    lacking = you.choose("what is missing")
    for unit in units:
        digits = [str(d) for d in geometry.digits if d not in [puzzle[c] for c in unit.cells]]
        words = f"Missing: {', '.join(digits)}" if digits else "Nothing is missing"
        assert f"{unit.title}. {words}." in lacking + "."
        assert you.press("#").startswith(f"{unit.title}: ")


def test_a_jigsaws_regions_are_learnt_by_ear(family):
    you, geometry, _puzzle = listen_to(family, "jigsaw")
    you.choose("cursor")
    you.press("22224444")
    regions = ""
    for cell in range(81):
        regions += re.findall(r"region (\d)", you.heard)[-1]
        you.press("68" if cell % 9 == 8 else "6")
    assert Geometry("jigsaw", regions) == geometry
    assert len(re.findall(r"cell \d", you.press("###").partition("Its cells")[2])) == 9


def test_the_diagonals_are_named_at_their_cells(family):
    you, _geometry, _puzzle = listen_to(family, "x")
    assert "diagonal 1, diagonal 2" in you.press("55")
    assert "diagonal" not in you.press("*2")
    assert "diagonal 2" in you.press("*3")


def test_a_hint_says_where_its_region_lies(family):
    you, _geometry, _puzzle = listen_to(family, "jigsaw")
    look, _, cells = you.press("B").partition("Its cells")
    assert "Look at region" in look and len(re.findall(r"cell \d", cells)) == 9
