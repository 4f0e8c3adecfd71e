"""Answers to the questions that encounters and levels ask."""

from realm.adventure.campaigns.quests import open_quests
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.items.gear import too_heavy
from realm.adventure.journeys.risk import fight_at, wearing
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.combat.tactics import quick_forecast
from realm.model.characters import STATS
from realm.model.gear import WEAPON


def answer(mind: Evaluator) -> str:
    return max(mind.legal, key=lambda move: _worth(mind, *move.split()[:2]))


def _worth(mind: Evaluator, word: str, card: str = "") -> float:
    task = mind.state.agenda[-1]
    match word:
        case "loot":
            # The finest card first: it has the fewest drops to choose from.
            return 1 + mind.content.item[card].class_.treasure
        case "pick":
            return mind.item(card)
        case "learn":
            return _lesson(mind, card)
        case "accept":
            return quest_appeal(mind, card)
        case "choose":
            return mind.choice(mind.content.traveller[task.cards[0]].choices[card])
        case "ambush":
            outlook = quick_forecast(fight_at(mind.game, task.place, task.cards, hidden=True))
            return 1.0 if outlook.won and outlook.wounds_after < mind.hp - 2 else -1.0
    return 0.0


def quest_appeal(mind: Evaluator, key: str) -> float:
    quest = mind.content.quest[key]
    if quest.task != "cull" and quest.ring > mind.temper.rings:
        return -1.0
    bout = mind.sparring(mind.at_home).bout(quest.foes)
    if not bout.won or bout.wounds > mind.hp:
        return -1.0
    turns = 3 * quest.ring * (2 if quest.task == "fetch" else 1) + len(open_quests(mind.game))
    if quest.days is not None and quest.days * 4 < turns + 4:
        return -1.0
    return (
        mind.quest(key) + mind.spoils(quest.foes) + mind.effects(quest.penalty) - turns * TURN / 3
    )


def _lesson(mind: Evaluator, card: str) -> float:
    changed = mind.at_home.clone()
    changed.kit = None
    if card not in STATS:
        changed.perks += (card,)
        return mind.improvement(changed)
    changed.gains[card] = changed.gains.get(card, 0) + 1
    worth = mind.improvement(changed)
    if not mind.temper.plans:
        return worth
    # A stat is judged with the best weapons still to come, as well as the one in hand.
    hero = mind.hero
    coming = _weapons(mind, changed, [*hero.bag, *hero.hand, *hero.deck.cards()])
    later = [mind.improvement(wearing(mind.game, changed, item)) for item in coming]
    return (worth + max([worth, *later])) / 2


def _weapons(mind: Evaluator, hero: Adventurer, cards: list[str]) -> list[str]:
    items = mind.content.item
    return [
        card
        for card in sorted(set(cards))
        if items[card].slot == WEAPON
        and hero.level - 2 <= items[card].class_.treasure <= hero.level + 2
        and not too_heavy(mind.game, hero, card)
    ]
