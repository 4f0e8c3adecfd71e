"""Whether a list of effects can be paid for in full, and delivered in full.

The effects are tried in order on a copy of the game, so each meets what the earlier ones left.
"""

from collections import Counter
from typing import Literal

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis
from realm.adventure.campaigns.deadlines import in_time
from realm.adventure.heroes.health import fit_wounds
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.hirelings import no_room
from realm.adventure.heroes.levels import draftable, stat_limit
from realm.adventure.heroes.sheet import hit_points, own_stat, sized
from realm.adventure.heroes.tally import party_wounds
from realm.adventure.rules import chains
from realm.core.errors import Refused
from realm.model.characters import STATS
from realm.model.rules import Effect, Effects
from realm.world.pieces import TOWN

# What is spent besides the costs among the effects.
Spent = Literal["item", "charge", "turn"] | None

# Counted and not tried: what they bring is hidden, or comes after the list.
_COUNTED = ("find", "treasure", "draft", "rumour", "quest", "survey", "prowler", "summon", "wager")
_COSTS = ("pay", "give", "wound", "delay")
_FOES = ("summon", "prowler")
# Every offer is tried before every move, so a trial gives up early on a long chain of rules.
_TRIAL_STEPS = 5000


def unaffordable(
    table: BaseAdventure,
    hero: Adventurer,
    effects: Effects,
    spent: Spent = None,
    gamble: bool = False,
) -> Refused | None:
    """Why the hero cannot meet these effects' costs, or would not get what they pay for.

    `gamble` says that these are the effects of bad luck, which need not be of any use.
    """
    try:
        return _Bill(table, hero, effects, chains.Budget(_TRIAL_STEPS)).refusal(spent, gamble)
    except chains.Overrun:
        return _Bill(table, hero, effects, chains.Budget(last=True)).refusal(spent, gamble)


def rumours_left(table: BaseAdventure) -> int:
    sites = table.content.site
    left = sum(card in sites for card in table.state.encounters.cards())
    if threat := nemesis.at_large(table):
        weak = threat.weakness is None and bool(table.content.nemesis[threat.card].weaknesses)
        left += (threat.lair is None) + weak
    return left


class _Bill:
    def __init__(
        self, table: BaseAdventure, hero: Adventurer, effects: Effects, budget: chains.Budget
    ) -> None:
        self.gold = table.state.tally["gold"]
        self.left = hit_points(table, hero) - hero.wounds
        self.carried = hero.items()
        if len(effects) > 1:
            number, hero, table = table.number(hero), hero.clone(), table.clone()
            table.state.heroes[number], table.budget = hero, budget
        self.table, self.hero, self.effects = table, hero, effects
        # By verb and what it names, the effects so far.
        self.seen: Counter[tuple[str, str]] = Counter()
        self.stake = 0

    def refusal(self, spent: Spent, gamble: bool) -> Refused | None:
        table, hero = self.table, self.hero
        lacking = needless = None
        paid, gains, steps = spent in ("item", "charge"), gamble, 0
        for at, written in enumerate(self.effects, 1):
            effect = sized(table, hero, written)
            if (steps := steps + chains.steps(effect)) > chains.MOST_STEPS:
                return Refused("too_much")
            if refused := self._unpayable(effect) or self._unwanted(effect):
                return refused
            if self._is_cost(effect):
                paid = True
            elif idle := self._needless(effect):
                needless = needless or idle
            else:
                gains = gains or effect.verb not in _FOES
                lacking = lacking or self._lacking(effect)
            self.seen[effect.verb, effect.ref] += 1
            if at < len(self.effects) and effect.verb not in _COUNTED:
                table.enact(hero, (effect,))
                fit_wounds(table, hero)
        if lacking and (paid or spent):
            return lacking
        # A turn may be idled away on a top-up, as it may on a rest.
        return needless if paid and not gains else None

    def _is_cost(self, effect: Effect) -> bool:
        if effect.verb == "boon":
            return self.table.content.boon[effect.ref].curse
        if effect.verb == "notoriety":
            return False
        return effect.verb in _COSTS or effect.amount < 0

    def _unpayable(self, effect: Effect) -> Refused | None:
        table, hero, verb = self.table, self.hero, effect.verb
        if verb == "give" and effect.ref not in hero.items():
            if carried := self.carried.count(effect.ref):
                needed = sum(other == effect for other in self.effects)
                return Refused("too_few", item=effect.ref, needed=needed, carried=carried)
            return Refused("not_carried", item=effect.ref)
        if verb == "wound" or (verb == "hp" and effect.amount < 0):
            short = abs(effect.amount) - (hit_points(table, hero) - hero.wounds)
            if short >= 0:
                return Refused("would_kill", wounds=self.left + short)
        if verb in ("pay", "wager") or (verb == "gold" and self.stake):
            self.stake += table.settings.town.stake if verb == "wager" else 0
            due = {"pay": effect.amount, "gold": -effect.amount}.get(verb, 0)
            if (short := due + self.stake - table.state.tally["gold"]) > 0:
                later = sum(
                    e.amount for e in self.effects[self.seen.total() + 1 :] if e.verb == "pay"
                )
                return Refused("too_dear", price=self.gold + short + later, gold=self.gold)
        return None

    def _unwanted(self, effect: Effect) -> Refused | None:
        """What the hero could not take on even as a gift."""
        table, hero, verb, ref = self.table, self.hero, effect.verb, effect.ref
        if verb == "ally":
            return no_room(table, hero)
        if verb == "spell" and ref in hero.spells:
            return Refused("spell_known", spell=ref)
        if verb == "quest" and (ref in table.state.journal or self.seen[verb, ref]):
            return Refused("quest_taken", quest=ref)
        if verb == "wager":
            if table.state.town.wager_day == table.day or any(v == verb for v, _ in self.seen):
                return Refused("one_wager")
            # Only the duels have decks.
            if not getattr(table.content, f"{ref}_deck", True):
                return Refused("no_duel_deck", game=ref)
        return None

    def _lacking(self, effect: Effect) -> Refused | None:
        """Goods that cannot be delivered, any one of which spoils the bargain."""
        table, hero, verb, ref = self.table, self.hero, effect.verb, effect.ref
        state, items = table.state, table.content.item
        if verb == "item" and items[ref].great:
            # A treasure drawn by lot could be this very one.
            if ref in state.unearthed or self.seen["treasure", ""]:
                return Refused("one_of_a_kind", item=ref)
        elif verb == "treasure":
            left = sum(item.great and key not in state.unearthed for key, item in items.items())
            if left <= self.seen[verb, ref]:
                return Refused("no_treasure")
        elif verb == "rumour":
            if rumours_left(table) <= self.seen[verb, ref]:
                return Refused("no_rumours")
        elif verb in ("find", "draft"):
            finest = 2 if verb == "draft" and hero.level > table.settings.levels.beneath else 1
            if not any(items[key].class_.rarity <= finest for key in draftable(table.content)):
                return Refused("no_items")
        elif verb in STATS:
            if own_stat(table, hero, verb) + effect.amount > (most := stat_limit(table, hero)):
                return Refused("stat_limit", stat=verb.capitalize(), most=most)
        elif verb == "quest" and not in_time(table, ref, hero.place):
            return Refused("no_time", quest=ref)
        elif verb == "days" and state.last_day is None:
            return Refused("no_day_limit")
        elif verb == "boon" and ref in hero.boons and hero.boons[ref] is None:
            return Refused("boon_held", boon=ref)
        return None

    def _needless(self, effect: Effect) -> Refused | None:
        """What tops up something that is full, and spoils only a bargain with nothing else."""
        table, hero, verb, ref = self.table, self.hero, effect.verb, effect.ref
        state, boons = table.state, table.content.boon
        if verb == "heal" and not party_wounds(hero):
            return Refused("no_wounds")
        if verb in ("heal", "xp", "gold", "fame", "survey") and not effect.amount:
            return Refused("no_change")
        if verb == "cure" and not any(boons[boon].curse for boon in hero.boons):
            return Refused("no_curse")
        if verb == "recharge" and not any(hero.spells.values()):
            return Refused("no_spell_spent")
        if verb == "home" and hero.place == TOWN:
            return Refused("in_town")
        if verb == "standing" and state.standing[ref] >= table.settings.adventure.standing:
            return Refused("best_standing", faction=ref)
        if verb == "boon" and (turns := boons[ref].turns):
            if hero.boons.get(ref) == state.turn + turns:
                return Refused("boon_held", boon=ref)
        elif (verb == "mark" and ref in state.marks) or (
            verb == "notoriety" and effect.amount < 0 and not state.tally[verb]
        ):
            return Refused("no_change")
        return None
