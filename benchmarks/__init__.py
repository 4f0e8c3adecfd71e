"""Realm's speed, beside baselines measured in the same run. docs/performance.md has the methods."""
