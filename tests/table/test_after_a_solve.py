"""What follows a solve: the comparison, the longest stall, the Codex map and the next puzzle."""

import pytest
from msgspec.structs import replace

from pi_app.contract.memory import Ledger, Standing
from pi_app.rules.moves import Action, Move
from pi_app.rules.referee import apply, start
from pi_app.sudoku.collection import codex
from pi_app.sudoku.logic import steps
from pi_app.sudoku.tiers import Tier
from pi_app.table.menus.review import longest_stall
from tests.family import BLUE, EMPTY_CELLS, WHITE, record
from tests.storage.desk import header
from tests.table.household import Plug, meditate
from tests.table.test_fair_results import slow, solve_quickly


def with_times(f, *seconds):
    times = tuple(1000 * each for each in seconds)
    best = ((Tier.NOVICE, min(times)),) if times else ()
    ann = Standing(name="Ann", best_times=best, latest_times=(("9x9", Tier.NOVICE, times),))
    f.table.ledger = Ledger(players=(ann,))


@pytest.mark.parametrize(
    ("earlier", "told"),
    [
        ((), ["Your first at this tier"]),
        ((90, 70), ["Personal best! Was 1:10", "Beats 2 of your last 2"]),
        ((50, 40, *[70] * 8), ["Your best is 0:40", "Beats 8 of your last 10"]),
    ],
)
def test_a_time_is_compared_with_the_players_best_and_latest(family, earlier, told):
    f = family("luminous", start=record("meditation", "1", "names: Ann", left=1) + "60 * wait")
    with_times(f, *earlier)
    f.write(EMPTY_CELLS[0])
    f.wait(5)  # by now the ledger holds this solve too
    f.expect(*told)


@pytest.mark.parametrize(
    ("mode", "seats", "has_stall"),
    [
        ("relay", "names: Ann Ben", True),
        ("duel", 'names: Ann ""\ncomputers: 0 1\n\n0 2 resign', True),
        ("duel", "names: Ann Ben", False),  # it would show Ben a puzzle that he has not solved
    ],
)
def test_each_who_solved_a_game_for_several_is_told_how_it_went(family, mode, seats, has_stall):
    f = family("luminous", start=record(mode, "1 2", seats, left=1) + "60 * wait")
    with_times(f, 90)
    f.write(EMPTY_CELLS[0], console=BLUE if BLUE in f.table.pads.consoles else 0)
    f.expect("[A] how it went")
    f.keys("A")
    f.expect("Ann")
    assert f.sees("Personal best! Was 1:30") == (mode != "relay")
    f.keys("A")
    assert f.sees("Longest stall 1:0") == has_stall
    f.keys("*#" if has_stall else "#")
    f.expect("Ben" if mode == "relay" else "Ann wins")


def stalled_game():
    """A Master puzzle, solved step by step, with three minutes before its hardest step."""
    entry = codex()[70]
    game, hardest, needed = start(header(puzzle=entry.puzzle, tier=entry.tier)), None, None
    for step in steps(entry.puzzle):
        if not step.places:
            hardest = max(hardest or step.technique, step.technique, key=lambda each: each.rank)
        elif game.sheets[0].digits.count(0) > 1:
            pause = 180_000 if hardest and not needed else 5000
            needed = needed or hardest
            game = apply(game, Move(game.now + pause, 1, Action.PLACE, *step.places))
    return game, needed


@pytest.mark.parametrize("build", ["luminous", *slow("starter")])
def test_the_longest_stall_names_its_technique_and_one_key_drills_it(family, build):
    game, needed = stalled_game()
    f = family(build)
    f.sim.resume(game)
    f.wait(0)
    f.write(f.empty_cells()[0])
    f.expect("[A] your longest stall")
    f.keys("A")
    assert not needed.places and f.table.page.way_on.technique is needed
    f.expect("Longest stall 3:00", "[B] drill it")
    assert len(f.lit_cells()) == 82 - longest_stall(game, 1).digits.count(0)
    f.keys("B#" if build == "starter" else "B")  # the ink is wiped first
    assert (f.table.page.position.technique, f.table.page.learner) == (needed, "Ann")
    f.keys("**")
    f.expect("Solved!")


def test_a_wrong_tile_or_one_laid_again_does_not_end_a_stall_and_a_steady_solve_has_none():
    game = start(header())
    assert longest_stall(apply(game, Move(19_000, 1, Action.PLACE, 2, 4)), 1) is None
    for at, action, *what in (
        (1, Action.PLACE, 2, 4),
        (15, Action.UNDO),
        (16, Action.PLACE, 2, 1),
        (17, Action.PLACE, 2, 4),
        (31, Action.PLACE, 3, 6),
    ):
        game = apply(game, Move(1000 * at, 1, action, *what))
    assert longest_stall(game, 1).ms == 30_000


def at_the_map(family, build, solved):
    f = family(build)
    meditate(f, "Ann")
    f.keys("11")
    ann = replace(f.table.ledger.players[0], codex_solved=frozenset(solved))
    f.table.ledger = replace(f.table.ledger, players=(ann,), codex_solved=frozenset({23}))
    return f


@pytest.mark.parametrize("build", ["starter", "luminous", *slow("touch", "panel")])
def test_the_map_shows_what_this_player_has_solved_in_the_chosen_tier(family, build):
    f = at_the_map(family, build, {*range(1, 21), 21, 27, 40})
    f.keys("C")
    f.expect("Apprentice", "Not solved", "3 of 20")
    cells = [9 * row + column for row in (2, 4, 6, 8) for column in (0, 2, 4, 6, 8)]
    assert [n for n, cell in enumerate(cells, 21) if f.pen(cell) == BLUE] == [21, 27, 40]
    assert [f.pen(cell) for cell in (0, 2, 11)] == [BLUE, WHITE, BLUE]
    assert max(f.light(cells[0])) > 1.5 * max(f.light(cells[2])), "colour is not the only cue"
    f.keys("#")
    f.expect("Codex 22")


@pytest.mark.parametrize(
    ("keys", "number"),
    [("47", 47), ("100", 100), ("1014", 10), ("48*5", 45), ("A", 100), ("BBC", 21), ("0", 1)],
)
def test_a_number_is_typed_or_stepped_to_on_the_map(family, keys, number):
    f = at_the_map(family, "luminous", ())
    f.keys(keys + "#")
    assert f.table.choices.codex_number == number


def test_a_puzzle_is_pressed_on_the_map(family):
    f = at_the_map(family, "touch", ())
    f.touch(8)
    f.touch(9 * 4 + 2)
    f.keys("#")
    f.expect("Codex 87")


def test_a_returning_player_is_playing_their_next_puzzle_after_three_presses(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Ann")
    f.keys("1161###")
    solve_quickly(f)
    f.keys("D")
    meditate(f, "Ben")
    f.keys("##")
    f.write(f.empty_cells()[0])
    f.keys("D3")
    f.keys("8")
    f.expect("[1] Ann Codex 62", "[2] Ben Codex 1, 2%", "[3] A guest")
    f.keys("1#")
    assert f.table.being_played and (f.game.header.names, f.game.header.number) == (("Ann",), 62)
    f = plug.cut()
    f.keys("382")
    assert f.table.being_played and f.game.header.names == ("Ben",) and f.game.moves
