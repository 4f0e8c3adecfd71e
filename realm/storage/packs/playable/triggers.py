"""Cards that may use only some of the triggers."""

from realm.model.approaches import Approach
from realm.model.checks import Flaw, Flaws, listed
from realm.model.content import Content
from realm.model.talents import Trait
from realm.model.vocabulary import EFFECTS, TRIGGERS


def approach(card: Approach, _: Content) -> Flaws:
    for index, rule in enumerate(card.rules):
        if rule.when in TRIGGERS and (
            "world" in TRIGGERS[rule.when].contexts
            or (rule.when == "always" and any(e.verb not in EFFECTS["muster"] for e in rule.do))
        ):
            fix = "put what happens outside it in `else`"
            yield Flaw(("rules", index), "these rules act only within a fight", fix)


def trait(card: Trait, _: Content) -> Flaws:
    if card.when is None:
        for key, given in (("if", card.if_), ("times", card.times > 1)):
            if given:
                cause = f"`{key}` is about the deed that earns the trait, and there is none"
                yield Flaw((key,), cause, 'add a trigger, as in `when = "flee"`', in_key=True)
        return
    deeds = [name for name, trigger in TRIGGERS.items() if "world" in trigger.contexts]
    if card.when not in deeds:
        cause = f"`{card.when}` is not a trigger of the world"
        yield Flaw(("when",), cause, f"use {listed(deeds, 'or')}", (card.when, deeds))
