import string

import pytest

from pi_app.render.text import balance, line, shorten, width, wrap


def test_every_printable_character_has_a_glyph_of_its_own():
    characters = string.ascii_letters + string.digits + string.punctuation + " ×…←→↑↓"
    assert len(set(map(line, characters))) == len(characters)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Dvořák Şahin", "Dvorák Sahin"),
        ("Zoe\N{COMBINING DIAERESIS}", "Zoë"),
        ("Łukasz Weiß", "Lukasz Weiß"),
        ("O\N{RIGHT SINGLE QUOTATION MARK}Neil", "O'Neil"),
        ("a\tb\N{ZERO WIDTH JOINER}", "a b"),
        ("数独", "??"),
    ],
)
def test_other_letters_fall_back(text, plain):
    assert line(text) == line(plain)


def test_only_a_key_in_brackets_is_a_cap():
    assert width("[#]") == 9
    assert width("[x]") == width("[") + width("x") + width("]") + 2


@pytest.mark.parametrize("prompt", ["Box [1-9], or tap to pass", "Box [1-9]  [B] hint  [D] menu"])
def test_a_long_prompt_fits_one_line(prompt):
    assert wrap(prompt) == (prompt,)


def test_wrapping_keeps_a_key_with_its_words():
    assert wrap("[#] write  [*] go back", 59) == ("[#] write", "[*] go back")


def test_wrapping_keeps_line_breaks_and_splits_only_a_word_too_long():
    assert wrap("one two\n\nnnnnnnnnn", 24) == ("one", "two", "", "nnnnn", "nnnn")


def test_balancing_leaves_no_word_alone():
    text = "What you have keyed in is lost."
    assert wrap(text) == ("What you have keyed in is", "lost.")
    assert balance(text, 127) == ("What you have", "keyed in is lost.")


def test_shortening_never_splits_a_key_cap():
    assert {shorten("ab[1-9]cdef", room) for room in range(15, 30)} == {"ab…"}


def test_a_number_stays_with_the_word_before_it_unless_that_takes_another_line():
    assert balance("Then the 1 of row 7 must go in [9][2].", 128)[0] == "Then the 1 of row 7"
    assert any("1 to 4" in row for row in balance("Each box has 1 to 4, once each.", 128))
    assert wrap("square 4, cell 7.", width("square 4, cell")) == ("square 4,", "cell 7.")
    assert wrap("in row 7 or box 1", width("7 or box 1")) == ("in row 7", "or box 1")
    assert wrap("a a row 7 a a a", width("a a row")) == ("a a row", "7 a a a")
