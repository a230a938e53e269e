"""The command line renames a player, and the table follows, whether it is running or not."""

import pytest

from pi_app.table.learn.ticks import note_right_answer
from tests.family import BLUE
from tests.storage.test_command import run
from tests.table.household import Plug, meditate, solve


def rename_and_add(folder):
    run(folder, "rename", "Sam", "Big Sam")
    run(folder, "add", "Sam")


def games_of(f):
    return {player.name: player.games for player in f.table.ledger.players}


@pytest.mark.slow
@pytest.mark.parametrize("when", ["in the options", "in the game", "switched off"])
def test_the_game_the_seat_and_the_settings_stay_with_the_person(family, tmp_path, when):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Sam")
    note_right_answer(f.table.settings, "Sam", "rule")
    if when == "in the options":
        rename_and_add(tmp_path / "0")
    f.keys("#")
    f.set_up(first=BLUE)
    f.write(f.empty_cells()[0])
    if when == "in the game":
        rename_and_add(tmp_path / "0")
    elif when == "switched off":
        f.switch_off()
        rename_and_add(tmp_path / "0")
        f = plug.cut()
        f.keys("#")
    solve(f)
    assert f.game.header.names == ("Big Sam",)
    for each in (f, plug.cut()):
        assert games_of(each) == {"Big Sam": 1, "Sam": 0}
        assert each.table.choices.names[BLUE - 1] == "Big Sam"
        profile = each.table.settings.profile
        assert (profile("Big Sam").right_answers, profile("Sam").right_answers) == ({"rule": 1}, {})


def test_a_renamed_player_who_joins_at_a_running_table_has_their_own_handicap(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    meditate(f, "Sam")
    note_right_answer(f.table.settings, "Sam", "rule")
    f.keys("**")
    f.wait(2)
    profile = f.table.settings.profile("Sam")
    run(tmp_path / "0", "rename", "Sam", "Big Sam")
    f.table.pages.go_home()
    f.keys("2")
    f.tap(BLUE)
    f.expect("Big Sam")
    f.keys("#")
    assert plug.cut().table.settings.profile("Big Sam") == profile
