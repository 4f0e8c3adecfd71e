"""The adventure's rules in English. Backquotes mark what a player can type."""

from realm.model.content import Content
from realm.prose import kinds
from realm.prose.services import trimmed
from realm.prose.words import series

# Templates over the settings: a is adventure, c combat, g gear, l levels and t town.
RULES = {
    "goals": (
        "A campaign is one or more chapters, and a chapter ends as soon as all its goals hold at "
        "once. In some you divide points among the goals yourself; most have a nemesis to slay. "
        "Where the goals lead up to the nemesis, each one that you meet stays met and weakens it, "
        "and ending it wins. "
        "You lose if the last hero dies, or if the last day ends first. Your `journal` keeps count."
    ),
    "turn": (
        "Each turn you move along one path (`go`, or `explore` at an exit, which lays a new "
        "region) or stay (`rest`, `hunt`, `search`). Then you meet what is in the clearing, and "
        "draw your hand back up. Changing gear and doing business take no time. A day has "
        "{a.turns_per_day} turns, and the last is night."
    ),
    "danger": (
        "A clearing's danger is its own number, plus the clearings between it and {t.name} on the "
        "shortest known route. So the land gets worse as you go out, and a new short cut makes "
        "everything beyond it safer. Type `why danger` to see the sum."
    ),
    "dealer": (
        "The dealer turns up encounter cards, each with a danger of its own. One that does not "
        "fit the place or the hour is skipped. The rest are kept until one would take the total "
        "above the clearing's danger; that one is discarded and ends the deal. Traps strike "
        "first, then the monsters fight together, then you meet the peaceful cards. Type "
        "`why deal` to go through the last one."
    ),
    "combat": (
        "Each round has a ranged step and then a melee step. Within a step you choose the order "
        "of the attacks and every target, for both sides: a foe that you kill first never strikes, "
        "and `take` aims a foe's attack at whoever can bear it. Each attack wounds by its damage "
        "less the target's armor. Type `focus` to throw every attack at one foe, `round` to play "
        "out a round, or `auto` for the fight. Before the first blow you may `try` any approach "
        "that is on offer."
    ),
    "forecast": (
        "Before each round you are told what best play will cost, and what fleeing would. With no "
        "dice in the fight, that is just what will happen; with dice you get the odds. A fight too "
        "large to solve is marked as an estimate. Only a fight can kill you."
    ),
    "flight": (
        "Before a round's first attack you may `flee` along any known path. In round 1 each ranged "
        "or swift foe gets one parting attack; later every foe does. The flight is your next move, "
        "and the clearing that you reach is met as usual. The foes stay behind, healed."
    ),
    "heft": (
        "You need Strength of at least a weapon's heft to wield it. You have one attack, and one "
        "more for each point of Agility above the heft. Armor comes off every attack, so light "
        "weapons suit bare foes and heavy ones armored foes. Bare hands have heft 0 and damage "
        "{c.bare_damage}."
    ),
    "loot class": (
        "Treasure comes from your own `hand` of gear cards. Each item has a class such as 4M: a "
        "Treasure Class from 1 to 10, and a rarity (Basic, Magical, Artifact). Each monster slain "
        "lets you `loot` one card that is no higher than its drop in either: a 6M drop pays for "
        "4M or 6B, but not for 7B or 3A. Drops that you do not use lapse."
    ),
    "town": (
        "You are safe in {t.name}, where `rest` mends all wounds for a turn. `buy` and `sell` at "
        "the market, which shows {t.stalls} wares and changes {t.restock} each dawn; selling pays "
        "up to {t.sell}% of the price. `heal` mends {t.healer} wounds for a gold at once. You can "
        "`hire` help. You can `accept` quests from the board. You can buy a `rumour`. You can "
        "`wager` at cards. Its `streets` have more to offer."
    ),
    "levels": (
        "A slain foe gives experience equal to its danger, or a third of that if its danger is "
        "more than {l.beneath} below your level. Each level adds {l.hp} hit points and a choice: "
        "a stat at even levels, and one of {l.perks} perks at odd ones. Levels come at {xp} "
        "experience."
    ),
    "nemesis": (
        "A chapter's great foe waits in a far lair, and you must go there and `raid` it. Its omens "
        "come on known days and make things worse; the first reveals the lair. A `rumour` reveals "
        "the lair sooner, and the next one a weakness, which counts only once you know it. Your "
        "`journal` says if it has other ways to end it, which later rumours reveal. A way that "
        "needs a hearing is something to `try` before the first blow, and can fail."
    ),
    "hand": (
        "You hold {g.hand} cards of your gear deck. They are not yours to use until you `loot` "
        "them, so they tell you what to hunt. Each turn you may `cycle` {g.cycles}: discard it and "
        "draw another. A card that is looted leaves the deck for good."
    ),
    "deck": (
        "Each hero has a ready gear deck. One that you build has {g.fewest} to {g.most} cards, at "
        "most {g.copies} of one item and {g.artifacts} Artifacts, and costs at most {g.points} "
        "points: a card costs its Treasure Class, plus {g.rarity_points[0]} if Basic, "
        "{g.rarity_points[1]} if Magical or {g.rarity_points[2]} if an Artifact."
    ),
    "draft": (
        "A drafted gear deck starts with {g.draft_start} cards. Each level you `pick` "
        "{g.draft_picks} more, each from {g.draft_offer} on offer. In a campaign with no goal, "
        "every card that you loot is replaced by a pick."
    ),
    "slots": (
        "You can `equip` one item in each slot: {slots}. Equipped items lend you their armor and "
        "keywords; of two keywords alike, the higher counts. An item with no slot works from the "
        "bag."
    ),
    "armor": (
        "Armor is taken off the damage of every attack, and what is left, if any, is wounds. A "
        "hero's armor is the sum of what is equipped. Type `why blow` to see an attack's sum."
    ),
    "wounds": (
        "Each wound takes a hit point: 9/13 hp means 9 left of 13, and whoever has none left dies "
        "at once. Wounds outlast a fight: `rest` or a potion mends them. So does a healer. "
        "Traps and choices wound, but never kill."
    ),
    "standoff": (
        "After {c.standoff_rounds} rounds in a row in which nobody falls to a new low in hit "
        "points, the fight ends. You are free to act, and the foes stay on the map, healed."
    ),
    "quiet": (
        "A clearing that has been dealt deals nothing for the next {a.quiet_turns} turns, unless "
        "you stay to `hunt`. Monsters that lurk there are met all the same."
    ),
    "rest": (
        "A rest takes a turn and restores your spells. In {t.name} or at a safe site it heals the "
        "party wholly. In the wild it heals {a.rest} wounds, and one more for every "
        "{a.rest_levels} levels, and the clearing is dealt unless it is quiet."
    ),
    "night": (
        "The last of a day's {a.turns_per_day} turns is night. Other cards fit the deal, and "
        "monsters left on the map prowl one clearing, towards you if you are within {a.scent}. "
        "At dawn wages are due. Each market restocks then."
    ),
    "lurkers": (
        "Monsters that you flee, avoid or fight to a standoff stay on the map, and are met in "
        "place of a deal. They prowl one clearing each night, and never enter a safe place."
    ),
    "sneak": (
        "Sneaking to a clearing takes two turns. If the monsters there total no more danger than "
        "your limit ({a.sneak}, and {a.sneak_per_wits} more for each point of Wits) you may "
        "`avoid` them, or `ambush` them: the first {a.sneak_ambush} damage to each of you in round "
        "1 is then prevented."
    ),
    "search": (
        "A clue tells you that something is hidden in a clearing, and the Wits that it takes. A "
        "search takes a turn and finds every path, clearing and cache that your Wits can. It "
        "never fails: one that would find nothing is refused."
    ),
    "regions": (
        "The map is made of hexes, each with a terrain and a few clearings: 3b is clearing b of "
        "region 3. To `explore` an exit lays a new region there. Exits that face each other become "
        "a path, and one that faces a blank edge is a dead end. The map has no edge."
    ),
    "strength": "The most heft that you can wield or wear.",
    "agility": "Each point above your weapon's heft is one more attack in every round.",
    "wits": "Wits let you cast spells, avoid traps, find what is hidden and sneak past more.",
    "fame": "Earned by good deeds and great kills. It can be a goal, and counts in the score.",
    "notoriety": "Earned by dark deeds. It can be a goal, and counts in the score.",
    "gold": "The party shares one purse. A gold goal counts what is in it, not what has been.",
    "treasures": (
        "A great treasure is one of a kind, and is mostly found in the hoard of a guarded site. "
        "It counts towards a goal for as long as you hold it."
    ),
    "discoveries": (
        "You make one for each region that you enter beyond the first ring, each site that you "
        "come upon, and each secret that a search finds."
    ),
    "rumours": (
        "A tavern sells one a day, for {t.rumour} gold. It reveals the nemesis's lair, "
        "else its weakness, else a way to end it, else a site."
    ),
    "wagers": (
        "Once a day you may `wager` {t.stake} gold on a card game, which takes a turn. You can "
        "play for gold, or in a duel for a card for your own deck. You can also play "
        "for a rumour. Strangers will lose {t.purse} gold to you in all, and no more. To have a "
        "game played out at once, `autoplay` it. A game names any house rules as it begins."
    ),
    "curses": (
        "Blessings and curses lend you rules, for some turns or for good. A healer lifts "
        "curses for {t.cure} gold, but for any that needs a cure of its own."
    ),
    "party": (
        "With several heroes, all move and then all meet their clearings; those in one clearing "
        "share a deal and a fight. Divided goals grow by {a.goals_per_hero}% for each extra hero."
    ),
    "score": (
        "A point for each gold, fame, notoriety, discovery and kill; {a.score_deed} for each level "
        "gained, quest and great treasure; and for a victory {a.score_win}, with {a.score_day} for "
        "each day to spare. The difficulty scales the sum."
    ),
}
# The rules that make up `help rules`.
OVERVIEW = tuple(RULES)[: tuple(RULES).index("nemesis") + 1]

_ALSO = {
    "goals": "goal, chapter, victory, winning",
    "turn": "turns, day, days, time, upkeep",
    "dealer": "deal, encounter, encounters",
    "combat": "fight, fights, fighting, attacks, ranged step, melee, aim, aiming",
    "forecast": "odds, estimate",
    "flight": "flee, fleeing, parting",
    "heft": "weapon, weapons",
    "loot class": "loot, class, treasure class, rarity, drop, drops, basic, magical, artifact",
    "town": "market, healer, tavern, prices",
    "levels": "level, xp, experience, perk",
    "nemesis": "lair, omen, omens, weakness, hearing",
    "hand": "cycle, gear",
    "draft": "drafting",
    "slots": "slot, equip, equipment, bag",
    "armor": "armour, damage, blow",
    "wounds": "wound, hp, hit points, death, healing",
    "quiet": "hunt",
    "night": "dawn, dusk",
    "lurkers": "lurk, prowl, prowling",
    "sneak": "sneaking",
    "search": "clue, clues, secret, secrets",
    "regions": "region, clearing, clearings, path, paths, exit, exits, ring",
    "treasures": "treasure, great treasure",
    "discoveries": "discovery",
    "rumours": "rumour, rumor",
    "wagers": "wager, stake, house, house rules",
    "curses": "curse, boon, blessing",
}
SYNONYMS = {word: rule for rule, words in _ALSO.items() for word in words.split(", ")}

# Each kind of card has its own topic.
for _word, (_topic, _synonyms) in kinds.topics().items():
    RULES[_word] = _topic
    SYNONYMS |= dict.fromkeys(_synonyms, _word)


def rule_page(content: Content, rule: str) -> str:
    settings = content.settings
    return trimmed(content, RULES[rule]).format(
        a=settings.adventure,
        c=settings.combat,
        g=settings.gear,
        l=settings.levels,
        t=settings.town,
        xp=series(map(str, settings.levels.xp)),
        slots=series(settings.gear.slots),
    )
