"""The fixtures of the emulated Pi.

A new test takes `switch_on`. Each call boots that test's own copy of the installed card and returns
a `Table`, with `keys`, `tap`, `expect` and `lights`. Inside `with table.machine.stick(image):` a
disk image is plugged in as a USB stick; the cache's `image/bin` has `mformat` and `mcopy` to fill
one. Inside `with table.machine.input_device(driver, socket):`, `machine.type` and `machine.touch`
work QEMU's keyboard and tablet.

Wait on a condition, or on the guest's clock with `machine.wait`. The host's seconds mean nothing.
"""

import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests import outside
from tests.pi.card import IMAGE, Card
from tests.pi.machine import Machine
from tests.pi.table import BUILD, Table

_INSTALL_LIMIT_S = 3600


@pytest.fixture(scope="session")
def first_boot(tmp_path_factory):
    """A card that `sd-card` prepared, after its first boot; and how that boot ended."""
    if not (IMAGE / "card.img").exists():
        outside.missing("the emulated Pi is not built: run make test-pi")
    folder = tmp_path_factory.mktemp("first-boot")
    card = Card.copy_of(IMAGE / "card.img", folder / "card.img")
    with card.in_a_computer() as boot:
        command = Path(sys.executable).with_name("sudoku-table")
        subprocess.run([command, "sd-card", boot, "--build", BUILD], check=True)
    with closing(Machine(card, folder / "boot")) as machine:
        ending = machine.wait_for_end(_INSTALL_LIMIT_S)
    yield card, ending
    card.path.unlink()


@pytest.fixture
def card(first_boot, tmp_path):
    """This test's own copy of the installed card."""
    card = Card.copy_of(first_boot[0].path, tmp_path / "card.img")
    yield card
    card.path.unlink()


@pytest.fixture
def switch_on(card, tmp_path):
    """Each call cuts the power to the last table, and starts another from the same card."""
    boots = iter(range(1, 100))
    with ExitStack() as running:

        def start():
            running.close()
            return running.enter_context(closing(Table(card, tmp_path / f"boot-{next(boots)}")))

        yield start
