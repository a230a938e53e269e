"""What must hold before anything is changed."""

import importlib.util
import os
import re
import sys
from pathlib import Path

from pi_app.errors import UserError
from pi_app.service.installer import boot, card
from pi_app.service.installer.host import Host

CONFIG = "/etc/sudoku-table/config.toml"
_BUILD = re.compile(r"""^[\ufeff \t]*build\s*=\s*["'](\w+)["']""", re.MULTILINE)


def check_rights(host: Host) -> None:
    """Raises UserError if the installer lacks root, or its changes would not last."""
    if not host.dry_run and host.root == Path("/") and os.geteuid() != 0:
        raise UserError("this needs root. Put sudo before the command, or add --dry-run.")
    if re.search(r"\boverlayroot=tmpfs", host.read("/proc/cmdline") or ""):
        raise UserError(
            "the root is read-only, so the changes would be gone after a reboot. "
            "Turn the overlay off first: see docs/makers/install.md."
        )


def check_system(host: Host) -> None:
    """Raises UserError unless this is a system that the table can be installed on."""
    if host.read(boot.CONFIG) is None:
        raise UserError(
            f"{host.path(boot.CONFIG)} is missing, so this is not Raspberry Pi OS Bookworm or "
            "later. To play on this computer, run: make play"
        )
    # A 32-bit system may run a 64-bit kernel, so the machine's name does not tell.
    if sys.maxsize < 2**32:
        raise UserError("this Raspberry Pi OS is 32-bit. Write the 64-bit one to the card.")
    if importlib.util.find_spec("ensurepip") is None:
        raise UserError("Python's venv is missing. Run: sudo apt install python3-venv")


def warnings(host: Host) -> list[str]:
    """Returns what to warn of, on a system that is not Raspberry Pi OS."""
    return [] if host.path("/etc/rpi-issue").exists() else [f"Warning: {card.NOT_PI_OS}"]


def build_in(config: str) -> str | None:
    """Returns the build that a config's text names, if it names one."""
    found = _BUILD.search(config)
    return found[1] if found else None


def check_build(host: Host, build: str | None, builds: list[str]) -> None:
    """Raises UserError if no build is known, or the config names another than `build`."""
    config = host.read(CONFIG)
    if config is None and build is None:
        raise UserError(f"say which table this is: --build {' or '.join(builds)}.")
    configured = build_in(config or "")
    if build and configured and configured != build:
        raise UserError(
            f"{CONFIG} says that this is the {configured} build, and the installer never "
            f"changes a config. Edit its `build` line, or leave out --build {build}."
        )
