"""What a page may ask for."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from pi_app.contract.placement import Point


class _Message(Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Key(_Message, frozen=True):
    """A key is pressed and released."""

    key: Annotated[str, Meta(pattern=r"\A[0-9A-D*#]\Z")]
    console: Annotated[int, Meta(ge=0, le=4)] = 0


class Cell(_Message, frozen=True):
    """A cell of the board is clicked. A small puzzle's cells differ, so the place counts."""

    cell: Annotated[int, Meta(ge=0, le=80)]
    across: Annotated[float, Meta(ge=0, lt=1)] = 0.5  # as a share of its width
    down: Annotated[float, Meta(ge=0, lt=1)] = 0.5

    @property
    def point(self) -> Point:
        """Where that is on the grid."""
        return self.cell % 9 + self.across, self.cell // 9 + self.down


class Button(_Message, frozen=True):
    """A seat's button goes down or up."""

    seat: Annotated[int, Meta(ge=1, le=4)]
    down: bool
    console: bool = False


class Plug(_Message, frozen=True):
    """A part is plugged in or out."""

    part: str
    plugged: bool


class Usb(_Message, frozen=True):
    part: str
    key: str  # its label


Message: TypeAlias = Key | Cell | Button | Plug | Usb

_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read_message(data: str | bytes) -> Message | None:
    """None for anything that the page would not send."""
    try:
        return _DECODER.decode(data)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None
