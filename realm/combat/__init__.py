"""Fights: combatants, the resolver and the forecast."""
