"""Settings belong to a person and a mode, and the ledger's share is said."""

import pytest

from pi_app.sudoku.grid import CELLS
from tests.family import (
    BLUE,
    EMPTY_CELLS,
    GREEN,
    PUZZLE,
    SOLUTION,
    record,
)
from tests.table.household import Plug, meditate, name_seat, solve, spell

A, B, C = EMPTY_CELLS[:3]


def test_a_duels_timer_and_tournament_stay_with_the_duel(family):
    f = family("luminous")
    for _ in range(2):
        f.keys("3")
        f.tap(BLUE)
        f.keys("A#")
        if not f.table.choices.tournament:
            f.keys("223")
        f.expect("Playing time 3 min", "Tournament yes")
        f.keys("**2#")
        f.expect("Playing time no limit", "Tournament no")
        f.keys("**")
    assert f.table.settings.profile("").terms["duel"].tournament


@pytest.mark.slow
def test_each_player_has_a_place_in_the_codex_and_a_timer(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Mia")
    f.keys("1130#23##")
    solve(f)
    f.keys("#*")
    meditate(f, "Tom")
    f.expect("Codex 1", "no limit")
    f = plug.cut()
    meditate(f, "Mia")
    f.expect("Codex 31", "10 min")


def test_who_plays_and_the_timer_are_shown_and_one_key_changes_them(family):
    f = family("starter")
    meditate(f, "Mia")
    f.keys("22**2##" + "#" * 19)
    f.expect("before the timer runs out", "Mia, 3 min [A] change")
    f.keys("A12" + "222#")
    f.expect("at your own pace", "Blue [A] change")
    f.tap(BLUE)
    assert (f.game.header.names, f.game.header.playing_ms) == ((), None)


def test_a_childs_turn_and_handicap_follow_her_to_another_seat(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    f.keys("1")
    name_seat(f, BLUE, "Mia")
    f.keys("1335112")
    f.expect("Points ×1.5", "Helper yes")
    f = plug.cut()
    f.tap(BLUE)
    f.keys("213###")
    header = f.game.header
    assert (header.names, header.turn_ms) == (("", "Mia"), (30_000, 60_000))
    assert (header.points, header.helped) == ((1, 1.5), (GREEN,))


def test_a_name_is_renamed_and_removed_at_the_table(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Tom")
    f.keys("**")
    meditate(f, "Ana")
    f.keys("117###")
    f.write(f.empty_cells()[0])
    f.keys("D35")
    names = next(n for n, item in enumerate(f.table.page.items(f.table)) if "name" in item.label)
    f.keys("#" * (names // 5) + f"{names % 5 + 1}11")
    f.expect("Double letter: [1] between")
    spell(f, "Tom")
    f.expect("That name is taken")
    f.keys("#1")
    spell(f, "Anna")
    f.keys("22")
    f.expect("Remove Tom?")
    f.agree()
    f = plug.cut()
    f.expect("Anna: paused")
    assert [player.name for player in f.table.ledger.players] == ["Anna"]
    assert (
        f.table.settings.profile("Anna").codex_number,
        f.table.settings.profile("Ana").codex_number,
    ) == (7, 0)


@pytest.mark.parametrize(("place", "first"), [("60", "Codex 1"), ("61", "Codex 61")])
def test_a_relay_starts_at_master_for_players_who_have_got_that_far(family, place, first):
    f = family("luminous")
    meditate(f, "Mia")
    f.keys(f"11{place}#**4")
    f.tap(BLUE)
    f.keys("A#")
    f.expect(f"Puzzle {first} [2]")


def test_a_forgotten_puzzle_is_charged_five_minutes_and_stays_in_view(family):
    f = family("luminous", start=record("meditation", "1"))
    f.wait(12 * 60)
    f.expect("Clock stopped", "5:00")
    assert tuple(map(f.numeral, CELLS)) == PUZZLE
    f.write(A)
    f.wait(10)
    f.expect("5:10")
    assert f.numeral(A) == SOLUTION[A]
    f.wait(16 * 60)
    f.expect("Paused")
    assert f.game.now // 60_000 == 10


@pytest.mark.parametrize("key", "BC")
def test_a_named_player_is_warned_once_and_sees_what_the_ledger_gets(family, key):
    f = family("luminous", start=record("meditation", "1", "names: Mia", left=2))
    f.keys(key)
    f.expect("adds no points to the ledger")
    f.keys("*")
    assert not f.game.sheets[0].hints
    f.keys(key)
    f.agree()
    f.write(A)
    f.keys(key)
    assert f.game.sheets[0].hints == 2
    f.write(B)
    f.keys("#")
    f.expect("Total 1590", "Hinted: ledger gets 0")
    assert f.table.ledger.players[0].total == 0


def test_without_a_hint_the_ledger_gets_the_total(family):
    f = family("luminous", start=record("meditation", "1", "names: Mia", left=1))
    f.write(A)
    f.keys("#")
    f.expect(f"The ledger gets {f.table.ledger.players[0].total}", "Total 1590")
