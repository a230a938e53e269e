"""The days that a table has been through, by their puzzles' numbers, and streaks over them."""

from collections.abc import Set

from msgspec import Struct


class Days(Struct, frozen=True):
    """It is kept as JSON, so a field's name never changes."""

    # The first and last number of each run of days that followed one another, the oldest first.
    runs: tuple[tuple[int, int], ...]
    by_date: bool = False  # today's number came from the date, and not from the household

    @property
    def today(self) -> int:
        """The number of today's puzzle."""
        return self.runs[-1][1]

    def next_day(self, *, by_date: bool) -> "Days":
        """Returns the days after today has ended in the ordinary way."""
        *earlier, (first, last) = self.runs
        return Days((*earlier, (first, last + 1)), by_date)

    def jumped_to(self, number: int, *, by_date: bool) -> "Days":
        """Returns the days after any other change of the number, forwards or backwards."""
        return Days((*self.runs, (number, number)), by_date)

    def dated(self, number: int, *, jumped: bool) -> "Days":
        """Returns the days once a trusted clock, which may just have jumped, gives that number."""
        if number == self.today and not jumped:
            return Days(self.runs, by_date=True)
        if number == self.today + 1 and self.by_date and not jumped:
            return self.next_day(by_date=True)
        return self.jumped_to(number, by_date=True)

    def streak(self, played: Set[int]) -> int:
        """Counts the days on which someone has played since the last one that they missed.

        A day is missed only if it both began and ended in the ordinary way. So today is not
        missed yet, and nor is a day that a jump left, landed on or passed over.

        >>> week = Days(((1, 4), (400, 401), (7, 8)))
        >>> week.streak({1, 2, 3, 401, 7}), week.streak({1, 3, 401, 7})
        (5, 3)
        """
        seen: set[int] = set()
        for first, last in reversed(self.runs):
            for day in range(last, first - 1, -1):
                if first < day < last and day not in played and day not in seen:
                    return len(seen & played)
                seen.add(day)
        return len(seen & played)
