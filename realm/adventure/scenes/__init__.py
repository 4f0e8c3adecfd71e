"""Counters, scenes and endings."""
