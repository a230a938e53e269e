"""The Pi's header: what the drivers plug into, be it a Pi's or the simulator's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct

from pi_app.config.schema import Config
from pi_app.contract.voice import Voice
from pi_app.devices import espeak, pi_buses, pi_pins
from pi_app.devices.calendar import Clocks, pi_clocks
from pi_app.devices.evdev import InputSystem
from pi_app.devices.interfaces import I2cBus, SpiDevice, Utterance
from pi_app.errors import UserError
from pi_app.link.ports import ListPorts, SystemPorts


class PiHeader(Struct, frozen=True, kw_only=True):
    """A way to open each kind of part. Each raises OSError for what is not there."""

    pin: Callable[[int], Any]  # the gpiozero Pin with this BCM number
    open_i2c: Callable[[int], I2cBus]
    open_spi: Callable[[], SpiDevice]
    open_pwm: Callable[[int], tuple[ModuleType, object]]  # `neopixel`, and its pin
    list_ports: ListPorts
    inputs: InputSystem  # USB keypads and touch overlays
    say: Callable[[str, str, Voice], Utterance]  # a language's code, the text, and how
    has_speaker: Callable[[], bool]
    clocks: Clocks


def pi_model(root: Path = Path("/")) -> str | None:
    """Returns a name such as "Raspberry Pi 4 Model B Rev 1.4", or None on another machine."""
    try:
        model = (root / "proc/device-tree/model").read_text(errors="replace").strip("\0\n")
    except OSError:
        return None
    return model if model.startswith("Raspberry Pi") else None


def real_header(config: Config, root: Path = Path("/")) -> PiHeader:
    """Returns this Pi's header, or raises UserError on another machine."""
    if pi_model(root) is None:
        raise UserError(
            "This machine is not a Raspberry Pi, so it has no table to drive. "
            f"Play on the simulator: sudoku-table sim --build {config.build}"
        )
    import fcntl  # only a Pi gets this far, and Windows has no such module

    return PiHeader(
        pin=pi_pins.open_pins(root),
        open_i2c=pi_buses.open_i2c,
        open_spi=pi_buses.open_spi,
        open_pwm=pi_buses.open_pwm,
        list_ports=SystemPorts(),
        inputs=InputSystem(root, fcntl.ioctl),
        say=partial(espeak.say_aloud, root),
        has_speaker=partial(espeak.would_be_heard, root),
        clocks=pi_clocks(root),
    )
