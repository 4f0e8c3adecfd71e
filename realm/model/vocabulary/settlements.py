"""Arriving at settlements, their fortunes, the way to them, holdings and tales."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm, Need
from realm.model.vocabulary.roles import ROLES, RoleTerm
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

_PLACE = "settlement"
_ELSEWHERE = Need(
    "settlement but Town",
    "the pack a [settlement.ID]",
    lambda content: any(each.region for each in content.settlement.values()),
)

ROLES[_PLACE] = RoleTerm("The nearest settlement on the map.", _PLACE)

TRIGGERS["arrive"] = Trigger(
    ("world",),
    "When the hero arrives at a settlement, Town included. It is about that settlement.",
    "on arriving at a settlement",
    about=_PLACE,
)

CONDITIONS["world"] |= {
    "at": ConditionTerm(
        "The hero is at this settlement.", ("while at {name}", "while away from {name}"), _PLACE
    ),
    "in_settlement": ConditionTerm(
        "The hero is at any settlement.", ("in a settlement", "outside a settlement")
    ),
    "located": ConditionTerm(
        "This settlement is on the map.",
        ("once you know the way to {name}", "until you know the way to {name}"), _PLACE,
    ),
    "been_to": ConditionTerm(
        "A hero has been to this settlement.", ("once you visit {name}", "until you visit {name}"),
        _PLACE,
    ),
    "thriving": ConditionTerm(
        "This settlement has no other fortune.", ("if {name} thrives", "unless {name} thrives"),
        _PLACE,
    ),
    "besieged": ConditionTerm(
        "This settlement is besieged.", ("if {name} is besieged", "unless {name} is besieged"),
        _PLACE,
    ),
    "fallen": ConditionTerm(
        "This settlement has fallen.", ("if {name} has fallen", "unless {name} has fallen"), _PLACE
    ),
    "fortune": ConditionTerm(
        "Its settlement has this fortune.", ("during {name}", "except during {name}"), "fortune"
    ),
    "built": ConditionTerm(
        "The heroes' holding has reached this stage.",
        ("once you build {name}", "until you build {name}"), "holding",
    ),
    "roads": ConditionTerm("Roads that the heroes have had built.", "with {bound} road{s} built"),
    "told": ConditionTerm(
        "The hero knows this tale.", ("once you hear {name}", "until you hear {name}"), "tale"
    ),
}  # fmt: skip

EFFECTS["world"] |= {
    "besiege": EffectTerm(
        "{name} is besieged", "Prices rise by half, and stalls are not refilled.", _PLACE
    ),
    "sack": EffectTerm("{name} falls", "It offers nothing, and only Town stays safe.", _PLACE),
    "restore": EffectTerm("{name} thrives again", "It ends any other fortune.", _PLACE),
    "fortune": EffectTerm(
        "{town} changes ({name})",
        "It replaces the fortune of its settlement. The player is told what it does.", "fortune",
    ),
    "directions": EffectTerm(
        "learn the way to {name}", "It joins the map, even if this game had not drawn it.", _PLACE,
        once=True,
    ),
    "signpost": EffectTerm(
        "learn the way to a settlement", "The nearest that is still hidden.", needs=_ELSEWHERE
    ),
    "ride": EffectTerm("be taken to {name}", "It joins the map if need be.", _PLACE),
    "withdraw": EffectTerm(
        "return to your holding",
        needs=Need("holding", "the pack a [holding.ID]", lambda content: content.holding),
    ),
    "tale": EffectTerm(
        "hear {name}, for your gear deck", "Its cards are shuffled in.", "tale", once=True
    ),
    "lore": EffectTerm(
        "hear a new tale, for your gear deck", "The unheard one that best suits the hero's level.",
        needs=Need("tale", "the pack a [tale.ID]", lambda content: content.tale),
    ),
}  # fmt: skip
