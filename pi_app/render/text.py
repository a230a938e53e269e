"""Measuring, wrapping and setting the OLED's text. "[#]" and "[1-9]" are set as key caps."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from pi_app.render.bitmap import WIDTH, Sprite, at, block, in_a_row
from pi_app.render.font import key_glyphs, text_glyphs

_PIECES = re.compile(r"\[[0-9A-D*#](?:-[0-9A-D])?\]|.", re.DOTALL)
_PHRASE_GAP = "  "  # between two of a prompt's choices
# Any space but those of "row 7" and "1 to 4", which read wrongly if they are broken.
_LOOSE_SPACE = re.compile(r"(?!(?<=\w) \d|(?<=\d) \w+ \d) ")
_NEAREST = {  # for those that Unicode does not take apart
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "\N{MINUS SIGN}": "-",
} | dict(zip("łŁđĐ“”„—•", 'lLdÐ"""–·', strict=True))


@lru_cache(maxsize=1024)
def width(text: str) -> int:
    """In pixels."""
    return max(0, sum(glyph.width + 1 for glyph in _glyphs(text)) - 1)


@lru_cache(maxsize=1024)
def line(text: str) -> Sprite:
    """The picture of a text that is no wider than the screen."""
    return in_a_row(_glyphs(text), gap=1)


@lru_cache(maxsize=1024)
def shorten(text: str, room: int) -> str:
    """The text if it fits, or else as much as fits before an ellipsis."""
    if width(text) <= room:
        return text
    return _head(text, room - width("…") - 1).rstrip() + "…" if room >= width("…") else ""


@lru_cache(maxsize=256)
def wrap(text: str, room: int = WIDTH) -> tuple[str, ...]:
    """Breaks at line ends, between a prompt's choices, between words, and at last within one."""
    return tuple(row for paragraph in text.splitlines() for row in _fill(paragraph, room))


@lru_cache(maxsize=64)
def balance(text: str, room: int) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but of even lengths, so that no word is left alone."""
    rows = []
    for paragraph in text.splitlines():
        greedy = _fill(paragraph, room)
        if len(greedy) > 1:
            least = max(width(paragraph) // len(greedy), *map(width, paragraph.split(" ")))
            tries = (_fill(paragraph, narrower) for narrower in range(least, room, 4))
            as_good = (even for even in tries if _faults(even) <= _faults(greedy))
            greedy = next(as_good, greedy)
        rows += greedy
    return tuple(rows)


def _faults(rows: list[str]) -> tuple[int, int]:
    """How many lines there are, and how many of their breaks part words that belong together."""
    loose = (_LOOSE_SPACE.match(f"{row} {after}", len(row)) for row, after in pairwise(rows))
    return len(rows), sum(not space for space in loose)


def _fill(text: str, room: int) -> list[str]:
    if width(text) <= room:
        return [text]
    joint = _PHRASE_GAP if _PHRASE_GAP in text else " "
    if joint not in text:
        rows = []
        while text:
            head = _head(text, room) or text[0]
            rows.append(head if head == text else head[: head.rfind("-") + 1] or head)
            text = text[len(rows[-1]) :]
        return rows
    rows = _pack(text.split(joint), joint, room)
    # "row 7" stays on one line, if that takes no further line.
    tied = _LOOSE_SPACE.split(text)
    if joint == " " and all(width(piece) <= room for piece in tied):
        return min(_pack(tied, joint, room), rows, key=len)
    return rows


def _pack(pieces: list[str], joint: str, room: int) -> list[str]:
    rows: list[str] = []
    for piece in filter(None, map(str.strip, pieces)):
        if rows and width(rows[-1] + joint + piece) <= room:
            rows[-1] += joint + piece
        else:
            rows += _fill(piece, room)
    return rows


def _head(text: str, room: int) -> str:
    used = -1
    for piece in _PIECES.finditer(text):
        used += sum(glyph.width + 1 for glyph in _piece(piece[0]))
        if used > room:
            return text[: piece.start()]
    return text


def _glyphs(text: str) -> list[Sprite]:
    return [
        glyph
        for piece in _PIECES.findall(unicodedata.normalize("NFC", text))
        for glyph in _piece(piece)
    ]


@lru_cache(maxsize=512)
def _piece(piece: str) -> tuple[Sprite, ...]:
    glyphs = text_glyphs()
    if len(piece) > 1:
        return (_key_cap(piece[1:-1]),)
    if piece in glyphs:
        return (glyphs[piece],)
    plain = " " if piece.isspace() else unicodedata.normalize("NFKD", piece)
    return tuple(
        glyphs.get(letter, glyphs["?"])
        for base in plain
        if unicodedata.category(base) not in ("Mn", "Cf")
        for letter in _NEAREST.get(base, base)
    )


def _key_cap(legend: str) -> Sprite:
    print_ = in_a_row((key_glyphs()[key] for key in legend), gap=1)
    span = print_.width + 4
    return Sprite(span, 7, block(span, 7, 1) ^ at(print_.bits, (span - print_.width) // 2, 1))
