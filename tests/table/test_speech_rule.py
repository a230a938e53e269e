"""What is said after a key: each change once, the new value first, and a refusal last."""

import json
import re

import pytest
from click.testing import CliRunner

from pi_app.cli.sim import sim
from pi_app.table.play.page import Play
from pi_app.table.play.pause import Pause
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    cell_keys,
    quiet_mistake,
    record,
)
from tests.table.household import Plug, meditate
from tests.table.shaped import shaped_record
from tests.table.test_speech import SPEECH, hear
from tests.usb.hands import claim, usb

A, B = EMPTY_CELLS[:2]
GIVEN = next(cell for cell in range(81) if PUZZLE[cell])
ALONE = record("meditation", "1")


def named(cell):
    return "box {} cell {}".format(*cell_keys(cell))


def move(cell, digit=None):
    return f"{cell_keys(cell)}{SOLUTION[cell] if digit is None else digit}#"


@pytest.fixture
def alone(family):
    return family("luminous", SPEECH, start=ALONE)


def test_a_meditation_names_its_keys_at_the_start_and_when_asked(alone):
    for said in (" ".join(alone.bench.spoken), hear(alone, "DD")):
        for keys in ("B, hint", "D, pause", "star, undo", "C, all right?", "0, A, cursor"):
            assert keys in said
    assert type(alone.table.page) is Play


def test_a_cell_promises_a_box_only_where_that_is_all_there_is(alone, family):
    assert "reads its row, column and box" in hear(alone, cell_keys(A))
    jigsaw = family("panel", SPEECH, start=shaped_record("jigsaw", "meditation", "1"))
    assert "reads its row, its column, and so on" in hear(jigsaw, "11")


def test_a_spotlight_waits_for_a_digit_of_the_grid_and_offers_no_undo(family):
    f = family("luminous", SPEECH, start=shaped_record("4x4", "meditation", "1"))
    assert "Press 1 to 4" in hear(f, "07")
    assert "3 in box 2 cell 5" in hear(f, "3")
    keys = hear(f, "DD")
    assert "star, all digits" in keys and "star, undo" not in keys


def test_the_marks_that_an_undo_brings_back_to_a_cell_are_said(family):
    f = family("luminous", SPEECH, start=record("meditation", "1", "rules: 3"))
    hear(f, f"{cell_keys(A)}A450#")
    assert f"Mark 5 on: {named(A)}" in hear(f, "*")


def test_each_score_is_read_whole_although_it_is_like_the_one_before(family):
    f = family("luminous", SPEECH, start=record("duel", "1 2 3", left=1))
    f.keys(move(A), console=1)
    f.wait(2)
    hear(f, "#")
    for name in ("Green", "Violet"):
        assert hear(f, "#").startswith(f"{name}'s score. Not solved, 0. Total, 0")


def test_a_hints_and_a_drills_pages_are_read_with_their_keys(alone):
    assert "B, tell more. star, close" in hear(alone, "B")
    assert "A, do it" in hear(alone, "A")
    hear(alone, "*D3B")
    row = re.search(r"(\d), Techniques", " ".join(alone.bench.spoken))[1]
    assert "hash, next" in hear(alone, row + "1")
    hear(alone, "0")
    assert "B, more" in hear(alone, "B")


def test_one_d_does_as_ever_and_two_only_ask(alone):
    assert "Paused" in hear(alone, "D") and isinstance(alone.table.page, Pause)
    alone.wait(1)
    alone.keys("2")
    assert hear(alone, "DD").startswith("hash, more. star, back Settings. 1, Sound")
    alone.wait(1)
    alone.expect("Settings", "Sound")
    alone.keys("D")
    alone.wait(1)
    assert isinstance(alone.table.page, Pause)
    alone.keys("2D1")  # a key that follows at once finds that the D has acted
    alone.expect("Give up?")


def test_a_console_can_ask_in_a_duel_and_stops_nobody(family):
    f = family("luminous", SPEECH, start=record("duel"))
    f.bench.spoken.clear()
    f.keys("DD", console=GREEN)
    assert "Green: Choose a box 1 to 9" in " ".join(f.bench.spoken)
    assert type(f.table.page) is Play


@pytest.mark.parametrize(
    ("keys", "refusal"),
    [(move(B, PUZZLE[GIVEN]), "is taken back."), (move(GIVEN, 1), "A given never changes.")],
)
def test_a_refusal_is_the_last_thing_said(alone, keys, refusal):
    alone.write(A)
    said = hear(alone, keys)
    alone.wait(10)
    assert alone.bench.spoken[-1].endswith(refusal) and "wrote" not in said


def test_every_change_is_said_once(alone):
    digit = SOLUTION[A]
    assert hear(alone, move(A)).count(f"Blue wrote {digit} in {named(A)}") == 1
    assert hear(alone, move(A, 0)).count(f"The {digit} in {named(A)} is erased") == 1
    alone.wait(1)
    assert hear(alone, "*").count(named(A)) == 1
    marks = hear(alone, "AA")
    assert f"{sum(mask.bit_count() for mask in alone.game.sheet(BLUE).marks)} marks have" in marks
    assert re.search(rf"{named(B)}: blank. Marks: [\d, ]*{SOLUTION[B]}", hear(alone, cell_keys(B)))
    assert hear(alone, f"A{SOLUTION[B]}").endswith(f"Mark {SOLUTION[B]} off: {named(B)}")
    assert hear(alone, str(SOLUTION[B])) == f"Mark {SOLUTION[B]} on: {named(B)}"
    hear(alone, "#BA")
    said, last = hear(alone, "A"), alone.game.moves[-1]
    assert said.startswith(f"Blue wrote {last.digit} in {named(last.cell)}")
    alone.bench.spoken.clear()
    alone.wait(20)
    assert not alone.bench.spoken


def test_a_box_is_read_with_its_number(alone):
    assert hear(alone, "7").startswith("Box 7: ")


def test_a_duels_keys_are_answered_and_its_grids_never_read(family):
    f = family("luminous", SPEECH, start=record("duel"))
    heard = []
    for key in f"{move(A)}{move(B, PUZZLE[GIVEN])}AA05{cell_keys(B)}###**0A0B10*#**":
        f.bench.spoken.clear()
        f.keys(key, console=GREEN)
        f.wait(1.1)
        heard.append(" ".join(f.bench.spoken))
    said = " ".join(heard)
    assert all(heard) and "Green: entered" in heard[3] and "It clashes" in heard[7]
    assert not re.search(r"\d|blank", re.sub(r"1 to 9|\b0,|\d+ (second|minute)", "", said)), said


def test_in_the_board_game_a_wrong_number_sounds_like_a_right_one(family):
    def evening(digit):
        f = family(settings=SPEECH, start=record())
        f.keys(move(A, digit))
        f.tap(BLUE)
        f.keys(f"{cell_keys(A)}###*0*0B#0A0*DD")
        return re.sub(r"\d", "", " ".join(f.bench.spoken)), list(f.bench.tones)

    cell, digit = quiet_mistake(PUZZLE, SOLUTION)
    assert cell == A and evening(digit) == evening(SOLUTION[A])


def test_in_settings_the_new_value_comes_first_and_alone(family):
    f = family(settings=SPEECH)
    f.keys("52")
    assert hear(f, "3") == "100%, Brightness"
    f.keys("#1")
    assert hear(f, "2").startswith("Deutsch, Sprache. Optionen")


def test_an_instruction_fades_with_use_and_comes_back_after_a_slip(alone):
    moves = [hear(alone, move(cell)) for cell in EMPTY_CELLS[:4]]
    assert "hash, write" in moves[0] and "hash" not in moves[3] and "1 to 9" not in moves[3]
    assert hear(alone, "1#").endswith("Cell 1 to 9. star, back. D, twice says the keys")


def test_the_cursor_steps_and_finds_each_empty_cell(alone):
    assert f"{named(40)}: " in hear(alone, "0A")
    for key, cell in zip("2684", (31, 32, 41, 40), strict=True):
        assert hear(alone, key).startswith(named(cell))
    onward = sorted(EMPTY_CELLS, key=lambda cell: (cell - 41) % 81)
    for cell in onward:
        assert hear(alone, "3").startswith(f"{named(cell)}: blank")
    assert hear(alone, "1").startswith(named(onward[-2]))
    alone.keys(f"5{SOLUTION[onward[-2]]}#")
    assert onward[-2] not in alone.empty_cells()


def test_what_is_missing_from_a_row_a_column_and_a_box(alone):
    def lacks(cells):
        return ", ".join(str(d) for d in range(1, 10) if d not in [PUZZLE[c] for c in cells])

    row, column, box = map(
        lacks, (range(36, 45), range(4, 81, 9), (30, 31, 32, 39, 40, 41, 48, 49, 50))
    )
    assert hear(alone, "50").endswith(f"Box 5. Missing: {box}")
    assert hear(alone, "5#").endswith(f"Missing: {row}")
    assert hear(alone, "**0A0").endswith(
        f"Row 5. Missing: {row}. Column 5. Missing: {column}. Box 5. Missing: {box}"
    )


def test_turning_speech_on_offers_a_longer_turn(family):
    f = family("luminous")
    assert "9, longer turns" in hear(f, "A")
    assert "90 seconds a turn" in hear(f, "DD9")
    f.tap(BLUE, GREEN)
    f.keys("##")
    assert set(f.game.header.turn_ms) == {90_000}


def test_the_offer_of_a_longer_turn_takes_no_other_key_and_lapses(family):
    f = family("luminous")
    f.keys("A59")
    f.expect("Ledger")
    assert f.table.choices.turn_seconds == 30


def test_each_player_keeps_a_voice_of_their_own(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on(settings=SPEECH)
    meditate(f, "Mia")
    f.keys("##D2#4")
    assert hear(f, "123") == "240, Rate 150%, Volume brief, Manner"
    f = plug.cut()
    said = []
    f.bench.listeners.append(said.append)
    f.table.settings.choose(speech=True)
    f.keys("#1")
    hers = said[-1].voice
    assert (hers.rate, hers.volume, hers.brief) == (240, 150, True) and "dot" in said[-1].text
    f.keys("D3")
    assert (said[-1].voice.rate, said[-1].voice.brief) == (200, False)


def test_a_script_gives_everything_that_was_said_in_order(tmp_path):
    script = tmp_path / "script.txt"
    script.write_text("key A\n" + "key 5\nkey *\n" * 140 + "key A\n")
    result = CliRunner().invoke(sim, ["--build", "starter", "--script", str(script), "--json"])
    speech = json.loads(result.output)["speech"]
    first = next(place for place, text in enumerate(speech) if text.startswith("Speech on"))
    assert len(speech) - first == 283 and speech[-1] == "Speech off"


def test_a_number_pad_asks_with_its_point_and_steps_the_way_that_its_keys_lie(alone):
    claim(alone, BLUE)
    usb(alone, "..")
    assert "B, hint" in alone.bench.spoken[-2] and type(alone.table.page) is Play
    usb(alone, "0/8")
    assert alone.table.pads[0].entry.cell == 31


def test_keying_in_says_the_cursors_cell_and_a_clash_once(family):
    f = family("luminous", SPEECH)
    f.keys("2#14#")
    assert hear(f, "5") == "box 1 cell 2: blank"
    assert hear(f, "5") == "A clash! box 1 cell 3: blank"
    f.wait(3)
    assert len(f.bench.spoken) == 1
