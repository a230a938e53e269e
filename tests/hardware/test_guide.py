"""The build guide, and the print times in it."""

import re

import pytest

from hardware.generate.guide.pictures import FOLDER, PICTURES
from hardware.generate.guide.slicing import (
    PRINTED,
    Print,
    kept_times,
    read_estimate,
    stays_on_bed,
    total,
)
from hardware.generate.guide.tables import GUIDE, PAGES, with_fresh_table
from hardware.generate.tools import HARDWARE

TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
TEXT = "\n".join(TEXTS.values())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_tables_are_fresh(page):
    assert with_fresh_table(page, TEXTS[page]) == TEXTS[page], "run `make hardware`"


@pytest.mark.parametrize("figure", [r"\| \$\d+", r"\d h,", r"350 × 350"])
def test_a_changed_figure_is_put_right(figure):
    spoilt, changes = re.subn(figure, "1", TEXTS[GUIDE], count=1)
    assert changes and with_fresh_table(GUIDE, spoilt) == TEXTS[GUIDE]


def test_the_guide_leads_with_a_build_that_needs_no_iron_and_no_printer():
    rows = re.findall(r"^\| `(.+?)` \|.*?\| \$(\d+) \| (\d+) \| ([\d.]+) h", TEXTS[GUIDE], re.M)
    (first, cost, joints, hours), (second, *_) = rows
    assert (first, joints, hours, second) == ("panel", "0", "0", "starter")
    assert int(cost) <= 180


def test_every_build_is_compared():
    compared = re.findall(r"\[parts\]\(\.\./\.\./hardware/parts/(.+?)\)", TEXT)
    assert sorted(compared) == sorted(path.name for path in HARDWARE.glob("parts/*.md"))


def test_every_step_has_a_picture_and_every_picture_a_place():
    steps = re.findall(r"^### \d+\..*?(?=^#)", TEXT, re.MULTILINE | re.DOTALL)
    assert len(steps) > 10
    assert [step for step in steps if not re.search(r"^(!\[|<img)", step, re.MULTILINE)] == []
    assert set(re.findall(r"hardware/guide/([\w-]+)\.png", TEXT)) == set(PICTURES)
    assert max(path.stat().st_size for path in FOLDER.iterdir()) < 50_000


@pytest.mark.parametrize(("build", "most_hours"), [("panel-hat", 24), ("starter-hat", 46)])
def test_the_builds_with_a_hat_print_in_a_weekend(build, most_hours):
    assert list(kept_times()) == [piece.file for piece in PRINTED]
    assert 0 < total(build).hours <= most_hours


def test_a_total_counts_each_copy_and_no_optional_piece():
    copies = {
        "control-box": 1,
        "spacers": 1,
        "strip-walls": 9,
        "starter-frame": 4,
        "seat-button": 4,
    }
    hours = sum(count * kept_times()[f"{name}.stl"].hours for name, count in copies.items())
    assert total("starter-hat").hours == pytest.approx(hours)


def test_a_print_of_over_a_day_is_read_whole():
    gcode = (
        "; total filament used [g] = 214.64\n"
        "; estimated printing time (normal mode) = 1d 2h 29m 60s\n"
        "; estimated printing time (silent mode) = 2d 1h 0m 0s\n"
    )
    assert read_estimate(gcode) == Print(26.5, 214.64)


@pytest.mark.parametrize(
    ("place", "fits"), [("X249.5 Y.4", True), ("X250.2 Y9", False), ("X9 Y-1.3", False)]
)
def test_plastic_beyond_the_bed_is_found(place, fits):
    assert stays_on_bed(f"G1 X5 Y5 E.1\nG1 {place} E.2\n") == fits
