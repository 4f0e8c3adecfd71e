"""The choices of travellers, sites and scenes."""

from attrs import evolve

from realm.adventure.base import BaseAdventure, Spent
from realm.adventure.events import Chose
from realm.adventure.heroes.gifts import knack
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import bonus, granted, stat, unmet
from realm.adventure.rules.context import Context, Roles
from realm.adventure.scenes.events import Surprised
from realm.adventure.scenes.state import Decision
from realm.core.errors import Refused
from realm.model.encounters import Choice, Site, Traveller
from realm.model.luck import tilted
from realm.model.rules import Effects, options
from realm.model.scenes import Scene
from realm.model.settlements import Holding, Settlement
from realm.model.vocabulary.scenes import is_reward, is_secret

# Where a choice takes a turn.
Venue = Site | Settlement | Holding
Chooser = Venue | Traveller | Scene


def offered(game: BaseAdventure, hero: Adventurer, choice: Choice) -> Choice:
    """The choice with this hero's stats and luck worked into its chance, or opened by a key."""
    if choice.skill and granted(game, hero, f"key {choice.skill}"):
        return evolve(choice, if_=(), chance=100, per={})
    if not choice.per and choice.chance == 100:
        return choice
    luck = bonus(game, hero, "luck") + knack(game, hero, (choice.skill, *choice.per))
    if not (choice.per or luck):
        return choice
    more = sum(each * stat(game, hero, name) for name, each in choice.per.items())
    return evolve(choice, chance=tilted(min(100, choice.chance + more), luck), per={})


def on_show(game: BaseAdventure, hero: Adventurer, card: Chooser) -> list[str]:
    choices = card.choices.items()
    return [name for name, c in choices if not (c.hidden and closed(game, hero, card, name))]


def closed(game: BaseAdventure, hero: Adventurer, card: Chooser, name: str) -> Refused | None:
    choice, context = offered(game, hero, card.choices[name]), Context(hero, other=card.id)
    if choice.uses is not None and game.state.uses.get(f"{card.id}/{name}", 0) >= choice.uses:
        return Refused("used_up", choice=name)
    if condition := unmet(game, context, choice.if_):
        if all(is_secret(game.content, option) for option in options(condition)):
            return Refused("not_yet")
        return Refused("unmet", condition=condition)

    def priced(luck: Effects, gamble: bool = False) -> Refused | None:
        effects = choice.do + luck
        if choice.surprise:
            # A refusal must not give the reward away.
            effects = tuple(each for each in effects if not is_reward(game.content, each))
        spent: Spent = "turn" if isinstance(card, Venue) else None
        return game.unaffordable(context, effects, spent, gamble or choice.surprise)

    if choice.chance in (0, 100):
        return priced(choice.then if choice.chance else choice.else_)
    # Whichever way luck falls, the bargain must hold.
    return priced(choice.then) or priced(choice.else_, gamble=True)


def take(
    game: BaseAdventure, hero: Adventurer, card: Chooser, name: str, roles: Roles = ()
) -> None:
    state, story, choice = game.state, game.state.story, offered(game, hero, card.choices[name])
    if choice.uses is not None:
        key = f"{card.id}/{name}"
        state.uses[key] = state.uses.get(key, 0) + 1
    lucky = None if choice.chance == 100 else state.streams["story"].chance(choice.chance)
    # A hero who is losing turns is spared further delays, but not those that they agree to.
    hero.step = "stay" if hero.step == "wait" else hero.step
    times = story.chosen[f"{card.id}.{name}"] = story.chosen.get(f"{card.id}.{name}", 0) + 1
    # A site's services are a habit, which the chronicle tells once.
    if times == 1 or not isinstance(card, Venue):
        kind = type(card).__name__.lower()
        after = len(state.annals)
        story.decisions += (
            Decision(state.turn, hero.card, kind, card.id, name, lucky, roles, after),
        )
    game.say(Chose(hero.card, card.id, name, lucky))
    if choice.surprise:
        game.say(Surprised())
    outcome = choice.else_ if lucky is False else choice.then
    game.enact(Context(hero, other=card.id, roles=roles), choice.do + outcome)
