"""The places that `travel` knows by a word."""

from realm.adventure.campaigns import nemesis, quests
from realm.adventure.game import Adventure
from realm.present.adventure.map.marks import LANDMARKS, feature_marks

LAIR, FRONTIER = "lair", "frontier"


def destinations(game: Adventure) -> dict[str, str]:
    """Places by the words that stand for them."""
    named = {game.home: game.home}
    foe = nemesis.at_large(game)
    if foe and foe.lair:
        named[LAIR] = foe.lair
    for key in quests.open_quests(game):
        if place := quests.destination(game, key):
            named[key] = place
    for place, sites in sorted(game.state.sites.items(), key=lambda at: game.danger(at[0])):
        for site in sites:
            named.setdefault(site.card, place)
    for place, mark in feature_marks(game):
        if mark.kind in LANDMARKS:
            named.setdefault(mark.entry[1], place)
    return named
