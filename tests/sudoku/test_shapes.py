"""The engine, the hints and the rules on every shape, and on one that only these tests add."""

import json
import re
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from pi_app.cli.replay import replay
from pi_app.errors import UserError
from pi_app.players.decide import decide
from pi_app.players.view import view_of
from pi_app.rules.game import End
from pi_app.rules.header import Header, Mode
from pi_app.rules.moves import Action, Move, Refused
from pi_app.rules.record import judge, read_record, write_record
from pi_app.rules.referee import advance, apply, start
from pi_app.sudoku import shapes
from pi_app.sudoku.assessment import assess
from pi_app.sudoku.collection import cards
from pi_app.sudoku.disguise import disguised
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import EMPTY, count_givens, grid_text, with_value
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.symmetry import generate_symmetric
from pi_app.sudoku.tiers import TIERS, Tier
from tests.shared_data import shared
from tests.sudoku import reference
from tests.sudoku.test_marked_hints import follow, play

NAMES = ["4x4", "6x6", "x", "jigsaw", "windoku"]
SMALL = "1.....1..4.....2"


@pytest.fixture(autouse=True)
def windoku(monkeypatch):
    """As if its one file had been put beside the others."""
    folder = Path(__file__).with_name("more_shapes")
    monkeypatch.setattr(shapes, "__path__", [*shapes.__path__, str(folder)])
    monkeypatch.setitem(SHAPES, "windoku", shapes.find_shapes()["windoku"])


def fresh(shape, count, seed=1, make=generate):
    """Headers of Meditations on fresh puzzles, with the shape's tiers in turn."""
    rng = Random(seed)
    for tier in islice(cycle(SHAPES[shape].tiers), count):
        geometry = lay_out(shape, rng)
        puzzle = make(tier, rng, geometry)
        yield Header(mode=Mode.MEDITATION, seats=(1,), puzzle=puzzle, tier=tier, geometry=geometry)


def test_a_slip_in_a_new_shapes_file_is_named():
    x = SHAPES["x"]
    made = partial(Shape, title=x.title, givens=x.givens)
    with pytest.raises(ValueError, match="'centre-dot' is no shape's name"):
        made(name="centre-dot")
    with pytest.raises(ValueError, match="diagonal 1 needs 6 different cells"):
        made(name="x6", block=(2, 3), extra_units=x.extra_units)


def test_there_are_288_full_4x4_grids_and_no_4x4_needs_more_than_novice():
    small = Geometry("4x4")
    grids = solutions(EMPTY, 1000, small)
    assert len(set(grids)) == len(grids) == 288
    rng = Random(1)
    for _ in range(500):
        puzzle = tuple(digit if rng.random() < 0.33 else 0 for digit in rng.choice(grids))
        assert assess(puzzle, small).tier in (None, Tier.NOVICE)


def test_solos_puzzles_have_solos_solutions():
    lines = shared("puzzles/shapes.txt").read_text().splitlines()
    for _, shape, puzzle, regions, solution in map(str.split, lines):
        geometry = Geometry(shape, regions.strip("-"))
        assert solutions(geometry.parse(puzzle), 2, geometry) == [geometry.parse(solution)]
    assert len(lines) == 110


@pytest.mark.parametrize("count", [5, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", NAMES)
def test_hints_solve_fresh_puzzles_and_remove_no_true_digit(shape, count):
    for header in fresh(shape, count):
        game = start(header)
        assert count_givens(header.puzzle) in SHAPES[shape].givens[header.tier]
        for unit in header.geometry.units:
            assert sorted(game.solution[cell] for cell in unit.cells) == [*header.geometry.digits]
        for begun in (game, play(game, Action.FILL_MARKS)):
            hints = follow(begun)
            assert max((hint.technique.tier for hint in hints), key=TIERS.index) is header.tier
            lit = {c for h in hints for p in h.pages for c in (*p.area, *p.basis, *p.target)}
            assert lit <= set(header.geometry.cells)


@pytest.mark.parametrize("count", [3, pytest.param(25, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", NAMES)
def test_the_slow_second_opinion_gives_the_same_tier(shape, count):
    for header in fresh(shape, count, seed=2):
        with reference.on(header.geometry):
            assert reference.solve(header.puzzle)[0] == header.tier


@pytest.mark.parametrize("shape", NAMES)
def test_a_disguise_looks_new_and_keeps_the_tier(shape):
    rng = Random(3)
    for header in fresh(shape, 4):
        seen = {disguised(header.puzzle, header.geometry, rng) for _ in range(4)}
        assert len({tuple(map(bool, puzzle)) for puzzle, _ in seen}) > 1
        assert {grade(puzzle, geometry=geometry) for puzzle, geometry in seen} == {header.tier}


@pytest.mark.slow
@pytest.mark.parametrize("shape", NAMES)
def test_symmetric_puzzles(shape):
    for header in fresh(shape, 4, make=generate_symmetric):
        given = [bool(header.puzzle[cell]) for cell in header.geometry.cells]
        assert given == given[::-1]
        assert assess(header.puzzle, header.geometry).tier is header.tier


def test_a_tier_that_a_shape_cannot_reach_is_refused():
    with pytest.raises(ValueError, match="4x4 has no master puzzles: choose novice"):
        generate(Tier.MASTER, Random(1), Geometry("4x4"))


@pytest.mark.parametrize(
    ("shape", "named"),
    [("x", {"box", "diagonal"}), ("jigsaw", {"region"}), ("windoku", {"box", "window"})],
)
def test_hints_name_the_shapes_own_units(shape, named):
    hints = [hint for header in fresh(shape, 4) for hint in follow(start(header))]
    text = " ".join(page.sentence for hint in hints for page in hint.pages)
    assert set(re.findall("box|diagonal|region|window", text)) == named


@pytest.mark.parametrize("mode", [Mode.BOARD, Mode.DUEL, Mode.RELAY])
@pytest.mark.parametrize("shape", NAMES)
def test_computers_play_to_the_end_and_the_record_reads_back(shape, mode):
    (solo,) = fresh(shape, 1)
    game = start(
        Header(
            mode=mode,
            seats=(1, 2),
            computers=(3, 3),
            puzzle=solo.puzzle,
            tier=solo.tier,
            geometry=solo.geometry,
        )
    )
    while not game.outcome:
        moves = filter(None, (decide(view_of(game, seat, 1)) for seat in (1, 2)))
        game = apply(game, min(moves, key=lambda move: move.at))
    assert game.outcome.end in (End.FILLED, End.SOLVED)
    assert judge(read_record(write_record(game), "record")).game == game


def test_a_diagonal_clashes_only_on_an_x():
    (header,) = fresh("x", 1)
    puzzle, x = header.puzzle, header.geometry
    cell, digit = next(
        (cell, digit)
        for cell in x.blanks(puzzle)
        for digit in x.digits
        if x.clashes(puzzle, cell, digit) and not CLASSIC.clashes(puzzle, cell, digit)
    )
    assert play(start(header), Action.PLACE, cell, digit).sheet(1).errors == 1
    assert solutions(with_value(puzzle, cell, digit), geometry=x) == []


def small_record(*lines, mode="meditation", seats="1"):
    head = ("rules: 3", f"mode: {mode}", f"seats: {seats}", "shape: 4x4", f"puzzle: {SMALL}")
    return "\n".join((*head, *lines))


def test_a_small_record_refuses_what_lies_outside_it(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text(small_record("1 1 place r1c5 2", "2 1 place r1c2 5", "3 1 place r1c2 3"))
    result = json.loads(CliRunner().invoke(replay, ["--json", str(path)]).stdout)
    assert (result["grids"], result["refused"]) == ({"1": "13" + SMALL[2:]}, [6, 7])
    assert "  13 ..\n  .. 1.\n\n  .4 ..\n" in CliRunner().invoke(replay, [str(path)]).stdout


def test_a_small_grid_has_deadlocks_of_its_own():
    game = judge(read_record(small_record("tournament: yes", "1 1 place r1c2 2"), "r")).game
    assert game.outcome.end is End.DEADLOCK
    game = judge(read_record(small_record("tournament: yes", "1 1 place r1c2 3"), "r")).game
    assert game.outcome is None


ROWS_AS_REGIONS = "".join(digit * 9 for digit in "123456789")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["shape: 4x4"], "r:3: shape needs newer rules"),
        (["rules: 3", "shape: killer"], "r:4: 'killer' is not a shape: write 9x9, 4x4"),
        (["rules: 3", "shape: 6x6"], "r:5: a puzzle has 36 characters, and this has 16"),
        (["rules: 3", "shape: jigsaw"], "a jigsaw needs its regions"),
        (["rules: 3", "shape: x", f"regions: {ROWS_AS_REGIONS}"], "r:5: the shape x has no"),
        (
            ["rules: 3", "shape: jigsaw", f"regions: {ROWS_AS_REGIONS[1:]}1"],
            "region 1 is in pieces",
        ),
    ],
)
def test_a_bad_shape_is_named_with_its_line(lines, said):
    with pytest.raises(UserError, match=said):
        read_record("\n".join(["mode: meditation", "seats: 1", *lines, f"puzzle: {SMALL}"]), "r")


@pytest.mark.parametrize("mode", ["board", "relay"])
def test_an_untimed_seat_keeps_its_turn_and_the_others_do_not(mode):
    text = small_record("turn-seconds: 30 unlimited", mode=mode, seats="1 2")
    game = advance(start(read_record(text, "r").header), 86_400_000)
    assert (game.turn.seat, game.turn.count, game.outcome) == (2, 1, None)
    game = apply(game, Move(game.now, 2, Action.PASS))
    assert game.turn.deadline == game.now + 30_000
    with pytest.raises(Refused):
        apply(game, Move(game.now, 2, Action.PASS))
    assert judge(read_record(write_record(game), "r")).game == game


def test_an_untimed_turn_asks_for_the_rules_that_have_it():
    text = (
        f"mode: board\nseats: 1 2\npuzzle: {grid_text(cards()[0].puzzle)}\nturn-seconds: unlimited"
    )
    with pytest.raises(UserError, match="r:4: an unlimited turn needs newer rules"):
        read_record(text, "r")
