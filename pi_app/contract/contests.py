"""Contests and today's puzzle: what the table asks about them, and is told."""

from collections.abc import Mapping

from msgspec import Struct

from pi_app.contract.memory import Roster
from pi_app.rules.header import Source, TrialResult


class DateChanged(Struct, frozen=True):
    """The Pi's local date has changed, or whether it can be trusted. At the start it is unknown."""

    day: int | None  # days since 1970; None if no clock can be trusted
    jumped: bool = False  # the clock was set, and did not get here by running


class ReadAttempts(Struct, frozen=True):
    """Answered by AttemptsRead."""

    request: int
    source: Source
    number: int


class Attempts(Struct, frozen=True):
    """The finished attempts. Names are the roster's, so a removed player has one too."""

    goes: tuple[TrialResult, ...]  # at the contest that was asked for, in the order played
    played: Mapping[str, frozenset[int]]  # the numbers of that source, by who has played them
    roster: Roster


class AttemptsRead(Struct, frozen=True):
    """What the save file holds of a contest."""

    request: int
    attempts: Attempts | None  # None if the file cannot be read
