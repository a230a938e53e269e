"""No sequence of keys and waits crashes the table, changes a given, or leaves no way out."""

import copy

import pytest

from pi_app.rules.header import Mode
from pi_app.rules.record import judge, read_record, write_record
from pi_app.table.learn.slides import Slides
from pi_app.table.menus.home import Home
from pi_app.table.showing import grid_scene, screen_scene
from tests.fitting import cut_texts
from tests.table.monkey import Monkey

ONWARD = ("[#] scores", "[#] when that is done")
LEAVING = ("Leave?", "End the match?", "Stop playing?")


def way_home(monkey):
    """Backs out by the prompts: * or #, and from a game the pause menu's last line."""
    for _ in range(120):
        monkey.wait(1000)
        table = monkey.table
        if isinstance(table.page, Home):
            return True
        screen = screen_scene(table, 0)
        leave = [row.key for row in getattr(screen, "rows", ()) if row.label.startswith("Leave it")]
        if table.being_played:
            monkey.keys("D")
            for seat in (1, 2, 3, 4) if monkey.table.being_played else ():
                monkey.button(seat)
        elif isinstance(table.page, Slides):
            monkey.keys("D")
        elif leave:
            monkey.keys(leave[0])
        else:
            onward = screen.prompt.startswith(ONWARD) or screen.prompt == "[#] next"
            onward |= getattr(screen, "title", getattr(screen, "said", "")) in LEAVING
            monkey.keys("#" if onward else "*")
    return False


def check(table):
    assert len(grid_scene(table).cells) == 81
    for console in (0, *table.pads.consoles):
        screen = screen_scene(table, console)
        assert not cut_texts(screen), screen
        assert screen.prompt or type(screen).__name__ == "Screen", screen
    for sheet in table.game.sheets if table.games.current else ():
        givens = zip(table.game.header.puzzle, sheet.digits, strict=True)
        assert all(given in (0, digit) for given, digit in givens)


def unchanging(table):
    """What a copy of the table can share with it."""
    games = (table.games.current, *table.games.waiting)
    return {id(each.game): each.game for each in games if each}


def romp(seed, acts):
    monkey = Monkey(seed)
    played = set()
    for count in range(acts):
        monkey.act()
        table = monkey.table
        check(table)
        if table.being_played:
            played.add(table.game.header.mode)
        if count % 25 == 0:
            assert way_home(copy.deepcopy(monkey, unchanging(table))), table.pages.stack
            if table.games.current:
                replayed = judge(read_record(write_record(table.game), "monkey"))
                assert replayed.refused == () and replayed.game.sheets == table.game.sheets
    return played


def test_random_keys():
    assert set().union(*(romp(seed, 400) for seed in range(16))) == set(Mode)


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(2))
def test_many_more_random_keys(batch):
    seeds = range(1000 + 60 * batch, 1060 + 60 * batch)
    assert set().union(*(romp(seed, 1500) for seed in seeds)) == set(Mode)
