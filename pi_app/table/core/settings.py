"""What the family has chosen, and what the table remembers of each player. All of it is kept."""

import contextlib
from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, TypedDict, Unpack

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from pi_app.contract.effects import SaveSetting
from pi_app.contract.imports import ImportPick
from pi_app.contract.memory import PROFILE_SETTING, name_key
from pi_app.contract.voice import Voice
from pi_app.rules.contests import Contest
from pi_app.rules.days import Days
from pi_app.rules.header import FIRST_STRENGTH, Header, Source
from pi_app.sudoku.grid import EMPTY, Grid
from pi_app.sudoku.tiers import Technique, Tier
from pi_app.table.core.calibration import Calibration
from pi_app.table.core.outbox import Outbox
from pi_app.text.catalogues import ENGLISH_CODE

CODEX_SIZE = 100
Minutes: TypeAlias = Annotated[int, Meta(ge=0)]  # 0 is no limit
Owner: TypeAlias = Annotated[int, Meta(ge=0, le=4)]  # a seat, or 0 for the table
EntryStyle: TypeAlias = Literal["box-cell", "row-column"]


class Draft(Struct, frozen=True):
    """A puzzle that is being keyed in."""

    header: Header  # with the givens so far
    cursor: Annotated[int, Meta(ge=0, le=80)]
    kept: Grid = EMPTY  # the puzzle that is kept under the header's number, if it has one


class Climb(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A child's place on the ladder. A field's name never changes."""

    stars: Annotated[int, Meta(ge=0)] = 0  # one for each puzzle
    step: Annotated[int, Meta(ge=0)] = 0  # one for each puzzle that had few wrong answers
    filled: frozenset[int] = frozenset()  # the cells of the present puzzle that are done
    guessed: bool = False  # the present puzzle has had too many wrong answers to be a step
    pips: bool = False  # in place of numerals


class Choices(Struct, frozen=True, kw_only=True):
    """Each is kept as JSON under its own name, so a field's name never changes."""

    sound: bool = True
    speech: bool = False
    brightness: Annotated[int, Meta(ge=20, le=100)] = 80
    entry: EntryStyle = "box-cell"
    pips: bool = False
    oled_only: bool = False
    names: tuple[str, str, str, str] = ("", "", "", "")  # who last sat at each seat

    board_minutes: Minutes = 0
    card_level: Tier | None = Tier.NOVICE
    turn_seconds: Annotated[int, Meta(gt=0)] = 30
    failed_challenges: int | None = 3
    many_numbers: bool = False
    instant_referee: bool = False

    source: Source = Source.CODEX
    codex_number: Annotated[int, Meta(ge=1, le=CODEX_SIZE)] = 1
    fresh_tier: Tier = Tier.NOVICE
    import_number: int = 0  # 0 is the next
    classic_minutes: Minutes = 0
    tournament: bool = False
    timed_relay: bool = False
    language: str = ENGLISH_CODE
    language_chosen: bool = False
    speech_offered: bool = False
    hide_clock: bool = False
    fair_start: bool = False
    short_round: bool = False
    match: bool = False
    low_motion: bool = False
    large_print: bool = False

    # Not choices, but kept as they are, so that a power cut loses neither.
    scoreboard: str = ""  # the record of a round that a rematch may follow
    draft: Draft | None = None
    to_discard: str = ""  # the key of the waiting game that may make room for a new one
    fresh_technique: Technique | None = None  # a fresh puzzle's hardest step, in place of its tier
    import_pick: ImportPick | None = None  # where the next import comes from
    keypad_owners: Mapping[str, Owner | None] = {}  # of USB keypads, by model and socket
    overlay: Calibration | None = None
    days: Days | None = None  # from when today's puzzle is first opened
    contests: tuple[Contest, ...] = ()  # the clubs', the oldest first
    sheet_has_ink: bool = False  # of a game, on a build with pens
    climbs: Mapping[int, Climb] = {}  # of the children who have no name, by their colour's seat

    @property
    def by_rows(self) -> bool:
        """Whether a cell is keyed by row and column, and not by box and cell."""
        return self.entry == "row-column"


class ChoiceChanges(TypedDict, total=False):
    """The fields of `Choices`, so that mypy can check a call of `Settings.choose`."""

    sound: bool
    speech: bool
    brightness: int
    entry: EntryStyle
    pips: bool
    oled_only: bool
    names: tuple[str, ...]
    board_minutes: int
    card_level: Tier | None
    turn_seconds: int
    failed_challenges: int | None
    many_numbers: bool
    instant_referee: bool
    source: Source
    codex_number: int
    fresh_tier: Tier
    import_number: int
    classic_minutes: int
    tournament: bool
    timed_relay: bool
    language: str
    language_chosen: bool
    speech_offered: bool
    hide_clock: bool
    fair_start: bool
    short_round: bool
    match: bool
    low_motion: bool
    large_print: bool
    scoreboard: str
    draft: Draft | None
    to_discard: str
    fresh_technique: Technique | None
    import_pick: ImportPick | None
    keypad_owners: Mapping[str, int | None]
    overlay: Calibration | None
    days: Days
    contests: tuple[Contest, ...]
    sheet_has_ink: bool
    climbs: Mapping[int, Climb]


class Terms(Struct, frozen=True, kw_only=True):
    """Those of the Choices that belong to one person in one Classic mode."""

    classic_minutes: int = 0
    tournament: bool = False
    source: Source = Source.CODEX
    fresh_tier: Tier = Tier.NOVICE
    fresh_technique: Technique | None = None
    import_pick: ImportPick | None = None


class Profile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A named player's, or the one that guests share. A field's name never changes."""

    codex_number: int = 0  # their place; 0 until they have one
    latest_codex: tuple[int, ...] = ()  # the last few that they solved, the oldest first
    turn_seconds: int = 0  # as releases kept a turn; `Settings.recall` makes it `extra_seconds`
    extra_seconds: int = 0  # that their Board Game turn has over everyone's; it may be negative
    untimed: bool = False  # their turn has no end
    language: str = ""  # for solo games; "" is the table's
    points: float = 1
    helped: bool = False
    voice: Voice | None = None  # None is everyone's, which the guests' profile holds
    strength: int = FIRST_STRENGTH  # of a computer that adapts to them
    terms: Mapping[str, Terms] = {}  # by mode
    shapes: Mapping[str, str] = {}  # by mode, the name of their last chosen shape of grid
    right_answers: Mapping[str, int] = {}  # by lesson: a technique, "rule" or "board"
    hints_needed: Mapping[str, int] = {}  # by technique, since its lesson was last learned
    bank_places: Mapping[str, int] = {}  # by technique, how many puzzles they have been dealt
    climb: Climb = Climb()
    colour: Owner = 0  # the seat whose button means them on the ladder, if any


class Settings:
    """The choices and the profiles. Every change is saved at once."""

    def __init__(self, outbox: Outbox, defaults: Choices) -> None:
        self._outbox = outbox
        self._defaults = defaults  # the config's
        self.choices = defaults
        self.profiles: dict[str, Profile] = {}  # by `name_key`

    def recall(self, stored: Mapping[str, str]) -> None:
        """Starts from the defaults, and takes up every stored value that can still be read."""
        chosen = {}
        for choice in fields(Choices):
            with contextlib.suppress(KeyError, msgspec.DecodeError):
                chosen[choice.name] = msgspec.json.decode(stored[choice.name], type=choice.type)
        self.choices = replace(self._defaults, **chosen)
        self.profiles = {}
        for name, value in stored.items():
            if name.startswith(PROFILE_SETTING):
                with contextlib.suppress(msgspec.DecodeError):
                    profile = msgspec.json.decode(value, type=Profile)
                    self.profiles[name.removeprefix(PROFILE_SETTING)] = profile
        for key, profile in self.profiles.items():
            if profile.turn_seconds:
                extra = profile.turn_seconds - self.choices.turn_seconds
                self.set_profile(key, replace(profile, turn_seconds=0, extra_seconds=extra))

    def choose(self, **changes: Unpack[ChoiceChanges]) -> None:
        """Changes some choices."""
        for name, value in changes.items():
            if getattr(self.choices, name) != value:
                self._save(name, value)
                self.choices = replace(self.choices, **{name: value})

    def profile(self, name: str) -> Profile:
        """Returns a named player's profile, or for "" the guests'."""
        return self.profiles.get(name_key(name), Profile())

    def set_profile(self, name: str, profile: Profile) -> None:
        """Replaces that player's profile."""
        if profile != self.profile(name):
            self.profiles[name_key(name)] = profile
            self._save(PROFILE_SETTING + name_key(name), profile)

    def note_hint(self, name: str, technique: Technique) -> None:
        """Counts a hint that used the technique, so that Learn can suggest its lesson."""
        profile = self.profile(name)
        count = profile.hints_needed.get(technique, 0) + 1
        needed = {**profile.hints_needed, technique.value: count}
        self.set_profile(name, replace(profile, hints_needed=needed))

    def _save(self, name: str, value: object) -> None:
        self._outbox.ask(SaveSetting(name, msgspec.json.encode(value).decode()))
