"""The `key: value` lines at the top of a record: how each is read and written."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from pi_app.rules.header import RULES_VERSION, STRENGTHS, Header, Mode, Source, TrialResult
from pi_app.rules.notation import (
    name_text,
    read_choice,
    read_decimal,
    read_integer,
    read_name,
    read_seat,
    seconds_text,
    shown,
    to_ms,
)
from pi_app.rules.referee import solution_of
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier

_Words = list[str]
_Fields = dict[str, Any]  # of the Header, as far as it has been read
_MINUTE_MS = 60_000


class Key(Struct, frozen=True):
    field: str
    read: Callable[[_Words, _Fields], Any]
    write: Callable[[Any], str] = str
    modes: tuple[Mode, ...] = tuple(Mode)  # any other mode ignores it
    since: int = 1  # the version of the rules that brought it


def _one(words: _Words) -> str:
    if len(words) > 1:
        raise ValueError(f"this header takes one value: remove {shown(' '.join(words[1:]))}")
    return words[0]


def _each_seat(words: _Words, fields: _Fields) -> _Words:
    if len(words) != len(fields["seats"]):
        raise ValueError(
            f"the values number {len(words)} and the seats {len(fields['seats'])}: "
            "write one for each seat"
        )
    return words


def _one_or_each(words: _Words, fields: _Fields) -> _Words:
    return words if len(words) == 1 else _each_seat(words, fields)


def _within(word: str, what: str, allowed: range) -> int:
    if (value := read_integer(word)) not in allowed:
        raise ValueError(f"{shown(word)} is not {what}: write {allowed[0]} to {allowed[-1]}")
    return value


def _spaced(write: Callable[[Any], str] = str) -> Callable[[Any], str]:
    return lambda values: " ".join(map(write, values))


def _choice(field: str, what: str, choices: dict[str, Any], *modes: Mode) -> Key:
    return Key(
        field,
        lambda words, _: choices[read_choice(" ".join(words), what, choices)],
        lambda value: next(word for word in choices if choices[word] == value),
        modes or tuple(Mode),
    )


def _rules(words: _Words, _: _Fields) -> int:
    version = read_integer(_one(words))
    if not 1 <= version <= RULES_VERSION:
        raise ValueError(
            f"this release knows the rules up to version {RULES_VERSION}, not {version}: "
            "fix the number, or upgrade sudoku-table"
        )
    return version


def _seats(words: _Words, fields: _Fields) -> tuple[int, ...]:
    seats = tuple(map(read_seat, words))
    if len(set(seats)) < len(seats):
        raise ValueError("a seat is there twice: name each once, in the order of play")
    rulebook = rulebook_of(fields["mode"])
    if len(seats) not in rulebook.seats:
        needs = "one seat" if rulebook.is_solo else "two to four seats, like 1 2"
        raise ValueError(f"the number of seats does not suit {fields['mode']}: write {needs}")
    return seats


def _shape(words: _Words, _: _Fields) -> str:
    return read_choice(_one(words).replace("\N{MULTIPLICATION SIGN}", "x"), "a shape", SHAPES)


def _regions(words: _Words, fields: _Fields) -> str:
    return geometry_of({**fields, "regions": "".join(words)}).regions


def geometry_of(fields: _Fields) -> Geometry:
    """Returns the geometry that the `shape` and `regions` among these fields describe."""
    return Geometry(**{name: fields[name] for name in GEOMETRY_KEYS if name in fields})


def _puzzle(words: _Words, fields: _Fields) -> Grid:
    geometry = geometry_of(fields)
    puzzle = geometry.parse("".join(words))
    solution_of(puzzle, geometry)
    return puzzle


def _length(ms: int) -> int:
    if ms <= 0:
        raise ValueError("that is no time at all: write more than 0, or remove the line")
    return ms


def _minutes(words: _Words, _: _Fields) -> int:
    return _length(round(read_decimal(_one(words), "minutes") * _MINUTE_MS))


def _minutes_text(ms: int) -> str:
    return f"{Decimal(ms) / _MINUTE_MS:.6f}".rstrip("0").rstrip(".")


def _turn_seconds(words: _Words, fields: _Fields) -> tuple[int, ...]:
    return tuple(_turn_ms(word, fields["rules"]) for word in _one_or_each(words, fields))


def _turn_ms(word: str, rules: int) -> int:
    if word.lower() != "unlimited":
        return _length(to_ms(read_decimal(word, "seconds")))
    if rules < 3:
        raise ValueError("an unlimited turn needs newer rules: write 'rules: 3' in the header")
    return 0


def _turn_text(ms: int) -> str:
    return seconds_text(ms) if ms else "unlimited"


def _failed_challenges(words: _Words, _: _Fields) -> int | None:
    if _one(words).lower() == "unlimited":
        return None
    try:
        return read_integer(words[0])
    except ValueError as fault:
        raise ValueError(f"{fault}, or write unlimited") from None


def _names(words: _Words, fields: _Fields) -> tuple[str, ...]:
    return tuple(map(read_name, _each_seat(words, fields)))


def _computers(words: _Words, fields: _Fields) -> tuple[int, ...]:
    return tuple(int(read_choice(word, "a level", "01234")) for word in _each_seat(words, fields))


def _totals(words: _Words, fields: _Fields) -> tuple[int, ...]:
    return tuple(read_integer(word, signed=True) for word in _each_seat(words, fields))


def _factor(word: str) -> float:
    factor = read_decimal(word, "points")
    if not 1 <= factor <= 3:
        raise ValueError(f"{shown(word)} is out of range: write 1 to 3, like 1.5")
    if Decimal(str(float(factor))) != factor:
        raise ValueError(f"{shown(word)} has too many decimals: write at most 14")
    return float(factor)


def _points(words: _Words, fields: _Fields) -> tuple[float, ...]:
    return tuple(map(_factor, _one_or_each(words, fields)))


def _head_start(words: _Words, fields: _Fields) -> tuple[int, ...]:
    return tuple(_within(word, "a head start", range(100)) for word in _one_or_each(words, fields))


def _helped(words: _Words, fields: _Fields) -> tuple[int, ...]:
    playing = set(fields["seats"])
    if absent := [word for word in words if read_seat(word) not in playing]:
        raise ValueError(f"seat {absent[0]} is not playing: name only those on the seats line")
    return tuple(map(read_seat, words))


def _rounds(words: _Words, _: _Fields) -> int:
    return _within(_one(words), "a number of rounds", range(1, 100))


def _round(words: _Words, fields: _Fields) -> int:
    if "rounds" not in fields:
        raise ValueError("a round belongs to a match: add a 'rounds:' line")
    return _within(_one(words), "a round of this match", range(1, fields["rounds"] + 1))


def _house_rule(key: Key) -> Key:
    return replace(key, modes=(Mode.BOARD,), since=2)


def _groups(words: _Words, form: str) -> Iterator[_Words]:
    size = len(form.split())
    if len(words) % size:
        raise ValueError(f"a value is missing or left over: write {form} for each seat")
    return (words[first : first + size] for first in range(0, len(words), size))


def _trial_done(words: _Words, _: _Fields) -> tuple[TrialResult, ...]:
    return tuple(
        TrialResult(
            read_seat(seat),
            None if time == "-" else to_ms(read_decimal(time, "seconds")),
            read_integer(errors),
            read_integer(right),
            read_integer(score, signed=True),
            read_name(name),
        )
        for seat, name, time, errors, right, score in _groups(
            words, "SEAT NAME SECONDS ERRORS RIGHT SCORE"
        )
    )


def _go_text(go: TrialResult) -> str:
    time = "-" if go.solved_in is None else seconds_text(go.solved_in)
    return f"{go.seat} {name_text(go.name)} {time} {go.errors} {go.right} {go.score}"


def _seats_and_names(words: _Words, _: _Fields) -> tuple[tuple[int, str], ...]:
    return tuple((read_seat(seat), read_name(name)) for seat, name in _groups(words, "SEAT NAME"))


def _seat_and_name_text(pair: tuple[int, str]) -> str:
    return f"{pair[0]} {name_text(pair[1])}"


def _any_seats(words: _Words, _: _Fields) -> tuple[int, ...]:
    """A seat that is not playing means nothing: a trial's next go inherits the line."""
    return tuple(map(read_seat, words))


_YES_NO = {"yes": True, "no": False}
_CLASSIC = (Mode.MEDITATION, Mode.DUEL, Mode.RELAY)
_WITH_TURNS = tuple(mode for mode in Mode if rulebook_of(mode).has_turns)
# In the order in which they are read, since some depend on the mode and the seats.
KEYS = {
    "rules": Key("rules", _rules),
    "mode": _choice("mode", "a mode", {mode.value: mode for mode in Mode}),
    "seats": Key("seats", _seats, _spaced()),
    "shape": Key("shape", _shape, since=3),
    "regions": Key("regions", _regions, since=3),
    "puzzle": Key("puzzle", _puzzle),
    "tier": _choice("tier", "a tier", {tier.value: tier for tier in Tier}),
    "minutes": Key("playing_ms", _minutes, _minutes_text),
    "turn-seconds": Key("turn_ms", _turn_seconds, _spaced(_turn_text), _WITH_TURNS),
    "failed-challenges": Key(
        "failed_challenges",
        _failed_challenges,
        lambda count: "unlimited" if count is None else str(count),
        (Mode.BOARD,),
    ),
    "numbers-per-turn": _choice(
        "many_numbers", "an option", {"many": True, "one": False, "1": False}, Mode.BOARD
    ),
    "referee": _choice(
        "instant_referee", "a referee", {"instant": True, "challenge": False}, Mode.BOARD
    ),
    "tournament": _choice("tournament", "an answer", _YES_NO, *_CLASSIC),
    "source": _choice("source", "a source", {source.value: source for source in Source}),
    "number": Key("number", lambda words, _: read_integer(_one(words))),
    "names": Key("names", _names, _spaced(name_text)),
    "computers": Key("computers", _computers, _spaced()),
    "totals": Key("totals", _totals, _spaced()),
    "practice": Key("practice", _any_seats, _spaced(), _CLASSIC),
    "second-try": Key("second_try", _any_seats, _spaced(), _CLASSIC),
    "removed": Key("removed", _seats_and_names, _spaced(_seat_and_name_text)),
    "strength": Key("strength", lambda words, _: _within(_one(words), "a strength", STRENGTHS)),
    "points": _house_rule(Key("points", _points, _spaced(lambda n: str(n).removesuffix(".0")))),
    "head-start": _house_rule(Key("head_start", _head_start, _spaced())),
    "fair-start": _house_rule(_choice("fair_start", "an answer", _YES_NO)),
    "helped": _house_rule(Key("helped", _helped, _spaced())),
    "short-round": _house_rule(_choice("short_round", "an answer", _YES_NO)),
    "rounds": _house_rule(Key("rounds", _rounds)),
    "round": _house_rule(Key("round", _round)),
    "trial-done": Key("trial_done", _trial_done, _spaced(_go_text), (Mode.MEDITATION,)),
    "trial-next": Key(
        "trial_next", _seats_and_names, _spaced(_seat_and_name_text), (Mode.MEDITATION,)
    ),
}
REQUIRED = ("mode", "seats", "puzzle")
GEOMETRY_KEYS = ("shape", "regions")  # together they are the Header's `geometry`


def header_lines(header: Header) -> Iterator[str]:
    """Yields a record's header lines, leaving out the options that have their usual value."""
    plain = Header(mode=header.mode, seats=header.seats, puzzle=header.puzzle, tier=header.tier)
    usual, own = ({**asdict(each), **asdict(each.geometry)} for each in (plain, header))
    own["puzzle"] = header.geometry.text(header.puzzle)
    for name, key in KEYS.items():
        value = own[key.field]
        # The version and the tier are always stated, so that a later release scores it alike.
        always = name in (*REQUIRED, "rules", "tier")
        applies = header.mode in key.modes and header.rules >= key.since
        if always or (applies and value != usual[key.field]):
            yield f"{name}: {key.write(value)}"
