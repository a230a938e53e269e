"""The shows, frame by frame, on each kind of grid."""

import itertools
import math
from functools import cache

import pytest
from msgspec.structs import replace

from pi_app.contract import shows
from pi_app.contract.scene import CellLook, Glow, GridScene, Ink, ListScreen, Row, Show
from pi_app.render import text
from pi_app.render.bitmap import dots_of
from pi_app.render.layouts import LAYOUTS
from pi_app.render.leds import GridPainter
from pi_app.render.numerals import LARGE_NUMERALS, NUMERALS
from pi_app.render.shows import DRAWINGS
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, bit
from pi_app.text.catalogues import language
from pi_app.text.message import _, plain
from tests.flashes import by_cells, most_flashes
from tests.render.gallery import SOLUTION
from tests.render.test_colour_vision import APART, VISIONS, closest_pair, lab, times

SUPPLIES = {9: 2400, 48: 8000, 64: 2400}
every_grid = pytest.mark.parametrize("size", SUPPLIES)
with_numerals = pytest.mark.parametrize("size", [48, 64])

EMPTY = (CellLook(),) * 81
FULL = tuple(CellLook(digit, ink=Ink.SOLID) for digit in SOLUTION)
BOARD = tuple(
    CellLook() if cell % 4 == 1 else CellLook(SOLUTION[cell], max(0, cell % 7 - 2), Ink.SOLID)
    for cell in CELLS
)
MENU = ListScreen(
    title=_("Settings"),
    rows=tuple(Row(_("Brightness"), plain("80%"), key) for key in "12345"),
    prompt=_("[#] yes  [*] no"),
)
IN_PLAY = {
    "turn": shows.Turn(since=0, seat=4, length_ms=7000),
    "untaken turn": shows.Turn(since=0, seat=2, length_ms=7000, wants_tap=True),
    "hold": shows.Hold(since=0, seat=3, cell=32, length_ms=1500),
    "right": shows.Verdict(since=0, seat=2, cell=32, was=BOARD[32], stands=True),
    "wrong": shows.Verdict(since=0, seat=4, cell=32, was=BOARD[32], stands=False),
    "sweep": shows.Sweep(
        since=0, seat=4, cell=30, units=(CLASSIC.rows[3], CLASSIC.columns[3], CLASSIC.boxes[4])
    ),
}
SHOWS = IN_PLAY | {
    "win": shows.Win(since=0, seats=(4,), names=(plain("Maximilian"),), score=plain(1250)),
    "tie": shows.Win(since=0, seats=(1, 2, 3), names=tuple(map(plain, "ABC")), score=plain(8)),
    "star": shows.Stars(since=0),
    "welcome": shows.Welcome(since=0),
    "text": shows.LargeText(since=0, screen=MENU),
}
painter = cache(lambda size: GridPainter(size, SUPPLIES[size]))


def paint(size, show, cells=EMPTY, **style):
    return painter(size).paint(GridScene(cells, shows=(show,) if show else (), **style))


@cache
def film(size, name, cells=BOARD, calm=False):
    """A frame before the show, and each of its own, at the times that it asks for."""
    show, now, frames = SHOWS[name], 0, [(-1, paint(size, None, cells))]
    while now is not None and now < (show.lasts_ms or getattr(show, "length_ms", 7000)):
        shown = show.at(now, calm)
        frames.append((now, paint(size, shown, cells)))
        now = shown and shown.changes_at()
    return frames


def led(frame, size, x, y):
    return tuple(frame[3 * (size * y + x) :][:3])


def lit(frame, size):
    return {divmod(place // 3, size)[::-1] for place, value in enumerate(frame) if value}


def test_every_kind_of_show_has_a_drawing():
    assert set(DRAWINGS) == set(Show.__subclasses__())


def test_the_count_of_flashes_can_fail():
    def blinking(ms):
        return [(n * ms, bytes((9 * (n % 2), 0, 50))) for n in range(20)]

    assert (most_flashes(blinking(167)), most_flashes(blinking(125))) == (3, 4)


@every_grid
@pytest.mark.parametrize("name", SHOWS)
def test_nothing_flashes_more_than_three_times_a_second(size, name):
    """Nor does any one LED, but where the sparks of two fireworks cross it."""
    assert most_flashes(by_cells(film(size, name), size)) <= 3
    if size > 9 and not isinstance(SHOWS[name], shows.Win | shows.Stars):
        assert most_flashes(film(size, name)) <= 3


@every_grid
@pytest.mark.parametrize("name", SHOWS)
def test_a_show_moves_at_most_twelve_times_a_second_and_fits_the_supply(size, name):
    moments, frames = zip(*film(size, name, FULL)[1:], strict=True)
    assert min(later - sooner for sooner, later in itertools.pairwise(moments)) > 1000 / 12
    assert max(map(LAYOUTS[size].current.draw_ma, frames)) <= SUPPLIES[size]
    assert len(set(frames)) > 1 or (name, size) == ("text", 9)


@with_numerals
@pytest.mark.parametrize("name", IN_PLAY)
@pytest.mark.parametrize(("facing", "brightness"), [(0, 100), (1, 20)])
def test_in_play_every_numeral_keeps_its_shape(size, name, facing, brightness):
    style = {"facing": facing, "brightness": brightness}
    eights = tuple(replace(look, digit=8) if look.digit else look for look in BOARD)
    layout, plain_frame = LAYOUTS[size], paint(size, None, BOARD, **style)
    side = layout.cell_side
    spots = itertools.product(range(1, side - 1), range(5))
    spots = [(side - 1 - y, x) if facing else (x, y) for x, y in spots]
    places = [
        3 * layout.cell_rows(cell)[y][x] for cell in CELLS if eights[cell].digit for x, y in spots
    ]
    shape = [any(plain_frame[place : place + 3]) for place in places]
    for now, _frame in film(size, name)[1::3]:
        frame = paint(size, SHOWS[name].at(now), BOARD, **style)
        assert [any(frame[place : place + 3]) for place in places] == shape


@pytest.mark.parametrize("name", SHOWS)
def test_with_pens_only_a_number_that_must_be_wiped_is_orange(name):
    for _now, frame in film(9, name):
        lights = enumerate(zip(frame[::3], frame[1::3], frame[2::3], strict=True))
        orange = {cell for cell, (red, green, blue) in lights if red > green > blue}
        assert orange <= ({32} if name == "wrong" else set())


@pytest.mark.parametrize("name", IN_PLAY)
def test_with_pens_a_show_leaves_a_cell_that_is_asked_for_as_it_is(name):
    asked = (CellLook(glow=Glow.ALARM), CellLook(glow=Glow.BRIGHT, glow_colour=1), *BOARD[2:])
    assert len({frame[:6] for _now, frame in film(9, name, asked)}) == 1


@every_grid
@pytest.mark.parametrize("seat", [1, 2, 3, 4])
def test_a_turn_drains_alike_on_all_four_sides_and_keeps_its_seats_corner(size, seat):
    last = LAYOUTS[size].origin(8) + LAYOUTS[size].cell_side - (size != 64)
    corners = [(0, 0), (last, 0), (last, last), (0, last)]
    middle = range(size // 9 + 1, last - size // 9)
    lengths = []
    for ms in range(6000, 30_000, 6000):
        turn = shows.Turn(since=0, seat=seat, length_ms=30_000).at(ms)
        on = lit(paint(size, turn), size)
        sides = [
            sum((n, edge)[::way] in on for n in middle) for edge in (0, last) for way in (1, -1)
        ]
        assert len(set(sides)) == 1
        lengths.append(sides[0])
    assert lengths == sorted(lengths, reverse=True) and lengths[0] > lengths[-1] > 0
    assert [corner in on for corner in corners] == [n == seat for n in (1, 2, 3, 4)]


@every_grid
@pytest.mark.parametrize("vision", VISIONS)
def test_the_borders_of_the_four_seats_stay_apart(size, vision):
    turns = [shows.Turn(seat=seat, length_ms=None) for seat in range(5)]
    lights = [led(paint(size, turn, brightness=20), size, 0, size // 2) for turn in turns]
    assert closest_pair(lights, vision) > APART


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("mover", [1, 2, 3, 4])
@pytest.mark.parametrize("wants_tap", [False, True])
def test_on_single_lights_the_owners_stay_apart_in_the_border_and_inside_it(
    vision, mover, wants_tap
):
    owners = tuple(CellLook(5, seat, Ink.SOLID) for seat in range(5))
    cells = (*FULL[:2], *owners, *FULL[7:11], *owners, *FULL[16:])
    frame = paint(
        9, shows.Turn(seat=mover, length_ms=None, wants_tap=wants_tap), cells, brightness=20
    )
    white, tinted = led(frame, 9, 2, 1), led(frame, 9, 2, 0)
    assert len(set(white)) == 1 < len(set(tinted))
    lights = [
        (owner, lab(times(VISIONS[vision], led(frame, 9, 2 + owner, row)), white))
        for owner, row in itertools.product(range(5), (0, 1))
    ]
    pairs = itertools.combinations(lights, 2)
    assert min(math.dist(a, b) for (one, a), (other, b) in pairs if one != other) > APART


@pytest.mark.parametrize("brightness", [20, 100])
def test_on_single_lights_a_typed_number_stays_fainter_than_a_written_one(brightness):
    typed, unsaved = CellLook(7, 1, Ink.FAINT, 0, Glow.AREA, 1), CellLook(7, 1, Ink.FAINT)
    cells = (*EMPTY[:10], typed, unsaved, CellLook(7, 1, Ink.SOLID), *EMPTY[13:])
    frame = paint(9, shows.Turn(seat=1, length_ms=None), cells, brightness=brightness)
    *faint, solid = (max(led(frame, 9, x, 1)) for x in (1, 2, 3))
    assert 0 < 2 * min(faint) <= 2 * max(faint) <= solid


@every_grid
def test_turned_down_only_the_turn_and_a_hold_move(size):
    moving = {name for name in SHOWS if len({f for _now, f in film(size, name, calm=True)[1:]}) > 1}
    assert moving - {"text"} == {"turn", "untaken turn", "hold"}
    assert len(film(size, "turn", calm=True)) == 1 + 7


def test_the_panel_names_the_winner_in_letters_twice_the_size_and_facing_them():
    win = shows.Win(since=0, seats=(2,), names=(plain("Mia"),)).at(0, calm=True)
    upright, turned = paint(64, win), paint(64, win, facing=2)
    green = {(x, y) for x, y in lit(upright, 64) if 26 < y < 45 and 19 < x < 44}
    left, top = (min(values) for values in zip(*green, strict=True))
    assert {((x - left) // 2, (y - top) // 2) for x, y in green} == set(
        dots_of(text.line("Mia").bits)
    )
    assert lit(turned, 64) == {(63 - x, 63 - y) for x, y in lit(upright, 64)}


@with_numerals
def test_large_text_is_in_the_tables_language_and_comes_round_again(size):
    scene = GridScene(shows=(SHOWS["text"],))
    assert painter(size).paint(scene, language("de")) != painter(size).paint(scene)
    leaves = [paint(size, SHOWS["text"].at(4500 * n)) for n in range(9)]
    count = leaves.index(leaves[0], 1)
    assert count > 1 and len(set(leaves)) == count


@with_numerals
def test_an_enlarged_box_shows_each_mark_as_a_numeral_where_its_key_lies(size):
    cells = list(EMPTY)
    cells[CLASSIC.boxes[5][7]] = CellLook(marks=bit(2) | bit(6) | bit(7))
    layout, frame = LAYOUTS[size], paint(size, shows.LargeBox(box=5), tuple(cells))
    for digit, cell in enumerate(CLASSIC.boxes[7], 1):
        rows = layout.cell_rows(cell)
        on = {(x - 1, y) for y, row in enumerate(rows) for x, n in enumerate(row) if frame[3 * n]}
        numeral = (LARGE_NUMERALS if size == 64 else NUMERALS)[digit]
        assert on == set(numeral if digit in (2, 6, 7) else ())
