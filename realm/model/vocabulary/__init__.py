"""The one vocabulary of triggers, conditions and effects.

A term is declared here with how it is written, how it reads and what `check` must know of it. Its
rule and its worth to a bot are found by its name.

A trigger sets a context, and an effect has a meaning only in the contexts that list it.
"""

from importlib import import_module
from pkgutil import iter_modules

from realm.model.rules import Effect
from realm.model.vocabulary.conditions import CONDITIONS, ConditionTerm
from realm.model.vocabulary.effects import EFFECTS, LARGEST, EffectTerm
from realm.model.vocabulary.triggers import TRIGGERS, Trigger

__all__ = [
    "ABOUT_OTHER", "CONDITIONS", "EFFECTS", "LARGEST", "TESTS", "TRIGGERS", "VERBS", "Term",
    "Trigger", "limited",
]  # fmt: skip

Term = ConditionTerm | EffectTerm

# Every other file here adds one feature's terms to the three tables.
for _feature in iter_modules(__path__):
    import_module(f"{__name__}.{_feature.name}")

TESTS = {word: term for terms in CONDITIONS.values() for word, term in terms.items()}
ABOUT_OTHER = tuple(word for word, term in TESTS.items() if term.other)
VERBS = {verb: term for terms in EFFECTS.values() for verb, term in terms.items()}


def limited(effect: Effect) -> Effect:
    """An effect whose size has been measured, kept within what a pack could have written."""
    if effect.scale:
        return effect
    term = VERBS[effect.verb]
    amount = max(-term.most if term.signed else 0, min(effect.amount, term.most))
    return effect if amount == effect.amount else Effect(effect.verb, effect.ref, amount)
