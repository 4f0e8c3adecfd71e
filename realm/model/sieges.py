"""A nemesis's lieutenants, its milestones, the ways to end it in peace, and the epilogue."""

from __future__ import annotations

from typing import Annotated

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error
from realm.model.fields import Entry, MonsterId, Positive, Ref, Signed, Traits
from realm.model.rules import WorldConditions, WorldEffects, options


@frozen(kw_only=True, repr=False, eq=False)
class Lieutenant(Entry):
    """A foe whom the nemesis sends to hold a region, or to besiege a settlement."""

    traits = Traits(way_in="send it from an omen, with a `send` effect")

    text: Annotated[str, "Prose for its setting out."] = ""
    monster: Annotated[MonsterId, "Its body."]
    guards: Annotated[tuple[MonsterId, ...], "Who fights beside it."] = ()
    siege: Annotated[
        Positive | None, "The days that a settlement holds out against it. Left out: it camps."
    ] = None
    ending: Annotated[str, "Prose for its going, by force or otherwise."] = ""
    reward: Annotated[WorldEffects, "What ousting it brings."] = ()


@frozen(kw_only=True, repr=False, eq=False)
class Milestone(Entry):
    """A deed on the way to a nemesis, named as an order. Once reached, it stays so."""

    traits = Traits(reserved=())

    nemesis: Annotated[str, Ref("nemesis"), "Whom it leads to, in a chapter with `milestones`."]
    text: Annotated[str, "How it may be done, as the journal tells it."]
    if_: Annotated[WorldConditions, "It is reached when these hold for some hero."] = ()
    divided: Annotated[
        bool, "Whether it asks for the goals that the player divides, in the chapter's stead."
    ] = False
    ending: Annotated[str, "Prose for reaching it."] = ""
    reward: Annotated[WorldEffects, "What reaching it brings."] = ()

    def in_supply(self) -> bool:
        return True

    @error
    def _asks_something(self, _: Packs) -> Flaws:
        if not (self.if_ or self.divided):
            yield Flaw((), "the milestone asks for nothing", "give it an `if`, or `divided = true`")
        if any(one.word == "goals_left" for clause in self.if_ for one in options(clause)):
            cause = "a milestone cannot test `goals_left`, which counts it"
            yield Flaw(("if",), cause, "name the others with `not pending ID`")


@frozen(kw_only=True)
class WayStep:
    """Something that a way needs."""

    text: Annotated[str, "What to do, as the journal lists it."]
    if_: Annotated[WorldConditions, "It is done while these hold."]


@frozen(kw_only=True, repr=False, eq=False)
class Way(Entry):
    """A way to end a nemesis without killing it, which the effect `settle` takes."""

    traits = Traits(reserved=())

    nemesis: Annotated[str, Ref("nemesis"), "Whom it ends."]
    text: Annotated[str, "The rumour that tells of it."]
    steps: Annotated[tuple[WayStep, ...], "What `ready` tests, and the journal ticks off."] = ()
    ending: Annotated[str, "Prose for the nemesis's end, this way."]
    reward: Annotated[WorldEffects, "What taking it brings."] = ()

    def in_supply(self) -> bool:
        return True

    @error
    def _can_be_readied(self, _: Packs) -> Flaws:
        for index, step in enumerate(self.steps):
            if not step.if_:
                yield Flaw(("steps", index), "the step asks for nothing", "give it a condition")
            if any(one.word == "ready" for clause in step.if_ for one in options(clause)):
                cause = "a step cannot test `ready`, which is made of steps"
                yield Flaw(("steps", index, "if"), cause, "write out what it needs")


@frozen(kw_only=True, repr=False, eq=False)
class Epilogue(Entry):
    """What became of somebody or somewhere. Of those with one `name`, only one is told."""

    traits = Traits(reserved=())

    name: Annotated[str, "Whom or what it is about, as its heading."]
    text: Annotated[str, "What became of them."]
    if_: Annotated[WorldConditions, "What must hold for some hero when the game ends."] = ()
    won: Annotated[bool | None, "Whether the game must be won, or lost. Left out: either."] = None
    priority: Annotated[Signed, "Of those with one name that hold, the highest is told."] = 0
    order: Annotated[Signed, "Its place in the epilogue, lowest first."] = 50

    def in_supply(self) -> bool:
        return True


class SiegeKinds:
    """Send a nemesis's lieutenants, end it without killing it, and tell what became of everyone."""

    lieutenant: dict[str, Lieutenant]
    milestone: dict[str, Milestone]
    way: dict[str, Way]
    epilogue: dict[str, Epilogue]
