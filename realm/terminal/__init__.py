"""Draws pages at a prompt, in plain prose or as JSON."""
