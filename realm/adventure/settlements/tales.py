"""Tales, which add cards to a hero's gear deck."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes import tally
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.items.gear import draw_up
from realm.adventure.settlements.directory import card_at
from realm.adventure.settlements.events import TaleHeard
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused


def heard(game: BaseAdventure, hero: Adventurer) -> tuple[str, ...]:
    return game.state.holdings.tales.get(hero.card, ())


def hear(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    if key in heard(game, hero):
        return
    game.state.holdings.tales[hero.card] = (*heard(game, hero), key)
    pile = hero.deck.pile
    for item in game.content.tale[key].cards:
        pile.insert(game.state.streams["gear"].below(len(pile) + 1), item)
        hero.gear_cards += 1
    game.say(TaleHeard(hero.card, key))
    draw_up(game, hero)


def misfit(game: BaseAdventure, hero: Adventurer, key: str) -> float:
    """How far a tale's cards are from what this hero's foes drop."""
    grades = [game.content.item[item].class_.treasure for item in game.content.tale[key].cards]
    return abs(sum(grades) / len(grades) - hero.level - 1)


def unheard(game: BaseAdventure, hero: Adventurer) -> list[str]:
    """The most fitting first."""
    left = (key for key in game.content.tale if key not in heard(game, hero))
    return sorted(left, key=lambda key: (misfit(game, hero, key), key))


def hear_next(game: BaseAdventure, hero: Adventurer) -> None:
    for key in unheard(game, hero)[:1]:
        hear(game, hero, key)


def overhear(game: BaseAdventure, hero: Adventurer) -> None:
    """A hero with little left to hunt for is told of more, sooner where people gather."""
    low = game.settings.town.hearsay // (1 if game.safe(hero.place) else 2)
    if len(hero.deck.cards()) < low:
        hear_next(game, hero)


def shelf(game: BaseAdventure, hero: Adventurer) -> list[str]:
    card, had = card_at(game, hero.place), heard(game, hero)
    return [key for key in dict.fromkeys(card.tales) if key not in had] if card else []


def _too_dear(game: BaseAdventure, _hero: Adventurer, key: str) -> Refused | None:
    return tally.too_dear(game, game.content.tale[key].price)


def _read(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    tally.add(game, hero, "gold", -game.content.tale[key].price)
    hear(game, hero, key)


VERBS = (verb("read", shelf, _read, "no_such_tale", _too_dear),)
