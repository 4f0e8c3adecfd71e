"""The verb `do`: a hero's talents on the map."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, unmet
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import declare, when
from realm.adventure.talents.events import Became, Did
from realm.adventure.turn.verbs import verb
from realm.core.errors import Refused
from realm.model.rules import Effect


def talents_of(game: BaseAdventure, hero: Adventurer) -> tuple[str, ...]:
    listed = active_rules(game, hero).talents
    return tuple(dict.fromkeys(listed + hero.talents)) if hero.talents else listed


def cannot_do(game: BaseAdventure, hero: Adventurer, key: str) -> Refused | None:
    talent, context = game.content.talent[key], Context(hero, other=key)
    if (ready := hero.ready.get(key, 0)) > game.state.turn:
        day = (ready - 1) // game.settings.adventure.turns_per_day + 1
        return Refused("not_until", day=day) if talent.cooldown else Refused("once_a_turn")
    if condition := unmet(game, context, talent.if_):
        return Refused("unmet", condition=condition)
    # A cooldown is a price too, so it is not to be spent on nothing.
    return game.unaffordable(context, talent.do, "charge")


def _do(game: BaseAdventure, hero: Adventurer, key: str) -> None:
    talent, per_day = game.content.talent[key], game.settings.adventure.turns_per_day
    if talent.takes_turn:
        game.state.agenda.pop()
        hero.step, hero.aim, hero.due = "stay", "", True
    last = (game.day + talent.cooldown - 1) * per_day if talent.cooldown else game.state.turn
    hero.ready[key] = last + 1
    game.say(Did(hero.card, key))
    game.enact(Context(hero, other=key), talent.do)


@declare("talent", needless=when(lambda b, e: e.ref in talents_of(b.game, b.hero), "no_change"))
def _teach(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if effect.ref not in context.hero.talents:
        context.hero.talents += (effect.ref,)
        game.say(Became(context.hero.card, "talent", effect.ref))


DO = verb("do", talents_of, _do, "no_talent", cannot_do)
