"""CircuitPython's built-in modules, as far as the firmware and its libraries use them."""

import errno
import zlib
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace as Module
from typing import Any

from pi_app.sim.chips.oled import VirtualOled
from pi_app.sim.pico import board_times
from pi_app.sim.pico.circuit import Circuit
from pi_app.sim.pico.mpr121 import VirtualMpr121
from pi_app.sim.pico.registers import PinRegisters
from pi_app.sim.pico.rgb_matrix import RgbMatrix
from pi_app.sim.pico.scanner import GROUND, Scanner
from sudoku_pico.ticks import PERIOD

_PINS = [f"GP{number}" for number in (*range(23), 26, 27, 28)]
_BUS_TIMEOUT_MS = 1000


class Runtime:
    """One Pico, from a reset to the next."""

    def __init__(
        self, circuit: Circuit, uid: str, ticks: Callable[[], int], board_time: bool
    ) -> None:
        self.busy_until = 0.0  # in ticks: a blocking call has the processor until then
        self.next_run: set[str] = set()  # the options of set_next_code_file that are on
        self.blocked_transfers = 0
        self._board_time = board_time
        self.circuit = circuit
        self.scanners: list[Scanner] = []
        self.claimed: set[str] = set()
        self.matrix: RgbMatrix | None = None
        self.product = "Pico"
        self.data_channel = False
        self.drive_visible = True
        self.watchdog = Module(timeout=0, mode=None, feed=lambda: None)
        self._ticks = ticks
        self._outputs: deque[tuple[int, Callable[[], None]]] = deque()  # with when each is due
        self._uid = bytearray.fromhex(uid)

    def modules(self) -> dict[str, Any]:
        """Returns a fresh set of the modules, by name."""
        return {
            "board": Module(**{name: name for name in _PINS}),
            "busio": Module(I2C=partial(_I2c, self)),
            "circuitpython_typing": Module(ReadableBuffer=bytes, WriteableBuffer=bytearray),
            "digitalio": Module(
                DigitalInOut=partial(_Pin, self),
                Direction=Module(OUTPUT="output"),
                Pull=Module(UP="up"),
            ),
            "displayio": Module(release_displays=self._release_displays),
            "gc": Module(collect=partial(self.work, board_times.COLLECT)),
            "keypad": Module(KeyMatrix=self._scanner, Keys=self._keys),
            "memorymap": Module(AddressRange=partial(PinRegisters, self._drive_panel)),
            "microcontroller": Module(
                Pin=str,
                pin=Module(**{f"GPIO{name[2:]}": name for name in _PINS}),
                cpu=Module(uid=self._uid),
                watchdog=self.watchdog,
            ),
            "micropython": Module(const=lambda value: value),
            "neopixel_write": Module(neopixel_write=self._write_pixels),
            "rgbmatrix": Module(RGBMatrix=self._open_matrix),
            "storage": Module(disable_usb_drive=partial(setattr, self, "drive_visible", False)),
            "supervisor": Module(
                ticks_ms=lambda: max(self._ticks(), int(self.busy_until)) % PERIOD,
                runtime=Module(autoreload=True),
                set_next_code_file=self._set_next_code_file,
                set_usb_identification=lambda product: setattr(self, "product", product),
            ),
            "time": Module(sleep=lambda _seconds: None),
            "usb_cdc": Module(Serial=object, data=None, enable=self._enable_cdc),
            "usb_hid": Module(disable=lambda: None),
            "usb_midi": Module(disable=lambda: None),
            "watchdog": Module(WatchDogMode=Module(RESET="reset")),
            "zlib": Module(decompress=self._inflate),
        }

    def claim(self, *pins: str) -> None:
        """Takes pins for one user, and refuses any that is taken."""
        for pin in pins:
            if pin in self.claimed:
                raise ValueError(f"{pin} in use")
            self.claimed.add(pin)

    def block(self, ms: float) -> None:
        """Keeps the processor for this much longer."""
        self.busy_until = max(self.busy_until, self._ticks()) + ms

    def work(self, ms: float) -> None:
        """Charges for what takes time on a board even when all is well."""
        if self._board_time:
            self.block(ms)

    def timed(self, function: Callable[..., Any], ms: float) -> Callable[..., Any]:
        """Returns the function, charged at so much a call."""

        def charged(*arguments: object) -> Any:
            self.work(ms)
            return function(*arguments)

        return charged

    def output(self, change: Callable[[], None]) -> None:
        """Makes a change to the outside once the work charged so far is done."""
        self._outputs.append((int(self.busy_until) if self._board_time else 0, change))
        self.make_outputs()

    def make_outputs(self) -> int | None:
        """Makes the changes that are due, and returns the milliseconds until the next."""
        while self._outputs and self._outputs[0][0] <= self._ticks():
            self._outputs.popleft()[1]()
        return self._outputs[0][0] - self._ticks() if self._outputs else None

    def end_program(self) -> None:
        """Lets go of the watchdog, and of all pins but a matrix's. USB stays up."""
        self.scanners.clear()
        self._outputs.clear()
        self.claimed = set() if self.matrix is None else set(self.matrix.pins)
        self.circuit.stop_scan()
        self.watchdog.mode = None
        self.circuit.float_pins()

    def _set_next_code_file(self, filename: None, **options: bool) -> None:
        self.next_run = {name for name, on in options.items() if on}

    def _enable_cdc(self, *, console: bool, data: bool) -> None:
        self.data_channel = data

    def _write_pixels(self, pin: "_Pin", data: bytes) -> None:
        self.work(board_times.chain(len(data)))
        self.output(partial(self.circuit.send_pixels, pin.name, bytes(data)))

    def _inflate(self, deflated: bytes, bits: int) -> bytes:
        data = zlib.decompress(deflated, bits)
        self.work(board_times.inflate(len(deflated), len(data)))
        return data

    def _drive_panel(self, high: set[str]) -> None:
        self.work(board_times.REGISTER_WRITE)
        if self.circuit.panel is not None:
            self.output(partial(self.circuit.panel.drive, high))

    def _open_matrix(self, **arguments: Any) -> RgbMatrix:
        self.matrix = RgbMatrix(self.circuit.panel, self.claim, self.work, self.output, **arguments)
        return self.matrix

    def _release_displays(self) -> None:
        if self.matrix is not None:
            self.claimed -= set(self.matrix.pins)
            self.matrix = None

    def _keys(self, pins: Sequence[str], *, value_when_pressed: bool, **timing: Any) -> Scanner:
        return self._scanner(["3V3" if value_when_pressed else GROUND], pins, **timing)

    def _scanner(
        self,
        rows: Sequence[str],
        columns: Sequence[str],
        interval: float = 0.020,
        debounce_threshold: int = 1,
    ) -> Scanner:
        self.claim(*(pin for pin in (*rows, *columns) if pin in _PINS))
        scanner = Scanner(self.circuit.switches, rows, columns, interval, debounce_threshold)
        scanner.stir(max(self._ticks(), int(self.busy_until)))
        self.scanners.append(scanner)
        return scanner


class _Pin:
    def __init__(self, runtime: Runtime, name: str) -> None:
        runtime.claim(name)
        self.name = name
        self._runtime = runtime

    def deinit(self) -> None:
        self._runtime.claimed.remove(self.name)

    def switch_to_input(self, pull: str) -> None:
        """Only pull-ups exist here, and `value` assumes one."""

    def switch_to_output(self, value: bool) -> None:
        self.value = value

    @property
    def value(self) -> bool:
        return (self.name, GROUND) not in self._runtime.circuit.switches.closed

    @value.setter
    def value(self, high: bool) -> None:
        self._runtime.output(partial(self._runtime.circuit.drive, self.name, high))


class _I2c:
    def __init__(self, runtime: Runtime, scl: str, sda: str, *, frequency: int) -> None:
        if not runtime.circuit.has_pull_ups(sda, scl):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        runtime.claim(sda, scl)
        self._runtime = runtime
        self._pins = {sda, scl}
        self._locked = False

    def deinit(self) -> None:
        self._runtime.claimed -= self._pins
        self._pins = set()

    def try_lock(self) -> bool:
        self._check_open()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._check_open()
        self._locked = False

    def writeto(self, address: int, data: bytes, *, start: int = 0, end: int | None = None) -> None:
        message = bytes(data[start:end])
        self._transfer(address, len(message)).write(message)

    def readfrom_into(
        self, address: int, into: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        chip = self._transfer(address, len(into[start:end]))
        assert isinstance(chip, VirtualMpr121)
        into[start:end] = chip.read(len(into[start:end]))

    def writeto_then_readfrom(
        self, address: int, data: bytes, into: bytearray, **spans: int
    ) -> None:
        self.writeto(address, data, start=spans["out_start"], end=spans["out_end"])
        self.readfrom_into(address, into, start=spans["in_start"], end=spans["in_end"])

    def _check_open(self) -> None:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used")

    def _transfer(self, address: int, count: int) -> VirtualMpr121 | VirtualOled:
        self._check_open()
        if not self._locked:
            raise RuntimeError("Function requires lock")
        runtime = self._runtime
        if runtime.circuit.bus_fault is not None:
            runtime.blocked_transfers += 1
            runtime.block(_BUS_TIMEOUT_MS)
            raise OSError(errno.ETIMEDOUT, "Timed out")
        runtime.work(board_times.i2c(count))
        return runtime.circuit.chip_at(address)
