import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from pi_app.cli import main
from pi_app.config.load import parse_config
from pi_app.devices.header import pi_model
from pi_app.doctor.rehearsal.faults import FAULTS, Fault
from pi_app.doctor.rehearsal.pi_folder import BOOT_CONFIG, SPEAKER, SPI_BUFFER
from pi_app.doctor.rehearsal.simulated import rehearsal
from pi_app.doctor.set_up import check_set_up
from pi_app.locate import bundled

MODEL = "proc/device-tree/model"


def doctor(line):
    return CliRunner().invoke(main, ["doctor", *line.split()], catch_exceptions=False)


def troubles(toml="", files=None):
    config = parse_config(toml, "test")
    with rehearsal(config, [Fault(files=files or {})], print) as (site, _):
        return {f.subject: f"{f.text}. {f.fix}" for f in check_set_up(site, config) if f.fix}


@pytest.mark.parametrize("build", ["starter", "touch", "luminous", "panel"])
def test_a_sound_table_passes(build):
    result = doctor(f"--sim --build {build}")
    assert (result.exit_code, set(re.findall(r"^(ok|note|FAIL)", result.output, re.M))) == (
        0,
        {"ok"},
    )


@pytest.mark.parametrize(
    ("fault", "finding", "fix"),
    [
        ("daemon-running", "note  Daemon: process 412", "systemctl stop sudoku-table"),
        ("under-voltage", "FAIL  Power", "official supply"),
        ("no-groups", "FAIL  Groups", "usermod -aG gpio,spi,i2c pi"),
        ("empty-lgpio", "FAIL  GPIO: The installed lgpio is an empty", "systemd/install"),
        ("no-gpio-chip", "FAIL  GPIO: No /dev/gpiochip", "Raspberry Pi OS"),
        ("pin-in-use", "FAIL  Pins: GPIO 19", "keypad.rows"),
        ("no-i2c", "FAIL  I2C", "i2c_arm=on"),
        ("slow-i2c", "note  I2C: 100 kHz", "400000"),
        ("no-spi", "FAIL  SPI", "spi=on"),
        ("small-spi-buffer", "FAIL  SPI", "spidev.bufsiz"),
        ("core-clock", "FAIL  Core clock", "core_freq=250"),
        ("no-oled", "FAIL  OLED", "SDA"),
        ("oled-address", "FAIL  OLED", "address = 0x3D"),
        ("no-grid --build luminous", "FAIL  Pico: none", "firmware install luminous"),
        ("pico-role --build touch", "FAIL  Pico", "role.json"),
    ],
)
def test_each_fault_is_found_with_its_fix(fault, finding, fix):
    result = doctor(f"--sim --fault {fault}")
    assert re.search(f"^{finding}.*\n +.*{fix}", result.output, re.M), result.output
    assert result.exit_code == finding.startswith("FAIL")


def test_old_firmware_is_named(monkeypatch):
    monkeypatch.setattr("sudoku_pico.protocol.VERSION", 2)  # the Picos load a copy of their own
    fix = troubles('build = "touch"')["Pico"]
    assert "firmware install ROLE DRIVE" in fix and "GP22" in fix


@pytest.mark.parametrize(
    ("model", "clock"),
    [("Zero 2 W", 250), ("3 Model B Plus", 250), ("4 Model B", 500), ("400", 500), ("5", None)],
)
def test_the_core_clock_is_judged_by_model_and_the_installers_settings_pass(model, clock):
    pi = {MODEL: f"Raspberry Pi {model} Rev 1.0\0".encode()}
    installed = (bundled("systemd") / "boot-config.txt").read_bytes()
    assert troubles(files=pi | {BOOT_CONFIG: installed}) == {}
    found = troubles(files=pi | {BOOT_CONFIG: b"#core_freq=250\n[pi2]\ncore_freq=250\n"})
    assert (f"core_freq={clock} " in found["Core clock"]) if clock else found == {}


def test_the_usual_spi_buffer_holds_81_leds_but_not_2304():
    usual = {SPI_BUFFER: b"4096\n"}
    assert troubles(files=usual) == {}
    assert "55776" in troubles('build = "luminous"\ngrid.driver = "spi"', usual)["SPI"]


def test_under_voltage_since_the_start_counts():
    assert "Power" in troubles(
        files={"sys/devices/platform/soc/soc:firmware/get_throttled": b"50000"}
    )


def test_the_services_user_needs_no_groups_of_its_own():
    groups = b"sudoku-table:x:9:pi\n" + b"".join(
        name + b":x:1:pi\n" for name in (b"gpio", b"spi", b"i2c", b"dialout")
    )
    assert troubles(files={"etc/group": groups}) == {}


def test_pwm_wants_the_audio_off_and_speech_wants_its_program():
    files = {BOOT_CONFIG: b"dtparam=spi=on,audio=on\n", "usr/bin/espeak-ng": None}
    assert troubles('grid.driver = "pwm"\ntable.speech = true', files).keys() == {"PWM", "Speech"}


def test_the_sound_cards_are_listed():
    assert "Sound: vc4-hdmi, USB Audio Device (USB); speech goes to USB" in doctor("--sim").output
    assert "ok    Sound: vc4-hdmi; no speaker" in doctor("--sim --fault no-speaker").output


@pytest.mark.parametrize("gone", [SPEAKER, "proc/asound/cards"])
def test_speech_wants_a_speaker(gone):
    assert "Plug in a USB speaker" in troubles("table.speech = true", {gone: None})["Sound"]


def test_a_headphone_socket_will_do_for_speech():
    cards = b" 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
    assert troubles("table.speech = true", {"proc/asound/cards": cards}) == {}


@pytest.mark.skipif(pi_model() is not None, reason="this is a Pi")
@pytest.mark.parametrize("line", ["--build starter", "--build starter --test keys"])
def test_off_a_pi_it_points_to_the_simulator(line):
    result = doctor(line)
    assert result.exit_code == 1 and "doctor --sim" in result.output


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--fault no-spi", "Add --sim"),
        ("--sim --fault gremlins", "keypad-reversed"),
        ("--sim --fault panels-shuffled", "--build luminous"),
        ("--sim --test keys --fault daemon-running", "systemctl stop sudoku-table"),
    ],
)
def test_what_cannot_be_done_says_why(line, words):
    result = doctor(line)
    assert result.exit_code != 0 and words in result.output


def test_the_manual_lists_every_fault():
    manual = (Path(__file__).parents[2] / "docs/makers/doctor.md").read_text()
    assert set(re.findall(r"`([a-z0-9-]+)`", manual.partition("| Found by")[2])) == set(FAULTS)
