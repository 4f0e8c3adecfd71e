"""Meeting monsters: ways past them, routs, and defeat short of death."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error, listed, warning
from realm.model.encounters import Monster
from realm.model.fields import Count, Entry, MonsterId, Percent, Positive, Range, Word
from realm.model.rules import Rules, WorldConditions, WorldEffects

# What an approach's odds can grow with. Each is a condition's count.
LEVERS = ("strength", "agility", "wits", "level", "fame", "notoriety", "allies", "worn")
FOES = "{foes}"

Points = Annotated[int, Range(-100, 100)]
Outcome = Literal["pass", "rid", "slip", "steal", "lure", "snare", "capture"]


def _prose(key: str, text: str) -> Flaws:
    if "{" in text.replace(FOES, ""):
        yield Flaw((key,), f"`{FOES}` is the only name that this prose can hold", "reword it")


# Every reaction asks, of the same packs.
@lru_cache(maxsize=1)
def monster_tags(packs: Packs) -> list[str]:
    return sorted({tag for monster in packs.table("monster").values() for tag in monster.tags})


@frozen(kw_only=True, repr=False, eq=False)
class Reaction(Entry):
    """What applies to some monsters and not to others."""

    tags: Annotated[
        tuple[Word, ...],
        "It suits a monster with any of these tags. With no `tags` or `monsters`, it suits all.",
    ] = ()
    monsters: Annotated[
        tuple[MonsterId, ...], "It suits these too. A nemesis is suited only if it is named here."
    ] = ()
    unless: Annotated[tuple[Word, ...], "Tags that rule out a monster which is not named."] = ()
    if_: Annotated[WorldConditions, "It applies only while these hold."] = ()

    def in_supply(self) -> bool:
        return True

    def suits(self, monster: Monster, nemeses: Collection[str]) -> bool:
        if monster.id in self.monsters:
            return True
        if monster.id in nemeses or any(tag in self.unless for tag in monster.tags):
            return False
        return any(tag in self.tags for tag in monster.tags) or not (self.tags or self.monsters)

    @error
    def _names_real_tags(self, packs: Packs) -> Flaws:
        known = monster_tags(packs)
        for key in ("tags", "unless"):
            for index, tag in enumerate(getattr(self, key)):
                if tag not in known:
                    fix = "give it to a monster, or take it out"
                    yield Flaw((key, index), f"no monster has the tag `{tag}`", fix, (tag, known))
                elif key == "tags" and tag in self.unless:
                    yield Flaw((key, index), f"`{tag}` is also in `unless`", "take one of them out")
        if self.unless and self.monsters and not self.tags:
            yield Flaw(("unless",), "`unless` rules out no named monster", "take it out")


@frozen(kw_only=True)
class Edge:
    """A change to an approach's odds."""

    if_: Annotated[WorldConditions, "While these hold."]
    add: Annotated[Points, "This is added to the chance."]


@frozen(kw_only=True, repr=False, eq=False)
class Approach(Reaction):
    """A way past foes, which the player may `try` once in a meeting, before the first blow."""

    outcome: Annotated[
        Outcome,
        "What success does. `pass`: they go their way, unless they have a den to keep. `rid`: they "
        "are gone for good, which clears a den and counts for quests. `slip`: they stay on the "
        "map. `steal`: the hoard or prize that they guard is taken, and they prowl. `lure`: they "
        "are led into other prowlers nearby. `snare`: they are led into a trap met nearby. "
        "`capture`: the party fights, and if it wins they may be taken alive.",
    ] = "pass"
    band: Annotated[bool, "Whether the whole band follows, if it suits the most dangerous."] = False
    prowlers: Annotated[bool, "Whether it is only for monsters that were left on the map."] = False
    hidden: Annotated[bool, "Whether it is not shown at all while it is closed."] = False
    price: Annotated[Count, "Gold to pay for each point of the foes' danger."] = 0
    do: Annotated[WorldEffects, "What surely happens, such as a cost."] = ()
    chance: Annotated[Percent, "The odds, before all that changes them."] = 100
    per: Annotated[
        dict[Word, Points],
        "Added to the odds for each point of `strength`, `agility`, `wits`, `level`, `fame`, "
        "`notoriety`, `allies` or `worn`.",
    ] = Factory(dict)
    per_danger: Annotated[Percent, "Taken off the odds for each point of the foes' danger."] = 0
    edges: Annotated[tuple[Edge, ...], "Other changes to the odds."] = ()
    wary: Annotated[
        Percent, "Taken off the odds for each time that it has worked on such a monster."
    ] = 0
    success: Annotated[str, "Prose for success. `{foes}` stands for their names."]
    then: Annotated[WorldEffects, "What success also brings."] = ()
    xp: Annotated[Percent, "The share of a fight's experience that success gives."] = 100
    loot: Annotated[bool, "Whether success gives the monsters' drops."] = False
    reward: Annotated[bool, "Whether success gives each monster's `reward`."] = False
    failure: Annotated[str, "Prose for failure, if it can fail."] = ""
    else_: Annotated[WorldEffects, "What failure costs, besides the fight."] = ()
    rules: Annotated[
        Rules, "The hero's rules in the fight that follows a failure, or in that of a `capture`."
    ] = ()
    patient: Annotated[bool, "Whether other approaches stay open after it fails."] = False

    @property
    def sure(self) -> bool:
        return self.chance == 100 and not (self.per or self.per_danger or self.edges or self.wary)

    @property
    def match(self) -> str:
        """The match that must be won for it to succeed, if any."""
        return next((effect.ref for effect in self.do if effect.verb == "play"), "")

    @error
    def _uses_its_fields(self, _: Packs) -> Flaws:
        yield from _prose("success", self.success)
        yield from _prose("failure", self.failure)
        for word in self.per:
            if word not in LEVERS:
                cause, fix = f"the odds cannot grow with `{word}`", f"name {listed(LEVERS, 'or')}"
                yield Flaw(("per", word), cause, fix, (word, LEVERS), in_key=True)
        capture = self.outcome == "capture"
        if capture and self.match:
            yield Flaw(("do",), "a `capture` is decided by its fight", "take out `play`")
        if self.sure and not self.match:
            for key in ("failure", "else_", "patient", *["rules"] * (not capture)):
                if getattr(self, key):
                    cause = f"`{key.strip('_')}` is never used, since the approach cannot fail"
                    yield Flaw((key.strip("_"),), cause, "give a `chance` below 100")
        elif not self.failure:
            yield Flaw(("name",), "the approach can fail, and has no prose for it", "add `failure`")
        if capture and (self.patient or self.loot or self.reward or self.xp != 100):
            cause = "a `capture` is a fight, with a fight's experience, drops and rewards"
            yield Flaw(("outcome",), cause, "take out `xp`, `loot`, `reward` and `patient`")

    @warning
    def _can_succeed(self, _: object) -> Flaws:
        gains = [*self.per.values(), *(edge.add for edge in self.edges)]
        if not self.chance and max(gains, default=0) <= 0:
            yield Flaw(("chance",), "the approach never succeeds", "give a `chance` above 0")


@frozen(kw_only=True, repr=False, eq=False)
class Rout(Reaction):
    """Foes that could hurt nobody run off unasked, leaving their drops. Nobody is killed."""

    says: Annotated[str, "The one line that tells it. `{foes}` stands for their names."]
    reward: Annotated[bool, "Whether it gives each monster's `reward`."] = False

    @error
    def _reads(self, _: Packs) -> Flaws:
        yield from _prose("says", self.says)


@frozen(kw_only=True, repr=False, eq=False)
class Defeat(Reaction):
    """What befalls fallen heroes in place of death. It must suit the most dangerous foe."""

    says: Annotated[str, "Prose for it. `{foes}` stands for their names."]
    fate: Annotated[str, "What the hero is, as forecasts say it: `robbed`, `taken captive`."]
    rescuer: Annotated[bool, "Whether it takes a hireling who is still standing."] = False
    carried: Annotated[
        bool, "Whether the hero wakes a clearing nearer Town. If not, it is the foes who leave."
    ] = False
    takes: Annotated[Percent, "The share of the purse that is lost."] = 0
    health: Annotated[Percent, "The share of hit points that the hero wakes with; at least 1."] = 25
    do: Annotated[WorldEffects, "What else happens to each fallen hero."] = ()
    uses: Annotated[Positive | None, "How often it can happen in a game. Left out: freely."] = None

    @error
    def _reads(self, _: Packs) -> Flaws:
        yield from _prose("says", self.says)


class ApproachKinds:
    """Give monsters other answers than a fight to the death."""

    approach: dict[str, Approach]
    rout: dict[str, Rout]
    defeat: dict[str, Defeat]
