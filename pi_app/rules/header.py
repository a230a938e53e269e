"""Everything that is agreed before the first move."""

from enum import StrEnum

from msgspec import Struct

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.tiers import Tier

RULES_VERSION = 3  # the newest, by which the table plays new games
ADAPTS = 4  # the computer level that plays at the header's `strength`
STRENGTHS = range(101)
FIRST_STRENGTH = 30  # as strong as level 1


class Mode(StrEnum):
    """A mode has a file of its name in `pi_app/rules/`, and one in `pi_app/table/modes/`."""

    BOARD = "board"
    MEDITATION = "meditation"
    DUEL = "duel"
    RELAY = "relay"


class Source(StrEnum):
    """Where a puzzle came from."""

    CARD = "card"
    CODEX = "codex"
    FRESH = "fresh"
    IMPORT = "import"
    OWN = "own"  # keyed in, or from a record that does not say
    DAILY = "daily"  # today's puzzle
    CONTEST = "contest"  # a club's


class TrialResult(Struct, frozen=True):
    """One person's go in a time trial or a contest."""

    seat: int
    solved_in: int | None  # milliseconds
    errors: int
    right: int  # right tiles on its grid
    score: int
    name: str = ""


class Header(Struct, frozen=True, kw_only=True):
    mode: Mode
    seats: tuple[int, ...]  # in order of play
    puzzle: Grid
    tier: Tier
    geometry: Geometry = CLASSIC
    rules: int = RULES_VERSION
    playing_ms: int | None = None  # the agreed playing time
    turn_ms: tuple[int, ...] = ()  # one for all, or one a seat; 0 is untimed; () the mode's own
    failed_challenges: int | None = 3  # None is unlimited
    many_numbers: bool = False
    instant_referee: bool = False
    tournament: bool = False
    source: Source = Source.OWN
    number: int = 0  # of the card, the Codex puzzle, the import, the day or the contest
    # Each of these three is empty, or has one entry a seat, in the order of `seats`.
    names: tuple[str, ...] = ()  # "" for a guest
    computers: tuple[int, ...] = ()  # level 1-4, or 0 for a person
    totals: tuple[int, ...] = ()  # from the earlier rounds of a rematch
    practice: tuple[int, ...] = ()  # the seats whose players knew the puzzle, and earn nothing
    second_try: tuple[int, ...] = ()  # those who had only worked on it, and set no best time
    removed: tuple[tuple[int, str], ...] = ()  # seats of removed players, and their roster names
    # A time trial is a Meditation for each seat in turn.
    trial_done: tuple[TrialResult, ...] = ()
    trial_next: tuple[tuple[int, str], ...] = ()  # the seats still to go, with their names
    # The Board Game's house rules. The first two have one for all, or one a seat.
    points: tuple[float, ...] = ()  # what a seat's sum is multiplied by
    head_start: tuple[int, ...] = ()
    fair_start: bool = False  # the head starts go with the places in the order, not the seats
    helped: tuple[int, ...] = ()  # the seats that may use the child's helper
    short_round: bool = False  # the puzzle is a card with most of its cells filled in
    rounds: int = 0  # in the match; 0 outside one
    round: int = 1
    strength: int = FIRST_STRENGTH  # of the computers that adapt

    def name_of(self, seat: int) -> str:
        """Returns the name of the seat's player, or "" for a guest."""
        return self.names[self.seats.index(seat)] if self.names else ""

    def computer_level(self, seat: int) -> int:
        """Returns the level of the seat's computer, or 0 for a person."""
        return self.computers[self.seats.index(seat)] if self.computers else 0

    def points_of(self, seat: int) -> float:
        """Returns the factor by which the seat's sum is multiplied."""
        if not self.points:
            return 1
        return self.points[self.seats.index(seat) % len(self.points)]

    def head_start_of(self, seat: int) -> int:
        """Returns the points with which the seat starts."""
        if not self.head_start:
            return 0
        return self.head_start[self.seats.index(seat) % len(self.head_start)]
