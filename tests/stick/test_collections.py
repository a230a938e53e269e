"""Choosing imports by file and tier, by the keys."""

import pytest

from pi_app.contract.imports import KEYED_IN, KeepPuzzle, PuzzleKept, ReadCollections, ReadKeyedIn
from pi_app.rules.header import Source
from pi_app.storage.db.access import open_state
from pi_app.storage.supply.imports import Graded, add_puzzles
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import Tier
from tests.family import BLUE
from tests.storage.desk import Desk

TO_COLLECTIONS = "2#13#"


def add(state, name, graded):
    with open_state(state, writing=True) as db:
        add_puzzles(db, [Graded(*each) for each in graded], name)


def nearly_done(card):
    return (0, *solutions(cards()[card].puzzle)[0][1:])


def start(f):
    f.keys("#")
    f.set_up(first=BLUE)
    return f.game.header.number


def test_a_file_and_a_tier_are_chosen(switch_on, state):
    add(state, "monday.txt", [(each.puzzle, each.tier) for each in codex()[18:24]])
    add(state, "sunday.txt", [(each.puzzle, each.tier) for each in codex()[:3]])
    f = switch_on("luminous")
    f.keys(TO_COLLECTIONS)
    f.hear("1, Next unsolved, 9. 2, sunday, 3. 3, monday, 6")
    f.keys("3")
    f.hear("1, Any tier, 6. 2, Novice, 2. 3, Apprentice, 4")
    f.keys("3")
    f.expect("monday")
    assert (start(f), f.game.header.puzzle) == (3, codex()[20].puzzle)


def test_solved_puzzles_are_passed_over_until_all_are(switch_on, state):
    add(state, "easy.txt", [(nearly_done(card), Tier.NOVICE) for card in range(3)])
    dealt = []
    for solves in (True, False, True, True, False):
        f = switch_on("luminous")
        while f.table.pages.stack[1:]:
            f.keys("*")
        f.keys(TO_COLLECTIONS + "1")
        dealt.append(start(f))
        if solves:
            f.write(0)
        else:
            f.keys("D")
            f.keys(next(str(n) for n in range(1, 6) if f"{n}, Give up" in f.says()))
            f.agree(1)
        assert not f.table.games.is_unfinished
    assert dealt == [1, 2, 3, 2, 3]


def test_an_open_menu_notices_new_puzzles_and_keeps_its_keys(switch_on, state):
    add(state, "first.txt", [(nearly_done(0), Tier.NOVICE)])
    f = switch_on()
    f.keys(TO_COLLECTIONS)
    add(state, "second.txt", [(nearly_done(1), Tier.NOVICE)])
    f.hear("1, Next unsolved, 2. 2, first, 1. 3, second, 1", seconds=5)


def test_the_number_pad_notices_them_too(switch_on, state):
    f = switch_on()
    f.keys("2#13")
    f.hear("None yet")
    add(state, "first.txt", [(nearly_done(card), Tier.NOVICE) for card in range(2)])
    f.hear("Type 1-2", seconds=5)


@pytest.fixture
def desk(state):
    with Desk(state) as desk:
        desk.wait()
        yield desk


def keep(desk, puzzle, replaces=0):
    answers = desk.ask(KeepPuzzle(7, puzzle, Tier.NOVICE, replaces))
    return next(each.number for each in answers if isinstance(each, PuzzleKept))


def test_a_keyed_in_puzzle_is_kept_once_and_can_be_corrected(desk, state):
    a, b, c, d = map(nearly_done, range(4))
    add(state, "file.txt", [(a, Tier.NOVICE)])
    assert [keep(desk, b), keep(desk, b), keep(desk, a), keep(desk, c, replaces=2)] == [2, 2, 1, 2]
    assert keep(desk, d, replaces=1) == 3  # a file's puzzle is never replaced
    assert desk.ask(ReadKeyedIn(1))[0].puzzles == ((3, d, CLASSIC), (2, c, CLASSIC))
    assert desk.draw(Source.IMPORT, number=2).puzzle == c
    names = [each.name for each in desk.ask(ReadCollections())[0].collections]
    assert names == [KEYED_IN, "file.txt"]


@pytest.mark.parametrize("keys", ["2#13", TO_COLLECTIONS])
def test_a_menu_is_not_read_out_again_for_each_puzzle_that_comes_in(switch_on, state, keys):
    add(state, "first.txt", [(nearly_done(0), Tier.NOVICE)])
    f = switch_on(settings="table.speech = true")
    f.keys(keys)
    f.wait(30)
    said, shown = len(f.bench.spoken), f.says()
    add(state, "first.txt", [(nearly_done(1), Tier.NOVICE)])
    f.wait(30)
    assert said and len(f.bench.spoken) == said and f.says() != shown
