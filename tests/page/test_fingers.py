"""From a page's messages, through the switches and the real drivers, to the table's events."""

from contextlib import ExitStack, closing

import pytest

from pi_app.contract.events import ButtonDown, ButtonUp, CellPressed, KeyPressed
from pi_app.sim.page.fingers import Fingers
from pi_app.sim.page.messages import Button, Cell, Key, Plug
from tests.devices.rig import Rig

BURST = "1155**##0ABCD99124578"


def spelt(point):
    return f"*{9 * int(point[1]) + int(point[0]):02}"


@pytest.fixture
def table():
    with ExitStack() as stack:

        def make(build="starter", **options):
            rig = stack.enter_context(closing(Rig(f'build = "{build}"', **options)))
            pressable = rig.config.grid.pressable
            rig.fingers = Fingers(rig.bench, pressable, spelt)
            rig.time.workers.append(rig.fingers)
            rig.wait(3000)
            rig.events.clear()
            return rig

        yield make


def send(rig, *messages, page="page"):
    for message in messages:
        rig.fingers.ask(page, message, rig.time.now)


def buttons(rig):
    return [event for event in rig.events if isinstance(event, ButtonDown | ButtonUp)]


@pytest.mark.parametrize("console", [0, 2])
def test_keys_sent_all_at_once_each_arrive_in_order(table, console):
    rig = table(consoles=console)
    send(rig, *(Key(key, console) for key in BURST))
    rig.wait(3000)
    assert rig.typed() == BURST
    assert {event.console for event in rig.events} == {console}


def test_a_loop_that_stalls_loses_no_key(table):
    rig = table()
    send(rig, *map(Key, BURST))
    for _ in range(400):
        rig.time.now += 150
        rig.time.settle()
    assert rig.typed() == BURST


def test_a_sleeping_table_feels_a_key_whenever_it_comes(table):
    rig = table()
    rig.devices.rest(dimmed=True, asleep=True)
    for _ in range(8):
        rig.wait(20_010)
        send(rig, Key("5"))
    rig.wait(500)
    assert rig.typed() == "5" * 8


def test_a_click_on_a_cell_types_its_keys(table):
    rig = table()
    send(rig, Cell(47), Key("9"))
    rig.wait(1000)
    assert rig.typed() == "*479"


def test_a_click_presses_the_cell_itself_where_it_can_be(table):
    rig = table("touch")
    send(rig, Cell(47), Cell(47), Cell(0), Key("9"))
    rig.wait(1000)
    assert [type(event) for event in rig.events] == [CellPressed] * 3 + [KeyPressed]
    assert [event.cell for event in rig.events[:3]] == [47, 47, 0]


def test_a_hold_behind_a_queue_of_keys_lasts_as_long(table):
    rig = table()
    send(rig, *map(Key, BURST), Button(3, True))
    rig.wait(900)
    send(rig, Button(3, False))
    rig.wait(4000)
    down, up = buttons(rig)
    assert rig.events[-2:] == [down, up]
    assert 900 <= up.at - down.at < 930


def test_an_instant_tap_is_still_a_tap(table):
    rig = table()
    send(rig, *[Button(1, True), Button(1, False)] * 2)
    rig.wait(500)
    assert [type(event) for event in buttons(rig)] == [ButtonDown, ButtonUp] * 2


def test_a_page_that_leaves_lets_go_of_its_own_buttons_only(table):
    rig = table()
    send(rig, Button(1, True))
    send(rig, Button(2, True), Button(1, False), page="another")
    rig.wait(500)
    assert [type(event) for event in buttons(rig)] == [ButtonDown] * 2
    rig.fingers.leave("page")
    rig.wait(500)
    assert [(type(event), event.seat) for event in buttons(rig)[2:]] == [(ButtonUp, 1)]


def test_a_flood_of_keys_is_bounded_and_leaves_no_button_down(table):
    rig = table()
    send(rig, Button(1, True), *[Key("5")] * 5000, Button(1, False))
    rig.wait(30_000)
    assert len(rig.typed()) == 199
    assert isinstance(rig.events[-1], ButtonUp)


def test_parts_that_the_table_lacks_are_ignored(table):
    rig = table()
    send(rig, Key("1", 3), Button(3, True, True), Plug("toaster", False), Plug("oled", False))
    rig.wait(500)
    assert rig.typed() == ""
    assert [part for part, plugged in rig.bench.parts().items() if plugged] == ["grid"]
