"""A child is known by the colour of a seat's button. A colour may have a player's name."""

from msgspec.structs import replace

from pi_app.table.core.people import known_names, stars_of
from pi_app.table.core.settings import Climb
from pi_app.table.core.state import Table
from pi_app.table.ladder.rungs import at_step


def name_of(table: Table, seat: int) -> str:
    """Returns the name of the player who has that colour, or ""."""
    names = known_names(table)
    return next((name for name in names if table.settings.profile(name).colour == seat), "")


def climb_of(table: Table, seat: int) -> Climb:
    """Returns that child's place on the ladder."""
    if name := name_of(table, seat):
        return table.settings.profile(name).climb
    return table.choices.climbs.get(seat, Climb())


def keep_climb(table: Table, seat: int, climb: Climb) -> None:
    """Saves that child's place."""
    if name := name_of(table, seat):
        table.settings.set_profile(name, replace(table.settings.profile(name), climb=climb))
    else:
        table.settings.choose(climbs={**table.choices.climbs, seat: climb})


def all_stars(table: Table, seat: int) -> int:
    """Returns the child's stars: the ladder's, and those of their games on small grids."""
    name = name_of(table, seat)
    return stars_of(table, name) if name else climb_of(table, seat).stars


def give_colour(table: Table, seat: int, name: str) -> None:
    """Gives the colour to that player, or with "" to nobody. Everyone keeps their own stars."""
    settings = table.settings
    for key, profile in settings.profiles.items():  # a removed player's too, who may come back
        if profile.colour == seat:
            settings.set_profile(key, replace(profile, colour=0))
    if name:
        settings.set_profile(name, replace(settings.profile(name), colour=seat))


def hand_over(table: Table, seat: int, name: str) -> None:
    """Moves the stars that a colour earned with no name to that player, with the higher place."""
    profile, climbs = table.settings.profile(name), dict(table.choices.climbs)
    earned = climbs.pop(seat)
    higher = max(earned, profile.climb, key=lambda climb: climb.step)
    total = earned.stars + profile.climb.stars
    if total != higher.stars:  # the count of stars chooses the puzzle
        higher = at_step(higher, higher.step)
    table.settings.set_profile(name, replace(profile, climb=replace(higher, stars=total)))
    table.settings.choose(climbs=climbs)
