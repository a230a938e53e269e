"""What the table shows and says now: its pages, with messages, settings and rest laid over."""

from collections.abc import Iterator

from msgspec.structs import replace

from pi_app.contract.events import MAIN
from pi_app.contract.parts import Part
from pi_app.contract.scene import (
    Glow,
    GridScene,
    GridScreen,
    ListScreen,
    NoticeScreen,
    Screen,
    SeatsScreen,
)
from pi_app.contract.shows import LargeText
from pi_app.contract.wording import reworded
from pi_app.table.core.clocks import next_second, small_clock
from pi_app.table.core.cursor import is_steering
from pi_app.table.core.looks import DARK, light, top_scene
from pi_app.table.core.menu import Menu
from pi_app.table.core.seating import with_keys
from pi_app.table.core.state import Table
from pi_app.table.faults import alert
from pi_app.table.idle import DIM_FOR_MS, is_asleep, is_dimmed
from pi_app.table.menus.self_test import SelfTest, SwitchTest
from pi_app.text.message import NOTHING, Message, _

_BEAT_MS = 500
_DIMMED_BRIGHTNESS = 20
_SHIFT_EVERY_MS = 5 * 60_000
# A screen struck through: what the grid says when there is no OLED to say it.
_NO_SCREEN = tuple(
    cell
    for cell in range(81)
    for row, column in [divmod(cell, 9)]
    if row + column == 8 or (2 <= row <= 6 and (row in (2, 6) or column in (0, 8)))
)


def grid_scene(table: Table) -> GridScene:
    """Returns what the grid shows at this moment. On a dimmed table its shows stand still."""
    if is_asleep(table) or _is_switched_off(table):
        return GridScene()
    scene, chosen = _large_text(table) or _pages_scene(table), table.choices
    dimmed = is_dimmed(table)
    now = table.clock.idle_since + table.page.dims_after if dimmed else table.now
    shows = filter(None, (show.at(now, chosen.low_motion) for show in scene.shows))
    return replace(
        scene,
        pips=scene.pips or chosen.pips,
        brightness=_DIMMED_BRIGHTNESS if dimmed else chosen.brightness,
        shows=tuple(replace(show, since=None) if dimmed else show for show in shows),
    )


def _is_switched_off(table: Table) -> bool:
    """With "screen only" the LEDs light just to be tested, or if there is no screen after all."""
    tested = isinstance(table.page, SelfTest | SwitchTest)
    return table.choices.oled_only and not tested and Part.OLED not in table.lost


def _pages_scene(table: Table) -> GridScene:
    if Part.OLED in table.lost and isinstance(table.page, Menu):
        looks = [DARK] * 81
        light(looks, _NO_SCREEN, Glow.ALARM)
        return GridScene(tuple(looks))
    return top_scene(table)


def _large_text(table: Table) -> GridScene | None:
    """The screen's words, on a page that has no better use for the grid."""
    page = table.page
    if not table.has_large_print or page.runs_clock():
        return None
    screen = screen_scene(table, MAIN)
    is_words = isinstance(page, Menu) or isinstance(screen, SeatsScreen) or page.grid(table) is None
    if not is_words or not isinstance(screen, ListScreen | NoticeScreen | SeatsScreen):
        return None
    since = min(table.pages.shown_since, table.clock.idle_since + page.dims_after)
    return GridScene(shows=(LargeText(since=since, screen=screen),))


def screen_scene(table: Table, console: int) -> Screen:
    """Returns what that keypad's OLED shows."""
    if is_asleep(table):
        return Screen()
    return reworded(_page_with_news(table, console), with_keys(table, console))


def _page_with_news(table: Table, console: int) -> Screen:
    page = table.pages.facing(console)
    screen = page.screen(table, console)
    flash = table.pads[console].flash
    if passing := passing_prompt(table, console):
        screen = replace(screen, prompt=passing)
    if flash is not None and flash.cells and isinstance(screen, GridScreen):
        screen = replace(screen, chosen=frozenset(flash.cells), lines=(flash.title,))
    elif flash is not None:
        clock = small_clock(table) if table.being_played else NOTHING
        return NoticeScreen(title=flash.title, clock=clock, text=flash.text, prompt=screen.prompt)
    words = table.page.aside(console) or alert(table)
    return replace(screen, alert=words) if words else screen


def passing_prompt(table: Table, console: int) -> Message:
    """Returns what takes the place of the page's bottom line for a while, or nothing."""
    page = table.pages.facing(console)
    if table.slips.is_unread(console):
        return _("Read this first  [*] no") if page.must_be_read else _("Wait a moment")
    # Translators: the arrows are those printed on a number pad's 8, 2, 4 and 6.
    return _("Arrows  [5] stop") if is_steering(table, console) else NOTHING


def redraws(table: Table) -> Iterator[int]:
    """Yields when the table will look different although nothing has happened."""
    if is_asleep(table):
        return
    page, sitting = table.page, table.games.current
    if sitting is not None and sitting.clock_origin is not None:
        yield sitting.clock_origin + next_second(sitting.game)
    if page.pulses(table):
        yield table.now + _BEAT_MS - table.now % _BEAT_MS
    if (change := page.changes_at(table)) is not None:
        yield change
    if not table.being_played:
        yield table.clock.idle_since + page.dims_after + (DIM_FOR_MS if is_dimmed(table) else 0)
    yield from table.slips.redraws()


def screen_shift(table: Table) -> int:
    """Returns how many pixels to move the picture by, so that the OLED wears evenly."""
    return table.now // _SHIFT_EVERY_MS % 2
