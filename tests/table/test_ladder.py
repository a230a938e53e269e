"""The children's ladder, played as a child would: by the lights, the pictures or the ear."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from pi_app.contract.effects import AddPlayer, BringBackPlayer, RemovePlayer, RenamePlayer
from pi_app.contract.events import KEYS
from pi_app.contract.scene import Glow, Picture
from pi_app.sudoku.collection import codex
from pi_app.sudoku.solver import solutions
from pi_app.table.core.settings import Climb
from pi_app.table.ladder.children import all_stars, climb_of, give_colour, keep_climb, name_of
from pi_app.table.ladder.puzzle import Prize, Puzzle
from pi_app.table.ladder.rungs import CODEX_STEP, RUNGS, STEPS_TO_A_RUNG, task_of, workable
from pi_app.table.menus.home import Home
from pi_app.table.showing import grid_scene, screen_scene
from pi_app.text.message import NOTHING
from tests.family import BLUE, EMPTY_CELLS, GREEN, cell_keys, record
from tests.table.monkey import Monkey
from tests.table.test_speech import SPEECH

BUILDS = [
    "starter",
    "panel",
    *(pytest.param(b, marks=pytest.mark.slow) for b in ("touch", "luminous")),
]
CHOOSING = next(number for number, rung in enumerate(RUNGS) if rung.chooses_cells)
GROWN_UPS = "504"


def screen(f):
    return screen_scene(f.table, 0)


def start(f, rung=0, seat=BLUE):
    if rung:
        keep_climb(f.table, seat, Climb(step=STEPS_TO_A_RUNG * rung))
    f.keys("6")
    f.table.page.tap(f.table, seat) if isinstance(f, Monkey) else f.tap(seat)
    return f


def fitting(shown, cell):
    return [d for d in shown.geometry.digits if not shown.geometry.clashes(shown.digits, cell, d)]


def fill_one(f, wait):
    """Goes by the screen alone. Where no cell is lit, it keys an easy one of those in reach."""
    if not (shown := screen(f)).chosen:
        for key in cell_keys(next(c for c in shown.spots if len(fitting(shown, c)) == 1)):
            assert int(key) in screen(f).digit_keys
            f.keys(key)
        shown = screen(f)
    (cell,) = shown.chosen
    (digit,) = fitting(shown, cell)
    assert not shown.lines and digit in shown.digit_keys
    f.keys(str(digit))
    wait()


def solve(f):
    while isinstance(f.table.page, Puzzle):
        fill_one(f, lambda: f.wait(0.5))


def clashing(f):
    shown = screen(f)
    (cell,) = shown.chosen
    return cell, next(d for d in shown.digit_keys if d not in fitting(shown, cell))


def leave(f):
    f.keys("D")
    f.agree()
    f.keys("#")  # doubled, which must not carry on with a game that waits
    f.wait(1)
    assert isinstance(f.table.page, Home)


@pytest.mark.parametrize("number", range(len(RUNGS)))
def test_every_rung_has_its_blanks_and_a_cell_to_light_in_any_order(number):
    rung = RUNGS[number]
    for stars in range(5):
        task, rng = task_of(Climb(stars=stars, step=STEPS_TO_A_RUNG * number)), Random(stars)
        blanks, filled = rung.geometry.blanks(task.givens), frozenset()
        assert len(blanks) == rung.blanks
        assert solutions(task.givens, geometry=rung.geometry) == [task.solution]
        for cell in rng.sample(blanks, len(blanks)):
            assert workable(rung.geometry, task.digits(filled))
            filled |= {cell}


def test_a_child_climbs_from_one_blank_to_codex_1_and_plays_on():
    child, met = Monkey(0), []
    child.keys("6")
    child.button(GREEN)
    for _ in range(CODEX_STEP + 2):
        met.append(screen(child))
        while isinstance(child.table.page, Puzzle):
            fill_one(child, lambda: child.wait(500))
        assert screen(child).number == len(met)
        assert (screen(child).picture is Picture.CUP) == (len(met) == CODEX_STEP + 1)
        child.wait(10_000)
    sizes = [each.geometry.size for each in met]
    assert sizes == sorted(sizes) and set(sizes) == {4, 6, 9}
    assert len(met[0].geometry.blanks(met[0].digits)) == 1
    assert met[-2].digits == codex()[0].puzzle != met[-1].digits


@pytest.mark.parametrize("build", BUILDS)
def test_two_presses_lead_to_a_puzzle_and_one_more_to_a_star(family, build):
    f = family(build)
    f.keys("6")
    f.tap(GREEN)
    (cell,) = screen(f).chosen
    looks = grid_scene(f.table).cells
    assert [c for c, look in enumerate(looks) if look.glow is not Glow.NONE] == [cell]
    assert len({(look.digit, look.colour) for look in looks if look.digit}) == 4
    assert len({look.colour for look in looks if look.digit}) == 4
    solve(f)
    assert (screen(f).picture, screen(f).number) == (Picture.STAR, 1)
    assert len(f.film(5)) > 10
    assert isinstance(f.table.page, Puzzle)
    assert (all_stars(f.table, GREEN), all_stars(f.table, BLUE)) == (1, 0)


def test_a_wrong_answer_shows_its_clash_and_costs_no_star(family):
    f = start(family("panel"))
    before = screen(f)
    cell, digit = clashing(f)
    f.keys(str(digit))
    alarmed = {c for c, look in enumerate(grid_scene(f.table).cells) if look.glow is Glow.ALARM}
    assert cell in alarmed and len(alarmed) > 1 and alarmed == screen(f).chosen
    assert {screen(f).digits[each] for each in alarmed} == {digit}
    f.wait(3)
    assert screen(f).digits == before.digits and digit not in screen(f).digit_keys
    solve(f)
    assert climb_of(f.table, BLUE) == Climb(stars=1, step=0)


def test_a_doubled_key_and_a_hash_are_no_mistakes(family):
    f = family()
    keep_climb(f.table, BLUE, Climb(step=STEPS_TO_A_RUNG))
    f.keys("6611")
    f.wait(0.5)
    (digit,) = fitting(screen(f), *screen(f).chosen)
    f.keys(f"{digit}{digit}#")
    assert len(climb_of(f.table, BLUE).filled) == 1
    f.wait(0.5)
    solve(f)
    assert climb_of(f.table, BLUE).step == STEPS_TO_A_RUNG + 1


def test_a_guess_that_clashes_with_nothing_leads_to_an_easier_cell(family):
    f = start(family("touch"), rung=len(RUNGS) - 1)
    shown, solution = screen(f), solutions(codex()[0].puzzle)[0]
    cell = next(c for c in shown.geometry.blanks(shown.digits) if fitting(shown, c)[1:])
    f.touch(cell)
    f.keys(str(next(d for d in fitting(shown, cell) if d != solution[cell])))
    assert screen(f).digits == shown.digits
    assert len(fitting(shown, *screen(f).chosen)) == 1


def test_a_touch_never_lights_a_cell_that_cannot_be_worked_out():
    child = start(Monkey(0), rung=next(n for n, rung in enumerate(RUNGS) if rung.needs_crossing))
    shown, lit = screen(child), set()
    for cell in shown.geometry.cells:
        child.table.page.press(child.table, cell)
        lit |= screen(child).chosen
    blanks = set(shown.geometry.blanks(shown.digits))
    assert lit == {cell for cell in blanks if len(fitting(shown, cell)) == 1} != blanks


@pytest.mark.parametrize(("seed", "rung"), [(0, 0), (3, CHOOSING + 1)])
def test_mashing_loses_nothing_and_stays_on_the_ladder(seed, rung):
    child, rng = Monkey(seed), Random(seed)
    before = Climb(stars=5, step=STEPS_TO_A_RUNG * rung)
    for seat in range(1, 5):
        keep_climb(child.table, seat, before)
    choices = child.table.choices
    child.keys("6")
    for _burst in range(25):
        for _ in range(rng.randrange(5, 40)):
            child.wait(rng.randrange(500))
            child.button(rng.randint(1, 4)) if rng.random() < 0.1 else child.keys(rng.choice(KEYS))
            assert all(".ladder." in type(page).__module__ for page in child.table.pages.stack[1:])
            assert not isinstance(child.table.page, Home)
        child.wait(20_000)
    assert replace(child.table.choices, climbs=choices.climbs) == choices
    for climb in child.table.choices.climbs.values():
        assert climb.stars >= 5 and before.step <= climb.step <= before.step + STEPS_TO_A_RUNG


def test_each_colours_stars_are_shown_where_it_is_chosen(family):
    f = family()
    keep_climb(f.table, GREEN, Climb(stars=128))
    f.keys("6")
    assert screen(f).stars == (0, 128, 0, 0) and f.sees("128")


def test_a_power_cut_keeps_the_stars_and_the_half_done_puzzle(family, tmp_path):
    f = start(family(state_dir=tmp_path), rung=2)
    solve(f)
    f.wait(5)
    fill_one(f, lambda: f.wait(1))
    shown = screen(f)
    f.switch_off()
    f = start(family(state_dir=tmp_path))
    assert screen(f) == shown and all_stars(f.table, BLUE) == 1


def test_stars_go_to_a_name_and_follow_its_renaming(family, tmp_path):
    f = start(family(state_dir=tmp_path))
    solve(f)
    leave(f)
    f.keys(GROWN_UPS + "1112#")
    f.expect("Did A earn them?")
    f.keys("#***")
    f.table.outbox.ask(RenamePlayer("A", "Ann"))
    f.keys("*")
    f.wait(1)
    f.switch_off()
    f = start(family(state_dir=tmp_path))
    solve(f)
    assert (screen(f).name, screen(f).number) == ("Ann", 2)
    leave(f)
    f.keys(GROWN_UPS + "112*21")
    f.keys("3")
    assert [name_of(f.table, seat) for seat in (BLUE, GREEN)] == ["", "Ann"]
    assert [all_stars(f.table, seat) for seat in (BLUE, GREEN)] == [0, 2]


def test_a_player_who_is_brought_back_does_not_take_a_siblings_colour(family, tmp_path):
    f = family(state_dir=tmp_path)

    def store(effect):
        f.table.outbox.ask(effect)
        f.keys("*")
        f.wait(1)

    store(AddPlayer("Ann"))
    store(AddPlayer("Ben"))
    give_colour(f.table, BLUE, "Ann")
    store(RemovePlayer("Ann"))
    give_colour(f.table, BLUE, "Ben")
    store(BringBackPlayer(1))
    assert len(f.table.ledger.players) == 2 and name_of(f.table, BLUE) == "Ben"


def test_a_small_games_star_and_the_ladders_are_one_figure(family):
    game = "mode: meditation\nrules: 3\nseats: 1\nnames: Ann\nshape: 4x4\npuzzle: .234341221434321"
    f = family("luminous", start=game)
    f.write(0)
    f.table.pages.go_home()
    f.wait(1)
    f.keys(GROWN_UPS + "113***")
    solve(start(f))
    assert (screen(f).name, screen(f).number) == ("Ann", 2)


def test_a_grown_up_sets_the_rung_and_the_pips(family):
    f = family("luminous")
    f.keys(GROWN_UPS + "1" + "2" * 6 + "34")
    f.expect("6 of 18", "6x6, 1 blank")
    f.keys("***61")
    assert screen(f).geometry.size == 6 and screen(f).pips and grid_scene(f.table).pips


def test_only_a_finished_games_ink_is_to_be_wiped(family):
    f = family(start=record("meditation", "1", left=1))
    f.table.pages.go_home()
    start(f)
    assert isinstance(f.table.page, Puzzle) and not f.lit_cells()
    leave(f)
    f.keys("#")
    f.write(EMPTY_CELLS[0])
    f.table.pages.go_home()
    start(f)
    assert screen(f).picture is Picture.CLOTH
    f.wait(1)
    f.keys("7")
    assert isinstance(f.table.page, Puzzle) and screen(f).lines == () and f.lit_cells()


def test_a_round_that_waits_to_be_set_up_does_not_keep_the_last_ones_ink(family):
    f = family(start=record(options="rules: 3\nrounds: 2", left=1))
    f.write(EMPTY_CELLS[0])
    f.wait(2)
    f.keys("##*")
    f.wait(1)
    f.keys("1")
    assert screen(start(f)).picture is Picture.CLOTH
    f.wait(1)
    f.keys("#")
    leave(f)
    f.keys("#")
    f.expect("Wipe the board clean")


def test_a_puzzle_is_solved_by_ear(family):
    f = start(family(settings=SPEECH), rung=2)
    while not isinstance(f.table.page, Prize):
        f.wait(1)
        heard = re.findall(r"\d: (\d), (\d), (\d)\. Which", " ".join(f.bench.spoken))[-1]
        f.bench.spoken.clear()
        f.keys((set("1234") - set(heard)).pop())
    f.wait(1)
    assert "You have 1 star." in " ".join(f.bench.spoken) and screen(f).name == NOTHING
