"""The offers of travellers and sites."""

from realm.adventure.base import BaseAdventure, Spent
from realm.adventure.events import Chose
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import unmet
from realm.adventure.rules.context import Context
from realm.core.errors import Refused
from realm.model.encounters import Site, Traveller


def closed(
    game: BaseAdventure, hero: Adventurer, card: Site | Traveller, name: str
) -> Refused | None:
    choice, context = card.choices[name], Context(hero, other=card.id)
    if choice.uses is not None and game.state.uses.get(f"{card.id}/{name}", 0) >= choice.uses:
        return Refused("used_up", choice=name)
    if condition := unmet(game, context, choice.if_):
        return Refused("unmet", condition=condition)
    # Whichever way luck falls, the bargain must hold.
    spent: Spent = "turn" if isinstance(card, Site) else None
    if choice.chance in (0, 100):
        return game.unaffordable(context, choice.do + choice.then + choice.else_, spent)
    return game.unaffordable(context, choice.do + choice.then, spent) or game.unaffordable(
        context, choice.do + choice.else_, spent, gamble=True
    )


def take(game: BaseAdventure, hero: Adventurer, card: Site | Traveller, name: str) -> None:
    choice = card.choices[name]
    if choice.uses is not None:
        key = f"{card.id}/{name}"
        game.state.uses[key] = game.state.uses.get(key, 0) + 1
    lucky = None if choice.chance == 100 else game.state.streams["story"].chance(choice.chance)
    # A hero who is losing turns is spared further delays, but not those that they agree to.
    hero.step = "stay" if hero.step == "wait" else hero.step
    game.say(Chose(hero.card, card.id, name, lucky))
    outcome = choice.else_ if lucky is False else choice.then
    game.enact(Context(hero, other=card.id), choice.do + outcome)
