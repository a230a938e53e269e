import pytest

from pi_app.contract.effects import DrawPuzzle
from pi_app.contract.events import NoPuzzle, PuzzleDrawn, Saved
from pi_app.rules.header import Source
from pi_app.storage.db.access import open_state
from pi_app.storage.supply import imports
from pi_app.storage.supply.imports import Graded, add_puzzles, are_imported, count_imports
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.tiers import TIERS, Tier
from tests.storage.desk import Desk, board_round, contents, import_cards


def numbers(desk, count, tier=None):
    events = desk.ask(*[DrawPuzzle(1, Source.CARD, tier)] * count)
    return [event.number for event in events]


def level(tier):
    return [card.number for card in cards() if tier in (None, card.tier)]


@pytest.mark.parametrize("tier", [None, Tier.NOVICE, Tier.APPRENTICE])
def test_no_card_comes_again_until_the_deck_is_used_up_across_restarts(tmp_path, tier):
    drawn, size = [], len(level(tier))
    for seed in range(5):
        with Desk(tmp_path, seed=seed) as desk:
            drawn += numbers(desk, size * 2 // 5, tier)
    first, second = drawn[:size], drawn[size:]
    assert sorted(first) == sorted(second) == level(tier)
    assert level(tier) != first != second


def test_levels_share_one_deck():
    with Desk(None) as desk:
        drawn = numbers(desk, 30, Tier.APPRENTICE) + numbers(desk, 100, Tier.NOVICE)
        numbers(desk, 5, Tier.NOVICE)  # that level is shuffled again
        assert sorted(drawn + numbers(desk, 70)) == level(None)


def test_the_codex_goes_by_number():
    with Desk(None) as desk:
        entry = codex()[99]
        assert desk.draw(Source.CODEX, number=100) == PuzzleDrawn(
            7, entry.puzzle, entry.tier, Source.CODEX, 100
        )


@pytest.mark.parametrize(
    "draw",
    [
        (Source.CODEX, None, 0),
        (Source.CODEX, None, 101),
        (Source.CARD, Tier.MASTER),
        (Source.FRESH, Tier.BEYOND),
        (Source.FRESH,),
        (Source.IMPORT,),
        (Source.OWN,),
    ],
)
def test_what_cannot_be_drawn_is_answered(draw):
    with Desk(None) as desk:
        assert isinstance(desk.draw(*draw), NoPuzzle)


def test_imports_come_in_turn_beside_a_running_daemon_and_after_a_restart(tmp_path):
    with Desk(tmp_path) as desk:
        assert import_cards(tmp_path, 3) == 3
        assert desk.ledger().imports == 3
        assert desk.draw(Source.IMPORT).puzzle == cards()[0].puzzle
        assert desk.draw(Source.IMPORT, number=4) == NoPuzzle(7, "The imports run from 1 to 3.")
    with Desk(tmp_path) as desk:
        assert [desk.draw(Source.IMPORT, number=n).number for n in (0, 0, 0, 3, 0)] == [
            2,
            3,
            1,
            3,
            1,
        ]


def test_importing_twice_adds_nothing(tmp_path):
    a, b, c = (card.puzzle for card in cards()[:3])
    with open_state(tmp_path, writing=True) as db:
        assert add_puzzles(db, [Graded(b, Tier.BEYOND), Graded(b, Tier.NOVICE)]) == 1
        assert are_imported(db, [(each, CLASSIC) for each in (c, b, a)]) == [False, True, False]
    assert (import_cards(tmp_path, 3), import_cards(tmp_path, 3)) == (2, 0)


def test_puzzles_with_one_checksum_are_told_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(imports.zlib, "crc32", lambda _: 5)
    assert (import_cards(tmp_path, 4), import_cards(tmp_path, 4)) == (4, 0)


def test_the_daemon_saves_between_the_batches_of_an_import(tmp_path, monkeypatch):
    answers = []
    monkeypatch.setattr(imports, "_BATCH", 50)
    with Desk(tmp_path) as desk, open_state(tmp_path, writing=True) as db:
        monkeypatch.setattr(
            imports.time, "sleep", lambda _: answers.extend(desk.save(board_round()[desk.serial]))
        )
        add_puzzles(db, [Graded(card.puzzle, card.tier) for card in cards()])
        assert (answers, count_imports(db)) == ([Saved(n) for n in (1, 2, 3, 4)], 200)


def fill_orders(desk):
    """Delivers until nothing more is ordered, and returns the tiers."""
    tiers = []
    while desk.orders:
        ((tier, shape, deliver, urgent),) = desk.orders  # one at a time
        assert (shape, urgent) == ("9x9", False)
        desk.orders.clear()
        deliver((codex()[20 * TIERS.index(tier) + tiers.count(tier)].puzzle, CLASSIC))
        tiers.append(tier)
        desk.wait()
    return tiers


def test_the_stock_fills_after_a_while_and_again_after_a_draw():
    with Desk(None, stock=2) as desk:
        desk.wait(9_999)
        assert not desk.orders
        desk.wait(60_000)
        assert fill_orders(desk) == [*TIERS, *TIERS]
        assert desk.worker.due is None
        assert desk.draw(Source.FRESH, Tier.MASTER) == PuzzleDrawn(
            7, codex()[60].puzzle, Tier.MASTER, Source.FRESH, 0
        )
        desk.wait(9_999)
        assert not desk.orders
        desk.wait(1)
        assert fill_orders(desk) == [Tier.MASTER]


def test_refills_wait_in_memory_for_a_write_that_happens_anyway(tmp_path):
    with Desk(tmp_path, stock=1) as desk:
        desk.save(board_round()[1])
        before = contents(tmp_path)
        desk.wait(10_000)
        assert len(fill_orders(desk)) == 5
        assert desk.save(board_round()[1]) == [Saved(2)]
        desk.ledger()
        desk.wait(3_600_000)
        assert contents(tmp_path) == before
        desk.save(board_round()[2])
        with open_state(tmp_path, writing=False) as db:
            assert db.value("SELECT count(*) FROM supply") == 5
    with Desk(tmp_path, stock=1) as desk:
        assert desk.draw(Source.FRESH, Tier.NOVICE).puzzle == codex()[0].puzzle
    with Desk(tmp_path, stock=1) as desk:
        assert desk.ask(DrawPuzzle(1, Source.FRESH, Tier.NOVICE)) == []  # never the same twice


def test_an_empty_stock_orders_urgently_and_the_first_delivery_serves():
    with Desk(None, stock=1) as desk:
        desk.wait(10_000)
        assert desk.ask(DrawPuzzle(4, Source.FRESH, Tier.NOVICE)) == []
        (_, _, refill, _), (tier, _, rush, urgent) = desk.orders
        assert (tier, urgent) == (Tier.NOVICE, True)
        refill((codex()[0].puzzle, CLASSIC))
        rush((codex()[1].puzzle, CLASSIC))
        assert desk.wait() == [PuzzleDrawn(4, codex()[0].puzzle, Tier.NOVICE, Source.FRESH, 0)]
        assert desk.draw(Source.FRESH, Tier.NOVICE).puzzle == codex()[1].puzzle


def test_a_failed_urgent_order_is_answered():
    with Desk(None) as desk:
        desk.ask(DrawPuzzle(4, Source.FRESH, Tier.MASTER))
        desk.orders.pop()[2](None)
        (answer,) = desk.wait(86_400_000)
        assert (type(answer), answer.request, desk.orders) == (NoPuzzle, 4, [])


def test_failing_refills_are_tried_ever_more_rarely():
    with Desk(None, stock=1) as desk:
        tries = 0
        for _ in range(3600):
            desk.wait(1000)
            if desk.orders:
                desk.orders.pop()[2](None)
                tries += 1
        assert tries == 8
