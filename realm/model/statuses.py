"""Statuses, alternative actions and ground."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error
from realm.model.facts import YES, Fact
from realm.model.fields import (
    Entry,
    MonsterId,
    Percent,
    Positive,
    Range,
    Ref,
    TerrainId,
    Traits,
    Word,
)
from realm.model.gear import Bearer
from realm.model.rules import FightConditions, FightEffects, WorldConditions
from realm.model.steps import Aim, Free, Most, Only, Steps, aims_something, fights

Rounds = Annotated[int, Range(0, 20)]


@frozen(kw_only=True, repr=False, eq=False)
class Status(Bearer):
    """A state of one fighter, who has its keywords, rules and actions while it lasts."""

    traits = Traits(reserved=(), way_in="give it to somebody with a `status` effect")

    rounds: Annotated[
        Positive | None, "How many of its bearer's rounds it lasts. Left out: the whole fight."
    ] = None
    days: Annotated[
        Positive | None,
        "For so many days, a monster that outlives the fight with it starts its next ones with it.",
    ] = None
    until: Annotated[FightConditions, "It ends after a round in which these hold."] = ()
    ends: Annotated[
        tuple[Literal["wounded", "touch", "hit", "dying", "acted"], ...],
        "Triggers that end it at once.",
    ] = ()
    shake: Annotated[Percent, "The chance that it ends after each round."] = 0
    bound: Annotated[bool, "It ends when whoever gave it falls, leaves or is helpless."] = False
    focus: Annotated[
        Percent,
        "The chance that it ends when its giver is wounded. With this, it is `bound`, and ends "
        "the giver's other statuses that take focus.",
    ] = 0
    resist: Annotated[Percent, "The chance that it does not take hold."] = 0
    immune: Annotated[tuple[Word, ...], "It never takes hold of those with these tags."] = ()
    side: Annotated[
        Literal["own", "turned", "absent"],
        "Whether its bearer fights for the other side, or is out of the fight. A hero is "
        "helpless instead.",
    ] = "own"
    shape: Annotated[
        MonsterId | None, "Its bearer fights as this monster does, but keeps its hit points."
    ] = None
    then: Annotated[FightEffects, "What befalls its bearer if its `rounds` run out."] = ()
    after: Annotated[FightEffects, "What befalls its bearer when it ends, in whatever way."] = ()

    def facts(self) -> Iterator[Fact]:
        yield Fact(f"the rule is in force only with `{self.id}`", {f"status {self.id}": YES})

    @error
    def _can_act(self, _: Packs) -> Flaws:
        if self.then and not self.rounds:
            yield Flaw(("then",), "`then` never happens", "give the status `rounds`")
        if self.bound and self.focus:
            yield Flaw(("bound",), "a status with `focus` is bound already", "leave out `bound`")
        if self.days and (self.bound or self.focus):
            cause = "a status that is bound to its giver ends with the fight"
            yield Flaw(("days",), cause, "leave out `days`, or `bound` and `focus`")
        if self.resist == 100:
            yield Flaw(("resist",), "the status never takes hold", "lower `resist`")
        if self.side == "absent":
            for key in ("until", "ends", "keywords", "rules", "actions", "shape"):
                if getattr(self, key):
                    cause = f"`{key}` does nothing for one who is out of the fight"
                    yield Flaw((key,), cause, "use `rounds` or `shake`", in_key=True)


@frozen(kw_only=True, repr=False, eq=False)
class Deed(Entry):
    """What actions and ground share."""

    fight: Annotated[FightEffects, "What it does, in place of a round's attacks."] = ()
    target: Aim = "foe"
    only: Only = ()
    most: Most = None
    steps: Steps = ()
    tags: Annotated[tuple[Word, ...], "The tags of its blows, such as `fire`."] = ()
    free: Free = False

    _aims = aims_something

    @error
    def _acts(self, packs: Packs) -> Flaws:
        if not fights(self):
            yield Flaw((), "it does nothing", "give it `fight` effects")
        own = type(self).__name__.lower()
        for kind in ("item", "spell", "action"):
            if kind != own and self.id in packs.table(kind):
                cause = f"`use {self.id}` could also mean the {kind} with that id"
                yield Flaw((), cause, "give one of them another id")


@frozen(kw_only=True, repr=False, eq=False)
class Action(Deed):
    """Something to do in place of the usual attacks. A monster takes its first that is ready."""

    traits = Traits(way_in="name it among a card's `actions`")

    if_: Annotated[FightConditions, "What must hold of its user."] = ()
    cooldown: Annotated[Rounds, "Rounds that must pass before it is used again."] = 0
    charges: Annotated[
        Annotated[int, Range(1, 50)] | None, "How often it can be used. Left out: freely."
    ] = None
    per: Annotated[
        Literal["fight", "rest", "day", "game"],
        "When the party's charges come back. A monster's do for every fight.",
    ] = "fight"
    cost: Annotated[
        dict[Annotated[str, Ref("counter")], Positive], "What a hero pays from each counter."
    ] = Factory(dict)
    chance: Annotated[Percent, "The odds that a monster takes it in a round when it could."] = 100
    windup: Annotated[Rounds, "Rounds that a monster first spends on it, making no attack."] = 0
    intent: Annotated[str, "What a monster is seen to do first, as in `draws a long breath`."] = ""

    @error
    def _uses_its_fields(self, _: Packs) -> Flaws:
        if self.per != "fight" and not self.charges:
            yield Flaw(("per",), "`per` is for `charges`, and there are none", "give `charges`")
        if not self.chance:
            yield Flaw(("chance",), "it is never taken", "give a `chance` above 0")
        if self.free and self.windup:
            yield Flaw(("windup",), "a free action takes no time", "keep `free` or `windup`")


@frozen(kw_only=True, repr=False, eq=False)
class Ground(Deed):
    """Something in a clearing that a hero can use in a fight, once in a game."""

    terrains: Annotated[tuple[TerrainId, ...], "Where it is found. Left out: anywhere."] = ()
    regions: Annotated[
        tuple[Annotated[str, Ref("region")], ...], "Only in these regions. Left out: in any."
    ] = ()
    clearings: Annotated[tuple[Word, ...], "Only in these clearings of its `regions`."] = ()
    share: Annotated[Percent, "How many in a hundred of those clearings have it."] = 100
    if_: Annotated[WorldConditions, "It can be used only while these hold."] = ()

    def in_supply(self) -> bool:
        return True

    @error
    def _lies_somewhere(self, packs: Packs) -> Flaws:
        if not self.share:
            yield Flaw(("share",), "no clearing has it", "give a `share` above 0")
        regions = packs.table("region")
        spots = {spot for key in self.regions if key in regions for spot in regions[key].clearings}
        for index, spot in enumerate(self.clearings):
            if spot not in spots:
                cause = f"none of its `regions` has a clearing `{spot}`"
                yield Flaw(("clearings", index), cause, "name the region too", (spot, spots))


class StatusKinds:
    """Add statuses, alternative actions and ground to fights."""

    status: dict[str, Status]
    action: dict[str, Action]
    ground: dict[str, Ground]
