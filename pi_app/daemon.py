"""The one loop that joins the table to its devices, its storage and its thinker."""

import logging
import os
import random
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pi_app.config.schema import Config
from pi_app.contract.effects import (
    Effect,
    PlaySound,
    RetrySpeech,
    Speak,
    StorageEffect,
    ThinkerEffect,
)
from pi_app.contract.events import (
    MAIN,
    Event,
    PartFound,
    PartLost,
    Press,
    ShutDownRefused,
    Stopping,
    Tick,
)
from pi_app.contract.scene import GridScene, NoticeScreen, Screen
from pi_app.contract.stick import StickEffect
from pi_app.contract.usb import UsbKeypad
from pi_app.devices.devices import Devices
from pi_app.devices.header import PiHeader
from pi_app.devices.oled import show_without_daemon
from pi_app.render import oled, tones
from pi_app.render.leds import GridPainter
from pi_app.runtime.worker import Clock, Worker, earliest
from pi_app.service import notify
from pi_app.stick.worker import StickWorker
from pi_app.storage.worker import StorageWorker
from pi_app.table.core.settings import Choices
from pi_app.table.core.state import Build
from pi_app.table.idle import is_asleep, is_dimmed
from pi_app.table.languages import language_code
from pi_app.table.power_on import console_seats, switch_on
from pi_app.table.showing import grid_scene, screen_scene, screen_shift
from pi_app.table.update import next_wake, update
from pi_app.text.catalogues import ENGLISH_CODE, language, read_language
from pi_app.text.language import ENGLISH, Language
from pi_app.text.message import Message, _, words
from pi_app.thinker.worker import Thinker

_log = logging.getLogger(__name__)
_SIDES = ("south", "west", "north", "east")
# Drawing takes as long as all the rest of a key. The click and the Picos are served before it.
_SCREENS_AFTER_MS = 3


class Daemon(Worker):
    """Give `workers` to RealTime, or with `virtual` to VirtualTime. No `state_dir` keeps nothing.

    A `seed` fixes the deck, the fresh puzzles and the computer players. A USB stick appears at
    `stick_port`, and needs a `state_dir`.
    """

    def __init__(
        self,
        config: Config,
        header: PiHeader,
        clock: Clock,
        *,
        state_dir: Path | None,
        power_off: Callable[[], bool],
        virtual: bool = False,
        seed: int | None = None,
        stick_port: Path | None = None,
    ) -> None:
        self._events: deque[Event] = deque()
        self._clock, self._power_off = clock, power_off
        rng = random.Random(seed)
        self.thinker = Thinker(self.post, inline=virtual, seed=seed)
        # Virtual time stands still while a puzzle is made, so nobody waits and no stock is needed.
        self._storage = StorageWorker(
            state_dir, self.post, rng, self.thinker.order, 0 if virtual else 2
        )
        memory = self._storage.recall(partial(_show_while_starting, config, header))
        self._devices = Devices(config, header, self.post, clock, console_seats(memory))
        self.table = switch_on(
            _build(config),
            _choices(config),
            memory,
            run=os.urandom(8).hex(),
            seed=rng.getrandbits(32),
            now=clock(),
        )
        self._painter = GridPainter(config.grid.size, config.grid.supply_limit_ma)
        self._grid: tuple[GridScene, Language] | None = None
        self._screens: dict[int, tuple[Screen, int, Language]] = {}
        self._rest = (False, False)
        self._keypad_owners: dict[UsbKeypad, int] = {}
        devices = self._devices
        if not self.table.choices.speech_offered:
            devices.look_for_speaker()
        self.workers = [*devices.inputs, self, *devices.outputs, self.thinker, self._storage]
        self.stick = None
        if state_dir is not None:
            self.stick = StickWorker(stick_port, state_dir, self.post, inline=virtual)
            self.stick.unsaved = self._storage.unsaved
            self.workers.append(self.stick)

    def post(self, event: Event) -> None:
        """Queues an event for the table. It is safe to call from any thread."""
        self._events.append(event)
        self.wake()

    def step(self, now: int) -> int | None:
        """Gives the table its events, carries out what it asks for, and shows it."""
        effects: list[Effect] = []
        pressed = False
        # Only the events that wait now, since more may come meanwhile. With none, time passes.
        for _event in range(len(self._events) or 1):
            event = self._events.popleft() if self._events else Tick()
            effects += update(self.table, event, now)
            pressed |= isinstance(event, Press)
            if isinstance(event, PartLost | PartFound):
                _log_part(event)
        if pressed:
            self._show_grid()  # first: the lights are what a finger is waiting for
        for effect in effects:
            self._carry_out(effect)
        if pressed:
            return now + _SCREENS_AFTER_MS
        self._rest_devices()
        if (owners := self.table.usb.owners()) != self._keypad_owners:
            self._keypad_owners = owners
            self._devices.give_out_keypads(owners)
        next_frame = self._show_grid()
        self._show_screens()
        return earliest(next_wake(self.table), next_frame)

    def close(self) -> None:
        """Saves the game's clock, as the last thing before the daemon exits."""
        for effect in update(self.table, Stopping(), self._clock()):
            if isinstance(effect, StorageEffect):
                self._storage.ask(effect)

    def _rest_devices(self) -> None:
        rest = is_dimmed(self.table), is_asleep(self.table)
        if rest != self._rest:
            self._rest = rest
            self._devices.rest(*rest)
            if self.stick is not None:
                self.stick.rest(asleep=rest[1])

    def _show_grid(self) -> int | None:
        """Returns when an animation needs its next frame."""
        scene = grid_scene(self.table)
        # Only a show has words.
        shown = scene, language(language_code(self.table)) if scene.shows else ENGLISH
        if shown != self._grid:
            self._grid = shown
            self._devices.show_grid(self._painter.paint(*shown))
        return scene.changes_at()

    def _show_screens(self) -> None:
        spoken = language(language_code(self.table))
        for console in (MAIN, *self.table.pads.consoles):
            shown = screen_scene(self.table, console), screen_shift(self.table), spoken
            if shown != self._screens.get(console):
                self._screens[console] = shown
                self._devices.show_screen(console, oled.draw(*shown))

    def _carry_out(self, effect: Effect) -> None:
        if isinstance(effect, StorageEffect):
            self._storage.ask(effect)
        elif isinstance(effect, ThinkerEffect):
            self.thinker.ask(effect)
        elif isinstance(effect, StickEffect):
            assert self.stick is not None  # or the table would know of no stick
            self.stick.ask(effect)
        elif isinstance(effect, PlaySound):
            self._devices.play(tones.notes(effect.sound))
        elif isinstance(effect, Speak):
            own = language_code(self.table)
            code = effect.language or own
            spoken = language(code) if code == own else read_language(code)
            self._devices.speak(words(effect.text, spoken), effect.interrupt, code, effect.voice)
        elif isinstance(effect, RetrySpeech):
            self._devices.retry_speech()
        elif not self._power_off():
            self.post(ShutDownRefused())


def _show_while_starting(config: Config, header: PiHeader, text: Message) -> None:
    """For a rescue of the save file, which comes before the devices and can take minutes."""
    notify.starting_slowly(text)
    screen = NoticeScreen(title=_("Please wait"), text=text)
    show_without_daemon(oled.draw(screen), config.oled, header)


def _log_part(event: PartLost | PartFound) -> None:
    if isinstance(event, PartLost):
        _log.warning("%s: missing. %s", event.part, event.fix)
    else:
        _log.info("%s: found", event.part)


def _build(config: Config) -> Build:
    return Build(
        pens=config.grid.layout.needs_pens,
        draws_lines=config.grid.layout.draws_lines,
        pressable=config.grid.pressable,
        has_overlay=config.grid.has_overlay,
        facings=tuple(map(_SIDES.index, config.table.sides)),
    )


def _choices(config: Config) -> Choices:
    return Choices(
        sound=config.buzzer.sound,
        speech=config.table.speech,
        language=config.table.language,
        language_chosen=config.table.language != ENGLISH_CODE,
        brightness=config.grid.brightness,
        entry=config.table.entry,
        pips=config.grid.digits == "pips",
    )
