"""What the grid shows of a game, read from the frames that the virtual LEDs received."""

from itertools import product

import pytest

from pi_app.contract.placement import board_point
from pi_app.contract.shows import BUILD_UP_MS, LargeBox, LargeText, Turn, Welcome, Win
from pi_app.render import text
from pi_app.render.bitmap import dots_of
from pi_app.render.leds import GridPainter
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, cell_name, grid_text
from pi_app.table.idle import is_dimmed
from pi_app.table.showing import grid_scene
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    cell_keys,
    record,
    wrong,
)
from tests.flashes import by_cells, most_flashes
from tests.table.monkey import Monkey

A, B = EMPTY_CELLS[:2]
every_look = pytest.mark.parametrize("build", ["starter", "luminous", "panel"])
LOW_MOTION, LARGE_PRINT = "2", "3"


def choose(f, setting, from_a_game=False):
    f.keys("D" if from_a_game else "5")
    rows = f.table.page.screen(f.table, 0).rows
    f.keys(next(row.key for row in rows if row.label == "Settings") + f"0{setting}**")


def border(f):
    """The pixels along the panel's top edge that are lit, away from its corners."""
    return [led for led in f.bench.leds()[0][5:-5] if any(led)]


def reads(f, words, scale=1):
    """Whether the panel shows just those letters, somewhere."""
    sprite, leds = text.line(words), f.bench.leds()
    dots = set(dots_of(sprite.bits))
    box = list(product(range(sprite.width), range(sprite.height)))
    return any(
        all(any(leds[top + scale * y][left + scale * x]) == ((x, y) in dots) for x, y in box)
        for left in range(65 - scale * sprite.width)
        for top in range(65 - scale * sprite.height)
    )


def test_the_border_is_the_movers_and_drains_and_grows_urgent(family):
    f = family("panel", start=record())
    assert len(border(f)) == 54 and all(led[:2] == (0, 0) for led in border(f))
    steady = f.film(15)
    assert len(border(f)) == 32 and len(steady) <= 16
    f.wait(10)
    assert len(f.film(4.9)) > 20
    f.wait(0.1)
    assert 30 < len(border(f)) < 54, "it has gaps, until Green takes the turn up"
    f.tap(GREEN)
    assert len(border(f)) == 54 and all(led[::2] == (0, 0) for led in border(f))


def test_the_border_stands_while_the_clock_waits_for_a_challenge(family):
    f = family("panel", start=record())
    f.wait(26)
    f.keys("C")
    assert 0 < len(border(f)) < 12 and len(f.film(5)) == 1


@every_look
def test_a_right_and_a_wrong_number_give_the_same_frames_sounds_and_timing(family, build):
    """It fills its row. Then a hold begins and is let go, and the next turn runs out."""
    others = set(CLASSIC.rows[A // 9]) - {A}
    puzzle = tuple(SOLUTION[cell] if cell in others else PUZZLE[cell] for cell in CELLS)
    start = record().replace(grid_text(PUZZLE), grid_text(puzzle))

    def watch(digit):
        f = family(build, start=start)
        layout, pictures, tones = f.config.grid.layout, {}, {}
        rows = [] if layout.needs_pens else layout.cell_rows(A)[:5]
        numeral = [slice(3 * row[1], 3 * row[-1]) for row in rows]

        def note():
            frame = bytearray(f.frame())
            lights = {bytes(frame[p][n : n + 3]) for p in numeral for n in range(0, 9, 3)}
            for place in numeral:  # its shape may differ, but not its light
                frame[place] = bytes(place.stop - place.start)
            pictures[f.sim.time.now], tones[f.sim.time.now] = (frame, lights), f.bench.tone()

        f.bench.on_change = note
        f.write(A, digit)
        f.wait(1)
        f.tap(BLUE)
        f.hold(BLUE, 0.6)
        f.wait(31)
        assert f.game.numbers[-1].digit == digit and f.game.turn.count == 2
        return pictures, tones

    pictures, tones = watch(SOLUTION[A])
    assert (pictures, tones) == watch(wrong(A))
    assert len({bytes(frame) for frame, _lights in pictures.values()}) > 50 and any(tones.values())


@every_look
@pytest.mark.parametrize("digit", [SOLUTION[A], wrong(A)])
def test_a_challenge_builds_alike_and_then_gives_its_verdict(family, build, digit):
    f = family(build, start=record())
    f.write(A, digit)
    f.tap(BLUE)
    f.wait(2)
    written, began = f.light(A), f.sim.time.now
    f.bench.button(GREEN, True)
    film = f.film(4)
    verdict_at = began + 1500 + BUILD_UP_MS
    place = 3 * f.config.grid.layout.cell_rows(A)[0][0]
    assert len([ms for ms, _frame in film if began + 300 <= ms < began + 1500]) > 5
    assert len([ms for ms, _frame in film if began + 1500 <= ms < verdict_at]) > 5
    assert len([ms for ms, _frame in film if verdict_at <= ms]) > 5
    if build == "starter":
        assert {f[place : place + 3] for ms, f in film if began + 1550 < ms < verdict_at} == {
            bytes(written)
        }
    assert most_flashes(by_cells(film, f.config.grid.size)) <= 3
    assert bool(f.game.numbers) == (digit == SOLUTION[A])


def test_a_verdict_neither_stops_the_clock_nor_holds_up_the_next_key(family):
    f = family("panel", start=record())
    f.write(A)
    f.tap(BLUE)
    f.hold(GREEN, 1.6)
    before = f.game.now
    f.write(B)
    assert f.game.now - before >= 400 and f.game.numbers[-1].cell == B
    assert grid_scene(f.table).shows[1:], "the verdict was still being shown"


def test_only_a_move_that_fills_a_unit_sweeps(family):
    f = family("panel", start=record("meditation", "1"))
    first, *rest, last = (cell for cell in CLASSIC.boxes[CLASSIC.box_of(A)] if not PUZZLE[cell])
    for cell in (first, *rest):
        f.write(cell)
    assert len(f.film(1)) == 1
    f.write(last)
    assert len(f.film(1)) > 8 and len(f.film(5)) == 1


@pytest.mark.slow
@every_look
def test_a_solve_is_celebrated_without_flashing_and_the_grid_comes_back(family, build):
    f = family(build, start=record("meditation", "1", left=1))
    f.write(A)
    film = f.film(9)
    assert len(film) > 60 and most_flashes(by_cells(film, f.config.grid.size)) <= 3
    assert len(f.film(20)) == 1 and not grid_scene(f.table).shows and f.pen(A) == BLUE


def test_the_winner_is_named_and_a_key_ends_the_celebration_and_still_does_its_job(family):
    f = family("panel", start=record(options="names: Mia Bo", left=1))
    f.write(A)
    f.tap(BLUE)
    f.wait(2)
    f.tap(GREEN)
    f.keys("#")
    f.wait(5)
    assert reads(f, "Mia", scale=2)
    f.keys("7")
    assert not reads(f, "Mia", scale=2) and len(f.film(2)) == 1
    f.expect("Mia wins!", "[0] replay")
    f.keys("0")
    f.wait(3)
    assert len(f.film(1)) > 10, "the replay ends with the celebration again"
    f.keys("#")
    assert f.game.header.totals and not f.game.moves


@pytest.mark.parametrize("build", ["starter", "panel"])
def test_a_game_is_played_back_in_a_few_seconds(family, build):
    moves = [
        f"{n}.0 1 place {cell_name(c)} {SOLUTION[c]}" for n, c in enumerate(EMPTY_CELLS[1:], 1)
    ]
    f = family(build, start=record("meditation", "1") + "\n".join(moves))
    f.write(A)
    f.expect("[0] replay")
    f.keys("0")
    assert not set(f.lit_cells()) & set(EMPTY_CELLS)
    film = f.film(2.5)
    shown = sorted(set(EMPTY_CELLS) & set(f.lit_cells()))
    assert 10 < len(shown) < 35 and shown == EMPTY_CELLS[1 : len(shown) + 1]
    assert most_flashes(by_cells(film + f.film(3), f.config.grid.size)) <= 3
    f.wait(2.5)
    f.expect("Solved!")
    f.keys("0*")
    f.expect("Solved!")
    assert len(f.film(1)) == 1


@pytest.mark.parametrize("build", ["starter", "luminous"])
def test_the_first_menus_picture_moves_until_the_table_dims(family, build):
    f = family(build)
    assert len(f.film(3)) > 6
    f.wait(116)
    assert len(f.film(400)) == 1 and any(f.frame())
    assert f.sim.daemon.due == f.table.clock.idle_since + 10 * 60_000
    f.wait(100)
    assert not any(f.frame()) and f.sim.daemon.due is None


def test_with_motion_low_only_the_turn_moves_and_a_win_is_a_still_picture(family):
    f = family("panel")
    choose(f, LOW_MOTION)
    assert len(f.film(10)) == 1 and any(f.frame())
    f = family("panel", start=record(options="names: Mia Bo", left=2))
    choose(f, LOW_MOTION, from_a_game=True)
    f.keys("#")
    f.write(A)
    f.tap(BLUE)
    f.keys("C")
    f.tap(GREEN)
    f.keys(f"{cell_keys(A)}#")
    assert 20 < len(f.film(28)) <= 29
    f.wait(2)
    f.tap(BLUE)
    f.write(B)
    f.tap(BLUE)
    f.wait(2)
    f.tap(GREEN)
    f.keys("#")
    assert len(f.film(8)) == 1 and reads(f, "Mia", scale=2)


def test_in_large_print_menus_and_questions_are_on_the_grid(family):
    f = family("panel")
    choose(f, LARGE_PRINT)
    assert reads(f, "Board Game") and not reads(f, "Relay")
    f.wait(4.5)
    assert reads(f, "Relay")
    f.keys("54")
    assert reads(f, "Shut down?") and reads(f, "# yes")


def test_in_large_print_the_chosen_box_is_enlarged_with_its_marks_as_numerals(family):
    f = family("panel", start=record("meditation", "1"))
    choose(f, LARGE_PRINT, from_a_game=True)
    f.keys(f"#{cell_keys(A)}A47#")
    whole = f.frame()
    f.keys(cell_keys(A)[0])
    enlarged = CLASSIC.boxes[CLASSIC.boxes[CLASSIC.box_of(A)].index(A)]
    assert [f.numeral(cell, as_lit=True) for cell in enlarged] == [0, 0, 0, 4, 0, 0, 7, 0, 0]
    assert f.sim.keys_for(board_point(enlarged[4])) == f"*{cell_keys(A)}", (
        "a click in the simulator's page"
    )
    f.keys("*")
    assert f.frame() == whole


def test_81_lights_are_not_offered_large_print(family):
    f = family("starter")
    f.keys("520")
    assert f.sees("Motion") and not f.sees("Large print")


def romp(seed, steps):
    """Random presses, under any choice of the two settings. Returns the kinds of show seen."""
    monkey, seen = Monkey(seed), set()
    table, painter = monkey.table, GridPainter(9 if monkey.table.build.pens else 64, 2400)
    table.settings.choose(large_print=seed % 2 == 0, low_motion=seed % 3 == 0)
    for _ in range(steps):
        monkey.act()
        scene = grid_scene(table)
        kinds = {type(show) for show in scene.shows}
        assert any(painter.paint(scene)) or not kinds - {Win}
        assert scene.changes_at() is None or scene.changes_at() > table.now
        assert not (is_dimmed(table) and scene.changes_at())
        assert not (table.page.runs_clock() and kinds & {Win, Welcome, LargeText})
        seen |= kinds
    return seen


def test_whatever_is_pressed_no_show_covers_a_running_game_or_moves_on_a_dimmed_table():
    assert set().union(*(romp(seed, 250) for seed in range(6))) >= {Turn, LargeBox, LargeText}
