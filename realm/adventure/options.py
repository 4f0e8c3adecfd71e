"""What the player settles before a game. Whatever is left empty takes its default."""

from attrs import frozen

MOST_HEROES = 4


@frozen
class DeckChoice:
    """A ready deck by id, a built one, or a draft; with none of them, the hero's own."""

    ready: str | None = None
    cards: dict[str, int] | None = None
    draft: bool = False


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


@frozen
class SkirmishOptions:
    heroes: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
