"""The terms for who goes first, and who is reached first."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm

EFFECTS["muster"]["speed"] = EffectTerm(
    "{signed} speed",
    "Within a step, nobody acts while a faster opponent still can. Speed starts at 0, and `swift` "
    "adds 1. Whoever is above 0 counts as swift.",
    number=True, signed=True, most=20,
)  # fmt: skip

CONDITIONS["fight"] |= {
    "speed": ConditionTerm("Its speed.", "with speed {level}", signed=True),
    "faster": ConditionTerm(
        "It has more speed than the other party.", ("if the faster", "unless the faster"),
        other=True,
    ),
    "pooled": ConditionTerm(
        "The hit points left to it and to all on its side who have fewer. Of equals, the one in "
        "front has fewer.",
        "with {bound} hit point{s} left among it and its weaker companions", least=1,
    ),
}  # fmt: skip
