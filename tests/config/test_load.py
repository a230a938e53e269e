import re
import tomllib
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.config import load
from pi_app.config.keys import as_toml
from pi_app.config.load import load_config, parse_config, preset
from pi_app.config.schema import BUILDS
from pi_app.config.write import write_config
from pi_app.errors import UserError

DOCS = Path(__file__).parents[2] / "docs/makers"
EXAMPLE = (DOCS / "config.example.toml").read_text()
MANUAL = (DOCS / "config.md").read_text()


def flat(config):
    settings = {}
    for name, value in msgspec.json.decode(msgspec.json.encode(config)).items():
        if isinstance(value, dict):
            settings |= {f"{name}.{key}": item for key, item in value.items()}
        else:
            settings[name] = value
    return settings


def test_a_file_overrides_its_preset_key_by_key():
    grid = parse_config(EXAMPLE, "example").grid
    assert (grid.size, grid.driver, grid.brightness, grid.rotation[3]) == (48, "pico", 60, 180)


def test_the_build_asked_for_beats_the_files():
    config = parse_config('build = "touch"\n[buzzer]\nsound = false', "f", "luminous")
    assert (config.build, config.grid.size, config.buzzer.sound) == ("luminous", 48, False)


def test_the_systems_file_is_read_only_without_a_path_and_never_for_a_preset(tmp_path, monkeypatch):
    system = tmp_path / "config.toml"
    monkeypatch.setattr(load, "SYSTEM_CONFIG", system)
    assert load_config(None) == preset("starter")
    system.write_text('build = "touch"\n[grid]\nbrightness = 33')
    assert load_config(None).grid.brightness == 33
    assert preset("touch").grid.brightness == 80
    assert load_config(DOCS / "config.example.toml").build == "luminous"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gone\.toml: cannot be read"):
        load_config(tmp_path / "gone.toml")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[grid]\nbrightnes = 50", ["grid.brightnes is not", "Did you mean brightness?"]),
        ('[grid]\ncolor_order = "RGB"', ["Did you mean colour_order?"]),
        ("brightness = 50", ["Put brightness under [grid]"]),
        ('[grid]\nbuild = "touch"', ["grid.build", "at the top"]),
        ("[leds]\nsize = 9", ["leds is not", "grid, oled"]),
        ("grid = 3", ["grid is a section"]),
        ("[[grid]]\nsize = 9", ["grid is a section"]),
        ('build = "../x"', ["build cannot be", '"luminous"']),
        ('[grid]\nbrightness = "50"', ['grid.brightness cannot be "50"', "from 20 to 100"]),
        ("[grid]\nbrightness = true", ["grid.brightness cannot be true"]),
        ("[grid]\nbrightness = 2026-01-01", ["grid.brightness cannot be"]),
        ("[grid]\nsupply_limit_ma = 10001", ["from 1 to 10000"]),
        ("[grid]\nrotation = 45", ["grid.rotation", "270", "list"]),
        ('[buzzer]\nsound = "no"', ["buzzer.sound", "true or false"]),
        ("[keypad]\nrows = [5, 6, 13]", ["keypad.rows", "of 4", "0 to 27"]),
        ("[buzzer]\npin = 5", ["buzzer.pin uses GPIO 5", "keypad.rows", "free pin: 4, 12, 14"]),
        ("[keypad]\nrows = [5, 5, 13, 19]", ["keypad.rows uses GPIO 5 twice"]),
        ("[oled]\naddress = 0x78", ["oled.address cannot be 0x78", "0x3C or 0x3D"]),
        ("[buzzer]\npin = 3", ["buzzer.pin", "I2C"]),
        ("[buttons]\npins = [8, 27, 22, 23]", ["buttons.pins", "SPI"]),
        ('[grid]\ndriver = "pwm"\npwm_pin = 21', ["keypad.columns", "grid.pwm_pin"]),
        ("[grid]\nsize = 48", ["grid.panel_size", "16"]),
        ('build = "luminous"\n[grid]\npanel_size = 8', ["Use 16."]),
        ("[grid]\npanel_size = 0", ["grid.panel_size", "3 or 9"]),
        ('build = "luminous"\n[grid]\npanel_order = [0,1,2,3,4,5,6,7,8]', ["from 1 to 9"]),
        ("[grid]\nrotation = [0, 90]", ["grid.rotation", "Check build"]),
        ("[grid]\npanel_size = 3\nrotation = [0, 90]", ["grid.rotation", "one for each"]),
        ('build = "luminous"\n[grid]\nsupply_limit_ma = 2400', ["2304 mA while dark", "3456"]),
        ("[grid]\nsupply_limit_ma = 3", ["324"]),
        ("[grid]\npressable = true", ["grid.pressable", "Pico"]),
        ("\n\nbuild = touch", ["line 3", "in quotes"]),
        ("[grid]\nmirror = True", ["line 2", "lower case"]),
        ("[grid]\nsize = 9\n[grid]\nmirror = true", ["line 3", "twice"]),
        ("[grid]\nrotation = [0,", ["line 2"]),
        ("a = " + "[" * 5000, ["too large"]),
        ("a = " + "9" * 5000, ["too large"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(text, words):
    with pytest.raises(UserError) as refusal:
        parse_config(text, "my.toml")
    assert str(refusal.value).startswith("my.toml: ")
    assert [word for word in words if word not in str(refusal.value)] == []


@pytest.mark.parametrize(
    "data",
    [
        EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        ("# Zoë's\n" + EXAMPLE).encode("cp1252"),
        EXAMPLE.replace(" ", "\xa0").encode(),
        re.sub(r'"(\w+)"', "\u201c\\1\u201d", EXAMPLE).encode(),
    ],
    ids=["notepad", "utf-16", "cp1252", "no-break spaces", "curly quotes"],
)
def test_however_it_was_saved_it_reads_the_same(tmp_path, data):
    (tmp_path / "c.toml").write_bytes(data)
    assert load_config(tmp_path / "c.toml") == parse_config(EXAMPLE, "example")


VALUES = st.one_of(
    st.integers(-2, 50), st.booleans(), st.floats(0, 99), st.sampled_from(["", "pico", "pwm"])
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(sorted(flat(preset("starter")))),
        VALUES | st.lists(VALUES, max_size=4),
        max_size=2,
    )
)
def test_any_settings_are_refused_cleanly_or_survive_being_written(chosen):
    text = "\n".join(f"{key} = {as_toml(value)}" for key, value in chosen.items())
    try:
        config = parse_config(text, "f")
    except UserError as refusal:
        assert str(refusal).startswith("f: ")
    else:
        assert parse_config(write_config(config), "f") == config


def test_the_manual_shows_the_example_and_every_key_with_its_default():
    assert EXAMPLE in MANUAL
    rows = re.findall(r"^\| `([a-z_.]+)` \| `(.+?)` \|", MANUAL.partition("## Keys")[2], re.M)
    documented = {key: tomllib.loads(f"v = {value}")["v"] for key, value in rows}
    assert documented == flat(preset("starter"))


@pytest.mark.parametrize("build", BUILDS)
def test_the_manual_gives_each_preset(build):
    grid = preset(build).grid
    values = (build, grid.driver, grid.size, grid.panel_size, grid.supply_limit_ma, grid.pressable)
    assert " | ".join(f"`{as_toml(value)}`" for value in values) in MANUAL
