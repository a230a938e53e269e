"""Which of a Pi's clocks are believed, read from the files that the kernel and systemd keep."""

import json
import time
from datetime import UTC, date, datetime

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from pi_app.cli.sim import sim
from pi_app.contract.contests import DateChanged
from pi_app.devices.calendar import Calendar, pi_clocks
from tests import oled_text

NOON = int(datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp())
DAY = (date(2027, 1, 4) - date(1970, 1, 1)).days
HOUR = 3600


@pytest.fixture
def zone():
    with pytest.MonkeyPatch.context() as patch:

        def choose(name):
            patch.setenv("TZ", name)
            time.tzset()

        choose("UTC0")
        yield choose
    time.tzset()


def put(root, name, text=""):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(f"{text}\n")


@pytest.mark.parametrize(
    ("synchronised", "chips", "day"),
    [
        (False, [], None),  # the system clock is only fake-hwclock's
        (False, [25], None),  # a Pi 5 with no battery
        (False, [946_684_800], None),  # a chip that starts again from 2000
        (False, [None], None),  # a chip that refuses to be read
        (True, [25], DAY),
        (False, [NOON + 24 * HOUR], DAY + 1),  # fake-hwclock has put the system clock back
        (False, [25, NOON], DAY),  # a chip added to a Pi 5
    ],
)
def test_only_a_synchronised_clock_or_a_running_chip_gives_a_date(
    tmp_path, zone, synchronised, chips, day
):
    if synchronised:
        put(tmp_path, "run/systemd/timesync/synchronized")
    for number, seconds in enumerate(chips):
        name = f"sys/class/rtc/rtc{number}/since_epoch"
        put(tmp_path, name if seconds else f"{name}/unreadable", seconds)
    posted = []
    Calendar(replace(pi_clocks(tmp_path), system=lambda: NOON), posted.append).step(0)
    assert posted == ([DateChanged(day)] if day else [])


def test_the_date_is_local_and_a_jump_is_told_from_midnight_and_summer_time(tmp_path, zone):
    posted = []
    calendar = Calendar(pi_clocks(tmp_path), posted.append)

    def look(hours_on, chip_hours):
        put(tmp_path, "sys/class/rtc/rtc0/since_epoch", NOON + chip_hours * HOUR)
        calendar.step(hours_on * HOUR * 1000)
        return posted.pop() if posted else None

    zone("EAST-10")
    assert [look(0, 0), look(1, 1), look(2, 2)] == [DateChanged(DAY), None, DateChanged(DAY + 1)]
    zone("EAST-11")
    assert look(3, 3) is None
    assert look(4, 28) == DateChanged(DAY + 2, jumped=True)
    assert look(5, 32) == DateChanged(DAY + 2, jumped=True)
    assert look(6, -500_000) == DateChanged(None)


@pytest.mark.parametrize(
    ("options", "script", "shown"),
    [
        ([], "", "moves on a day"),
        (["--date", "2027-01-05"], "", "Daily 1101"),
        ([], "date 2027-01-04T18:30 network", "Monday"),
        (["--date", "2027-01-05"], "date 2027-01-04 saved", "moves on a day"),
    ],
)
def test_the_simulator_knows_the_date_only_if_it_is_given_one(tmp_path, options, script, shown):
    put(tmp_path, "script", f"{script}\nkey 7")
    arguments = ["--build", "starter", "--script", str(tmp_path / "script"), "--json", *options]
    result = CliRunner().invoke(sim, arguments)
    assert oled_text.shows(json.loads(result.stdout)["oled"], shown)


def test_a_date_that_is_none_is_refused_with_an_example():
    result = CliRunner().invoke(sim, ["--date", "4/1/2027"])
    assert result.exit_code == 2 and "Write 2027-01-04" in result.output
