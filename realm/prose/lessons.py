"""What the tutorial's coach says. Backquotes mark what can be typed; `{move}` is its advice."""

# The id of the tutorial's pack, and of its campaign.
TUTORIAL = "tutorial"

LESSONS = {
    "welcome": (
        "Each turn you walk one path. A clearing's danger limits what can meet you there, and "
        '"empty" is the chance that nothing does. My advice is always option 1, though you may '
        "ignore it. Choose 1, or type `{move}` and press Enter."
    ),
    "seek": "You need a fight. Walk on, or `hunt` to have a clearing dealt again: `{move}`.",
    "deal": (
        "That was the deal: cards are kept until one would take their total over the clearing's "
        "danger. `why` goes through it. The forecast says how this fight ends if you play well, "
        "so go ahead: `{move}`."
    ),
    "blow": (
        "No dice: wounds are damage less armor. You have two attacks a round, and may make "
        "both before the foe strikes: `{move}`."
    ),
    "forecast": (
        "It hit back; `why` shows the sum. Each round opens with a new forecast and the price of "
        "fleeing, so no death need be a surprise. Finish it: `{move}`."
    ),
    "loot": (
        "Treasure comes from your own hand of cards (see `hand`). A slain monster pays for one "
        "card of its loot class or lower, so good cards need big game: `{move}`."
    ),
    "loot again": "Bigger game pays for a better card from your hand: `{move}`.",
    "equip": (
        "Loot goes to your bag, and does nothing until you put it on, which takes no time: "
        "`{move}`. `inventory` and `sheet` show what you have."
    ),
    "weapon": (
        "A weapon needs Strength for its heft, and each point of Agility above the heft is "
        "another attack (`help heft`; `help` knows every rule and card). Now `{move}`."
    ),
    "home": (
        "Your next goal is a hireling; `journal` always shows the goal. "
        "Hirelings wait in Town: `{move}`."
    ),
    "town": (
        "Town is safe, and its business takes no time. You can `buy` and `sell` here. Wounds "
        "outlast a fight, so see the healer first: `{move}`."
    ),
    "hire": "A hireling fights beside you, and can take blows meant for you: `{move}`.",
    "poor": "You cannot afford a hireling, but rats carry a bounty: `{move}`.",
    "wait": "Nobody is for hire until dawn: `{move}`.",
    "map": (
        "Experience comes from danger, and danger lies further out. Type `map` to see the land "
        "and each clearing's danger, then set off: `{move}`."
    ),
    "danger": (
        "A clearing just dealt stays quiet for a while. Danger is a clearing's own number plus "
        "the clearings between it and Town (`why danger`). Go deeper: `{move}`."
    ),
    "order": (
        "You choose the order of all attacks, and a foe that dies first never strikes. So put "
        "your blows on one of them: `{move}`."
    ),
    "focus": "Keep at it; a wounded foe hits as hard as a fresh one: `{move}`.",
    "aim": (
        "Now the odd part: you aim the foes' attacks too. Send each at whoever can best bear it, "
        "but remember that hirelings can die: `{move}`."
    ),
    "round": "You need not type every blow. `round` plays one round as well as it can be played.",
    "auto": "When the forecast suits you, `auto` plays the whole fight. It stops before any death.",
    "careful": "Somebody may die here, so take it a blow at a time: `{move}`.",
    "flee": "The forecast says that this could kill you. Run, and come back healed: `{move}`.",
    "level": (
        "A new level brings hit points and a choice. Strength lifts heavier weapons, Wits serve "
        "magic and stealth, and Agility adds attacks: `{move}`."
    ),
    "rest": (
        "`rest` takes a turn, and heals the party a little in the wild or wholly in Town. A quiet "
        "clearing is a good place for it. In a real campaign, the days run out."
    ),
    "retreat": "You are badly hurt. Head back to Town, where a rest heals everything: `{move}`.",
    "exit": (
        "The map grows as you walk off its edge. `map` marks each unexplored exit with a question "
        "mark or an arrow. Make for the nearest: `{move}`."
    ),
    "explore": "Nobody knows what lies this way until you go and lay the next region: `{move}`.",
    "traveller": (
        "Not every card is a monster. Travellers, sites and quests show their costs and odds "
        "before you choose: `{move}`."
    ),
    "unseen": "They have not seen you. Strike from hiding with `ambush`, or slip by with `avoid`.",
    "lair": (
        "Most campaigns end with a nemesis, and `map` now marks its lair. For long walks there is "
        "`travel PLACE`, and `hint` asks an expert at any time. Onward: `{move}`."
    ),
    "raid": "A lair waits until you are ready. The forecast is good, so knock: `{move}`.",
    "outmatched": "The forecast says that you would lose. Win gear and levels first: `{move}`.",
    "finale": "You know all that you need. Fight it blow by blow, or trust the forecast: `{move}`.",
    "won": (
        "That is the game. A real campaign adds a day limit, goals that you choose, quests and "
        "magic; `help rules` covers it. Start one from the menu. Games save themselves."
    ),
    "lost": (
        "That is what the forecast is for: when it says death, flee. `realm tutorial` starts "
        "afresh."
    ),
}
