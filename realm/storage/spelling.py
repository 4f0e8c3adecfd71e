"""The word that was meant. A word that only looks like another gets no suggestion."""

import re
from collections.abc import Collection

# What authors are apt to write for a word that is not spelt like it.
_SYNONYMS = {
    "hp": "health hit-points hitpoints life",
    "health": "hp",
    "name": "title",
    "text": "description desc flavour flavor",
    "damage": "dmg attack",
    "danger": "level",
    "strength": "str",
    "agility": "agi dex dexterity",
    "wits": "int intelligence wisdom",
    "equipped": "weapon equipment",
    "slot": "type",
    "price": "cost value",
    "cost": "price",
    "copies": "count quantity",
    "wounds": "hp health",
    "foes": "enemies",
    "other": "enemy target",
    "slay": "kill",
    "armor": "armour defence defense",
    "monster": "creature enemy foe",
    "item": "weapon armor armour potion gear",
    "ally": "hireling",
    "hero": "character",
    "boon": "curse blessing",
    "fight_start": "combat-start battle-start",
    "xp": "exp experience",
    "gold": "coins money",
    "summon": "spawn",
    "night": "nite",
    "when": "trigger",
    "if": "condition conditions",
    "do": "effect effects then",
    "extends": "inherits parent",
    "change": "override",
    "remove": "delete",
    "n": "north",
    "ne": "northeast north-east",
    "se": "southeast south-east",
    "s": "south",
    "sw": "southwest south-west",
    "nw": "northwest north-west",
}
# Everyday words that lie one slip from a word of packs, and are meant as they stand.
_OTHER_WORDS = """
    aboard action again age anger around attach away band bar bat bear beard bind bite blood boar
    body bold came camp care cast center chain chance channel char charm charter clash clear coast
    coat cold core count county course crop cup curse curve dagger dancer dark dash dead deal dearth
    depend depth disk down drain drawn dream drift drip duck earth eight expire explode fact factor
    fake farm fate fear fee feed feel fend fiend fine fire five flame flea fleet flew flight fly
    fold found fraction frame free game gate gave god golem good grant greed greet grind ground
    guard haft hag halt hang hard haste hat head heap hear heard heart hearth heat heel held hell
    hen herb herd here heron hid hide hilt hint hit hold hole hone hope horde hot hunger hunt idle
    kilt knight lay lead leave legion lever life light line live load lock look lose made make mare
    marker market mask mass master meal melt mess might milk mill mind mine mist mix mood moon
    muster neat nest night noon note novice oath odd old open pace page paint pair palace park part
    past peace peak peek piece plague plane plate play ploy poise pool power pray prey pride prince
    prison prize prowl rage rank rat ray read regard reign remote repel reset resist rest rig right
    rind rink rise root ruin rule ruler run rung rust safe sage sale sally sand save say scope seal
    sear sell shell shift shoot shop shore short shout show shut side sight sit size skill slat slit
    slow smell snake soot sound speak spear speed spill spit spot stack stand star stare stat state
    stay steak steal steam step sting stone store storm stride string stripe stroke strong stub sun
    sure swap sworn tab tale tally tame tar tax team test time told tomb tone town train tram treat
    trip true tusk wade wader wage wagon wait wake wand war ward warm warn water wave wax way weak
    wear whom why wield wight wild will wind wing wins wish with won word work worm would
"""
_MEANT_AS_WRITTEN = frozenset(_OTHER_WORDS.split())
# Words that add nothing to a name, as in `on_hit` and `gain_gold`.
_FILLERS = frozenset(("on", "at", "when", "is", "the", "a", "gain", "get", "add", "max", "num"))
_ENDING = re.compile(r"(?:(?<=...)(?:ies|ied|ing|es|ed|s)|(?<=....)[ey])$")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, at) for row, keys in enumerate(_KEYBOARD) for at, key in enumerate(keys)}
_SOUND_ALIKE = ("aeiouy", "ckq", "csz", "fvw", "mn", "dt", "bp", "gj")
# In a word of this length, any one wrong letter is a slip.
_LONG = 5


def nearest(word: str, options: Collection[str]) -> str | None:
    word = word[:80].lower()
    for meant, written in _SYNONYMS.items():
        if word.replace("_", "-") in written.split() and meant in options:
            return meant
    parts = _parts(word)
    ranked = ((_distance(parts, _parts(option.lower())), option) for option in options)
    near = [(gap, option) for gap, option in ranked if gap is not None]
    return min(near, key=lambda each: (each[0], abs(len(each[1]) - len(word))))[1] if near else None


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\s_./\\-]+", name)


def _distance(written: list[str], name: list[str]) -> int | None:
    """How far one name is from another, word by word; None if it means something else."""
    if not written or not name:
        return None
    if "".join(written) == "".join(name):
        return 0
    if len(written) == len(name):
        gaps = [_gap(*pair) for pair in zip(written, name, strict=True)]
        if None not in gaps:
            return sum(filter(None, gaps))
    elif _one_slip("".join(written), "".join(name)):
        return 2
    stems = set(map(_stem, name))
    if {_stem(each) for each in written if each not in _FILLERS} == stems:
        return 3
    return 4 if set(map(_stem, written)) <= stems and len("".join(written)) > 2 else None


def _stem(word: str) -> str:
    return word if word in _MEANT_AS_WRITTEN else _ENDING.sub("", word)


def _gap(written: str, word: str) -> int | None:
    if written == word:
        return 0
    if word in (f"{written}s", f"{written}d") or written == f"{word}s":
        return 1
    if written in _MEANT_AS_WRITTEN:
        return None
    if _stem(written) == _stem(word):
        return 1
    if _one_slip(written, word):
        return 2
    # A different start is most often a prefix, which changes the meaning: `unmark`, `recharge`.
    if written[0] != word[0] or min(len(written), len(word)) < _LONG - 1:
        return None
    if word.startswith(written) or sorted(written) == sorted(word):
        return 3
    if len(word) > _LONG and _outline(written) == _outline(word):
        return 3
    # A long word can bear two slips.
    shorter = (word[:at] + word[at + 1 :] for at in range(1, len(word)))
    return 3 if len(word) > _LONG + 2 and any(_one_slip(written, s) for s in shorter) else None


def _outline(word: str) -> str:
    """The word without what poor spelling gets wrong: which vowel, and which letter is double."""
    return re.sub(r"(.)\1+", r"\1", re.sub("[aeiouy]", "a", word))


def _one_slip(written: str, word: str) -> bool:
    """Whether one letter is dropped, added, swapped with the next or mistaken."""
    if abs(len(written) - len(word)) > 1:
        return False
    pairs = enumerate(zip(written, word, strict=False))
    at = next((at for at, (a, b) in pairs if a != b), min(len(written), len(word)))
    typed, right = written[at:], word[at:]
    if typed == right[1:]:
        return len(word) > 2 and (at > 0 or len(word) > 3)
    if typed[1:] == right:
        return typed[0] in word[:2] or (len(word) > 2 and (at > 0 or _confused(typed[0], word[0])))
    if typed[:2] == right[1::-1] and typed[2:] == right[2:]:
        return True
    if typed[1:] != right[1:] or len(word) + (at > 0) < 4 or right[0].isdigit():
        return False
    return len(word) + (at > 0) > _LONG or _confused(typed[0], right[0])


def _confused(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return not (one + other).isascii()
    beside = all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))
    return beside or any(one in group and other in group for group in _SOUND_ALIKE)
