"""The words of the engine that a pack can rename, each with its forms."""

import re

# Counted, so each has a plural.
_COUNTED = """
    ally ambush approach artifact attack background bag blessing board boon campaign card chapter
    charge clearing companion curse danger dawn day dealer deck discovery drop dusk encounter
    evening exit faction feast fight foe guardian hand healer hero hex hireling hit-point hoard
    holding item journal lair level library lieutenant market monster morning nemesis night noon
    omen party path perk potion purse quest region rival rumour scar season settlement sheet
    signpost site spell tale talent tavern terrain trait trap traveller treasure turn ware weakness
    weapon wound
"""
# The same after any number.
_UNCOUNTED = """
    agility armor damage experience fame gear gold heft hp inventory notoriety standing
    safe strength town wild wits xp
"""
_VERBS = "cast cycle equip explore flee heal hire hunt loot raid rest search sneak travel wager"
_IRREGULAR = {
    "hero": ("hero", "heroes"),
    "nemesis": ("nemesis", "nemeses"),
    "cast": ("cast", "casts", "cast", "casting"),
    "equip": ("equip", "equips", "equipped", "equipping"),
    "flee": ("flee", "flees", "fled", "fleeing"),
    "travel": ("travel", "travels", "travelled", "travelling"),
}
_ARTICLE = re.compile(r"(an?) +(?=\S)")


def _regular(word: str) -> tuple[str, str, str, str]:
    """As in `hire`, `hires`, `hired` and `hiring`."""
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", word)
    many = stem + ("es" if stem.endswith(("s", "sh", "ch", "x", "z")) else "s")
    return word, many, f"{stem.removesuffix('e')}ed", re.sub(r"(?<=[^e])e$", "", word) + "ing"


FORMS: dict[str, tuple[str, ...]] = {
    **{key: _regular(key.replace("-", " "))[:2] for key in _COUNTED.split()},
    **{key: (key, key) for key in _UNCOUNTED.split()},
    **{key: _regular(key) for key in _VERBS.split()},
    **_IRREGULAR,
}


def written(value: str) -> tuple[str, list[str]]:
    """The article, if it has one, and the forms of `an hour/hours`."""
    value = " ".join(value.split())
    article = _ARTICLE.match(value)
    forms = value[article.end() if article else 0 :].split("/")
    return article[1] if article else "", [form.strip() for form in forms]


def new_forms(key: str, value: str) -> tuple[str, ...]:
    """One for each of the engine's. Those that are not written are regular."""
    old, given = FORMS[key], written(value)[1]
    usual = given[:1] * 2 if old[0] == old[1] else _regular(given[0])
    return (*given, *usual[len(given) : len(old)])
