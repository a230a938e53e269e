"""What lessons and hints share with the rest of the table: ink, LEDs, language and suggestions."""

import pytest

from pi_app.sim.hands import CLEAN, ink, ink_after
from pi_app.sudoku.tiers import Technique
from pi_app.table.core.settings import Profile
from pi_app.table.languages import language_code
from pi_app.table.menus.home import Home
from tests.family import BLUE, EMPTY_CELLS, GREEN, record
from tests.table.test_learn import answers, key_in


def go_home(f):
    f.table.pages.go_home()
    f.wait(0.1)


def test_a_suggestion_stays_until_its_tick_is_earned(family):
    f = family()
    needed = {Technique.POINTING.value: 4, Technique.FORCING_CHAIN.value: 1}
    f.table.settings.set_profile("", Profile(hints_needed=needed))
    f.keys("B")
    for _ in range(3):
        f.expect("Next Pointing")
        f.keys("50")
        key_in(f, *answers(f)[0])
        f.keys("*")
    f.expect("Next Forcing chain")


def test_the_last_page_of_a_hint_offers_to_do_it_on_the_grid_too(family):
    f = family("luminous", start=record("meditation", "1"))
    f.keys("B#")
    f.expect("[B] more")
    f.keys("BB")
    assert f.sees("[A] do it") and not f.sees("[B] more")
    f.keys("A")
    assert len(f.empty_cells()) == len(EMPTY_CELLS) - 1


def test_learn_is_in_the_players_own_language(family):
    f = family()
    f.table.settings.set_profile("A", Profile(language="de"))
    f.keys("B412#1")
    assert language_code(f.table) == "de"
    f.keys("DD")
    assert isinstance(f.table.page, Home) and language_code(f.table) == "en"


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_screen_only_puts_the_leds_out_except_to_test_them(family, build):
    f = family(build, start=record("meditation", "1"))
    assert any(f.frame())
    f.table.settings.choose(oled_only=True)
    f.keys("5")
    assert not any(f.frame())
    go_home(f)
    for keys in ("B1", "#####", "DD"):
        f.keys(keys)
        assert not any(f.frame())
    f.keys("53")
    assert any(f.frame())


def test_a_lesson_asks_once_for_old_ink_to_go_and_the_game_is_inked_again(family, tmp_path):
    f = family(start=record("meditation", "1"), state_dir=tmp_path)
    f.write(EMPTY_CELLS[0])
    sheet = ink(f.table)
    go_home(f)
    f.keys("B1")
    f.expect("Wipe off the ink", "Your game is kept")
    f.keys("#")
    assert ink_after(f.table, sheet) == CLEAN
    f.keys("D1")
    f.expect("Fill each")
    f.switch_off()
    f = family(state_dir=tmp_path)
    f.keys("#")
    f.expect("take the black pen")
    assert f.game.sheet(BLUE).digits[EMPTY_CELLS[0]]


def test_ink_that_is_left_for_a_lesson_is_not_written_again(family):
    f = family(start=record("meditation", "1"))
    go_home(f)
    f.keys("B10")
    f.expect("Fill each")
    f.keys("DD#")
    assert f.table.being_played


def test_the_ink_of_a_finished_game_is_remembered_through_a_power_cut(family, tmp_path):
    f = family(start=record("meditation", "1", left=1), state_dir=tmp_path)
    f.write(EMPTY_CELLS[0])
    f.switch_off()
    f = family(state_dir=tmp_path)
    f.keys("B1")
    assert f.sees("Wipe off the ink") and not f.sees("kept")


def test_a_duel_that_waited_asks_for_the_other_games_ink_to_go(family):
    f = family(start=record("duel"), consoles=2)
    f.write(EMPTY_CELLS[0], console=BLUE)
    go_home(f)
    f.keys("2###")
    f.wait_to_see("Set up")
    f.keys("###D#2#")
    f.expect("Wipe off any ink")
    f.tap(GREEN)
    assert f.table.being_played and f.game.sheet(BLUE).digits[EMPTY_CELLS[0]]
    assert not f.table.choices.sheet_has_ink
