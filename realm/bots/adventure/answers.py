"""Answers to the questions that encounters and levels ask."""

from collections.abc import Callable
from operator import itemgetter

from realm.adventure.campaigns.quests import open_quests
from realm.adventure.encounters.encounter import Sighting
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import active_rules, sheet
from realm.adventure.items.gear import too_heavy
from realm.adventure.journeys.risk import fight_at
from realm.bots.adventure.evaluator import TURN, Evaluator
from realm.bots.adventure.gear import change_of_gear
from realm.bots.adventure.story.choices import best_choice
from realm.combat.tactics import quick_forecast
from realm.core.moves import Move
from realm.model.characters import STATS
from realm.model.gear import WEAPON

# What Wits add to approaches, for one who has nothing else.
_PERSUASION = 12.0

Rating = Callable[[Evaluator, Move], float]
# By verb, for features: the worth of an answer, and of a move that takes no time.
ANSWERS: dict[str, Rating] = {}
FREE_MOVES: dict[str, Rating] = {}


def answer(evaluator: Evaluator) -> Move:
    choices = [move for move in evaluator.legal if move.verb == "choose"]
    rated = [best_choice(evaluator, choices)] if choices else []
    rated += [(_worth(evaluator, move), move) for move in evaluator.legal if move not in choices]
    return max(rated, key=itemgetter(0))[1]


def _worth(evaluator: Evaluator, move: Move) -> float:
    if move.verb in ANSWERS:
        return ANSWERS[move.verb](evaluator, move)
    task, card = evaluator.game.task, move.arg
    match move.verb:
        case "loot":
            # The finest card first: it has the fewest drops to choose from.
            return 1 + evaluator.content.item[card].class_.treasure
        case "pick":
            return evaluator.item(card) + evaluator.needed(card, held=False)
        case "learn":
            return _lesson(evaluator, card)
        case "accept":
            return quest_appeal(evaluator, card)
        case "ambush":
            outlook = quick_forecast(
                fight_at(
                    evaluator.game, evaluator.game.question(Sighting).place, task.cards, hidden=True
                )
            )
            return 1.0 if outlook.won and outlook.wounds_after < evaluator.hp - 2 else -1.0
    return 0.0


def quest_appeal(evaluator: Evaluator, key: str) -> float:
    quest = evaluator.content.quest[key]
    if quest.task == "cull" and not evaluator.strategy.fights:
        return -1.0
    if quest.task != "cull" and quest.ring > evaluator.strategy.rings:
        return -1.0
    practice = evaluator.sparring.practice(quest.foes)
    if not practice.won or practice.wounds > evaluator.hp:
        return -1.0
    turns = 3 * quest.ring * (2 if quest.task == "fetch" else 1) + len(open_quests(evaluator.game))
    if quest.days is not None and quest.days * 4 < turns + 4:
        return -1.0
    return (
        evaluator.quest(key)
        + evaluator.spoils(quest.foes)
        + evaluator.effects(quest.penalty)
        - turns * TURN / 3
    )


def _lesson(evaluator: Evaluator, card: str) -> float:
    changed = evaluator.at_home.clone()
    if card not in STATS:
        changed.perks += (card,)
        # Practice fights do not show what can be done on the map.
        before, after = (active_rules(evaluator.game, h).talents for h in (evaluator.hero, changed))
        return evaluator.improvement(changed, closely=True) + 2 * TURN * (len(after) - len(before))
    changed.gains[card] = changed.gains.get(card, 0) + 1
    worth = _training(evaluator, changed, card) + evaluator.plot.one_more(card)
    if not evaluator.strategy.fights:
        return worth + _PERSUASION * (card == "wits")
    if not evaluator.strategy.plans:
        return worth
    # A stat is judged with the best weapons still to come, as well as the one in hand.
    hero = evaluator.hero
    coming = _weapons(evaluator, changed, [*hero.bag, *hero.hand, *hero.deck.cards()])
    later = [change_of_gear(evaluator.content, changed, WEAPON, weapon) for weapon in coming]
    return worth + max([0, *later]) / 2


def _training(evaluator: Evaluator, changed: Adventurer, name: str) -> float:
    """Agility does nothing until it passes a weapon's heft, so each point has a share of that."""
    numbers, trained = sheet(evaluator.game, changed), changed.clone()
    short = max(0, numbers.heft + 1 - numbers.agility) * (name == "agility")
    trained.gains[name] += short
    return evaluator.improvement(trained, closely=True) / (1 + short)


def _weapons(evaluator: Evaluator, hero: Adventurer, cards: list[str]) -> list[str]:
    items = evaluator.content.item
    return [
        card
        for card in sorted(set(cards))
        if items[card].slot == WEAPON
        and hero.level - 2 <= items[card].class_.treasure <= hero.level + 2
        and not too_heavy(evaluator.game, hero, card)
    ]
