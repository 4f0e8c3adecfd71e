"""Small stories of different shapes, each of which is won only by following it."""

LAND = """
[terrain]
down.name = "Down"
marsh.name = "Marsh"

[region]
downs = { name = "Downs", terrain = "down", copies = 6, paths = [["a", "b"]],
    clearings = { a = 1, b = 2 }, exits = { n = "a", ne = "a", se = "b", s = "b", sw = "b" } }
reeds = { name = "Reeds", terrain = "marsh", copies = 2, paths = [["a", "b"]],
    clearings = { a = 1, b = 2 }, exits = { n = "a", se = "b", sw = "b", nw = "a" } }

[monster]
hare = { name = "Hare", danger = 1, copies = 4, damage = 1, hp = 1, reward = ["gold 1"] }

[item]
crook = { name = "Crook", slot = "weapon", class = "1B", damage = 3 }
key = { name = "Key", class = "1B" }

[hero]
drover = { name = "Drover", strength = 1, agility = 1, wits = 1, hp = 12, equipped = ["crook"],
    deck = { crook = 20 } }

[ending]
home = { name = "Home", text = "Done.", won = true }
ruin = { name = "Ruin", text = "Undone.", won = false }
"""


def _days(*goals):
    chapter = f'{{ name = "Out", days = 10, goals = {list(goals or ["fame >= 99"])} }}'
    return f'[campaign.tale]\nname = "Tale"\nchapters = [{chapter}]\n'


TOWER = """
[region.hill]
name = "Hill"
terrain = "down"
at = ["s", "s"]
clearings = { foot = 1, top = 1 }
paths = [["foot", "top"]]
exits = { n = "foot", ne = "foot", nw = "foot" }
sites = { top = "tower" }

[site.tower]
name = "Tower"
danger = 1
copies = 0
safe = true
"""

STORIES = {
    "three marks in a row": _days("marked third")
    + """
[scene.one]
name = "One"
text = "A"
when = "rest"
if = ["in_town"]
choices.coin = { text = "Coin", do = ["gold 20"] }
choices.help = { text = "Help", do = ["mark first"] }
[scene.two]
name = "Two"
text = "B"
when = "enter"
if = ["marked first", "terrain marsh"]
choices.coin = { text = "Coin", do = ["gold 20"] }
choices.help = { text = "Help", do = ["wound 2", "mark second"] }
[scene.three]
name = "Three"
text = "C"
when = "camp"
if = ["marked second", "night"]
choices.coin = { text = "Coin", do = ["gold 20"] }
choices.help = { text = "Help", do = ["mark third"] }
""",
    "a count, and a door that opens once": _days()
    + TOWER
    + """
[counter.favour]
name = "Favour"
[scene.chores]
name = "Chores"
text = "A"
when = "rest"
if = ["in_town", "not has key"]
repeat = true
choices.wage = { text = "Wage", do = ["gold 9"] }
choices.gratis = { text = "Gratis", do = ["count favour 1"] }
choices.ask = { text = "Ask", do = ["spend favour 3", "item key"] }
[scene.door]
name = "Door"
text = "B"
when = "enter"
about = "tower"
choices.unlock = { text = "Unlock", do = ["give key", "ending home"] }
choices.leave = { text = "Leave", do = ["gold 5"] }
""",
    "a bribe that closes the only way": _days()
    + """
[scene.offer]
name = "Offer"
text = "A"
when = "start"
choices.take = { text = "Take", do = ["gold 200", "scene thanks"] }
choices.dice = { text = "Dice", chance = 70, then = ["gold 90"], else = ["ending ruin"] }
choices.refuse = { text = "Refuse", do = ["wound 3"] }
[scene.thanks]
name = "Thanks"
text = "B"
do = ["mark bought"]
[scene.trial]
name = "Trial"
text = "C"
when = "dawn"
if = ["day >= 3", "not marked bought", "chose offer.refuse or fame >= 50"]
do = ["ending home"]
""",
    "a person, a sight and a service": _days()
    + TOWER
    + """
choices.ring = { text = "Ring", if = ["seen crack"], do = ["ending home"] }
choices.rob = { text = "Rob", do = ["gold 60", "ending ruin"] }
[person.sexton]
name = "Sexton"
home = "town"
[scene.gossip]
name = "Gossip"
text = "A"
when = "talk"
about = "sexton"
repeat = true
choices.mock = { text = "Mock", do = ["regard sexton -1", "xp 1"] }
choices.listen = { text = "Listen", do = ["regard sexton 1"] }
[sight.bell]
name = "Bell"
text = "B"
on = "tower"
if = ["regard sexton >= 2"]
do = ["scene crack"]
[scene.crack]
name = "Crack"
text = "C"
""",
    "a place that only a quest puts on the map": _days()
    + """
[site.well]
name = "Well"
danger = 1
copies = 0
[quest.water]
name = "Water"
task = "deliver"
at = "well"
[scene.thirst]
name = "Thirst"
text = "A"
when = "start"
choices.ale = { text = "Ale", do = ["gold 40"] }
choices.fetch = { text = "Fetch", do = ["quest water"] }
[scene.wish]
name = "Wish"
text = "B"
when = "rest"
about = "well"
do = ["ending home"]
""",
    "a dealt scene and a quest": _days("marked paid")
    + """
[scene.eel]
name = "Eel"
text = "A"
danger = 1
copies = 2
terrains = ["marsh"]
choices.eat = { text = "Eat", do = ["hp 3"] }
choices.carry = { text = "Carry", do = ["quest post"] }
[quest.post]
name = "Post"
task = "deliver"
reward = ["later pay-day 1"]
[scene.pay-day]
name = "Pay Day"
text = "B"
if = ["in_town"]
do = ["mark paid"]
""",
}

TRUCE = """
[campaign.tale]
name = "Tale"
chapters = [{ name = "Out", days = 12, nemeses = ["feud"] }]
[monster.giant]
name = "Giant"
danger = 9
copies = 0
damage = 3
hp = 90
[nemesis.feud]
name = "Feud"
monster = "giant"
ring = 2
omens = [{ day = 1, text = "Thunder." }]
[way.apology]
name = "Apology"
nemesis = "feud"
text = "Say sorry."
ending = "Peace."
steps = [{ text = "Find the words", if = ["marked words"] }]
[scene.draft]
name = "Draft"
text = "A"
when = "rest"
if = ["in_town"]
choices.sleep = { text = "Sleep", do = ["xp 5"] }
choices.write = { text = "Write", do = ["mark words"] }
[approach.shoo]
name = "Shoo"
monsters = ["hare"]
success = "Gone."
[approach.sorry]
name = "Sorry"
monsters = ["giant"]
if = ["ready apology"]
success = "He nods."
then = ["settle apology"]
"""


def chain(length):
    """Scenes that each wait for the one before, with the right choice now first, now last."""
    scenes = []
    for n in range(length):
        after = f'if = ["chose s{n - 1}.help"]' if n else ""
        choices = [
            'choices.help = { text = "Help" }',
            'choices.off = { text = "Off", do = ["xp 2"] }',
        ]
        head = f'[scene.s{n}]\nname = "S"\ntext = "T"\nwhen = "rest"\n{after}\n'
        scenes.append(head + "\n".join(choices[:: 1 if n % 2 else -1]))
    chapter = f'{{ name = "Out", goals = ["chose s{length - 1}.help"] }}'
    return "\n".join([f'[campaign.tale]\nname = "Tale"\nchapters = [{chapter}]', *scenes])
