import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from hardware.generate import figures, stamps, texts
from hardware.generate.guide import pictures, slicing, tables
from hardware.generate.hat import files as hat_files
from hardware.generate.netlist import Miswired, export_netlist
from hardware.generate.paper_templates import write_pages
from hardware.generate.pieces import PIECES, shape
from hardware.generate.svg import shrink
from hardware.generate.tools import HARDWARE, ToolError, kicad, wireviz


def _write(files: dict[str, str]) -> None:
    for name, text in files.items():
        (HARDWARE / name).parent.mkdir(parents=True, exist_ok=True)
        (HARDWARE / name).write_text(text, encoding="utf-8")


def _plot(project: Path) -> None:
    """Each sheet's picture, under the sheet's own name."""
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(project, Path(scratch) / project.name)
        kicad(folder, "sch", "export", "svg", "-o", "plots", f"{project.name}.kicad_sch")
        for plot in (folder / "plots").iterdir():
            target = project / plot.name.removeprefix(f"{project.name}-")
            target.write_text(shrink(plot.read_text(encoding="utf-8")), encoding="utf-8")


def _shape_pieces(everything: bool) -> None:
    _write({figures.FILE: figures.figures_source()})
    stale = stamps.stale(HARDWARE)
    for piece in PIECES:
        name = f"printable/{piece.file}"
        if everything or name in stale:
            print(f"hardware/{name}", flush=True)
            shape(piece.call, HARDWARE / name)
        if piece.drilled:
            write_pages(HARDWARE / name, HARDWARE / "printable" / piece.pages)
    if everything or slicing.TIMES in stamps.stale(HARDWARE):
        print(f"hardware/{slicing.TIMES}", flush=True)
        slicing.slice_all()


def _make_hat(everything: bool) -> None:
    for target in hat_files.sources(HARDWARE):
        name = target.relative_to(HARDWARE).as_posix()
        if everything or name in stamps.stale(HARDWARE):  # a new board makes the rest stale
            print(f"hardware/{name}", flush=True)
            hat_files.make(target)


def _make_guide(everything: bool) -> None:
    stale = stamps.stale(HARDWARE)
    for name in pictures.PICTURES:
        if everything or f"guide/{name}.png" in stale:
            print(f"hardware/guide/{name}.png", flush=True)
            pictures.render(name)
    for page in tables.PAGES:
        text = page.read_text(encoding="utf-8")
        page.write_text(tables.with_fresh_table(page, text), encoding="utf-8")


def _rebuild(everything: bool) -> None:
    _shape_pieces(
        everything
    )  # first, since the parts lists give the sheets' sizes and the filament
    _write(texts.drawn())
    projects = sorted(path.parent for path in HARDWARE.glob("schematics/*/*.kicad_pro"))
    netlists = {p.name: export_netlist(p / f"{p.name}.kicad_sch") for p in projects}
    _write(texts.from_netlists(netlists))
    stale = {HARDWARE / name for name in stamps.stale(HARDWARE)}

    def due(*targets: Path) -> bool:
        wanted = [target for target in targets if everything or target in stale]
        for target in wanted:
            print(target.relative_to(HARDWARE.parent), flush=True)
        return bool(wanted)

    for project in projects:
        if due(*(sheet.with_suffix(".svg") for sheet in project.glob("*.kicad_sch"))):
            _plot(project)
    for harness in sorted(HARDWARE.glob("wiring/*.yml")):
        if due(harness.with_suffix(".svg")):
            wireviz(harness)
    _make_hat(everything)
    _make_guide(everything)
    stamps.stamp(HARDWARE)


@click.command()
@click.option("--all", "everything", is_flag=True, help="Remake fresh pictures and meshes too.")
def main(everything: bool) -> None:
    """Brings every generated file under hardware/ up to date."""
    try:
        _rebuild(everything)
    except (ToolError, Miswired) as error:
        sys.exit(str(error))


main()
