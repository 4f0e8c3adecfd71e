"""Whole packs made up from a seed, with the oddest rules that the vocabulary allows."""

import json
from itertools import count

from realm.core.errors import RealmError
from realm.core.rng import Rng
from realm.model.land import EDGES
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from tests.helpers import content_from

KINDS = ("terrain", "item", "spell", "ally", "boon", "quest", "monster", "faction")
KEYWORDS = ["ranged", "charge 1", "ambush 2", "bodyguard 1", "swift", "pierce 1", "hunter"]
KEYWORDS += ["regenerate 1", "ethereal 50"]
WHEN = [name for name, trigger in TRIGGERS.items() if "world" in trigger.contexts]


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(part)}" for key, part in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


class Author:
    def __init__(self, seed):
        self.rng = Rng(seed)
        self.most_exits = self.rng.choice([1, 3, 6])

    def ref(self, kind):
        words = {"name": ["red", "blue"], "game": ["gambit", "atlantis"]}
        return self.rng.choice(words.get(kind) or [f"{kind}{n}" for n in range(3)])

    def some(self, make, most, fewest=0):
        return [make() for _ in range(self.rng.between(fewest, most))]

    def phrase(self, terms, comparison=""):
        word = self.rng.choice(list(terms))
        term = terms[word]
        size = self.rng.choice([-2, -1, 1, 2, 3] if term.signed else [1, 2, 3])
        parts = (word, term.ref and self.ref(term.ref), term.number and f"{comparison}{size}")
        return " ".join(filter(None, parts))

    def effects(self, context="world"):
        return self.some(lambda: self.phrase(EFFECTS[context]), 2, 1)

    def conditions(self):
        def one():
            negation = self.rng.choice(["", "not "])
            return negation + self.phrase(CONDITIONS["world"], self.rng.choice([">= ", "< "]))

        return [one()] if self.rng.chance(30) else []

    def rule(self):
        if self.rng.chance(50):
            return {"if": self.conditions(), "do": self.effects("sheet")}
        return {"when": self.rng.choice(WHEN), "if": self.conditions(), "do": self.effects()}

    def rules(self):
        return {"rules": self.some(self.rule, 1)}

    def fighter(self):
        rng = self.rng
        return {
            "damage": rng.between(0, 3), "armor": rng.choice([0, 0, 1, 2]), "hp": rng.between(1, 5),
            "attacks": rng.between(1, 2), "keywords": rng.sample(KEYWORDS, rng.below(3)),
            "tags": [self.ref("name")], "faction": self.ref("faction"),
        }  # fmt: skip

    def dealt(self):
        rng = self.rng
        return {
            "danger": rng.between(1, 5), "copies": rng.between(1, 3), "if": self.conditions(),
            "terrains": [self.ref("terrain")] * rng.below(2), "min_danger": rng.choice([0, 0, 4]),
        }  # fmt: skip

    def choices(self):
        gamble = {"chance": 50, "then": self.effects(), "else": self.effects(), "uses": 2}
        plain = {"if": self.conditions(), "do": self.effects()}
        return {"choices": {"one": {"text": "A", **plain}, "two": {"text": "B", **gamble}}}

    def region(self):
        rng = self.rng
        spots = [f"c{n}" for n in range(rng.between(2, 5))]
        edges = rng.sample(EDGES, rng.between(1, self.most_exits))
        secret = {"at": "c0", "clue": "Dust.", "path": "x", "number": 1, "do": self.effects()}
        return {
            "terrain": self.ref("terrain"),
            "clearings": {spot: rng.choice([1, 2, 5, [0, 6]]) for spot in spots},
            "paths": [[spot, rng.choice(spots[:n])] for n, spot in enumerate(spots) if n],
            "exits": {edge: rng.choice(spots) for edge in edges},
            "secrets": [secret] * rng.below(2),
        }

    def item(self, number):
        grade = {"class": f"{self.rng.between(1, 3)}B", **self.rules()}
        return (
            grade
            | [
                {"slot": "weapon", "damage": 3, "heft": 1},
                {"field": self.effects(), "fight": self.effects("fight")},
                {"slot": "body", "armor": 1},
                {"great": True},
            ][number]
        )

    def quest(self):
        foes = {"foes": [self.ref("monster")]}
        tasks = {"slay": foes, "fetch": foes, "find": {}, "deliver": {}}
        tasks |= {"escort": {"escort": self.ref("ally")}, "cull": {"tag": self.ref("name")}}
        task = self.rng.choice(list(tasks))
        stakes = {"reward": self.effects(), "penalty": self.effects(), "days": 2}
        return {"task": task, "board": True, **tasks[task], **self.dealt(), **stakes}

    def site(self):
        guarded = {"guardians": [self.ref("monster")], "hoard": self.effects()}
        extras = {"safe": self.rng.chance(30), "wares": [self.ref("item")]}
        return self.dealt() | self.choices() | extras | (guarded if self.rng.chance(50) else {})

    def pack(self):
        rng = self.rng
        hero = {"hp": 20, "strength": 1, "agility": 2, "wits": 1, "equipped": ["item0"]}
        hero |= {"spells": ["spell0"], "deck": {"item0": 7, "item1": 7, "item2": 7}}
        hero |= {"talents": ["talent0"], "background": "background0", "learns": ["spell1"]}
        makers = {
            "terrain": self.rules,
            "region": self.region,
            "faction": dict,
            "monster": lambda: (
                self.fighter() | self.dealt() | {"loot": "3B", "reward": self.effects()}
            ),
            "ally": lambda: self.fighter() | {"cost": 2},
            "spell": lambda: {"field": self.effects(), "fight": self.effects("fight")},
            "boon": lambda: {"rules": [self.rule()], "turns": 3, "curse": rng.chance(50)},
            "perk": lambda: {"rules": [self.rule()]},
            "talent": lambda: {"do": self.effects(), "cooldown": rng.below(2)},
            "background": self.rules,
            "trait": lambda: {"rules": [self.rule()], "when": rng.choice(WHEN), "days": 2},
            "trap": lambda: self.dealt() | {"wits": rng.between(1, 2), "do": self.effects()},
            "traveller": lambda: self.dealt() | self.choices(),
            "site": self.site,
            "quest": self.quest,
            "hero": lambda: hero | self.rules(),
        }
        entries = {f"{kind}.{kind}{n}": make() for kind, make in makers.items() for n in range(3)}
        entries |= {f"item.item{n}": self.item(n) for n in range(4)}
        omen = {"day": 2, "text": "Crows.", "do": self.effects(), **self.rules()}
        entries["nemesis.foe"] = {"monster": "monster0", "ring": 1, "omens": [omen]}
        chapters = [{"name": "One", "days": 3, "goals": ["kills >= 2"], "do": self.effects()}]
        chapters += [{"name": "Two", "days": 5, "nemeses": ["foe"], "do": self.effects()}]
        entries["campaign.tale"] = {"chapters": chapters}
        return "\n".join(
            f"[{key}]\n" + "".join(f"{k} = {toml(v)}\n" for k, v in {"name": "N", **entry}.items())
            for key, entry in entries.items()
        )


def any_realm(seed):
    """The first pack from this seed on that the loader accepts: it refuses endless rules."""
    for attempt in count(seed):
        try:
            return content_from(Author(attempt).pack())
        except RealmError:
            if attempt > seed + 30:
                raise
    raise AssertionError
