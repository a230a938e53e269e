"""The files that are made from the catalogues."""

from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from languages.key_card import key_card
from languages.po_files import ROOT, compiled, po_codes, read_catalogue
from pi_app.text.catalogues import FOLDER
from pi_app.text.language import ENGLISH


def products() -> dict[Path, bytes]:
    """Returns each compiled catalogue and key card, by the path where it belongs."""
    made = {ROOT / "docs/players/keys.md": key_card(ENGLISH, translated=False).encode()}
    for code in po_codes():
        made[FOLDER / f"{code}.mo"] = binary = compiled(read_catalogue(code))
        card = key_card(GNUTranslations(BytesIO(binary)), translated=True)
        made[ROOT / f"docs/players/keys.{code}.md"] = card.encode()
    return made
