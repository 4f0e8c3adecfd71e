"""Each `world` effect of the vocabulary: what it does, its steps, and how an offer prices it."""

from collections.abc import Callable, Iterable
from typing import Any

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import quests
from realm.adventure.campaigns.deadlines import in_time
from realm.adventure.encounters import sites
from realm.adventure.encounters.encounter import Summons
from realm.adventure.events import Changed, Exhausted
from realm.adventure.heroes import boons, hirelings, levels, tally
from realm.adventure.heroes.hero import Hireling
from realm.adventure.heroes.sheet import hit_points, own_stat
from realm.adventure.items import gear
from realm.adventure.journeys import prowling
from realm.adventure.journeys.exploring import enter
from realm.adventure.journeys.places import survey
from realm.adventure.rules.context import Context
from realm.adventure.settlements.trade import learn_spell
from realm.core.errors import Refused
from realm.core.records import frozen
from realm.model.characters import STATS
from realm.model.rules import Effect, Effects


class Bill:
    """An offer that is being priced, in a game where the effects in `past` have been tried."""

    def __init__(self, game: BaseAdventure, context: Context, effects: Effects) -> None:
        self.game, self.context, self.hero = game, context, context.hero
        self.effects = effects
        self.past: list[Effect] = []
        # Gold that is due, and has not been taken from the purse.
        self.owed = 0
        # As they were before any effect, for a refusal to speak of.
        self.first_game, self.first_hero = game, context.hero

    def count(self, verb: str) -> int:
        return sum(effect.verb == verb for effect in self.past)


# An action may yield triggers. The rules of each are run before it goes on.
Action = Callable[[BaseAdventure, Context, Effect], Iterable[str] | None]
Test = Callable[[Bill, Effect], Any]
Check = Callable[[Bill, Effect], Refused | None]


@frozen
class WorldEffect:
    does: Action
    # The work that it counts as, and more for each point of its size.
    steps: int = 1
    steps_each: int = 0
    # The trigger that it can set off again and again, if any. Levels and quests run out.
    renews: str = ""
    # Whether several side by side raise one question, so that none waits for the one before.
    joins: bool = False
    # Whether it waits for the rest of its list.
    last: bool = False
    # Whether pricing carries it out. What is hidden, asks a question or takes time is only counted.
    tried: bool = True
    # Whether it only takes its size in gold, which pricing can note without trying it.
    owes: bool = False
    is_cost: Test = lambda _bill, effect: effect.amount < 0
    # Whether it brings foes, which are neither a cost nor a gain.
    hostile: bool = False
    # Why the hero cannot pay it, or could not take it even as a gift.
    bars: Check | None = None
    # Why it cannot be delivered, which spoils any bargain.
    lacking: Check | None = None
    # Why it would change nothing, which spoils only a bargain with nothing else in it.
    needless: Check | None = None


WORLD_EFFECTS: dict[str, WorldEffect] = {}


def steps(effect: Effect) -> int:
    rule = WORLD_EFFECTS[effect.verb]
    return rule.steps + (rule.steps_each and rule.steps_each * max(0, effect.amount))


def declare(*verbs: str, **traits: Any) -> Callable[[Action], Action]:
    def register(does: Action) -> Action:
        WORLD_EFFECTS.update(dict.fromkeys(verbs, WorldEffect(does, **traits)))
        return does

    return register


def when(test: Test, rule: str, fact: str = "") -> Check:
    """Refuse by `rule` if the test holds. `fact` is its name for what the effect names."""
    return lambda b, e: Refused(rule, **({fact: e.ref} if fact else {})) if test(b, e) else None


def _always(_bill: Bill, _effect: Effect) -> bool:
    return True


NOTHING = when(lambda _b, e: not e.amount, "no_change")


# Gold and renown


def _too_dear(bill: Bill, due: int, wagers: int) -> Refused | None:
    due += bill.owed + wagers * bill.game.settings.town.stake
    short = due - bill.game.state.tally["gold"]
    if short <= 0:
        return None
    later = sum(e.amount for e in bill.effects[len(bill.past) + 1 :] if e.verb == "pay")
    gold = bill.first_game.state.tally["gold"]
    return Refused("too_dear", price=gold + short + later, gold=gold)


def staked(bill: Bill, wagers: int) -> Refused | None:
    return _too_dear(bill, 0, wagers)


def _eats_stake(bill: Bill, effect: Effect) -> Refused | None:
    wagers = bill.game.settings.town.stake and bill.count("wager")
    return _too_dear(bill, -effect.amount, wagers) if wagers else None


@declare("gold", bars=_eats_stake, needless=NOTHING)
@declare("fame", needless=NOTHING)
@declare(
    "notoriety",
    is_cost=lambda _b, _e: False,
    needless=when(lambda b, e: e.amount < 0 and not b.game.state.tally[e.verb], "no_change"),
)
def _tally(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tally.add(game, context.hero, effect.verb, effect.amount)


@declare(
    "pay", owes=True, is_cost=_always, bars=lambda b, e: _too_dear(b, e.amount, b.count("wager"))
)
def _pay(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tally.add(game, context.hero, "gold", -effect.amount)


def _best_standing(bill: Bill, effect: Effect) -> bool:
    return bill.game.state.standing[effect.ref] >= bill.game.settings.adventure.standing


@declare("standing", needless=when(_best_standing, "best_standing", "faction"))
def _standing(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tally.shift_standing(game, context.hero, effect.ref, effect.amount)


@declare("discovery", renews="discover")
def _discovery(game: BaseAdventure, context: Context, effect: Effect) -> Iterable[str]:
    tally.add(game, context.hero, "discoveries", effect.amount)
    return ("discover",)


# The hero


def _unhurt(bill: Bill, effect: Effect) -> Refused | None:
    return NOTHING(bill, effect) if tally.party_wounds(bill.hero) else Refused("no_wounds")


@declare("heal", needless=_unhurt)
def _heal(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tally.heal(game, context.hero, effect.amount)


def _would_kill(bill: Bill, effect: Effect) -> Refused | None:
    short = abs(effect.amount) - (hit_points(bill.game, bill.hero) - bill.hero.wounds)
    if short < 0:
        return None
    left = hit_points(bill.first_game, bill.first_hero) - bill.first_hero.wounds
    return Refused("would_kill", wounds=left + short)


@declare("wound", is_cost=_always, bars=_would_kill)
def _wound(game: BaseAdventure, context: Context, effect: Effect) -> None:
    tally.wound(game, context.hero, effect.amount)


def _past_limit(bill: Bill, effect: Effect) -> Refused | None:
    most = levels.stat_limit(bill.game, bill.hero)
    if own_stat(bill.game, bill.hero, effect.verb) + effect.amount > most:
        return Refused("stat_limit", stat=effect.verb.capitalize(), most=most)
    return None


@declare(*STATS, lacking=_past_limit)
@declare("hp", bars=lambda b, e: _would_kill(b, e) if e.amount < 0 else None)
def _train(game: BaseAdventure, context: Context, effect: Effect) -> None:
    levels.train(game, context.hero, effect.verb, effect.amount)


@declare("xp", needless=NOTHING)
def _xp(game: BaseAdventure, context: Context, effect: Effect) -> Iterable[str]:
    return levels.earn(game, context.hero, effect.amount)


@declare("spell", bars=when(lambda b, e: e.ref in b.hero.spells, "spell_known", "spell"))
def _spell(game: BaseAdventure, context: Context, effect: Effect) -> None:
    learn_spell(game, context.hero, effect.ref)


@declare("recharge", needless=when(lambda b, _e: not any(b.hero.spells.values()), "no_spell_spent"))
def _recharge(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    tally.recharge(game, context.hero)


@declare(
    "ally",
    bars=lambda b, e: hirelings.no_room(b.game, b.hero) or hirelings.unavailable(b.game, e.ref),
)
def _ally(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hirelings.join(game, context.hero, Hireling(effect.ref))


def _fresh(bill: Bill, effect: Effect) -> bool:
    turns = bill.game.content.boon[effect.ref].turns or 0
    return turns > 0 and bill.hero.boons.get(effect.ref) == bill.game.state.turn + turns


@declare(
    "boon",
    is_cost=lambda b, e: b.game.content.boon[e.ref].curse,
    lacking=when(lambda b, e: b.hero.boons.get(e.ref, 0) is None, "boon_held", "boon"),
    needless=when(_fresh, "boon_held", "boon"),
)
def _boon(game: BaseAdventure, context: Context, effect: Effect) -> None:
    boons.bestow(game, context.hero, effect.ref)


@declare("cure", needless=when(lambda b, _e: not boons.curses(b.game, b.hero), "no_curse"))
def _cure(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    boons.cure(game, context.hero)


# Items


def _unearthed(bill: Bill, effect: Effect) -> bool:
    # A treasure drawn by lot could be this very one.
    great = bill.game.content.item[effect.ref].great
    return great and (effect.ref in bill.game.state.unearthed or bill.count("treasure") > 0)


@declare("item", lacking=when(_unearthed, "one_of_a_kind", "item"))
def _item(game: BaseAdventure, context: Context, effect: Effect) -> None:
    gear.gain_item(game, context.hero, effect.ref)


def _not_carried(bill: Bill, effect: Effect) -> Refused | None:
    item = effect.ref
    if item in bill.hero.items():
        return None
    if carried := bill.first_hero.items().count(item):
        return Refused("too_few", item=item, needed=bill.effects.count(effect), carried=carried)
    return Refused("not_carried", item=item)


@declare("give", is_cost=_always, bars=_not_carried)
def _give(game: BaseAdventure, context: Context, effect: Effect) -> None:
    gear.lose_item(game, context.hero, effect.ref)


def _no_items(bill: Bill, rarity: int) -> Refused | None:
    content = bill.game.content
    fit = any(content.item[key].class_.rarity <= rarity for key in levels.draftable(content))
    return None if fit else Refused("no_items")


@declare("find", steps=30, tried=False, lacking=lambda b, _e: _no_items(b, 1))
def _find(game: BaseAdventure, context: Context, effect: Effect) -> None:
    if found := levels.items_near(game.content, effect.amount, 1, game.state.streams["gear"], 1):
        gear.gain_item(game, context.hero, found[0], drawn=True)
    else:
        game.say(Exhausted("find"))


@declare("draft", tried=False, lacking=lambda b, _e: _no_items(b, levels.finest(b.game, b.hero)))
def _draft(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    game.state.agenda.append(levels.Draft(game.number(context.hero)))


def _buried(game: BaseAdventure) -> list[str]:
    unearthed = game.state.unearthed
    return sorted(
        key for key, item in game.content.item.items() if item.great and key not in unearthed
    )


@declare(
    "treasure",
    steps=30,
    tried=False,
    lacking=when(lambda b, e: len(_buried(b.game)) <= b.count(e.verb), "no_treasure"),
)
def _treasure(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    if found := game.state.streams["story"].sample(_buried(game), 1):
        gear.gain_item(game, context.hero, found[0], drawn=True)
    else:
        game.say(Exhausted("treasure"))


# The story and the map


@declare(
    "quest",
    steps=30,
    tried=False,
    bars=when(lambda b, e: e.ref in b.game.state.journal or e in b.past, "quest_taken", "quest"),
    lacking=when(lambda b, e: not in_time(b.game, e.ref, b.hero.place), "no_time", "quest"),
)
def _quest(game: BaseAdventure, context: Context, effect: Effect) -> None:
    quests.begin(game, context.hero, effect.ref)


@declare("mark", needless=when(lambda b, e: e.ref in b.game.state.marks, "no_change"))
def _mark(game: BaseAdventure, _context: Context, effect: Effect) -> None:
    if effect.ref not in game.state.marks:
        game.state.marks += (effect.ref,)


@declare(
    "rumour",
    steps=100,
    tried=False,
    lacking=when(lambda b, e: sites.rumours_left(b.game) <= b.count(e.verb), "no_rumours"),
)
def _rumour(game: BaseAdventure, _context: Context, _effect: Effect) -> None:
    sites.tell_rumour(game)


@declare("survey", steps_each=400, tried=False, needless=NOTHING)
def _survey(game: BaseAdventure, context: Context, effect: Effect) -> None:
    for _ in range(effect.amount):
        survey(game, context.place)


@declare("home", needless=when(lambda b, _e: b.hero.place == b.game.home, "in_town"))
def _home(game: BaseAdventure, context: Context, _effect: Effect) -> None:
    hero = context.hero
    # A flight or a sneak that was under way has no road left to follow.
    if hero.step in ("flee", "creep"):
        hero.step = "stay"
    if hero.place != game.home:
        enter(game, hero, game.home, "home")
        quests.arrive(game, hero)


@declare("delay", steps_each=15, tried=False, is_cost=_always)
def _delay(game: BaseAdventure, context: Context, effect: Effect) -> None:
    hero = context.hero
    # A hero who is already losing turns loses no more, so the player always moves again.
    if hero.step != "wait" and effect.amount > 0:
        hero.delay += effect.amount
        game.say(Changed(hero.card, "delay", effect.amount))


@declare("days", lacking=when(lambda b, _e: b.game.state.last_day is None, "no_day_limit"))
def _days(game: BaseAdventure, context: Context, effect: Effect) -> None:
    state = game.state
    if state.last_day is not None:
        amount = max(effect.amount, game.day - state.last_day)
        state.last_day += amount
        game.say(Changed(context.hero.card, "days", amount))


@declare("summon", steps=10, renews="victory", joins=True, tried=False, hostile=True)
def _summon(game: BaseAdventure, context: Context, effect: Effect) -> None:
    agenda, number = game.state.agenda, game.number(context.hero)
    # Monsters that are summoned together fight together.
    joined = agenda and isinstance(agenda[-1], Summons) and agenda[-1].hero == number
    agenda.append(Summons(number, (*(agenda.pop().cards if joined else ()), effect.ref)))


@declare("prowler", steps=30, tried=False, hostile=True)
def _prowler(game: BaseAdventure, context: Context, effect: Effect) -> None:
    prowling.release(game, context.place, effect.ref)
