"""Spells as a price and as a prize."""

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Used
from realm.adventure.heroes.levels import Study, learnable
from realm.adventure.heroes.sheet import charges, stat
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import Bill, declare, when
from realm.core.errors import Refused
from realm.model.rules import Effect


def _cannot_cast(bill: Bill, effect: Effect) -> Refused | None:
    game, hero, spell = bill.game, bill.hero, effect.ref
    if spell not in hero.spells:
        return Refused("spell_needed", spell=spell)
    needed, wits = game.content.spell[spell].wits, stat(game, hero, "wits")
    if needed > wits:
        return Refused("spell_wits", spell=spell, needed=needed, wits=wits)
    return None if charges(game, hero, spell) else Refused("spell_spent", spell=spell)


@declare("cast", is_cost=lambda _b, _e: True, bars=_cannot_cast)
def _cast(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero = context.hero
    if effect.ref in hero.spells and charges(game, hero, effect.ref):
        hero.spells[effect.ref] += 1
        game.say(Used(hero.card, "spell", effect.ref))


@declare(
    "study",
    tried=False,
    lacking=when(lambda b, e: len(learnable(b.game, b.hero)) <= b.count(e.verb), "no_lesson"),
)
def _study(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    game.state.agenda.append(Study(game.number(context.hero)))
