"""A hero in play, and those who follow."""

from typing import Any, Literal, Self

from attrs import Factory, field

from realm.adventure.rules.active import ActiveRules, InTerrain
from realm.core.cloning import Cloneable
from realm.core.deck import Deck
from realm.core.records import define, frozen
from realm.world.pieces import TOWN

# How the hero spends this turn. `creep` and `flee` also settle the next move, towards `aim`.
Step = Literal["walk", "stay", "wait", "hunt", "raid", "creep", "sneak", "flee"]


@frozen
class Hireling:
    card: str
    wounds: int = 0
    # Whether its card came from the tavern's deck, to which it returns.
    hired: bool = False
    # The quest on which it is being escorted; such a companion takes no wage and no room.
    quest: str | None = None
    # Wounds that only lent hit points could bear. They return when those do.
    spared: int = 0
    # Its number among all who have joined in this game.
    serial: int = 0
    # The settlement to whose deck it returns, if it was hired.
    home: str = TOWN

    @property
    def id(self) -> str:
        """What tells it from every other person, in events and in fights. A hero's is its card."""
        return f"{self.card}#{self.serial}"


@define(slots=True)
class Adventurer(Cloneable):
    card: str
    deck: Deck
    # Every gear card that the hero has had: those in the deck and hand, and those played.
    gear_cards: int
    place: str = TOWN
    alive: bool = True
    wounds: int = 0
    xp: int = 0
    level: int = 1
    # Lasting gains in stats and hit points.
    gains: dict[str, int] = Factory(dict)
    perks: tuple[str, ...] = ()
    # The last turn of each, or None for a lasting one.
    boons: dict[str, int | None] = Factory(dict)
    equipped: dict[str, str] = Factory(dict)
    bag: list[str] = Factory(list)
    hand: list[str] = Factory(list)
    played: int = 0
    drafting: bool = False
    cycled: int = 0
    # Charges spent of each spell known.
    spells: dict[str, int] = Factory(dict)
    allies: list[Hireling] = Factory(list)
    step: Step = "stay"
    aim: str = ""
    # Whether the hero's clearing is still to be encountered this turn.
    due: bool = False
    delay: int = 0
    # Wounds set aside when the hit points fell to `spared_at`. They return as those rise again.
    spared: int = 0
    spared_at: int = 0
    # What the player calls the hero, if not by the card's name.
    name: str = ""
    background: str | None = None
    # The last day of each, or None for a lasting one.
    traits: dict[str, int | None] = Factory(dict)
    # By trait: how often its deed has been done.
    deeds: dict[str, int] = Factory(dict)
    # Those that were taught, besides what the hero's cards list.
    talents: tuple[str, ...] = ()
    # By talent: the first turn in which it can be done again.
    ready: dict[str, int] = Factory(dict)
    # By effect: what was granted for today, less what has been used.
    today: dict[str, int] = Factory(dict)
    # An item once for each point that `blunt` or `dent` has taken from it.
    marred: tuple[str, ...] = ()
    # A copy of all that the rules last in force came from; the place, the rules, and their maker.
    cached: tuple[Any, str, ActiveRules, InTerrain] | None = field(
        default=None, init=False, eq=False, repr=False
    )
    # Those rules, while nothing can change them.
    pinned: ActiveRules | None = field(default=None, init=False, eq=False, repr=False)

    def clone(self) -> Self:
        twin = Cloneable.clone(self)
        twin.cached = self.cached
        return twin

    def items(self) -> list[str]:
        return [*self.equipped.values(), *self.bag]
