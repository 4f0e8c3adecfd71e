"""Tools for the authors of packs."""
