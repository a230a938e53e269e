"""Which lessons a player has finished, and which technique they might learn next."""

from msgspec.structs import replace

from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.tiers import Technique
from pi_app.table.core.settings import Profile, Settings
from pi_app.text.message import _, plain, said_as

RULE, BOARD_GAME = "rule", "board"  # stored, beside the techniques' names
RIGHT_FOR_A_TICK = 3
# Translators: said of a lesson that has its tick.
TICK = said_as(plain("✓"), _("learned"))
_HINTS_TO_REVISE = 5


def shape_lesson_name(shape: Shape) -> str:
    """Returns the name under which a shape's lesson is stored. The classic one is the rule's."""
    return RULE if shape == CLASSIC.kind else f"shape:{shape.name}"


def has_tick(profile: Profile, lesson: str) -> bool:
    """Whether the player has finished that lesson."""
    wanted = RIGHT_FOR_A_TICK if lesson in tuple(Technique) else 1
    return profile.right_answers.get(lesson, 0) >= wanted


def note_right_answer(settings: Settings, learner: str, lesson: str) -> None:
    """Counts a right answer. The hints that called for a lesson do so until it has its tick."""
    profile = settings.profile(learner)
    right = {**profile.right_answers, str(lesson): profile.right_answers.get(lesson, 0) + 1}
    profile = replace(profile, right_answers=right)
    if has_tick(profile, lesson):
        needed = {each: count for each, count in profile.hints_needed.items() if each != lesson}
        profile = replace(profile, hints_needed=needed)
    settings.set_profile(learner, profile)


def suggestion(profile: Profile) -> Technique | None:
    """Returns the technique that their hints have used most, or else the first with no tick.

    One that has its tick comes back only after several more hints.
    """
    needed = {each: profile.hints_needed.get(each, 0) for each in Technique}
    new = [each for each in Technique if not has_tick(profile, each)]
    pressing = [each for each in new if needed[each]] or [
        each for each in Technique if needed[each] >= _HINTS_TO_REVISE
    ]
    return max(pressing or new, key=needed.__getitem__, default=None)
