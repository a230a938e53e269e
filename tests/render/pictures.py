"""Remakes the manual's pictures of the shapes: python -m tests.render.pictures FOLDER."""

import sys
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from pi_app.config.load import preset
from pi_app.contract.placement import placement
from pi_app.render.leds import GridPainter
from pi_app.sim.picture import grid_picture
from tests.render.shapes import GEOMETRIES, OFFERED, for_a_child, keyed, waiting

SIDE, MARGIN, CAPTION = 384, 16, 30


def grid(build, scene):
    """The scene on a build's grid, to scale, with no marks, and with ink on a write-on sheet."""
    scene = replace(scene, cells=tuple(replace(look, marks=0) for look in scene.cells))
    config, ink = preset(build).grid, [(0, 0)] * 81
    frame, size = GridPainter(config.size, config.supply_limit_ma).paint(scene), config.size
    leds = list(zip(frame[::3], frame[1::3], frame[2::3], strict=True))
    for cell in scene.geometry.cells if not scene.pips else ():
        look = scene.cells[cell]
        ink[placement(scene.geometry, False).board_cell(cell)] = look.digit, look.colour
    rows = [leds[start : start + size] for start in range(0, size**2, size)]
    return grid_picture(rows, config.layout.face, SIDE, ink)


def side_by_side(pictures):
    step = SIDE + MARGIN
    sheet = Image.new("RGB", (MARGIN + step * len(pictures), step + CAPTION), "#23262d")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(17)
    for index, (caption, picture) in enumerate(pictures.items()):
        sheet.paste(picture, (MARGIN + step * index, MARGIN))
        pen.text((MARGIN + step * index + SIDE // 2, step + 15), caption, "#c9ccd4", font, "mm")
    return sheet


def save_all(folder):
    for build in ("panel", "luminous", "starter"):
        shapes = (shape for size, shape in OFFERED if size == preset(build).grid.size)
        pictures = {shape: grid(build, waiting(GEOMETRIES[shape])) for shape in shapes}
        side_by_side(pictures).save(folder / f"shapes-{build}.png")
    more = {
        "A box is chosen": grid("panel", keyed(GEOMETRIES["4x4"])),
        "A jigsaw's block is chosen": grid("panel", keyed(GEOMETRIES["jigsaw"])),
        "Colours and pips": grid("panel", for_a_child(GEOMETRIES["4x4"])),
    }
    side_by_side(more).save(folder / "shapes-keys.png")


if __name__ == "__main__":
    save_all(Path(sys.argv[1]))
