"""Settlements, their services, and what gold buys."""
