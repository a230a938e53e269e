"""Whole rounds of the Board Game, from switch contacts to pixels."""

import pytest

from pi_app.config.schema import BUILDS
from pi_app.sudoku.grid import CELLS
from tests.family import BLUE, EMPTY_CELLS, GREEN, RED, SOLUTION, WHITE, record, wrong

A, B, C = EMPTY_CELLS[:3]


@pytest.mark.parametrize("build", BUILDS)
def test_from_power_on_to_a_winner_by_the_prompts_alone(family, build):
    f = family(build)
    f.expect("Board Game", "[7] today")
    f.keys("1")
    f.expect("Tap your button to join")
    f.tap(GREEN, RED)
    f.expect("[#] next")
    f.keys("#")
    f.expect("Playing time", "[#] play")
    f.keys("#")
    f.set_up(first=RED)
    f.expect("Red's turn", "30", "Press a cell" if build == "touch" else "Choose a box")
    puzzle, solution = f.game.header.puzzle, f.game.solution
    points, pens = {RED: 0, GREEN: 0}, {}
    for turn, cell in enumerate(f.empty_cells()):
        pens[cell] = seat = (RED, GREEN)[turn % 2]
        points[seat] += solution[cell]
        f.write(cell, end="")
        f.tap(seat)
    f.expect("The grid is full", "Every number is right", "[#] scores")
    assert [f.pen(cell) for cell in CELLS] == [WHITE if puzzle[c] else pens[c] for c in CELLS]
    if build == "luminous":
        assert tuple(map(f.numeral, CELLS)) == solution
    f.keys("#")
    assert points[RED] != points[GREEN]
    winner = "Red" if points[RED] > points[GREEN] else "Green"
    f.expect(f"{winner} wins!", f"Red {points[RED]}", f"Green {points[GREEN]}", "[#] rematch")


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_three_empty_turns_each_are_a_stalemate(family, build):
    f = family(build, start=record())
    f.write(A)
    f.tap(BLUE)
    f.wait(179)
    f.expect("Blue's turn")
    f.wait(1)
    f.expect("Nobody can go on")
    f.keys("#")
    f.expect("Blue wins!", f"Blue {SOLUTION[A]}", "Green 0")
    assert f.pen(A) == BLUE


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_the_agreed_time_ends_the_round_and_the_wrong_number_is_shown(family, build):
    f = family(build, start=record(options="minutes: 1"))
    f.write(A, wrong(A))
    f.tap(BLUE)
    f.write(B)
    f.tap(GREEN)
    assert f.pen(A) == BLUE
    f.wait(60)
    f.expect("Time is up", "1 number is wrong")
    assert (f.pen(A), f.pen(B)) == ("alarm", GREEN)
    f.keys("#")
    f.expect("Green wins!", "Blue 0")


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_giving_up_needs_everyone_and_a_tie_is_shared(family, build):
    f = family(build, start=record())
    f.keys("D3")
    f.wait(1)
    f.expect("Give up?", "Tap to agree")
    f.tap(BLUE, RED)
    assert f.game.outcome is None
    f.tap(GREEN)
    f.expect("Given up")
    f.keys("#")
    f.expect("A tie!")
    assert all(f.pen(cell) is None for cell in EMPTY_CELLS)


def test_a_rematch_rotates_the_first_turn_and_keeps_totals(family):
    f = family("luminous", start=record(left=1))
    f.write(A)
    f.keys("##")
    f.expect("Green goes first")
    f.tap(BLUE)
    f.expect("Green's turn")
    cell = f.empty_cells()[0]
    digit = f.game.solution[cell]
    f.write(cell)
    f.keys("D3")
    f.agree(BLUE, GREEN)
    f.keys("#")
    f.expect("Green wins the round", f"Green {digit} ({digit})", f"Blue 0 ({SOLUTION[A]})")


def test_set_up_lights_the_givens_digit_by_digit_then_box_by_box(family):
    f = family("starter")
    f.tap(BLUE, GREEN)
    f.keys("##")
    f.expect("Wipe the board clean")
    puzzle = f.game.header.puzzle
    for digit in sorted(set(puzzle) - {0}):
        f.keys("#")
        f.expect(str(digit), "Write it in black")
        assert f.lit_cells() == [cell for cell in CELLS if puzzle[cell] == digit]
    f.keys("#")
    f.expect("Check box 1")
    assert f.lit_cells() == [0, 1, 2, 9, 10, 11, 18, 19, 20]
    f.tap(BLUE)
    f.wait(200)
    f.expect("Check box 1")
    f.set_up(first=GREEN)
    f.expect("Green's turn", "30")


def test_the_menus_set_the_time_the_cards_and_the_house_rules(family):
    f = family("luminous")
    f.tap(BLUE, GREEN)
    f.keys("233#")  # Green gets a minute a turn
    f.keys("#1545#2")
    f.expect("45 min", "Apprentice")
    f.keys("34234*#")
    f.set_up(first=GREEN)
    header = f.game.header
    assert (header.seats, header.turn_ms) == ((GREEN, BLUE), (60_000, 30_000))
    assert (header.playing_ms, header.tier) == (45 * 60_000, "apprentice")
    assert (header.failed_challenges, header.many_numbers, header.instant_referee) == (5, 1, 1)
    f.expect("60", "45 min")


def test_rewind_and_restart_by_agreement(family):
    f = family("starter", start=record())
    f.write(A)
    f.tap(BLUE)
    f.keys("D1")
    f.agree(BLUE, GREEN)
    f.expect("Not now")
    f.keys("#")
    f.write(B, wrong(B))
    f.tap(GREEN)
    f.write(C)
    f.keys("D1")
    f.agree(BLUE, GREEN)
    f.expect("Rewound", "Wipe the 2 pulsing cells")
    f.keys("#")
    f.expect("Blue's turn", "30")
    assert [f.pen(cell) for cell in (A, B, C)] == [BLUE, None, None]
    f.keys("D2")
    f.agree(BLUE, GREEN)
    f.keys("#")
    assert f.pen(A) is None


@pytest.mark.parametrize("cancel", [lambda f: f.keys("*"), lambda f: f.wait(10)])
def test_a_vote_is_cancelled_by_star_or_ten_seconds(family, cancel):
    f = family(start=record())
    f.keys("D3")
    f.agree(BLUE)
    cancel(f)
    f.tap(GREEN)
    f.expect("Paused")
    assert f.game.outcome is None


def test_one_person_plays_a_round_against_a_computer_and_writes_its_numbers(family):
    f = family("starter")
    f.tap(BLUE)
    f.keys("A")
    f.expect("easy computer")
    f.keys("222##")
    f.keys("#")
    f.set_up(first=BLUE)
    f.tap(BLUE)
    f.wait(40)
    number = f.game.numbers[0]
    f.expect("Green plays", str(number.digit), "Write it for Green")
    assert f.pen(number.cell) == GREEN
    f.keys("#")
    f.wait_to_see("Blue's turn")
