"""The espeak-ng program."""

import contextlib
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from pi_app.contract.voice import USUAL_VOICE, Voice
from pi_app.devices.interfaces import NO_SOUND, Utterance
from pi_app.devices.sound_cards import usb_speaker

_MOST_CHARACTERS = 1000  # even as UTF-8 this fits a pipe, so that the write cannot block
# It would take [[...]] for phonemes, and control characters for commands.
_MARKUP = re.compile(r"[\x00-\x1f\[\]]")
_ORDINAL_STOP = re.compile(r"(?<=\d)\.(?= )")  # in German, "5. leer" would be "fünfte leer"


class _Process:
    """When no sound card will play, espeak-ng prints "error:" and still exits with 0."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process
        self._status: int | None = None

    def poll(self) -> int | None:
        return None if self._process.poll() is None else self.wait()

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> int:
        if self._status is None:
            assert self._process.stderr is not None
            with self._process.stderr as pipe:
                unheard = b"error:" in pipe.read()
            self._status = self._process.wait() or (NO_SOUND if unheard else 0)
        return self._status


def would_be_heard(root: Path) -> bool:
    """Tells whether espeak-ng and a USB speaker are there. A jack cannot be checked."""
    return usb_speaker(root) is not None and shutil.which("espeak-ng") is not None


def say_aloud(root: Path, language: str, text: str, voice: Voice) -> Utterance:
    """Starts speaking on a USB speaker if one is plugged in, or else on ALSA's default."""
    speaker = usb_speaker(root)
    return say(text, ["-d", speaker.device] if speaker else [], language, voice)


def say(
    text: str, options: Sequence[str] = (), language: str = "en", voice: Voice = USUAL_VOICE
) -> Utterance:
    """Starts speaking. The text goes in by a pipe, so it is never taken for an option."""
    how = ["-v", language.replace("_", "-"), "-s", str(voice.rate), "-a", str(voice.volume)]
    how += ["-z"] if voice.brief else []  # no silence at the end
    text = _ORDINAL_STOP.sub(";", _MARKUP.sub(" ", text[:_MOST_CHARACTERS]))
    process = subprocess.Popen(
        ["espeak-ng", *how, "-b", "1", *options, "--stdin"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    assert process.stdin is not None
    with contextlib.suppress(BrokenPipeError), process.stdin as pipe:
        pipe.write(text.encode(errors="replace") + b"\n")
    return _Process(process)
