"""Games in headless Chromium, against `sudoku-table sim` in real time.

The ink, the LEDs and each OLED reach the page in no fixed order, and a number is faint until it
is saved. Seeing one of them says nothing of the others, so each is waited for.
"""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from pi_app.contract.effects import Sound
from pi_app.render.tones import notes
from pi_app.sudoku.collection import cards
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.solver import solutions
from tests.family import cell_caps, cell_keys
from tests.oled_text import big_number_shown, read, shows, small_grid
from tests.outside import need
from tests.page.visitor import Simulator, Visitor

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1366, "height": 650}
PHONE = {"width": 375, "height": 667}
SIDEWAYS = {"width": 667, "height": 375}
NAMES = {1: "Blue", 2: "Green", 3: "Violet", 4: "Red"}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    with ExitStack() as stack:

        def start(*arguments, viewport=LAPTOP, touch=False):
            simulator = Simulator(*arguments)
            stack.callback(simulator.stop)
            context = stack.enter_context(browser.new_context(viewport=viewport, has_touch=touch))
            visitor = Visitor(context.new_page(), simulator.url)
            visitor.simulator = simulator
            visitors.append(visitor)
            visitor.sees("[1] Board Game")
            return visitor

        visitors = []
        yield start
        assert not any(visitor.errors for visitor in visitors)


def start_board_game(you, inked):
    """Blue and Green play, and Blue goes first. Returns the puzzle as the grid shows it."""
    you.click_key("1")
    you.sees("Tap your button")
    you.click_seat(1)
    you.page.keyboard.press("w")
    you.page.keyboard.press("Enter")
    you.sees("Playing time")
    you.type("#")
    if inked:
        you.sees("Wipe the board clean")
        you.type("#" * 19)
    you.sees("Tap your button to start")
    you.click_seat(1)
    you.sees("Blue's turn")
    deck = {card.puzzle for card in cards()}
    you.until(lambda: you.digits() in deck)
    return you.digits()


def is_solid_blue(lights):
    red, green, blue = max(lights, key=max)
    # During a turn, the numbers on single lights are shaded.
    return blue > (120 if len(lights) == 1 else 180) and max(red, green) < 0.8 * blue


def test_a_clicked_cell_of_the_panel_shows_its_numeral(visit):
    you = visit("--build", "panel")
    puzzle = start_board_game(you, False)
    cell = max(cell for cell in CELLS if not puzzle[cell])
    you.click_cell(cell)
    you.type("7#")
    you.until(lambda: you.digit(cell) == 7 and is_solid_blue(you.lights(cell)))


@pytest.mark.parametrize("build", ["starter", "touch", "luminous"])
def test_a_whole_round_of_the_board_game(visit, build):
    you, inked = visit("--build", build), build != "luminous"
    puzzle = start_board_game(you, inked)
    (solution,) = solutions(puzzle)
    empty = [cell for cell in CELLS if not puzzle[cell]]

    # Blue writes a wrong number, and Green's hold has it wiped.
    first, wrong = empty[0], solution[empty[0]] % 9 + 1
    you.click_cell(empty[-1])  # a change of mind
    you.click_cell(first)
    you.type(f"{wrong}#")
    you.until(lambda: you.digit(first) == wrong)
    you.until(lambda: is_solid_blue(you.lights(first)))
    with you.holding_seat(2):
        you.sees("It was wrong")
    if inked:
        you.sees("Wipe the pulsing cell")
        assert you.digit(first) == wrong
        you.type("#")
    you.until(lambda: you.digit(first) == 0)
    you.sees("Green's turn")

    scores = {1: 0, 2: 0}
    for turn, cell in enumerate(empty):
        seat = 2 - turn % 2
        you.click_cell(cell)
        you.type(f"{solution[cell]}{'qw'[seat - 1]}")
        scores[seat] += solution[cell]
        you.until(lambda cell=cell: you.digit(cell) == solution[cell])
    you.sees("The grid is full")
    you.type("#")
    you.sees("rematch")
    winners = [NAMES[seat] for seat in scores if scores[seat] == max(scores.values())]
    lines = read(you.oled())
    assert lines[0] == ("A tie!" if winners[1:] else f"{winners[0]} wins!")
    assert {f"{NAMES[seat]}  {score}" for seat, score in scores.items()} < set(lines)


def test_a_duel_on_four_consoles(visit):
    you = visit("--consoles", "3")
    you.flip("Red's console")
    you.sees("Board Game", 4)
    you.type("3")
    you.sees("Tap your button")
    for seat in NAMES:
        you.click_seat(seat, console=True)
    you.type("#")
    you.sees("Tournament")
    you.type("#")
    you.sees("Tap your button to start")
    you.click_seat(3, console=True)
    you.sees("Errors 0", 3)
    puzzle, _ = small_grid(you.oled(3))
    (solution,) = solutions(puzzle)
    empty = [cell for cell in CELLS if not puzzle[cell]]

    for seat, cell in zip(NAMES, empty, strict=False):
        for key in f"{cell_keys(cell)}{solution[cell]}#":
            you.click_key(key, seat)
        you.sees(f"{NAMES[seat]} 1 of {len(empty)}")
    for seat, cell in zip(NAMES, empty, strict=False):
        you.until(lambda s=seat, c=cell: small_grid(you.oled(s))[0][c] == solution[c], seat)
        digits, givens = small_grid(you.oled(seat))
        assert {other for other in CELLS if digits[other]} - givens == {cell}

    # The keyboard follows the keypad last clicked, and takes the whole solution in one burst.
    you.type("".join(f"{cell_keys(cell)}{solution[cell]}#" for cell in empty if cell != empty[3]))
    you.sees("Red wins!")


def test_each_part_can_be_unplugged_and_plugged_in_again(visit):
    you = visit("--consoles", "1")
    puzzle = start_board_game(you, inked=False)
    given = next(cell for cell in CELLS if puzzle[cell])

    def carry_on():
        you.sees("[#] carry on")
        you.type("#")
        you.sees("Blue's turn")
        you.until(lambda: you.digit(given) == puzzle[given])

    you.flip("Blue's console")
    you.page.wait_for_selector("#oled-1", state="hidden")
    you.sees("Blue's console is gone")
    you.flip("Blue's console")
    you.sees("Blue's turn", 1)  # with no pause, since the table's own keypad stood in

    you.flip("Display")
    you.until(lambda: "1" not in "".join(you.oled()))
    you.sees("The screen is gone", 1)
    you.flip("Display")
    carry_on()

    you.flip("Grid")
    you.until(lambda: you.digit(given) == 0)
    you.sees("No grid")
    you.flip("Grid")
    carry_on()


def test_the_page_finds_a_simulator_that_has_come_back(visit):
    you = visit("--build", "starter")
    you.simulator.stop()
    you.page.wait_for_selector("#offline", state="visible")
    visit("--build", "luminous", "--port", str(urlsplit(you.simulator.url).port))
    you.until(lambda: you.page.text_content("#build") == "luminous")
    you.type("1")
    you.sees("Tap your button")


@pytest.mark.parametrize("consoles", [0, 2, 4])
def test_everything_fits_a_laptop_without_scrolling(visit, consoles):
    you = visit("--consoles", str(consoles))
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert you.page.evaluate(size) == [LAPTOP["width"], LAPTOP["height"]]
    oleds = you.page.locator(".oled:visible").all()
    assert len(oleds) == 1 + consoles
    assert all(oled.bounding_box()["width"] >= 200 for oled in oleds)


def test_enter_is_the_hash_key_again_after_a_switch_or_a_key(visit):
    you = visit()
    sound, press = you.page.get_by_role("switch", name="Sound"), you.page.keyboard.press
    you.type("2")
    for works_it, checked in (("Enter", "false"), ("Space", "true")):
        you.page.locator("#seats .seat-4").focus()
        press("Tab")
        press(works_it)
        before = you.oled()
        press("Enter")
        you.until(lambda before=before: you.oled() != before)
        assert sound.get_attribute("aria-checked") == checked
        assert you.page.evaluate("document.activeElement.id") == "sound"
    press("Shift+Tab")
    press("Tab")
    you.type("*")
    press("Enter")
    assert sound.get_attribute("aria-checked") == "true"


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_at_any_size_the_legend_is_whole_and_the_caption_covers_nothing(visit):
    you = visit("--consoles", "1")
    boxes = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    sizes = [(1366, 650), (1100, 650), (1001, 700), (900, 600), (600, 900), (375, 667), (667, 375)]
    for width, height in sizes:
        you.page.set_viewport_size({"width": width, "height": height})
        keys = you.page.locator("button:visible, #legend, .oled:visible")
        uncaptioned = keys.evaluate_all(boxes)
        you.page.evaluate("speech.textContent = 'Two lines of speech, or more. '.repeat(4)")
        caption = you.page.locator("#speech").bounding_box()
        assert caption["y"] + caption["height"] <= height
        assert keys.evaluate_all(boxes) == uncaptioned
        assert not any(overlap(caption, key) for key in uncaptioned)
        you.page.evaluate("speech.textContent = ''")
        legend = you.page.locator("#legend span:visible").evaluate_all(boxes)
        assert len(legend) == 6
        assert all(part["left"] >= 0 and part["right"] <= width for part in legend)


_LOUDNESS = """async hertz => {
  const audio = new OfflineAudioContext(1, 9600, 48000);
  audio.resume = () => {};
  window.AudioContext = function () { return audio; };
  const buzzer = new (await import("./buzzer.js")).Buzzer();
  buzzer.wake();
  buzzer.play([[0, hertz]]);
  const wave = (await audio.startRendering()).getChannelData(0);
  return Math.sqrt(wave.reduce((sum, sample) => sum + sample * sample, 0) / wave.length);
}"""


def test_the_buzzer_plays_its_highest_note_about_as_loud_as_its_lowest(visit):
    page = visit().page
    pitches = [hertz for sound in Sound for hertz, _ in notes(sound) if hertz]
    low, high = (page.evaluate(_LOUDNESS, hertz) for hertz in (min(pitches), max(pitches)))
    assert low > 0.01 and 0.7 < high / low < 1.4


@pytest.mark.parametrize(("viewport", "key_height"), [(PHONE, 34), (SIDEWAYS, 43)])
def test_a_phone_shows_the_table_at_once_and_is_played_by_touch(visit, viewport, key_height):
    you = visit(viewport=viewport, touch=True)
    box = you.page.locator("#table").bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= viewport["width"]
    assert box["y"] + box["height"] <= viewport["height"]
    key = '[data-pad="0"] [data-key="{}"]'.format
    size = you.page.locator(key(1)).bounding_box()
    assert size["width"] >= 44 and size["height"] >= key_height
    for selector in (key(1), "#seats .seat-1", "#seats .seat-4", key("#"), key("#")):
        you.page.tap(selector)
    you.sees("Tap your button to start")
    you.page.tap("#seats .seat-4")
    you.sees("Red's turn")
    cell = next(cell for cell in CELLS if not you.digit(cell))
    you.page.tap(f"#r1c{cell + 1}")
    you.page.tap(key(8))
    you.until(lambda: big_number_shown(you.oled(), "8") and shows(you.oled(), cell_caps(cell)))


def test_the_caption_shows_every_utterance_and_the_browser_can_say_them(visit):
    you = visit()
    you.page.evaluate("window.said = []; speechSynthesis.speak = u => said.push(u); null")
    you.click_key("A")
    you.page.wait_for_selector("#speech span:has-text('2, Meditation')")
    assert "Speech on" in you.page.locator("#speech").text_content()
    assert you.page.evaluate("said.length") == 0
    you.page.click("#aloud")
    you.click_key("C")
    you.page.wait_for_selector("#speech span:has-text('Deutsch')")
    assert "Speech on" not in you.page.locator("#speech").text_content()
    you.click_key("2")
    you.page.wait_for_selector("#speech span:has-text('Brettspiel')")
    assert you.page.evaluate("said.map(u => u.lang)") == ["en", "de"]
