"""Meditation and Relay, from switch contacts to pixels."""

import pytest

from pi_app.config.schema import BUILDS
from pi_app.sudoku.collection import codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, grid_text, with_value
from pi_app.table.core.seating import with_keys
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    cell_caps,
    cell_keys,
    quiet_mistake,
    record,
    wrong,
)
from tests.oled_text import small_grid

A, B, C = EMPTY_CELLS[:3]
CLASHING = next(peer for peer in CLASSIC.peers[A] if PUZZLE[peer])


def meditation(options="", left=None):
    return record("meditation", "1", options, left)


@pytest.mark.slow
@pytest.mark.parametrize("build", BUILDS)
def test_a_meditation_from_the_menu_to_the_itemised_score(family, build):
    f = family(build)
    f.keys("2")
    f.tap(GREEN)
    f.keys("#1121#")
    f.expect("Codex 21")
    f.keys("#")
    f.set_up(first=GREEN)
    assert f.game.header.puzzle == codex()[20].puzzle
    f.wait(130)
    for cell in f.empty_cells():
        f.write(cell)
    f.expect("Solved!", "0 errors")
    assert all(f.pen(cell) == GREEN for cell in CELLS if not codex()[20].puzzle[cell])
    f.keys("#")
    f.expect("Solved x1.5 +1500", "12 min early +120", "Flawless +500", "Total 2120")
    f.keys("#")
    f.expect("Codex 22")


def test_a_clash_is_an_error_and_lights_what_it_clashed_with(family):
    f = family(start=meditation())
    f.write(A, PUZZLE[CLASHING])
    f.expect("It clashes")
    assert f.pen(CLASHING) == "alarm"
    f.wait(3)
    f.expect("Errors 1")
    assert f.pen(A) is None


def test_overwrite_erase_and_undo(family):
    f = family("luminous", start=meditation())
    cell, digit = quiet_mistake(PUZZLE, SOLUTION)
    shown = []
    for act in (lambda: f.write(cell, digit), lambda: f.write(cell), lambda: f.write(cell, 0)):
        act()
        shown.append(f.numeral(cell))
    for _ in range(3):
        f.keys("*")
        shown.append(f.numeral(cell))
    assert shown == [digit, SOLUTION[cell], 0, SOLUTION[cell], digit, 0]


@pytest.mark.parametrize("what", ["0", "A3", "A34"])
def test_with_pens_an_erasure_or_marks_typed_blindly_do_not_dismiss_a_wipe(family, what):
    f = family("starter", start=record("meditation", seats="1"))
    f.write(A)
    f.write(A, 0)
    f.write(B, what)
    f.expect("Wipe the pulsing cell")


def test_with_pens_an_erased_cell_is_wiped_and_an_undone_one_written_again(family):
    f = family("starter", start=meditation())
    f.write(A)
    f.write(A, 0)
    f.expect("Wipe the pulsing cell")
    f.keys("#*")
    f.expect("Undone", str(SOLUTION[A]), "Write it")


def test_pencil_marks_by_hand_and_filled_in(family):
    f = family("luminous", start=meditation())
    f.keys(f"{cell_keys(A)}A1595")
    f.expect("Marks [1-9]")
    f.keys("#")
    dots = [(x, y) for y, row in enumerate(f.tile(A)) for x, led in enumerate(row) if any(led)]
    assert len(dots) == 2 and dots[0] < (2, 2) < dots[1]
    f.keys("AA")
    assert f.game.sheet(BLUE).marks[B] == CLASSIC.legal_digits(PUZZLE, B)
    assert f.lit_cells() == list(CELLS)


def test_each_press_of_b_tells_more_and_counts_as_one_hint(family):
    f = family("luminous", start=meditation())
    plain = f.bench.leds()
    f.keys("B")
    hint = f.table.games.current.hint.hint
    for page in hint.pages:
        f.expect(page.title, with_keys(f.table, 0)(page.sentence))
        assert f.bench.leds() != plain
        f.keys("B")
    f.write(hint.cell, hint.digit)
    assert f.numeral(hint.cell) == SOLUTION[hint.cell]
    f.expect("Hints 1")


def test_a_long_hint_can_be_cut_short(family):
    f = family(start=f"mode: meditation\nseats: 1\npuzzle: {grid_text(codex()[-1].puzzle)}\n")
    f.keys("B")
    while len((hint := f.table.games.current.hint.hint).pages) < 6:
        f.write(hint.cell, hint.digit)
        f.keys("B")
    f.keys("B")
    f.expect("[A] end")
    f.keys("A")
    f.expect(f"Put {hint.digit} in {cell_caps(hint.cell)}")


def test_a_hint_points_out_a_wrong_tile_first(family):
    f = family(start=meditation())
    cell, digit = quiet_mistake(PUZZLE, SOLUTION)
    f.write(cell, digit)
    f.keys("BBB")
    f.expect(cell_caps(cell))


def test_a_tournament_commits_tiles_and_ends_in_deadlock(family):
    f = family(start=meditation("tournament: yes"))
    f.keys("B")
    f.expect("no hints")
    f.write(*quiet_mistake(PUZZLE, SOLUTION))
    f.keys("*")
    while f.game.outcome is None:
        digits, cell = f.game.sheet(BLUE).digits, f.empty_cells()[0]
        f.write(cell, CLASSIC.legal_digits(digits, cell).bit_length())
    f.expect("Deadlock")


@pytest.mark.parametrize("mode", ["meditation", "relay"])
def test_the_sand_timer_runs_out(family, mode):
    f = family(start=record(mode, "1" if mode == "meditation" else "1 2", "minutes: 3"))
    f.expect("3:00")
    f.wait(180)
    f.expect("Time is up")
    f.keys("#")
    f.expect("Not solved", "Total 0")


@pytest.mark.parametrize(("mode", "seats"), [("meditation", (1,)), ("relay", (1, 2))])
def test_giving_up(family, mode, seats):
    f = family(start=record(mode, " ".join(map(str, seats))))
    f.keys("D1")
    f.agree(*seats)
    f.expect("Given up")


@pytest.mark.parametrize("build", BUILDS)
def test_a_relay_passes_on_each_right_tile_and_the_team_scores(family, build):
    f = family(build, start=record("relay", left=3))
    f.write(A)
    f.expect("Green's turn")
    f.write(B, wrong(B), end="")
    f.tap(GREEN)
    f.wait(3)
    f.expect("Green's turn", "Errors 1")
    f.keys("##")
    f.expect("Blue", "Errors 0")
    f.keys("*")
    f.tap(GREEN)
    f.write(B, end="")
    f.tap(BLUE)
    f.write(C)
    f.expect("Solved!")
    assert [f.pen(cell) for cell in (A, B, C)] == [BLUE, BLUE, GREEN]
    f.keys("#")
    f.expect("Team's score", "1 error -100", "Total 990")


def test_a_relay_from_the_menu_with_timed_turns_and_a_fresh_puzzle(family):
    f = family("luminous")
    f.keys("4")
    f.tap(BLUE, GREEN)
    f.keys("#12143#")
    f.set_up(first=GREEN)
    assert (f.game.header.tier, f.game.header.source) == ("novice", "fresh")
    f.wait(180)
    f.expect("Blue's turn", "3:00")
    f.tap(BLUE)
    cell = f.empty_cells()[0]
    f.write(cell, f.game.solution[cell] % 9 + 1)
    f.expect("Deadlock")


def key_in(f, puzzle):
    f.keys("2#14#" + grid_text(puzzle).replace(".", "0") + "#")


def test_a_newspaper_puzzle_is_keyed_in_and_played(family):
    f = family("luminous")
    key_in(f, PUZZLE)
    f.set_up(first=BLUE)
    assert tuple(map(f.numeral, CELLS)) == PUZZLE


@pytest.mark.parametrize(
    ("puzzle", "verdict"),
    [
        (with_value(PUZZLE, A, PUZZLE[CLASHING]), "A given clashes"),
        (PUZZLE[:27] + (0,) * 54, "A given is missing"),
        (with_value(PUZZLE, *quiet_mistake(PUZZLE, SOLUTION)), "No solution"),
        (SOLUTION, "Nothing to solve"),
    ],
)
def test_a_slip_in_keying_in_is_named_and_nothing_typed_is_lost(family, puzzle, verdict):
    f = family()
    key_in(f, puzzle)
    f.expect(verdict)
    f.keys("#")
    assert small_grid(f.bench.oled())[0] == puzzle


def test_nobody_makes_a_move_in_a_computers_name(family):
    f = family("luminous", start=record("relay", "2 1", "computers: 1 0"))
    f.write(A, end="")
    f.expect("Not now")
    f.keys("#")
    assert not f.game.moves
    f.keys("**AA")
    assert [move.seat for move in f.game.moves] == [BLUE]


def test_a_spotlight_puts_a_hint_aside(family):
    f = family("luminous", start=meditation())
    f.keys("B0")
    f.expect("Spotlight a digit")
