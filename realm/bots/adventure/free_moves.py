"""The moves that take no time: equipping, cycling, healing and shopping."""

from collections.abc import Callable, Iterable

from realm.adventure.campaigns import nemesis
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.hirelings import no_room, wage
from realm.adventure.items.gear import too_heavy
from realm.adventure.settlements.town import healing_price, hiring_price, unwilling
from realm.adventure.settlements.trade import price, resale
from realm.bots.adventure.answers import quest_appeal
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.model.rules import Effects
from realm.world.pieces import TOWN


def errand(mind: Evaluator) -> str | None:
    """The most pressing free move, if any is worth making."""
    for word, worth in _ERRANDS if mind.temper.plans else _HABITS:
        rated = [(worth(mind, given), given) for given in mind.offers(word)]
        if rated and (best := max(rated))[0] > 0:
            return f"{word} {best[1]}".strip()
    return None


def shopping(mind: Evaluator) -> float:
    """What the errands that wait in Town would be worth."""
    hero, town, items = mind.hero, mind.state.town, mind.content.item
    junk = [item for item in hero.bag if items[item].slot and _sell(mind, item)]
    worth = sum(resale(mind.content, item) for item in junk) * mind.coin / 2
    if "gold" in mind.wanted:
        worth *= 2 * mind.goal("gold") / mind.coin
    if not mind.temper.plans:
        return worth
    known = (*hero.spells, *mind.state.unearthed)
    offers = [0.0, *(_buy(mind, ware) for ware in town.stalls if ware not in known)]
    if not no_room(mind.game, hero):
        offers += [_hire(mind, ally) for ally in town.benches if not unwilling(mind.game, ally)]
    if not open_quests(mind.game):
        offers += [quest_appeal(mind, quest) / 2 for quest in town.notices]
    return worth + max(offers)


def _equip(mind: Evaluator, item: str) -> float:
    return mind.upgrade(item) - 0.01


def _magic(mind: Evaluator, effects: Effects, price: float) -> float:
    heals = [effect for effect in effects if effect.verb == "heal"]
    if heals and (mind.game.safe(mind.hero.place) or mind.hero.wounds < min(heals[0].amount, 6)):
        return 0.0
    return mind.effects(effects) - price


def _use(mind: Evaluator, item: str) -> float:
    card = mind.content.item[item]
    if card.great and mind.state.goals:
        return 0.0
    # What also works in a fight is kept for one.
    dire = mind.hero.wounds * 3 > mind.hp * 2
    return _magic(mind, card.field, 20 if card.fight and not dire else 1.5)


def _cast(mind: Evaluator, spell: str) -> float:
    # A spell that restores charges would be cast for ever.
    effects = tuple(e for e in mind.content.spell[spell].field if e.verb != "recharge")
    return _magic(mind, effects, 1)


def _cycle(mind: Evaluator, item: str) -> float:
    """Trade away the card that is furthest from being dropped."""
    grade, hero = mind.content.item[item].class_, mind.hero
    return (grade.treasure + grade.rarity - hero.level - 3) * bool(hero.deck.cards())


def _sell(mind: Evaluator, item: str) -> float:
    card = mind.content.item[item]
    if card.great or card.fight or card.field or (not card.slot and (card.rules or card.keywords)):
        return 0.0
    return float(mind.upgrade(item) <= 0.01)


def _buy(mind: Evaluator, ware: str) -> float:
    cost = price(mind.game, mind.hero, ware)
    if cost > mind.spare_gold or ware in mind.hero.bag:
        return 0.0
    if ware in mind.content.spell:
        return mind.spell(ware) - cost * mind.coin
    card = mind.content.item[ware]
    if card.slot:
        if too_heavy(mind.game, mind.at_home, ware):
            return 0.0
        return mind.upgrade(ware) - cost * mind.coin - 2
    if card.great:
        return mind.goal("treasures") - cost * mind.coin
    return float(bool(card.fight) and cost * 4 < mind.spare_gold)


def _hire(mind: Evaluator, ally: str, leader: Adventurer | None = None) -> float:
    hireling, changed = Hireling(ally), (leader or mind.at_home).clone()
    cost, daily = hiring_price(mind.game, mind.hero, ally), wage(mind.game, mind.hero, hireling)
    if cost + 2 * daily > mind.spare_gold:
        return 0.0
    changed.allies.append(hireling)
    changed.kit = None
    return mind.improvement(changed) * 0.6 - (cost + 4 * daily) * mind.coin


def _dismiss(mind: Evaluator, ally: str) -> float:
    """Make room for a better hireling."""
    if mind.hero.place != TOWN or not no_room(mind.game, mind.hero):
        return 0.0
    changed = mind.at_home.clone()
    changed.allies = [each for each in changed.allies if each.card != ally]
    changed.kit = None
    willing = [a for a in mind.state.town.benches if not unwilling(mind.game, a)]
    return max([0.0, *(_hire(mind, a, changed) - 5 for a in willing)])


def _heal(mind: Evaluator, _nothing: str) -> float:
    worth = min(TURN, mind.hero.wounds * mind.wound) + 8 * len(curses(mind.game, mind.hero))
    return worth - healing_price(mind.game, mind.hero) * mind.coin * 1.3


def _rumour(mind: Evaluator, _nothing: str) -> float:
    if nemesis.has_secret(mind.game):
        return float(mind.hero.level > 2)
    return float("treasures" in mind.wanted and mind.spare_gold > 8)


def _accept(mind: Evaluator, quest: str) -> float:
    busy = len(open_quests(mind.game)) >= (2 if "quests" in mind.wanted else 1)
    return 0.0 if busy else quest_appeal(mind, quest)


Errands = Iterable[tuple[str, Callable[[Evaluator, str], float]]]

_HABITS: Errands = (
    ("equip", _equip), ("use", _use), ("cast", _cast), ("sell", _sell), ("buy", _buy),
    ("accept", _accept),
)  # fmt: skip
_ERRANDS: Errands = (
    *_HABITS, ("cycle", _cycle), ("heal", _heal), ("rumour", _rumour), ("hire", _hire),
    ("dismiss", _dismiss),
)  # fmt: skip
