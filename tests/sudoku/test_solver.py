from random import Random

from pi_app.sudoku.collection import cards
from pi_app.sudoku.cover import Cover
from pi_app.sudoku.disguise import disguise
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import DIGITS, EMPTY, parse_grid, with_value
from pi_app.sudoku.solver import solutions
from tests.sudoku.samples import IMPOSSIBLE, outside


def solves(grid, puzzle):
    complete = all(
        sorted(grid[cell] for cell in unit.cells) == list(DIGITS) for unit in CLASSIC.units
    )
    return complete and all(given in (0, digit) for given, digit in zip(puzzle, grid, strict=True))


def by_trial(grid):
    if 0 not in grid:
        return [grid]
    cell = grid.index(0)
    fitting = (digit for digit in DIGITS if not CLASSIC.clashes(grid, cell, digit))
    return [full for digit in fitting for full in by_trial(with_value(grid, cell, digit))]


def test_outside_counts_and_solutions():
    for puzzle, (count, *solution) in outside("counts.txt"):
        found = solutions(puzzle)
        assert len(found) == int(count)
        if count == "1":
            assert found == [parse_grid(solution[0])]


def test_finds_just_what_plain_trial_finds():
    rng = Random(1)
    counts = set()
    for card in cards()[:40]:
        grid = card.puzzle
        for cell in rng.sample([cell for cell in range(81) if grid[cell]], 2):
            grid = with_value(grid, cell, 0)
        cell = grid.index(0)
        digit = rng.choice([digit for digit in DIGITS if not CLASSIC.clashes(grid, cell, digit)])
        grid = with_value(grid, cell, digit)
        found = solutions(grid, 1000)
        assert sorted(found) == by_trial(grid)
        counts.add(min(len(found), 2))
    assert counts == {0, 1, 2}


def test_stops_at_the_limit():
    for limit in (1, 2, 5):
        found = solutions(EMPTY, limit)
        assert len(set(found)) == limit
        assert all(solves(grid, EMPTY) for grid in found)


def test_a_full_grid_is_its_own_solution_unless_it_clashes():
    [full] = solutions(cards()[0].puzzle)
    assert solutions(full) == [full]
    assert solutions(with_value(full, 0, full[1])) == []
    assert solutions((1,) * 81) == []


def test_givens_that_clash_in_a_row_column_or_box_have_no_solution():
    for other in (8, 72, 10):
        assert solutions(with_value(with_value(EMPTY, 0, 5), other, 5)) == []


def test_a_sparse_grid_with_no_solution_takes_few_guesses(monkeypatch):
    guesses = 0
    fill_singles = Cover.fill_singles

    def counted(*arguments):
        nonlocal guesses
        guesses += 1
        assert guesses < 20_000
        return fill_singles(*arguments)

    monkeypatch.setattr(Cover, "fill_singles", counted)
    # This one was bred to keep the search busy with guesses that do not matter.
    bred = parse_grid(
        ".....5...4..6.1.8.........7.1.5........1.6...35.......5....2.61........3........."
    )
    rng = Random(2)
    for grid in (IMPOSSIBLE, bred):
        for shown in (grid, *(disguise(grid, rng) for _ in range(10))):
            guesses = 0
            assert solutions(shown) == []
