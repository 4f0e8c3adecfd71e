"""Whole packs made up from a seed, with the oddest rules that the vocabulary allows.

Phrases, triggers and roles are drawn from the registries, so a new term is played at once.
"""

import json
from functools import cache, partial
from typing import get_args

from realm.core.rng import Rng
from realm.model.approaches import LEVERS, Outcome
from realm.model.content import ADVENTURE_KINDS
from realm.model.land import EDGES
from realm.model.taverns import Leaning
from realm.model.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from realm.model.vocabulary.roles import ROLES
from realm.storage.packs import PackError
from tests.helpers import content_from

KEYWORDS = ["ranged", "charge 1", "ambush 2", "bodyguard 1", "swift", "pierce 1", "hunter"]
KEYWORDS += ["regenerate 1", "ethereal 50", "keyword0"]
WHEN = [name for name, trigger in TRIGGERS.items() if "world" in trigger.contexts]
IN_FIGHT = [name for name in TRIGGERS if name not in (*WHEN, "always")]
WORDS = {
    "name": ["red", "blue"],
    "game": ["gambit", "atlantis"],
    "lanes_card": ["pawn"],
    "horde_monster": ["blob"],
    "choice": ["scene0.one", "scene1.two"],
    "settlement": ["town", "settlement0", "settlement1"],
    "scene": [f"scene{n}" for n in range(8)],
}
# Cards for effects to name. With no ready decks, these realms play no duels.
DUEL_CARDS = """
[lanes_card.pawn]
name = "Pawn"
cost = 1
health = 1

[element.mud]
name = "Mud"

[horde_monster.blob]
name = "Blob"
element = "mud"
hp = 3
atk = 1
pp = 1
moves = [{ name = "Slap", do = ["single_attack"] }]
"""
HOMES = ["town", "town", "settlement0", "site0", "region1"]


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(part)}" for key, part in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


class Author:
    """A method with the name of a kind makes an entry of it, given its number."""

    def __init__(self, seed):
        self.rng = Rng(seed)
        self.most_exits = self.rng.choice([1, 3, 6])
        # By kind: the role of the scene in hand that can stand for an id.
        self.roles = {}

    def ref(self, kinds):
        kind = self.rng.choice(kinds.split("|"))
        if kind in self.roles and self.rng.chance(70):
            return f"{{{self.roles[kind]}}}"
        return self.rng.choice(WORDS.get(kind) or [f"{kind}{n}" for n in range(3)])

    def some(self, make, most, fewest=0):
        return [make() for _ in range(self.rng.between(fewest, most))]

    def maybe(self, percent=40, **fields):
        return {k.rstrip("_"): v for k, v in fields.items()} if self.rng.chance(percent) else {}

    def one_of(self, *values):
        return self.rng.choice(values)

    def phrase(self, terms, comparison=""):
        word = self.rng.choice(list(terms))
        # An ending at every turn would leave no game to test.
        if word == "ending" and self.rng.chance(70):
            return self.phrase(terms)
        term = terms[word]
        size = self.rng.choice([-2, -1, 1, 2, 3] if term.signed else [1, 2, 3])
        if not comparison and word in ("gold", "heal", "wound", "xp", "hp") and self.rng.chance(20):
            size = self.one_of("wits", "level+1", "count counter0", "allies*2", "day/2")
        ref = (
            self.rng.choice(term.words)
            if getattr(term, "words", ())
            else term.ref and self.ref(term.ref)
        )
        parts = (word, ref, term.number and f"{comparison}{size}")
        return " ".join(filter(None, parts))

    def effects(self, context="world"):
        terms = EFFECTS[context]
        # Half of the phrases of a scene with a cast name one of its roles, where any can.
        if self.roles and self.rng.chance(50):
            terms = {word: term for word, term in terms.items() if term.ref in self.roles} or terms
        return self.some(lambda: self.phrase(terms), 2, 1)

    def condition(self, context="world"):
        negation = self.rng.choice(["", "not "])
        return negation + self.phrase(CONDITIONS[context], self.rng.choice([">= ", "< "]))

    def conditions(self, context="world"):
        one = partial(self.condition, context)
        return [" or ".join(self.some(one, 2, 1))] if self.rng.chance(30) else []

    def rule(self):
        if self.rng.chance(25):
            return {"if": self.conditions(), "do": self.effects("sheet")}
        if self.rng.chance(35):
            return self.fight_rule()
        return {"when": self.rng.choice(WHEN), "if": self.conditions(), "do": self.effects()}

    def fight_rule(self):
        if self.rng.chance(25):
            rule = {"when": "always", "if": self.conditions("muster"), "do": self.effects("muster")}
            return rule | {"who": self.one_of("self", "side", "foes")}
        when = self.rng.choice(IN_FIGHT)
        (context,) = TRIGGERS[when].contexts
        rule = {"when": when, "if": self.conditions("fight"), "do": self.effects(context)}
        rule |= self.maybe(chance=50) | self.maybe(uses=2)
        if context == "fight":
            rule["to"] = self.one_of(
                "self", "side", "foes", "all", *["other"] * TRIGGERS[when].other
            )
        return rule

    def rules(self):
        return {"rules": self.some(self.rule, 1)}

    def fighter(self):
        rng = self.rng
        return {
            "damage": rng.between(0, 3), "armor": rng.choice([0, 0, 1, 2]), "hp": rng.between(1, 5),
            "attacks": rng.between(1, 2), "keywords": rng.sample(KEYWORDS, rng.below(3)),
            "tags": [self.ref("name")], "faction": self.ref("faction"),
            "rules": self.some(self.fight_rule, 1), **self.maybe(actions=["action0"]),
        }  # fmt: skip

    def dealt(self):
        rng = self.rng
        return {
            "danger": rng.between(1, 5), "copies": rng.between(1, 3), "if": self.conditions(),
            "terrains": [self.ref("terrain")] * rng.below(2), "min_danger": rng.choice([0, 0, 4]),
        }  # fmt: skip

    def choices(self):
        gamble = {"chance": 50, "then": self.effects(), "else": self.effects(), "uses": 2}
        gamble |= self.maybe(per={"wits": 10}, success="Well.", surprise=True, skill="red")
        plain = {"if": self.conditions(), "do": self.effects(), **self.maybe(says="So.")}
        return {"choices": {"one": {"text": "A", **plain}, "two": {"text": "B", **gamble}}}

    def aimed(self):
        step = {"to": self.one_of("target", "self", "foes", "side"), "do": self.effects("fight")}
        target = self.one_of("foe", "foe", "foes", "friend", "side", "all", "self")
        aim = {"fight": self.effects("fight"), "target": target}
        return aim | self.maybe(steps=[step | self.maybe(chance=50)]) | self.maybe(20, free=True)

    def terrain(self, _):
        return self.rules() | self.maybe(sheltered=True)

    def region(self, number):
        rng = self.rng
        spots = [f"c{n}" for n in range(rng.between(2, 5))]
        edges = rng.sample(EDGES, rng.between(1, self.most_exits))
        secret = {"at": "c0", "clue": "Dust.", "path": "x", "number": 1, "do": self.effects()}
        paths = [[spot, rng.choice(spots[:n])] for n, spot in enumerate(spots) if n]
        crossings = {self.one_of("path0", "path1"): [rng.choice(paths)]}
        if [spots[-1], "c0"] not in paths:
            crossings["path2"] = [[spots[-1], "c0"]]
        fixed = self.one_of({"at": ["n"]}, {"at": ["se", "se"]}, {"ring": 2}, {"start": "c1"}, {})
        return {
            "terrain": self.ref("terrain"),
            "clearings": {spot: rng.choice([1, 2, 5, [0, 6]]) for spot in spots},
            "paths": paths,
            "exits": {edge: rng.choice(spots) for edge in edges},
            "secrets": [secret] * rng.below(2),
            **self.maybe(60, crossings=crossings, glimpse="Smoke."),
            **self.maybe(sites={"c1": self.ref("site")}),
            **(fixed if number == 2 else {"copies": 0} if number > 2 else {}),
        }

    def path(self, number):
        way = {
            "if": self.conditions(),
            **self.maybe(water=True),
            **self.maybe(70, toll=self.effects()),
        }
        return way | self.maybe(forced=self.effects()) | {"shut": number == 2}

    def sight(self, number):
        on = self.one_of("town", self.ref("region|terrain|site|item|weather|person|ally"))
        return {"name": f"thing{number}", "on": on, "do": self.effects(), "if": self.conditions()}

    def weather(self, _):
        closes, opens = self.rng.sample(["path0", "path1", "path2"], 2)
        return (
            self.rules() | self.maybe(60, closes=[closes]) | self.maybe(opens=[opens], lingers=30)
        )

    def season(self, _):
        feast = {"name": "Fair", "day": 2, "do": self.effects()}
        odds = self.maybe(weather={self.ref("weather"): 2})
        return {"days": 2, **self.rules(), **odds, **self.maybe(feast=feast)}

    def monster(self, number):
        spoils = {"loot": "3B", "reward": self.effects(), "tags": [WORDS["name"][number % 2]]}
        brute = self.maybe(20, damage=9, hp=12) | self.maybe(20, actions=["action1"])
        return self.fighter() | self.dealt() | spoils | brute

    def trap(self, _):
        return self.dealt() | {"wits": self.rng.between(1, 2), "do": self.effects()}

    def traveller(self, _):
        return self.dealt() | self.choices()

    def site(self, _):
        guarded = {"guardians": [self.ref("monster")], "hoard": self.effects()}
        extras = {"safe": self.rng.chance(30), "wares": [self.ref("item")]}
        return self.dealt() | self.choices() | extras | (guarded if self.rng.chance(50) else {})

    def quest(self, _):
        foes = {"foes": [self.ref("monster")]}
        tasks = {"slay": foes, "fetch": foes, "find": {}, "deliver": {}}
        tasks |= {"escort": {"escort": self.ref("ally")}, "cull": {"tag": self.ref("name")}}
        task = self.rng.choice(list(tasks))
        stakes = {"reward": self.effects(), "penalty": self.effects()} | self.maybe(70, days=2)
        place = {} if task == "cull" else self.maybe(at=self.ref("site|region"))
        return {"task": task, "board": True, **tasks[task], **self.dealt(), **stakes, **place}

    def keyword(self, _):
        return {"rules": [self.fight_rule()]}

    def item(self, number):
        charges = self.maybe(charges=2) | self.maybe(recharge=self.one_of("rest", "day"))
        uses = [
            {"slot": "weapon", "damage": 3, "heft": 1, "tags": ["red"]},
            {"field": self.effects(), **self.aimed(), **charges},
            {"slot": "body", "armor": 1},
            {"great": True},
        ]
        return {"class": f"{self.rng.between(1, 3)}B", **self.rules(), **uses[number]}

    def spell(self, _):
        return {"field": self.effects(), **self.aimed()}

    def deck(self, _):
        return {"cards": {"item0": 10, "item1": 10}}

    def perk(self, _):
        return {"rules": [self.rule()], **self.maybe(talents=[self.ref("talent")])}

    def boon(self, _):
        term = self.one_of({"turns": 3}, {"days": 1}, {"until": [self.condition()]})
        term |= self.maybe(then=self.effects()) if "until" not in term else {}
        term |= {"tags": [self.ref("name")]} | self.maybe(20, talents=[self.ref("talent")])
        return {"rules": [self.rule()], "curse": self.rng.chance(50), **term}

    def ally(self, _):
        return self.fighter() | {"cost": 2}

    def hero(self, number):
        hero = {"hp": self.one_of(6, 20, 20), "strength": 1, "agility": 2, "wits": 1}
        hero |= {"spells": ["spell0"], "deck": {"item0": 7, "item1": 7, "item2": 7}}
        hero |= {"talents": [f"talent{number}"], "background": self.ref("background")}
        hero |= {"equipped": ["item0"], "bag": ["item1"], "learns": ["spell1"]}
        hero |= self.maybe(resource="counter0", actions=["action2"], opening=self.ref("scene"))
        return hero | self.rules() | self.maybe(20, allies=[self.ref("ally")])

    def faction(self, number):
        return self.maybe(rival=f"faction{(number + 1) % 3}")

    def talent(self, _):
        costs = {"cooldown": self.rng.below(2), "takes_turn": self.rng.chance(50)}
        return {"do": self.effects(), "if": self.conditions(), **costs}

    def background(self, _):
        return self.rules() | self.maybe(do=self.effects())

    def trait(self, _):
        trait = {"rules": [self.rule()], "when": self.rng.choice(WHEN)}
        return trait | self.maybe(days=2) | self.maybe(scar=True, times=2)

    def counter(self, number):
        return {"start": 2, "each": number == 0, "shown": number < 2, **self.maybe(most=4)}

    def scene(self, number):
        role = self.rng.choice(list(ROLES))
        cast = self.maybe(cast={"part": role})
        self.roles = {ROLES[role].kind: "part"} if cast else {}
        lines = [{"text": "{Part} {part.is/are} here." if cast else "Here."}]
        lines += [{"if": self.conditions(), "one_of": ["Rain.", "Sun."]}]
        scene = {
            "text": lines,
            "if": self.conditions(),
            **cast,
            **self.maybe(60, do=self.effects()),
        }
        scene |= self.choices() if number < 2 or self.rng.chance(60) else {}
        self.roles = {}
        when = self.one_of(self.rng.choice(WHEN), self.one_of("enter", "dawn", "talk", "camp"))
        about = TRIGGERS[when].about
        trigger = {"when": when, **(self.maybe(30, about=self.ref(about)) if about else {})}
        way_in = self.one_of(trigger, trigger | {"chance": 50}, {"danger": 1, "copies": 2})
        return scene | way_in | self.maybe(60, repeat=True, cooldown=self.rng.below(2))

    def ending(self, _):
        return {"won": self.rng.chance(50)}

    def roll(self, _):
        return {"results": self.some(lambda: {"if": self.conditions(), "do": self.effects()}, 3, 1)}

    def approach(self, _):
        outcome = self.rng.choice(get_args(Outcome))
        odds = {"chance": 60, "per": {self.rng.choice(LEVERS): 5}, "wary": 10, "failure": "No."}
        odds |= {"else": self.effects(), "rules": self.some(self.fight_rule, 1)}
        spoils = {} if outcome == "capture" else self.maybe(loot=True, reward=True, patient=True)
        approach = {"outcome": outcome, "success": "Past {foes}.", "if": self.conditions()}
        approach |= self.maybe(tags=["red"], band=True) | self.maybe(20, monsters=["monster0"])
        approach |= self.maybe(do=self.effects(), price=1) | self.maybe(then=self.effects())
        return approach | odds | spoils

    def rout(self, _):
        return {"says": "{foes} ran.", "if": self.conditions(), **self.maybe(reward=True)}

    def defeat(self, _):
        defeat = {"says": "Dark.", "fate": "robbed", "uses": 2, "if": self.conditions()}
        defeat |= self.maybe(carried=True, takes=50) | self.maybe(20, rescuer=True)
        return defeat | self.maybe(60, do=self.effects())

    def person(self, number):
        opinion = {"says": "Hm.", "regard": self.one_of(-3, 1), "when": self.rng.choice(WHEN)}
        answer = {"name": "the lamp", "text": "Lit.", "do": self.effects()}
        person = {"answers": {"lamp": answer, "nemesis": "Bad.", "quest0": "Soon."}}
        person |= {"opinions": [opinion | {"repeat": True}], "if": self.conditions()}
        person |= {"friends": [f"person{(number + 1) % 3}"], "greetings": [{"text": "Well?"}]}
        person |= self.maybe(wants="peace", satisfied=[self.condition()])
        home, route = {"home": self.rng.choice(HOMES)}, ["wild", self.rng.choice(HOMES)]
        parts = [
            {"ally": "ally0", "parting": "Enough.", **self.one_of(home, {})},
            self.one_of(home, {"route": route, "pace": 2}),
            {"route": route, "rival": {"patience": 1, "warning": 1, "rest": 0}},
        ]
        return person | parts[number] | self.maybe(15, ally=f"ally{number}")

    def opponent(self, number):
        moments = ("start", "ahead", "behind", "big_play", "stung", "gloats", "sulks")
        player = {"games": ["atlantis", "gambit"], "talk": {each: ["Ha."] for each in moments}}
        player |= {"leanings": [self.rng.choice(get_args(Leaning))], "tell": "A twitch."}
        player |= {"person": f"person{number}", "purse": 4, "savings": 2}
        player |= self.maybe(skill="novice") | self.maybe(first_won=self.effects())
        return player | self.maybe(20, first_lost=self.effects(), champion="town")

    def match(self, _):
        match = {"opponent": self.ref("opponent"), "won": self.effects(), "lost": self.effects()}
        match |= self.maybe(offered=True, stake=2) | self.maybe(game="gambit", repeat=True)
        return match | self.maybe(declined=self.effects()) | self.maybe(20, if_=self.conditions())

    def settlement(self, number):
        services = ["market", "hirelings", "healer", "rumours", "board", "games", "library"]
        place = {"services": [*services, "works"], "tales": [self.ref("tale")], **self.choices()}
        place |= self.maybe(market={"item0": 2, "spell1": 1}, wares=["item1"], game="gambit")
        place |= self.maybe(hirelings={"ally1": 1}, quests=["quest0"], faction="faction0")
        if number < 2:
            place |= {"region": self.one_of(f"region{3 + number}", f"region{number + 1}")}
        return place

    def fortune(self, _):
        of = self.ref("settlement")
        unsafe = {} if of == "town" else self.maybe(safe=False)
        return {"of": of, "closes": ["healer"], "prices": 150, "wares": ["item2"], **unsafe}

    def holding(self, number):
        stage = {"cost": 1, "do": self.effects(), **self.choices()}
        stage |= self.maybe(each_dawn=self.effects())
        return stage | ({"grows_from": f"holding{number - 1}"} if number else {})

    def tale(self, _):
        return {"cards": [self.ref("item")], "price": 1}

    def nemesis(self, _):
        strokes = ["seize 1", f"send {self.ref('lieutenant')}", f"clue {self.ref('way')}"]
        omens = [
            {"day": day, "text": "Crows.", "do": [stroke, *self.effects()], **self.rules()}
            for day, stroke in enumerate(self.rng.sample(strokes, 3), 1)
        ]
        weakness = {"text": "Salt.", "rules": [self.fight_rule()]}
        foe = {"monster": "monster0", "ring": self.rng.between(1, 2), "omens": omens}
        foe |= {"creatures": [self.ref("monster")], "weaknesses": {"salt": weakness}}
        return foe | self.maybe(70, stand="It comes.") | self.maybe(guards=["monster1"])

    def lieutenant(self, _):
        officer = {"monster": self.ref("monster"), "reward": self.effects()}
        return officer | self.maybe(60, siege=self.rng.between(1, 2))

    def milestone(self, number):
        asked = self.one_of("kills >= 1", "day >= 4", f"ousted {self.ref('lieutenant')}")
        return {"nemesis": f"nemesis{number}", "if": [asked], "reward": self.effects()}

    def way(self, number):
        steps = self.some(lambda: {"text": "Do.", "if": [self.condition()]}, 1)
        return {"nemesis": f"nemesis{number}", "steps": steps, "ending": "Over."}

    def epilogue(self, _):
        return {"if": self.conditions(), **self.maybe(won=self.rng.chance(50))}

    def status(self, _):
        kinds = [{"side": "turned"}, {"shape": self.ref("monster")}, {"side": "absent"}]
        kinds += [{"rules": [self.fight_rule()], **self.maybe(ends=["wounded"])}] * 3
        term = self.maybe(60, rounds=self.rng.between(1, 2), then=self.effects("fight"))
        tie = self.one_of({}, {"bound": True}, {"focus": 50}, {"shake": 50, "resist": 20})
        return self.rng.choice(kinds) | term | tie | self.maybe(after=self.effects("fight"))

    def action(self, number):
        limits = self.maybe(cooldown=1) | self.maybe(charges=2, per=self.one_of("fight", "day"))
        users = [{}, {"windup": 1, "free": False, "intent": "waits"}, {"cost": {"counter0": 1}}]
        return self.aimed() | limits | users[number] | {"if": self.conditions("fight")}

    def ground(self, _):
        return self.aimed() | {"share": 50}

    def campaign(self, _):
        nemeses = [self.ref("nemesis")]
        first = {"name": "One", "days": 3, "do": self.effects()}
        first |= self.one_of(
            {"goals": ["kills >= 2"]}, {"goals": ["day >= 2"]}, {"nemeses": nemeses}
        )
        last = {"name": "Two", "days": 5, "nemeses": [self.ref("nemesis")], "do": self.effects()}
        last["milestones"] = True
        return {"chapters": [first, last], **self.maybe(finale=self.ref("scene"))}

    def difficulty(self, _):
        return self.rules()

    def entry(self, kind, number):
        fields = {"name": f"{kind.title()} {'ABCDEFGH'[number]}", "text": "Words."}
        fields |= getattr(self, kind)(number)
        key = {("campaign", 0): "tale", ("settlement", 2): "town"}.get((kind, number))
        lines = "".join(f"{field} = {toml(value)}\n" for field, value in fields.items())
        return f"[{kind}.{key or f'{kind}{number}'}]\n{lines}"


COUNTS = {"item": 4, "region": 5, "scene": 8, "campaign": 1, "deck": 1, "difficulty": 1}
KEYS = [(kind, n) for kind in ADVENTURE_KINDS for n in range(COUNTS.get(kind, 3))]


@cache
def any_pack(seed):
    """The text of a pack. Whichever entries the loader refuses are made up again."""
    author = Author(seed)
    for attempt in range(40):
        # The cause may lie in another entry than the one that is refused.
        if attempt % 8 == 0:
            entries = {key: author.entry(*key) for key in KEYS}
        try:
            content_from(text := "".join(entries.values()) + DUEL_CARDS)
        except PackError as error:
            refusal = error
            owners = [key for key, entry in entries.items() for _ in entry.splitlines()]
            for key in sorted({owners[problem.line - 1] for problem in error.problems}):
                entries[key] = author.entry(*key)
        else:
            return text
    raise refusal


def any_realm(seed):
    return content_from(any_pack(seed))
