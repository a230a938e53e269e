"""Today's puzzle and the clubs' contests, played on the simulator."""

import csv
import random
import shutil
from datetime import datetime

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from pi_app.contract.contests import Attempts, AttemptsRead
from pi_app.contract.memory import SavedGame
from pi_app.rules import referee
from pi_app.rules.contests import MOST_PEOPLE, attempt, given_up
from pi_app.rules.header import Source, TrialResult
from pi_app.rules.moves import Action, Move
from pi_app.sim.chips.clocks import TIME_SOURCES
from pi_app.storage.db.access import open_state
from pi_app.storage.db.folder import FILE
from pi_app.storage.games.ledger import enter_game
from pi_app.storage.games.players import add_player, rename_player
from pi_app.sudoku.daily import daily
from pi_app.sudoku.disguise import canonical
from pi_app.table.core.games import MOST_WAITING
from pi_app.table.showing import screen_scene
from tests.family import BLUE, RED
from tests.storage.desk import header
from tests.table.household import spell

FOUR = ("Ann", "Bo", "Cy", "Di")


class House:
    """A table with some names, whose power can be cut, and which may then be told the time."""

    def __init__(self, family, folder, names=FOUR, build="luminous", **options):
        self._switch_on = lambda: family(build, state_dir=self.folder, **options)
        self.folder = folder / "0"
        with open_state(self.folder, writing=True) as db:
            for name in names:
                add_player(db, name)
        self.f = self._switch_on()

    def cut(self, when=None, source="network"):
        later = self.folder.with_name(str(int(self.folder.name) + 1))
        self.folder = shutil.copytree(self.folder, later)
        self.f.switch_off()
        self.f = self._switch_on()
        if when:
            set_time(self.f, when, source)
        return self.f


def set_time(f, when, source="network"):
    f.bench.clocks.set(datetime.fromisoformat(when), source)
    f.wait(20)


def rows(f):
    return [(row.label, row.value) for row in screen_scene(f.table, 0).rows]


def all_rows(f):
    """Turns through every leaf."""
    found = rows(f)
    while "/" in screen_scene(f.table, 0).corner:
        f.keys("0")
        if rows(f)[0] == found[0]:
            break
        found += rows(f)
    return found


def choose(f, label):
    for _leaf in range(15):
        if keys := [row.key for row in screen_scene(f.table, 0).rows if row.label == label]:
            return f.keys(keys[0])
        f.keys("0")
    raise AssertionError(f"{label} is not offered")


def begin(f, name):
    """From the standings to the running clock."""
    f.keys("#")
    choose(f, name)
    if f.sees("A game is waiting"):
        f.keys("#")
    f.set_up(BLUE)


def finish(f, seconds=0, *, error=False, by_keys=False):
    """Solves the puzzle after that long, and goes on to the standings."""
    f.wait(seconds)
    if error:
        f.write(
            cell := f.empty_cells()[0], next(filter(None, f.game.header.puzzle[cell // 9 * 9 :]))
        )
    *most, last = f.empty_cells()
    for cell in most:
        if by_keys:
            f.write(cell)
        else:  # the keys of every tile would make these tests slow
            move = Move(
                f.game.now, f.game.header.seats[0], Action.PLACE, cell, f.game.solution[cell]
            )
            f.table.sitting.game = referee.apply(f.game, move)
    f.write(last)
    to_standings(f)


def to_standings(f):
    for _leaf in range(6):
        if screen_scene(f.table, 0).prompt.startswith("[#] standings"):
            return f.keys("#")
        f.keys("#")
    raise AssertionError("the results do not lead to the standings")


def give_up(f):
    f.keys("D1")
    f.agree(BLUE)


def play(f, *names, by_keys=False):
    """Each takes longer than the one before."""
    for place, name in enumerate(names):
        begin(f, name)
        finish(f, place * (24 if by_keys else 2), by_keys=by_keys)


def ranking(f):
    return [label for label, _value in all_rows(f)]


def streaks(f):
    f.keys("A1")
    found = {name: int(days.split()[0]) for name, days in all_rows(f)}
    f.keys("**")
    return found


@pytest.mark.parametrize("by_keys", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_week_for_four_with_power_cuts_and_a_clock_that_is_wrong_at_first(
    family, tmp_path, by_keys
):
    house = House(family, tmp_path)
    # Monday. The Pi has only the time that was last saved, which is years out.
    f = house.cut("2025-05-13T01:00", "saved")
    f.keys("7")
    f.expect("Daily 1", "Novice", "[B] moves on a day")
    play(f, "Ann", "Bo", "Cy", "Di", by_keys=by_keys)
    assert ranking(f) == ["1. Ann", "2. Bo", "3. Cy", "4. Di"]

    # Tuesday. They move it on, and the power fails in the middle of Di's attempt.
    f.keys("B#")
    f.expect("Daily 2")
    play(f, "Cy", "Bo", "Ann", by_keys=by_keys)
    begin(f, "Di")
    f.wait(90 if by_keys else 15)
    puzzle = f.game.header.puzzle
    f = house.cut()
    f.expect("Di: paused")
    assert f.game.header.puzzle == puzzle and f.game.now > 10_000
    f.keys("#")
    finish(f, by_keys=by_keys)
    assert ranking(f) == ["1. Cy", "2. Bo", "3. Ann", "4. Di"]

    # Wednesday. The network comes when only Ann has played.
    f.keys("B#")
    play(f, "Ann", by_keys=by_keys)
    set_time(f, "2027-01-06T12:00")
    f.expect("Daily 1102", "Wednesday", "Apprentice")
    play(f, "Bo", "Cy", "Di", by_keys=by_keys)
    assert streaks(f) == dict.fromkeys(FOUR, 3)

    # Thursday. Bo misses it, and the table is on at midnight.
    f = house.cut(f"2027-01-07T23:{50 if by_keys else 58}")
    f.keys("7")
    play(f, "Di", "Cy", "Ann", by_keys=by_keys)
    assert streaks(f) == {"Ann": 4, "Cy": 4, "Di": 4, "Bo": 3}
    while not f.sees("Friday"):
        f.wait(20)
    assert streaks(f) == {"Ann": 4, "Cy": 4, "Di": 4}

    # Friday. Ann is quickest, but makes an error. Di gives up.
    begin(f, "Ann")
    finish(f, error=True, by_keys=by_keys)
    begin(f, "Di")
    give_up(f)
    to_standings(f)
    begin(f, "Bo")
    finish(f, 30 if by_keys else 3, by_keys=by_keys)
    begin(f, "Cy")
    finish(f, 60 if by_keys else 6, by_keys=by_keys)
    assert ranking(f) == ["1. Bo", "2. Cy", "3. Ann", "4. Di"]

    # Saturday. The clock leaps a year ahead and comes back, while Cy and Di have yet to play.
    f = house.cut("2027-01-09T09:00")
    f.keys("7")
    play(f, "Ann", "Bo", by_keys=by_keys)
    set_time(f, "2028-01-09T09:10")
    set_time(f, "2027-01-09T09:20")
    f.expect("Daily 1105", "Master")
    play(f, "Cy", "Di", by_keys=by_keys)

    # Sunday. Only the clock chip knows the date.
    f = house.cut("2027-01-10T10:00", "chip")
    f.keys("7")
    f.expect("Sunday", "Grandmaster")
    play(f, "Di", "Bo", "Ann", "Cy", by_keys=by_keys)
    f = house.cut("2027-01-10T20:00", "chip")
    f.keys("7")
    assert ranking(f) == ["1. Di", "2. Bo", "3. Ann", "4. Cy"]
    assert streaks(f) == {"Ann": 7, "Cy": 7, "Di": 7, "Bo": 3}
    games = {player.name: (player.games, player.solved) for player in f.table.ledger.players}
    assert games == {"Ann": (7, 7), "Bo": (6, 6), "Cy": (7, 7), "Di": (7, 6)}


def new_contest(f, keys=""):
    """From the first menu to the new contest's standings."""
    f.keys(f"7A21{keys}#")
    f.expect("Contest 1")
    return f.table.choices.contests[0]


def test_a_contest_of_thirty_ranks_as_the_time_trial_does_and_goes_to_the_stick(family, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    names = ["=1+1", "Łukáč", *(f"P{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"), "Y", "Z"]
    house = House(family, tmp_path, names, stick=stick)
    contest = new_contest(house.f, "22")
    assert contest.playing_ms == 15 * 60_000
    # From the best down: (seconds or None, errors, right tiles), and the place.
    clean = [((100 + n, 0, None), n + 1) for n in range(10)] + [((109, 0, None), 10)]
    flawed = [((50 + n, 3 - n % 3, None), n + 12) for n in range(9)]
    unsolved = [((None, n % 2, 20 - n), n + 21) for n in range(8)]
    wanted = dict(zip(names, [*clean, *flawed, *unsolved], strict=False))
    order = random.Random(1).sample(list(wanted), len(wanted))
    with open_state(house.folder, writing=True) as db:
        for earlier, name in enumerate(order):
            game = played(attempt(contest, name, BLUE, earlier), *wanted[name][0])
            enter_game(db, f"key-{earlier}", game, "")
    f = house.cut()
    f.keys("7A22")
    for name in "YZ":
        begin(f, name)
        give_up(f)
        to_standings(f)
    places = {name: place for name, (_go, place) in wanted.items()} | {"Y": 29, "Z": 29}
    assert sorted(ranking(f)) == sorted(f"{place}. {name}" for name, place in places.items())

    f.plug("stick", True)
    f.wait(2)
    f.keys("A1")
    f.wait_to_see("standings-1")
    folder = stick / "Sudoku Table" / "standings-1"
    with (folder / "contest-1.csv").open(encoding="utf-8-sig") as file:
        sheet = list(csv.reader(file))
    assert sheet[1] == ["1", "'=1+1", "1", "100.0", "0", str(contest.puzzle.count(0)), "1580"]
    assert [int(row[0]) for row in sheet[1:]] == sorted(places.values())
    assert {row[1].lstrip("'"): int(row[0]) for row in sheet[1:]} == places
    (page,) = PdfReader(folder / "contest-1.pdf").pages
    text = " ".join(page.extract_text().split())
    assert "Novice, 15 minutes" in text and "2 Lukác 1:41.000 0" in text
    assert "21 Ps not solved 0 20" in text


def played(header, seconds, errors, right):
    game = referee.start(header)
    blanks = header.geometry.blanks(header.puzzle)
    clash = next(
        header.puzzle[peer] for peer in header.geometry.peers[blanks[0]] if header.puzzle[peer]
    )
    for _error in range(errors):
        game = referee.apply(game, Move(0, BLUE, Action.PLACE, blanks[0], clash))
    for cell in blanks[:right]:
        move = Move(1000 * (seconds or 0), BLUE, Action.PLACE, cell, game.solution[cell])
        game = referee.apply(game, move)
    return game if seconds else given_up(game)


@pytest.mark.slow
def test_the_sixty_first_is_refused(family, tmp_path):
    names = [f"P{number}" for number in range(MOST_PEOPLE)]
    house = House(family, tmp_path, [*names, "Late"])
    contest = new_contest(house.f)
    with open_state(house.folder, writing=True) as db:
        for name in names[1:]:
            enter_game(db, name, played(attempt(contest, name, BLUE, 0), None, 0, 0), "")
    f = house.cut()
    f.keys("7A22")
    begin(f, "P0")
    f.keys("D37A22#")
    choose(f, "Late")
    f.expect("The contest is full")
    f.keys("#")
    choose(f, "P0")
    assert f.table.being_played


def test_each_attempt_is_the_same_puzzle_in_a_disguise_and_gives_nothing_away(family, tmp_path):
    f = House(family, tmp_path).f
    f.keys("7")
    puzzles = []
    for name in FOUR[:3]:
        f.keys("#")
        choose(f, name)
        f.keys("A")  # no other name, and no other terms
        f.expect("One attempt", name)
        assert not any(f.numeral(cell) for cell in range(81))
        f.tap(RED)
        puzzles.append(f.game.header.puzzle)
        f.keys("C")
        assert (f.game.header.seats, f.game.sheets[0].hints) == ((RED,), 0)
        f.keys("D1")
        f.agree(RED)
        f.keys("B")
        assert not f.sees("solution")
        to_standings(f)
    assert puzzles[0] == daily(1).puzzle and len(set(puzzles)) == 3
    assert len(set(map(canonical, puzzles))) == 1
    f.keys("#")
    assert [label for label, _value in rows(f)] == ["Di", "A new name"]
    f.keys("2")
    spell(f, "ann")
    f.expect("Ann has played")


def test_an_attempt_that_is_left_waits_and_one_that_is_discarded_is_given_up(family, tmp_path):
    house = House(family, tmp_path)
    f = house.f
    f.keys("7")
    for name in ("Ann", "Bo"):  # neither lays a tile
        begin(f, name)
        f.wait(20)
        f.keys("D37")
    f = house.cut()
    f.keys("37")
    assert rows(f) == [("Bo", "under way"), ("Ann", "under way")]
    f.keys("*#20")
    f.expect("It counts as given up")
    f.agree()
    f = house.cut()
    f.expect("Bo: paused")
    assert not f.table.games.waiting
    f.keys("37")
    assert rows(f) == [("1. Ann", "0 right"), ("Bo", "under way")]
    f.keys("#1")
    assert f.table.being_played and f.game.header.names == ("Bo",) and f.game.now >= 20_000


def test_a_wrong_name_costs_nothing_until_a_given_has_been_shown(family, tmp_path):
    house = House(family, tmp_path, build="starter")
    f = house.f
    f.keys("7#1*")
    f.expect("Nobody has played")
    f.keys("#1#")
    f.expect("Write it in black")
    f.keys("**")
    f = house.cut()
    f.keys("7")
    assert rows(f) == [("Ann", "under way")]


def test_standings_and_streaks_follow_renames_removals_and_a_rescue(family, tmp_path):
    house = House(family, tmp_path)
    f = house.f
    f.keys("7")
    play(f, "Ann", "Bo")
    begin(f, "Cy")
    f.keys("D35#13")  # Cy
    f.keys("2")
    f.agree()
    f.keys("DDD7")
    assert ranking(f) == ["1. Ann", "2. Bo"]
    # The command line renames Ann while the standings are open.
    with open_state(house.folder, writing=True) as db:
        rename_player(db, "Ann", "Zoe")
    f.keys("B")
    f.agree()
    assert streaks(f) == {"Ann": 1, "Bo": 1}
    f.keys("*5#221#DDD")  # Cy is brought back
    f.switch_off()
    (house.folder / FILE).write_bytes(b"\0" * 8192)
    f = house.cut()
    f.keys("#7")
    assert streaks(f) == {"Bo": 1, "Cy": 1, "Zoe": 1}
    f.keys("A4")
    assert ranking(f) == ["1. Zoe", "2. Bo", "3. Cy"]


def test_moving_on_says_whose_streak_it_ends_and_a_slip_can_be_undone(family, tmp_path):
    f = House(family, tmp_path).f
    f.keys("7")
    play(f, "Ann")
    f.keys("B#B")
    f.expect("Not played today: Ann")
    f.agree()
    assert streaks(f) == {}
    f.keys("A52#")
    f.expect("Daily 2")
    play(f, "Ann")
    f.expect("2 days in a row")


def test_with_a_date_the_household_cannot_move_on_and_midnight_begins_a_new_day(family, tmp_path):
    f = House(family, tmp_path).f
    set_time(f, "2027-01-04T23:58", "chip")
    f.keys("7B")
    f.expect("comes at midnight")
    begin(f, "Ann")
    f.keys("D37#")
    f.wait(130)
    f.expect("Daily 1101", "Tuesday")
    f.keys("*##")  # Ann's attempt still counts for Monday
    finish(f)
    f.expect("Daily 1100", "1. Ann")
    f.keys("*")
    f.expect("Daily 1101", "Nobody has played")


def test_an_attempt_that_is_only_laid_out_outlasts_neither_its_day_nor_its_name(family, tmp_path):
    f = House(family, tmp_path).f
    set_time(f, "2027-01-04T23:59", "chip")
    f.keys("7#1")
    f.wait(60)
    f.keys("*")
    f.expect("Daily 1101", "Tuesday")
    f.keys("#2D5#122")
    f.expect("Remove Bo?")
    f.agree()
    assert not f.table.games.unfinished()


def test_a_clock_chip_that_is_put_forward_by_a_day_while_off_costs_no_streak(family, tmp_path):
    house = House(family, tmp_path)
    f = house.cut("2027-01-04T18:00", "chip")
    f.keys("7")
    play(f, "Ann")
    house.cut("2027-01-05T09:00", "chip")
    f = house.cut("2027-01-06T09:05", "chip")
    f.keys("7A1")
    f.expect("Yesterday's is still open")
    f.keys("*4")
    play(f, "Ann")
    f.expect("Daily 1101", "1. Ann")
    f.keys("*")
    assert streaks(f) == {"Ann": 2}


@pytest.mark.parametrize("build", ["starter", "luminous", "panel"])
def test_the_standings_fill_in_on_the_grid(family, tmp_path, build):
    f = House(family, tmp_path, FOUR[:3], build).f
    f.keys("7")
    assert f.lit_cells() == [0, 9, 18]
    play(f, "Ann")
    begin(f, "Bo")
    finish(f, 30, error=True)
    assert f.lit_cells() == [*range(9), *range(9, 15), 18]
    assert (f.pen(8), f.pen(14)) == (BLUE, "alarm")


def test_the_first_menu_names_keys_6_and_7_at_once_at_rest_and_while_a_game_waits(family):
    f = family()
    f.expect("[6] kids", "[7] today's puzzle")
    f.wait(125)
    f.expect("[6] kids", "[7] today's puzzle")
    f.keys("7#1")
    spell(f, "Al")
    f.keys("#D")
    f.expect("carry on: Al")
    f.wait_to_see("[7] today's puzzle", seconds=4)


def test_a_backup_brings_back_the_contest_its_standings_and_an_attempt_under_way(family, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    f = House(family, tmp_path, stick=stick).f
    contest = new_contest(f, "13")
    play(f, "Ann")
    begin(f, "Bo")
    f.keys("D3")
    f.plug("stick", True)
    f.wait(2)
    f.keys("#2")
    f.wait_to_see("backup-1")
    f.switch_off()

    f = family("luminous", stick=stick)
    f.plug("stick", True)
    f.wait(2)
    f.keys("#31")
    f.agree()
    f.wait_to_see("Restored")
    f.keys("#37A22")
    f.expect("Contest 1", "Apprentice", "Tournament")
    assert f.table.choices.contests == (contest,) and ranking(f) == ["1. Ann", "Bo"]


def test_a_new_contest_never_takes_the_number_of_one_whose_terms_were_lost(family, tmp_path):
    house = House(family, tmp_path)
    new_contest(house.f)
    play(house.f, "Ann")
    with open_state(house.folder, writing=True) as db:
        db.run("DELETE FROM setting WHERE name = 'contests'")
    f = house.cut()
    f.keys("5#31#")
    f.expect("Contest 2", "Nobody has played")


def test_an_attempt_that_makes_room_for_another_game_is_given_up(family, tmp_path):
    f = House(family, tmp_path).f
    f.keys("7")
    begin(f, "Ann")
    f.keys("D3")
    games = f.table.games
    games.put_aside()
    (oldest,) = games.waiting
    other = referee.start(replace(oldest.game.header, source=Source.FRESH, number=0))
    games.waiting = (*(SavedGame(str(n), other, True) for n in range(MOST_WAITING - 1)), oldest)
    f.keys("7#2")
    f.expect("Discard the oldest?", "It counts as given up")
    f.agree()
    f.tap(BLUE)
    f.keys("D37")
    assert rows(f) == [("1. Ann", "0 right"), ("Bo", "under way")]


def test_a_power_cut_does_not_undo_the_agreement_to_make_room(family, tmp_path):
    house = House(family, tmp_path)
    f, blank = house.f, referee.start(header())
    for number in range(MOST_WAITING):
        f.table.games.bring_back(SavedGame(str(number), blank, True))
    f.keys("2##")
    f.agree()
    f.tap(BLUE)
    f = house.cut()
    f.keys("#")
    f.write(f.empty_cells()[0])
    assert [saved.key for saved in f.table.games.unfinished()][-2:] == ["2", "1"]


def test_the_widest_standings_fit_and_an_unreadable_file_lets_nobody_play(family, tmp_path):
    names = ["W" * 9 + last for last in "WMNVK"]
    f = House(family, tmp_path, names).f

    def told(attempts):
        f.sim.daemon.post(AttemptsRead(f.table.page.request, attempts))
        f.wait(0)  # as each press does, it checks that the screen fits in every language

    f.keys("7A499994#")
    goes = [TrialResult(1, 35_999_000 + n, 99, 60, 0, name) for n, name in enumerate(names[:4])]
    streaks = dict.fromkeys(names, frozenset([99_994]))
    told(Attempts(tuple(goes), streaks, {}))
    f.keys("A3")
    f.expect("Plug in a USB stick")
    f.keys("#*B#B#")
    told(Attempts((), streaks, {}))
    f.expect("Daily 99996")
    f.keys("A21111122222223#A")
    f.expect("Nobody has played")
    f.keys("#")
    f.expect("Grandmaster", "90 min")
    told(None)
    f.expect("cannot be read")
    f.keys("#")
    f.expect("Club contests")


@pytest.mark.slow
@pytest.mark.parametrize("build", ["starter", "luminous"])
@pytest.mark.parametrize("seed", range(2))
def test_no_keys_cuts_or_dates_give_anyone_a_second_attempt(family, tmp_path, build, seed):
    rng, house, games = random.Random(seed), House(family, tmp_path, build=build), {}
    for _step in range(700):
        f, roll = house.f, rng.random()
        if roll < 0.02:
            house.cut()
        elif roll < 0.04:
            set_time(f, f"2027-01-0{rng.randint(4, 6)}T23:59", rng.choice(TIME_SOURCES))
        elif roll < 0.12:
            f.agree()
        elif len(f.table.pages.stack) == 1:
            f.keys(rng.choice(["7", "7#", "7#", "#", "#10"]))
        elif f.table.being_played:
            f.keys(rng.choice(["D3", "D1"]))
            if f.table.page.must_be_read:
                f.agree(*f.game.header.seats)
        else:
            f.keys(rng.choice("######**D11230AB"))
        for saved in house.f.table.games.begun_attempts():
            header = saved.game.header
            entry = (header.source, header.number, header.names)
            assert games.setdefault(entry, saved.key) == saved.key
    assert len(games) > 3


def test_a_listener_hears_the_tier_and_how_to_play(family):
    f = family()
    f.keys("A")
    f.wait(30)
    f.bench.spoken.clear()
    f.keys("7")
    f.wait(20)
    heard = " ".join(f.bench.spoken)
    assert heard.count("Novice") == 1 and "hash, play" in heard and "back" not in heard


def test_the_pause_of_an_attempt_offers_no_check_and_says_that_giving_up_is_final(family, tmp_path):
    f = House(family, tmp_path).f
    f.keys("7")
    begin(f, "Ann")
    f.keys("D")
    assert f.sees("Tools") and not f.sees("check")
    f.keys("1")
    f.expect("There is no second attempt")
