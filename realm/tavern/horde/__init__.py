"""Monster Horde: a duel of ten monsters a side, three at a time."""
