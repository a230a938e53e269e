"""The page of keys, to print and keep in the box."""

from pi_app.text.language import Language
from pi_app.text.message import Message, _, pgettext, words

# Under each heading: what to do, and what to press for it.
_SECTIONS = {
    _("In every game"): (
        (
            _("Write a number"),
            _("Box, cell, digit, `#`. The keys 1-9 lie as the boxes do, and as the cells in a box"),
        ),
        (_("Take back a key"), _("`*`, once for each")),
        (_("See where a digit stands"), _("`0`, then the digit")),
        (_("See the grid on the screen"), _("`#`, again and again")),
        (_("Pause, or give up"), _("`D`. Everyone taps to agree")),
    ),
    _("In the Board Game"): (
        (_("Write and pass at once"), _("Your button, in place of `#`")),
        (_("Take back the number that you have just written"), _("`*`, before you pass")),
        (_("Begin your turn after a time-out"), pgettext("key card", "Tap your button")),
        (_("Challenge the latest number"), _("Hold your button until the dots are full")),
        (_("Challenge an older one"), _("`C`, your button, box, cell, `#`")),
    ),
    _("In Meditation, Sprint Duel and Relay"): (
        (_("Make pencil marks"), _("Box, cell, `A`, digits on or off, `#`")),
        (_("Fill in all the marks"), _("`A`, twice")),
        (_("Erase a tile (not in a Relay)"), _("Box, cell, `0`, `#`")),
        (_("Clear all the marks (not in a Relay)"), _("`A`, then `0`")),
        (_("Undo; redo (not in a Relay)"), _("`*`, with nothing typed; `0`, `#`")),
        (_("Get a hint (not in a Duel)"), _("`B`, and again for more")),
        (_("Check your tiles, when alone"), _("`C`. It counts as a hint")),
    ),
}
_KEYPAD = (
    ("1 2 3 A      A  ", _("pencil marks")),
    ("4 5 6 B      B  ", pgettext("key card", "hint")),
    ("7 8 9 C      C  ", _("challenge, or check")),
    ("* 0 # D      D  ", _("pause and menu")),
    ("             #  ", _("yes, go on")),
    ("             *  ", _("no, go back")),
)
_BUTTON = _("Tap your button to join, pass, agree or hurry a computer.")
_FIRST_MENU = _(
    "`6` children, `7` today's puzzle, `8` your next puzzle, `A` speech, `B` learn, `C` language, "
    "`#` carry on with a game that waits."
)
_BY_EAR = _(
    "With speech on, press `D` twice to hear what you can press. A box is read out as you choose "
    "it. At a cell, `#` reads its row, column and box. `0`, `B` reads the whole grid, and `0`, `A` "
    "starts a cursor. In another's turn, tap your button first, and the keys then only read."
)
# Translators: English leaves this out. Reword it once a native speaker has read your catalogue.
_ORIGIN = _("This is a machine translation, which no native speaker has read.")


def key_card(language: Language, translated: bool) -> str:
    """Returns the card in that language, as Markdown."""

    def say(message: Message) -> str:
        return words(message, language)

    # Translators: the headings of a table of what "to" do and what to "press" for it.
    head = (pgettext("key card", "To"), pgettext("key card", "Press"))
    table = [f"| {say(head[0])} | {say(head[1])} |", "|---|---|"]
    for heading, rows in _SECTIONS.items():
        table.append(f"| **{say(heading)}** | |")
        table += (f"| {say(to)} | {say(press)} |" for to, press in rows)

    paragraphs = (
        "<!-- Made by `make languages`, from languages/key_card.py. -->",
        "# " + say(_("The keys")),
        say(_("The screen's bottom line always says what to press next.")) + " " + say(_BUTTON),
        "\n".join(f"    {keys}{say(job)}" for keys, job in _KEYPAD),
        "\n".join(table),
        f"**{say(_('In the first menu'))}.** {say(_FIRST_MENU)}",
        f"**{say(_('By ear'))}.** {say(_BY_EAR)}",
        f"*{say(_ORIGIN)}*" if translated else "",
    )
    return "\n\n".join(filter(None, paragraphs)) + "\n"
