"""The self-test: colours, the grid's order, the OLED, then every key, button and cell."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import PlaySound, Sound
from pi_app.contract.events import KEYS
from pi_app.contract.scene import SEAT_NAMES, Glow, GridScene, NoticeScreen, PatternScreen, Screen
from pi_app.rules.moves import SEATS
from pi_app.sudoku.geometry import CLASSIC
from pi_app.table.core.looks import DARK, light
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import NEXT_OR_BACK
from pi_app.text.message import _, joined, ngettext

_FLOODS = (
    (_("Every light should be red."), (255, 0, 0)),
    (_("Every light should be green."), (0, 255, 0)),
    (_("Every light should be blue."), (0, 0, 255)),
)
_ORDER, _PATTERN = len(_FLOODS), len(_FLOODS) + 1
_FIX = _("If not, run sudoku-table doctor on the Pi.")
_KEYS_PATIENCE_MS = 30_000


class SelfTest(Page, frozen=True):
    step: int = 0

    def screen(self, table: Table, console: int) -> Screen:
        if self.step == _PATTERN:
            return PatternScreen(prompt=NEXT_OR_BACK)
        if self.step == _ORDER:
            text = _("The top row should be green, and the left column blue.")
        else:
            text = _FLOODS[self.step][0]
        return NoticeScreen(
            title=_("Self-test"), text=joined(" ", (text, _FIX)), prompt=NEXT_OR_BACK
        )

    def grid(self, table: Table) -> GridScene:
        if self.step < _ORDER:
            return GridScene(flood=_FLOODS[self.step][1])
        looks = [DARK] * 81
        light(looks, CLASSIC.columns[0], Glow.BRIGHT, 1)
        light(looks, CLASSIC.rows[0], Glow.BRIGHT, 2)
        return GridScene(tuple(looks))

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#" and self.step == _PATTERN:
            table.pages.swap(SwitchTest(table.now + _KEYS_PATIENCE_MS))
        elif key == "#":
            table.pages.swap(SelfTest(self.step + 1))
        elif key in "*D":
            table.pages.back()


class SwitchTest(Page, frozen=True):
    """Every key is under test, so it is left by pressing * twice, or by waiting."""

    until: int
    last: str = ""
    pressed: frozenset[str] = frozenset()
    cells: frozenset[int] = frozenset()
    seats: frozenset[int] = frozenset()

    def screen(self, table: Table, console: int) -> Screen:
        keys = " ".join(f"[{key}]" for key in KEYS if key not in self.pressed)
        buttons = joined(" ", (SEAT_NAMES[seat] for seat in SEATS if seat not in self.seats))
        cells = 81 - len(self.cells) if table.build.pressable else 0
        lines = joined(
            "\n", (keys, buttons, ngettext("{n} cell", "{n} cells", cells) if cells else "")
        )
        return NoticeScreen(
            title=_("Press each of these") if lines else _("Self-test"),
            text=lines or _("Every key and button works. Each should have beeped."),
            prompt=_("[*] twice to leave"),
        )

    def grid(self, table: Table) -> GridScene:
        looks = [DARK] * 81
        light(looks, self.cells, Glow.AREA, 2)
        return GridScene(tuple(looks))

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.until, partial(table.pages.close, self))]

    def _note(self, table: Table, key: str = "") -> None:
        until = table.now + _KEYS_PATIENCE_MS
        table.pages.swap(replace(self, until=until, last=key, pressed=self.pressed | {key}))
        table.outbox.ask(
            PlaySound(Sound.JOINED)
        )  # the buzzer is under test too, even with sound off

    def key(self, table: Table, key: str, console: int) -> None:
        if key == self.last == "*":
            table.pages.back()
        else:
            self._note(table, key)

    def tap(self, table: Table, seat: int) -> None:
        replace(self, seats=self.seats | {seat})._note(table)

    def press(self, table: Table, cell: int) -> None:
        replace(self, cells=self.cells | {cell})._note(table)
