"""No committed file is behind its source."""

import shutil

import pytest

from hardware.generate import texts
from hardware.generate.guide.pictures import PICTURES
from hardware.generate.guide.slicing import TIMES
from hardware.generate.pieces import PIECES
from hardware.generate.stamps import stale
from hardware.generate.tools import HARDWARE

FIX = "run `make hardware`, and delete any file that it no longer makes"
STEPS = {f"guide/{name}.png" for name in PICTURES}
PAGES = {f"printable/{piece.pages}" for piece in PIECES if piece.drilled}
GENERATED = ("schematics", "wiring", "parts")


@pytest.mark.hardware
def test_schematics_lists_and_tables_are_fresh(drawn_netlists):
    made = texts.drawn() | texts.from_netlists(drawn_netlists)
    files = [HARDWARE / "power.md", HARDWARE / "hat/bom.csv"]
    files += [path for top in GENERATED for path in (HARDWARE / top).rglob("*")]
    kept = {
        path.relative_to(HARDWARE).as_posix(): path.read_text(encoding="utf-8")
        for path in files
        if path.is_file() and path.suffix not in (".svg", ".kicad_prl", ".kicad_pcb")
    }
    assert sorted(n for n in made.keys() | kept.keys() if made.get(n) != kept.get(n)) == [], FIX


@pytest.mark.hardware
def test_pictures_and_meshes_are_fresh():
    assert stale(HARDWARE) == set(), FIX


@pytest.mark.hardware
@pytest.mark.parametrize(
    ("changed", "spoilt"),
    [
        ("schematics/touch/cells.kicad_sch", {"schematics/touch/cells.svg"}),
        ("generate/hat/layout.py", {"schematics/hat/hat.kicad_pcb"}),
        ("hat/gerbers.zip", {"hat/gerbers.zip"}),
        ("wiring/console.yml", {"wiring/console.svg"}),
        ("printable/source/sizes.scad", {f"printable/{p.file}" for p in PIECES} | PAGES | STEPS),
        ("generate/paper_templates.py", PAGES),
        ("printable/steps.scad", STEPS),
        ("printable/slicer.ini", {TIMES}),
        ("printable/caps.stl", {"printable/caps.stl", TIMES}),
        ("printable/left-over.stl", {"printable/left-over.stl"}),
    ],
)
def test_a_change_is_found(tmp_path, changed, spoilt):
    root = shutil.copytree(HARDWARE, tmp_path / "hardware")
    with (root / changed).open("ab") as file:
        file.write(b" ")
    assert stale(root) == spoilt | stale(HARDWARE)


@pytest.mark.hardware
def test_a_missing_picture_is_found(tmp_path):
    root = shutil.copytree(HARDWARE, tmp_path / "hardware")
    (root / "wiring/controls.svg").unlink()
    assert "wiring/controls.svg" in stale(root)
