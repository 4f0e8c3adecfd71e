"""The choices of a settlement, its teacher's among them, and those of the heroes' holding."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.rules import choices
from realm.adventure.settlements.directory import card_at, fortune_of
from realm.adventure.settlements.holdings import present_stage
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.settlements import FALLEN, Holding, Settlement


def venue(game: BaseAdventure, place: str) -> Settlement | Holding:
    """Of a clearing that has offers."""
    card = card_at(game, place) or present_stage(game)
    assert card is not None
    return card


def offers(game: BaseAdventure, hero: Adventurer) -> list[str]:
    if card := card_at(game, hero.place):
        if not card.choices or fortune_of(game, card.id) == FALLEN:
            return []
        running = (None, *game.state.settlements[hero.place].services)
        return [n for n in choices.on_show(game, hero, card) if card.choices[n].service in running]
    at_home = hero.place == game.state.holdings.seat
    return choices.on_show(game, hero, venue(game, hero.place)) if at_home else []


def closed(game: BaseAdventure, hero: Adventurer, name: str) -> Refused | None:
    return choices.closed(game, hero, venue(game, hero.place), name)


def _visit(game: BaseAdventure, hero: Adventurer, name: str) -> None:
    choices.take(game, hero, venue(game, hero.place), name)


VERBS = (verb("visit", offers, _visit, "no_such_choice", closed, takes_turn=True),)
