"""A small realm that the guide's tests share."""

from realm.adventure.game import Adventure
from realm.adventure.options import AdventureOptions
from realm.present.spoken import lines
from realm.world.hexes import ring
from tests.helpers import content_from

PACK = """
[terrain.moor]
name = "Moor"
[terrain.fen]
name = "Fen"

[region.heath]
name = "Heath"
terrain = "moor"
clearings = { a = 1, b = 2, c = 3 }
paths = [["a", "b"], ["b", "c"]]
exits = { n = "a", se = "b", s = "c", nw = "a" }
secrets = [{ at = "a", clue = "Trodden grass.", path = "hollow", number = 77 }]

[monster.wolf]
name = "Wolf"
danger = 1
copies = 5
damage = 2
armor = 1
hp = 4
keywords = ["charge 1"]
[monster.eel]
name = "Eel"
danger = 1
copies = 40
terrains = ["fen"]
damage = 1
hp = 1

[item.knife]
name = "Knife"
class = "1B"
slot = "weapon"
damage = 3
keywords = ["pierce 1"]

[site.inn]
name = "Inn"
danger = 1
copies = 0
safe = true
[quest.errand]
name = "Errand"
board = true
task = "deliver"
ending = "It was only a bill."

[hero.scout]
name = "Scout"
hp = 30
equipped = ["knife"]
[hero.cook]
name = "Cook"
hp = 30

[campaign.walk]
name = "A Walk"
ending = "Home again."
chapters = [{ name = "Out", days = 9, goals = ["quests >= 1"] }]
"""
HOSTILE = "<script>*x*</script> & [a](b) |"


def start(pack=PACK, seed=1, **options):
    content = content_from(pack) if isinstance(pack, str) else pack
    return Adventure.start(content, seed, AdventureOptions(**options))[0]


def grow(game, regions):
    world = game.state.world
    while len(world.tiles) <= regions:
        world.lay(game.content, *world.frontier[min(world.frontier, key=ring)][0])
    return game


def said(blocks):
    return "\n".join(lines(blocks))
