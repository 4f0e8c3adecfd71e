"""Settling how a game starts."""
