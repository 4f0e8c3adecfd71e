"""Sites on the map, their services and dens, and the rumours that reveal them."""

from collections import Counter
from collections.abc import Collection

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis
from realm.adventure.events import Exhausted
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys.places import place_site as place_site
from realm.adventure.journeys.places import vacant_place
from realm.adventure.rules import choices
from realm.adventure.state import PlacedSite
from realm.adventure.turn.verbs import clause_verb, verb
from realm.core.errors import Refused
from realm.core.moves import Move
from realm.model.encounters import Site


def dealt_sites(game: BaseAdventure) -> list[str]:
    """The sites on the map that came out of the encounter deck."""
    placed = Counter(site.card for sites in game.state.sites.values() for site in sites)
    return [*(placed - Counter(game.state.geography.raised)).elements()]


def open_sites(game: BaseAdventure, place: str) -> list[PlacedSite]:
    if place not in game.state.sites:
        return []
    return [placed for placed in game.state.sites[place] if not game.guarded(place, placed.card)]


def rumours_left(game: BaseAdventure) -> int:
    return nemesis.secrets_left(game) + len(_unfound(game))


def has_rumour(game: BaseAdventure) -> bool:
    deck, sites = game.state.encounters, game.content.site.keys()
    return nemesis.has_secret(game) or not all(map(sites.isdisjoint, (deck.pile, deck.discards)))


def tell_rumour(game: BaseAdventure) -> None:
    if nemesis.has_secret(game):
        nemesis.reveal_secret(game)
        return
    unfound = _unfound(game)
    if not unfound:
        game.say(Exhausted("rumour"))
        return
    state, rng = game.state, game.state.streams["story"]
    site = game.content.site[rng.choice(sorted(unfound))]
    deck = state.encounters
    (deck.discards if site.id in deck.discards else deck.pile).remove(site.id)
    fits = [
        place
        for place in state.world
        if place not in state.sites
        and place not in state.settlements
        and (not site.terrains or game.terrain(place) in site.terrains)
        and game.danger(place) >= max(site.danger, site.min_danger)
    ]
    laid = {region.terrain for region in game.content.region.values() if region.in_deck}
    terrain = next((terrain for terrain in site.terrains if terrain in laid), None)
    place_site(game, site, rng.choice(fits) if fits else vacant_place(game, 2, terrain), True)


def _unfound(game: BaseAdventure) -> list[str]:
    return [*filter(game.content.site.__contains__, game.state.encounters.cards())]


def services(game: BaseAdventure, hero: Adventurer) -> dict[Move, tuple[Site, str]]:
    """Each choice on offer here, by its move, which names the site where names clash."""
    found: dict[Move, tuple[Site, str]] = {}
    for card in dict.fromkeys(placed.card for placed in open_sites(game, hero.place)):
        site = game.content.site[card]
        for name in choices.on_show(game, hero, site):
            move = Move.of("choose", name)
            found[Move.of("choose", name, at=card) if move in found else move] = (site, name)
    return found


def _closed(game: BaseAdventure, move: Move) -> Refused | None:
    return choices.closed(game, game.hero, *services(game, game.hero)[move])


def _choose(game: BaseAdventure, hero: Adventurer, move: Move) -> None:
    choices.take(game, hero, *services(game, hero)[move])


def _dens(game: BaseAdventure, hero: Adventurer) -> Collection[str]:
    return dict.fromkeys(den.card for den in game.state.dens.get(hero.place, ()))


def _raid(_game: BaseAdventure, hero: Adventurer, card: str) -> None:
    hero.step, hero.aim = "raid", card


VERBS = (
    verb("raid", _dens, _raid, "no_den", takes_turn=True),
    clause_verb(
        "choose",
        lambda game: services(game, game.hero),
        _choose,
        "no_such_choice",
        _closed,
        takes_turn=True,
        links=("at",),
    ),
)
