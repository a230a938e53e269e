"""The README and the manual: their links, their picture, and the key cards on paper."""

import io
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import click
import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from pi_app.cli import main
from tests.outside import need

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*ROOT.glob("*.md"), *MANUAL, *ROOT.glob("hardware/**/*.md")]
KEY_CARDS = sorted(ROOT.glob("docs/players/keys*.md"))
ON_PAPER = """<!doctype html><style>
@page { margin: 15mm }
body { font: 10pt/1.25 Helvetica, Arial, sans-serif; margin: 0 }
table { border-collapse: collapse; width: 100% }
td, th { border: 1px solid; padding: 1pt 4pt }
</style>"""


@cache
def html(page):
    return MarkdownIt().enable("table").render(page.read_text(encoding="utf-8"))


def anchors(page):
    """The page's headings, as GitHub names them."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def links(page):
    """The file and the anchor of each link and picture that stays in the repository."""
    for link in re.findall(r'(?:href|src)="(?!https?:)(.*?)"', html(page)):
        path, _, anchor = unquote(link).partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


def test_every_link_picture_and_anchor_resolves():
    assert {page.name: broken for page in PAGES if (broken := broken_links(page))} == {}


def test_a_broken_link_picture_or_anchor_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text('# It\'s `so`\n[a](#its-so) [b](#no) [c](c.md) ![d](d.png) <img src="e.gif">')
    assert broken_links(page) == ["page.md#no", "c.md#", "d.png#", "e.gif#"]


def test_the_readme_leads_to_every_page():
    reached = {target for target, _ in links(README)}
    assert [page.name for page in MANUAL if page not in {*reached, *KEY_CARDS}] == []


def test_each_page_that_the_code_names_exists():
    folders = ("pi_app", "firmware", "systemd", "benchmarks", "languages", "tests", "hardware")
    kinds = (".py", ".mk", ".conf", ".service", ".sh", "")
    files = (path for top in folders for path in (ROOT / top).rglob("*") if path.suffix in kinds)
    texts = (path.read_bytes() for path in files if path.is_file())
    named = {name.decode() for text in texts for name in re.findall(rb"docs/[\w/-]+\.md", text)}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_gives_the_cost_that_the_parts_list_adds_up_to():
    [cost] = re.findall(r"About (\$\d+)", html(ROOT / "hardware/parts/panel.md"))
    assert re.findall(r"\$\d+", html(README)) == [cost]


def test_the_readmes_picture_is_small_and_its_script_still_plays_the_round():
    assert (ROOT / "docs/round.gif").stat().st_size < 2_000_000
    record, presses = (str(ROOT / "docs/round" / name) for name in ("record.txt", "presses.txt"))
    result = CliRunner().invoke(main, ["sim", "--from", record, "--script", presses, "--json"])
    game = json.loads(result.stdout)
    assert (game["end"], game["scores"]) == ("filled", {"1": 69, "2": 66, "3": 63})


@pytest.mark.slow
def test_each_key_card_prints_on_one_page():
    from playwright.sync_api import sync_playwright
    from pypdf import PdfReader

    chromium = need("chromium")
    pages = {}
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium).new_page()
        for card in KEY_CARDS:
            tab.set_content(ON_PAPER + html(card))
            for paper in ("A4", "Letter"):
                pages[card.name, paper] = len(PdfReader(io.BytesIO(tab.pdf(format=paper))).pages)
    assert set(pages.values()) == {1}, pages


def commands(command=main):
    """The command, and all that are under it."""
    yield command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name))


def test_the_manual_names_every_command_and_option():
    words = set(re.findall(r"[\w-]+", " ".join(map(html, MANUAL))))
    wanted = [[command.name] for command in commands() if command is not main]
    wanted += [
        [*option.opts, *option.secondary_opts]
        for command in commands()
        for option in command.params
        if isinstance(option, click.Option) and command is not main
    ]
    assert len(wanted) > 50
    assert [names for names in wanted if words.isdisjoint(names)] == []


def test_each_source_file_and_make_target_that_the_manual_names_exists():
    text = " ".join(map(html, (README, *MANUAL)))
    paths = set(re.findall(r"<code>([\w/]+/[a-z_]+\.(?:py|sh))</code>", text))
    tops = (ROOT, ROOT / "pi_app", ROOT / "hardware")
    assert paths and [p for p in paths if not any((top / p).exists() for top in tops)] == []
    rules = "\n".join(path.read_text() for path in (ROOT / "Makefile", *ROOT.glob("*/targets.mk")))
    targets = set(re.findall(r"(?m)(?:<code.*?>|^)make ([a-z-]+)(?:<| ARGS| +#|$)", text))
    assert len(targets) > 10 and targets <= set(re.findall(r"(?m)^([a-z-]+):", rules))
