"""The one vocabulary of triggers, conditions and effects.

A term is declared here with how it is written, how it reads and what `check` must know of it. Its
rule and its worth to a bot are found by its name.

A trigger sets a context, and an effect has a meaning only in the contexts that list it.
"""

from realm.model.vocabulary.conditions import ABOUT_OTHER, CONDITIONS, TESTS, ConditionTerm
from realm.model.vocabulary.effects import CEILINGS, EFFECTS, LARGEST, VERBS, EffectTerm
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

__all__ = [
    "ABOUT_OTHER", "CEILINGS", "CONDITIONS", "EFFECTS", "LARGEST", "TESTS", "TRIGGERS", "VERBS",
    "Term", "Trigger",
]  # fmt: skip

Term = ConditionTerm | EffectTerm
