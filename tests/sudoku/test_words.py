"""Steps and hints can be put into another language, and said aloud."""

import pickle
import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from msgspec.structs import replace

from pi_app import sudoku
from pi_app.sudoku import hint_words
from pi_app.sudoku.collection import codex
from pi_app.sudoku.cover import Candidate, cover_of
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import EMPTY, with_value
from pi_app.sudoku.hint_pages import lesson_pages, no_technique_pages, wrong_tile_pages
from pi_app.sudoku.logic import steps
from pi_app.sudoku.step import Link
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.techniques.digit_chains import _neither_is
from pi_app.sudoku.tiers import Technique, Tier
from pi_app.sudoku.words import technique_name, tier_name
from pi_app.text.language import ENGLISH
from pi_app.text.message import NOTHING, words


@cache
def extracted():
    folder = Path(sudoku.__file__).parent
    return [
        entry[2:4]
        for place in (folder, folder.parent / "text")
        for entry in extract_from_dir(place, comment_tags=["Translators:"])
    ]


class Capitals:
    """A language with a catalogue of just what Babel finds."""

    def __init__(self):
        self.catalogue = {
            source: re.sub(r"{\w+}|[a-z]", lambda m: m[0] if m[0][1:] else m[0].upper(), source)
            for message, _ in extracted()
            for source in ([message] if isinstance(message, str) else message)
            if source
        }

    def gettext(self, message):
        return self.catalogue[message]

    def ngettext(self, singular, plural, count):
        return self.catalogue[singular if count == 1 else plural]

    def pgettext(self, context, message):
        return self.catalogue[message]


@cache
def pages():
    found = [*wrong_tile_pages(CLASSIC, 40, 7), *no_technique_pages(CLASSIC, Candidate(40, 7))]
    for entry in codex()[::3]:
        digits = entry.puzzle
        while digits.count(0) > 30:
            hint = find_hint(entry.puzzle, digits)
            found += hint.pages
            digits = with_value(digits, hint.cell, hint.digit)
    return found


@cache
def messages():
    """As the daemon gets them from the thinking process."""
    found = [*map(tier_name, Tier), *map(technique_name, Technique)]
    found += [text for page in pages() for text in (page.title, page.sentence)]
    for entry in codex()[40:]:
        found += [part.sentence for step in steps(entry.puzzle) for part in (step, *step.links)]
    return pickle.loads(pickle.dumps(list(set(found))))


def test_every_word_comes_from_the_catalogue():
    language = Capitals()
    for message in messages():
        assert words(message, language) == message.upper()


def test_cells_are_said_in_full():
    for message in messages():
        in_full = re.sub(r"r(\d)c(\d)", r"row \1 column \2", message)
        assert words(message, ENGLISH, aloud=True) == in_full


def test_translators_are_told_how_much_room_there_is():
    folder = Path(sudoku.__file__).parent
    found = list(extract_from_dir(folder, comment_tags=["Translators:"]))
    assert found
    for file, _, message, comments, _ in found:
        if not file.startswith("shape"):  # a unit's name is measured within the hints
            assert re.search(r"\d+ characters", " ".join(comments)), message


@pytest.mark.parametrize(("unit", "name"), [(8, "row 9"), (9, "column 1"), (18, "box 1")])
def test_the_rarest_sentences_name_their_unit(unit, name):
    unit = CLASSIC.units[unit]
    assert hint_words.last_empty_cell(unit, 0).startswith(f"r1c1 is the last empty cell of {name}.")
    assert (
        hint_words.one_place_left(unit, 0) == f"After that, one digit of {name} fits only in r1c1."
    )
    assert _neither_is(5, 0, 1, unit) == f"r1c1 and r1c2 would both be 5 in {name}. So neither is."


def test_a_page_is_numbered_just_when_its_title_counts():
    assert {(page.numbered, "/" in page.title) for page in pages()} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize(
    ("links", "title"), [(9, "Simple colouring 9/9"), (10, "Simple colouring")]
)
def test_a_title_counts_links_only_while_it_has_room(links, title):
    single = next(steps(codex()[0].puzzle))
    chain = replace(single, technique=Technique.SIMPLE_COLOURING, links=(Link(NOTHING),) * links)
    last_link = lesson_pages(cover_of(CLASSIC), EMPTY, cover_of(CLASSIC).blank, [chain, single])[
        links
    ]
    assert (last_link.title, last_link.numbered) == (title, links == 9)
