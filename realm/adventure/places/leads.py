"""The very place that a quest or a story names."""

from realm.adventure.base import BaseAdventure
from realm.adventure.journeys.places import find_place, place_site, vacant_place
from realm.adventure.places.promises import lay_out_to


def site_at(game: BaseAdventure, card: str) -> str | None:
    for place, here in game.state.sites.items():
        for placed in here:
            if placed.card == card:
                return place
    return None


def locate(game: BaseAdventure, card: str, out: int = 2, terrain: str | None = None) -> str:
    """The clearing of a site. If it is not on the map, it is put there, about `out` rings off."""
    if place := site_at(game, card):
        return place
    for region in game.content.region.values():
        for spot, printed in region.sites.items():
            if printed == card:
                return lay_out_to(game, region.id, spot, out)
    site, deck = game.content.site[card], game.state.encounters
    laid = {region.terrain for region in game.content.region.values() if region.in_deck}
    terrain = terrain or next((each for each in site.terrains if each in laid), None)
    if pile := next((pile for pile in (deck.discards, deck.pile) if card in pile), None):
        pile.remove(card)
    else:
        game.state.geography.raised += (card,)
    place = vacant_place(game, out, terrain)
    place_site(game, site, place, rumoured=True)
    return place


def quest_place(game: BaseAdventure, card: str | None, out: int, terrain: str | None) -> str:
    """Where a quest leads: to the site or region that it names, or else to any clearing."""
    return named_place(game, card, out, terrain) if card else find_place(game, out, terrain)


def named_place(game: BaseAdventure, card: str, out: int, terrain: str | None = None) -> str:
    """The clearing of a site, or else the first of a region."""
    if card in game.content.site:
        return locate(game, card, out, terrain)
    return lay_out_to(game, card, out=out)
