"""The house rules that even out a table: Fair start, the helper, and the level that adapts."""

import random
from statistics import mean

import pytest
from msgspec.structs import replace

from pi_app.players.adapting import next_strength
from pi_app.players.helper import helper_box
from pi_app.players.skill import skill_of
from pi_app.players.view import view_of
from pi_app.rules.header import STRENGTHS, Mode
from pi_app.rules.moves import Action, Move
from pi_app.rules.referee import apply
from pi_app.sudoku.collection import cards
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import EMPTY, with_value
from pi_app.sudoku.logic import singles
from tests.players.fairness import EASY, MEDIUM, adapting_to, percent_won
from tests.players.rounds import computers_game
from tests.rules.games import EMPTY_CELLS, Played, solving


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_fair_start_each_seat_wins_within_7_points_of_its_share(players):
    won = percent_won((MEDIUM,) * players, rounds=400, fair=True)
    assert won == pytest.approx([100 / players] * players, abs=7)


@pytest.mark.slow
@pytest.mark.parametrize("level", [EASY, MEDIUM])
def test_the_level_that_adapts_settles_near_its_rival_and_wins_about_half(level):
    strengths, won = zip(*adapting_to(level, rounds=60), strict=True)
    assert mean(strengths[10:]) == pytest.approx(30 * level, abs=8)
    assert 0.35 < mean(won) < 0.65


def skill(level, strength=0):
    game = Played("board", "1 2", "", computers=f"0 {level}", strength=strength).game
    return skill_of(view_of(game, 2, 1))


def test_strength_runs_from_below_level_1_to_level_3_and_always_rises():
    assert [skill(4, strength) for strength in (30, 60, 100)] == [skill(1), skill(2), skill(3)]
    looks = [skill(4, strength).look_ms for strength in STRENGTHS]
    assert looks == sorted(set(looks), reverse=True)


@pytest.mark.parametrize(
    ("mode", "moves", "before", "after"),
    [
        ("board", solving(1, 1), 30, 55),
        ("board", solving(1, 1), 90, 100),
        ("board", f"0 1 pass; {solving(2, 1)}", 30, 5),
        ("board", f"0 1 pass; {solving(2, 1)}", 10, 0),
        ("board", "1 1 place r1c1 8; 2 * give-up", 30, 32),
        ("board", "1 1 place r1c1 8", 30, 30),
        ("board", "2 * give-up", 30, 30),
        ("duel", f"{solving(2, 1, EMPTY_CELLS[:-10])}; {solving(1, 2)}", 30, 34),
        ("relay", "1 1 place r1c1 8; 2 * give-up", 30, 30),
    ],
)
def test_strength_follows_the_margin_of_a_finished_game(mode, moves, before, after):
    game = Played(mode, "1 2", moves, computers="0 4", numbers_per_turn="many").game
    assert next_strength(before, game) == after


def test_a_game_against_a_fixed_level_leaves_the_strength():
    game = Played("board", "1 2", solving(1, 1), computers="0 2", numbers_per_turn="many").game
    assert next_strength(30, game) == 30


@pytest.mark.parametrize("card", cards()[::50])
def test_the_helper_finds_a_single_to_the_end_whatever_the_unproven_numbers_are(card):
    rng = random.Random(card.number)
    right = computers_game(Mode.BOARD, (0, 0), card, many_numbers=True)
    scrawled = right
    while not right.outcome:
        box = helper_box(right)
        assert box == helper_box(replace(scrawled, solution=EMPTY))
        cell = next(
            one.cell
            for one in singles(right.sheets[0].digits, CLASSIC)
            if one.cell in CLASSIC.boxes[box]
        )
        right = apply(right, Move(0, 1, Action.PLACE, cell, right.solution[cell]))
        scrawled = apply(scrawled, Move(0, 1, Action.PLACE, cell, rng.randint(1, 9)))


def test_the_helper_builds_on_a_proven_number():
    game, changed = Played("board", "1 2", "").game, 0
    for cell in (cell for cell, given in enumerate(game.header.puzzle) if not given):
        written = apply(game, Move(1, 1, Action.PLACE, cell, game.solution[cell]))
        proven = apply(written, Move(2, 2, Action.CHALLENGE, cell))
        sure = with_value(game.header.puzzle, cell, game.solution[cell])
        assert helper_box(proven) in {CLASSIC.box_of(one.cell) for one in singles(sure, CLASSIC)}
        changed += helper_box(proven) != helper_box(written)
    assert changed
