import os
import wave

import pytest

from pi_app.contract import voice as voices
from pi_app.contract.events import PartFound, PartLost
from pi_app.devices import espeak
from pi_app.devices.interfaces import NO_SOUND
from pi_app.doctor.rehearsal.pi_folder import write_folder
from pi_app.locate import bundled
from tests.outside import need


class Voice:
    """Speaks until the test gives it a status."""

    def __init__(self):
        self.said = []
        self.status = None

    def say(self, language, text, voice):
        self.said.append(text)
        self.status = None
        return self

    def poll(self):
        return self.status

    wait = poll

    def kill(self):
        self.said[-1] += " (cut)"
        self.status = -9


def test_words_wait_their_turn_unless_they_interrupt(rig):
    voice = Voice()
    table = rig(header={"say": voice.say})
    for text in ("one", "two", "three"):
        table.devices.speak(text, False)
    table.wait(500)
    assert voice.said == ["one"]
    voice.status = 0
    table.wait(500)
    table.devices.speak("four", True)
    table.wait(500)
    table.close()
    assert voice.said == ["one", "two (cut)", "four (cut)"]
    assert table.events == []


def test_a_missing_program_is_told_once_when_first_wanted(rig):
    table = rig(before=lambda bench: bench.plug("speech", False))
    table.wait(1000)
    assert table.events == []
    for text in ("one", "two"):
        table.devices.speak(text, True)
        table.wait(100)
    table.bench.plug("speech", True)
    table.devices.speak("three", True)
    table.wait(100)
    assert table.events == [
        PartLost("speech", "Give the Pi Wi-Fi or a network cable, and it installs itself"),
        PartFound("speech"),
    ]
    assert list(table.bench.spoken) == ["three"]


def test_a_program_that_fails_is_told(rig):
    voice = Voice()
    table = rig(header={"say": voice.say})
    table.devices.speak("one", True)
    table.wait(0)
    voice.status = 1
    table.wait(100)
    assert [event.part for event in table.events] == ["speech"]


def test_a_missing_speaker_is_told_and_one_plugged_in_later_is_used(rig):
    table = rig()
    for text, plugged in [("one", False), ("two", False), ("three", True)]:
        table.bench.plug("speaker", plugged)
        table.devices.speak(text, True)
        table.wait(100)
    assert table.events == [
        PartLost("speech", "No working speaker. Plug in a USB one"),
        PartFound("speech"),
    ]
    assert list(table.bench.spoken) == ["three"]


def test_the_screen_asks_for_a_speaker_and_says_when_it_works(family):
    f = family()
    f.plug("speaker", False)
    f.keys("A")
    f.wait_to_see("Plug in a USB one")
    f.check_screens()
    f.plug("speaker", True)
    f.keys("1")
    f.wait_to_see("Speech is back")


HDMI = b" 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi\n                      vc4-hdmi\n"
MICROPHONE = b" 1 [Mic            ]: USB-Audio - A - B\n                      A at usb-1.1\n"
SPEAKER = b"12 [UACDemoV10     ]: USB-Audio - Caf\xe9\n                      B at usb-1.2\n"


def test_the_usb_speaker_is_looked_for_at_each_utterance(tmp_path, monkeypatch):
    write_folder(tmp_path, {"espeak-ng": b'#!/bin/sh\necho "$@" > "$0.arguments"\n'})
    (tmp_path / "espeak-ng").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    how = voices.Voice(rate=280, volume=50)

    def device(cards, *outputs):
        files = {f"dev/snd/{output}": b"" for output in outputs}
        write_folder(tmp_path, files | {"proc/asound/cards": cards})
        assert espeak.say_aloud(tmp_path, "en", "hello", how).wait() == 0
        words = (tmp_path / "espeak-ng.arguments").read_text().split()
        assert " -s 280 -a 50 " in " ".join(words)
        return words[words.index("-d") + 1] if "-d" in words else "default"

    assert device(None) == device(b"--- no soundcards ---\n") == "default"
    assert device(HDMI + MICROPHONE, "pcmC0D0p", "pcmC1D0c") == "default"
    assert device(HDMI + MICROPHONE + SPEAKER, "pcmC12D1p") == "plughw:CARD=UACDemoV10,DEV=1"
    assert device(HDMI) == "default"


def test_the_service_may_see_and_open_sound_cards():
    unit = (bundled("systemd") / "sudoku-table.service").read_text().splitlines()
    assert "DeviceAllow=char-alsa rw" in unit
    assert not any(line.startswith(("ProcSubset", "PrivateDevices")) for line in unit)
    assert any(line.startswith("SupplementaryGroups") and "audio" in line for line in unit)


@pytest.mark.slow
def test_espeak_ng_on_a_card_that_is_not_there_is_a_failure():
    need("espeak-ng")
    assert espeak.say("hello", ["-d", "plughw:CARD=NotThere,DEV=0"]).wait() == NO_SOUND
    assert espeak.say("hello", ["-d", "null"]).wait() == 0


@pytest.mark.slow
def test_espeak_ng_speaks_even_what_looks_like_an_option(tmp_path):
    need("espeak-ng")

    def seconds(text):
        assert espeak.say(text, ["-w", str(tmp_path / "said.wav")]).wait() == 0
        with wave.open(str(tmp_path / "said.wav")) as sound:
            return sound.getnframes() / sound.getframerate()

    assert seconds("Zoë's turn. Row four, column seven.") > seconds("--version") > 0.4
    assert seconds("[[hello there]]") == seconds("hello there")
