"""The Master Scholar Ledger, on the OLED."""

from collections.abc import Iterator
from functools import partial

from pi_app.contract.memory import Match, Standing
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.words import tier_name
from pi_app.table.core.menu import Item, Menu, Notice
from pi_app.table.core.people import stars_of
from pi_app.table.core.settings import CODEX_SIZE
from pi_app.table.core.state import Table
from pi_app.table.core.words import clock_text, out_of, seat_name, star_count
from pi_app.table.modes.result_screens import winner_title
from pi_app.text.message import Message, _, joined, ngettext, pgettext, plain
from pi_app.text.phrases import all_of

_MOST_NAMED = 3  # holders of the title


class Standings(Menu, frozen=True):
    """The first page is about what the household mostly plays: Classic, or the Board Game."""

    title = _("Ledger")

    def items(self, table: Table) -> list[Item]:
        ledger, players = table.ledger, table.ledger.players
        by_wins = sum(p.board_rounds for p in players) > sum(p.games for p in players)
        first, later = [_title_item(table)], []
        if ledger.latest_matches:
            later = [Item(Matches.title, partial(table.pages.open, Matches()))]
        if by_wins:
            players = tuple(sorted(players, key=lambda p: (-p.board_wins, -p.match_wins)))
            first, later = later or [_most_wins_item(table)], first
        return [
            *first,
            *(
                Item(
                    plain(player.name),
                    partial(table.pages.open, PlayerPage(player, by_wins)),
                    _figure(table, player, by_wins),
                    may_shorten=True,
                )
                for player in players
            ),
            Item(_("Games played"), value=plain(ledger.games)),
            Item(_("Codex solved"), value=plain(f"{len(ledger.codex_solved)}/{CODEX_SIZE}")),
            *later,
        ]


def _title_item(table: Table) -> Item:
    holders = table.ledger.title_holders
    names = all_of(holders[:_MOST_NAMED]) or _("nobody yet")
    title = Notice(
        _("The title"), _("Master of the Grand Hall of Enlightenment:\n{names}", names=names)
    )
    master = _("shared") if holders[1:] else plain(holders[0]) if holders else _("nobody")
    return Item(pgettext("title holder", "Master"), partial(table.pages.open, title), master)


def _most_wins_item(table: Table) -> Item:
    """It takes the title's row, so that the players' keys begin at 2 on either kind of page."""
    most = max(player.board_wins for player in table.ledger.players)
    names = [player.name for player in table.ledger.players if 0 < player.board_wins == most]
    leader = _("shared") if names[1:] else plain(names[0]) if names else _("nobody")
    return Item(_("Most wins"), value=leader, may_shorten=True)


def _figure(table: Table, player: Standing, by_wins: bool) -> Message:
    """What the household counts, unless this player has only played something else."""
    if player.board_rounds and (by_wins or not player.games):
        return ngettext("{n} win", "{n} wins", player.board_wins)
    if not player.games and (stars := stars_of(table, player.name)):
        return star_count(stars)
    return plain(player.total)


class Matches(Menu, frozen=True):
    """Lists the latest matches by their winners."""

    title = _("Matches")

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                _verdict(match),
                partial(table.pages.open, MatchPage(match)),
                plain(match.seats[0].total),
                may_shorten=True,
            )
            for match in table.ledger.latest_matches
        ]


def _verdict(match: Match) -> Message:
    return winner_title([seat_name(each.seat, each.name) for each in match.seats if each.won])


class MatchPage(Menu, frozen=True):
    """Shows one match's totals."""

    match: Match

    def heading(self, table: Table) -> Message:
        return _verdict(self.match)

    def items(self, table: Table) -> list[Item]:
        return [Item(seat_name(s.seat, s.name), value=plain(s.total)) for s in self.match.seats]


class PlayerPage(Menu, frozen=True):
    """Shows one player's figures, for what they have played, the household's usual game first."""

    player: Standing
    by_wins: bool = False

    def heading(self, table: Table) -> Message:
        return plain(self.player.name)

    def items(self, table: Table) -> list[Item]:
        player = self.player
        classic = [
            (_("Unhinted points"), plain(player.total)),
            (_("Solved"), out_of(player.solved, player.games)),
            (_("Flawless"), plain(player.flawless)),
            (_("Under benchmark"), plain(player.under_benchmark)),
            (_("Fewest givens"), plain(player.fewest_givens or "-")),
            (_("Codex solved"), plain(f"{len(player.codex_solved)}/{CODEX_SIZE}")),
        ]
        board = [
            (_("Board Game wins"), out_of(player.board_wins, player.board_rounds)),
            (_("Best round"), plain(player.board_best)),
        ]
        if player.matches:
            board.append((_("Match wins"), out_of(player.match_wins, player.matches)))
        if player.games or player.board_rounds:  # or else a new name's page would be empty
            classic, board = classic if player.games else [], board if player.board_rounds else []
        lines = board + classic if self.by_wins else classic + board
        if stars := stars_of(table, player.name):
            lines.insert(len(lines) if player.games else 0, (_("Stars"), plain(stars)))
        lines += _best_times(player)
        return [Item(label, value=value) for label, value in lines]


def _best_times(player: Standing) -> Iterator[tuple[Message, Message]]:
    for name, shape in SHAPES.items():
        for tier, ms in player.best_times_on(name).items():
            best = _("Best {tier}", tier=tier_name(tier))
            label = best if name == CLASSIC.shape else joined(" ", (shape.title, tier_name(tier)))
            yield label, clock_text(ms // 1000)
