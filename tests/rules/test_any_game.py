"""What holds in every mode, whatever is played."""

import random

import pytest
from msgspec.structs import replace

from pi_app.rules.checksum import checksum
from pi_app.rules.header import Mode
from pi_app.rules.moves import TABLE, TABLE_ACTIONS, Action, Move, Refused
from pi_app.rules.record import judge, read_record, write_record
from pi_app.rules.referee import advance, apply, next_deadline
from pi_app.rules.scoring import itemise
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import NO_CELL
from tests.rules.games import Played

RARE = (Action.GIVE_UP, Action.RESIGN, Action.RESTART)


def random_move(game, rng):
    action = rng.choice([*Action, *[Action.PLACE] * 20])
    if action in RARE and rng.random() < 0.9:
        action = Action.PASS
    at = game.now + rng.choice([0, 1, 777, 4000])
    if action in TABLE_ACTIONS:
        return Move(at, TABLE, action)
    seat = game.turn.seat if game.turn and rng.random() < 0.7 else rng.randint(1, 4)
    cell = rng.choice([cell for cell in range(81) if not game.header.puzzle[cell]] + [2])
    digit = game.solution[cell] if rng.random() < 0.8 else rng.randint(1, 9)
    if action in (Action.PLACE, Action.MARK):
        return Move(at, seat, action, cell, digit)
    return Move(at, seat, action, cell if action in (Action.ERASE, Action.CHALLENGE) else NO_CELL)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_the_laws_and_replays_to_the_same_game(mode, seed):
    rng = random.Random(seed)
    options = {"minutes": 4, "turn_seconds": 9, "tournament": "yes", "referee": "instant"}
    options = dict(rng.sample(sorted(options.items()), rng.randint(0, 3)), rules=1 + seed % 3)
    game = Played(mode, "2" if mode is Mode.MEDITATION else "2 4 1", "", **options).game
    for _ in range(300):
        move = random_move(game, rng)
        game = advance(game, move.at)
        try:
            game = apply(game, move)
        except Refused as reason:
            assert len(str(reason)) <= 40
        assert (next_deadline(game) or game.now + 1) > game.now
    for sheet in game.sheets:
        for cell, digit in enumerate(sheet.digits):
            assert game.header.puzzle[cell] in (0, digit)
            assert mode is Mode.BOARD or not digit or not CLASSIC.clashes(sheet.digits, cell, digit)
    assert all(len(label) <= 14 for label, _ in itemise(game, 2))
    verdict = judge(read_record(write_record(game), "export"))
    assert (verdict.game, verdict.refused) == (game, ())


def test_a_move_stamped_in_the_past_is_logged_at_the_present_time():
    game = apply(Played("board", "1 2", "5 * wait").game, Move(4000, 1, Action.PASS))
    assert (game.moves[0].at, game.turn.started) == (5000, 5000)


@pytest.mark.parametrize(
    "move",
    [
        Move(0, 1, Action.PLACE, NO_CELL, 1),
        Move(0, 1, Action.PLACE, 0, 0),
        Move(0, 1, Action.GIVE_UP),
        Move(0, TABLE, Action.UNDO),
    ],
)
def test_a_move_that_no_record_could_hold_is_refused(move):
    with pytest.raises(Refused):
        apply(Played("meditation", "1", "").game, move)


def test_options_of_another_mode_in_a_header_change_nothing():
    game = Played("meditation", "1", "").game
    game = replace(game, header=replace(game.header, turn_ms=(1000,), instant_referee=True))
    game = apply(game, Move(5000, 1, Action.PLACE, 17, 5))
    assert (game.sheets[0].digits[17], next_deadline(game)) == (5, None)


def test_the_checksum_never_changes_since_saves_hold_it():
    board = Played("board", "1 2", "1 1 place r1c1 8; 2 2 challenge r1c1; 40 * wait").game
    duel = Played("duel", "1 2", "1 1 place r1c1 9; 2 2 mark r1c1 4; 3 * give-up").game
    assert (checksum(board), checksum(duel)) == ("30edc223", "656033b1")


def test_the_checksum_tells_states_apart():
    moves = ["", "1 1 place r1c1 8", "1 1 place r1c1 9", "1 1 mark r1c1 8", "1 1 hint", "1 1 pass"]
    moves += ["2 1 pass", "1 * give-up"]
    assert len({checksum(Played("relay", "1 2", move).game) for move in moves}) == len(moves)
