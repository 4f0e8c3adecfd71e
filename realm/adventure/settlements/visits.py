"""What there is to do in a settlement or at the holding: its choices, and its teacher's lessons."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules import choices
from realm.adventure.settlements.directory import card_of, fortune_of
from realm.adventure.settlements.holdings import present_stage
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.content import Content
from realm.model.encounters import Choice, Site
from realm.model.settlements import FALLEN


def venue(game: BaseAdventure, place: str) -> Site | None:
    """The offers of a place as a site's, since they are priced and taken in the same way."""
    if here := game.state.settlements.get(place):
        card = card_of(game.content, here.card)
        offers = {} if fortune_of(game, card.id) == FALLEN else card.choices
        offers = offers | card.lessons if "teacher" in here.services else offers
        site = Site(id=f"settlement.{card.id}", name=card.name, danger=1, choices=offers)
        return site if offers else None
    if place == game.state.holdings.seat and (stage := present_stage(game)):
        return Site(id=f"holding.{stage.id}", name=stage.name, danger=1, choices=stage.choices)
    return None


def choices_of(content: Content, venue_id: str) -> dict[str, Choice]:
    """All that a venue can ever offer; nothing for the id of any other card."""
    kind, _, key = venue_id.partition(".")
    if kind == "settlement" and key:
        return content.settlement[key].choices | content.settlement[key].lessons
    return content.holding[key].choices if kind == "holding" and key else {}


def offers(game: BaseAdventure, hero: Adventurer) -> list[str]:
    site = venue(game, hero.place)
    return list(site.choices) if site else []


def closed(game: BaseAdventure, hero: Adventurer, name: str) -> Refused | None:
    site = venue(game, hero.place)
    assert site is not None
    return choices.closed(game, hero, site, name)


def _visit(game: BaseAdventure, hero: Adventurer, name: str) -> None:
    site = venue(game, hero.place)
    assert site is not None
    choices.take(game, hero, site, name)


VERBS = (verb("visit", offers, _visit, "no_such_choice", closed, takes_turn=True),)
