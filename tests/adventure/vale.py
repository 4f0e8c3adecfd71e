"""A small realm for stories. Its encounter deck starts empty, and each story stacks its own."""

import pytest

from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.core.deck import Deck
from realm.core.errors import Refused
from tests.helpers import content_from, legal, play

# However the card is turned, clearing `a` has the exits and `b` lies behind it.
LAND = """
[terrain.wood]
name = "Wood"

[terrain.cave]
name = "Cave"

[region.copse]
name = "Copse"
terrain = "wood"
clearings = { edge = 3, heart = 5 }
paths = [["edge", "heart"]]
exits = { n = "edge", s = "edge" }
"""

CARDS = """
[monster.stoat]
name = "Stoat"
danger = 1
damage = 2
hp = 3
loot = "2B"
tags = ["beast"]

[monster.sniper]
name = "Sniper"
danger = 2
damage = 2
hp = 2
loot = "3B"
keywords = ["ranged"]

[monster.crab]
name = "Crab"
danger = 3
terrains = ["cave"]
damage = 1
armor = 2
hp = 6

[monster.ghoul]
name = "Ghoul"
danger = 5
damage = 1
hp = 2
loot = "6M"

[monster.ogre]
name = "Ogre"
danger = 3
damage = 30
hp = 90

[monster.statue]
name = "Statue"
danger = 1
damage = 0
armor = 9
hp = 5

[item.bodkin]
name = "Bodkin"
slot = "weapon"
class = "1B"
damage = 2

[item.sledge]
name = "Sledge"
slot = "weapon"
class = "2B"
heft = 2
damage = 5

[item.star-bow]
name = "Star Bow"
slot = "weapon"
class = "4M"
heft = 1
damage = 3
keywords = ["ranged"]

[item.vest]
name = "Vest"
slot = "body"
class = "3B"
armor = 1

[item.sunblade]
name = "Sunblade"
slot = "weapon"
class = "3A"
heft = 1
damage = 6

[ally.mule]
name = "Mule"
cost = 2
damage = 1
hp = 3
copies = 3

[hero.dancer]
name = "Dancer"
strength = 1
agility = 2
wits = 1
hp = 8
equipped = ["bodkin"]
deck = { bodkin = 4, sledge = 4, star-bow = 4, vest = 4, sunblade = 4 }

[hero.mason]
name = "Mason"
strength = 2
hp = 10
equipped = ["sledge", "vest"]
deck = { bodkin = 4, sledge = 4, star-bow = 4, vest = 4, sunblade = 4 }
"""


class Story(Adventure):
    def deal(self, *cards):
        self.state.encounters = Deck(list(cards[::-1]))
        return self

    def holding(self, *cards):
        self.hero.hand = list(cards)
        return self.changed()

    def carrying(self, *items):
        self.hero.bag += items
        return self.changed()

    def changed(self):
        self._legal = None
        return self

    def do(self, *moves):
        """The events of these moves. Cards that they reveal leave the game, so none comes back."""
        events = []
        for move in moves:
            events += play(self, str(move))
            if not self.state.agenda or self.state.agenda[-1].kind == "move":
                self.state.encounters.discards.clear()
        return events

    def fight(self):
        events = []
        while self.state.battle:
            events += self.do(self.legal()[0])
        return events

    def wait_until(self, day):
        events = []
        while self.day < day and self.legal():
            events += self.do("rest")
        return events

    def refusal(self, move):
        before = self.state.clone()
        with pytest.raises(Refused) as caught:
            play(self, str(move))
        assert self.state == before and move not in legal(self)
        return caught.value

    @property
    def gold(self):
        return self.state.tally["gold"]

    @property
    def asked(self):
        return self.state.agenda[-1].kind


def begin(extra="", *heroes, land=LAND, seed=0, **options):
    content = content_from(land + CARDS + extra)
    game, _ = Story.start(content, seed, AdventureOptions(heroes=heroes, **options))
    return game.deal()


def told(events, kind):
    return [event for event in events if event.type == kind]


def only(events, kind):
    (event,) = told(events, kind)
    return event
