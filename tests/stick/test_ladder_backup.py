"""The children's stars go into a backup, and come back from it."""

import shutil

from pi_app.table.ladder.children import all_stars
from tests.family import BLUE, GREEN
from tests.stick.test_backups import restore
from tests.table.test_ladder import GROWN_UPS, leave, solve, start


def test_a_named_childs_stars_and_a_colours_come_back(switch_on, state):
    f = switch_on()
    f.keys(GROWN_UPS + "1112#***")
    for seat in (BLUE, GREEN):
        solve(start(f, seat=seat))
        leave(f)
    f.open_stick()
    f.keys("2")
    f.hear("You can pull the stick.")
    f.switch_off()
    shutil.rmtree(state)
    f = switch_on()
    f.open_stick()
    restore(f)
    f.hear("The backup is in place")
    assert [all_stars(f.table, seat) for seat in (BLUE, GREEN)] == [1, 1]
    assert f.table.settings.profile("A").climb.stars == 1
