"""The colours as they reach the LEDs at the lowest brightness, under simulated colour blindness."""

import itertools
import math
from contextlib import closing
from functools import cache

import pytest

from pi_app.config.load import preset
from pi_app.contract.scene import CellLook, Glow, GridScene, Ink
from pi_app.render.leds import GridPainter
from pi_app.render.palette import PENS
from tests.devices.rig import Rig

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear light, as PWM is.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))
APART = 30  # CIE76; about 2.3 is just noticeable
LOOKS = {
    "solid": lambda seat: CellLook(8, seat, Ink.SOLID),
    "faint": lambda seat: CellLook(8, seat, Ink.FAINT),
    "area": lambda seat: CellLook(glow=Glow.AREA, glow_colour=seat),
}
every_build = pytest.mark.parametrize("build", ["starter", "touch", "luminous", "panel"])


@cache
def decoded(build, look, brightness=20):
    """The light in the middle of a cell, for white and each seat."""
    with closing(Rig(f'build = "{build}"')) as rig:
        grid = rig.config.grid
        cells = (*map(LOOKS[look], PENS), *[CellLook()] * 76)
        rig.wait(3000)
        rig.show(
            GridPainter(grid.size, grid.supply_limit_ma).paint(
                GridScene(cells, brightness=brightness)
            )
        )
        middle = 0 if grid.size == 9 else 2
        row = rig.bench.leds()[grid.layout.origin(0) + middle]
        return [row[grid.layout.origin(seat) + middle] for seat in PENS]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def lab(light, white):
    pairs = zip(times(TO_XYZ, light), times(TO_XYZ, white), strict=True)
    x, y, z = ((a / b) ** (1 / 3) if a / b > 0.008856 else 7.787 * a / b + 4 / 29 for a, b in pairs)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest_pair(lights, vision):
    colours = [lab(times(VISIONS[vision], light), white=lights[0]) for light in lights]
    return min(itertools.starmap(math.dist, itertools.combinations(colours, 2)))


@every_build
@pytest.mark.parametrize("vision", VISIONS)
def test_the_seats_and_white_stay_apart(build, vision):
    assert closest_pair(decoded(build, "solid"), vision) > APART


@pytest.mark.parametrize("brightness", [40, 60, 80, 100])
def test_on_the_panel_they_stay_apart_where_a_hue_runs_out_of_steps(brightness):
    lights = decoded("panel", "solid", brightness)
    assert min(closest_pair(lights, vision) for vision in VISIONS) > APART


def test_red_and_green_that_a_deuteranope_confuses_are_caught():
    assert closest_pair([(8, 8, 8), (8, 2, 0), (2, 4, 0)], "deuteranopia") < APART


@every_build
@pytest.mark.parametrize("look", ["faint", "area"])
def test_faint_lights_keep_their_hue(build, look):
    pens = preset(build).grid.layout.pens
    for light, pen in zip(decoded(build, look), map(pens.get, PENS), strict=True):
        cosine = sum(a * b for a, b in zip(light, pen, strict=True)) / math.hypot(*pen)
        assert cosine > 0.96 * math.hypot(*light) > 0


@cache
def panel_lines():
    with closing(Rig('build = "panel"')) as rig:
        rig.wait(3000)
        rig.show(GridPainter(64, 2400).paint(GridScene(brightness=20)))
        leds = rig.bench.leds()
        return leds[1][7], leds[1][21]


@pytest.mark.parametrize("vision", VISIONS)
def test_the_panels_lines_are_no_seats_colour_and_far_dimmer_than_a_given(vision):
    thin, bold = panel_lines()
    white, *seats = decoded("panel", "solid")
    assert 0 < 2 * max(thin) <= max(bold) <= max(white) / 4
    for line in (thin, bold):
        assert closest_pair([white, line, *seats], vision) > 25
