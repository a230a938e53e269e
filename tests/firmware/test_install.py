import errno
import json
import os

import pytest
from click.testing import CliRunner

from pi_app.cli import main
from pi_app.link import FIRMWARE
from pi_app.link.install.drive import CIRCUITPYTHON, Drive
from pi_app.link.install.firmware import stock_roles
from sudoku_pico.role import parse
from tests.firmware.drives import BANNER, blank_drive


@pytest.fixture
def drive(tmp_path):
    return blank_drive(tmp_path / "CIRCUITPY")


def install(*args, fails=False):
    result = CliRunner().invoke(main, ["firmware", "install", *map(str, args)])
    assert bool(result.exit_code) == fails, result.output
    assert isinstance(result.exception, SystemExit | None)
    return result.output


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def role_on(drive):
    return parse((drive / "role.json").read_bytes())


@pytest.mark.parametrize("role", stock_roles())
def test_a_blank_pico_gets_everything_and_a_second_install_changes_nothing(drive, role):
    assert "Moved code.py to set-aside/1-code.py" in install(role, drive)
    files = contents(drive)
    assert files["role.json"] == stock_roles()[role].read_bytes()
    assert {"main.py", "boot.py", "safemode.py", "lib/neopixel.py"} < files.keys()
    assert {"lib/adafruit_mpr121.py", "lib/sudoku_pico/wiring.py"} < files.keys()
    assert "code.py" not in files
    assert "Moved" not in install(role, drive)
    assert contents(drive) == files


def test_the_way_to_get_the_drive_back_is_that_of_the_role(drive):
    touch, panel = install("touch", drive), install("panel", drive)
    assert "join GP22 to ground" in touch and "button A" not in touch
    assert "hold button A (on a Pico, join GP14 to ground)" in panel and "GP22" not in panel


def test_nothing_of_the_users_is_lost_or_moved_in_silence(drive):
    install("touch", drive)
    theirs = ["code.py", "main.txt", "main.py", "lib/neopixel.py", "lib/sudoku_pico/leds.py"]
    for name in (*theirs, "notes.txt"):
        (drive / name).write_text(f"my {name}")
    output = install("touch", drive)
    files = contents(drive)
    assert files["notes.txt"] == b"my notes.txt"
    assert b"Hello World" in files["set-aside/1-code.py"]
    for name in theirs:
        assert f"Moved {name} to" in output
        assert f"my {name}".encode() in files.values()


def test_an_older_release_is_replaced_without_fuss(drive):
    older = Drive(drive, print)
    files = {"main.py": b"old", "lib/sudoku_pico/dropped.py": b"no longer shipped"}
    for name, data in files.items():
        older.put(name, data)
    older.sign_for(files)
    (drive / "lib/sudoku_pico/mine.py").write_text("my own")
    assert "main.py to" not in install("touch", drive)
    assert (drive / "main.py").read_bytes() == (FIRMWARE / "main.py").read_bytes()
    assert not (drive / "lib/sudoku_pico/dropped.py").exists()
    assert (drive / "lib/sudoku_pico/mine.py").read_text() == "my own"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_edited_pins_and_the_seat_outlast_an_update(drive, encoding):
    install("console", drive, "--seat", 2)
    edited = (drive / "role.json").read_text().replace("GP14", "GP20")
    (drive / "role.json").write_text(edited, encoding)
    assert "Kept" in install("console", drive)
    assert (role_on(drive).button, role_on(drive).seat) == ("GP20", 2)
    install("console", drive, "--seat", 0)
    assert (role_on(drive).button, role_on(drive).seat) == ("GP20", 0)


@pytest.mark.parametrize("old", [b'{"role": "gird"}', stock_roles()["touch-mpr121"].read_bytes()])
def test_a_broken_or_different_role_is_set_aside(drive, old):
    (drive / "role.json").write_bytes(old)
    assert "Moved role.json" in install("touch", drive)
    assert (drive / "set-aside/1-role.json").read_bytes() == old
    assert len(role_on(drive).rows) == 9


def test_a_role_of_ones_own_is_checked_before_anything_is_written(drive, tmp_path):
    luminous, touch = (json.loads(stock_roles()[n].read_text()) for n in ("luminous", "touch"))
    own, before = tmp_path / "own.json", contents(drive)
    own.write_text(json.dumps(luminous | {"matrix": touch["matrix"]}))
    assert "own.json: needs 28 pins" in install(own, drive, fails=True)
    assert contents(drive) == before
    own.write_text(json.dumps(luminous | {"power": {"pin": "GP16"}}))
    install(own, drive)
    assert role_on(drive).power == "GP16"


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("holiday.jpg", "", "not a CIRCUITPY drive"),
        ("boot_out.txt", "something else", "not a CIRCUITPY drive"),
        ("INFO_UF2.TXT", "UF2 Bootloader", "bootloader"),
        ("boot_out.txt", BANNER.replace("10.3.1", "8.2.0"), "8.2.0, which is too old"),
        ("boot_out.txt", BANNER.replace("raspberry_pi_pico", "qtpy"), "not a Raspberry Pi Pico"),
    ],
)
def test_any_other_drive_is_refused_untouched(tmp_path, name, text, says):
    (tmp_path / name).write_text(text)
    assert says in install("touch", tmp_path, fails=True)
    assert os.listdir(tmp_path) == [name]


def test_wrong_arguments_name_the_fix(drive):
    assert "console, luminous" in install("starter", drive, fails=True)
    assert "not a console" in install("touch", drive, "--seat", 1, fails=True)
    assert "not a CIRCUITPY drive" in install("touch", drive / "nowhere", fails=True)


def test_a_full_drive_is_explained_and_keeps_no_half_file(drive, monkeypatch):
    def full(fd):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(drive)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in install("touch", drive, fails=True)
    assert contents(drive) == before


def test_the_stubs_and_the_manual_name_the_same_circuitpython():
    assert f"STUBS_VERSION := {CIRCUITPYTHON}\n" in (FIRMWARE / "targets.mk").read_text()
    assert (
        f"CircuitPython {CIRCUITPYTHON}"
        in (FIRMWARE.parent / "docs/makers/firmware.md").read_text()
    )


def test_an_interstate_75_that_was_a_console_becomes_a_panels_driver(tmp_path):
    drive = blank_drive(tmp_path, BANNER.replace("raspberry_pi_pico", "pimoroni_interstate75"))
    install("console", drive)
    assert "is for another role" in install("panel", drive)
    assert role_on(drive).panel_pins
