"""Seats, times, moves and files in the OLED's words."""

from pi_app.contract.scene import SEAT_NAMES
from pi_app.rules.header import Header, Source
from pi_app.rules.moves import Action, Move, action_name
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import NO_CELL
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Tier
from pi_app.sudoku.words import tier_name
from pi_app.table.core.seating import shown_seats
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain, said_as
from pi_app.text.phrases import cell_words

_SHORT_ROOM = 12  # letters, beside other words
LINE_ROOM = 20
_COLOUR_LETTERS = 5
YES_OR_NO = _("[#] yes  [*] no")
BACK = _("[*] back")
NEXT_OR_BACK = _("[#] next  [*] back")
HOW_TO_ASK = _("[D] twice says the keys")
_MOST_LETTERS = 13
_END_LETTERS = 4
_NO_KEY_CAPS = str.maketrans("[]", "()")


def who(header: Header, seat: int) -> Message:
    """Returns what the player at that seat is called."""
    return seat_name(seat, header.name_of(seat))


def seat_name(seat: int, name: str) -> Message:
    """Returns the name, or for a guest the seat's colour."""
    return plain(name) if name else SEAT_NAMES[seat]


def players_in_runs(header: Header, room: int) -> list[list[Message]]:
    """Returns everyone's name, in runs of at most `room` letters with their commas."""
    players = [(seat, header.name_of(seat)) for seat in shown_seats(header)]
    players += [*header.trial_next, *((go.seat, go.name) for go in header.trial_done)]
    runs: list[list[Message]] = []
    left = 0
    for seat, name in players:
        letters = (len(name) or _COLOUR_LETTERS) + 1
        if letters > left:
            runs.append([])
            left = room + 1
        runs[-1].append(seat_name(seat, name))
        left -= letters
    return runs


def players_words(header: Header, room: int = _SHORT_ROOM) -> Message:
    """Returns whose game it is: "Mia, Tom", or "Mia +3" where there is no room for all."""
    first, *rest = players_in_runs(header, room)
    if not rest:
        return joined(", ", first)
    first, *rest = players_in_runs(header, room - len(" +3"))
    return joined(" ", (joined(", ", first), f"+{sum(map(len, rest))}"))


def turn_of(header: Header, seat: int) -> Message:
    """Returns a title such as "Mia's turn"."""
    return _("{name}'s turn", name=who(header, seat))


def whose_turn(header: Header, seat: int) -> Message:
    """Returns a sentence such as "It is Mia's turn"."""
    return _("It is {name}'s turn.", name=who(header, seat))


def in_full_seconds(seconds: int) -> Message:
    """Returns "5 seconds", for speech."""
    return ngettext("{n} second", "{n} seconds", seconds)


def seconds_up(ms: int) -> int:
    """Rounds up to seconds, since a countdown shows 1 until the time is up."""
    return -(-ms // 1000)


def minutes_up(ms: int) -> int:
    """Rounds up to minutes."""
    return -(-ms // 60_000)


def clock_text(seconds: int) -> Message:
    """Returns a time such as 2:41 or 1:02:41."""
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return plain(f"{minutes}:{seconds:02}")
    return plain(f"{minutes // 60}:{minutes % 60:02}:{seconds:02}")


def in_seconds(seconds: int) -> Message:
    """Returns "30 s", which is said in full."""
    return said_as(_("{seconds} s", seconds=seconds), in_full_seconds(seconds))


def in_minutes(minutes: int) -> Message:
    """Returns "10 min", which is said in full."""
    return said_as(
        _("{minutes} min", minutes=minutes), ngettext("{n} minute", "{n} minutes", minutes)
    )


def star_count(stars: int) -> Message:
    """Returns "3 stars"."""
    return ngettext("{n} star", "{n} stars", stars)


def out_of(part: int, whole: int) -> Message:
    """Returns "3 of 17", or 3/100 where that would be too long."""
    if whole > 99:
        return plain(f"{part}/{whole}")
    return _("{part} of {whole}", part=part, whole=whole)


def error_count(errors: int) -> Message:
    """Returns "1 error" or "2 errors"."""
    return ngettext("{n} error", "{n} errors", errors)


def hint_count(hints: int) -> Message:
    """Returns "1 hint" or "2 hints"."""
    return ngettext("{n} hint", "{n} hints", hints)


def numbered_puzzle(source: Source, number: int) -> Message:
    """Returns a name such as "Codex 21"."""
    if source is Source.CARD:
        return _("Card {number}", number=number)
    if source is Source.CODEX:
        return _("Codex {number}", number=number)
    if source is Source.DAILY:
        # Translators: the puzzle of the day that has this number. Short.
        return _("Daily {number}", number=number)
    if source is Source.CONTEST:
        return _("Contest {number}", number=number)
    # Translators: a noun, for an imported puzzle.
    return _("Import {number}", number=number)


def unusual_shape(shape: Shape) -> Message:
    """Returns the shape's title, or nothing for the classic grid."""
    return NOTHING if shape.name == CLASSIC.shape else shape.title


def puzzle_name(header: Header) -> Message:
    """Returns the puzzle's source and number, or else its unusual shape, or else its tier."""
    if header.number and header.source not in (Source.FRESH, Source.OWN):
        return numbered_puzzle(header.source, header.number)
    if shape := unusual_shape(header.geometry.kind):
        return shape
    return _("Extra hard") if header.tier is Tier.BEYOND else tier_name(header.tier)


def yes_no(chosen: bool) -> Message:
    """Returns "yes" or "no"."""
    return _("yes") if chosen else _("no")


def on_off(chosen: bool) -> Message:
    """Returns "on" or "off"."""
    return _("on") if chosen else _("off")


def log_line(move: Move, lifted: bool = False) -> Message:
    """Returns a move as the Scholar Console lists it, with × if its tile was rejected."""
    if move.cell == NO_CELL:
        return action_name(move.action)
    digit = move.digit if move.action is Action.PLACE else "-"
    return joined(" ", (cell_words(move.cell), plain(digit), "×" if lifted else ""))


def short_name(name: str) -> Message:
    """Returns a file's name without its type, short enough for a menu's row.

    It is cut in the middle, since a series of files differs at the end.

    >>> [short_name(name) for name in ("sunday.csv", "newspaper puzzles 2024.txt")]
    ['sunday', 'newspape…2024']
    """
    whole = (name.rpartition(".")[0] or name).translate(_NO_KEY_CAPS)
    if len(whole) <= _MOST_LETTERS:
        return plain(whole)
    cut = f"{whole[: _MOST_LETTERS - _END_LETTERS - 1]}…{whole[-_END_LETTERS:]}"
    return said_as(plain(cut), plain(whole))
