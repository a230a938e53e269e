"""A hint on the OLED and on the grid, a page at a time."""

from pi_app.contract.scene import NoticeScreen, Screen
from pi_app.sudoku.hint import Hint, HintPage
from pi_app.table.core.entry import Entry
from pi_app.table.core.games import OpenHint
from pi_app.table.core.hint_pages import page_on_grid
from pi_app.table.core.sheet_screens import grid_screen
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK
from pi_app.text.message import NOTHING, Message, _, plain


def hint_page(hint: OpenHint | None) -> HintPage | None:
    """Returns the page that is being shown, if there is one."""
    if hint is None or hint.hint is None or not hint.shown:
        return None
    return hint.hint.pages[hint.page]


def hint_screen(table: Table, hint: OpenHint, seat: int, on_grid: bool) -> Screen:
    """Returns that page in words, or with `on_grid` on the OLED's grid."""
    page = hint_page(hint)
    if page is None or hint.hint is None:
        return NoticeScreen(title=_("Hint"), text=_("Looking..."), prompt=BACK)
    count = len(hint.hint.pages)
    if on_grid:
        keys = _("[#] words  [B] more") if hint.page + 1 < count else _("[#] words  [A] do it")
        return page_on_grid(grid_screen(table, seat, Entry(), (_("Hint"),), keys), page)
    return NoticeScreen(
        title=page.title,
        corner=NOTHING if page.numbered else plain(f"{hint.page + 1}/{count}"),
        text=page.sentence,
        prompt=_prompt(table, hint.hint, hint.page),
    )


def _prompt(table: Table, hint: Hint, page: int) -> Message:
    left = len(hint.pages) - page - 1
    if not left:
        # Translators: on a hint's last page. [C] shows the page before.
        return _("[A] do it  [C] back  [*] close")
    if not table.has_grid:
        return _("[#] see it  [B] more")
    if not page:
        return _("[B] tell more  [*] close")
    if left > 2:
        # Translators: in a hint. [A] skips to its last page.
        return _("[B] more  [C] back  [A] end")
    return _("[B] more  [C] back")
