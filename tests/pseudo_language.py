"""A language whose every letter is "+", so that any English left on a screen stands out."""

import re

from msgspec import Struct
from msgspec.structs import astuple

from pi_app.sudoku.geometry import Geometry

_KEPT = re.compile(r"(\{[^}]*\}|\[[0-9A-D*#-]+\])")  # arguments and key caps


class PseudoLanguage:
    def gettext(self, message):
        pieces = enumerate(_KEPT.split(message))
        return "".join(
            piece if odd % 2 else re.sub("[A-Za-z]", "+", piece) for odd, piece in pieces
        )

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


PSEUDO = PseudoLanguage()


def texts_of(part):
    """Every text on a screen."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, Struct | tuple) and not isinstance(part, Geometry):
        for each in astuple(part) if isinstance(part, Struct) else part:
            yield from texts_of(each)


def english_in(text, names=()):
    """The words in it, bar players' names and the keys A to D."""
    own = {word.lower() for name in names for word in re.findall("[A-Za-z]+", name)}
    return [w for w in re.findall("[A-Za-z]+", text) if w not in "ABCD" and w.lower() not in own]
