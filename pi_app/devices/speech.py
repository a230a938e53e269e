"""Speech, one utterance at a time. It has a thread to itself, as starting a program is slow."""

import contextlib
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pi_app.contract.events import Post, SpeakerFound
from pi_app.contract.parts import Part
from pi_app.contract.voice import Voice
from pi_app.devices.header import PiHeader
from pi_app.devices.interfaces import NO_SOUND, Utterance
from pi_app.devices.presence import Presence
from pi_app.runtime.worker import Worker, earliest
from pi_app.text.message import _

_POLL_MS = 50  # only while it speaks
_LOOK_EVERY_MS = 2000
_LOOKS = 60  # a USB speaker may come up well after the daemon
_MOST_WAITING = 16  # more would be stale by the time it was said
_FAILED = _("espeak-ng failed. Check the speaker")

_Result = TypeVar("_Result")


class _Words(NamedTuple):
    language: str
    text: str
    voice: Voice


class Speech(Worker):
    """Says texts in turn, unless one interrupts."""

    slow = True

    def __init__(self, header: PiHeader, post: Post) -> None:
        self._header, self._post = header, post
        self._looks_left = self._look_at = 0
        self._presence = Presence(Part.SPEECH, post)
        self._asked: deque[tuple[bool, _Words]] = deque()  # all that the two threads share
        self._waiting: deque[_Words] = deque(maxlen=_MOST_WAITING)
        self._utterance: Utterance | None = None

    def speak(self, text: str, interrupt: bool, language: str, voice: Voice) -> None:
        """Queues a text. One that interrupts ends what is being said, and what is waiting."""
        self._asked.append((interrupt, _Words(language, text, voice)))
        self.wake()

    def retry(self) -> None:
        """Forgets that speech has failed, so that the next failure is reported too."""
        self._presence.missing = False

    def look_for_speaker(self) -> None:
        """Looks for a speaker for two minutes, and posts SpeakerFound if it finds one."""
        self._looks_left = _LOOKS

    def step(self, now: int) -> int | None:
        """Starts the next text once the last has ended, and looks for a speaker if asked to."""
        return earliest(self._speak(now), self._look(now))

    def _look(self, now: int) -> int | None:
        if self._looks_left and now >= self._look_at:
            self._looks_left, self._look_at = self._looks_left - 1, now + _LOOK_EVERY_MS
            with contextlib.suppress(Exception):
                if self._header.has_speaker():
                    self._looks_left = 0
                    self._post(SpeakerFound())
        return self._look_at if self._looks_left else None

    def _speak(self, now: int) -> int | None:
        while self._asked:
            interrupt, words = self._asked.popleft()
            if interrupt:
                self._stop_speaking()
            if words.text:
                self._waiting.append(words)
        while self._is_quiet():
            if not self._waiting:
                return None
            self._start(self._waiting.popleft())
        return now + _POLL_MS

    def close(self) -> None:
        """Stops speaking."""
        self._stop_speaking()

    def _start(self, words: _Words) -> None:
        try:
            self._utterance = _twice(lambda: self._header.say(*words))
        except FileNotFoundError as error:
            self._presence.lost(
                _("Give the Pi Wi-Fi or a network cable, and it installs itself"), error
            )
        except Exception as error:
            self._presence.lost(_FAILED, error)

    def _is_quiet(self) -> bool:
        if self._utterance is not None:
            try:
                status = _twice(self._utterance.poll)
            except Exception:
                status = 1
            if status is None:
                return False
            self._utterance = None
            if status == 0:
                self._presence.found()
            elif status == NO_SOUND:
                self._presence.lost(_("No working speaker. Plug in a USB one"))
            else:
                self._presence.lost(_FAILED)
        return True

    def _stop_speaking(self) -> None:
        self._waiting.clear()
        if not self._is_quiet() and self._utterance is not None:
            with contextlib.suppress(Exception):
                _twice(self._utterance.kill)
                _twice(self._utterance.wait)
            self._utterance = None


def _twice(call: Callable[[], _Result]) -> _Result:
    """Tries again at once if the call fails."""
    with contextlib.suppress(Exception):
        return call()
    return call()
