"""With the widest names and the biggest numbers, no screen is cut, in any language."""

from random import Random

import pytest
from msgspec.structs import replace

from pi_app.contract.events import LedgerChanged
from pi_app.contract.memory import Ledger, Standing
from pi_app.contract.wording import reworded
from pi_app.rules.header import Mode
from pi_app.rules.moves import Action
from pi_app.rules.referee import start
from pi_app.sudoku.collection import codex
from pi_app.sudoku.marks import NO_MARKS
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.games import OpenHint
from pi_app.table.core.party import Sitter
from pi_app.table.core.seating import with_keys
from pi_app.table.play.hint_screens import hint_screen
from pi_app.table.showing import screen_scene
from tests.fitting import cut_texts
from tests.sudoku.test_marked_hints import filled_marks, follow, play, sheet_with, spoiled
from tests.sudoku.test_shapes import fresh
from tests.table.monkey import Monkey

NAMES = tuple("W" * 9 + last for last in "WMNV")
COUNTS = ("games", "hinted", "solved", "flawless", "under_benchmark", "board_rounds", "board_wins")
LEDGER = Ledger(
    players=tuple(
        Standing(
            name=name,
            total=9_999_999,
            fewest_givens=17,
            best_times=tuple((tier, 35_999_000) for tier in Tier),
            codex_solved=frozenset(range(2, 101)),
            board_best=999,
            **dict.fromkeys(COUNTS, 9999),
        )
        for name in NAMES
    ),
    title_holders=NAMES[:1],
    codex_solved=frozenset(range(1, 101)),
    games=99_999,
    imports=100_000,
)


def run(seeds, acts):
    played = set()
    for seed in seeds:
        monkey = Monkey(seed)
        monkey.send(LedgerChanged(replace(LEDGER, title_holders=NAMES[: 1 + seed % 4])))
        minutes = 999 * (seed % 2)
        monkey.table.settings.choose(
            board_minutes=minutes, classic_minutes=minutes, turn_seconds=120
        )
        monkey.table.settings.choose(match=seed % 3 == 0, fair_start=True, failed_challenges=5)
        monkey.keys(str(1 + seed % 4))
        for seat in (1, 2, 3, 4):
            monkey.button(seat)
        for _ in range(acts):
            table = monkey.table
            table.settings.choose(names=NAMES)
            table.party.sitters = tuple(
                Sitter(s.seat, NAMES[s.seat - 1], points=1.25) if not s.name and not s.level else s
                for s in table.party.sitters
            )
            monkey.act()
            for console in (0, *monkey.table.pads.consoles):
                screen = screen_scene(monkey.table, console)
                assert not cut_texts(screen), (seed, screen)
            if monkey.table.being_played and any(monkey.table.game.header.names):
                played.add(monkey.table.game.header.mode)
    return played


def test_a_short_run():
    assert run(range(14), 250) == set(Mode)


@pytest.mark.slow
def test_a_long_run():
    assert run(range(100, 160), 1000) == set(Mode)


def assert_hints_fit(games):
    table = Monkey(0).table
    by_keys = with_keys(table, 0)
    for hint in (hint for game in games for hint in follow(game)):
        for page in range(len(hint.pages)):
            screen = hint_screen(table, OpenHint(1, hint, page), 1, on_grid=False)
            assert not cut_texts(reworded(screen, by_keys)), screen


@pytest.mark.parametrize("every", [45, pytest.param(1, marks=pytest.mark.slow)])
def test_every_page_of_every_hint_of_the_codex(every):
    for entry in codex()[::every]:
        puzzle = entry.puzzle
        marked = (sheet_with(puzzle, marks) for marks in (NO_MARKS, filled_marks(puzzle)))
        assert_hints_fit([*marked, spoiled(puzzle, Random(entry.number))])


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["x", "jigsaw"])
def test_every_page_of_hints_that_name_other_units(shape):
    games = [start(header) for header in fresh(shape, 50)]
    assert_hints_fit([*games, *(play(game, Action.FILL_MARKS) for game in games)])
