import hashlib
from datetime import date
from importlib.resources import files

import pytest

from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.daily import daily, number_of, weekday
from pi_app.sudoku.disguise import canonical
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import grid_text
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import TIERS

DAYS = 520 * 7
PINNED = {
    1: "4135297....8.......69.34..263.9.1.47.8.7.2.3.94.6.3.253..41.28.......6....6278453",
    1096: ".68741..5.7...94.39....67.173.........6...8.........562.75....86.31...2.4..92361.",
    3640: "5...4....43.7......9...27.6......65.........17...38....7..89...34.....9.28.......",
    3641: "...5763.9..59.8..78.....5461.6752..35.7...2.89..4816.5731.....46..1.47..2.4637...",
    7287: "2...8.5....4.......3..6.8..4..1.......7....9....4.7..29......8...6.9.7...2.5...3.",
}


def test_a_number_is_the_same_puzzle_for_ever():
    assert {number: grid_text(daily(number).puzzle) for number in PINNED} == PINNED
    text = files("pi_app.sudoku").joinpath("data/daily.txt").read_text("ascii")
    assert hashlib.sha256(text.encode()).hexdigest() == (
        "4b1e83f254116d3700b339ef40e9b80e0ae9cd0b7657a96798036c65d099324c"
    )


@pytest.mark.parametrize(("day", "number"), [(date(2024, 1, 1), 1), (date(2026, 12, 31), 1096)])
def test_a_date_has_its_number_and_weekday(day, number):
    assert number_of((day - date(1970, 1, 1)).days) == number
    assert weekday(number) == day.weekday()


@pytest.mark.parametrize("monday", [1, DAYS + 8])
def test_the_tier_rises_through_the_week(monday):
    week = [daily(monday + day) for day in range(7)]
    assert [TIERS.index(entry.tier) for entry in week] == [0, 0, 1, 1, 2, 3, 4]
    assert [grade(entry.puzzle) for entry in week] == [entry.tier for entry in week]


@pytest.mark.slow
def test_every_day_has_a_puzzle_of_its_own_with_one_solution_and_its_tier():
    days = [daily(number) for number in range(1, DAYS + 1)]
    assert all(len(solutions(day.puzzle)) == 1 and grade(day.puzzle) is day.tier for day in days)
    everything = [*days, *cards(), *codex()]
    assert len({canonical(entry.puzzle) for entry in everything}) == len(everything)
