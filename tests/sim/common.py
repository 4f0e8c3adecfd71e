"""A pack of only the basic kinds and fields, small enough to work out by hand."""

COMMON = """
[terrain]
wood.name = "Wood"
mine.name = "Mine"

[region]
copse = { name = "Copse", terrain = "wood", copies = 4, paths = [["a", "b"], ["b", "c"]],
    clearings = { a = 1, b = 2, c = [2, 4] }, exits = { n = "a", se = "b", sw = "c" } }
adit = { name = "Adit", terrain = "mine", copies = 3, paths = [["a", "b"]],
    clearings = { a = 2, b = 5 }, exits = { n = "a", ne = "a", s = "b", nw = "b" } }

[monster]
stoat = { name = "Stoat", danger = 1, terrains = ["wood"], copies = 3, damage = 2, hp = 3,
    loot = "2B", keywords = ["charge 1"] }
sniper = { name = "Sniper", danger = 2, copies = 2, damage = 2, hp = 2,
    loot = "3B", keywords = ["ranged", "ambush 1"] }
crab = { name = "Crab", danger = 3, terrains = ["mine"], damage = 1, armor = 2, hp = 6,
    loot = "4M", keywords = ["bodyguard 1"] }
ghoul = { name = "Ghoul", danger = 5, attacks = 2, damage = 2, hp = 4,
    loot = "6M", keywords = ["ethereal 50", "hunter"] }

[item]
bodkin = { name = "Bodkin", slot = "weapon", class = "1B", damage = 2 }
sledge = { name = "Sledge", slot = "weapon", class = "2B", heft = 2, damage = 5 }
vest = { name = "Vest", slot = "body", class = "3B", armor = 1 }
sunblade = { name = "Sunblade", slot = "weapon", class = "3A", heft = 1, damage = 6 }

[ally]
lad = { name = "Lad", cost = 2, damage = 1, hp = 3 }

[hero]
dancer = { name = "Dancer", strength = 1, agility = 2, hp = 8, equipped = ["bodkin"],
    deck = { bodkin = 5, sledge = 5, vest = 5, sunblade = 5 } }
mason = { name = "Mason", strength = 2, agility = 0, hp = 10, equipped = ["sledge", "vest"],
    deck = { bodkin = 5, sledge = 5, vest = 5, sunblade = 5 } }
"""
