"""A message as it is said: its key caps become words, and its line breaks pauses."""

import re
from collections.abc import Iterable

from pi_app.text.addresses import cell_form
from pi_app.text.language import ENGLISH, Language
from pi_app.text.message import Message, Recipe, _, made, pgettext, words

_KEY_CAP = re.compile(r"\[([0-9A-D*#])(?:-([0-9A-D]))?\]")
_BREAK = re.compile(r"\n|  ")
_IDLE_MARK = re.compile(r"(?<=[.!?:])\.(?= )|,(?=[.,:]|$)")  # a second stop, or a comma before one
_NUMBER = re.compile(r"[\d:]+")
_KEY_NAMES = {"#": pgettext("key", "hash"), "*": pgettext("key", "star")}


def speakable(message: Message) -> Message:
    """Returns the message as it is said.

    >>> speakable(_("Digit [1-9]  [*] back"))
    'Digit 1 to 9. star, back'
    """
    return made(_said(message, ENGLISH, True), _said, message)


def _said(message: Message, language: Language, aloud: bool) -> str:
    def key_words(cap: re.Match[str]) -> str:
        first, last = cap.groups()
        if last:
            return words(_("{first} to {last}", first=first, last=last), language)
        return words(_KEY_NAMES.get(first, first), language) + ","

    text = _KEY_CAP.sub(key_words, words(message, language, aloud=True).replace("][", "] ["))
    return _IDLE_MARK.sub("", _BREAK.sub(". ", text))


def without_numbers(part: object) -> object:
    """Returns how a message was made, less its numbers, so that a clock or a count stays equal.

    >>> from pi_app.text.message import plain
    >>> without_numbers(plain("0:59")) == without_numbers(plain("1:00"))
    True
    """
    if isinstance(part, Message):
        return without_numbers(part.form)
    if isinstance(part, Recipe):
        is_cell = part.function is cell_form
        return part if is_cell else (part.function, without_numbers(part.arguments))
    if isinstance(part, tuple | dict):
        return [without_numbers(each) for each in _members(part)]
    return _NUMBER.sub("", str(part)) if isinstance(part, str | int | float) else part


def names_a_cell(part: object) -> bool:
    """Whether a message, or any message in it, is a cell's name."""
    if isinstance(part, Message):
        return names_a_cell(part.form)
    if isinstance(part, Recipe):
        return part.function is cell_form or names_a_cell(part.arguments)
    return isinstance(part, tuple | dict) and any(map(names_a_cell, _members(part)))


def _members(arguments: tuple[object, ...] | dict[str, object]) -> Iterable[object]:
    return arguments.values() if isinstance(arguments, dict) else arguments
