"""What the player settles before a game. Whatever is left empty takes its default."""

from realm.core.records import frozen
from realm.model.rules import Condition, Effects

MOST_HEROES = 4


@frozen
class DeckChoice:
    """A ready deck by id, a built one, or a draft; with none of them, the hero's own."""

    ready: str | None = None
    cards: dict[str, int] | None = None
    draft: bool = False


@frozen
class Staging:
    """An author's start in the middle of a story. `past` holds `seen` and `chose`."""

    scene: str | None = None
    given: Effects = ()
    past: tuple[Condition, ...] = ()


@frozen
class AdventureOptions:
    heroes: tuple[str, ...] = ()
    campaign: str | None = None
    difficulty: str | None = None
    goals: dict[str, int] | None = None
    decks: tuple[DeckChoice, ...] = ()
    # In the order of the heroes. An empty name is the card's, and an empty background the usual.
    names: tuple[str, ...] = ()
    backgrounds: tuple[str, ...] = ()
    # A game that has one is not ranked.
    staging: Staging | None = None


@frozen
class SkirmishOptions:
    heroes: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    level: int = 1
    items: tuple[str, ...] = ()
