"""Every part of the table, as the daemon sees them."""

from collections.abc import Sequence
from typing import Any

from pi_app.config.schema import Config
from pi_app.contract.events import MAIN, Post
from pi_app.contract.scene import Notes
from pi_app.contract.usb import UsbKeypad
from pi_app.contract.voice import USUAL_VOICE, Voice
from pi_app.devices.buttons import SeatButtons
from pi_app.devices.buzzer import Buzzer
from pi_app.devices.calendar import Calendar
from pi_app.devices.chain import Chain
from pi_app.devices.header import PiHeader
from pi_app.devices.keypad import Keypad
from pi_app.devices.mapping import Mapping
from pi_app.devices.oled import Oled
from pi_app.devices.speech import Speech
from pi_app.devices.usb_input import UsbInput
from pi_app.link.hub import Hub
from pi_app.link.ports import ListPorts
from pi_app.link.report import PicoReport
from pi_app.runtime.worker import Clock, Worker


class Devices:
    """The drivers of one build. Call it on the daemon's thread.

    Closing its workers leaves the table dark and silent.
    """

    def __init__(
        self,
        config: Config,
        header: PiHeader,
        post: Post,
        clock: Clock,
        console_seats: dict[str, int],
    ) -> None:
        self._supply_limit_ma = config.grid.supply_limit_ma
        self._limit = config.grid.layout.current.limit
        self._mapping = Mapping(config.grid)
        self._keypad = Keypad(config.keypad, header, post, clock)
        self._buttons = SeatButtons(config.buttons, header, post, clock)
        self._hub = Hub(_never_failing(header.list_ports), post, clock, config.grid, console_seats)
        self._usb = UsbInput(header.inputs, config.grid.has_overlay, post)
        self._buzzer = Buzzer(config.buzzer, header, post)
        self._oled = Oled(config.oled, header, post)
        self._speech = Speech(header, post)
        self.inputs: list[Worker] = [self._keypad, self._buttons, self._hub, self._usb]
        self.outputs: list[Worker] = [self._buzzer, self._oled, self._speech]
        self.inputs.append(Calendar(header.clocks, post))
        self._send_grid = self._hub.show_grid
        if config.grid.driver != "pico":
            chain = Chain(config.grid, header, post)
            self.outputs.insert(0, chain)
            self._send_grid = chain.show

    def show_grid(self, frame: bytes) -> None:
        """Shows a frame of RGB PWM values, row by row as the board is seen."""
        self._send_grid(self._mapping.to_wire(self._limit(frame, self._supply_limit_ma)))

    def show_screen(self, which: int, picture: bytes) -> None:
        """Shows the bytes of a 128x64 image of mode "1", on the main OLED or a console."""
        if which == MAIN:
            self._oled.show(picture)
        else:
            self._hub.show_screen(which, picture)

    def play(self, notes: Notes) -> None:
        """Starts a tune on the buzzer."""
        self._buzzer.play(notes)

    def speak(
        self, text: str, interrupt: bool = True, language: str = "en", voice: Voice = USUAL_VOICE
    ) -> None:
        """Says the text aloud: at once if it interrupts, or else after what is being said."""
        self._speech.speak(text, interrupt, language, voice)

    def retry_speech(self) -> None:
        """Has the next failure of speech reported, even if the last one was."""
        self._speech.retry()

    def give_out_keypads(self, owners: dict[UsbKeypad, int]) -> None:
        """Says whose each USB keypad is. Only those that have an owner send their keys."""
        self._usb.give_out(owners)

    def look_for_speaker(self) -> None:
        """Starts looking for a USB speaker. SpeakerFound follows, if there is one."""
        self._speech.look_for_speaker()

    def picos(self) -> list[PicoReport]:
        """Returns a report on each Pico that the link knows of."""
        return self._hub.picos()

    def rest(self, dimmed: bool, asleep: bool) -> None:
        """Dims or blanks the OLEDs and slows the polling. The LEDs are dimmed by their frames."""
        self._keypad.rest(asleep)
        self._buttons.rest(asleep)
        self._usb.rest(asleep)
        self._oled.rest(dimmed, asleep)
        self._hub.rest(dimmed, asleep)


def _never_failing(list_ports: ListPorts) -> ListPorts:
    """A listing that fails finds no new Pico. Those that are open stay open."""

    def listing() -> Sequence[Any]:
        try:
            return list_ports()
        except Exception:
            return ()

    return listing
