"""Combatants written in a line, and a fight played as a story."""

from functools import cache

import pytest

from realm.combat.fight import Fight
from realm.combat.notation import LINKS
from realm.combat.recruit import Recruit, Trick
from realm.core.errors import Refused
from realm.core.moves import parse
from realm.model.rules import Power, Rule
from realm.storage.packs import load_packs
from realm.storage.phrases import parse_condition, parse_effect, parse_keyword


def effects(text):
    return tuple(parse_effect(part) for part in text.split(", "))


def rule(when, do, if_="", who="self", to="self", source="item charm"):
    conditions = tuple(parse_condition(part) for part in if_.split(", ") if part)
    return Power(*source.split(), Rule(when=when, if_=conditions, do=effects(do), who=who, to=to))


@cache
def keyword(text):
    use = parse_keyword(text)
    rules = _core().keyword[use.keyword].rules
    return tuple(Power("keyword", use.keyword, one.bound({"X": use.x})) for one in rules)


@cache
def _core():
    return load_packs(["core"])


def spell(card, do, target="foe", charges=1):
    return Trick("cast", card, charges, target, effects(do))


def potion(card, do, target="self", charges=1):
    return Trick("use", card, charges, target, effects(do))


def _maker(role):
    def make(card, *has, hp=10, damage=1, armor=0, attacks=1, wounds=0, tags=()):
        """`has` takes core keywords as text, rules and tricks."""
        powers = [one for one in has if isinstance(one, Power)]
        powers += [power for one in has if isinstance(one, str) for power in keyword(one)]
        tricks = tuple(one for one in has if isinstance(one, Trick))
        return Recruit(card, role, hp, wounds, attacks, damage, armor, tags, tuple(powers), tricks)

    return make


hero, ally, foe = map(_maker, ("hero", "ally", "monster"))


class Dice:
    """Stacked rolls: True is a miss. A roll that the story did not expect is an error."""

    def __init__(self, *misses):
        self.misses = list(misses)
        self.asked = []

    def __call__(self, weights):
        self.asked.append(weights[0])
        return 0 if self.misses.pop(0) else 1


def move(line):
    return parse(line, lambda verb: LINKS.get(verb, ()))


def listed(fight):
    return [str(each) for each in fight.moves()]


def begin(*recruits):
    party = [one for one in recruits if one.role != "monster"]
    return Fight.begin(party, [one for one in recruits if one.role == "monster"], 3)


class Story:
    def __init__(self, *recruits, misses=()):
        self.fight, self.events = begin(*recruits)
        self.dice = Dice(*misses)

    def play(self, *lines):
        for line in lines:
            if line == "flee":
                self.events += self.fight.flee(self.dice)
            else:
                self.events += self.fight.play(self.fight.admit(move(line)), self.dice)
            self.fight.verify()
        return self

    def finish(self):
        while self.fight.moves():
            self.play(listed(self.fight)[0])
        return self

    def refusal(self, line):
        before = self.fight.clone()
        with pytest.raises(Refused) as refused:
            self.play(line)
        assert self.fight == before
        return refused.value

    def __getitem__(self, name):
        return next(member for member in self.fight.members() if member.name == name)

    def told(self, kind):
        return [event for event in self.events if event.type == kind]

    def blows(self):
        return [(blow.attacker, blow.target, blow.wounds) for blow in self.told("attack")]

    def wounds_by(self, name):
        return [wounds for attacker, _, wounds in self.blows() if attacker == name]


DUELLIST = hero("duellist", hp=8, damage=2, attacks=3)
MASON = hero("mason", hp=10, damage=5, armor=1)
PAGE = ally("page", hp=3)
JACKAL = foe("jackal", "charge 1", hp=3, damage=2)
POACHER = foe("poacher", "ranged", "ambush 1", hp=2, damage=2)
CRAB = foe("crab", "bodyguard 1", hp=6, armor=2)
WISP = foe("wisp", "ethereal 50", "hunter", hp=4, damage=2, attacks=2)
