"""Keying a puzzle in, comparing it with the paper, and correcting it."""

import sqlite3
from contextlib import closing

import pytest

from pi_app.rules.header import Source
from pi_app.rules.record import judge, read_record, write_record
from pi_app.sim.hands import keys_for
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, grid_text, with_value
from pi_app.sudoku.solver import solutions
from pi_app.table.game.pen_tasks import PenTask
from tests.family import BLUE, EMPTY_CELLS, GREEN, PUZZLE, SOLUTION, cell_keys, record
from tests.oled_text import small_grid

KEY_IN = "2#14#"
# A mistyped given that still leaves one solution.
SLIP_CELL, SLIPPED = next(
    (cell, slipped)
    for cell in CELLS
    for digit in range(1, 10)
    if PUZZLE[cell] not in (0, digit)
    and len(solutions(slipped := with_value(PUZZLE, cell, digit))) == 1
)
SLIPPED_SOLUTION = solutions(SLIPPED)[0]
SOUND = [cell for cell in EMPTY_CELLS if SLIPPED_SOLUTION[cell] == SOLUTION[cell]]
MISLED = [cell for cell in EMPTY_CELLS if cell not in SOUND]
FIX = f"{cell_keys(SLIP_CELL)}{PUZZLE[SLIP_CELL]}#"


def typed(puzzle):
    return grid_text(puzzle).replace(".", "0")


def key_in(f, puzzle):
    f.keys(f"{KEY_IN}{typed(puzzle)}#")


def kept(f):
    """The imports, as a new start finds them."""
    f.switch_off()
    with closing(sqlite3.connect(next(f.folder.glob("*.db")))) as db:
        return [text for (text,) in db.execute("SELECT puzzle FROM imported ORDER BY number")]


@pytest.fixture
def home(family, tmp_path):
    def switch_on(build="luminous", **more):
        f = family(build, state_dir=tmp_path, **more)
        f.folder = tmp_path
        return f

    return switch_on


def pen_tasks(f):
    tasks = []
    while isinstance(page := f.table.page, PenTask):
        tasks.append((page.digit, set(page.cells)))
        f.keys("#")
    return tasks


def test_it_is_kept_once_however_often_the_set_up_is_left_for_it(home):
    f = home()
    key_in(f, SLIPPED)
    f.expect("Import 1", "Keyed in right?")
    f.keys(f"*C{FIX}")
    assert (f.game.header.source, f.game.header.number) == (Source.IMPORT, 1)
    assert kept(f) == [grid_text(PUZZLE)]


@pytest.mark.parametrize("entry", ["box-cell", "row-column"])
def test_a_click_in_the_page_goes_to_its_cell_and_changes_none(family, entry):
    f = family()
    f.table.settings.choose(entry=entry)
    f.keys(KEY_IN + typed(PUZZLE) + "C3")
    for cell in (0, 14, 47, 80):
        f.keys(keys_for(f.table, cell))
        assert (f.table.page.cursor, f.table.page.puzzle) == (cell, PUZZLE)


def test_a_pressed_cell_is_gone_to(family):
    f = family("touch")
    f.keys(KEY_IN + "C1")
    f.touch(40)
    f.keys("7")
    assert f.table.page.puzzle == with_value((0,) * 81, 40, 7)


def test_clashing_givens_blink_and_can_be_read(family):
    f = family()
    f.keys(KEY_IN + "880003")
    f.expect("A clash!")
    seen = [small_grid(f.bench.oled())]
    f.wait(0.5)
    seen.append(small_grid(f.bench.oled()))
    assert {digits for digits, _ in seen} == {(8, 8, 0, 0, 0, 3) + (0,) * 75}
    assert sorted((bold for _, bold in seen), key=len) == [{5}, {0, 1, 5}]


def test_several_solutions_may_come_of_a_wrong_given(family):
    f = family()
    key_in(f, PUZZLE[:27] + (0,) * 54)
    f.expect("Several solutions", "missing or wrong")


def test_the_comparison_shows_each_box_and_takes_a_correction(home):
    f = home()
    key_in(f, SLIPPED)
    f.keys("B" + "#" * CLASSIC.box_of(SLIP_CELL))
    assert f.numeral(SLIP_CELL) == SLIPPED[SLIP_CELL]
    f.keys(FIX[1:])
    assert f.numeral(SLIP_CELL) == PUZZLE[SLIP_CELL]
    f.keys("#" * (9 - CLASSIC.box_of(SLIP_CELL)))
    f.set_up(first=BLUE)
    assert f.game.solution == SOLUTION
    assert kept(f) == [grid_text(PUZZLE)]


@pytest.mark.parametrize("inked", [False, True])
def test_a_correction_in_the_set_up_asks_only_for_ink_that_is_already_there(family, inked):
    f = family()
    key_in(f, SLIPPED)
    f.expect("check against")
    f.keys("#" * 12 * inked + f"BC{FIX}")
    assert pen_tasks(f) == [(0, {SLIP_CELL}), (PUZZLE[SLIP_CELL], {SLIP_CELL})] * inked
    f.keys("D")
    f.set_up(first=BLUE)
    assert (f.game.header.puzzle, pen_tasks(f)) == (PUZZLE, [])


def play_on_the_slip(f):
    key_in(f, SLIPPED)
    f.set_up(first=BLUE)
    for cell in (*SOUND[:2], MISLED[0]):
        f.write(cell)
    f.wait(20)


def test_a_correction_from_the_pause_keeps_the_sound_tiles_through_a_restart(home):
    f = home()
    play_on_the_slip(f)
    f.keys("D")
    clock = f.game.now
    f.keys(f"5{FIX}")
    f.expect("Blue:", "2 of 3")
    f.keys("*")
    assert f.game.header.puzzle == SLIPPED
    f.keys("#")
    f.agree()
    game = f.game
    assert [cell for cell in CELLS if game.sheets[0].owners[cell]] == SOUND[:2]
    assert (game.header.puzzle, game.now) == (PUZZLE, clock)
    assert kept(f) == [grid_text(PUZZLE)]
    f = home()
    assert (f.game, f.table.games.waiting) == (game, ())


def test_pens_are_told_what_to_wipe_and_then_what_to_write(family):
    f = family()
    play_on_the_slip(f)
    f.keys(f"D5{FIX}")
    f.agree()
    assert pen_tasks(f) == [(0, {SLIP_CELL, MISLED[0]}), (PUZZLE[SLIP_CELL], {SLIP_CELL})]
    f.keys("#")
    assert f.table.being_played
    assert not f.table.sitting.cells_to_ink


def test_a_correction_that_is_left_changes_nothing(family):
    f = family("luminous")
    play_on_the_slip(f)
    f.keys("D")
    game, pages = f.game, f.table.pages.stack
    for keys in ("5*", "5#", f"5{FIX[:-1]}D"):
        f.keys(keys)
        if "D" in keys:
            f.agree()
        assert (f.game, f.table.pages.stack) == (game, pages)


def slipped_record(mode, seats, options=""):
    return record(mode, seats, options).replace(grid_text(PUZZLE), grid_text(SLIPPED))


def test_a_players_own_mistake_is_not_given_away(family):
    f = family("luminous", start=slipped_record("meditation", "1"))
    mistake = next(
        (cell, digit)
        for cell in SOUND
        for digit in range(1, 10)
        if digit != SOLUTION[cell]
        and not CLASSIC.clashes(PUZZLE, cell, digit) + CLASSIC.clashes(SLIPPED, cell, digit)
    )
    f.write(*mistake)
    f.keys(f"D5{FIX}")
    f.agree()
    assert f.game.header.puzzle == PUZZLE
    assert f.game.sheets[0].digits == with_value(PUZZLE, *mistake)


def test_a_relay_keeps_whose_tiles_and_whose_turn_they_are(family):
    f = family("luminous", start=slipped_record("relay", "1 2", "rules: 2"))
    for cell in (MISLED[0], *SOUND[:2]):
        f.write(cell)
    f.keys(f"D4{FIX}")
    f.agree()
    game = f.game
    assert [game.sheets[0].owners[cell] for cell in (MISLED[0], *SOUND[:2])] == [0, GREEN, BLUE]
    assert game.turn.seat == GREEN
    assert judge(read_record(write_record(game), "test.txt")).game.sheets == game.sheets


def test_the_board_game_has_no_correction(family):
    f = family("luminous", start=record())
    f.keys("D")
    assert "Correct the puzzle" not in [item.label for item in f.table.page.items(f.table)]


def test_a_kept_puzzle_is_corrected_from_the_menu(home):
    f = home()
    f.keys("2#101")
    f.expect("None yet")
    f.keys(f"#04#{typed(SLIPPED)}#D2#101")
    f.expect("Import 1")
    f.keys(f"1{FIX}")
    f.expect("Corrected")
    assert kept(f) == [grid_text(PUZZLE)]


def test_a_duel_keeps_each_grid_and_the_computer_races_on(family):
    f = family("luminous", start=slipped_record("duel", "1 2", "computers: 0 3\nrules: 2"))
    f.write(SOUND[0])
    f.keys(f"{cell_keys(SOUND[1])}A{SOLUTION[SOUND[1]]}#")
    f.wait(120)
    before = f.game
    f.keys(f"D5{FIX}")
    f.agree()
    mine, rival = f.game.sheets
    assert mine.digits == with_value(PUZZLE, SOUND[0], SOLUTION[SOUND[0]])
    assert mine.marks == before.sheets[0].marks != (0,) * 81
    assert all(rival.digits[cell] == before.sheets[1].digits[cell] for cell in SOUND)
    f.keys("#")
    f.wait(120)
    assert f.game.sheets[1].digits.count(0) < rival.digits.count(0)


@pytest.mark.parametrize("started", [False, True])
def test_ink_that_a_correction_owes_is_asked_for_after_a_restart(home, started):
    f = home("starter")
    if started:
        play_on_the_slip(f)
        f.keys(f"D5{FIX}")
        f.agree()
        f.keys("#")
    else:
        key_in(f, SLIPPED)
        f.keys("#" * 12 + f"BC{FIX}#")
    f.switch_off()
    f = home("starter")
    f.keys("#")
    if not started:
        f.set_up(first=BLUE)
    assert pen_tasks(f) == [(PUZZLE[SLIP_CELL], {SLIP_CELL})]
