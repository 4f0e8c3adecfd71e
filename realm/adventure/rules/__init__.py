"""Running what cards say: triggers, conditions, effects and their prices."""
