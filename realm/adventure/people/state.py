"""What a save holds of people. Nobody has an entry until something happens to them."""

from typing import Literal

from attrs import Factory

from realm.core.cloning import Cloneable
from realm.core.records import define, frozen

Fate = Literal["alive", "gone", "dead"]


@frozen
class Memory:
    """A change of regard. `friend` is whom it was done to, if another; `scene` is where."""

    amount: int
    friend: str = ""
    scene: str = ""


@frozen
class Life:
    met: bool = False
    # Whether the heroes know where to find them, met or not.
    heard_of: bool = False
    fate: Fate = "alive"
    # What has been added to their card's regard.
    regard: int = 0
    # The weightiest thing that they remember, and the latest of equals.
    memory: Memory | None = None
    # The day of the last talk, and how many there have been.
    talked: int = 0
    talks: int = 0
    # What they have said: `greeting/N`, `answer/SUBJECT`, `news/FRIEND` and `secret`.
    said: tuple[str, ...] = ()
    # Each opinion that has counted, by its number, with the last day on which it did.
    voiced: tuple[tuple[int, int], ...] = ()


@frozen
class Walk:
    """Where somebody is, who is not at their card's home."""

    place: str
    goal: str | None = None
    # The stops of the route that they have made for so far.
    stops: int = 0
    # The first day on which they walk on; None once they have settled.
    resumes: int | None = 0


@frozen
class Race:
    """The rival takes the hoard of this site, or this quest, at dawn of the day `due`."""

    kind: Literal["site", "quest"]
    card: str
    place: str
    due: int


@define
class PeopleState(Cloneable):
    lives: dict[str, Life] = Factory(dict)
    walks: dict[str, Walk] = Factory(dict)
    # Whom the hero last spoke to, for the rest of that turn.
    talking: str | None = None
    # Companions whose deaths have yet to fire their trigger, each with their hero's number.
    fallen: tuple[tuple[str, int], ...] = ()
    rival: str | None = None
    race: Race | None = None
    # By `KIND/CARD/CLEARING`: the day on which a prize was first seen; None if it is spared.
    prizes: dict[str, int | None] = Factory(dict)
    next_race: int = 0
    won: int = 0
    lost: int = 0
