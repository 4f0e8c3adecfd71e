"""Packs and saves on disk."""
