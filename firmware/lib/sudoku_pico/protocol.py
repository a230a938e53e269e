"""The frames on the USB link, for both ends. docs/developers/link.md describes them.

Nothing here visits a frame's bytes one at a time, which on a Pico would cost more than the wire.
"""

import binascii
import struct

VERSION = 1
USB_PRODUCT = "Sudoku Table"

# The framing, HELLO and WELCOME never change, so that any two versions can tell that they differ.
HELLO = 1
WELCOME = 2
BEAT = 3
PAINT = 4
BYE = 5
STATUS = 6
STRANGER = 7

NO_SESSION = 0
NUMBERS = 1 << 16  # sessions, sequence numbers and counts are below this

BEAT_FORMAT = "<BH"  # mode, presses that came too late
PAINT_FORMAT = "<BH"  # strip, offset; then the bytes, deflated
STATUS_FORMAT = "<IHBB"  # ticks, next paint wanted, mode, faults; then the presses
PRESS_FORMAT = "<BI"  # code, ticks
DEFLATE_BITS = -10  # raw, with a window that covers a strip
PANEL_SIDE = 64  # the pixels along each edge of a HUB75 panel

AWAKE = 0
DIMMED = 1
ASLEEP = 2
BEAT_MS = (1000, 1000, 5000)  # by mode

NO_TOUCH_CHIP = 1
NO_OLED = 2

# A press's code is its cell (0-80) on a grid. On a console it is its key (0-15), or one of these.
BUTTON_DOWN = 16
BUTTON_UP = 17

LONGEST_PAYLOAD = 1024

_HEAD_FORMAT = "<BHH"  # kind, session, number
_HEAD = 5
_CRC = 4
_CRC_OF_A_SOUND_FRAME = binascii.crc32(bytes(_CRC))  # alike for any bytes followed by their CRC
LONGEST_FRAME = 2 * (_HEAD + LONGEST_PAYLOAD + _CRC)  # with every byte escaped

_END = b"\xc0"
_ESCAPE = b"\xdb"
_ESCAPED_END = b"\xdb\xdc"
_ESCAPED_ESCAPE = b"\xdb\xdd"


def pack(kind: int, session: int, number: int, payload: bytes = b"") -> bytes:
    """Returns one frame, as it goes down the wire."""
    body = struct.pack(_HEAD_FORMAT, kind, session, number) + payload
    body += struct.pack("<I", binascii.crc32(body))
    return _END + body.replace(_ESCAPE, _ESCAPED_ESCAPE).replace(_END, _ESCAPED_END) + _END


def ahead(number: int, of: int) -> int:
    """How many steps a sequence number is past another."""
    return (number - of) % NUMBERS


class Parser:
    """Finds the whole frames in a stream, and holds no more than one unfinished frame."""

    def __init__(self) -> None:
        self.bad_frames = 0
        self.unfinished = b""

    def feed(self, data: bytes) -> list[tuple[int, int, int, bytes]]:
        """The kind, session, number and payload of each frame that these bytes complete."""
        pieces = data.split(_END)
        pieces[0] = self.unfinished + pieces[0]
        self.unfinished = pieces.pop()
        if len(self.unfinished) > LONGEST_FRAME:
            self.unfinished = b""
            self.bad_frames += 1
        frames = []
        for piece in pieces:
            if not piece:
                continue
            whole = piece.replace(_ESCAPED_END, _END).replace(_ESCAPED_ESCAPE, _ESCAPE)
            if len(whole) >= _HEAD + _CRC and binascii.crc32(whole) == _CRC_OF_A_SOUND_FRAME:
                kind, session, number = struct.unpack_from(_HEAD_FORMAT, whole)
                frames.append((kind, session, number, whole[_HEAD:-_CRC]))
            else:
                self.bad_frames += 1
        return frames
