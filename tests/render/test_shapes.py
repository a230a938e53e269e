"""Each shape on each kind of grid that offers it, and on the OLED."""

import os
from itertools import chain, product

import pytest
from msgspec.structs import replace
from PIL import Image

from pi_app.contract import shows
from pi_app.contract.placement import cell_under
from pi_app.contract.scene import (
    BoxScreen,
    CellLook,
    Glow,
    GridScene,
    Ink,
    Picture,
    PictureScreen,
    digit_colour,
)
from pi_app.render.layouts import LAYOUTS
from pi_app.render.oled import draw, overflows
from pi_app.sudoku.geometry import CLASSIC, Geometry
from tests.flashes import by_cells, most_flashes
from tests.render import pictures
from tests.render.shapes import (
    GEOMETRIES,
    OFFERED,
    for_a_child,
    keyed,
    on_the_oled,
    solution,
    waiting,
)
from tests.render.test_oled import REFERENCE
from tests.render.test_shows import SUPPLIES, led, lit, painter
from tests.sudoku.test_shapes import windoku  # noqa: F401

offered = pytest.mark.parametrize(("size", "shape"), OFFERED)
small = pytest.mark.parametrize("shape", ["4x4", "6x6"])


def paint(size, geometry, looks=(), **more):
    """`looks` is by cell, and the other cells are empty."""
    cells = tuple(dict(looks).get(cell, CellLook()) for cell in range(81))
    return painter(size).paint(GridScene(cells, geometry=geometry, **more))


def changed(before, after, size):
    return lit(bytes(a != b for a, b in zip(before, after, strict=True)), size)


def pixels(size, geometry, cell):
    return {divmod(n, size)[::-1] for n in chain(*LAYOUTS[size].cell_rows(cell, geometry))}


def finger_on(size, pixel):
    """Where a touch over an LED is, worked out from the face's millimetres."""
    layout = LAYOUTS[size]
    first, last = (sum(layout.cell_span(layout.face, index)) / 2 for index in (0, 8))
    middles = (sum(layout.face.sizes.window(n)) / 2 for n in pixel)
    return tuple(0.5 + 8 * (mm - first) / (last - first) for mm in middles)


@offered
def test_a_finger_on_any_light_of_a_cell_means_that_cell(size, shape):
    geometry, draws_lines = GEOMETRIES[shape], LAYOUTS[size].draws_lines
    scene, empty = GridScene(geometry=geometry), paint(size, geometry)
    for cell in geometry.cells if geometry.size < 9 else range(0, 81, 10):
        seen = changed(empty, paint(size, geometry, {cell: CellLook(glow=Glow.BRIGHT)}), size)
        assert {cell_under(scene, finger_on(size, dot), draws_lines) for dot in seen} == {cell}


@pytest.mark.parametrize("shape", GEOMETRIES)
def test_in_large_print_a_finger_means_the_enlarged_cell(shape):
    geometry, box = GEOMETRIES[shape], (shows.LargeBox(box=3),)
    empty = paint(64, geometry, shows=box)
    for cell in geometry.blocks[3]:
        frame = paint(64, geometry, {cell: CellLook(2, 1, Ink.SOLID)}, shows=box, facing=cell % 4)
        scene, seen = GridScene(geometry=geometry, shows=box), changed(empty, frame, 64)
        assert {cell_under(scene, finger_on(64, dot), True) for dot in seen} == {cell}


@small
@pytest.mark.parametrize("size", [9, 48])
def test_among_printed_lines_each_box_has_a_printed_box_and_the_rest_is_dark(size, shape):
    geometry = GEOMETRIES[shape]
    everywhere = dict.fromkeys(range(81), CellLook(glow=Glow.BRIGHT))
    boxes = [set().union(*(pixels(size, geometry, n) for n in box)) for box in geometry.boxes]
    assert lit(paint(size, geometry, everywhere), size) == set().union(*boxes)
    printed = [{(3 * x // size, 3 * y // size) for x, y in box} for box in boxes]
    assert printed == [{(n % 2, n // 2)} for n in range(geometry.size)]
    floor = lit(paint(size, geometry), size)
    assert all(floor & pixels(size, geometry, cell) for cell in geometry.cells)


@small
@pytest.mark.parametrize("pips", [False, True])
def test_on_the_panel_digits_are_large_and_turn_where_they_stand(shape, pips):
    geometry, figures = GEOMETRIES[shape], set()
    inside = pixels(64, geometry, 10)
    (left, top), (right, _bottom) = min(inside), max(inside)
    assert right - left >= 50 // geometry.size
    for digit in geometry.digits:
        looks = {10: CellLook(digit, digit_colour(digit), Ink.SOLID)}
        frames = (paint(64, geometry, looks, pips=pips, facing=facing) for facing in (0, 1))
        upright, turned = (changed(paint(64, geometry), frame, 64) for frame in frames)
        assert turned == {(right - y + top, top + x - left) for x, y in upright} <= inside
        figures.add(frozenset(upright))
    assert len(figures) == geometry.size


@pytest.mark.parametrize("size", SUPPLIES)
@pytest.mark.parametrize("shape", ["x", "windoku"])
def test_the_cells_of_extra_units_are_tinted_and_no_others(size, shape):
    geometry = Geometry(shape)
    for look in (CellLook(), CellLook(8, ink=Ink.SOLID)):
        looks = dict.fromkeys(range(81), look)
        tint = changed(paint(size, CLASSIC, looks), paint(size, geometry, looks), size)
        assert {n for n in range(81) if tint & pixels(size, geometry, n)} == geometry.tinted
    plain, tinted = (draw(on_the_oled(GridScene(geometry=each))) for each in (CLASSIC, geometry))
    assert plain != tinted


@pytest.mark.parametrize("brightness", [20, 100])
def test_a_jigsaws_walls_are_solid_and_its_other_lines_are_dotted_and_weaker(brightness):
    geometry = GEOMETRIES["jigsaw"]
    frame = paint(64, geometry, brightness=brightness)
    for (row, column), (right, down) in product(product(range(8), repeat=2), ((1, 0), (0, 1))):
        cell = 9 * row + column
        line = [(7 * column + (7 if right else n), 7 * row + (7 if down else n)) for n in (3, 4)]
        weaker, stronger = sorted(max(led(frame, 64, *dot)) for dot in line)
        if geometry.box_of(cell) == geometry.box_of(cell + right + 9 * down):
            assert weaker == 0 < stronger < 10
        else:
            assert weaker > 25


def test_a_jigsaws_blocks_are_marked_and_the_chosen_one_is_fenced():
    empty = paint(64, GEOMETRIES["jigsaw"])
    (mark,) = {led(empty, 64, *dot) for dot in product((21, 42), (1, 20, 21, 22, 42, 62))}
    assert mark[0] > 50 > mark[1]
    scene = keyed(GEOMETRIES["jigsaw"])
    bare, fenced = (painter(64).paint(each) for each in (replace(scene, keys=()), scene))
    fence = {dot for dot in product(range(21, 43), repeat=2) if {21, 42} & set(dot)}
    assert fence <= lit(fenced, 64)
    assert len(fence & changed(bare, fenced, 64)) >= len(fence) / 2


@pytest.mark.parametrize(("size", "shape"), [each for each in OFFERED if each[0] > 9])
@pytest.mark.parametrize("facing", [0, 1])
def test_keys_hide_no_digit_and_each_empty_cell_of_the_block_shows_its_own(size, shape, facing):
    geometry = GEOMETRIES[shape]
    for scene in (replace(state(geometry), facing=facing) for state in (waiting, keyed)):
        bare, frame = (painter(size).paint(each) for each in (replace(scene, keys=()), scene))
        labels = changed(bare, frame, size)
        digits = {n: replace(look, glow=Glow.NONE, marks=0) for n, look in enumerate(scene.cells)}
        numerals = changed(
            paint(size, geometry), paint(size, geometry, digits, facing=facing), size
        )
        assert not [dot for dot in labels & numerals if max(led(bare, size, *dot)) > max(bare) / 3]
    for (cell,) in (label.cells for label in scene.keys):
        assert bool(labels & pixels(size, geometry, cell)) != bool(scene.cells[cell].digit)


@offered
def test_the_fullest_pictures_fit_the_supply_and_no_show_flashes(size, shape):
    geometry, draw_ma = GEOMETRIES[shape], LAYOUTS[size].current.draw_ma
    cell, eight = geometry.cells[-2], CellLook(min(8, geometry.size), ink=Ink.SOLID)
    solved = tuple(CellLook(digit, ink=Ink.SOLID) for digit in solution(geometry))
    full = GridScene(solved, geometry=geometry, keys=waiting(geometry).keys)
    units = tuple(unit.cells for unit in geometry.units if cell in unit.cells)
    for scene in (full, replace(full, pips=True), keyed(geometry), for_a_child(geometry)):
        assert draw_ma(painter(size).paint(scene)) <= SUPPLIES[size]
    for show in (
        shows.Turn(since=0, seat=2, length_ms=2000, wants_tap=True),
        shows.Hold(since=0, seat=3, cell=cell, length_ms=1500),
        shows.Verdict(since=0, seat=4, cell=cell, was=eight, stands=False),
        shows.Sweep(since=0, seat=4, cell=cell, units=units),
    ):
        times = range(0, show.lasts_ms or 1500, 84)
        film = [(ms, painter(size).paint(replace(full, shows=(show.at(ms),)))) for ms in times]
        assert max(draw_ma(frame) for _ms, frame in film) <= SUPPLIES[size]
        assert len({frame for _ms, frame in film}) > 1
        assert most_flashes(by_cells(film, size)) <= 3


def test_a_sweep_keeps_to_an_irregular_region():
    geometry = GEOMETRIES["jigsaw"]
    region, empty, swept = geometry.boxes[4], paint(64, geometry), set()
    sweep = shows.Sweep(since=0, seat=2, cell=region[0], units=(region,))
    for ms in range(0, sweep.lasts_ms, 84):
        swept |= changed(empty, paint(64, geometry, shows=(sweep.at(ms),)), 64)
    assert {n for n in range(81) if swept & pixels(64, geometry, n)} == set(region)


def screens():
    for shape, geometry in GEOMETRIES.items():
        block, scene = geometry.blocks[1], waiting(geometry)
        yield f"{shape}-waiting", on_the_oled(scene, lines=("Meditation",))
        yield f"{shape}-keyed", on_the_oled(keyed(geometry), lines=("Meditation",))
        digits, marks = tuple(scene.cells[n].digit for n in block), (0b1101,) * len(block)
        yield f"{shape}-box", BoxScreen(digits=digits, marks=marks, geometry=geometry, block=1)
    for geometry in (GEOMETRIES["4x4"], GEOMETRIES["6x6"]):
        keys, scene = tuple(geometry.digits), for_a_child(geometry)
        yield f"{geometry.shape}-dice", on_the_oled(scene, pips=True, digit_keys=keys)
    keys = (("#", Picture.PLAY), ("*", Picture.HOME), ("1", Picture.CUP), ("2", Picture.CLOTH))
    yield (
        "stars",
        PictureScreen(picture=Picture.STAR, number=12, steps=(2, 5), keys=keys, name="Mia"),
    )


@pytest.mark.parametrize(("name", "screen"), list(screens()), ids=[name for name, _ in screens()])
def test_a_screen_is_its_reference_picture(name, screen):
    picture, path = draw(screen), REFERENCE / f"{name}.png"
    if os.environ.get("UPDATE_PICTURES"):
        Image.frombytes("1", (128, 64), picture).save(path)
    with Image.open(path) as reference:
        assert picture == reference.tobytes()
    assert overflows(screen) == []


def test_each_wordless_picture_is_its_own():
    assert len({draw(PictureScreen(picture=each)) for each in Picture}) == len(Picture)


@pytest.mark.slow
def test_the_manuals_pictures_can_be_made(tmp_path):
    pictures.save_all(tmp_path)
    assert len({path.read_bytes() for path in tmp_path.glob("shapes-*.png")}) == 4


@small
def test_on_single_lights_a_turns_border_keeps_away_from_a_small_grid(shape):
    geometry, turn = GEOMETRIES[shape], shows.Turn(seat=2, length_ms=30_000)
    border = changed(paint(9, geometry), paint(9, geometry, shows=(turn,)), 9)
    assert {(8, y) for y in range(9)} <= border
    cells = lit(paint(9, geometry), 9)
    assert min(max(abs(x - a), abs(y - b)) for x, y in border for a, b in cells) == 2


def test_no_key_is_labelled_over_a_show_that_hides_the_cells():
    scene = replace(waiting(GEOMETRIES["6x6"]), shows=(shows.Stars(ms=2000),))
    assert painter(64).paint(scene) == painter(64).paint(replace(scene, keys=()))


@small
def test_on_single_lights_an_area_stands_well_above_a_small_grids_floor(shape):
    geometry = GEOMETRIES[shape]
    area = paint(9, geometry, {0: CellLook(glow=Glow.AREA)})
    assert max(area) >= 5 * max(paint(9, geometry))
