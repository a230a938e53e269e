"""The touch overlay: where a press is, and setting that up by pressing five lit cells."""

import math
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.contract.scene import WHITE, CellLook, GridScene, Ink, NoticeScreen, Screen
from pi_app.table.core.calibration import TARGETS, Point, calibrate
from pi_app.table.core.keypads import Flash
from pi_app.table.core.looks import DARK
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import BACK
from pi_app.text.message import _, plain

SET_UP_TOUCH = _("Set up touch")
_PATIENCE_MS = 60_000
_SAME_PLACE = 0.05  # of an axis


class Calibrating(Page, frozen=True):
    """Lights each of the `TARGETS` in turn. Until the last, the old calibration stands."""

    until: int
    points: tuple[Point, ...] = ()
    failed: bool = False

    def screen(self, table: Table, console: int) -> Screen:
        text = _("Press the middle of the lit cell, and let go.")
        if self.failed and not self.points:
            text = _("Those did not line up. Once more: press the middle of the lit cell.")
        corner = plain(f"{len(self.points) + 1}/{len(TARGETS)}")
        return NoticeScreen(title=SET_UP_TOUCH, corner=corner, text=text, prompt=BACK)

    def grid(self, table: Table) -> GridScene:
        looks = [DARK] * 81
        looks[TARGETS[len(self.points)]] = CellLook(0, WHITE, Ink.SOLID)
        return GridScene(tuple(looks))

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.until, partial(table.pages.close, self))]

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "*D":
            table.pages.close(self)
        else:
            table.sound(Sound.REFUSED)

    def take(self, table: Table, point: Point) -> None:
        """Takes a press as the lit cell's. A doubled press is one press."""
        if self.points and math.dist(point, self.points[-1]) < _SAME_PLACE:
            return
        points, until = (*self.points, point), table.now + _PATIENCE_MS
        if len(points) < len(TARGETS):
            table.pages.swap(replace(self, points=points, until=until))
            table.sound(Sound.KEY)
        elif (calibration := calibrate(table.usb.overlay, points)) is None:
            table.pages.swap(Calibrating(until, failed=True))
            table.sound(Sound.ERROR)
        else:
            table.pages.close(self)
            table.settings.choose(overlay=calibration)
            text = _("In a game, press a cell and key its digit.")
            table.pads.flash(MAIN, Flash(_("Touch is ready"), text))
            table.sound(Sound.JOINED)


def start_calibrating(table: Table) -> None:
    """Opens the page that sets touch up."""
    table.pages.close_all(Calibrating)
    table.pages.open(Calibrating(table.now + _PATIENCE_MS))


def change_overlay(table: Table, model: str) -> None:
    """Notes which overlay is plugged in. A new one is set up at once, unless a game is on."""
    if model != table.usb.overlay:
        table.usb.overlay = model
        table.pages.close_all(Calibrating)
        if model and table.usb.calibration is None and not table.being_played:
            start_calibrating(table)


def take_touch(table: Table, point: Point) -> Point | None:
    """Returns where on the grid a press is. One that sets touch up, or misses, is nowhere."""
    if isinstance(table.page, Calibrating):
        table.pads[MAIN].flash = None
        table.page.take(table, point)
    elif (calibration := table.usb.calibration) is not None:
        return calibration.on_grid(point)
    elif table.being_played:
        table.refuse(MAIN, _("Touch is not set up. Pause with [D], then press the grid."))
    else:
        start_calibrating(table)
    return None
