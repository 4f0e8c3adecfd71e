"""What the seeker wants to see."""

from collections.abc import Mapping

from realm.core.rng import Rng
from realm.model.content import Content

# The worth of each `seen`, `chose` and `ending`, the most sought first.
Curiosity = Mapping[tuple[str, str], float]

NEW = 150.0


def curiosity(content: Content, seen: Mapping[tuple[str, str], int], rng: Rng) -> Curiosity:
    """`seen` counts earlier games by `scene`, `choice` and `ending`. Ties fall by lot."""
    parts = [("seen", "scene", key) for key in content.scene]
    parts += [("chose", "choice", f"{k}.{w}") for k, s in content.scene.items() for w in s.choices]
    parts += [("ending", "ending", key) for key in content.ending]
    parts.sort()
    rng.shuffle(parts)
    games = {(word, key): seen.get((part, key), 0) for word, part, key in parts}
    # An ending cuts a game short, so once is enough.
    wanted = [fact for fact in games if fact[0] != "ending" or not games[fact]]
    # There are far more choices than scenes, and they would crowd out the last few of those.
    wanted.sort(key=lambda fact: (games[fact], fact[0] == "chose"))
    return {fact: NEW / (1 + 3 * games[fact]) for fact in wanted}
