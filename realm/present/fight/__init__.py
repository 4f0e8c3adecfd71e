"""Fights at the prompt, on the map and by themselves."""
