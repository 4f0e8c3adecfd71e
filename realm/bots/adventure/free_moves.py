"""The moves that take no time: equipping, cycling, healing and shopping."""

from collections.abc import Callable, Iterable

from realm.adventure.campaigns import nemesis
from realm.adventure.campaigns.quests import open_quests
from realm.adventure.heroes.boons import curses
from realm.adventure.heroes.hero import Adventurer, Hireling
from realm.adventure.heroes.hirelings import no_room, wage
from realm.adventure.items.gear import too_heavy
from realm.adventure.places.looking import in_sight
from realm.adventure.settlements.town import healing_price, hiring_price, unwilling
from realm.adventure.settlements.trade import price, resale
from realm.bots.adventure.answers import FREE_MOVES, quest_appeal
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.core.moves import Move
from realm.model.rules import Effects


def free_move(evaluator: Evaluator) -> Move | None:
    """The most pressing free move, if any is worth making."""
    by_verb: dict[str, list[Move]] = {}
    for move in evaluator.legal:
        by_verb.setdefault(move.verb, []).append(move)
    for word, worth in _PLANNED if evaluator.strategy.plans else _HABITS:
        if word in by_verb:
            best = max([(worth(evaluator, move.arg), move) for move in by_verb[word]])
            if best[0] > 0:
                return best[1]
    moves = [m for m in evaluator.legal if m.verb in FREE_MOVES and not _too_soon(evaluator, m)]
    rated = [(FREE_MOVES[move.verb](evaluator, move), move) for move in moves]
    return best[1] if rated and (best := max(rated))[0] > 0 else None


def _too_soon(evaluator: Evaluator, move: Move) -> bool:
    """Whether it would use up a scene whose choice the hero cannot yet take."""
    if move.verb == "talk":
        return any((s.how, s.about) == ("talk", move.arg) for s in evaluator.plot.too_soon)
    if move.verb == "examine":
        sight = in_sight(evaluator.game, evaluator.hero)[move.arg]
        return any((s.how, s.card) == ("look", sight.id) for s in evaluator.plot.too_soon)
    return False


def shopping(evaluator: Evaluator) -> float:
    """What the business that waits in Town would be worth."""
    hero, town, items = evaluator.hero, evaluator.state.town, evaluator.content.item
    junk = [item for item in hero.bag if items[item].slot and _sell(evaluator, item)]
    worth = sum(resale(evaluator.content, item) for item in junk) * evaluator.coin / 2
    if "gold" in evaluator.wanted:
        worth *= 2 * evaluator.goal("gold") / evaluator.coin
    if not evaluator.strategy.plans:
        return worth
    known = (*hero.spells, *evaluator.state.unearthed)
    offers = [0.0, *(_buy(evaluator, ware) for ware in town.stalls if ware not in known)]
    if not no_room(evaluator.game, hero):
        # From afar, the dearest that can be had stands for them all.
        costs = {
            a: _keep(evaluator, a, 2) for a in town.benches if not unwilling(evaluator.game, a)
        }
        if within := [ally for ally in costs if costs[ally] <= evaluator.spare_gold]:
            offers.append(_hire(evaluator, max(within, key=costs.__getitem__)))
    if not open_quests(evaluator.game):
        offers += [quest_appeal(evaluator, quest) / 2 for quest in town.notices]
    return worth + max(offers)


def _equip(evaluator: Evaluator, item: str) -> float:
    return evaluator.upgrade(item) - 0.01


def _magic(evaluator: Evaluator, effects: Effects, price: float) -> float:
    heals = [effect for effect in effects if effect.verb == "heal"]
    if heals and (
        evaluator.game.safe(evaluator.hero.place) or evaluator.hero.wounds < min(heals[0].amount, 6)
    ):
        return 0.0
    return evaluator.effects(effects) - price


def _use(evaluator: Evaluator, item: str) -> float:
    card = evaluator.content.item[item]
    if card.great and evaluator.state.goals:
        return 0.0
    # What also works in a fight is kept for one.
    dire = evaluator.hero.wounds * 3 > evaluator.hp * 2
    keeping = (20 if card.fight and not dire else 1.5) + evaluator.needed(item)
    return _magic(evaluator, card.field, keeping)


def _cast(evaluator: Evaluator, spell: str) -> float:
    # A spell that restores charges would be cast for ever.
    effects = tuple(e for e in evaluator.content.spell[spell].field if e.verb != "recharge")
    return _magic(evaluator, effects, 1)


def _cycle(evaluator: Evaluator, item: str) -> float:
    """Trade away the card that is furthest from being dropped."""
    grade, hero = evaluator.content.item[item].class_, evaluator.hero
    return (grade.treasure + grade.rarity - hero.level - 3) * bool(hero.deck.cards())


def _sell(evaluator: Evaluator, item: str) -> float:
    card = evaluator.content.item[item]
    if card.great or card.fight or card.field or (not card.slot and (card.rules or card.keywords)):
        return 0.0
    return float(evaluator.needed(item) <= 0 and evaluator.upgrade(item) <= 0.01)


def _buy(evaluator: Evaluator, ware: str) -> float:
    cost = price(evaluator.game, evaluator.hero, ware)
    stake, hero = evaluator.plot.stakes.get(ware, 0), evaluator.hero
    if cost <= min(evaluator.gold, 2 * stake - 1) and ware not in (*hero.items(), *hero.spells):
        return stake
    if cost > evaluator.spare_gold or ware in evaluator.hero.bag:
        return 0.0
    if ware in evaluator.content.spell:
        return evaluator.spell(ware) - cost * evaluator.coin
    card = evaluator.content.item[ware]
    if card.slot:
        if too_heavy(evaluator.game, evaluator.at_home, ware):
            return 0.0
        return evaluator.upgrade(ware) - cost * evaluator.coin - 2
    if card.great:
        return evaluator.goal("treasures") - cost * evaluator.coin
    return float(evaluator.strategy.fights and bool(card.fight) and cost * 2 < evaluator.spare_gold)


def _keep(evaluator: Evaluator, ally: str, days: int) -> int:
    """The fee, and wages for so long."""
    game, hero = evaluator.game, evaluator.hero
    return hiring_price(game, hero, ally) + days * wage(game, hero, Hireling(ally))


def _hire(evaluator: Evaluator, ally: str, leader: Adventurer | None = None) -> float:
    if _keep(evaluator, ally, 2) > evaluator.spare_gold:
        return 0.0
    changed = (leader or evaluator.at_home).clone()
    changed.allies.append(Hireling(ally))
    worth = evaluator.improvement(changed) * (0.6 if evaluator.strategy.fights else 0.1)
    worth += 0 if leader else evaluator.plot.one_more("allies")
    return worth - _keep(evaluator, ally, 4) * evaluator.coin


def _dismiss(evaluator: Evaluator, ally: str) -> float:
    """Make room for a better hireling."""
    if evaluator.hero.place != evaluator.game.home or not no_room(evaluator.game, evaluator.hero):
        return 0.0
    changed = evaluator.at_home.clone()
    changed.allies = [each for each in changed.allies if each.card != ally]
    willing = [a for a in evaluator.state.town.benches if not unwilling(evaluator.game, a)]
    return max([0.0, *(_hire(evaluator, a, changed) - 5 for a in willing)])


def _heal(evaluator: Evaluator, _nothing: str) -> float:
    worth = min(TURN, evaluator.hero.wounds * evaluator.wound) + 8 * len(
        curses(evaluator.game, evaluator.hero)
    )
    return worth - healing_price(evaluator.game, evaluator.hero) * evaluator.coin * 1.3


def _rumour(evaluator: Evaluator, _nothing: str) -> float:
    if nemesis.has_secret(evaluator.game):
        return float(evaluator.hero.level > 2)
    return float("treasures" in evaluator.wanted and evaluator.spare_gold > 8)


def _accept(evaluator: Evaluator, quest: str) -> float:
    busy = len(open_quests(evaluator.game)) >= (2 if "quests" in evaluator.wanted else 1)
    return 0.0 if busy and quest not in evaluator.plot.stakes else quest_appeal(evaluator, quest)


Ratings = Iterable[tuple[str, Callable[[Evaluator, str], float]]]

_HABITS: Ratings = (
    ("equip", _equip), ("use", _use), ("cast", _cast), ("sell", _sell), ("buy", _buy),
    ("accept", _accept),
)  # fmt: skip
_PLANNED: Ratings = (
    *_HABITS, ("cycle", _cycle), ("heal", _heal), ("rumour", _rumour), ("hire", _hire),
    ("dismiss", _dismiss),
)  # fmt: skip
