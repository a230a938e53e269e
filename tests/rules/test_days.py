import random

from pi_app.rules.days import Days


def dated(first, *numbers):
    days = Days(((first, first),), by_date=True)
    for number in numbers:
        days = days.dated(number, jumped=False)
    return days


def test_a_day_that_passes_unplayed_ends_a_streak_and_today_does_not():
    days = dated(1, 2, 3, 4, 5)
    assert [days.streak(set(played)) for played in ([1, 2, 3, 4], [1, 2, 4, 5], [1, 2, 3])] == [
        4,
        2,
        0,
    ]


def test_days_on_which_the_table_was_off_are_not_missed():
    assert dated(1, 2, 3, 17, 18).streak({1, 2, 3, 17, 18}) == 5


def test_the_first_date_after_the_households_own_count_is_a_jump_even_by_one():
    days = Days(((1, 3),)).dated(4, jumped=False)
    assert (days.today, days.by_date, days.streak({1, 2})) == (4, True, 2)


def test_no_jump_shortens_any_streak():
    rng = random.Random(1)
    for _ in range(300):
        days, played = dated(50), set()
        for _ in range(25):
            if rng.random() < 0.8:
                played.add(days.today)
            if rng.random() < 0.7:
                days = days.dated(days.today + 1, jumped=False)
                continue
            before = days.streak(played)
            days = days.dated(max(1, days.today + rng.randint(-5, 5)), jumped=True)
            assert days.streak(played) >= before
            # The day that it landed on may have had only a minute left.
            assert days.dated(days.today + 1, jumped=False).streak(played) >= before
