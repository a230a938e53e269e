import csv
import io
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import fields, replace

from pi_app.cli import main
from pi_app.cli.replay import load_record
from pi_app.errors import UserError
from pi_app.rules.header import Header, Mode, Source, TrialResult
from pi_app.rules.record import judge, read_record, write_record
from pi_app.rules.referee import advance, start
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import parse_grid
from pi_app.sudoku.tiers import Tier
from tests.rules.games import PUZZLE, SOLUTION, Played, record
from tests.shared_data import shared

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
PLAIN = Header(mode=Mode.BOARD, seats=(4, 2), puzzle=parse_grid(PUZZLE), tier=Tier.MASTER)


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)], catch_exceptions=False)


def fault(text):
    with pytest.raises(UserError) as caught:
        read_record(text, "game.txt")
    return str(caught.value)


@pytest.mark.parametrize("folder", ["records", "records-2", "records-3"])
def test_every_worked_example_gives_its_result(folder):
    records = sorted(shared(folder).glob("*.txt"))
    printed = replay("--json", *records).stdout.splitlines()
    assert len(printed) == len(records) > 0
    for path, line in zip(records, printed, strict=True):
        assert json.loads(line) == json.loads(path.with_suffix(".json").read_text()), path.name


def test_the_example_in_the_docs_gives_what_they_say(tmp_path):
    page = (Path(__file__).parents[2] / "docs/developers/records.md").read_text()
    (tmp_path / "round.txt").write_text(re.search(r"```text\n(.*?)```", page, re.S)[1])
    said = json.loads(re.search(r"```json\n(.*?)```", page, re.S)[1])
    assert json.loads(replay("--json", tmp_path / "round.txt").stdout) == said


def test_every_header_field_and_the_present_time_come_back():
    board = replace(
        PLAIN,
        playing_ms=1001,
        turn_ms=(30_000, 4500),
        failed_challenges=None,
        many_numbers=True,
        instant_referee=True,
        source=Source.CARD,
        number=17,
        names=("", 'Jo "#1" Ng'),
        computers=(4, 0),
        strength=0,
        rules=2,
        points=(1, 1.15),
        head_start=(0, 99),
        fair_start=True,
        helped=(2,),
        short_round=True,
        rounds=2,
        round=2,
        totals=(-100, 41),
    )
    trial = replace(
        PLAIN,
        mode=Mode.MEDITATION,
        seats=(1,),
        geometry=Geometry("4x4"),
        puzzle=Geometry("4x4").parse("1.....1..4.....2"),
        practice=(1,),
        second_try=(2, 3),
        removed=((2, "[7]"),),
        tournament=True,
        trial_done=(TrialResult(2, None, 1, 7, -100), TrialResult(3, 61_001, 0, 40, 1580, "A B")),
        trial_next=((4, "Zoë"),),
    )
    untried = [
        field.name
        for field in fields(Header)
        if not field.required and getattr(board, field.name) == getattr(trial, field.name)
    ]
    assert untried == []
    for header in (board, trial):
        game = advance(start(header), 999)
        assert judge(read_record(write_record(game), "export")).game == game


@seeded
@given(st.text() | st.text(' #"\\:\n\r\t\xa0\u200b\ufeff\x1a\0é'), st.integers(1, 10**9))
@example("Ñ^", 1)
def test_any_name_and_playing_time_survive_a_file(tmp_path_factory, name, ms):
    header = replace(PLAIN, names=(name, "Bo"), playing_ms=ms)
    path = tmp_path_factory.getbasetemp() / "names.txt"
    path.write_text(write_record(start(header)), "utf-8")
    assert load_record(path).game.header == header


def test_a_missing_tier_is_graded():
    text = f"puzzle: {PUZZLE}\nseats: 1\nmode: meditation"
    assert read_record(text, "game.txt").header.tier is Tier.NOVICE


def test_another_modes_options_are_ignored():
    options = {"turn_seconds": "1 2 3", "referee": "instant", "failed_challenges": "lots"}
    assert Played("duel", "1 2", "", **options).game == Played("duel", "1 2", "").game
    assert Played("board", "1 2", "", tournament="yes").game == Played("board", "1 2", "").game


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("6 * pass", "write the seat in place of *"),
        ("6 1 rewind", "write * in place of the seat"),
        ("6 1 wait", "write * in place of the seat"),
        ("6 5 pass", "'5' is not a seat"),
        ("6 1 place r1c1 0", "'0' is not a digit"),
        ("6 1 mark r1c1 10", "'10' is not a digit"),
        ("6 1 place r1c1 ²", "'²' is not a digit"),
        ("6 1 place r0c1 1", "'r0c1' is not a cell"),
        ("6 1 place r1c1", "cut short: write SECONDS 1 place CELL DIGIT"),
        ("6 1", "cut short"),
        ("6 1 pass now", "left over"),
        ("6 1 jump", "'jump' is not an action"),
        ("5.0001 1 pass", "earlier than the move before"),
        ("-6 1 pass", "not a number of seconds"),
        ("6,5 1 pass", "like 12 or 12.5"),
        ("nan 1 pass", "not a number of seconds"),
        ("1e999 * wait", "too many seconds"),
        pytest.param("9" * 100_000 + "x * wait", "not a number of seconds", id="long"),
        ("minutes: 3", "put it above the first"),
    ],
)
def test_a_move_that_cannot_be_read_names_its_line_and_cause(move, cause):
    message = fault(record("board", "1 2", f"5.0002 * wait;;# a comment;{move}"))
    assert message.startswith("game.txt:8: ") and cause in message and len(message) < 200


@pytest.mark.parametrize(
    ("options", "line", "cause"),
    [
        ({"mode": "chess"}, 1, "write board, meditation, duel or relay"),
        ({"mode": "meditation"}, 2, "write one seat"),
        ({"seats": "1"}, 2, "two to four seats"),
        ({"seats": "1 2 1"}, 2, "twice"),
        ({"seats": ""}, 2, "no value"),
        ({"puzzle": PUZZLE[1:]}, 3, "this has 80"),
        ({"puzzle": "." * 81}, 3, "more than one solution"),
        ({"puzzle": "9" + PUZZLE[1:]}, 3, "the 9 in r1c1 clashes with the one in r1c7"),
        ({"puzzle": PUZZLE[:17] + "5" + PUZZLE[18:]}, 3, "no solution"),
        ({"puzzle": SOLUTION}, 3, "no empty cell"),
        ({"tier": "easy"}, 4, "not a tier"),
        ({"minuts": 3}, 5, "'minuts' is not a header"),
        ({"Mode": "duel"}, 5, "already on line 1"),
        ({"rules": 4}, 5, "upgrade"),
        ({"minutes": 0}, 5, "more than 0"),
        ({"minutes": "3 4"}, 5, "one value"),
        ({"turn_seconds": "30 0"}, 5, "more than 0"),
        ({"turn_seconds": "30 30 30"}, 5, "one for each seat"),
        ({"failed_challenges": -1}, 5, "or write unlimited"),
        ({"referee": "yes"}, 5, "write instant"),
        ({"names": 'Ann "Bo'}, 5, "not a name"),
        ({"computers": "0 5"}, 5, "not a level"),
        ({"points": 2}, 5, "write 'rules: 2'"),
        ({"rules": 2, "points": "1 0.9"}, 6, "write 1 to 3"),
        ({"rules": 2, "points": "3.01"}, 6, "write 1 to 3"),
        ({"rules": 2, "points": "1,5"}, 6, "not a number"),
        ({"rules": 2, "points": "1." + "9" * 20}, 6, "too many decimals"),
        ({"rules": 2, "points": "1 1 2"}, 6, "one for each seat"),
        ({"rules": 2, "head_start": "0 100"}, 6, "write 0 to 99"),
        ({"rules": 2, "head_start": "-1"}, 6, "not a whole number"),
        ({"rules": 2, "helped": "3"}, 6, "not playing"),
        ({"rules": 2, "round": 1}, 6, "add a 'rounds:' line"),
        ({"rules": 2, "rounds": 2, "round": 3}, 7, "write 1 to 2"),
        ({"strength": 101}, 5, "write 0 to 100"),
    ],
)
def test_a_header_that_cannot_be_read_names_its_line_and_cause(options, line, cause):
    message = fault(record(**{"mode": "board", "seats": "1 2", "moves": "", **options}))
    assert message.startswith(f"game.txt:{line}: ") and cause in message


def test_a_missing_header_is_named():
    assert fault("mode: board\nseats: 1 2\n\n1 1 pass\n").startswith(
        "game.txt:4: the header has no puzzle"
    )
    assert "neither a header nor a move" in fault("mode board")


@seeded
@given(st.integers(0, 190), st.integers(0, 5), st.text(max_size=4))
def test_a_damaged_record_is_judged_or_explained(at, length, damage):
    text = record("board", "1 2", "1 1 place r1c1 8;2 2 challenge r1c1", names="A B", minutes=3)
    try:
        assert judge(read_record(text[:at] + damage + text[at + length :], "game.txt")).game
    except UserError as error:
        assert re.match(r"game.txt:\d+: ", str(error))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_reads_alike_however_it_was_typed_and_saved(tmp_path, encoding):
    text = record("board", "1 2", "1 1 place r1c1 8  # easy;2 2 pass")
    path = tmp_path / "game.txt"
    path.write_text(text.upper().replace(" ", " \t").replace("\n", " \r\n "), encoding)
    assert load_record(path) == judge(read_record(text, "game.txt"))


ROWS = [
    ["# Ann, then Bo; a short round"],
    ["mode: board"],
    ["seats:", "1", "2"],
    ['names: "Ann, Jo" Bo'],
    [f"puzzle: {PUZZLE}"],
    [],
    ["1.5", "1", "place", "r1c1", "8"],
    ["2 2 pass"],
]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("columns", [1, 5])
def test_a_record_saved_by_a_spreadsheet_reads_alike(separator, quoting, columns):
    lines = [" ".join(row) for row in ROWS]
    rows = [[line] for line in lines] if columns == 1 else [(row + [""] * 5)[:5] for row in ROWS]
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    assert read_record(sheet.getvalue(), "a.csv") == read_record("\n".join(lines), "a.txt")


def test_a_decimal_comma_in_a_spreadsheet_is_not_misread():
    text = f"mode: board;;\nseats: 1 2;;\npuzzle: {PUZZLE};;\n1,5;1;pass"
    assert "'1,5' is not a number of seconds" in fault(text)


def test_a_terminals_colour_codes_are_dropped(tmp_path):
    path = tmp_path / "captured.txt"
    path.write_text(f"\x1b[1;32mmode\x1b[m\x1b[K: board\nseats: 1 2\npuzzle: {PUZZLE}\n1 1 pass")
    assert load_record(path).game.turn.seat == 2


def test_a_bad_file_does_not_hide_the_others(tmp_path):
    good, bad, huge = (tmp_path / name for name in ("good.txt", "bad.txt", "huge.txt"))
    good.write_text(record("board", "1 2", "1 1 pass"))
    bad.write_text(record("board", "1 2", "1 1 jump"))
    huge.write_text("#" * 2_000_001)
    result = replay("--json", bad, good, tmp_path / "absent.txt", huge, good)
    assert [json.loads(line)["turn"] for line in result.stdout.splitlines()] == [2, 2]
    assert result.exit_code == 1
    assert all(part in result.stderr for part in ("bad.txt:5", "absent.txt", "limit of 2 MB"))


def test_the_plain_account_gives_the_ending_the_scores_and_the_refusals(tmp_path):
    path = tmp_path / "game.txt"
    moves = "1 1 place r1c1 8;2 2 pass;75 * give-up"
    path.write_text(record("board", "1 2", moves, names='"Ann\\u001b" ""'))
    result = replay(path)
    assert result.exit_code == 0
    assert "at 1:15: given-up, seat 1 wins\n\n  8.5 241 9..\n" in result.stdout
    assert "Seat 1, Ann, scores 8" in result.stdout
    assert "Line 7 is refused: It is not your turn" in result.stdout


def test_the_account_of_a_match_gives_its_standings_and_winner(tmp_path):
    match = {"rules": 2, "rounds": 2, "round": 2, "totals": "1 30"}
    text = record("board", "1 2", "1 1 place r1c1 8; 2 * give-up", **match)
    (tmp_path / "round.txt").write_text(text)
    said = replay(tmp_path / "round.txt").stdout
    assert "given-up, seat 1 wins" in said
    assert "Round 2 of 2: seat 2 has 30, seat 1 has 9; seat 2 wins the match" in said
