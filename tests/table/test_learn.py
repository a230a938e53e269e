"""Learn, from the keys."""

import re
from random import Random

import pytest

from pi_app.contract.scene import NoticeScreen
from pi_app.sudoku.bank import drill
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, digits_in
from pi_app.sudoku.justified import justified
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import Technique
from pi_app.table.core.seating import with_keys
from pi_app.table.core.settings import Profile
from pi_app.table.learn.drills import help_pages
from pi_app.table.learn.exercise import Exercise
from pi_app.table.learn.menu import Learn
from pi_app.table.learn.slides import Slides
from pi_app.table.learn.ticks import suggestion
from pi_app.table.menus.home import Home
from pi_app.table.showing import screen_scene
from pi_app.text.catalogues import language_codes
from tests.family import cell_keys, record
from tests.fitting import cut_texts
from tests.sudoku import reference
from tests.table.test_speech import SPEECH, hear

BUILDS = ["starter", "luminous", "panel"]


def answers(f):
    position = f.table.page.position
    return sorted(justified(cover_of(CLASSIC), position.state, position.technique))


def key_in(f, cell, digit):
    f.keys(f"{cell_keys(cell)}{digit}#")


def ticked(f):
    return [row.label for row in screen_scene(f.table, 0).rows if row.value == "✓"]


def read_slides(f):
    """Turns the pages up to the exercise, and returns the words of each."""
    texts = []
    while isinstance(f.table.page, Slides):
        screen = screen_scene(f.table, 0)
        texts.append(screen.text if isinstance(screen, NoticeScreen) else screen.lines[0])
        f.keys("#")
    return texts


def open_lesson(f, technique):
    """From the Learn menu."""
    f.keys("3" + "0" * (technique.rank // 5) + str(technique.rank % 5 + 1))


def open_drill(family, technique, build="starter", settings=""):
    f = family(build, settings)
    f.keys("B")
    open_lesson(f, technique)
    f.keys("0")
    return f


def learn_the_rule(f):
    f.keys("1#")
    f.expect("Each row", "has 1 to 9,")
    assert f.lit_cells() == list(range(36, 45))
    read_slides(f)
    f.expect("[5]")
    f.keys("5")
    f.expect("[3]")
    f.keys(f"3{f.table.page.gaps[0].digit}#")
    f.expect("Right!")
    f.keys("#")


def learn_the_board_game(f):
    f.keys("2")
    read_slides(f)
    low, high = f.table.page.gaps
    key_in(f, *low)
    f.expect("It scores only 2")
    key_in(f, *high)
    f.expect("Nine points")
    f.tap(1)
    f.expect("a second 9")
    f.wait(1)
    f.tap(1)
    f.expect("A short tap passes")
    f.hold(1)
    f.expect("It is wiped")
    f.keys("#")


def learn_a_technique(f, technique):
    open_lesson(f, technique)
    read_slides(f)
    for score in ("1 of 3", "2 of 3", "earned your tick"):
        key_in(f, *answers(f)[-1])
        f.expect("Right!", score)
        f.keys("#")
    f.keys("**")


@pytest.mark.parametrize(("setting", "area"), [("", "box"), ("524**", "row")])
def test_the_first_lesson_stops_a_slip_at_the_key_that_made_it(family, setting, area):
    f = family("panel")
    f.keys(f"{setting}B10")
    gap = f.table.page.gaps[0]
    f.keys(str(gap.digit))
    f.expect(f"Not its {area}")
    f.keys("*55" if area == "box" else "*45")
    f.expect("Not that one")
    f.keys("*3" if area == "box" else "*6")
    f.expect("Digit [1-9]")


@pytest.mark.parametrize("language", language_codes())
def test_the_board_games_tick_needs_the_pass_and_the_challenge(family, language):
    f = family(settings=f'[table]\nlanguage = "{language}"')
    f.keys("B20")
    key_in(f, *f.table.page.gaps[1])
    for press in (f.tap, f.hold):
        slide = f.table.page.slide
        f.keys("#B0A#")
        assert f.table.page.slide == slide
        assert f.table.page.screen(f.table, 0).prompt.startswith(slide.prompt)
        assert not f.table.settings.profile("").right_answers
        press(1)
    assert f.table.settings.profile("").right_answers == {"board": 1}


@pytest.mark.slow
@pytest.mark.parametrize("build", BUILDS)
def test_a_learner_finishes_every_lesson(family, build):
    f = family(build)
    f.keys("B")
    learn_the_rule(f)
    learn_the_board_game(f)
    for technique in Technique:
        learn_a_technique(f, technique)
    f.expect("17 of 17")
    assert not f.sees("Next")


def test_a_newcomer_earns_ticks_that_outlast_a_power_cut(family, tmp_path):
    f = family(state_dir=tmp_path)
    f.keys("B")
    assert ticked(f) == []
    learn_the_rule(f)
    learn_the_board_game(f)
    learn_a_technique(f, Technique.CROSS_HATCHING)
    f.switch_off()
    f = family(state_dir=tmp_path)
    f.keys("B")
    assert ticked(f) == ["How to play", "Board Game"]
    f.expect("1 of 17", "Next Naked single")


def test_ticks_belong_to_one_player(family):
    f = family()
    f.keys("B412#")
    learn_the_rule(f)
    assert ticked(f) == ["How to play"]
    f.keys("*B")
    f.expect("Who is it?")
    f.keys("2")
    assert f.sees("A guest") and ticked(f) == []


def test_the_next_lesson_is_what_hints_have_used(family):
    f = family(start=record("meditation", "1"))
    f.keys("BBB")
    assert f.table.settings.profile("").hints_needed == {"cross-hatching": 1}
    assert suggestion(Profile(hints_needed={"kite": 2, "pointing": 1})) is Technique.KITE
    learned = {"kite": 3}
    assert suggestion(Profile(right_answers=learned, hints_needed={"kite": 4})).rank == 0
    assert suggestion(Profile(right_answers=learned, hints_needed={"kite": 5})) is Technique.KITE


def test_a_wrong_answer_is_told_why_until_a_key(family):
    f = open_drill(family, Technique.X_WING)
    position = f.table.page.position
    solution = solutions(position.puzzle)[0]
    pattern = {digit for _, digit in answers(f)}
    marks = [(c, d) for c in CELLS for d in digits_in(position.marks[c]) if d not in pattern]
    key_in(f, *next((c, d) for c, d in marks if d == solution[c]))
    f.keys("#")
    f.wait(10)
    f.expect("that mark must stay")
    key_in(f, *next((c, d) for c, d in marks if d != solution[c]))
    f.expect("does not show it")
    key_in(f, position.digits.index(1), 2)
    f.expect("filled already")
    key_in(f, *answers(f)[0])
    f.expect("1 of 3")


def test_help_comes_by_degrees_and_a_shown_answer_does_not_count(family):
    f = open_drill(family, Technique.X_WING, "luminous")
    f.keys("B")
    f.expect("Look at where")
    f.keys("B")
    f.expect("must lie in")
    f.keys("C")
    f.expect("Look at where")
    key_in(f, *answers(f)[0])
    f.expect("1 of 3")
    f.keys("#BBB")
    f.expect("Remove")
    key_in(f, *answers(f)[0])
    f.expect("The help showed that one")
    assert f.table.settings.profile("").right_answers == {"X-wing": 1}


def test_with_pens_the_oled_has_the_digits_and_the_lights_the_pattern(family):
    f = open_drill(family, Technique.SWORDFISH)
    position, digit = f.table.page.position, answers(f)[0].digit
    assert f.table.page.screen(f.table, 0).digits == position.digits
    f.keys(f"0{digit}")
    assert f.lit_cells() == [c for c in CELLS if digit in digits_in(position.marks[c])]


def test_a_drill_is_answered_by_pressing_a_cell(family):
    f = open_drill(family, Technique.NAKED_PAIR, "touch")
    cell, digit = answers(f)[0]
    f.touch(cell)
    f.keys(f"{digit}#")
    f.expect("Right!")


def test_an_x_wing_is_found_by_ear(family):
    f = open_drill(family, Technique.X_WING, settings=SPEECH)
    digit, said = re.search(r"where (\d) can still go(.*)", hear(f, "B")).groups()
    places = {
        CLASSIC.boxes[int(b) - 1][int(c) - 1] for b, c in re.findall(r"box (\d) cell (\d)", said)
    }
    cell, _ = next(
        found
        for found in reference.fish({cell: {int(digit)} for cell in places}, 2)
        if found[0] in places
    )
    assert "Marks: " in hear(f, cell_keys(cell)[0])
    assert f"Row {cell // 9 + 1}: " in hear(f, cell_keys(cell)[1] + "#")
    assert "Right!" in hear(f, f"{digit}#")


@pytest.mark.slow
@pytest.mark.parametrize(("build", "entry"), [("starter", "row-column"), ("luminous", "box-cell")])
def test_any_keys_leave_a_lesson_working(family, build, entry):
    f, rng = family(build, f'[table]\nentry = "{entry}"'), Random(build)
    f.keys("B")
    for lesson in ("10", "20", "310", "3030", "300010"):
        f.keys(lesson)
        for _ in range(40):
            if isinstance(f.table.page, Slides | Exercise):
                f.keys(rng.choice([*"0ABBC#", "*5", *(f"{rng.randrange(111, 999)}#",) * 3]))
        while not isinstance(f.table.page, Learn | Home):
            f.keys("D")
        f.keys("B" if isinstance(f.table.page, Home) else "")
        f.expect("Techniques")


@pytest.mark.parametrize("count", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_every_page_of_help_fits_with_its_cells_named_by_keys(family, count):
    by_keys = with_keys(family().table, 0)
    for technique in Technique:
        for number in range(count):
            for page in help_pages(drill(technique, 1, number)):
                screen = NoticeScreen(title=page.title, text=by_keys(page.sentence))
                assert not cut_texts(screen)


def test_pressing_a_cell_ends_the_choice_of_a_spotlight(family):
    f = open_drill(family, Technique.NAKED_SINGLE, "touch")
    cell, digit = answers(f)[0]
    f.keys("0")
    f.touch(cell)
    f.keys(f"{digit}#")
    f.expect("Right!")
