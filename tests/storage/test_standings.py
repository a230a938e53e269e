import pytest
from msgspec.structs import replace

from pi_app.contract.effects import AddPlayer
from pi_app.contract.memory import NAME_CHARACTERS, Ledger, Standing, name_key, player_name
from pi_app.render.font import text_glyphs
from pi_app.render.text import line
from pi_app.rules import scoring
from pi_app.rules.header import Mode, Source
from pi_app.rules.moves import Action
from pi_app.rules.referee import start
from pi_app.sudoku.collection import codex
from pi_app.sudoku.tiers import Tier
from tests.storage.desk import Desk, act, board_round, finish, give_up, header, recalled, solved


def ledger_of(*games):
    with Desk(None) as desk:
        for number, game in enumerate(games):
            desk.save(game, str(number))
        return desk.ledger()


def test_the_four_ratings_and_best_times():
    clash = act(start(header()), Action.PLACE, 1, 2, 5)
    easy, hard = codex()[0].puzzle, codex()[99]
    quick, slow = 2000 * easy.count(0), 70_000 * hard.puzzle.count(0)
    ledger = ledger_of(
        give_up(clash),  # -100
        finish(clash, pace=20_000),  # 17:01, so 1000 - 100; a second try, whose time is not kept
        solved(pace=2000, puzzle=easy),  # under two minutes, so 1000 + 80 + 500
        solved("ANN", 70_000, puzzle=hard.puzzle, tier=hard.tier, source=Source.CODEX, number=100),
    )
    assert ledger.players == (
        Standing(
            name="Ann",
            total=1580 + 900 - 100 + 5500,
            games=4,
            solved=3,
            flawless=2,
            under_benchmark=1,
            fewest_givens=81 - hard.puzzle.count(0),
            best_times=((Tier.NOVICE, quick), (Tier.GRANDMASTER, slow)),
            latest_times=(
                ("9x9", Tier.NOVICE, (quick,)),
                ("9x9", Tier.GRANDMASTER, (slow,)),
            ),
            codex_solved=frozenset({100}),
        ),
    )
    assert (ledger.games, ledger.codex_solved) == (4, {100})


def test_a_hinted_game_sets_no_best_time_and_adds_nothing_toward_the_title():
    hinted = finish(act(start(header(tier=Tier.GRANDMASTER)), Action.HINT))
    ledger = ledger_of(hinted, solved("Ben"))
    ann = ledger.players[1]
    assert ledger.title_holders == ("Ben",)
    assert (ann.total, ann.best_times, ann.games, ann.hinted, ann.solved) == (0, (), 1, 1, 1)


def test_the_title_is_shared_in_a_tie_and_needs_points():
    assert ledger_of(solved("ben"), solved("Cy"), solved("Al", 9000)).title_holders == ("ben", "Cy")
    assert ledger_of(board_round()[-1], give_up(start(header()))).title_holders == ()


def test_board_rounds_are_counted_apart():
    won = board_round()[-1]
    ledger = ledger_of(won, give_up(board_round()[1]))  # only Ann has written, a 4
    wins = {seat: int(seat in won.outcome.winners) for seat in (1, 2)}
    assert ledger.players == (
        Standing(
            name="Ann", board_rounds=2, board_wins=wins[1] + 1, board_best=scoring.score(won, 1)
        ),
        Standing(name="Ben", board_rounds=2, board_wins=wins[2], board_best=scoring.score(won, 2)),
    )


def test_guests_and_computers_have_no_standing_and_only_people_advance_the_codex():
    def duel(number, names, computers):
        fields = {"source": Source.CODEX, "number": number, "computers": computers}
        return finish(start(header(Mode.DUEL, names, **fields)))  # seat 1 solves it

    ledger = ledger_of(
        duel(1, ("", "Robot"), (0, 2)),
        duel(2, ("Robot", "Ann"), (3, 0)),
        solved("A name that is too long"),
    )
    assert ledger == Ledger(
        players=(Standing(name="Ann", games=1),), codex_solved=frozenset({1}), games=3
    )


def test_a_relay_counts_for_every_seat_but_its_time_is_nobodys_own():
    ann, ben = ledger_of(finish(start(header(Mode.RELAY, ("Ann", "Ben"))))).players
    assert (ann.total, ann) == (1590, replace(ben, name="Ann"))
    assert (ann.best_times, ann.latest_times) == ((), ())


def test_results_are_never_recomputed(tmp_path, monkeypatch):
    with Desk(tmp_path) as desk:
        desk.save(solved())
    monkeypatch.setattr(scoring, "_BASE", 5)
    assert recalled(tmp_path).ledger.players[0].total == 1590


def test_a_player_is_added_once_whatever_the_case(tmp_path):
    with Desk(tmp_path) as desk:
        (changed,) = desk.ask(*map(AddPlayer, ("Zoë", " ZOË ", "", "x" * 11, "Al")))
    assert [player.name for player in changed.ledger.players] == ["Al", "Zoë"]
    assert recalled(tmp_path).ledger == changed.ledger


def test_names_are_tidied():
    assert player_name(" Zoe\u0308\u00a0 O\u2019B\t") == "Zoë O'B"
    assert name_key("STRASSE") == name_key("Straße")


@pytest.mark.parametrize("text", ["", "  ", "Bartholomew", "数独", "a\x1b[2J", "\udcff", "[A]"])
def test_a_name_that_the_display_cannot_show_is_refused(text):
    with pytest.raises(ValueError, match=": "):
        player_name(text)


def test_the_display_can_show_every_character_of_a_name():
    assert "?" in text_glyphs()
    assert {letter for letter in NAME_CHARACTERS if line(letter) == line("?")} == {"?"}
