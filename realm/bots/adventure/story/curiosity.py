"""What the seeker wants to see."""

from collections.abc import Mapping

from realm.core.rng import Rng
from realm.model.content import Content
from realm.model.rules import Condition, Effect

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


def of_the_story(content: Content, curiosity: Curiosity, campaign: str, foe: str) -> Curiosity:
    """The part that a focused campaign can show, so that the rest does not crowd it out."""
    card, menace = content.nemesis[foe], Condition("menace", foe)
    sent = [effect.ref for omen in card.omens for effect in omen.do if effect.verb == "send"]
    effects = [effect for key in sent for effect in content.lieutenant[key].reward]
    for approach in content.approach.values():
        effects += approach.then if card.monster in approach.monsters else ()
    effects += [Effect("scene", key) for key, s in content.scene.items() if menace in s.if_]
    effects.append(Effect("scene", content.campaign[campaign].finale or ""))
    found = set()
    for effect in effects:
        if effect.verb in ("scene", "later", "ending") and effect.ref and effect.ref not in found:
            found.add(effect.ref)
            effects += () if effect.verb == "ending" else content.scene[effect.ref].effects()
    return {fact: worth for fact, worth in curiosity.items() if fact[1].partition(".")[0] in found}
