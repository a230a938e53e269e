import pytest
from msgspec.structs import replace

from pi_app.players.decide import decide
from pi_app.players.helper import helper_box
from pi_app.players.view import view_of
from pi_app.rules.game import End
from pi_app.rules.header import Mode
from pi_app.rules.moves import Action
from pi_app.rules.referee import advance, apply
from pi_app.sudoku.collection import Entry, cards, codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import EMPTY, parse_grid
from pi_app.sudoku.logic import singles
from pi_app.sudoku.tiers import Tier
from tests.players.rounds import computers_game, outright_wins, play_out
from tests.rules.games import EMPTY_CELLS, Played, solving

MODES = (Mode.BOARD, Mode.DUEL, Mode.RELAY)
# Arto Inkala's puzzle of 2012, which none of the techniques gets into.
BEYOND = Entry(
    0,
    parse_grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
    Tier.BEYOND,
)


def against(level, mode, moves="", **options):
    """A person in seat 1, and the computer in seat 2."""
    return Played(mode, "1 2", moves, computers=f"0 {level}", **options).game


def choices(game, seeds=100):
    return [decide(view_of(game, 2, seed)) for seed in range(seeds)]


@pytest.mark.parametrize("mode", MODES)
def test_the_view_depends_on_neither_the_solution_nor_the_present_time(mode):
    game = against(3, mode, "1 1 place r2c9 5; 2 1 pass")
    assert view_of(replace(advance(game, 9000), solution=EMPTY), 2, 7) == view_of(game, 2, 7)


def test_a_duellist_sees_nothing_of_the_other_grids():
    assert view_of(against(3, "duel", "1 1 place r1c1 8"), 2, 7) == view_of(
        against(3, "duel"), 2, 7
    )


def test_it_waits_for_its_turn_then_writes_in_human_time_and_passes():
    assert choices(against(3, "board"), 3) == choices(against(3, "relay"), 3) == [None] * 3
    game = against(3, "board", "10 1 pass")
    assert choices(game) == choices(game)
    assert all(13_000 < move.at < 40_000 for move in choices(game))
    game = apply(game, decide(view_of(game, 2, 0)))
    then = decide(view_of(game, 2, 0))
    assert (len(game.numbers), then.action, then.at) == (1, Action.PASS, game.now + 2000)


def test_higher_levels_take_higher_digits_and_every_level_sometimes_slips():
    means, slips = [], []
    for level in (1, 2, 3):
        game = against(level, "board", "1 1 pass")
        written = [move for move in choices(game, 800) if move.action is Action.PLACE]
        means.append(sum(move.digit for move in written) / len(written))
        slips.append(sum(move.digit != game.solution[move.cell] for move in written))
    offered = [single.digit for single in singles(game.header.puzzle, CLASSIC)]
    assert sum(offered) / len(offered) < means[0] < means[1] < means[2]
    assert 80 > slips[0] > slips[1] > slips[2] > 0


def test_it_challenges_a_wrong_number_that_it_can_refute_and_never_a_right_one():
    moves = choices(against(3, "board", "5 1 place r1c1 3"))
    challenges = [move for move in moves if move]
    assert len(challenges) > 80
    assert all((m.action, m.cell) == (Action.CHALLENGE, 0) and m.at >= 7000 for m in challenges)
    assert not any(choices(against(3, "board", "5 1 place r1c1 8")))
    assert not any(choices(against(3, "board", "5 1 place r1c1 3", failed_challenges=0)))


def test_it_lets_a_wrong_number_stand_that_it_could_not_have_deduced():
    game = against(3, "board", "5 1 place r1c2 6", puzzle="".join(map(str, BEYOND.puzzle)))
    assert game.solution[1] != 6
    assert not any(choices(game, 10))


def test_the_helper_has_nothing_to_show_where_there_is_no_single():
    assert helper_box(computers_game(Mode.BOARD, (0, 0), BEYOND)) is None


def test_it_does_not_blame_a_right_number_for_clashing_with_a_wrong_one():
    game = against(3, "board", "1 1 place r2c9 5; 2 1 place r2c7 5", numbers_per_turn="many")
    assert {move.cell for move in choices(game) if move} == {17}


def test_a_duellist_erases_its_wrong_tile_and_finishes():
    game = play_out(against(1, "duel", "1 2 place r2c9 5; 1 2 place r7c1 3; 2 1 resign"), seed=1)
    assert game.outcome.winners == (2,)
    assert {17, 54} <= {move.cell for move in game.moves if move.action is Action.ERASE}


def test_a_duellist_with_a_committed_wrong_tile_does_not_hold_up_the_winner():
    moves = f"1 2 place r2c9 5; 2 1 place r1c1 9; {solving(1, 3, EMPTY_CELLS)}"
    assert play_out(against(3, "duel", moves, tournament="yes"), seed=1).outcome.winners == (1,)


@pytest.mark.parametrize(
    ("mode", "end"),
    [(Mode.BOARD, End.STALEMATE), (Mode.DUEL, End.DEADLOCK), (Mode.RELAY, End.SOLVED)],
)
def test_a_puzzle_beyond_the_techniques_stalls_no_game(mode, end):
    assert play_out(computers_game(mode, (1, 3), BEYOND), seed=1).outcome.end is end


def test_in_a_relay_it_makes_no_slips():
    game = against(1, "relay", "1 1 pass")
    laid = [move for move in choices(game, 300) if move.action is Action.PLACE]
    assert len(laid) > 250 and all(move.digit == game.solution[move.cell] for move in laid)


@pytest.mark.parametrize("mode", MODES)
def test_winding_the_clock_on_to_its_move_changes_nothing_that_it_finds(mode):
    game = against(1, mode, "1 1 pass")
    for seed, move in enumerate(choices(game, 20)):
        assert decide(view_of(advance(game, move.at), 2, seed)) == move


def test_in_a_relay_it_leaves_guessing_to_people():
    puzzle = "".join(map(str, BEYOND.puzzle))
    game = against(3, "relay", "1 1 pass", puzzle=puzzle)
    assert {move.action for move in choices(game, 5)} == {Action.PASS}


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        (Mode.BOARD, {"many_numbers": True}),
        (Mode.BOARD, {"instant_referee": True, "turn_ms": (5000,)}),
        (Mode.BOARD, {"failed_challenges": 0, "turn_ms": (600_000,)}),
        (Mode.DUEL, {"tournament": True}),
        (Mode.RELAY, {"turn_ms": (3000,)}),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_they_play_under_every_option_without_a_refused_move(mode, options, seed):
    game = play_out(computers_game(mode, (1, 2, 3, 1), cards()[seed * 90], **options), seed)
    assert min(sheet.digits.count(0) for sheet in game.sheets) <= 5
    assert game.failed == ()


@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.RELAY])
def test_even_the_lowest_level_gets_through_the_hardest_codex_puzzle(mode):
    assert play_out(computers_game(mode, (1, 1), codex()[-1]), seed=1).outcome.end is End.SOLVED


@pytest.mark.slow
@pytest.mark.parametrize("mode", [Mode.BOARD, Mode.DUEL])
@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below_two_times_in_three(mode, level):
    assert outright_wins(mode, level, 200) >= 134
