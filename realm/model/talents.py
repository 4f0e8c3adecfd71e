"""What makes each hero their own: actions on the map, backgrounds and traits."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, comes_late, error
from realm.model.facts import YES, Fact
from realm.model.fields import Count, Entry, Positive, Traits, Word
from realm.model.gear import Bearer, Talents
from realm.model.rules import WorldConditions, WorldEffects


@frozen(kw_only=True, repr=False, eq=False)
class Talent(Entry):
    """Something that a hero can `do` on the map. Its costs are among its effects."""

    traits = Traits(way_in="list it in a card's `talents`, or teach it with a `talent` effect")

    if_: Annotated[WorldConditions, "It can be done only while these hold."] = ()
    do: Annotated[WorldEffects, "Its costs and its effects, in order."]
    takes_turn: Annotated[bool, "Whether it spends the turn, as a rest does."] = False
    cooldown: Annotated[
        Count, "Days until it can be done again: 1 is the next dawn, and 0 the next turn."
    ] = 0

    @error
    def _acts(self, _: Packs) -> Flaws:
        if not self.do:
            yield Flaw(("do",), "the talent does nothing", "give it an effect")


@frozen(kw_only=True, repr=False, eq=False)
class Background(Bearer):
    """What a hero was before. The player picks one for any hero."""

    pitch: Annotated[str, "What it is good for, in a few words, for the list of backgrounds."] = ""
    do: Annotated[WorldEffects, "What the hero gets from it as the game starts."] = ()
    talents: Talents = ()

    def facts(self) -> Iterator[Fact]:
        yield Fact(f"the hero's background is `{self.id}`", {f"background {self.id}": YES})


@frozen(kw_only=True, repr=False, eq=False)
class Trait(Bearer):
    """What deeds have made of a hero. It is earned as `when` says, or by a `trait` effect."""

    traits = Traits(way_in="give it a `when`, or grant it with a `trait` effect")

    scar: Annotated[bool, "Whether it is a hurt. It counts in `scars`, and as a cost."] = False
    when: Annotated[Word | None, "The world trigger of the deed that earns it."] = None
    if_: Annotated[WorldConditions, "The deed counts only if these hold."] = ()
    times: Annotated[Positive, "How often the deed must be done."] = 1
    days: Annotated[Positive | None, "How long it lasts. Left out: for good."] = None
    talents: Talents = ()

    def in_supply(self) -> bool:
        return self.when is not None

    _late = comes_late


class TalentKinds:
    """Add things that heroes can do on the map, backgrounds, traits and scars."""

    talent: dict[str, Talent]
    background: dict[str, Background]
    trait: dict[str, Trait]
