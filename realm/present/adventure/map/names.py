"""What clearings are called, and reading those names."""

from collections.abc import Sequence

from realm.adventure.base import BaseAdventure
from realm.adventure.talents.doing import talents_of
from realm.present.adventure.addressing import spoken_names
from realm.present.input.spelling import Spellings, card_spellings, named, spellings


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
    if before[-1] == "do":
        return {**cards, **_talents(game)}
    return cards


def _talents(game: BaseAdventure) -> Spellings:
    """The hero's talents by the names of the cards that give them, and then by their own."""
    content, own = game.content, talents_of(game, game.hero)
    tables = content.perk, content.trait, content.background, content.item, content.boon
    givers = [
        (name, key)
        for table in tables
        for card in table.values()
        for key in card.talents
        if key in own
        for name in (card.id, card.name)
    ]
    return {**spellings(givers), **spellings(named(content.talent[key] for key in own))}
