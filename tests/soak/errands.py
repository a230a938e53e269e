"""What random keys seldom do. Each starts in the first menu, and checks its own result."""

import shutil
from functools import partial

from pi_app.rules.game import End
from pi_app.rules.header import Mode, Source
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.cover import cover_of
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.justified import justified
from pi_app.sudoku.tiers import Technique
from pi_app.table.core.games import MOST_WAITING
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.seating import aim
from pi_app.table.core.slips import QUIET_MS
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.languages import language_code
from pi_app.table.learn.drills import DrillPage
from pi_app.table.learn.gaps import FillAGap
from pi_app.table.learn.menu import Learn
from pi_app.table.learn.slides import Slides
from pi_app.table.learn.ticks import BOARD_GAME, RULE
from pi_app.table.menus.names import NameChoice
from pi_app.table.menus.set_up import SetUp
from pi_app.table.menus.waiting import OwnGame, WaitingGames
from pi_app.table.menus.way_back import StateOffer
from pi_app.table.modes import table_mode
from pi_app.table.modes.puzzle_choice import TierChoice
from pi_app.table.modes.shape_choice import offered_shapes
from pi_app.table.stick.menu import Busy, Outcome, StickMenu
from pi_app.table.stick.offer import Offer
from pi_app.text.catalogues import language_codes
from tests.stick.visit import kept, put, puzzles


def _keys_of_waiting(g):
    return [saved.key for saved in g.table.games.unfinished()]


def _choose_puzzle(g, shape):
    """A fresh one of that shape, or for the classic grid a card or one from the Codex."""
    has_cards = table_mode(g.table.party.mode).source(g.table.choices) is Source.CARD
    g.pick("Puzzle" if has_cards else 0)
    if shape == CLASSIC.shape and not has_cards:
        g.pick("Codex")
        g.keys(f"{g.rng.randint(1, 40)}#")
        return
    if not has_cards:
        g.pick("A fresh one, by tier")  # or the shape might be taken for one to be keyed in
        g.pick(0)
        g.pick(0)
        g.pick("Shape")
    g.pick(offered_shapes(g.table).index(shape))
    if g.on(TierChoice):
        g.pick(0)


def _lay_out(g, mode, shape=CLASSIC.shape):
    g.pick(list(Mode).index(mode))
    for seat in (1,) if rulebook_of(mode).is_solo else (1, 2):
        g.tap(seat)
    g.keys("#")
    _choose_puzzle(g, shape)
    g.until(partial(g.on, SetUp), partial(_towards_a_new_game, g))


def _towards_a_new_game(g):
    if g.on(LossQuestion):
        g.agree()
    else:
        g.keys("1" if g.on(OwnGame) else "#")


def _start(g):
    def step():
        g.keys("#")
        if g.on(SetUp):
            g.tap(g.table.game.header.seats[0])

    g.until(lambda: g.table.being_played, step)


def _play(g):
    game = g.table.game
    if g.table.slips.is_unread(0):
        g.wait(QUIET_MS)
    elif g.on(PenTask):
        g.keys("#")
    else:
        g.play_right(1 if game.header.mode is Mode.DUEL else 0)


def finish_a_game(g, mode, shape=CLASSIC.shape):
    _lay_out(g, mode, shape)
    assert g.table.game.header.geometry.shape == shape
    _start(g)
    g.until(lambda: not g.table.games.is_unfinished, partial(_play, g), 400)
    assert g.table.game.outcome.end in (End.FILLED, End.SOLVED)


def finish_another_shape(g, turn):
    others = offered_shapes(g.table)[1:]
    finish_a_game(g, g.rng.choice(list(Mode)), others[turn % len(others)])


def leave_and_resume(g):
    """The game must come back from behind another, with its moves."""
    _lay_out(g, g.rng.choice(list(Mode)), g.rng.choice(offered_shapes(g.table)))
    _start(g)
    for _ in range(3):
        _play(g)
    g.go_home()
    key, moves = g.table.games.current.key, tuple(g.table.game.moves)
    _leave_a_game(g)
    _look_at(g, _keys_of_waiting(g).index(key))
    g.keys("#")
    assert (g.table.games.current.key, tuple(g.table.game.moves)) == (key, moves)
    if g.on(SetUp):
        _start(g)


def lose_a_part(g):
    _lay_out(g, g.rng.choice(list(Mode)), g.rng.choice(offered_shapes(g.table)))
    _start(g)
    g.f.bench.plug(g.rng.choice(sorted(g.f.bench.picos)), False)
    g.until(lambda: g.table.lost, partial(g.wait, 100))


def _leave_a_game(g):
    _lay_out(g, Mode.DUEL)  # which no build has to ink
    _start(g)
    g.until(lambda: g.table.game.moves, partial(_play, g))
    g.go_home()


def leave_too_many(g):
    for _ in range(MOST_WAITING + 2 - len(_keys_of_waiting(g))):
        _leave_a_game(g)
    assert len(_keys_of_waiting(g)) == MOST_WAITING


def _look_at(g, place):
    if not g.on(WaitingGames):
        g.keys("#")
    g.pick(place)


def discard_all_but_one(g):
    while (keys := _keys_of_waiting(g))[1:]:
        place = g.rng.randrange(len(keys))
        _look_at(g, place)
        g.keys("0")
        g.agree()
        assert _keys_of_waiting(g) == keys[:place] + keys[place + 1 :]


def _open_way_back(g, name):
    g.go_home()
    g.keys("5")
    g.pick("Bring back")
    g.until(lambda: g.table.page.found, partial(g.wait, 100))
    g.pick(name)
    if g.table.page.items(g.table):
        g.pick(0)


def bring_back(g):
    """A discarded game, and then the latest earlier state if there is one."""
    _leave_a_game(g)
    _leave_a_game(g)
    key = _keys_of_waiting(g)[0]
    _look_at(g, 0)
    g.keys("0")
    g.agree()
    _open_way_back(g, "Discarded games")
    g.keys("#")
    assert key in _keys_of_waiting(g)
    _open_way_back(g, "Earlier states")
    if g.on(StateOffer):
        games = g.table.page.state.holdings.games
        g.keys("#")
        g.agree()
        g.wait_for(Outcome)
        assert g.table.ledger.games == games


def _open_learn(g):
    g.keys("B")
    if g.on(NameChoice):
        g.pick(g.rng.randrange(1, len(g.table.page.items(g.table))))
    return g.table.page.learner


def _right_answers(g, learner, lesson):
    return g.table.settings.profile(learner).right_answers.get(lesson, 0)


def _answer(g, cell, digit):
    g.keys("{}{}{}#".format(*aim(g.table, 0).keys(cell), digit))


def first_lessons(g):
    def step():
        if g.on(FillAGap):
            _answer(g, *max(g.table.page.gaps, key=lambda gap: gap.digit))
        elif g.on(Slides) and not g.table.page.turns_by_key:
            g.hold(1)  # which passes, and then challenges
        else:
            g.keys("#")

    learner = _open_learn(g)
    for place, lesson in enumerate((RULE, BOARD_GAME)):
        before = _right_answers(g, learner, lesson)
        g.pick(place)
        g.until(partial(g.on, Learn), step)
        assert _right_answers(g, learner, lesson) == before + 1


def drill(g, technique):
    learner = _open_learn(g)
    before = _right_answers(g, learner, technique)
    g.pick("Techniques")
    g.pick(list(Technique).index(technique))
    g.until(partial(g.on, DrillPage), partial(g.keys, "#"))
    position = g.table.page.position
    _answer(g, position.digits.index(max(position.digits)), 1)
    assert g.table.page.objection
    g.keys("*")
    _answer(g, *min(justified(cover_of(CLASSIC), position.state, technique)))
    assert _right_answers(g, learner, technique) == before + 1
    g.keys("#" + "B" * g.rng.randrange(4))


def change_language(g, code):
    g.keys("C")
    g.pick(language_codes().index(code))
    assert language_code(g.table) == code


def _open_stick(g):
    g.f.bench.plug("stick", True)
    g.wait_for(Offer)
    g.keys("#")
    g.until(lambda: g.table.stick.contents.searched, partial(g.wait, 100))
    assert g.on(StickMenu)


def _fill_stick(g):
    """With puzzles that are new to the table, a line that is none, and nothing else."""
    folder = g.f.bench.stick.folder
    shutil.rmtree(folder)
    lines = puzzles(5, g.rng.random())
    put(folder, "puzzles.txt", [*lines, "1" * 81])
    return len(lines)


def add_puzzles(g):
    wanted = g.table.ledger.imports + _fill_stick(g)
    _open_stick(g)
    g.pick("Add puzzles")
    g.wait_for(Outcome)
    assert g.table.ledger.imports >= wanted  # more, if an earlier adding was cut short
    g.keys("A")


def _back_up(g):
    g.pick("Make a backup")
    g.wait_for(Outcome)
    g.keys("#")
    g.until(lambda: any(b.name for b in g.table.stick.contents.backups), partial(g.wait, 100))


def _ask_to_restore(g):
    g.pick("Restore a backup")
    g.pick([bool(backup.name) for backup in g.table.stick.contents.backups].index(True))
    assert g.on(LossQuestion)
    g.wait(QUIET_MS)


def back_up_and_restore(g):
    _fill_stick(g)
    _open_stick(g)
    _back_up(g)
    before = kept(g.f)
    g.go_home()
    _leave_a_game(g)
    assert kept(g.f) != before
    _open_stick(g)
    _ask_to_restore(g)
    g.keys("#")
    g.wait_for(Outcome)
    assert kept(g.f) == before


def pull_during(g, job):
    _fill_stick(g)
    _open_stick(g)
    if job == "Restore a backup":
        _back_up(g)
        _ask_to_restore(g)
        key = "#"
    else:
        key = str([item.label for item in g.table.page.items(g.table)].index(job) + 1)
    g.f.bench.key(key, True)
    g.until(partial(g.on, Busy), partial(g.wait, 1))
    g.wait(g.rng.randrange(80))
    g.f.bench.plug("stick", False)
    g.f.bench.key(key, False)
    g.wait_for(Outcome)
    assert g.table.stick.job is None


def errands_of(hour):
    """Every hour has every kind of errand. Modes, shapes and techniques take turns."""
    modes, techniques = list(Mode), list(Technique)
    return [
        partial(finish_a_game, mode=modes[hour % len(modes)]),
        partial(finish_another_shape, turn=hour),
        leave_and_resume,
        leave_too_many,
        bring_back,
        lose_a_part,
        first_lessons,
        *(partial(drill, technique=each) for each in techniques[hour % 4 :: 4]),
        *(partial(change_language, code=code) for code in language_codes()),
        add_puzzles,
        back_up_and_restore,
        *(
            partial(pull_during, job=j)
            for j in ("Add puzzles", "Make a backup", "Restore a backup")
        ),
    ]
