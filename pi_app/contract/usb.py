"""What the table is told of USB keypads and touch overlays."""

from typing import TypeAlias

from msgspec import Struct

UP, DOWN, LEFT, RIGHT = "↑↓←→"
NUM_LOCK = "⇭"  # lets a number pad's 8, 2, 4 and 6 be its arrows


class UsbKeypad(Struct, frozen=True, order=True):
    """A number pad or a keyboard. Few have a serial number, so the socket tells twins apart."""

    model: str
    socket: str


class UsbChanged(Struct, frozen=True):
    """All that is plugged in now."""

    keypads: tuple[UsbKeypad, ...]
    overlay: str  # its model, or "" if there is none
    at_start: bool = False  # nobody has just plugged them in


class KeypadOffered(Struct, frozen=True):
    """A key was pressed on a keypad that is nobody's. Which key is never told."""

    keypad: UsbKeypad


class KeypadTypedOn(Struct, frozen=True):
    """Someone is typing words on it, so it is wanted for logging in and not for playing."""

    keypad: UsbKeypad


class OverlayPressed(Struct, frozen=True):
    """A short, steady press, at a share of each of the overlay's own axes."""

    x: float
    y: float
    at: int


UsbEvent: TypeAlias = UsbChanged | KeypadOffered | KeypadTypedOn
