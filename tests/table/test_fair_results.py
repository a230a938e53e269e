"""Results that were once wrong, each played at the table as it was first seen."""

import json

import pytest
from msgspec.structs import replace

from pi_app.contract.memory import Memory
from pi_app.rules import referee
from pi_app.rules.header import Mode
from pi_app.rules.knowing import fingerprints
from pi_app.rules.moves import Action
from pi_app.rules.record import judge, read_record
from pi_app.sudoku.collection import codex
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS
from pi_app.table.game.correcting import carried_over
from pi_app.table.modes.house_rules import times
from pi_app.table.modes.result_screens import clock_among
from pi_app.table.modes.start_notes import start_pages
from pi_app.table.power_on import recall_memory
from pi_app.table.showing import screen_scene
from pi_app.text.catalogues import language
from pi_app.text.message import NOTHING, words
from tests.family import BLUE, EMPTY_CELLS, GREEN, PUZZLE, SOLUTION, VIOLET, record
from tests.storage.desk import act, header
from tests.table.household import Plug, meditate, name_seat, spell
from tests.table.test_house_rules import play_round
from tests.table.test_key_in import FIX, MISLED, SLIP_CELL, SLIPPED, SOUND, slipped_record, typed


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def solve_quickly(f):
    """Makes all but the last move without the keypad, which would take a second a puzzle."""
    game = f.game
    for cell in f.empty_cells()[1:]:
        game = act(game, Action.PLACE, game.header.seats[0], cell, game.solution[cell])
    f.table.sitting.game, f.table.sitting.clock_origin = game, f.table.now - game.now
    f.write(f.empty_cells()[0])


def give_up(f):
    f.keys("D1")
    f.agree(BLUE)


def test_a_puzzle_whose_solution_was_shown_is_practice_however_it_comes_back(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Ann")
    f.keys("11100###")
    give_up(f)
    f.keys("B")
    f.expect("The solution")
    f = plug.cut()
    f.keys("2###")  # Codex 100 again
    assert f.game.header.practice == (BLUE,)
    f.keys("D32#14#" + typed(codex()[99].puzzle) + "#")
    f.expect("Practice: Ann knows", "No points")
    f.keys("#")
    solve_quickly(f)
    f.expect("Practice sets no best time")
    f.keys("#")
    f.expect("Practice: ledger gets 0")
    (ann,) = f.table.ledger.players
    assert (ann.total, ann.best_times, f.table.ledger.title_holders) == (0, (), ())


def test_practice_follows_the_name_on_the_start_screen(family):
    f = family("luminous", start=record("meditation", "1", "names: Ann", left=1))
    f.write(EMPTY_CELLS[0])
    f.keys("D2#14#" + typed(PUZZLE) + "#")
    assert not f.sees("Practice")
    f.keys("A13#")
    f.expect("Practice: Ann knows")
    f.keys("A12#")
    assert not f.sees("Practice")


def test_a_trial_whose_first_go_was_practice_survives_a_cut_between_goes(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on(start=record("meditation", "1", "names: Ann", left=1))
    f.write(EMPTY_CELLS[0])
    trial = replace(f.game.header, trial_next=((GREEN, "Ben"),))
    f.sim.resume(referee.start(trial))
    f.wait(0)
    f.write(EMPTY_CELLS[0])
    assert f.game.header.practice == (BLUE,)
    f = plug.cut()
    f.keys("#")
    f.expect("It is Ben's go")


def own_clash():
    """A digit that clashes with a given which is right, and is wrong in either puzzle."""
    return next(
        (cell, PUZZLE[peer])
        for cell in SOUND
        for peer in CLASSIC.peers[cell]
        if PUZZLE[peer] and PUZZLE[peer] == SLIPPED[peer]
    )


def test_a_correction_keeps_the_players_own_error(family):
    f = family("luminous", start=slipped_record("meditation", "1"))
    f.write(*own_clash())
    f.keys(f"D5{FIX}")
    f.agree()
    f.keys("#")
    solve_quickly(f)
    f.expect("1 error")
    f.keys("#")
    assert f.sees("1 error -100") and not f.sees("Flawless")


def corrected(mode, *moves):
    names = ("Ann",) if mode is Mode.MEDITATION else ("Ann", "Ben")
    game = referee.start(header(mode, names, puzzle=SLIPPED))
    for move in moves:
        game = act(game, Action.PLACE, 1, *move) if move else act(game, Action.UNDO)
    return game.sheet(1), carried_over(game, replace(game.header, puzzle=PUZZLE)).sheet(1)


@pytest.mark.parametrize("mode", [Mode.MEDITATION, Mode.DUEL, Mode.RELAY])
def test_a_correction_forgives_just_the_errors_that_the_wrong_given_caused(mode):
    caused = next(
        (cell, SOLUTION[cell])
        for cell in EMPTY_CELLS
        if CLASSIC.clashes(SLIPPED, cell, SOLUTION[cell]) == (SLIP_CELL,)
    )
    before, after = corrected(mode, caused)
    assert (before.errors, after.errors, after.flawless) == (1, 0, True)
    before, after = corrected(mode, own_clash(), caused, own_clash())
    assert (before.errors, after.errors, after.flawless) == (3, 2, False)
    assert after.digits == PUZZLE


def test_a_correction_keeps_a_flawless_run_lost_to_a_tile_that_was_taken_back():
    mistake = next(
        (cell, digit)
        for cell in SOUND
        for digit in range(1, 10)
        if digit != SOLUTION[cell] and not CLASSIC.clashes(SLIPPED, cell, digit)
    )
    _, after = corrected(Mode.MEDITATION, mistake, None)
    assert (after.errors, after.flawless, after.digits) == (0, False, PUZZLE)
    misled = (MISLED[0], referee.solution_of(SLIPPED, CLASSIC)[MISLED[0]])
    assert corrected(Mode.MEDITATION, misled)[1].flawless


def mum_and_kid(f, rules=""):
    """Kid, at Green, has a turn of 60 s, points x1.5 and the helper. Ends at the start screen."""
    f.keys("1")
    name_seat(f, BLUE, "Mum")
    name_seat(f, GREEN, "Kid")
    f.keys(f"2335112*##{rules}#")


def handicaps(f):
    h = f.game.header
    return {
        h.name_of(seat): (seat, h.turn_ms[place], h.points_of(seat), seat in h.helped)
        for place, seat in enumerate(h.seats)
    }


# Green's is the first row. In the list of names, 2 is a guest, 3 is Kid and 4 is Mum.
@pytest.mark.parametrize("keys", ["A1423#", *slow("A14#", "A2314#", "A122314#", "A12#A2314#")])
def test_a_handicap_and_a_total_follow_players_who_swap_chairs(family, keys):
    f = family("luminous")
    mum_and_kid(f, "345#1*")
    f.tap(BLUE)
    play_round(f)
    f.keys("###")
    totals = dict(zip(f.game.header.names, f.game.header.totals, strict=True))
    f.keys(keys)
    h = f.game.header
    assert handicaps(f) == {"Kid": (BLUE, 60_000, 1.5, True), "Mum": (GREEN, 30_000, 1, False)}
    assert dict(zip(h.names, h.totals, strict=True)) == totals and len(set(h.totals)) == 2
    assert h.names[0] == "Kid", "it is still her round to start"
    assert f.table.choices.names[:2] == ("Kid", "Mum")


def test_a_newcomer_at_a_childs_chair_does_not_get_the_handicap(family):
    f = family("luminous")
    mum_and_kid(f)
    f.keys("A21")
    spell(f, "Dad")
    assert handicaps(f)["Dad"] == (GREEN, 30_000, 1, False)
    f.keys("#*#")
    assert handicaps(f)["Dad"] == (GREEN, 30_000, 1, False)
    assert f.table.settings.profile("Kid").points == 1.5


def test_three_who_swap_before_the_first_round_still_play_clockwise(family):
    f = family("luminous")
    f.keys("1")
    for seat, name in ((BLUE, "Al"), (GREEN, "Bo"), (VIOLET, "Cy")):
        name_seat(f, seat, name)
    f.keys("##A15#")
    f.tap(BLUE)
    assert (f.game.header.seats, f.game.header.names) == ((1, 2, 3), ("Cy", "Bo", "Al"))


def test_a_time_trials_second_go_cannot_take_the_first_players_name(family):
    f = family("luminous", start=record("meditation", "1", "names: Ann\ntrial-next: 2 Ben", left=1))
    f.write(EMPTY_CELLS[0])
    f.keys("###A13")
    f.expect("Ann has had their go")
    f.keys("##")
    assert f.game.header.names == ("Ben",)


def test_the_ledger_of_a_family_that_plays_the_board_game_shows_wins_and_matches(family):
    f = family("luminous")
    mum_and_kid(f, "345#1*")
    for keys in ("###", "##"):
        f.tap(BLUE)
        play_round(f)
        f.keys(keys)
    final = screen_scene(f.table, 0)
    winner, total = final.rows[0].label, final.rows[0].value
    f.keys("*51")
    f.expect("[1] Matches", "[2] Kid 1 win", "[3] Mum 1 win")
    f.keys("1")
    f.expect(f"{winner} wins! {total}")
    f.keys("1")
    f.expect(*(f"{row.label} {row.value}" for row in final.rows))
    f.keys("**2")
    f.expect("Match wins 1 of 1")


def test_a_longer_turn_stays_longer_and_comes_back_as_it_was(family):
    f = family("luminous")
    mum_and_kid(f, "34111*")
    assert f.game.header.turn_ms == (90_000, 120_000)
    f.keys("*34111*#")
    assert f.game.header.turn_ms == (30_000, 60_000)


def test_a_turn_that_a_release_stored_keeps_its_length_and_then_stays_longer(family):
    f = family("luminous")
    stored = {"turn_seconds": "45", "player:kid": json.dumps({"turn_seconds": 60})}
    recall_memory(f.table, Memory(settings=stored))
    f.table.party.sit_person(GREEN, "Kid")
    assert [f.table.party.at(GREEN).turn_seconds(house) for house in (45, 90)] == [60, 105]


def test_the_last_turn_length_is_untimed_and_follows_the_person(family):
    f = family("luminous")
    mum_and_kid(f)
    f.keys("**2333")
    f.expect("Turn untimed")
    f.keys("###A13#")
    assert handicaps(f)["Kid"][:2] == (BLUE, 0)
    f.expect("Kid: ×1.5, helper, untimed")


def leave_codex_1_half_solved(f):
    meditate(f, "Mia")
    f.keys("##")
    f.write(f.empty_cells()[0])
    f.keys("D3")
    return f.game


def test_a_player_who_left_a_puzzle_is_offered_it(family):
    f = family("luminous")
    left = leave_codex_1_half_solved(f)
    f.keys("2#")
    f.expect("[4] Carry on Codex 1, 2%")
    f.keys("#")
    f.expect("Your game is waiting", "Mia", "[1] a blank grid")
    f.keys("#")
    assert f.table.being_played and f.game.moves == left.moves


def test_a_blank_grid_does_not_come_before_the_half_solved_one(family):
    f = family("luminous")
    left = leave_codex_1_half_solved(f)
    f.keys("2##1#")
    assert f.table.being_played and not f.game.moves
    f.keys("D3##")
    assert f.game.moves == left.moves


def test_somebody_elses_game_is_not_offered(family):
    f = family("luminous")
    leave_codex_1_half_solved(f)
    meditate(f, "Tom")
    assert not f.sees("Carry on")
    f.keys("#")
    f.expect("Start another?")


@pytest.mark.parametrize(
    "numbers",
    [(85, 1, 86), *slow((1, 2, 85, 3), (100, 81), (19, 20, 21), (1, 2, 3, 41, 42, 43, 44))],
)
def test_the_codex_goes_on_in_the_tier_that_the_player_mostly_plays(family, numbers):
    *solves, offered = numbers
    f = family("luminous")
    meditate(f, "Ann")
    for number in solves:
        f.keys(f"11{number}###")
        solve_quickly(f)
        f.keys("##")
    f.expect(f"Puzzle Codex {offered}")


def test_a_preset_sets_the_house_rules_and_the_start_screen_tells_them(family):
    f = family("luminous")
    mum_and_kid(f, "33")
    f.expect("Kid: ×1.5, helper, 45 s", "Turn 15 s", "Short round")
    f.wait_to_see("Fair start")
    f.wait_to_see("Who taps now goes first")
    f.keys("*")
    f.expect("House rules Quick")
    f.keys("342*")
    f.expect("House rules Our own")
    f.keys("31#")
    h = f.game.header
    assert (h.turn_ms, h.failed_challenges, h.short_round, h.head_start) == (
        (30_000, 60_000),
        3,
        False,
        (),
    )


@pytest.mark.parametrize(("factor", "working"), [(2, "×2+4="), (1.55, "×1.55+4≈")])
def test_the_scoreboard_shows_how_a_score_was_made(family, factor, working):
    terms = f"rules: 3\npoints: {factor} 1\nhead-start: 4 0"
    f = family("luminous", start=record(options=terms, left=1))
    f.write(EMPTY_CELLS[0])
    f.keys("#")
    digit = SOLUTION[EMPTY_CELLS[0]]
    f.expect(f"Blue {digit}{working}{int(factor * digit) + 4}", "Green 0")


@pytest.mark.parametrize(("allowed", "note"), [(5, "5 challenges may fail"), (None, "Unlimited")])
def test_the_start_screen_gives_failed_challenges_as_a_rule_and_not_a_count(allowed, note):
    terms = replace(judge(read_record(record(), "test.txt")).game.header, failed_challenges=allowed)
    assert start_pages(terms, NOTHING)[0].startswith(note)


def test_a_fraction_has_the_languages_own_mark():
    shown = times(1.5), times(2.0), clock_among(61_250, [61_900])
    assert [words(each, language("de")) for each in shown] == ["×1,5", "×2", "1:01,2"]


def test_a_players_page_leaves_out_what_they_have_never_played(family):
    f = family("luminous", start=record(options="names: Ann Ben", left=1))
    f.write(EMPTY_CELLS[0])
    f.table.pages.go_home()
    f.wait(1)
    f.keys("512")
    f.expect("Board Game wins")
    assert not f.sees("Solved")


def test_a_waiting_match_says_which_round_it_is_at(family):
    f = family("luminous", start=record(options="rules: 3\nrounds: 2\nround: 2\ntotals: 9 8"))
    f.write(EMPTY_CELLS[0])
    f.keys("D52####")
    f.write(f.empty_cells()[0])
    f.keys("D3#")
    f.expect("Round 2 of 2")
    f.keys("2")
    f.expect("Round 2 of 2. 2%")


def test_times_that_look_tied_show_their_fractions(family):
    done = "trial-done: 2 Ben 61.25 0 1 0 3 Cy 61.9 0 1 0"
    f = family("luminous", start=record("meditation", "1", done, left=1))
    f.write(EMPTY_CELLS[0])
    f.keys("##")
    f.expect("Ben 1:01.2", "Cy 1:01.9")


def test_inking_a_game_again_names_each_players_pen(family):
    digit = max(range(1, 10), key=[SOLUTION[cell] for cell in EMPTY_CELLS].count)
    cells = [cell for cell in CELLS if cell in EMPTY_CELLS and SOLUTION[cell] == digit][:4]
    moves = "".join(
        f"{n} {1 + n % 2} place r{cell // 9 + 1}c{cell % 9 + 1} {digit}\n{n} {1 + n % 2} pass\n"
        for n, cell in enumerate(cells)
    )
    f = family(start=record(options="names: Ann Ben") + moves)
    f.keys("D52###")
    f.set_up(first=BLUE)
    f.write(f.empty_cells()[0])
    f.keys("D3#2#")
    f.set_up(first=BLUE)
    for pen, own in (("Ann, Blue", cells[::2]), ("Ben, Green", cells[1::2])):
        f.expect(f"Pen: {pen}.")
        assert list(f.table.page.cells) == own
        f.keys("#")


def test_a_puzzle_that_was_worked_on_before_earns_points_but_no_best_time(family):
    f = family("luminous")
    meditate(f, "Ann")
    f.keys("##")
    f.write(f.empty_cells()[0])
    give_up(f)
    f.keys("###")
    f.expect("Ann has begun this puzzle")
    f.keys("#")
    solve_quickly(f)
    f.expect("Second try: no best time")
    assert not f.sees("Your first")
    (ann,) = f.table.ledger.players
    assert (ann.total, ann.best_times, ann.latest_times) == (1590, (), ())


def test_practising_a_technique_deals_no_puzzle_twice_until_its_bank_is_used_up(family):
    f = family("luminous")
    meditate(f, "Ann")
    f.keys("151")
    dealt = set()
    for _ in range(21):
        f.keys("#")
        dealt.add(fingerprints(f.game)[0])
        f.keys("*")
    assert len(dealt) == 21


def mum_and_guest(f):
    """As `mum_and_kid`, but the child has no name."""
    f.keys("1")
    name_seat(f, BLUE, "Mum")
    f.keys("2335112*###")


def test_a_guests_handicap_stays_theirs_when_they_are_named_after_a_power_cut(family, tmp_path):
    plug = Plug(family, tmp_path)
    mum_and_guest(plug.switch_on())
    f = plug.cut()
    f.keys("#A21")
    spell(f, "Kid")
    assert handicaps(f)["Kid"] == (GREEN, 60_000, 1.5, True)
    assert f.table.settings.profile("Kid").extra_seconds == 30


def test_who_takes_a_guests_chair_does_not_keep_their_handicap(family):
    f = family("luminous")
    mum_and_guest(f)
    f.keys("A23#")
    wanted = {"Mum": (GREEN, 30_000, 1, False), "": (BLUE, 60_000, 1.5, True)}
    assert handicaps(f) == wanted
    f.keys("*#")
    assert handicaps(f) == wanted and f.table.settings.profile("Mum").points == 1


def test_a_newcomer_to_a_waiting_game_has_its_turn_and_not_todays(family):
    f = family("luminous")
    mum_and_kid(f)
    f.table.settings.choose(turn_seconds=90)
    f.keys("A11")
    spell(f, "Dad")
    assert handicaps(f)["Dad"] == (BLUE, 30_000, 1, False)


def test_a_duel_leaves_the_board_games_handicap_alone(family):
    f = family("luminous", start=record("duel", "1 2", "names: Kid -\ncomputers: 0 1", left=1))
    kid = replace(f.table.settings.profile("Kid"), points=1.5)
    f.table.settings.set_profile("Kid", kid)
    f.write(EMPTY_CELLS[0])
    f.keys("###*12222")  # play again, and step her seat through the computers and back
    assert f.table.party.at(BLUE).name == "Kid" and f.table.settings.profile("Kid").points == 1.5


def test_a_player_who_is_brought_back_has_their_unfinished_game_again(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Ann")
    f.keys("##")
    f.write(f.empty_cells()[0])
    f.keys("D35#112")
    f.agree()
    assert not f.game.header.names
    f = plug.cut()
    f.keys("35#221#")
    assert f.game.header.names == plug.cut().game.header.names == ("Ann",)
