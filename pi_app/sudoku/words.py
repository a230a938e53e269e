"""The names of tiers and techniques, and a sentence that two techniques share."""

from pi_app.sudoku.tiers import Technique, Tier
from pi_app.text.message import Message, _, pgettext
from pi_app.text.phrases import cell_words

_TIERS = {
    # Translators: a tier of puzzle, in 11 characters.
    Tier.NOVICE: pgettext("tier", "Novice"),
    # Translators: a tier of puzzle, in 11 characters.
    Tier.APPRENTICE: pgettext("tier", "Apprentice"),
    # Translators: a tier of puzzle, in 11 characters.
    Tier.JOURNEYMAN: pgettext("tier", "Journeyman"),
    # Translators: a tier of puzzle, in 11 characters.
    Tier.MASTER: pgettext("tier", "Master"),
    # Translators: a tier of puzzle, in 11 characters.
    Tier.GRANDMASTER: pgettext("tier", "Grandmaster"),
    # Translators: the tier of a puzzle that no technique solves, in 11 characters.
    Tier.BEYOND: pgettext("tier", "Beyond"),
}
_TECHNIQUES = {
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.CROSS_HATCHING: _("Cross-hatching"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.NAKED_SINGLE: _("Naked single"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.HIDDEN_SINGLE: _("Hidden single"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.NAKED_PAIR: _("Naked pair"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.NAKED_TRIPLE: _("Naked triple"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.POINTING: _("Pointing"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.CLAIMING: _("Claiming"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.HIDDEN_PAIR: _("Hidden pair"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.HIDDEN_TRIPLE: _("Hidden triple"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.X_WING: _("X-wing"),
    # Translators: a Sudoku technique, as a title of 16 characters.
    Technique.SKYSCRAPER: _("Skyscraper"),
    # Translators: a Sudoku technique, as a title of 16 characters.
    Technique.KITE: _("Kite"),
    # Translators: a Sudoku technique, as a title of 16 characters.
    Technique.TURBOT_FISH: _("Turbot fish"),
    # Translators: a Sudoku technique, as a title of 16 characters.
    Technique.XY_WING: _("XY-wing"),
    # Translators: a Sudoku technique, as a title of 20 characters.
    Technique.SWORDFISH: _("Swordfish"),
    # Translators: a Sudoku technique, as a title of 16 characters.
    Technique.SIMPLE_COLOURING: _("Simple colouring"),
    # Translators: a Sudoku technique, as a title of 14 characters.
    Technique.FORCING_CHAIN: _("Forcing chain"),
}


def tier_name(tier: Tier) -> Message:
    """Names a tier for the players.

    >>> tier_name(Tier.NOVICE)
    'Novice'
    """
    return _TIERS[tier]


def technique_name(technique: Technique) -> Message:
    """Names a technique for the players.

    >>> technique_name(Technique.NAKED_PAIR)
    'Naked pair'
    """
    return _TECHNIQUES[technique]


def one_of_two(cells: tuple[int, int], digit: int) -> Message:
    """Says that one of two cells holds the digit, which concludes a chain or a wing."""
    one, other = map(cell_words, cells)
    # Translators: a hint, in 84 characters. {one} and {other} are cells, like "r4c7".
    return _(
        "{one} or {other} is {digit}. So remove any {digit} that would clash with both.",
        one=one,
        other=other,
        digit=digit,
    )
