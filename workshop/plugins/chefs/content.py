"""The material of Les petits chefs, for the screens and for print."""

from dataclasses import dataclass
from functools import cache

from workshop.content.files import CONTENT, read_toml
from workshop.games.chefs.roles import Role
from workshop.games.contract import Words

FOLDER = CONTENT / "petits-chefs"


@dataclass(frozen=True)
class RoleCard:
    """The role's name is not here but in `role_name(role)`, since the rules need it too."""

    icon: str  # in static/icons/
    tone: str  # a colour of the design tokens
    short: Words  # a short name, shown under a seat
    werewolf: Words  # the matching role in Werewolf, for people who know that game
    power: Words  # said to the holder
    goal: Words


@dataclass(frozen=True)
class Cue:
    """One step of the Consultant's script."""

    title: Words
    say: Words  # aloud
    do: Words  # in silence
    close: Words | None = None  # aloud, once the step is done


@cache
def role_cards() -> dict[Role, RoleCard]:
    return read_toml(FOLDER / "roles.toml", dict[Role, RoleCard])


@cache
def script() -> dict[str, Cue]:
    """By step, in the order of play."""
    return read_toml(FOLDER / "script.toml", dict[str, Cue])


@cache
def observer_prompts() -> dict[str, Words]:
    return read_toml(FOLDER / "observer.toml", dict[str, Words])
