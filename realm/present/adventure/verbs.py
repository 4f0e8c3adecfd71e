"""Every move, for help and completion."""

from realm.present.presenter import Verb

FIGHT_VERBS = {
    "attack": Verb("attack FOE [by MEMBER]", "Make one attack. A foe slain early never strikes."),
    "take": Verb("take FOE [on MEMBER]", "Aim a foe's attack at one of your party."),
    "cast": Verb("cast SPELL [on TARGET]", "Cast a spell; in a fight, in place of all attacks."),
    "use": Verb("use ITEM [on TARGET]", "Use an item up; in a fight, in place of all attacks."),
    "flee": Verb("flee [CLEARING]", "Run, before a round's first attack, under parting attacks."),
}

VERBS = {
    "go": Verb("go CLEARING", "Walk one path, and meet what the clearing deals."),
    "explore": Verb("explore EDGE", "Leave by an open exit, onto a new region."),
    "sneak": Verb("sneak CLEARING", "Take two turns over a path, to ambush or avoid weak foes."),
    "rest": Verb("rest", "Heal a little, or wholly where it is safe, and restore spells."),
    "hunt": Verb("hunt", "Stay, and deal this clearing even if it is quiet."),
    "search": Verb("search", "Spend a turn on a clue, to find what your Wits can."),
    "raid": Verb("raid DEN", "Attack a site's guardians, a quest's quarry or the nemesis."),
    "choose": Verb("choose OFFER", "Take a traveller's offer, or spend a turn on a site's."),
    "ambush": Verb("ambush", "Strike from hiding: go first, and shrug off the first damage."),
    "avoid": Verb("avoid", "Slip past foes that have not seen you. They stay on the map."),
    **FIGHT_VERBS,
    "loot": Verb("loot ITEM [with CLASS]", "Spend a drop to move a card from hand to bag."),
    "pass": Verb("pass", "Decline an offer, or let the drops lapse."),
    "equip": Verb("equip ITEM", "Wield or wear an item from the bag. It takes no time."),
    "unequip": Verb("unequip ITEM", "Put an item back in the bag."),
    "cycle": Verb("cycle ITEM", "Discard a card from your hand and draw another."),
    "give": Verb("give ITEM to HERO", "Hand an item to a hero in the same clearing."),
    "learn": Verb("learn TALENT", "Take the stat or perk that a new level offers."),
    "pick": Verb("pick ITEM", "Draft a card into your gear deck."),
    "buy": Verb("buy WARE", "Buy an item or a spell."),
    "sell": Verb("sell ITEM", "Sell an item from the bag."),
    "heal": Verb("heal", "Pay the healer to mend all wounds and curses at once."),
    "hire": Verb("hire HIRELING", "Take on a hireling, who fights for a wage each dawn."),
    "dismiss": Verb("dismiss HIRELING", "Send a hireling away."),
    "rumour": Verb("rumour", "Buy the day's rumour, of the nemesis or of a site."),
    "accept": Verb("accept QUEST", "Take up a quest."),
    "abandon": Verb("abandon QUEST", "Give up a quest, and pay its penalty."),
    "wager": Verb("wager GAME [for PRIZE]", "Stake gold on a card game, once a day."),
    "concede": Verb("concede", "Give up the card game, and the stake with it."),
    "swap": Verb("swap OLD for NEW in GAME", "Put a card that you won into your duel deck."),
}
