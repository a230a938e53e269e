"""Imports, keyed-in puzzles and the stock, on other shapes than the classic one."""

from pi_app.contract.effects import DrawPuzzle
from pi_app.contract.events import NoPuzzle
from pi_app.contract.imports import (
    ImportPick,
    KeepPuzzle,
    ReadCollections,
    ReadKeyedIn,
    TierCount,
)
from pi_app.rules.header import Source
from pi_app.storage.db.access import open_state
from pi_app.storage.rescue.upkeep import repair
from pi_app.storage.supply.importing import import_batch
from pi_app.sudoku.formats import read_puzzles
from pi_app.sudoku.formats.labels import labelled
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.tiers import Tier
from pi_app.thinker.jobs import MakePuzzle, work
from tests.formats.samples import FOUR, JIGSAW, SIX, X
from tests.storage.desk import Desk
from tests.storage.test_release_states import unpack

MIXED = [FOUR, X, JIGSAW, X[2:], SIX]


def add(folder, lines):
    with open_state(folder, writing=True) as db:
        added, problems = import_batch(db, "mixed", read_puzzles("\n".join(lines)).puzzles)
    assert not problems
    return added.total()


def drawn(desk, source, **fields):
    answer = desk.ask(DrawPuzzle(7, source, **fields))[0]
    return labelled(answer.puzzle, answer.geometry)


def test_a_released_file_keeps_its_imports_as_classic_and_takes_every_shape(tmp_path):
    folder, seen = unpack(tmp_path, "board", version=2)
    before = seen["standings"]["imports"]
    assert (add(folder, MIXED * 2), add(folder, MIXED)) == (5, 0)
    with Desk(folder) as desk:
        every = [drawn(desk, Source.IMPORT, number=n + 1) for n in range(before + 5)]
    assert every[before:] == MIXED and {len(line) for line in every[:before]} == {81}
    assert add(folder, every) == 0
    assert repair(folder).endswith("is sound.")


def test_the_next_import_and_the_counts_keep_to_the_shapes_that_are_asked_for(tmp_path):
    add(tmp_path, MIXED)
    shapes = ("4x4", "6x6")
    with Desk(tmp_path) as desk:
        assert [drawn(desk, Source.IMPORT, shapes=shapes) for _ in range(3)] == [FOUR, SIX, FOUR]
        assert drawn(desk, Source.IMPORT, pick=ImportPick("mixed", shape="x")) == X
        (collection,) = desk.ask(ReadCollections(shapes))[0].collections
        assert collection.tiers == tuple(TierCount(Tier.NOVICE, 1, 0, name) for name in shapes)
        assert "cannot show" in desk.ask(DrawPuzzle(7, Source.IMPORT, shapes=()))[0].reason


def test_the_same_digits_keyed_in_on_two_shapes_are_two_puzzles(tmp_path):
    classic, x = Geometry(), Geometry("x")
    puzzle = x.parse(X[2:])
    with Desk(tmp_path) as desk:
        for geometry in (classic, x, x):
            desk.ask(KeepPuzzle(1, puzzle, Tier.NOVICE, geometry=geometry))
        assert desk.ask(ReadKeyedIn(1))[0].puzzles == ((2, puzzle, x), (1, puzzle, classic))


def fill_orders(desk):
    """Makes all that is ordered, and returns the puzzles that are not classic."""
    made = []
    while desk.orders:
        tier, shape, deliver, urgent = desk.orders.pop()
        puzzle = work(MakePuzzle(Tier.NOVICE, len(made), urgent, shape)).made
        made += [(tier, labelled(*puzzle))] * (shape != "9x9")
        deliver(puzzle)
        desk.time.advance(0)
    return made


def test_a_shape_is_stocked_only_in_the_tier_that_was_played_and_outlasts_a_restart(tmp_path):
    wanted = {"tier": Tier.NOVICE, "shape": "jigsaw"}
    with Desk(tmp_path, stock=1) as desk:
        desk.wait(10_000)
        assert fill_orders(desk) == []
        assert desk.ask(DrawPuzzle(7, Source.FRESH, **wanted)) == []
        ((_, first),) = fill_orders(desk)
        (answer,) = desk.wait(10_000)
        assert labelled(answer.puzzle, answer.geometry) == first
        ((tier, stocked),) = fill_orders(desk)
        assert tier is Tier.NOVICE
    with Desk(tmp_path, stock=1) as desk:
        assert drawn(desk, Source.FRESH, **wanted) == stocked


def test_a_tier_that_the_shape_lacks_is_refused_at_once():
    with Desk(None) as desk:
        (answer,) = desk.ask(DrawPuzzle(7, Source.FRESH, Tier.MASTER, shape="4x4"))
        assert isinstance(answer, NoPuzzle) and not desk.orders
