"""The virtual chips, wired up as a table."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from pi_app.config.schema import Config
from pi_app.contract.events import KEYS, MAIN
from pi_app.contract.placement import Point, board_point
from pi_app.devices.header import PiHeader
from pi_app.render.sizes import CAPS
from pi_app.runtime.worker import Clock, Worker
from pi_app.sim.chips.chain import VirtualChain
from pi_app.sim.chips.clocks import VirtualClocks
from pi_app.sim.chips.i2c import VirtualI2c
from pi_app.sim.chips.oled import VirtualOled
from pi_app.sim.chips.panels import Panels
from pi_app.sim.chips.pins import GROUND, Wiring
from pi_app.sim.chips.pwm import VirtualPwm
from pi_app.sim.chips.spi import VirtualSpi
from pi_app.sim.chips.stick import VirtualStick
from pi_app.sim.chips.usb_input import VirtualInput
from pi_app.sim.chips.voice import VirtualVoice
from pi_app.sim.pico.pico import VirtualPico
from pi_app.sim.pico.usb import VirtualUsb

_LOG_LENGTH = 256
_FORK_TO_EXEC_MS = 10
_HEAD_START_MS = 5000


class Bench:
    """A table built as `config` says. Drivers given another config find it miswired.

    `spare_consoles` more lie unplugged; `mpr121` makes the cells touch pads; `edge_delay_ms` makes
    every GPIO edge late; with `wire_time` the Pi's buses block for as long as real ones would;
    with `board_time` the grid's Pico takes as long as a real one to draw, and to start again.
    A `stick` is a folder that lies ready to be plugged in.
    """

    def __init__(
        self,
        config: Config,
        clock: Clock,
        consoles: int = 0,
        *,
        spare_consoles: int = 0,
        mpr121: bool = False,
        bounce: bool = True,
        edge_delay_ms: int = 0,
        wire_time: bool = False,
        board_time: bool = False,
        stick: Path | None = None,
    ) -> None:
        self.on_change: Callable[[], None] | None = None  # called from any thread
        self.on_led_write: Callable[[], None] | None = None  # at the first byte
        self.tones: deque[int] = deque(maxlen=_LOG_LENGTH)  # each note's hertz
        self._config = config
        grid, oled = config.grid, config.oled
        self._panels = Panels(grid)
        self.face = grid.layout.face
        if grid.has_switches and not mpr121:
            self.face = self.face._replace(sizes=CAPS)
        self.wiring = Wiring(clock, self._tone_changed, bounce, edge_delay_ms)
        self.chain = VirtualChain(grid.size**2, self._changed)
        self.spi = VirtualSpi(self.chain, self._led_write, wire_time)
        self._oled = VirtualOled(oled.chip, self._changed, oled.upside_down)
        self.i2c = VirtualI2c(oled.bus, oled.address, self._oled, wire_time)
        self._voice = VirtualVoice(_LOG_LENGTH, lambda: self.wiring.hold_lines(_FORK_TO_EXEC_MS))
        self.spoken, self.voices = self._voice.spoken, self._voice.languages
        self.listeners = self._voice.listeners
        self._usb = VirtualUsb()
        self.usb_input = VirtualInput(clock, grid.has_overlay)
        self.clocks = VirtualClocks(clock)
        self.stick = VirtualStick(stick) if stick else None
        self.picos: dict[str, VirtualPico] = {}  # by the name of the part
        if grid.driver == "pico":
            role = (
                "touch-mpr121" if mpr121 and grid.layout.can_be_pressed else grid.layout.pico_role
            )
            # It is running long before a Pi that was switched on with it.
            head_start = _HEAD_START_MS if board_time else 0
            self.picos["grid"] = VirtualPico(
                self._usb,
                role,
                lambda: clock() - head_start,
                on_change=self._changed,
                board_time=board_time,
            )
            head_start = 0
            self.picos["grid"].on_chain_write = lambda chain: self._led_write()
        for seat in range(1, consoles + spare_consoles + 1):
            self.picos[f"console-{seat}"] = VirtualPico(
                self._usb,
                "console",
                clock,
                plugged=seat <= consoles,
                changes={"seat": seat},
                on_change=self._changed,
            )
        self._touch_chips = mpr121 and grid.has_switches
        self.workers: list[Worker] = [self.wiring, self.usb_input, *self.picos.values()]
        self.header = PiHeader(
            pin=self.wiring.pin,
            open_i2c=self.i2c.open,
            open_spi=self.spi.open,
            open_pwm=VirtualPwm(grid.pwm_pin, self.chain, self._led_write, wire_time).open,
            list_ports=self._usb.list_ports,
            inputs=self.usb_input.system,
            say=self._voice.say,
            has_speaker=self._voice.would_be_heard,
            clocks=self.clocks.clocks,
        )

    def key(self, key: str, down: bool, console: int = MAIN) -> None:
        """Presses or releases a key of the main keypad, or of a seat's console."""
        if console != MAIN:
            self.picos[f"console-{console}"].key(key, down)
            return
        row, column = divmod(KEYS.index(key), 4)
        keypad = self._config.keypad
        self.wiring.switch((keypad.rows[row], keypad.columns[column]), down)

    def button(self, seat: int, down: bool, console: bool = False) -> None:
        """Presses or releases a seat's button, on the table or on its console."""
        if console:
            self.picos[f"console-{seat}"].button(down)
        else:
            self.wiring.switch((self._config.buttons.pins[seat - 1], GROUND), down)

    def cell(self, cell: int, down: bool) -> None:
        """Presses or releases the middle of one of the board's 81 cells."""
        self.touch(board_point(cell), down)

    def touch(self, point: Point, down: bool) -> None:
        """Puts a finger on the grid, or lifts it. If the grid is not pressable, nothing happens."""
        x, y = point
        if self._config.grid.has_overlay:
            self.usb_input.touch((x - 0.5, y - 0.5) if down else None)
        elif self._config.grid.pressable:
            self.picos["grid"].cell(9 * int(y) + int(x), down)

    def leds(self) -> list[list[tuple[int, int, int]]]:
        """Returns each LED's PWM values, row by row as the board is seen."""
        pico = self.picos.get("grid")
        return self._panels.look(self.chain.data if pico is None else pico.led_bytes())

    def oled_chip(self, which: int = MAIN) -> VirtualOled:
        """Returns the chip of the main OLED, or of a seat's console."""
        chip = self._oled if which == MAIN else self.picos[f"console-{which}"].oled
        assert chip is not None
        return chip

    def oled(self, which: int = MAIN) -> list[str]:
        """Returns that OLED's picture, as 64 strings of 0 and 1."""
        return self.oled_chip(which).rows()

    def tone(self) -> int:
        """Returns the buzzer's hertz, or 0 if it is silent."""
        return self.wiring.sounding.get(self._config.buzzer.pin, 0)

    def parts(self) -> dict[str, bool]:
        """Whether each part that can be unplugged is plugged in."""
        parts = {"oled": self.i2c.plugged, "grid": self.chain.powered}
        parts |= {part: pico.plugged for part, pico in self.picos.items()}
        if self._touch_chips:
            parts["cells"] = self.picos["grid"].touch_plugged
        if self.stick:
            parts["stick"] = self.stick.plugged
        return parts | self.usb_input.parts()

    def plug(self, part: str, plugged: bool) -> None:
        """Takes a name from `parts`, "speaker", or "speech" for the program."""
        if part == "oled":
            self.i2c.plug(plugged)
        elif part == "stick" and self.stick:
            self.stick.plug(plugged)
        elif part in self.usb_input.parts():
            self.usb_input.plug(part, plugged)
        elif part == "speech":
            self._voice.installed = plugged
        elif part == "speaker":
            self._voice.speaker_plugged = plugged
        elif part == "cells" and self._touch_chips:
            self.picos["grid"].plug_touch(plugged)
        elif part == "grid" and part not in self.picos:
            self.chain.power(plugged)
        else:
            self.picos[part].plug(plugged)
        self._changed()

    def close(self) -> None:
        """Call it once the workers have been closed."""
        self._usb.close()
        self.usb_input.close()
        if self.stick:
            self.stick.close()

    def _changed(self) -> None:
        if self.on_change is not None:
            self.on_change()

    def _led_write(self) -> None:
        if self.on_led_write is not None:
            self.on_led_write()

    def _tone_changed(self) -> None:
        if hertz := self.tone():
            self.tones.append(hertz)
        self._changed()
