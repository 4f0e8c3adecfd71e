"""A realm small enough to reason about, and ways to play it in this process."""

import json

from realm.adventure.options import AdventureOptions, SkirmishOptions
from realm.present.page import as_data
from realm.present.playing import Playing
from realm.present.text import spoken
from realm.session.session import Session
from tests.helpers import content_from
from tests.storage.saves.kit import realm_cli

# The ogre is never dealt near Town, so nothing but a rat is met on a walk.
VALE = """
[terrain.meadow]
name = "Meadow"

[region.pasture]
name = "Pasture"
terrain = "meadow"
clearings = { gate = 1, pond = 1 }
paths = [["gate", "pond"]]
exits = { n = "gate", s = "pond" }

[monster.rat]
name = "Rat"
danger = 1
copies = 2
damage = 1
hp = 2
loot = "2B"

[monster.ogre]
name = "Ögre"
danger = 10
damage = 9
hp = 30

[item.short-sword]
name = "Short Sword"
slot = "weapon"
class = "1B"
heft = 0
damage = 2

[item.maul]
name = "Maul"
slot = "weapon"
class = "2B"
heft = 2
damage = 5

[item.cap]
name = "Cap"
slot = "head"
class = "2B"
armor = 1

[ally.groom]
name = "Groom"
cost = 2
damage = 1
hp = 3

[hero.scout]
name = "Scout"
strength = 1
agility = 1
hp = 8
equipped = ["short-sword"]
bag = ["maul", "cap"]
deck = { short-sword = 3, maul = 3 }

[hero.squire]
name = "Squire"
strength = 2
agility = 0
hp = 10
equipped = ["maul"]
deck = { short-sword = 3, cap = 3 }

[deck.hats]
name = "Hats"
cards = { cap = 3, maul = 3 }

[settings.gear]
copies = 3
fewest = 6
most = 8

[campaign.errand]
name = "An Errand"
rates = { gold = 100, fame = 5 }
split = { gold = 1, fame = 1 }

[[campaign.errand.chapters]]
name = "One Day"
days = 1
"""

# A scene without choices, and one that does something before it asks.
STORY = """
[scene.dawn-chorus]
name = "The Chorus"
when = "start"
text = "Every bird is up."

[scene.toll-gate]
name = "The Toll"
when = "rest"
text = "A hand comes out."
do = ["gold 1"]
choices.nod = { text = "Nod", do = ["xp 1"] }
choices.bow = { text = "Bow", do = ["xp 2"] }
"""


def vale():
    return content_from(VALE)


def adventure(*heroes, seed=1, **options):
    return Session.start("adventure", vale(), seed, AdventureOptions(heroes=heroes, **options))


def fight(*foes, allies=()):
    return Session.start("fight", vale(), 1, SkirmishOptions(("scout",), allies, foes))


def replies(*arguments, lines=()):
    """Each line that the command writes with `--json`."""
    result = realm_cli(*arguments, "--json", lines=lines)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def words(part):
    """All the text of a page, a block or a list of blocks, a piece to a line."""
    return "\n".join(_pieces(as_data(part)))


def _pieces(data):
    if isinstance(data, dict):
        if "spans" in data:
            yield data["text"]
        elif "value" in data:
            most = "" if data["most"] is None else f"/{data['most']}"
            yield f"{data['value']}{most} {data['label']}"
        else:
            for key, part in data.items():
                if key not in ("kind", "entry", "moves", "role"):
                    yield from _pieces(part)
    elif isinstance(data, list):
        for part in data:
            yield from _pieces(part)
    elif isinstance(data, str) and data:
        yield data


class Player:
    """Somebody at a game's screen, with no front end between."""

    def __init__(self, session, attended=False):
        self.session = session
        self.screen = Playing(session, attended=attended)
        self.opening = words(self.screen.greeting() + self.screen.news())

    def type(self, line):
        """All that the line brings up: the news, a remark or an error, and any new page."""
        self.answer = answer = self.screen.answer(line)
        blocks = [*self.screen.news(), *answer.remark]
        if answer.moved or answer.opened:
            blocks += self.page().blocks
        return "\n".join(filter(None, [words(blocks), answer.error]))

    def page(self, whole=False):
        return self.screen.page(whole)

    def text(self):
        return words(self.page().blocks)

    def status(self):
        return " | ".join(map(spoken, self.page().status))

    def options(self):
        """The numbered options, in order, each with its details."""
        return {str(action.command): spoken(action.detail) for action in self.page().numbered()}

    def detail(self, line):
        actions = self.page(whole=True).actions
        return next(spoken(action.detail) for action in actions if str(action.command) == line)
