"""What a bot thinks things are worth, in gold, as the game stands.

These bots add floats with `fsum`, because `sum` rounds differently from one Python to the next.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import fsum
from types import MappingProxyType
from typing import NamedTuple

from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.campaigns.deadlines import final_day
from realm.adventure.fights.muster import recruit_foes
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.hirelings import wage
from realm.adventure.heroes.levels import experience, next_level_at
from realm.adventure.heroes.sheet import MEASURES, hit_points, holds, pin, scales, stat
from realm.adventure.items.gear import too_heavy
from realm.adventure.journeys.exploring import recovery
from realm.adventure.journeys.risk import standing_at, wearing
from realm.adventure.rules.context import Context
from realm.adventure.settlements.trade import resale
from realm.adventure.state import Den
from realm.bots.adventure.builds import Build, build_of, trainees
from realm.bots.adventure.gear import Merit, change_of_gear, merits, sparring_danger
from realm.bots.adventure.practice import Sparring
from realm.bots.adventure.story.curiosity import Curiosity
from realm.bots.adventure.story.ends import plays_on, plot_of
from realm.bots.adventure.story.plot import Plot
from realm.bots.adventure.story.steps import TALLIES, Change, change_of
from realm.combat.recruit import Recruit
from realm.core.moves import Move
from realm.model.encounters import Choice
from realm.model.rules import Condition, Conditions, Effect, Effects, leaves

TURN, ENDING = 6.0, 1000.0
# The turns before the end from which gear is also judged against the nemesis.
_PREPARING = 48
_LAST_TURNS = 20
# The last part of a campaign, through which spare gold loses its worth.
_SPENDING = 0.75
# What it costs to win by an ending with the campaign still to play.
_CUT_SHORT = 600.0
_CLOSE = 6.0
_DEAREST_XP = 3.6
# For each point of a goal that is still unmet, and for a point that no goal asks for.
_GOALS = {
    "fame": (3.0, 0.3),
    "notoriety": (5.0, 0.0),
    "gold": (1.5, 1.0),
    "treasures": (70.0, 25.0),
    "discoveries": (9.0, 1.0),
    "quests": (45.0, 4.0),
    "kills": (5.0, 0.0),
}


class Strategy(NamedTuple):
    plans: bool = True
    rings: int = 99
    fights: bool = True
    curiosity: Curiosity = MappingProxyType({})


class Evaluator:
    """One decision's view of a redealt game."""

    def __init__(
        self, game: Adventure, legal: list[Move], strategy: Strategy, worths: "Worths"
    ) -> None:
        self._worths = worths
        self.game, self.legal, self.strategy = game, legal, strategy
        self.state, self.content, self.hero = game.state, game.content, game.hero
        self.hp = hit_points(game, self.hero)
        self.gold = self.state.tally["gold"]
        self._upgrades: dict[str, float] = {}
        self._goals: dict[str, float] = {}
        self._spoils: dict[str, tuple[float, float]] = {}

    @cached_property
    def goals(self) -> Conditions:
        return campaign.goals(self.game)

    @cached_property
    def unmet(self) -> dict[str, Condition]:
        return self._lacking(self.goals)

    def _lacking(self, conditions: Conditions) -> dict[str, Condition]:
        """By word. Of a choice of ways to meet a condition, each is worth having."""
        unmet = tuple(c for c in conditions if not holds(self.game, Context(self.hero), (c,)))
        return {condition.word: condition for condition in leaves(unmet)}

    @cached_property
    def plot(self) -> Plot:
        """A bot that does not plan has no wishes."""
        strategy = self.strategy
        if not strategy.plans:
            return Plot(self.game)
        return plot_of(self.game, strategy.fights, strategy.curiosity)

    @cached_property
    def homeward(self) -> bool:
        """Whether all that is left to do is to be in Town."""
        return list(self.unmet) == ["in_town"] and not nemesis.at_large(self.game)

    @cached_property
    def turns_left(self) -> int:
        last = self.state.last_day
        per_day = self.game.settings.adventure.turns_per_day
        return 999 if last is None else last * per_day - self.state.turn + 1

    @cached_property
    def lingers(self) -> bool:
        """Whether a seeker would rather see more than bring the game to its end."""
        if not self.strategy.curiosity or self.state.last_day is None or not self.plot.novel:
            return False
        return self.turns_left > _LAST_TURNS or bool(self.plot.pressing(["last_stand"]))

    @cached_property
    def wound(self) -> float:
        """What one wound costs: the time to rest it off."""
        return TURN / max(2, recovery(self.game, self.hero)) * 0.8

    @cached_property
    def xp(self) -> float:
        """A point's share of the next level, however dear the pack makes it."""
        level, needed = self.hero.level, next_level_at(self.game, self.hero)
        if needed is None:
            return 0.0
        span = needed - (0, *self.game.settings.levels.xp)[level - 1]
        return min(_DEAREST_XP, (25 + 7 * level) / max(1, span))

    @cached_property
    def spare_gold(self) -> int:
        """Gold beyond wages to come, and beyond a goal once its day draws near."""
        wages = sum(wage(self.game, self.hero, ally) for ally in self.hero.allies)
        goals = leaves((*self.goals, *self._openings))
        hoard = max([0, *(goal.amount for goal in goals if goal.word == "gold")])
        # What a story asks for is put by at once, but a goal only counts at the end.
        asked = (wish.amount for wish in self.plot.pressing(["gold"]) if wish not in goals)
        return self.gold - 2 * wages - max([hoard * (self.turns_left < 60), *asked])

    @cached_property
    def coin(self) -> float:
        """What spending one gold costs: the less, the more there is and the less time to use it."""
        if not self.strategy.plans:
            return 0.6
        final = final_day(self.game)
        time_left = 1 if final is None else max(1, final + 1 - self.game.day) / final
        return 0.6 * 40 / (40 + max(0, self.spare_gold - 20)) * min(1, time_left / _SPENDING)

    @cached_property
    def _openings(self) -> Conditions:
        """What the nemesis's weakness asks for, once it is known."""
        active = nemesis.at_large(self.game)
        if not (active and active.weakness and self.strategy.plans):
            return ()
        rules = self.content.nemesis[active.card].weaknesses[active.weakness].rules
        return tuple(c for rule in rules for c in leaves(rule.if_) if c.word in MEASURES)

    @cached_property
    def wanted(self) -> dict[str, Condition]:
        """The unmet goals, what the story asks for, and what would weaken the nemesis."""
        return self._lacking((*self._openings, *self.plot.pressing(_GOALS))) | self.unmet

    @cached_property
    def lair(self) -> Den | None:
        """The nemesis's den, once it is time to dress for it."""
        active = nemesis.at_large(self.game)
        if not (active and active.lair and self.strategy.plans and self.turns_left < _PREPARING):
            return None
        return next(den for den in self.state.dens[active.lair] if den.kind == "nemesis")

    def goal(self, word: str) -> float:
        if word not in self._goals:
            self._goals[word] = self._goal(word)
        return self._goals[word]

    def _goal(self, word: str) -> float:
        needed, idle = _GOALS[word]
        if word not in self.wanted:
            return idle
        # Goals grow urgent as the days run out, and once there is no fight left to grow for.
        growing = not self.strategy.plans or (self.strategy.fights and nemesis.at_large(self.game))
        return needed * (1 + 20 / (self.turns_left + 10)) * (1 if growing else 2)

    # Builds

    @cached_property
    def at_home(self) -> Adventurer:
        """The hero without a terrain's rule or a passing boon, so that gear is seldom swapped."""
        hero = standing_at(self.hero, self.game.home)
        hero.boons = {boon: last for boon, last in hero.boons.items() if last is None}
        return pin(self.game, hero)

    @cached_property
    def build(self) -> Build:
        return build_of(self.game, self.hero)

    @cached_property
    def sparring(self) -> Sparring:
        return trainees(self.content)(self.build).sparring

    @cached_property
    def lair_foes(self) -> tuple[Recruit, ...]:
        """The foes in the `lair`, if there is one."""
        return self._nemesis_for(self.at_home)

    def _nemesis_for(self, hero: Adventurer) -> tuple[Recruit, ...]:
        lair = self.lair
        return tuple(recruit_foes(self.game, [hero], lair.foes, lair)) if lair else ()

    def _merit(self, build: Build, other: Build | None, foes: tuple[Recruit, ...]) -> Merit:
        sparring, hp, skills = trainees(self.content)(build)
        if other:
            strain = merits(self.content)(build, other).strain
        else:
            strain = sparring.strain(sparring_danger(build.level)) / hp
        return Merit(strain + self._finale(build, foes), skills)

    def _finale(self, build: Build, foes: tuple[Recruit, ...]) -> float:
        """What the nemesis adds to the strain."""
        if not foes:
            return 0.0
        sparring, hp, _ = trainees(self.content)(build)
        duel = sparring.duel(foes)
        return (duel.wounds + duel.rounds) * (1 if duel.won else 2) / 2 / hp

    def improvement(self, changed: Adventurer, closely: bool = False) -> float:
        """The worth of becoming `changed`, a variant of `at_home`.

        Unless judged `closely`, the rules that stay as they are take no part in common fights.
        """
        old, new = self.build, build_of(self.game, changed)
        before = self._merit(old, None if closely else new, self.lair_foes)
        return self._merit(new, None if closely else old, self._nemesis_for(changed)).over(before)

    def upgrade(self, item: str) -> float:
        """The worth of wearing an item now, or a third of it if that takes one more Strength."""
        if item not in self._upgrades:
            self._upgrades[item] = self._upgrade(item)
        return self._upgrades[item]

    def _upgrade(self, item: str) -> float:
        game, card, home = self.game, self.content.item[item], self.at_home
        if card.slot is None or home.equipped.get(card.slot) == item:
            return 0.0
        if too_heavy(game, home, item):
            stronger = home.clone()
            stronger.gains["strength"] = home.gains.get("strength", 0) + 1
            if too_heavy(game, stronger, item):
                return 0.0
            return change_of_gear(self.content, home, card.slot, item) / 3
        worth = change_of_gear(self.content, home, card.slot, item)
        # Before a finale, whatever comes close is tried against the nemesis itself.
        if not (worth > 0 or (self.lair and (worth > -_CLOSE or self._tells(item)))):
            return worth
        changed = pin(game, wearing(game, home, item))
        # What it replaces may have lent the Strength for something else.
        if any(too_heavy(game, changed, other) for other in changed.equipped.values()):
            return 0.0
        if not self.lair:
            return worth
        # What is no better in common fights must at least be better against the nemesis.
        finale = self._finale(build_of(game, changed), self._nemesis_for(changed))
        if worth <= 0 and finale >= self._finale(self.build, self.lair_foes):
            return worth
        return self.improvement(changed, closely=True)

    def _tells(self, item: str) -> bool:
        """Whether wearing it could bear on the nemesis's weakness."""
        words = (item, *self.content.item[item].tags)
        return any(c.word in ("heft", "worn") or c.ref in words for c in leaves(self._openings))

    def item(self, item: str) -> float:
        card = self.content.item[item]
        if card.great:
            return self.goal("treasures")
        return max(resale(self.content, item), self.upgrade(item), 6.0 * bool(card.fight))

    def spell(self, spell: str) -> float:
        card = self.content.spell[spell]
        if card.wits > stat(self.game, self.at_home, "wits") or spell in self.hero.spells:
            return 0.0
        changed = self.at_home.clone()
        changed.spells[spell] = 0
        heals = sum(effect.verb == "heal" for effect in card.field)
        return (self.improvement(changed) / 2 if card.fight else 0) + 20 * heals

    # Cards

    def effects(self, effects: Effects) -> float:
        if not effects:
            return 0.0
        worths = []
        for written in effects:
            effect = written.bound(scales(self.game, self.hero)) if written.scale else written
            worth = self._worths[effect.verb](self, effect)
            # What the story asks of a tally is weighed as a goal.
            if effect.verb not in TALLIES and (change := change_of(self.content, effect)):
                worth += self.plot.worth(change)
            worths.append(worth)
        return fsum(worths)

    def needed(self, item: str, held: bool = True) -> float:
        """What it is worth to the story to come by an item or, if it is `held`, to keep it."""
        worth = self.plot.worth(Change(("has", item), int(not held)))
        return -worth if held else worth

    def ending(self, key: str) -> float:
        """A seeker would rather lose in a new way than win in an old one."""
        sought = self.strategy.curiosity.get(("ending", key), 0)
        if not self.content.ending[key].won:
            return 25 * sought - ENDING
        return 25 * sought + (-_CUT_SHORT if plays_on(self.game) else ENDING)

    def choice(self, choice: Choice) -> float:
        luck = choice.chance * self.effects(choice.then)
        return (
            self.effects(choice.do)
            + (luck + (100 - choice.chance) * self.effects(choice.else_)) / 100
        )

    def spoils(self, foes: Iterable[str]) -> float:
        total = 0.0
        for foe in foes:
            if foe not in self._spoils:
                card = self.content.monster[foe]
                self._spoils[foe] = (
                    self.xp * experience(self.game, self.hero, card.danger) + self.goal("kills"),
                    self.effects(card.reward) + (1 + card.loot.treasure / 3 if card.loot else 0),
                )
            kill, loot = self._spoils[foe]
            total = total + kill + loot
        return total

    def quest(self, key: str) -> float:
        quest = self.content.quest[key]
        asked = any(goal.word == "done" and goal.ref == key for goal in self.unmet.values())
        stake = max(60 * asked, self.plot.stakes.get(key, 0))
        return self.goal("quests") + self.effects(quest.reward) + stake


# What each effect of the map is worth.
Worths = dict[str, Callable[[Evaluator, Effect], float]]
