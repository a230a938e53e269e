"""What the lessons teach first, which keys they offer, and the lesson of each shape."""

import pytest

from pi_app.contract.scene import GridScreen, NoticeScreen
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Technique
from pi_app.table.learn.slides import Slides
from pi_app.table.showing import grid_scene, screen_scene
from tests.family import cell_keys, record
from tests.sudoku.more_shapes.windoku import SHAPE as WINDOKU
from tests.table.shaped import pick
from tests.table.test_learn import answers, key_in, open_drill, open_lesson, read_slides
from tests.table.test_speech import SPEECH


@pytest.mark.parametrize(
    ("lesson", "entry", "words"),
    [
        ("1", "box-cell", "So [4][7] is box 4, cell 7."),
        ("2", "box-cell", "So [4][7] is box 4, cell 7."),
        ("305", "row-column", "So [4][7] is row 4, column 7."),
    ],
)
def test_a_newcomers_lesson_tells_of_the_keys_before_it_names_a_cell(family, lesson, entry, words):
    f = family(settings=f'[table]\nentry = "{entry}"')
    f.keys("B" + lesson)
    assert next(text for text in read_slides(f) if "][" in text) == words


def test_marks_are_explained_until_a_drill_has_been_solved(family):
    f = family("panel")
    f.keys("B34")
    told = [text for text in read_slides(f) if "mark" in text.lower()]
    assert told[0].startswith("A mark is") and "lie as the keys do" in told[1]
    key_in(f, *answers(f)[0])
    f.keys("*4")
    f.expect("Naked pair")
    f.keys("*1")
    f.expect("A mark is")


def test_a_drill_does_not_count_once_any_page_has_named_its_answer(family):
    f = open_drill(family, Technique.FORCING_CHAIN)
    f.keys("BB")
    f.expect("Suppose that")
    key_in(f, *f.table.page.lights().marks[0])
    f.expect("The help showed that one")
    f.keys("#B")
    key_in(f, *answers(f)[0])
    f.expect("1 of 3")


def test_after_a_wrong_answer_only_a_right_cell_stays_chosen(family):
    f = open_drill(family, Technique.NAKED_SINGLE, settings=SPEECH)
    cell, digit = answers(f)[0]
    key_in(f, f.table.page.board.digits.index(9), digit)
    f.expect("[*] try again")
    key_in(f, cell, digit % 9 + 1)
    f.expect("Not right", "Digit [1-9]")
    assert "Not right" in f.bench.spoken[-1]
    f.keys(f"{digit}#")
    f.expect("Right!")


def test_a_drill_offers_only_keys_that_work(family):
    f = open_drill(family, Technique.POINTING, "luminous", '[table]\nentry = "row-column"')
    f.expect("[0] spotlight", "[#] grid")
    f.keys("4")
    assert not f.sees("[0]") and not f.sees("[#]")
    f.keys("*B")
    assert f.sees("[B] more") and not f.sees("[C]")


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_a_spotlight_says_how_it_ends(family, build):
    f = open_drill(family, Technique.POINTING, build)
    f.keys("03")
    f.expect("[*] all digits")
    f.keys("*")
    f.expect("[0] spotlight")
    f = family(build, start=record("meditation", "1"))
    f.keys("03")
    f.wait_to_see("[*] all digits")


@pytest.mark.parametrize("technique", [Technique.CROSS_HATCHING, Technique.X_WING])
def test_with_pens_every_page_of_words_offers_the_grid(family, technique):
    f = family()
    f.keys("B")
    open_lesson(f, technique)
    while isinstance(f.table.page, Slides):
        if isinstance(screen_scene(f.table, 0), NoticeScreen):
            f.expect("[A] grid")
            f.keys("A")
            assert isinstance(screen_scene(f.table, 0), GridScreen)
        f.keys("#")


def test_a_tap_writes_and_passes_in_the_board_games_lesson(family):
    f = family()
    f.keys("B20")
    low, high = f.table.page.gaps
    f.keys(f"{cell_keys(low.cell)}{low.digit}")
    f.tap(1)
    f.expect("It scores only 2")
    f.keys(f"{cell_keys(high.cell)}{high.digit}")
    f.tap(1)
    f.expect("a second 9", "[A] grid")


@pytest.mark.parametrize("name", [*(name for name in SHAPES if name != CLASSIC.shape), "windoku"])
def test_each_shape_has_a_short_lesson_on_its_own_units(family, monkeypatch, name):
    monkeypatch.setitem(SHAPES, "windoku", WINDOKU)  # which has no lesson file, as none has
    f, title = family("panel"), f"{SHAPES[name].title}"
    f.keys("B01")
    pick(f, title)
    geometry, slides = grid_scene(f.table).geometry, f.table.page.slides
    assert geometry.shape == name
    lit = {slide.page.area for slide in slides}
    assert lit & set(geometry.boxes) and lit >= {
        unit.cells for unit in SHAPES[name].extra_units[:2]
    }
    (clash,) = (slide.board for slide in slides if slide.board.alarm)
    assert set(geometry.first_clash(clash.digits)) == set(clash.alarm)
    assert len(" ".join(read_slides(f)).split()) < 90  # under a minute, even when read aloud
    ((cell, digit),) = f.table.page.gaps
    f.keys(f"{cell_keys(cell, geometry)}{digit % geometry.size + 1}#")
    f.expect("It clashes")
    f.keys(f"{cell_keys(cell, geometry)}{digit}#")
    f.expect("Right!")
    f.keys("#")
    assert [item.label for item in f.table.page.items(f.table) if item.value] == [title]


def test_a_shape_that_the_grid_cannot_show_has_no_lesson(family):
    f = family("starter")
    f.keys("B01")
    assert f.sees("X-Sudoku") and not f.sees("Jigsaw")
