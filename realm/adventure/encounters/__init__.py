"""Dealing a clearing, and meeting what is there."""
