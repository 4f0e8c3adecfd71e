"""Charges, ground, and what else outlasts a fight."""
