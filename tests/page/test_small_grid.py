"""A small grid on the panel, in headless Chromium."""

import pytest

from tests.page.test_browser import browser  # noqa: F401
from tests.page.visitor import Simulator, Visitor
from tests.table.test_shapes_seen import record

pytestmark = pytest.mark.slow


def test_a_click_chooses_the_large_cell_on_its_side_of_the_line(browser, tmp_path):  # noqa: F811
    (tmp_path / "game.txt").write_text(record())
    simulator = Simulator("--build", "panel", "--from", str(tmp_path / "game.txt"))
    try:
        with browser.new_context() as context:
            you = Visitor(context.new_page(), simulator.url)
            you.sees("Errors")
            straddling = you.page.locator("#r5c5")  # the two walls cross in it
            size = straddling.bounding_box()
            for across, down, keys in ((0.8, 0.2, "[2][4]"), (0.2, 0.8, "[4][2]")):
                place = {"x": across * size["width"], "y": down * size["height"]}
                straddling.click(position=place)
                you.type("1#")
                you.sees(keys)
    finally:
        simulator.stop()
