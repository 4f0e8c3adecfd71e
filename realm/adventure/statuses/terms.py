"""Ending a boon, afflicting monsters, restoring charges, and followers who go or come back."""

from realm.adventure.base import BaseAdventure
from realm.adventure.heroes import boons, hirelings
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.sheet import MEASURES, charges
from realm.adventure.people.directory import companions
from realm.adventure.rules.context import Context
from realm.adventure.rules.effects import Bill, declare, when
from realm.adventure.statuses import lingering
from realm.adventure.statuses.events import Refreshed
from realm.core.errors import Refused
from realm.model.rules import Effect

MEASURES["under"] = lambda _g, c, boon: boon in c.hero.boons
MEASURES["leads"] = lambda _g, c, card: sum(ally.card == card for ally in c.hero.allies)


@declare("rid", needless=when(lambda b, e: not boons.called(b.game, b.hero, e.ref), "no_change"))
def _rid(game: BaseAdventure, context: Context, effect: Effect) -> None:
    boons.rid(game, context.hero, effect.ref)


def _none_to_afflict(bill: Bill, effect: Effect) -> bool:
    return not lingering.within_reach(bill.game, bill.context.place, effect.ref, effect.amount)


@declare("afflict", steps=60, needless=when(_none_to_afflict, "none_to_afflict"))
def _afflict(game: BaseAdventure, context: Context, effect: Effect) -> None:
    lingering.lay(game, context.place, effect.ref, effect.amount)


def _too_few_charges(bill: Bill, effect: Effect) -> Refused | None:
    held = sum(charges(bill.game, bill.hero, spell) for spell in bill.hero.spells)
    return Refused("few_charges", needed=-effect.amount) if held < -effect.amount else None


@declare(
    "regain",
    bars=_too_few_charges,
    needless=when(lambda b, _e: not any(b.hero.spells.values()), "no_spell_spent"),
)
def _regain(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero, left = context.hero, effect.amount
    for spell in sorted(hero.spells, key=lambda key: (-game.content.spell[key].wits, key)):
        if back := max(-charges(game, hero, spell), min(left, hero.spells[spell])):
            hero.spells[spell] -= back
            left -= back
            game.say(Refreshed(hero.card, spell, back))


def _tally(game: BaseAdventure, hero: Adventurer, card: str) -> tuple[dict[str, int], str]:
    """Where a card's spent charges are counted, and under what key."""
    if card in game.content.spell:
        return hero.spells, card
    if card in game.content.item:
        return game.state.charges.items if card in hero.bag else {}, card
    return game.state.charges.actions, f"{hero.card}/{card}"


def spent(game: BaseAdventure, hero: Adventurer, card: str) -> int:
    tally, key = _tally(game, hero, card)
    return tally.get(key, 0)


@declare("refresh", needless=when(lambda b, e: not spent(b.game, b.hero, e.ref), "no_change"))
def _refresh(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tally, key = _tally(game, context.hero, effect.ref)
    if back := min(effect.amount, tally.get(key, 0)):
        tally[key] -= back
        if not tally[key] and tally is not context.hero.spells:
            del tally[key]
        game.say(Refreshed(context.hero.card, effect.ref, back))


def _follower(hero: Adventurer, card: str) -> Hireling | None:
    """One who was given goes before one who was paid for."""
    free = [ally for ally in hero.allies if ally.card == card and ally.quest is None]
    return min(free, key=lambda ally: (ally.hired, ally.serial), default=None)


@declare(
    "release",
    is_cost=lambda _b, _e: True,
    bars=when(lambda b, e: not _follower(b.hero, e.ref), "not_followed", "ally"),
)
def _release(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if ally := _follower(context.hero, effect.ref):
        hirelings.part(game, context.hero, ally, "dismissed")


def last_fallen(game: BaseAdventure, days: int) -> int | None:
    """The line of the chronicle for the latest hireling who is still dead. Today is one day."""
    state, people = game.state, companions(game.content)
    for at in reversed(range(len(state.annals))):
        entry = state.annals[at]
        if entry.day <= game.day - days:
            break
        if entry.kind == "ally" and entry.card not in people and at not in state.charges.revived:
            return at
    return None


@declare(
    "revive",
    steps=10,
    bars=lambda b, _e: hirelings.no_room(b.game, b.hero),
    lacking=when(lambda b, e: last_fallen(b.game, e.amount) is None, "nobody_fallen"),
)
def _revive(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if (at := last_fallen(game, effect.amount)) is not None:
        if not hirelings.no_room(game, context.hero):
            game.state.charges.revived += (at,)
        hirelings.join(game, context.hero, Hireling(game.state.annals[at].card))
