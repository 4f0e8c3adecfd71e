"""What a save holds of the war with the nemesis, and of the campaign's close."""

from typing import Literal

from attrs import Factory

from realm.core.cloning import Cloneable
from realm.core.records import define, frozen

DeedKind = Literal[
    "approach", "defeat", "way", "ousted", "freed", "besieged", "fell", "stand", "milestone"
]


@frozen
class Post:
    """Where a lieutenant is. One that has a `settlement` takes its next stage on `day`."""

    place: str
    settlement: str | None = None
    stage: Literal["camp", "march", "siege", "sack"] = "camp"
    day: int | None = None
    # The settlement's fortune before the siege.
    fortune: str = ""


@frozen
class Deed:
    """A line of the chronicle, which follows the first `after` annals. `other` is a monster."""

    turn: int
    after: int
    kind: DeedKind
    hero: str
    card: str
    other: str = ""


@define
class WarState(Cloneable):
    # Regions, by number; and those that are threatened, each with the day on which it is taken.
    held: tuple[int, ...] = ()
    threatened: tuple[tuple[int, int], ...] = ()
    freed: int = 0
    # By lieutenant.
    posts: dict[str, Post] = Factory(dict)
    sent: tuple[str, ...] = ()
    ousted: tuple[str, ...] = ()
    # The milestones, in the order that they were reached.
    reached: tuple[str, ...] = ()
    # The ways that have been heard of, and those that were taken.
    clues: tuple[str, ...] = ()
    settled: tuple[str, ...] = ()
    # How often the heroes have answered the call to the last stand.
    stands: int = 0
    # The day on which the last goals were met, in a campaign with a finale.
    won_on: int | None = None
    deeds: tuple[Deed, ...] = ()
