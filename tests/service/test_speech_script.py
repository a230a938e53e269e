"""systemd/speech.sh, with stand-ins for the system's programs."""

import subprocess

import pytest

from tests.service.pi_tree import PROJECT
from tests.service.stand_ins import put_on_path


@pytest.mark.parametrize(
    ("while_it_waits", "installs"), [("touch cable", True), ("touch cable done", False)]
)
def test_a_network_brings_speech_unless_the_maker_has_said_no_meanwhile(
    tmp_path, monkeypatch, while_it_waits, installs
):
    programs = {
        "hostname": "[ -e cable ] && echo address",
        "sleep": while_it_waits,
        "apt-get": "touch installed",
        "dpkg": "",
        "dpkg-query": "",
        "sync": "",
    }
    scripts = {name: f"#!/bin/sh\n{line}\n" for name, line in programs.items()}
    put_on_path(tmp_path / "bin", scripts, monkeypatch)
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    subprocess.run(["sh", PROJECT / "systemd/speech.sh"], check=True, timeout=60)
    assert (tmp_path / "installed").exists() == installs
    assert (tmp_path / "done").exists()
