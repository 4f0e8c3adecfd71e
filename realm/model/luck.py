"""What `luck` does to a chance."""

_SLIMMEST, _BEST = 5, 95


def tilted(chance: int, points: int) -> int:
    """Luck leaves a certainty alone, and makes none."""
    if not points or not 0 < chance < 100:
        return chance
    return max(min(chance, _SLIMMEST), min(max(chance, _BEST), chance + points))
