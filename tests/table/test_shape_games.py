"""Every shape of grid at the table, from its choice to the results."""

import pytest

from pi_app.errors import UserError
from pi_app.rules.game import End
from pi_app.rules.header import Mode, Source
from pi_app.rules.record import judge, read_record, write_record
from pi_app.storage.db.access import open_state
from pi_app.storage.supply.imports import Graded, add_puzzles
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import bit
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.menus.home import Home
from pi_app.table.menus.playback import Playback
from pi_app.table.showing import grid_scene, screen_scene
from tests.family import BLUE, GREEN, cell_keys, quiet_mistake
from tests.table.household import Plug, meditate
from tests.table.shaped import (
    JIGSAW,
    PUZZLES,
    begin,
    choose_shape,
    deal,
    finish,
    labels,
    open_options,
    pick,
    shaped_record,
    write,
)

OTHERS = [name for name in SHAPES if name != CLASSIC.shape]
# The quick tests play the smallest grid in every way. Nearly finished games stand in for the rest.
WHOLE = [name if name == "4x4" else pytest.param(name, marks=pytest.mark.slow) for name in OTHERS]


def build_for(name):
    """The build that costs least to simulate, of those that show the shape."""
    return "panel" if SHAPES[name].irregular else "luminous"


def replays(game):
    return judge(read_record(write_record(game), "test")).game.sheets == game.sheets


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize("mode", Mode)
def test_every_mode_is_played_to_its_end(family, mode, name):
    f = family(build_for(name), consoles=2 * (mode is Mode.DUEL))
    geometry = begin(f, mode, name)
    assert (geometry.shape, f.game.header.source) == (name, Source.FRESH)
    finish(f, console=BLUE * (mode is Mode.DUEL))
    assert f.game.outcome.end in (End.FILLED, End.SOLVED)
    assert f.game.sheet(BLUE).digits == f.game.solution and replays(f.game)
    assert geometry.first_clash(f.game.solution) is None


@pytest.mark.parametrize("name", WHOLE)
def test_each_go_of_a_time_trial_has_the_shape(family, name):
    f = family(build_for(name))
    open_options(f, Mode.DUEL)
    f.keys("1")
    choose_shape(f, name)
    deal(f)
    for seat in (BLUE, GREEN):
        f.set_up(seat)
        assert f.game.header.geometry.shape == name
        finish(f)
        assert f.game.outcome.end is End.SOLVED
        f.wait(1)
        f.keys("##")
        if seat == BLUE:
            f.keys("#")
    f.expect("wins!" if not f.sees("A tie!") else "A tie!")


@pytest.mark.parametrize(
    ("build", "titles"),
    [
        ("starter", ["9x9", "4x4", "6x6", "X-Sudoku"]),
        ("panel", ["9x9", "4x4", "6x6", "X-Sudoku", "Jigsaw"]),
    ],
)
def test_only_what_the_build_shows_and_the_shape_reaches_is_offered(family, build, titles):
    f = family(build)
    f.keys("2#102")
    assert labels(f) == titles
    f.keys("3")
    f.expect("6x6: Tier")
    f.keys("***")
    f.expect("Puzzle", "Codex 1")
    f.keys("1022")  # its one tier needs no choosing
    f.expect("4x4", "Novice")
    f.keys("12")
    assert labels(f) == ["Novice"]


def test_the_shape_is_the_players_own_in_that_mode_and_the_codex_stays_classic(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Jo")
    f.keys("124")  # a fresh Master
    choose_shape(f, "4x4")
    f.wait(1)
    f = plug.cut()
    f.keys("2")
    f.tap(GREEN)
    f.keys("#")
    assert labels(f)[0] == "Puzzle"
    f.keys("*")
    f.tap(BLUE)
    f.keys("#")
    f.expect("4x4", "Novice")
    deal(f)
    assert (f.game.header.geometry.shape, f.game.header.tier) == ("4x4", Tier.NOVICE)
    f.keys("*117#")
    deal(f)
    assert (f.game.header.geometry, f.game.header.number) == (CLASSIC, 7)
    f.keys("D")
    open_options(f, Mode.BOARD)
    f.expect("9x9")


def test_a_short_round_and_its_rematch_keep_the_shape(family):
    f = family("luminous")
    open_options(f, Mode.BOARD)
    choose_shape(f, "4x4")
    f.keys("3401")
    f.expect("Short: only 6 cells.")
    f.keys("*")
    deal(f)
    f.set_up(BLUE)
    assert (len(f.empty_cells()), f.game.header.head_start) == (6, (0, 1))
    finish(f)
    f.wait(1)
    f.keys("0")
    assert isinstance(f.table.page, Playback) and grid_scene(f.table).geometry.shape == "4x4"
    f.keys("*#")
    deal(f)
    assert (f.game.header.geometry.shape, len(f.empty_cells())) == ("4x4", 6)
    assert f.game.header.seats == (GREEN, BLUE)


@pytest.mark.parametrize("name", OTHERS)
def test_hints_marks_undo_and_the_spotlight(family, name):
    f = family(build_for(name), start=shaped_record(name, "meditation", "1", left=5))
    geometry, cell = f.game.header.geometry, f.empty_cells()[0]
    f.keys("AA")
    sheet = f.game.sheet(BLUE)
    assert sheet.marks == tuple(
        0 if digit else geometry.legal_digits(sheet.digits, each)
        for each, digit in enumerate(sheet.digits)
    )
    digit = f.game.solution[cell]
    f.keys(f"0{digit}")
    left = sum(f.game.solution[each] == digit for each in f.empty_cells())
    assert any(f.wait(1) or f.sees(f"{digit}: {left} left") for _ in range(6))
    f.keys(f"*{cell_keys(cell, geometry)}A{digit}#")
    assert not f.game.sheet(BLUE).marks[cell] & bit(digit)
    f.wait(1)
    f.keys("*")
    assert f.game.sheet(BLUE).marks == sheet.marks
    f.wait(3)
    f.keys("B")
    f.agree()
    f.wait(1)
    hint = f.table.sitting.hint.hint
    f.keys("B" * (len(hint.pages) - 1))
    assert hint.digit == f.game.solution[hint.cell]
    f.keys("*")
    finish(f)
    assert f.game.outcome.end is End.SOLVED


@pytest.mark.parametrize("name", OTHERS)
def test_the_helper_and_a_challenge_go_by_the_shapes_keys(family, name):
    f = family(build_for(name), start=shaped_record(name, options="helped: 1"))
    geometry = f.game.header.geometry
    f.keys("B")
    lit = f.table.pads[0].flash.cells
    assert lit in geometry.blocks
    f.expect(f"Look in box {cell_keys(lit[0], geometry)[0]}.")
    cell, digit = quiet_mistake(f.game.header.puzzle, f.game.solution, geometry)
    f.write(cell, digit)
    f.tap(BLUE)
    f.keys("C")
    f.tap(GREEN)
    f.keys(cell_keys(cell, geometry))
    f.expect("Is the {} in [{}][{}]".format(digit, *cell_keys(cell, geometry)))
    f.keys("#")
    f.expect("It was wrong")
    assert cell in f.empty_cells()


def test_a_digit_that_clashes_only_along_a_diagonal_is_taken_back(family):
    f = family("luminous", start=shaped_record("x", "meditation", "1"))
    puzzle, geometry = f.game.header.puzzle, f.game.header.geometry
    cell, digit = next(
        (cell, digit)
        for cell in f.empty_cells()
        for digit in geometry.digits
        if geometry.clashes(puzzle, cell, digit) and not CLASSIC.clashes(puzzle, cell, digit)
    )
    f.write(cell, digit)
    f.expect("It clashes")
    assert f.table.pads[0].flash.cells == (cell, *geometry.clashes(puzzle, cell, digit))


def test_the_pens_are_guided_through_a_small_grid(family):
    f = family("starter")
    open_options(f, Mode.MEDITATION)
    choose_shape(f, "6x6")
    deal(f)
    puzzle, inked, checked = f.game.header.puzzle, {}, []
    while not f.sees("Tap your button to start"):
        f.keys("#")
        screen = screen_scene(f.table, 0)
        if getattr(screen, "big", ""):
            strengths = {cell: max(f.light(cell)) for cell in f.game.header.geometry.cells}
            lit = (cell for cell in strengths if strengths[cell] == max(strengths.values()))
            inked |= dict.fromkeys(lit, int(screen.big))
        elif hasattr(screen, "block"):
            checked.append(str(screen.lines[0])[-1])
    assert inked == {cell: digit for cell, digit in enumerate(puzzle) if digit}
    assert "".join(checked) == "124578"
    f.tap(BLUE)
    cell = f.empty_cells()[-1]
    f.write(cell)
    f.wait(1)
    f.keys("*")
    assert isinstance(f.table.page, PenTask) and f.table.page.cells == (cell,)
    assert grid_scene(f.table).geometry.shape == "6x6"


def test_a_jigsaw_survives_a_power_cut_and_waits_on_a_build_that_cannot_show_it(family, tmp_path):
    f = family("panel", start=shaped_record("jigsaw", "meditation", "1"), state_dir=tmp_path)
    f.write(f.empty_cells()[0])
    f.wait(1)
    sheets = f.game.sheets
    f.switch_off()
    f = family("luminous", state_dir=tmp_path)
    assert isinstance(f.table.page, Home)
    f.keys("#")
    f.expect("Jigsaw", "cannot show")
    f.keys("#")
    f.keys("2###")
    f.set_up(BLUE)
    f.write(f.empty_cells()[0])
    f.keys("D")
    pick(f, "Leave it for now")
    f.keys("#2")
    f.expect("Not for this grid")
    assert not f.lit_cells()
    f.switch_off()
    f = family("panel", state_dir=tmp_path)
    pick(f, "Leave it for now")
    f.keys("#2")
    assert grid_scene(f.table).geometry == JIGSAW
    f.keys("#")
    assert f.table.being_played and (f.game.header.geometry, f.game.sheets) == (JIGSAW, sheets)


@pytest.mark.parametrize("name", ["4x4", "6x6", pytest.param("x", marks=pytest.mark.slow)])
def test_a_puzzle_is_keyed_in_compared_and_listed_with_its_shape(family, name):
    f, geometry = family("luminous"), Geometry(name)
    puzzle = geometry.parse(PUZZLES[name])
    f.keys("2#14")
    choose_shape(f, name)
    f.keys("#")
    if geometry.size < 9:
        f.keys("9")
        f.expect(f"[1-{geometry.size}]")
    f.keys("A")
    assert f.table.page.cursor == geometry.rows[-1][0]
    f.keys("B" + PUZZLES[name].replace(".", "0") + "#")
    f.wait(1)
    assert (f.game.header.geometry, f.game.header.puzzle) == (geometry, puzzle)
    cell = next(cell for cell in geometry.blocks[-1] if not puzzle[cell])
    f.keys(f"B{'#' * (geometry.size - 1)}{cell_keys(cell, geometry)[1]}{f.game.solution[cell]}#")
    f.wait(1)
    assert f.game.header.puzzle[cell] == f.game.solution[cell]
    f.keys("#")
    f.set_up(BLUE)
    write(f, f.empty_cells()[0])
    f.keys("D")
    pick(f, "Correct the puzzle")
    f.keys(f"{cell_keys(cell, geometry)}0#")
    f.agree()
    f.wait(1)
    assert (f.game.header.geometry, f.game.header.puzzle) == (geometry, puzzle)
    assert f.game.sheet(BLUE).owners.count(BLUE) == 1
    pick(f, "Leave it for now")
    f.keys("2#101")
    f.wait(1)
    f.expect(PUZZLES[name][: geometry.size])


def test_imports_that_the_build_cannot_show_are_passed_over(family, tmp_path):
    family(state_dir=tmp_path).switch_off()
    with open_state(tmp_path, writing=True) as db:
        shapes = (JIGSAW, Geometry("6x6"))
        add_puzzles(
            db, [Graded(g.parse(PUZZLES[g.shape]), Tier.NOVICE, g) for g in shapes], "a.txt"
        )
    f = family(state_dir=tmp_path)
    f.keys("2#131##")
    f.wait(1)
    f.expect("Jigsaw", "cannot show")
    f.keys("#13#")
    f.wait(1)
    f.expect("Next unsolved 1")
    f.keys("2")
    assert labels(f) == ["Any tier", "6x6 Novice"]
    f.keys("1")
    deal(f)
    assert (f.game.header.number, f.game.header.geometry.shape) == (2, "6x6")


def test_the_simulator_refuses_a_record_that_its_build_cannot_show(family):
    game = judge(read_record(shaped_record("jigsaw"), "test")).game
    with pytest.raises(UserError, match=r"cannot show a jigsaw\. Use --build panel"):
        family().sim.resume(game)


def test_a_small_puzzle_that_is_half_keyed_in_survives_a_power_cut(family, tmp_path):
    plug, keys = Plug(family, tmp_path), PUZZLES["4x4"].replace(".", "0")
    f = plug.switch_on()
    f.keys("2#14")
    choose_shape(f, "4x4")
    f.keys("#" + keys[:6])
    f.wait(1)
    f = plug.cut()
    f.keys(keys[6:] + "#")
    f.wait(1)
    assert f.game.header.geometry.text(f.game.header.puzzle) == PUZZLES["4x4"]


@pytest.mark.parametrize(
    ("name", "mode", "law"),
    [
        ("x", Mode.MEDITATION, "Diagonal 2 has 1 to 9 too."),
        ("jigsaw", Mode.BOARD, "Each region has 1 to 9"),
        ("6x6", Mode.RELAY, "Each box has 1 to 6"),
    ],
)
def test_the_start_screen_tells_the_law_that_the_shape_adds(family, name, mode, law):
    f = family("panel")
    open_options(f, mode)
    choose_shape(f, name)
    deal(f)
    f.wait_to_see(law, seconds=5)


def test_under_a_message_a_small_grid_asks_for_the_next_box_and_gives_no_lone_tip(family):
    f = family("starter", start=shaped_record("6x6", "meditation", "1"))
    f.wait(3)
    write(f, f.empty_cells()[0], 5)
    f.expect("It clashes", "Box [1-2]")
