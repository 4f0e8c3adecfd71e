"""The terms for meeting monsters."""

from realm.model.vocabulary.triggers import TRIGGERS, Trigger

TRIGGERS["bypass"] = Trigger(
    ("world",),
    "When an approach gets the hero past foes.",
    "after getting past foes in peace",
    about="monster",
)
