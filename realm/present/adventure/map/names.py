"""What clearings are called, and reading those names."""

from collections.abc import Sequence

from realm.adventure.base import BaseAdventure
from realm.present.adventure.addressing import spoken_names
from realm.present.input.spelling import Spellings, card_spellings, spellings


def name_of(game: BaseAdventure, place: str) -> str:
    """`the Stile`; empty for Town, and where the card has no word for it."""
    world = game.state.world
    card = world.tile_of(place).card
    return game.content.region[card].name_of(world.clearing(place).spot) if card else ""


def called(game: BaseAdventure, place: str) -> str:
    """`the Stile (3a)`."""
    if place == game.home:
        return game.settings.town.name
    return f"{name} ({place})" if (name := name_of(game, place)) else place


def spelt(game: BaseAdventure, places: Sequence[str]) -> Spellings:
    world = game.state.world
    pairs = [(name, place) for place in places if (name := name_of(game, place))]
    return spellings([*pairs, *((world.clearing(place).spot, place) for _, place in pairs)])


def typed_names(game: BaseAdventure, before: Sequence[str]) -> Spellings:
    """After a verb that takes a clearing, a clearing's name comes before a card's."""
    cards, world = card_spellings(game.content), game.state.world
    if before[-1] in ("go", "sneak", "flee"):
        here = game.state.battle.place if game.state.battle else game.hero.place
        town = spellings([(game.settings.town.name, game.home)])
        return {**cards, **town, **spelt(game, world.neighbours(here) + world.closed_from(here))}
    if before[0] in ("talk", "ask"):
        return {**cards, **spoken_names(game, before)}
    return cards
