"""Realm: a procedural solo adventure engine."""
