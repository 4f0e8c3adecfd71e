"""How this feature joins the turn."""

from realm.adventure.turn.feature import Feature

FEATURE = Feature()
