"""A speech program that says everything at once, into a log."""

import errno
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from pi_app.contract.voice import Voice
from pi_app.devices.interfaces import NO_SOUND


class Said(Struct, frozen=True):
    """One utterance."""

    text: str
    language: str
    voice: Voice


class VirtualVoice:
    """Stands for espeak-ng and its speaker, and for each utterance."""

    def __init__(self, log_length: int, on_start: Callable[[], None]) -> None:
        self.spoken: deque[str] = deque(maxlen=log_length)
        self.languages: deque[str] = deque(maxlen=log_length)  # the voice of each
        self.listeners: list[Callable[[Said], None]] = []  # each is told all that is said
        self.installed = True
        self.speaker_plugged = True
        self._on_start = on_start

    def would_be_heard(self) -> bool:
        """Whether there is both a program and a speaker."""
        return self.installed and self.speaker_plugged

    def say(self, language: str, text: str, voice: Voice) -> "VirtualVoice":
        """Logs the text, if it would be heard, and returns the finished utterance."""
        self._on_start()
        if not self.installed:
            raise OSError(errno.ENOENT, "No such file or directory", "espeak-ng")
        if self.speaker_plugged:
            self.spoken.append(text)
            self.languages.append(language)
            for hear in tuple(self.listeners):
                hear(Said(text, language, voice))
        return self

    def poll(self) -> int:
        """Returns the program's exit status."""
        return 0 if self.speaker_plugged else NO_SOUND

    wait = poll

    def kill(self) -> None:
        """There is never anything left to cut short."""
