"""What the table is told of its past. Its size does not grow with the number of games."""

import unicodedata
from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.tiers import Tier
from pi_app.text.message import NOTHING, Message

NAME_LIMIT = 10
LATEST_TIMES = 10  # that are kept of each player, for each shape and tier
PROFILE_SETTING = "player:"  # then the `name_key`, which is empty for guests
ROSTER_SETTING = "roster"  # the Roster, as JSON, by whose names the table now calls its players
# What the OLED can show: ASCII, and Latin letters. Past Latin-1 it leaves their accents off.
# Square brackets would make a key cap.
NAME_CHARACTERS = frozenset(
    map(chr, (*range(0x20, 0x7F), *range(0xC0, 0x180), *range(0x218, 0x21C)))
) - frozenset("[]÷ĦħĸŉŊŋŦŧ")


def player_name(text: str) -> str:
    """Returns the name as the ledger keeps it. Raises ValueError, with the cause and the fix.

    >>> player_name("  Mary  Jo ")
    'Mary Jo'
    """
    name = _tidied(text)
    if not name:
        raise ValueError(f"a name cannot be empty: write 1 to {NAME_LIMIT} characters")
    if stray := set(name) - NAME_CHARACTERS:
        raise ValueError(f"the display cannot show {min(stray)!r}: spell the name without it")
    if len(name) > NAME_LIMIT:
        raise ValueError(f"a name has at most {NAME_LIMIT} characters, not {len(name)}: shorten it")
    return name


def name_key(name: str) -> str:
    """Returns a key that is equal for two spellings of one player's name."""
    return _tidied(name).casefold()


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\u2019", "'").split())


# Each player's name, by an identity that no renaming changes. Storage renames and removes players,
# whoever asks for it, and the table follows by comparing one roster with the next.
Roster: TypeAlias = Mapping[str, str]


def removed_name(player: int) -> str:
    """Returns what a removed player is called in a roster. No real name has square brackets."""
    return f"[{player}]"


def is_removed(name: str) -> bool:
    """Says whether a name in a roster is that of a removed player."""
    return name.startswith("[")


def renames_between(before: Roster, after: Roster) -> dict[str, str]:
    """Returns each new name by the `name_key` of the old one.

    >>> renames_between({"a": "Sam", "b": "Jo"}, {"a": "Big Sam", "b": "Jo", "c": "Sam"})
    {'sam': 'Big Sam'}
    """
    return {name_key(old): after[who] for who, old in before.items() if after.get(who, old) != old}


def seat_name(name: str, renames: Mapping[str, str]) -> str:
    """Returns what a seat of that name is called now. A removed player's seat is a guest's."""
    new = renames.get(name_key(name))
    return name if new is None else "" if is_removed(new) else new


def renamed_header(header: Header, renames: Mapping[str, str]) -> Header:
    """Returns the header with each seat under its new name.

    A removed player's seat is a guest's. The header notes whose it was, in case they come back.
    """
    removed = dict(header.removed)

    def renamed(seat: int, name: str) -> str:
        new = renames.get(name_key(name or removed.get(seat, "")))
        if new is None:
            return name
        removed[seat] = new
        return "" if is_removed(new) else new

    before = tuple(map(header.name_of, header.seats))
    names = tuple(map(renamed, header.seats, before))
    return replace(
        header,
        names=header.names if names == before else names if any(names) else (),
        trial_done=tuple(replace(go, name=renamed(go.seat, go.name)) for go in header.trial_done),
        trial_next=tuple((seat, renamed(seat, name)) for seat, name in header.trial_next),
        removed=tuple((seat, name) for seat, name in removed.items() if is_removed(name)),
    )


def renamed_game(game: Game, renames: Mapping[str, str]) -> Game:
    """Returns the game with each seat under its new name."""
    return replace(game, header=renamed_header(game.header, renames)) if renames else game


class Standing(Struct, frozen=True, kw_only=True):
    """A named player's page of the ledger."""

    name: str
    total: int = 0  # Classic points toward the title, so from neither hinted games nor practice
    games: int = 0  # Classic games played
    hinted: int = 0  # those of them with a hint
    solved: int = 0  # the completion rating
    flawless: int = 0  # the purity rating
    under_benchmark: int = 0  # the time rating
    fewest_givens: int | None = None  # the efficiency rating
    best_times: tuple[tuple[Tier, int], ...] = ()  # on 9x9; milliseconds, by rising tier
    codex_solved: frozenset[int] = frozenset()
    board_rounds: int = 0
    board_wins: int = 0
    board_best: int = 0
    matches: int = 0
    match_wins: int = 0
    stars: int = 0  # for games on small grids, which count in none of the Classic figures above
    ladder_stars: int = 0  # as the player's profile had them; people are shown the sum of both
    shape_best_times: tuple[tuple[str, Tier, int], ...] = ()  # on the other shapes
    latest_times: tuple[tuple[str, Tier, tuple[int, ...]], ...] = ()  # each with its oldest first

    def best_times_on(self, shape: str) -> dict[Tier, int]:
        """Returns the best time of each tier on that shape, by rising tier."""
        if shape == CLASSIC.shape:
            return dict(self.best_times)
        return {tier: ms for own, tier, ms in self.shape_best_times if own == shape}

    def latest_times_of(self, shape: str, tier: Tier) -> tuple[int, ...]:
        """Returns the last few times that could have been best times, the oldest first."""
        return next((each[2] for each in self.latest_times if each[:2] == (shape, tier)), ())


class MatchSeat(Struct, frozen=True, array_like=True):
    """One seat's part in a finished match."""

    seat: int
    name: str  # as the player is called today; "" for a guest or a computer
    computer: int
    total: int
    won: bool


class Match(Struct, frozen=True):
    """A finished match of the Board Game."""

    game: int  # the number of its last round
    seats: tuple[MatchSeat, ...]  # the highest total first


class Ledger(Struct, frozen=True, kw_only=True):
    """The standings, and how many games and imports there are."""

    players: tuple[Standing, ...] = ()  # highest total first
    title_holders: tuple[str, ...] = ()  # the highest total, if above 0; a tie is shared
    codex_solved: frozenset[int] = frozenset()  # by anyone, guests too
    games: int = 0
    imports: int = 0  # imported puzzles, numbered from 1
    latest_matches: tuple[Match, ...] = ()  # ten at most, the latest first


class SavedGame(Struct, frozen=True):
    """An unfinished game, with what the table keeps beside it."""

    key: str
    game: Game
    set_up: bool  # False while the givens were still being inked
    notes: str = ""


class SolutionShown(Struct, frozen=True):
    """An effect: the players of a finished game have been shown its solution."""

    key: str
    game: Game


class PracticeFound(Struct, frozen=True):
    """An event: the running game was saved with other seats than these in its header."""

    key: str
    practice: tuple[int, ...]
    second_try: tuple[int, ...] = ()


class Memory(Struct, frozen=True, kw_only=True):
    """What was on disk at the start."""

    saved: SavedGame | None = None
    settings: dict[str, str] = field(default_factory=dict)
    ledger: Ledger = Ledger()
    roster: Roster = {}
    notice: Message = NOTHING  # such as that a damaged file was set aside; 84 characters
    not_saving: Message = NOTHING  # the reason, if nothing can be kept


class Holdings(Struct, frozen=True):
    """What a state holds, as people would tell it from another."""

    games: int = 0
    waiting: int = 0  # unfinished games, the running one too
    players: tuple[str, ...] = ()
    imports: int = 0


class EarlierState(Struct, frozen=True):
    """A state on the SD card that can be restored."""

    kind: Literal["replaced", "earlier", "upgraded"]  # by a restore; a routine copy; by an upgrade
    number: int
    path: str
    holdings: Holdings


class StorageNotice(Struct, frozen=True):
    """An event: news like Memory.notice, found after the start."""

    text: Message
    is_passing: bool = False  # it asks people to wait, and the next one takes its place
