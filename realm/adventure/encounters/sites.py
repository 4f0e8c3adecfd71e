"""Sites on the map, their services and dens, and the rumours that reveal them."""

from collections.abc import Collection

from realm.adventure.base import BaseAdventure, Verb
from realm.adventure.campaigns import nemesis
from realm.adventure.events import Exhausted, SiteFound
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys.places import add_den, find_place
from realm.adventure.rules import choices
from realm.adventure.state import Den, PlacedSite
from realm.core.errors import Refused
from realm.model.encounters import Site


def place_site(table: BaseAdventure, site: Site, place: str, rumoured: bool = False) -> None:
    sites = table.state.sites
    sites[place] = (*sites.get(place, ()), PlacedSite(site.id, site.wares))
    if site.guardians:
        add_den(table, place, Den("site", site.id, site.guardians))
    table.say(SiteFound(site.id, place, rumoured))


def open_sites(table: BaseAdventure, place: str) -> list[PlacedSite]:
    tokens = table.state.sites.get(place, ())
    return [token for token in tokens if not table.guarded(place, token.card)]


def has_rumour(table: BaseAdventure) -> bool:
    cards = table.state.encounters.cards
    return nemesis.has_secret(table) or not table.content.site.keys().isdisjoint(cards())


def tell_rumour(table: BaseAdventure) -> None:
    if nemesis.has_secret(table):
        nemesis.reveal_secret(table)
        return
    unfound = _unfound(table)
    if not unfound:
        table.say(Exhausted("rumour"))
        return
    state, rng = table.state, table.state.streams["story"]
    site = table.content.site[rng.choice(sorted(unfound))]
    deck = state.encounters
    (deck.discards if site.id in deck.discards else deck.pile).remove(site.id)
    fits = [
        clearing.id
        for clearing in state.world.clearings[1:]
        if clearing.id not in state.sites
        and (not site.terrains or table.terrain(clearing.id) in site.terrains)
        and table.danger(clearing.id) >= max(site.danger, site.min_danger)
    ]
    laid = {region.terrain for region in table.content.region.values()}
    terrain = next((terrain for terrain in site.terrains if terrain in laid), None)
    place_site(table, site, rng.choice(fits) if fits else find_place(table, 2, terrain), True)


def _unfound(table: BaseAdventure) -> list[str]:
    return [card for card in table.state.encounters.cards() if card in table.content.site]


def services(table: BaseAdventure, hero: Adventurer) -> dict[str, tuple[Site, str]]:
    """Each choice on offer here, by what the player types: the site joins in where names clash."""
    found: dict[str, tuple[Site, str]] = {}
    for card in dict.fromkeys(token.card for token in open_sites(table, hero.place)):
        site = table.content.site[card]
        for name in site.choices:
            found[f"{name} at {card}" if name in found else name] = (site, name)
    return found


def _closed(table: BaseAdventure, hero: Adventurer, typed: str) -> Refused | None:
    return choices.closed(table, hero, *services(table, hero)[typed])


def _choose(table: BaseAdventure, hero: Adventurer, typed: str) -> None:
    choices.take(table, hero, *services(table, hero)[typed])


def _dens(table: BaseAdventure, hero: Adventurer) -> Collection[str]:
    return dict.fromkeys(den.card for den in table.state.dens.get(hero.place, ()))


def _raid(_table: BaseAdventure, hero: Adventurer, card: str) -> None:
    hero.step, hero.aim = "raid", card


VERBS = (
    Verb("raid", _dens, _raid, "no_den", takes_turn=True),
    Verb("choose", services, _choose, "no_such_choice", _closed, takes_turn=True),
)
