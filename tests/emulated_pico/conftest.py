"""The user's two files, boards made from them, and the table of what was measured."""

import os
import shutil
from pathlib import Path

import pytest

from pi_app.link.install.firmware import install
from tests.emulated_pico.board import Board, Files, read_boot_rom
from tests.firmware.drives import blank_drive
from tests.link.rig import Rig

_ROM_BYTES = 16384
_ROM_MARK = b"Mu\x01"  # at 0x10, in an RP2040's
_PICO_BOARD = b"raspberry_pi_pico\0"
_figures = []


def _stop(problem):
    usage = "make test-pico CIRCUITPYTHON=IMAGE.uf2 BOOTROM=FILE"
    pytest.exit(f"{problem}. Run `{usage}`; docs/developers/testing.md says where to get both.", 2)


def _named_file(variable):
    path = Path(os.environ.get(variable, "")).expanduser()
    if not path.is_file():
        _stop(f"{variable} does not name a file")
    return path.resolve()


@pytest.fixture(scope="session")
def files():
    image, boot_rom = _named_file("CIRCUITPYTHON"), read_boot_rom(_named_file("BOOTROM"))
    blocks = image.read_bytes()
    program = b"".join(blocks[at + 32 : at + 288] for at in range(0, len(blocks), 512))
    if not blocks.startswith(b"UF2\n") or _PICO_BOARD not in program:
        _stop(f"{image} is not CircuitPython for the Raspberry Pi Pico (the RP2040, with no W)")
    if len(boot_rom) > _ROM_BYTES or not boot_rom.startswith(_ROM_MARK, 0x10):
        _stop("BOOTROM is not the boot ROM of an RP2040")
    if not shutil.which("mcopy"):
        _stop("mtools, which makes the Pico's drive, is not installed")
    return Files(image, boot_rom)


@pytest.fixture(scope="module")
def switch_on(files, tmp_path_factory):
    """Makes a Rig and a Board in it, with a role installed and some files then replaced."""
    rigs = []

    def switch_on(role, replaced=()):
        drive = blank_drive(tmp_path_factory.mktemp(role) / "drive")
        wired_as = install(role, drive, None, lambda _said: None)
        for name, data in dict(replaced).items():
            (drive / name).write_bytes(data)
        rigs.append(rig := Rig())
        rig.time.workers.append(board := Board(files, drive, wired_as, rig.usb))
        return rig, board

    yield switch_on
    for rig in rigs:
        rig.time.close()


@pytest.fixture(scope="session")
def note():
    """Adds a line to the figures that are printed at the end."""
    return _figures.append


def pytest_terminal_summary(terminalreporter):
    if _figures:
        terminalreporter.section("measured, in the emulator's milliseconds")
        for line in _figures:
            terminalreporter.line(line)
