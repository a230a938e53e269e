"""The Board Game's points, head starts, short round and match."""

import random

import pytest
from msgspec.structs import replace

from pi_app.rules.handicaps import multiplied, short_round, with_fair_start
from pi_app.rules.moves import TABLE, Action, Move
from pi_app.rules.referee import apply, solution_of, start
from pi_app.rules.rounds import as_match, match_is_over, match_winners, next_round, standings
from pi_app.rules.scoring import itemise
from pi_app.rules.turns import starting_with
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grading import grade
from pi_app.sudoku.tiers import Tier
from tests.rules.games import Played

EIGHT_AND_SIX = "1 1 place r1c1 8; 2 1 pass; 3 2 place r1c2 6"


def board(moves="", seats="1 2", **options):
    return Played("board", seats, moves, rules=2, **options)


@pytest.mark.parametrize(
    ("options", "points", "winners"),
    [
        ({}, [8, 6], [1]),
        ({"points": "1 1.25"}, [8, 7], [1]),
        ({"points": "1 1.5"}, [8, 9], [2]),
        ({"points": 3}, [24, 18], [1]),
        ({"head_start": "0 2"}, [8, 8], [1, 2]),
        ({"head_start": 99}, [107, 105], [1]),
        ({"points": "1 2", "head_start": "0 3"}, [8, 15], [2]),
        ({"fair_start": "yes"}, [8, 10], [2]),
    ],
)
def test_points_and_head_starts_decide_the_score_and_the_winner(options, points, winners):
    played = board(f"{EIGHT_AND_SIX}; 4 * give-up", **options)
    assert (played.scores, played.winners) == (points, winners)


def test_a_wrong_number_is_multiplied_like_a_right_one_until_the_end():
    options = {"points": "1.5", "head_start": "2"}
    assert board("1 1 place r1c1 9", **options).scores == [15, 2]
    game = board(
        "1 1 place r1c1 9; 1 1 place r1c2 6; 2 * give-up", numbers_per_turn="many", **options
    ).game
    lines = [(str(label), points) for label, points in itemise(game, 1)]
    assert lines == [("Numbers", 15), ("Wrong", -9), ("Points x1.5", 3), ("Head start", 2)]


def test_points_are_multiplied_as_decimals():
    assert multiplied(board(points="1.15").game.header, 1, 100) == 115 > int(100 * 1.15)


@pytest.mark.parametrize("end", ["9 * give-up", "999 * wait"])
def test_with_no_right_number_nobody_wins_in_version_2_and_everybody_in_version_1(end):
    assert board(f"1 1 place r1c1 9; {end}", head_start="0 4").winners == []
    assert Played("board", "1 2", f"1 1 place r1c1 9; {end}").winners == [1, 2]


@pytest.mark.parametrize(("rules", "cause"), [(1, "no points or head"), (4, "no version 4")])
def test_a_header_whose_version_cannot_play_it_is_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        start(replace(board(points=2, head_start=5).game.header, rules=rules))


def test_the_other_modes_have_no_handicaps():
    assert Played("relay", "1 2", "", rules=2, head_start=5).scores == [0, 0]


def test_handicaps_stay_with_their_seats_when_another_starts():
    header = board(seats="1 2 4", points="1 2 1.5", head_start="0 7 1", helped=2).game.header
    header = starting_with(header, 2)
    assert [(header.points_of(s), header.head_start_of(s)) for s in (1, 2, 4)] == [
        (1, 0),
        (2, 7),
        (1.5, 1),
    ]
    assert header.helped == (2,)


@pytest.mark.parametrize(
    ("seats", "head_start"), [("1 2", (0, 4)), ("1 2 3", (0, 3, 6)), ("1 2 3 4", (0, 2, 4, 6))]
)
def test_fair_start_goes_with_the_order_of_play(seats, head_start):
    header = starting_with(with_fair_start(board(seats=seats).game.header), 2)
    assert (header.seats[0], header.head_start) == (2, head_start)


@pytest.mark.parametrize(("players", "empty"), [(1, 15), (2, 16), (3, 15), (4, 16)])
def test_a_short_round_is_the_same_puzzle_nearly_done(players, empty):
    for seed, entry in enumerate([*cards()[::25], codex()[-1]]):
        short = short_round(entry.puzzle, random.Random(seed), players, CLASSIC)
        assert (short.count(0), grade(short)) == (empty, Tier.NOVICE)
        assert solution_of(short, CLASSIC) == solution_of(entry.puzzle, CLASSIC)
        assert all(given in (0, now) for given, now in zip(entry.puzzle, short, strict=True))


def one_round(header, cell=None):
    """The first seat writes that cell, and all give up."""
    game = start(header)
    if cell is not None:
        game = apply(game, Move(1, header.seats[0], Action.PLACE, cell, game.solution[cell]))
    return apply(game, Move(2, TABLE, Action.GIVE_UP))


def test_in_a_match_everyone_starts_once_and_the_best_total_wins():
    header, games = as_match(board(seats="3 4 1", fair_start="yes").game.header), []
    for cell in (1, 0, 8):  # a 6, an 8 and a 3
        games.append(one_round(header, cell))
        header = next_round(games[-1])
    assert [(g.header.round, g.header.seats[0]) for g in games] == [(1, 3), (2, 4), (3, 1)]
    assert [match_is_over(game) for game in games] == [False, False, True]
    assert [match_winners(game) for game in games] == [(), (), (4,)]
    assert list(standings(games[-1]).items()) == [(4, 17), (3, 15), (1, 12)]
    assert not match_is_over(start(games[-1].header))
    assert (header.round, header.rounds, header.totals) == (1, 3, ())


def test_head_starts_alone_win_no_match():
    first = one_round(as_match(board(fair_start="yes").game.header))
    last = one_round(next_round(first))
    assert (match_is_over(last), match_winners(last)) == (True, ())


def test_a_rematch_carries_its_totals_on_and_never_ends():
    second = one_round(next_round(one_round(board().game.header, 0)), 1)
    header = next_round(second)
    assert (header.seats, header.totals, match_is_over(second)) == ((1, 2), (8, 6), False)
