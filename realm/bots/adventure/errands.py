"""The moves that take no time: equipping, cycling, healing and shopping."""

from collections.abc import Callable, Iterable

from realm.adventure import nemesis
from realm.adventure.boons import curses
from realm.adventure.hirelings import wage
from realm.adventure.party import Hireling
from realm.adventure.quests import open_quests
from realm.adventure.town import healing_price, hiring_price
from realm.adventure.trade import price
from realm.bots.adventure.answers import quest_appeal
from realm.bots.adventure.mind import TURN, Mind
from realm.model.rules import Effects


def errand(mind: Mind) -> str | None:
    """The most pressing free move, if any is worth making."""
    for word, worth in _ERRANDS if mind.temper.plans else _HABITS:
        rated = [(worth(mind, given), given) for given in mind.offers(word)]
        if rated and (best := max(rated))[0] > 0:
            return f"{word} {best[1]}".strip()
    return None


def spare_gold(mind: Mind) -> int:
    """Gold beyond wages to come, and beyond a goal once its day draws near."""
    wages = sum(wage(mind.game, mind.hero, ally) for ally in mind.hero.allies)
    goals = (*mind.state.goals, *mind.unmet.values())
    hoard = max([0, *(goal.amount for goal in goals if goal.word == "gold")])
    return mind.gold - 2 * wages - (hoard if mind.turns_left < 60 else 0)


def _equip(mind: Mind, item: str) -> float:
    return mind.upgrade(item) - 0.01


def _magic(mind: Mind, effects: Effects, price: float) -> float:
    heals = [effect for effect in effects if effect.verb == "heal"]
    if heals and (mind.game.safe(mind.hero.place) or mind.hero.wounds < min(heals[0].amount, 6)):
        return 0.0
    return mind.effects(effects) - price


def _use(mind: Mind, item: str) -> float:
    card = mind.content.item[item]
    if card.great and mind.state.goals:
        return 0.0
    # What also works in a fight is kept for one.
    dire = mind.hero.wounds * 3 > mind.hp * 2
    return _magic(mind, card.field, 20 if card.fight and not dire else 1.5)


def _cast(mind: Mind, spell: str) -> float:
    # A spell that restores charges would be cast for ever.
    effects = tuple(e for e in mind.content.spell[spell].field if e.verb != "recharge")
    return _magic(mind, effects, 1)


def _cycle(mind: Mind, item: str) -> float:
    """Trade away the card that is furthest from being dropped."""
    grade, hero = mind.content.item[item].class_, mind.hero
    return (grade.treasure + grade.rarity - hero.level - 3) * bool(hero.deck.cards())


def _sell(mind: Mind, item: str) -> float:
    card = mind.content.item[item]
    if card.great or card.fight or card.field or (not card.slot and (card.rules or card.keywords)):
        return 0.0
    return float(mind.upgrade(item) <= 0.01)


def _buy(mind: Mind, ware: str) -> float:
    cost = price(mind.game, mind.hero, ware)
    if cost > spare_gold(mind) or ware in mind.hero.bag:
        return 0.0
    if ware in mind.content.spell:
        return mind.spell(ware) - cost * 0.6
    card = mind.content.item[ware]
    if card.slot:
        return mind.upgrade(ware) - cost * 0.6 - 2
    if card.great:
        return mind.goal("treasures") - cost * 0.6
    return float(bool(card.fight) and cost * 4 < spare_gold(mind))


def _hire(mind: Mind, ally: str) -> float:
    hireling, changed = Hireling(ally), mind.at_home.clone()
    cost, daily = hiring_price(mind.game, mind.hero, ally), wage(mind.game, mind.hero, hireling)
    if cost + 2 * daily > spare_gold(mind):
        return 0.0
    changed.allies.append(hireling)
    changed.kit = None
    return mind.improvement(changed) * 0.6 - (cost + 4 * daily) * 0.6


def _heal(mind: Mind, _nothing: str) -> float:
    worth = min(TURN, mind.hero.wounds * mind.wound) + 8 * len(curses(mind.game, mind.hero))
    return worth - healing_price(mind.game, mind.hero) * 0.8


def _rumour(mind: Mind, _nothing: str) -> float:
    if nemesis.has_secret(mind.game):
        return float(mind.hero.level > 2)
    return float("treasures" in mind.unmet and spare_gold(mind) > 8)


def _accept(mind: Mind, quest: str) -> float:
    busy = len(open_quests(mind.game)) >= (2 if "quests" in mind.unmet else 1)
    return 0.0 if busy else quest_appeal(mind, quest)


Errands = Iterable[tuple[str, Callable[[Mind, str], float]]]

_HABITS: Errands = (
    ("equip", _equip), ("use", _use), ("cast", _cast), ("sell", _sell), ("buy", _buy),
    ("accept", _accept),
)  # fmt: skip
_ERRANDS: Errands = (
    *_HABITS, ("cycle", _cycle), ("heal", _heal), ("rumour", _rumour), ("hire", _hire),
)  # fmt: skip
