"""Who has joined the next game."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from pi_app.rules.header import Mode
from pi_app.rules.rulebook import rulebook_of
from pi_app.table.core.settings import Profile, Settings

QUICK_MODE = Mode.BOARD  # what a tap in the first menu starts
SHORTEST_TURN = 15  # seconds


class Sitter(Struct, frozen=True):
    """Someone who has joined the next game."""

    seat: int
    name: str = ""
    level: int = 0  # a computer's
    extra_seconds: int = 0  # that their turn has over everyone's
    untimed: bool = False
    points: float = 1  # what their numbers are multiplied by
    helped: bool = False
    person: "Sitter | None" = None  # whose seat a computer has taken

    def of_level(self, level: int) -> "Sitter":
        """Returns a computer of that level for this seat, or for 0 the person who had it."""
        person = self.person if self.level else self
        if level:
            return Sitter(self.seat, "", level, self.extra_seconds, person=person)
        return person or Sitter(self.seat, extra_seconds=self.extra_seconds)

    def turn_seconds(self, everyones: int) -> int:
        """Returns the length of their turn beside everyone's, or 0 if it is untimed."""
        return 0 if self.untimed else max(SHORTEST_TURN, everyones + self.extra_seconds)


class Party:
    """The next game's mode and players. A named player's handicap is kept in their profile."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.mode = QUICK_MODE
        self.sitters: tuple[Sitter, ...] = ()  # by seat

    @property
    def owner(self) -> str:
        """Whose options the game has: the named player in the lowest seat, or "" for guests."""
        return next((sitter.name for sitter in self.sitters if sitter.name), "")

    def gather(self, mode: Mode, sitters: Iterable[Sitter] = ()) -> None:
        """Starts afresh, for a game of that mode."""
        self.mode = mode
        self.sitters = tuple(sorted(sitters, key=lambda sitter: sitter.seat))

    def at(self, seat: int) -> Sitter | None:
        """Returns whoever sits there."""
        return next((sitter for sitter in self.sitters if sitter.seat == seat), None)

    def leave(self, seat: int) -> None:
        """Frees a seat."""
        self.sitters = tuple(sitter for sitter in self.sitters if sitter.seat != seat)

    def sit(self, sitter: Sitter) -> None:
        """Seats someone, in place of whoever sat there, and remembers their handicap."""
        self.leave(sitter.seat)
        others = () if rulebook_of(self.mode).is_solo else self.sitters
        self.gather(self.mode, (*others, sitter))
        self.remember_handicap(sitter)

    def remember_handicap(self, sitter: Sitter) -> None:
        """Keeps a named player's handicap in their profile."""
        if sitter.name:
            profile = replace(
                self._settings.profile(sitter.name),
                extra_seconds=sitter.extra_seconds,
                untimed=sitter.untimed,
                points=sitter.points,
                helped=sitter.helped,
            )
            self._settings.set_profile(sitter.name, profile)

    def person(self, seat: int, name: str, before: Sitter | None) -> Sitter:
        """Returns a person with their own handicap, or else the one agreed for a guest before."""
        profile = self._settings.profile(name) if name else Profile()
        guest = Sitter(seat) if before is None or before.name else before
        return Sitter(
            seat,
            name,
            extra_seconds=profile.extra_seconds or guest.extra_seconds,
            untimed=profile.untimed or guest.untimed,
            points=max(profile.points, guest.points),
            helped=profile.helped or guest.helped,
        )

    def sit_person(self, seat: int, name: str) -> None:
        """Seats a person, who keeps any handicap that was just agreed for a guest there."""
        self.sit(self.person(seat, name, self.at(seat)))

    def name_seat(self, seat: int, name: str) -> None:
        """Gives a seat a name. Another seat that had it becomes a guest's."""
        for other in self.sitters:
            if name and other.name == name and other.seat != seat:
                self.sit(Sitter(other.seat))
        self.sit_person(seat, name)
        self.remember_seat(seat, name)

    def remember_seat(self, seat: int, name: str) -> None:
        """Notes the name that this seat, and no other, will have when it next joins."""
        names = ["" if other == name else other for other in self._settings.choices.names]
        names[seat - 1] = name
        self._settings.choose(names=tuple(names))
