"""A grid that the product does not have needs only a Layout, and a place in LAYOUTS."""

from types import SimpleNamespace

import pytest

from pi_app.config.conflicts import check_conflicts
from pi_app.config.keys import Mistake
from pi_app.config.schema import Config, GridConfig
from pi_app.contract.scene import CellLook, GridScene, Ink
from pi_app.render.layouts import LAYOUTS
from pi_app.render.layouts.layout import Face, Layout
from pi_app.render.leds import GridPainter
from pi_app.render.palette import PENS, shade
from pi_app.render.power import CurrentModel
from pi_app.render.sizes import DotGrid
from pi_app.sim.picture import table_picture


class Ruled(Layout):
    """Cells of 2x2, with blue lines between them and no walls."""

    size = 28
    cell_side = 2
    face = Face(DotGrid(5, 28, dot=4), 60, wall_colour="#000000", unlit_colour="#000000", blur_mm=0)
    current = CurrentModel(dark_ma=0.1, channel_ma=2)
    least_lit_ma = 0.2
    slow_to_send = True
    pico_role = "luminous"

    def panel_sizes(self, driver):
        return (28,) if driver == "spi" else ()

    def origin(self, index):
        return 3 * index + 1

    def draw_cell(self, look, level, facing, pips, ground):
        return (bytes(shade(PENS[look.colour], level if look.digit else 0)) * 2,) * 2

    def draw_background(self, level, geometry):
        lines = (x % 3 == 0 or y % 3 == 0 for y in range(28) for x in range(28))
        return b"".join(bytes((0, 0, level * line)) for line in lines)


@pytest.fixture
def ruled(monkeypatch):
    monkeypatch.setitem(LAYOUTS, 28, Ruled())
    return LAYOUTS[28]


@pytest.mark.parametrize("size", LAYOUTS)
def test_cells_lie_inside_the_grid_and_apart(size):
    layout = LAYOUTS[size]
    places = [place for cell in range(81) for row in layout.cell_rows(cell) for place in row]
    assert len(set(places)) == 81 * layout.cell_side**2
    assert max(places) < layout.led_count


def test_its_lines_are_counted_in_its_own_current_model(ruled):
    painter = GridPainter(28, 1000)
    full = (CellLook(8, ink=Ink.SOLID),) * 81
    frame = painter.paint(GridScene(full, brightness=100))
    assert 980 < ruled.current.draw_ma(frame) <= 1000
    assert painter.paint(GridScene(full, brightness=50))[2] == frame[2] // 2 > 0
    assert ruled.current.draw_ma(ruled.current.limit(frame, 500)) <= 500


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"supply_limit_ma": 200}, "784 LEDs draw 78 mA while dark. Use a supply that gives 235"),
        ({"panel_size": 14}, "Use 28"),
        ({"driver": "pico"}, "grid.driver cannot drive a grid of size 28"),
        ({"pressable": True}, "grid.pressable"),
    ],
)
def test_the_config_is_checked_against_it(ruled, changes, says):
    fitting = {"size": 28, "panel_size": 28}
    check_conflicts(Config(grid=GridConfig(**fitting)))
    with pytest.raises(Mistake, match=says):
        check_conflicts(Config(grid=GridConfig(**fitting | changes)))


def test_the_simulator_draws_its_cells_and_the_lines_between_them(ruled):
    frame = GridPainter(28, 1000).paint(GridScene((CellLook(8, 2, Ink.SOLID), *[CellLook()] * 80)))
    leds = [[tuple(frame[84 * y + 3 * x :][:3]) for x in range(28)] for y in range(28)]
    bench = SimpleNamespace(
        face=ruled.face, parts=dict, leds=lambda: leds, oled=lambda which: ["0" * 128] * 64
    )
    picture = table_picture(bench)
    cell, line, empty = (picture.getpixel((40 + 24 * x, 64)) for x in (1, 3, 4))
    assert cell[1] > 200 > cell[2] and line[2] > 200 > line[1] and max(empty) < 60
