"""What the encounter deck holds back, so that places keep their character."""

from collections import Counter

from realm.adventure.base import BaseAdventure
from realm.model.content import Content, derived, encounters


@derived
def printed_sites(content: Content) -> Counter[str]:
    """How many of each site's copies stand on region cards, and so are not in the deck."""
    return Counter(site for card in content.region.values() for site in card.sites.values())


@derived
def _sites(content: Content) -> frozenset[str]:
    return frozenset(content.site)


@derived
def _strangers(content: Content) -> dict[str, frozenset[str]]:
    """By nemesis, all but traps and the monsters that share a tag with it or its guards."""
    found = {}
    for key, nemesis in content.nemesis.items():
        own = {nemesis.monster, *nemesis.guards}
        tags = {tag for foe in own for tag in content.monster[foe].tags}
        own |= {foe.id for foe in content.monster.values() if tags.intersection(foe.tags)}
        found[key] = frozenset(encounters(content).keys() - own - content.trap.keys())
    return found


def foreign(game: BaseAdventure, place: str) -> frozenset[str]:
    """The cards that do not fit this clearing, whatever their own fields say."""
    for den in game.state.dens.get(place, ()):
        if den.kind == "nemesis":
            return _strangers(game.content)[den.card]
    return _sites(game.content) if place in game.state.sites else frozenset()
