"""Messages: what a player reads or hears, with its arguments, in no language yet.

>>> note = _("{name} has {tiles}", name="Mia", tiles=ngettext("{n} tile", "{n} tiles", 2))
>>> words(note, ENGLISH)
'Mia has 2 tiles'

Babel extracts the literals given to `_`, `ngettext` and `pgettext`. A comment that starts with
"Translators:" on the line above goes into the catalogue with them.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from msgspec import Struct

from pi_app.text.language import ENGLISH, Language


class Recipe(Struct, frozen=True):
    """A function with its first arguments. Unlike two partials, two of these can be equal."""

    function: Callable[..., Any]
    arguments: tuple[object, ...]

    def __call__(self, *more: object) -> Any:
        return self.function(*self.arguments, *more)


class Message(str):
    """It is also its English as a string, for logs, the command line and other programs.

    Whatever `str` makes of it (a slice, a sum, an f-string) is English for good, and mypy refuses
    that where a Message is wanted. Two messages are equal only if they are in every language:

    >>> pgettext("title holder", "Master") == _("Master")
    False
    """

    __slots__ = ("form",)
    # Gives the words in a language, to be shown or (with True) to be said.
    form: Callable[[Language, bool], str]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Message):
            return self.form == other.form
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def made(english: str, form: Callable[..., str], *arguments: object) -> Message:
    """Makes a new kind of message, whose words are `form(*arguments, language, aloud)`.

    The form and its arguments must pickle, since hints come from another process.
    """
    message = Message(english)
    message.form = Recipe(form, arguments)
    return message


def words(text: object, language: Language, aloud: bool = False) -> str:
    """Puts a message into that language. Anything else, such as a name, stays as it is."""
    return text.form(language, aloud) if isinstance(text, Message) else str(text)


def _(source: str, /, **arguments: object) -> Message:
    """Makes a message. An argument may be one too, and "[#]" and "[1-9]" stand for keys."""
    return made(source.format_map(arguments), _phrase, source, arguments)


def ngettext(singular: str, plural: str, n: int, /, **arguments: object) -> Message:
    """Makes a message that depends on a count, which is its argument {n}."""
    arguments["n"] = n
    english = ENGLISH.ngettext(singular, plural, n).format_map(arguments)
    return made(english, _counted, singular, plural, n, arguments)


def pgettext(context: str, source: str, /, **arguments: object) -> Message:
    """Makes a message whose English means two things, such as "Turn"."""
    return made(source.format_map(arguments), _in_context, context, source, arguments)


def plain(value: object) -> Message:
    """Makes a message that is the same in every language: a name, a number, a clock."""
    return made(str(value), _plain, str(value))


def joined(separator: str, parts: Iterable[str]) -> Message:
    """Joins whole messages, and leaves out the empty ones. The separator has no words."""
    kept = tuple(part for part in parts if part)
    return made(separator.join(kept), _joined, separator, kept)


def lines_of(message: Message) -> list[Message]:
    """Returns the messages that were joined by line breaks to make this one, or else itself."""
    form = message.form
    if isinstance(form, Recipe) and form.function is _joined and form.arguments[0] == "\n":
        parts = cast(tuple[str, ...], form.arguments[1])
        return [part if isinstance(part, Message) else plain(part) for part in parts]
    return [message]


def said_as(shown: Message, spoken: Message) -> Message:
    """Makes a message that is shown in short and said in full, such as "r4c7"."""
    return made(shown, _said_as, shown, spoken)


def _filled(template: str, arguments: Mapping[str, object], language: Language, aloud: bool) -> str:
    return template.format_map(
        {
            name: value.form(language, aloud) if isinstance(value, Message) else value
            for name, value in arguments.items()
        }
    )


def _phrase(source: str, arguments: Mapping[str, object], language: Language, aloud: bool) -> str:
    return _filled(language.gettext(source), arguments, language, aloud)


def _counted(
    singular: str,
    plural: str,
    n: int,
    arguments: Mapping[str, object],
    language: Language,
    aloud: bool,
) -> str:
    return _filled(language.ngettext(singular, plural, n), arguments, language, aloud)


def _in_context(
    context: str, source: str, arguments: Mapping[str, object], language: Language, aloud: bool
) -> str:
    return _filled(language.pgettext(context, source), arguments, language, aloud)


def _plain(text: str, language: Language, aloud: bool) -> str:
    return text


def _joined(separator: str, parts: tuple[str, ...], language: Language, aloud: bool) -> str:
    return separator.join(words(part, language, aloud) for part in parts)


def _said_as(shown: Message, spoken: Message, language: Language, aloud: bool) -> str:
    return (spoken if aloud else shown).form(language, aloud)


NOTHING = plain("")
