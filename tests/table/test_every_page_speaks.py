"""On every page that random keys reach, each key on offer works, and can be heard."""

import copy
import re

import pytest

from pi_app.contract.effects import PlaySound, Speak
from pi_app.contract.events import KEYS
from pi_app.table.idle import is_asleep
from pi_app.table.menus.home import Home
from pi_app.table.showing import grid_scene, screen_scene
from tests.table.monkey import Monkey
from tests.table.test_any_keys import unchanging

CAP = re.compile(r"\[([0-9A-D*#])(?:-([0-9A-D]))?\]")
RUN_OF_CAPS = re.compile(r"(?:\[[0-9A-D*#]\])+|\[\w-\w\]")
NAMES = {"#": "hash", "*": "star"}


def twin(monkey):
    monkey.asked.clear()
    return copy.deepcopy(monkey, unchanging(monkey.table))


def said(monkey):
    return ". ".join(effect.text for effect in monkey.asked if isinstance(effect, Speak))


def outcome(monkey, keys, console):
    """All that can be told of the table a moment after those keys."""
    monkey = twin(monkey)
    then = monkey.now + 900
    monkey.keys(keys, console)
    monkey.wait(then - monkey.now)
    table = monkey.table
    asked = [type(each) for each in monkey.asked if not isinstance(each, PlaySound | Speak)]
    moves = table.games.current and table.game.moves
    return (screen_scene(table, console), grid_scene(table), type(table.page), moves, asked), said(
        monkey
    )


def said_while_left_alone(monkey):
    """What a page says over seven seconds in which it stays, and no game runs."""
    monkey = twin(monkey)
    page = monkey.table.page
    for _beat in range(14):
        monkey.wait(500)
    return "" if monkey.table.being_played or monkey.table.page is not page else said(monkey)


def faults(monkey, console):
    prompt = screen_scene(monkey.table, console).prompt
    untouched, _ = outcome(monkey, "", console)
    after_asking, answer = outcome(monkey, "DD", console)
    if after_asking[2:4] != untouched[2:4]:
        yield "asking changed the table"
    if chatter := said_while_left_alone(monkey):
        yield f"it goes on talking: {chatter!r}"
    for first, last in CAP.findall(prompt):
        if not re.search(rf"(?<!\w){NAMES.get(first, first)}(,| to {last}| or|\.)", answer):
            yield f"[{first}] is not in the answer {answer!r}"
    for run in RUN_OF_CAPS.findall(prompt):
        caps = CAP.findall(run)
        for keys in caps[0] if caps[0][1] else ["".join(first for first, _ in caps)]:
            after, words = outcome(monkey, keys, console)
            if after == untouched:
                yield f"[{keys}] does nothing"
            if not words:
                yield f"[{keys}] is met with silence"


def explore(seeds, acts):
    """Returns the kinds of page that were reached, and every fault."""
    tried, found = set(), []
    for seed in seeds:
        monkey = Monkey(seed)
        table = monkey.table
        table.settings.choose(speech=True)
        for _ in range(acts):
            before = type(table.pages.facing(table.pads.last_used))
            if isinstance(table.page, Home) and monkey.rng.random() < 0.6:
                monkey.asked.clear()
                monkey.keys(monkey.rng.choice(KEYS.replace("A", "BB55")))
            else:
                monkey.act()
            console = table.pads.last_used
            page = table.pages.facing(console)
            if not table.choices.speech or is_asleep(table):
                table.settings.choose(speech=True)
                continue
            if type(page) is not before and not said(monkey):
                found.append((seed, type(page).__name__, "came up in silence"))
            kind = type(page).__name__, re.sub(r"\d+", "", screen_scene(table, console).prompt)
            if kind not in tried and not table.slips.is_unread(console):
                monkey.catch_up()
                monkey.wait(1000)  # so that a * is not taken for part of a run
                if table.pages.facing(console) is page and not table.pads[console].flash:
                    prompt = screen_scene(table, console).prompt
                    if (kind := (kind[0], re.sub(r"\d+", "", prompt))) not in tried:
                        tried.add(kind)
                        found += [(seed, kind[0], prompt, each) for each in faults(monkey, console)]
    return {name for name, _ in tried}, found


def test_each_key_on_offer_does_something_and_can_be_heard():
    pages, found = explore(range(6), 250)
    assert not found and len(pages) >= 20, found


@pytest.mark.slow
def test_on_many_more_pages():
    pages, found = explore(range(100, 220), 500)
    assert not found and len(pages) >= 55, found
