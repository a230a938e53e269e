"""Whatever the table shows or says is a message, which is more than its English."""

import pytest

from pi_app.contract.effects import Speak
from pi_app.contract.scene import NoticeScreen
from pi_app.render import oled
from pi_app.render.wording import in_words
from pi_app.rules.header import Mode
from pi_app.sudoku.tiers import Tier
from pi_app.sudoku.words import tier_name
from pi_app.table.menus.names import Spelling
from pi_app.table.showing import screen_scene
from pi_app.text.catalogues import language, language_codes, own_words
from pi_app.text.message import pgettext, words
from tests import oled_text
from tests.family import BLUE, GREEN
from tests.pseudo_language import PSEUDO, english_in, texts_of
from tests.table.monkey import Monkey


@pytest.mark.slow
def test_no_screen_or_speech_of_a_random_run_has_english_left():
    played = set()
    for seed in range(12):
        monkey, names = (
            Monkey(seed),
            {text for code in language_codes() for text in own_words(code)},
        )
        for _ in range(500):
            monkey.act()
            table = monkey.table
            if isinstance(table.page, Spelling):
                names |= {table.page.letters, *table.page.letters}
            if table.being_played:
                played.add(table.game.header.mode)
            screens = tuple(screen_scene(table, console) for console in (0, *table.pads.consoles))
            spoken = [words(e.text, PSEUDO) for e in monkey.asked if isinstance(e, Speak)]
            for text in (*texts_of(in_words(screens, PSEUDO)), *spoken):
                assert not english_in(text, names), (seed, text)
    assert played == set(Mode)


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["1", "2", "3", "4"])
def test_every_mode_plays_to_its_end_in_another_language(family, keys, monkeypatch):
    monkeypatch.setattr("pi_app.daemon.language", lambda code: PSEUDO)
    f = family("luminous")
    f.keys(keys)
    f.tap(BLUE)
    if keys == "3":
        f.keys("A")
    elif keys != "2":
        f.tap(GREEN)
    f.keys("##")
    f.tap(BLUE)
    assert not any(english_in(line) for line in oled_text.read(f.bench.oled(0)))
    for cell in f.empty_cells():
        f.write(cell)
        if keys == "1" and f.game.turn:
            f.tap(f.game.turn.seat)
    assert f.game.outcome.winners
    assert f.sees("+++") and not f.sees("scores")


def test_screens_that_are_the_same_only_in_english_are_not_equal():
    tier, title = (
        NoticeScreen(title=t) for t in (tier_name(Tier.MASTER), pgettext("title holder", "Master"))
    )
    assert oled.draw(tier) == oled.draw(title)
    assert oled.draw(tier, 0, language("de")) != oled.draw(title, 0, language("de"))
    assert tier != title and tier == NoticeScreen(title=tier_name(Tier.MASTER))
