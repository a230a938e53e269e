"""Forcing chains: assume a candidate, follow singles to a contradiction, and remove it."""

from collections.abc import Iterator
from typing import NamedTuple

from pi_app.sudoku.cover import FLAGS, WIDTH, Candidate, Cover, field, fields, scan, unit_of
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.step import Link, Step
from pi_app.sudoku.techniques.position import Position
from pi_app.sudoku.tiers import Technique
from pi_app.text.message import Message, _
from pi_app.text.phrases import cell_words

_COMPARED = 4  # assumptions traced for each step; tracing them all shortens a chain by about 1%


class _Forced(NamedTuple):
    need: int
    candidate: Candidate
    removed: int  # the bits that placing it took from the state


class _Chain(NamedTuple):
    forced: list[_Forced]  # the assumption first
    impossible: int  # the need that is left with no candidate


def without_refuted(position: Position) -> int:
    """Returns the state after the first chains found, however long. It is for grading."""
    cover, state = position.cover, position.state
    for candidate in position.candidates(CELLS):
        if scan(cover.fill_singles(state & cover.survivors[candidate]))[0]:
            state &= ~cover.bits[candidate]
            if any(scan(state)):
                break
    return state


def forcing_chain(position: Position) -> Step | None:
    """Finds a short chain: it fails in the fewest waves of singles, and has few links."""
    chains = (
        chain
        for candidate in _soonest_refuted(position)
        for chain in _chains(position.cover, position.state, candidate)
    )
    chain = min(chains, key=lambda chain: len(chain.forced), default=None)
    return _step(position.cover, position.state, chain) if chain else None


def _soonest_refuted(position: Position) -> list[Candidate]:
    """Follows every assumption a wave of singles at a time, until some fail."""
    cover = position.cover
    table = cover.survivors_by_bit
    # Cells with few candidates go first: a removal there is nearest to giving a digit.
    cells = sorted(CELLS, key=lambda cell: position.masks[cell].bit_count())
    trials = [(c, position.state, cover.bits[c]) for c in position.candidates(cells)]
    refuted: list[Candidate] = []
    while trials and not refuted:
        going = []
        for candidate, state, singles in trials:
            # One wave of `fill_singles`, placed only now: the search may end before its turn.
            while singles:
                state &= table[singles.bit_length()]
                singles &= state
            unmet = state & FLAGS
            ones = unmet >> 9
            rest = state & (state - ones)
            if rest & FLAGS != unmet:
                refuted.append(candidate)
                if len(refuted) == _COMPARED:
                    break
            elif not refuted and (lone := (unmet ^ (rest - ones)) & FLAGS):
                going.append((candidate, state, state & (lone - (lone >> 9))))
        trials = going
    return refuted


def _chains(cover: Cover, start: int, assumed: Candidate) -> Iterator[_Chain]:
    """A chain to each need that a refuted assumption leaves impossible."""
    state = start & cover.survivors[assumed]
    trail = [_Forced(assumed.cell, assumed, start ^ state)]
    impossible, lone = scan(state)
    while not impossible:
        singles = state & fields(lone)
        while singles:
            need, place = divmod(singles.bit_length() - 1, WIDTH)
            candidate = cover.options[need][place]
            before, state = state, state & cover.survivors[candidate]
            trail.append(_Forced(need, candidate, before ^ state))
            singles &= state
        impossible, lone = scan(state)
    for need, _candidate in cover.each(impossible >> 9):
        yield _Chain(_trimmed(cover, trail, need), need)


def _trimmed(cover: Cover, trail: list[_Forced], impossible: int) -> list[_Forced]:
    """The links that the contradiction rests on."""
    wanted = field(impossible)
    kept = []
    for link in trail[:0:-1]:
        if link.removed & wanted:
            kept.append(link)
            wanted = wanted & cover.survivors[link.candidate] | field(link.need)
    return [trail[0], *reversed(kept)]


def _step(cover: Cover, state: int, chain: _Chain) -> Step:
    assumed = chain.forced[0].candidate
    names = {"cell": cell_words(assumed.cell), "digit": assumed.digit}
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    opening = _("Suppose that {cell} is {digit}.", **names)
    # Translators: a hint, in 84 characters. {cell} is like "r4c7".
    conclusion = _("Trying {digit} in {cell} leads to a dead end, so it is not {digit}.", **names)
    links = [Link(opening, effects=(assumed.cell,))]
    relies_on_gone = 0
    ends = [(link.need, link.candidate) for link in chain.forced[1:]]
    for index, (need, placed) in enumerate([*ends, (chain.impossible, None)], 1):
        rivals = field(need) & ~cover.bits[placed] if placed else field(need)
        causes = []
        for _need, earlier, _removed in chain.forced[:index]:
            if rivals & state & ~cover.survivors[earlier]:
                causes.append(earlier.cell)
            rivals &= cover.survivors[earlier]
        relies_on_gone |= rivals
        effects = (placed.cell,) if placed else (need,) if need in CELLS else ()
        sentence = _forced(cover, need, placed) if placed else _dead_end(cover, need)
        links.append(Link(sentence, need, tuple(causes), effects))
    return Step(
        Technique.FORCING_CHAIN,
        conclusion,
        needs=(*(need for need, _placed in ends), chain.impossible),
        basis=tuple(link.candidate for link in chain.forced),
        relies_on_gone=relies_on_gone,
        removes=(assumed,),
        rules_out=cover.bits[assumed],
        links=tuple(links),
    )


def _forced(cover: Cover, need: int, placed: Candidate) -> Message:
    cell, digit = cell_words(placed.cell), placed.digit
    unit = unit_of(need)
    if unit is None:
        # Translators: a hint, in 84 characters. {cell} is like "r4c7".
        return _("Then {cell} can only be {digit}.", cell=cell, digit=digit)
    names = {"digit": digit, "of_unit": cover.geometry.units[unit].of, "cell": cell}
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4", {cell} like "r4c7".
    return _("Then the {digit} {of_unit} must go in {cell}.", **names)


def _dead_end(cover: Cover, need: int) -> Message:
    unit = unit_of(need)
    if unit is None:
        # Translators: a hint, in 84 characters. {cell} is like "r4c7".
        return _("Then {cell} has no digit left.", cell=cell_words(need))
    names = {"digit": cover.options[need][0].digit, "of_unit": cover.geometry.units[unit].of}
    # Translators: a hint, in 84 characters. {of_unit} is like "of row 4".
    return _("Then the {digit} {of_unit} has no place left.", **names)
