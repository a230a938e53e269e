"""The widest start screens, results and ledger pages fit, in every language."""

from itertools import product

import pytest
from msgspec.structs import replace

from pi_app.contract.memory import Match, MatchSeat
from pi_app.rules.handicaps import with_fair_start
from pi_app.rules.header import Mode
from pi_app.rules.moves import Action
from pi_app.rules.referee import start
from pi_app.sudoku.logic import Placement
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Technique, Tier
from pi_app.table.core.games import Sitting
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.menus.ledger import Matches, MatchPage, PlayerPage, Standings
from pi_app.table.menus.results import Results, result_screens
from pi_app.table.menus.review import ReviewPage, Stall, StallPage, reviews
from pi_app.table.menus.set_up import SetUp
from pi_app.table.menus.waiting import OwnGame, WaitingGames
from pi_app.table.modes.codex_map import CodexMap
from pi_app.text.message import _
from tests.fitting import cut_texts
from tests.languages.test_fit import LEDGER, NAMES
from tests.storage.desk import PUZZLE, act, finish, header
from tests.table.monkey import Monkey

TIMES = tuple(3_599_000 - n for n in range(10))
PLAYER = replace(
    LEDGER.players[0],
    matches=999,
    match_wins=999,
    stars=9999,
    best_times=((Tier.NOVICE, 25_500),),
    shape_best_times=tuple((name, t, 3_599_000) for name in SHAPES for t in SHAPES[name].tiers),
    latest_times=(("9x9", Tier.NOVICE, TIMES),),
)
BOARD = with_fair_start(
    header(
        Mode.BOARD,
        NAMES,
        turn_ms=(0, 120_000, 240_000, 240_000),
        points=(1.25,) * 4,
        helped=(1, 2, 3, 4),
        failed_challenges=None,
        many_numbers=True,
        instant_referee=True,
        short_round=True,
        rounds=4,
    )
)


@pytest.fixture
def table():
    table = Monkey(0).table
    table.ledger = replace(LEDGER, players=(PLAYER, *LEDGER.players[1:]))
    return table


def assert_fits(table, page, game=None):
    if game:
        table.games.current = Sitting(key="key", game=game, set_up=False, set_up_step=99)
    screen = page.screen(table, 0)
    assert not cut_texts(screen), screen


@pytest.mark.parametrize(
    "laid_out",
    [
        BOARD,
        header(names=NAMES[:1], practice=(1,), playing_ms=60_000),
        header(Mode.RELAY, NAMES, practice=(2,)),
        header(Mode.DUEL, NAMES, practice=(1, 2), second_try=(3, 4)),
        header(names=NAMES[:1], second_try=(1,), playing_ms=60_000),
    ],
)
def test_every_page_of_the_start_screen(table, laid_out):
    for _beat in range(12):
        assert_fits(table, SetUp(), start(laid_out))
        table.clock.now += 2000


@pytest.mark.parametrize("pace", [499, 501, 70_000])
@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("met", [{}, {"practice": (1,)}, {"second_try": (1,)}])
def test_the_results_of_a_solve(table, pace, hinted, met):
    game = act(start(header(names=NAMES[:1], **met)), Action.PLACE, 1, 2, 5)
    game = finish(act(game, Action.HINT) if hinted else game, pace)
    table.games.current = Sitting(key="key", game=game, set_up=True)
    for leaf in (0, 1):
        assert_fits(table, Results(None, leaf, reviews=reviews(table)))


@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.RELAY])
def test_the_results_of_a_solve_by_several(table, mode):
    game = start(header(mode, NAMES[:2]))
    if mode is Mode.DUEL:  # the first to finish has an error, and the other wins
        game = act(game, Action.PLACE, 1, 2, 5)
        for seat, cell in product((1, 2), game.header.geometry.blanks(PUZZLE)):
            game = act(game, Action.PLACE, seat, cell, game.solution[cell])
    table.games.current = Sitting(key="key", game=finish(game, 70_000), set_up=True)
    assert_fits(table, Results(None, reviews=reviews(table)))
    assert_fits(table, ReviewPage(reviews(table)))


def test_a_scoreboard_with_its_working_and_a_teams_score():
    board = replace(BOARD, many_numbers=False, round=4, totals=(999,) * 4)
    for played in (board, header(Mode.RELAY, NAMES, practice=(2,))):
        for screen in result_screens(finish(start(played))):
            assert not cut_texts(screen), screen


def test_the_stall_the_map_the_pens_and_a_waiting_match(table):
    for technique in Technique:
        assert_fits(table, StallPage(1, Stall(3_599_000, PUZZLE), Placement(0, 8, technique)))
    assert_fits(table, StallPage(1, Stall(3_599_000, PUZZLE), None))
    for number in range(20, 101, 20):
        assert_fits(table, CodexMap(number))
    game = act(start(BOARD), Action.PLACE, 1, 2, 4)
    assert_fits(table, PenTask(_("Pens out"), (2, 3), 4), game)
    assert_fits(table, OwnGame(table.sitting.as_saved(), print))
    assert_fits(table, WaitingGames())


@pytest.mark.parametrize("rounds", [0, 99_999])
def test_the_ledgers_pages(table, rounds):
    match = Match(1, tuple(MatchSeat(s, n, 0, 9999, s == 1) for s, n in enumerate(NAMES, 1)))
    players = tuple(replace(each, board_rounds=rounds) for each in table.ledger.players)
    for matches in ((), (match,)):
        table.ledger = replace(table.ledger, players=players, latest_matches=matches)
        for leaf in range(7):
            for page in (Standings(), Matches(), MatchPage(match), PlayerPage(PLAYER)):
                assert_fits(table, replace(page, leaf=leaf))
