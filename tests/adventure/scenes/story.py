"""A story of a lighthouse, in which the hero need never leave Town."""

from tests.adventure.vale import begin, told

LIGHT = """
[counter.fog]
name = "The fog"
most = 3

[counter.faith]
name = "The keeper's faith"
least = -2
most = 2
shown = false

[scene.haar]
name = "Mist"
when = "rest"
repeat = true
text = [{ one_of = ["It comes off the sea.", "More of it comes."] }]
do = ["count fog 1"]

[scene.plea]
name = "The Keeper"
when = "rest"
if = ["count fog >= 1"]
priority = 1
text = "The lamp is out of oil."
choices.give = { text = "Buy a cask", says = "He sniffs it.", do = ["pay 2", "count faith 2"] }
choices.cheat = { text = "Sell him tea", do = ["gold 3", "mark sold-tea", "count faith -5"] }

[scene.wreck-night]
name = "A Ship"
when = "rest"
if = ["count fog >= 3"]
priority = 1
text = [
    { text = "A bell is ringing out at sea." },
    { if = ["count faith >= 2"], text = "The door is unlocked." },
    { if = ["marked sold-tea"], text = "The tower smells of breakfast." },
]
choices.climb = { text = "Climb", if = ["count faith >= 1 or gold >= 50"], do = ["ending lit"] }
choices.sleep = { text = "Go to bed", do = ["ending dark"] }

[scene.wreck-night.choices.own]
text = "Own up"
if = ["marked sold-tea"]
hidden = true
do = ["scene pardoned", "unmark sold-tea", "set faith 1"]

[scene.pardoned]
name = "A Second Cup"
text = "He had liked the tea."
do = ["scene wreck-night"]

[ending.lit]
name = "Landfall"
text = "They all come ashore."
won = true

[ending.dark]
name = "Driftwood"
text = "Firewood is cheap that winter."
won = false
"""
TO_THE_SHIP = ("rest", "rest", "choose cheat", "rest", "rest", "rest")


def start(toml=LIGHT, *heroes, **options):
    return begin(toml, *heroes or ["dancer"], **{"campaign": "endless", **options})


def opened(events):
    return [event.scene for event in told(events, "scene")]


def scene(key, *fields, text="Words."):
    return "\n".join([f"[scene.{key}]", f'name = "{key.title()}"', f'text = "{text}"', *fields, ""])
