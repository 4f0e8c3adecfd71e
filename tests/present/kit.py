"""A realm small enough to reason about, and ways to play it in this process."""

import json

from realm.shell.interpreter import Interpreter

from realm.adventure.options import AdventureOptions, SkirmishOptions
from realm.present.presenters import Stage
from realm.session.session import Session
from realm.terminal.console import Console
from realm.terminal.layout import flat
from realm.terminal.text import Screen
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


def vale():
    return content_from(VALE)


def adventure(*heroes, seed=1, **options):
    return Session.start("adventure", vale(), seed, AdventureOptions(heroes=heroes, **options))


def fight(*foes, allies=()):
    return Session.start("fight", vale(), 1, SkirmishOptions(("scout",), allies, foes))


def interpreter(session, confirm=None):
    return Interpreter(Stage(session, Screen()), confirm)


def replies(*arguments, lines=()):
    """Each line that the command writes with `--json`."""
    result = realm_cli(*arguments, "--json", lines=lines)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


class Scripted(Console):
    """A person who types these lines and then Ctrl-D. Each page is what one `hide` put away."""

    def __init__(self, *lines):
        super().__init__()
        self._lines = list(lines)
        self.pages = [""]
        self.prompts = []

    @property
    def text(self):
        return "".join(self.pages)

    def screen(self):
        return Screen()

    def ask(self, prompt):
        self.flush()
        self.prompts.append(prompt)
        self.pages[-1] += "".join(f"{text}: {detail}\n" for text, detail in prompt.options)
        self.pages[-1] += prompt.label
        if not self._lines:
            raise EOFError
        line = self._lines.pop(0)
        return line() if callable(line) else line

    def echo(self, typed, meant):
        self.pages[-1] += f"{meant or typed}\n"

    def flush(self):
        self.pages[-1] += "".join(f"{flat(line)}\n" for line in self._take_unread())

    def hide(self):
        self.flush()
        self.pages.append("")
