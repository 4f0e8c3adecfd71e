"""Simulations and odds in words, tables and charts."""
