"""Lanes as pages."""
