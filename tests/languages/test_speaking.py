"""Choosing a language, and what does and does not change with it."""

import wave

import pytest

from pi_app.config.load import parse_config
from pi_app.devices import espeak
from pi_app.errors import UserError
from pi_app.rules.record import write_record
from pi_app.sim.simulation import Simulation
from pi_app.text.catalogues import language, own_words
from tests import outside
from tests.family import BLUE, GREEN, PUZZLE, record
from tests.table.household import Plug, meditate, name_seat
from tests.table.test_key_in import typed

CODES = ("en", "de", "es", "fr")


def shows(f, code, english):
    f.expect(language(code).gettext(english).format(keys="[1-9]"))
    return language(code).gettext(english) != english or code == "en"


def test_the_bottom_line_invites_in_each_language_until_one_is_chosen(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    for code in CODES:
        f.wait_to_see(own_words(code).invitation)
    f.keys("C")
    f.expect("[1] English", "[2] Deutsch", "[3] Español", "[4] Français")
    f.keys("3")
    f = plug.cut()
    for _ in range(8):
        assert shows(f, "es", "Board Game") and not f.sees("Deutsch")
        f.wait(3)


def test_a_change_in_mid_game_takes_effect_at_once_and_in_speech(family):
    f = family("luminous", "[table]\nspeech = true", start=record())
    f.keys("D4#14**")
    f.wait(0.2)
    assert shows(f, "fr", "Choose a box {keys}")
    assert f.bench.voices[-1] == "fr" and language("fr").gettext("Blue") in f.bench.spoken[-1]


def test_the_config_sets_it_and_refuses_an_unknown_one(family):
    assert shows(family(settings='[table]\nlanguage = "de"'), "de", "Board Game")
    with pytest.raises(UserError, match=r"table\.language.*en, de, es, fr"):
        parse_config('[table]\nlanguage = "xx"', "test.toml")


def test_a_player_has_her_own_for_solo_games_only(family):
    f = family("luminous")
    meditate(f, "Mia")
    f.keys("*132###")
    assert shows(f, "de", "Tap your button to start")
    f.keys("#")
    assert shows(f, "de", "Choose a box {keys}")
    f.keys("D3")
    f.agree(BLUE, GREEN)
    f.keys("###")
    assert shows(f, "en", "Tap your button to start")


def test_her_own_stays_while_she_corrects_her_puzzle(family):
    f = family("luminous")
    meditate(f, "Mia")
    f.keys(f"*132##14#{typed(PUZZLE)}##")
    assert shows(f, "de", "Choose a box {keys}")
    f.keys("D5")
    assert shows(f, "de", "Which box?")


def test_a_name_is_spelt_with_accents_and_keeps_them(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    f.keys("2111" + "33A" + "66A" + "666AA#")
    f = plug.cut()
    f.keys("51")
    f.expect("Éñó")


def test_a_record_is_the_same_in_every_language(family):
    records = set()
    for code in CODES:
        f = family("luminous", f'[table]\nlanguage = "{code}"')
        f.keys("1")
        name_seat(f, BLUE, "Mia")
        f.keys("A##")
        f.tap(BLUE)
        f.write(f.empty_cells()[0])
        records.add(write_record(f.game))
    assert len(records) == 1


def test_a_new_table_with_a_speaker_says_once_how_to_turn_speech_on(family, tmp_path):
    plug = Plug(family, tmp_path)
    f = plug.switch_on()
    assert tuple(f.bench.voices) == CODES and "top right" in f.bench.spoken[0]
    assert not plug.cut().bench.spoken


def test_without_a_speaker_it_waits_for_one(tmp_path):
    sim = Simulation(parse_config('[table]\nlanguage = "de"', "test.toml"))
    sim.bench.plug("speaker", False)
    sim.time.advance(60_000)
    assert not sim.daemon.table.choices.speech_offered
    sim.bench.plug("speaker", True)
    sim.time.advance(2000)
    assert list(sim.bench.voices) == ["de"]
    sim.close()


@pytest.mark.slow
def test_the_real_espeak_makes_another_sound_in_each_voice(tmp_path):
    outside.need("espeak-ng")
    sounds = set()
    for code in CODES:
        path = tmp_path / f"{code}.wav"
        assert espeak.say("27, 45", ["-w", str(path)], code).wait() == 0
        with wave.open(str(path)) as sound:
            samples = sound.readframes(sound.getnframes())
        assert max(memoryview(samples).cast("h")) > 3000
        sounds.add(samples)
    assert len(sounds) == len(CODES)
