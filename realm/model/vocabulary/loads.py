"""The terms for how much a hero carries."""

from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, EffectTerm

CONDITIONS["world"]["load"] = ConditionTerm(
    "What the hero wears and carries, less `bear`. Each item counts its heft, and at least 1.",
    "with a load of {level}",
)

EFFECTS["sheet"]["bear"] = EffectTerm(
    ("your load counts as {n} less", "your load counts as {n} more"),
    "It matters to the cards that test `load`.", number=True, signed=True,
)  # fmt: skip
