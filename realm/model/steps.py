"""What spells, items and actions share in a fight."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from attrs import fields_dict

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error
from realm.model.fields import Percent, Positive
from realm.model.rules import Effects, FightConditions, FightEffects, Pick

Target = Literal["foe", "foes", "friend", "side", "allies", "all", "self"]
SEVERAL = ("foes", "side", "allies", "all", "called")


@frozen(kw_only=True)
class Step:
    """A further part of a spell, an item or an action."""

    if_: Annotated[FightConditions, "What must hold of the user."] = ()
    to: Annotated[
        Literal["target", "flank", "self", "side", "allies", "foes", "all", "called"],
        "Whom it reaches: the card's `target`, whoever is beside that one, or these. `called` is "
        "those whom the card has just brought into the fight.",
    ] = "target"
    only: Annotated[FightConditions, "What must hold of each whom it reaches."] = ()
    pick: Pick = None
    chance: Annotated[Percent, "The odds of `do`, in percent, rolled for each."] = 100
    do: Annotated[FightEffects, "The effects, in order."] = ()
    else_: Annotated[FightEffects, "What happens without luck."] = ()
    weight: Annotated[
        Positive | None, "The steps with a weight make a table, from which one is drawn."
    ] = None

    @error
    def _acts(self, _: Packs) -> Flaws:
        if not self.do and not self.weight:
            yield Flaw((), "the step does nothing", "give it `do`")
        elif self.else_ and self.chance == 100:
            yield Flaw(("else",), "`else` never happens", "give a `chance` below 100")
        elif not self.chance:
            yield Flaw(("chance",), "`do` never happens", "give a `chance` above 0")


Aim = Annotated[Target, "Whom `fight` reaches; the player picks a foe or friend."]
Only = Annotated[FightConditions, "What must hold of a target, such as `tagged undead`."]
Most = Annotated[Positive | None, "It reaches at most so many, from the front of the line."]
Steps = Annotated[tuple[Step, ...], "More that it does in a fight, after `fight`."]
Free = Annotated[bool, "It comes before its user's attacks, once a round, and replaces none."]


def fights(card: Any) -> bool:
    return bool(card.fight or card.steps)


def _calls(effects: Effects, steps: Iterable[Step]) -> bool:
    effects += tuple(effect for step in steps for effect in step.do + step.else_)
    return any(effect.verb in ("call", "raise", "split", "perform") for effect in effects)


@error
def aims_something(card: Any, _: Packs) -> Flaws:
    defaults = fields_dict(type(card))
    for key in () if fights(card) else ("target", "only", "most", "free"):
        if getattr(card, key) != defaults[key].default:
            yield Flaw((key,), f"`{key}` is for the `fight` effects, and there are none")
    if card.most and card.target in ("foe", "friend", "self"):
        yield Flaw(("most",), "`most` is for a card that reaches several", 'try `target = "foes"`')
    for index, step in enumerate(card.steps):
        if step.to == "called" and not _calls(card.fight, card.steps[:index]):
            fix = "put a `call`, `raise` or `split` before this step"
            yield Flaw(("steps", index, "to"), "nobody has been called", fix)
        if step.pick and (card.target if step.to == "target" else step.to) not in SEVERAL:
            cause = "`pick` chooses among several, and this step reaches one"
            yield Flaw(("steps", index, "pick"), cause, 'try `to = "foes"`')
        if step.to == "flank" and card.target not in ("foe", "friend"):
            cause = "`flank` needs a single target"
            yield Flaw(("steps", index, "to"), cause, 'write `target = "foe"` on the card')
