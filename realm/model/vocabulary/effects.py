"""What an effect can do, by the context in which it does it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from realm.model.content import Content
from realm.model.gear import Boon, Item
from realm.model.land import Terrain

LARGEST = 9999
MOST_DOSES = 12


class Need(NamedTuple):
    """Something that the packs must have, or an effect has nothing to act on."""

    noun: str
    fix: str
    met: Callable[[Content], object]


class EffectTerm(NamedTuple):
    # Its wording, or one for a size above zero and one for below. `prose.effects` fills it in.
    says: str | tuple[str, str]
    # What an author should know besides.
    doc: str = ""
    # The kind that its argument names, or `name` for a free word. It brings that entry into play.
    ref: str = ""
    number: bool = False
    signed: bool = False
    # Lower for a percentage, or a count of things that the engine makes one by one.
    most: int = LARGEST
    # Its wording with a size such as `50%`, if it takes one.
    share: str = ""
    # For a free word: the only ones allowed, or the kinds whose ids and tags it may be.
    words: tuple[str, ...] = ()
    among: tuple[str, ...] = ()

    # The rest tells `check` when it is idle, and when it would never stop.
    zero_acts: bool = False
    needs: Need | None = None
    # Why it is idle under each of these triggers.
    idle_on: Mapping[str, str] = {}
    # Whether it bears only on its holder's attacks, and whether only on a monster's.
    for_attacks: bool = False
    for_monsters: bool = False
    # The standing effect that cancels it.
    yields_to: str = ""
    # Whether what it names is gained only once; or whether it is taken away, not brought.
    once: bool = False
    takes: bool = False
    # Whether it gives an item that it does not name.
    any_item: bool = False
    sets_off: str = ""
    # Whether it takes a card out of force, given the card and what the effect names.
    ends: Callable[[Any, str], bool] | None = None


_Term = EffectTerm


def _size(says: str, doc: str = "", **more: Any) -> EffectTerm:
    return _Term(says, doc, number=True, **more)


def _bonus(says: str | tuple[str, str], doc: str = "", **more: Any) -> EffectTerm:
    return _Term(says, doc, number=True, signed=True, **more)


_SPELL = Need("spell", "the pack a [spell.ID]", lambda c: c.spell)
_HIRELING = Need("hireling", "the pack an [ally.ID]", lambda c: c.ally)
_CURSE = Need("curse", "a boon `curse = true`", lambda c: any(b.curse for b in c.boon.values()))
_TREASURE = Need(
    "great treasure", "an item `great = true`", lambda c: any(i.great for i in c.item.values())
)
_RUMOURED = Need(
    "site or nemesis to tell of", "the pack a [site.ID]", lambda c: c.site or c.nemesis
)
_LIMIT = Need(
    "day limit",
    "a chapter `days`",
    lambda c: any(chapter.days for each in c.campaign.values() for chapter in each.chapters),
)
_TO_THE_LIMIT = "It stops at the level's limit."

EFFECTS: dict[str, dict[str, EffectTerm]] = {
    "sheet": {
        "strength": _bonus("{signed} Strength"),
        "agility": _bonus("{signed} Agility"),
        "wits": _bonus("{signed} Wits"),
        "hp": _bonus("{signed} hit point{s}"),
        "heft": _bonus(("weapons count as {n} heft heavier", "weapons count as {n} heft lighter")),
        "hand": _bonus("{signed} card{s} in hand", "That is the hand of gear cards."),
        "cycles": _bonus("{signed} cycle{s} a turn"),
        "loot": _bonus("drops count as {signed} Treasure Class"),
        "sneak": _bonus("{signed} to the sneak limit", "The hero can sneak past more danger."),
        "notice": _bonus("{signed} Wits for searches and traps"),
        "recovery": _bonus(
            ("a rest in the wild heals {n} more", "a rest in the wild heals {n} less")
        ),
        "charges": _bonus("{signed} charge{s} for each spell", needs=_SPELL),
        "party": _bonus(
            ("room for {n} more hireling{s}", "room for {n} fewer hireling{s}"), needs=_HIRELING
        ),
        "discount": _bonus(
            ("prices are {n}% lower", "prices are {n}% higher"), "For goods, healing and hiring."
        ),
        "wages": _bonus(("each wage costs {n} more", "each wage costs {n} less"), needs=_HIRELING),
        "learning": _bonus("{signed}% experience"),
    },
    "muster": {
        "hp": _bonus("{signed} hit point{s}"),
        "attacks": _bonus(("{signed} attack{s}", "{signed} attack{s} (never below 1)"), most=20),
        "damage": _bonus("{signed} damage", for_attacks=True),
        "armor": _bonus("{signed} armor"),
        "pierce": _size("attacks ignore {n} armor", for_attacks=True),
        "ranged": _Term(
            "attacks in the ranged step, before any melee", for_attacks=True, yields_to="melee"
        ),
        "melee": _Term("ranged attacks wait for the melee step", for_attacks=True),
        "swift": _Term("strikes before opponents that are not swift", "That is within its step."),
        "hunter": _Term(
            "attacks only heroes, unless a bodyguard steps in", "It aims attacks at a hero.",
            for_attacks=True, for_monsters=True,
        ),
        "bodyguard": _size("draws the first {n} attack{s} on its side each round"),
        "ambush": _size("in round 1 the first {n} damage to each of its side is prevented"),
        "helpless": _Term("cannot attack or act"),
        "silenced": _Term("casts no spell and takes no magic action", "One tagged `magic`."),
        "unseen": _Term("cannot be singled out while a companion can"),
        "unhealing": _Term("heals no wounds in a fight"),
        "rooted": _Term("cannot get away", "The party cannot flee, and a foe cannot leave."),
        "unpursued": _Term("the party flees with no parting attack", "On any who is in the party."),
        "steadfast": _size("shrugs off {n}% of the statuses that opponents give", most=100),
        "action": _Term("can use {name}", "As if it were among its `actions`.", "action"),
        "deals": _Term("its attacks count as {name}", "`blow` tests the tag.", "name"),
        "counts_as": _Term("counts as of the {name} kind", "It has the tag.", "name"),
        "immune": _Term("is never {name}", ref="status", takes=True),
    },
    "blow": {
        "damage": _bonus("{signed} damage"),
        "armor": _bonus("{signed} armor for the target"),
        "pierce": _size("{n} armor is ignored"),
        "miss": _size("the attack misses {n}% of the time", most=100),
        "cap": _size("the attack causes at most {n} wound{s}", zero_acts=True),
        "least": _size("the attack causes at least {n} wound{s}", "Only `cap` overrules it."),
        "resist": _bonus(
            ("the blow causes {n}% fewer wounds", "the blow causes {n}% more wounds"),
            "After armor, and rounded down.", most=100,
        ),
        "unerring": _Term("the attack cannot miss"),
    },
    "fight": {
        "heal": _size(
            "heal {n} wound{s}{for_whom}", "Or a share of the hit points: `heal 50%`.",
            share="heal {n}% of all hit points{for_whom}",
        ),
        "wound": _size(
            "deal {n} wound{s} to {whom}, whatever the armor", "Or a share: `wound 100%` kills.",
            share="take {n}% of all its hit points from {whom}",
        ),
        "strike": _size("deal {n} damage to {whom}", "Armor is taken off."),
        "poison": _size(
            "poison {whom} for {n} wound{s} a round",
            "It wounds at the end of each round, and only the strongest poison counts.",
        ),
        "stun": _size("stun {whom} out of {n} attack{s}", "Stuns do not add up."),
        "damage": _bonus("{signed} damage{for_whom} until the fight ends"),
        "armor": _bonus("{signed} armor{for_whom} until the fight ends"),
        "status": _Term("make {whom} {name}", "A second dose renews it.", "status"),
        "stack": _bonus(
            ("make {whom} {name} {n} more time{s}", "make {whom} {name} {n} time{s} less"),
            "Doses, up to twelve. Its rules count for each, but for those with `stack` or `doses`.",
            ref="status", most=MOST_DOSES,
        ),
        "lift": _Term("stop {whom} being {name}", ref="status", takes=True),
        "dispel": _Term("rid {whom} of every status"),
        "purge": _Term("rid {whom} of poison and stun"),
        "attack": _size(
            "make {n} attack{s} on {whom}", "Such an attack sets off no more of them.", most=6
        ),
        "siphon": _size(
            "heal itself by {n}% of the wounds just caused", "Rounded up.", most=100
        ),
        "survive": _size(
            "live on with {n} hit point{s}", "For `dying`. Or a share: `survive 50%`.",
            share="live on with {n}% of its hit points",
            idle_on=dict.fromkeys(
                ("fight_start", "round_start", "round_end", "hit", "hurt", "kill", "death"),
                "it is for the trigger `dying`",
            ),
        ),
        "perform": _Term(
            "bring {name} on {whom}", "That action's effects, steps and tags, for nothing.",
            "action",
        ),
        "call": _Term(
            "be joined by {name}", "It acts from the next round. Twelve can join a fight.",
            "monster",
        ),
        "split": _Term("split {whom} in two", "Each has half of the hit points left."),
        "raise": _size(
            "raise one of the fallen with {n} hit point{s}",
            "Of its own side, no hero, each once, and for this fight only.",
            share="raise one of the fallen with {n}% of its hit points",
        ),
        "rout": _Term("put {whom} to flight", "It counts as overcome. No hero leaves."),
        "capture": _Term("take {whom} alive", "It counts as overcome. No hero is taken."),
        "escape": _Term("let {whom} get away", "It takes its drop with it. No hero leaves."),
        "boon": _Term(
            "leave {whom} with {name}", "A hero has it once the fight is over.", "boon"
        ),
        "gold": _bonus(
            ("{n} gold for {whom}", "take {n} gold from {whom}"),
            "For a hero, once the fight is over. What a foe took comes back if it is overcome.",
        ),
        "count": _bonus(
            "{signed} {name}{for_whom} after the fight", "For a hero.", ref="counter"
        ),
    },
    "world": {
        "gold": _bonus(("gain {n} gold", "lose {n} gold"), "A loss stops at an empty purse."),
        "pay": _size("pay {n} gold", "A choice is closed to those who cannot pay."),
        "heal": _size("heal {n} wound{s}", "It heals the hero and the hirelings."),
        "wound": _size("take {n} wound{s}", "Never fatal; a choice that would kill is closed."),
        "xp": _size("gain {n} experience"),
        "fame": _bonus("{signed} fame"),
        "notoriety": _bonus("{signed} notoriety"),
        "standing": _bonus("{signed} standing with {name}", ref="faction"),
        "strength": _bonus("{signed} Strength for good", _TO_THE_LIMIT),
        "agility": _bonus("{signed} Agility for good", _TO_THE_LIMIT),
        "wits": _bonus("{signed} Wits for good", _TO_THE_LIMIT),
        "hp": _bonus("{signed} hit point{s} for good"),
        "item": _Term("gain {name}", ref="item"),
        "give": _Term(
            "give up {name}", "A choice takes one for each `give`.", "item", takes=True,
            ends=lambda card, item: isinstance(card, Item) and card.id == item,
        ),
        "find": _size(
            "gain a random item of about class {n}", "Never an Artifact.",
            most=10, zero_acts=True, any_item=True,
        ),
        "treasure": _Term(
            "gain a great treasure", "One that has not been found yet.",
            needs=_TREASURE, any_item=True,
        ),
        "draft": _Term("draft a card for your gear deck", "A pick of one card from three."),
        "spell": _Term("learn {name}", ref="spell", once=True),
        "recharge": _Term(
            "restore every spell", "All of its charges.", needs=_SPELL,
            idle_on={"rest": "a rest has restored every charge already"},
        ),
        "ally": _Term("be joined by {name}", "Only if there is room.", "ally"),
        "boon": _Term("gain {name}", "A blessing or a curse.", "boon"),
        "cure": _Term(
            "lift every curse", needs=_CURSE,
            ends=lambda card, _: isinstance(card, Boon) and card.curse and not card.stubborn,
        ),
        "quest": _Term("start the quest {name}", ref="quest", once=True),
        "mark": _Term("it will be remembered", "It sets a word that `marked` can test.", "name"),
        "rumour": _Term(
            "hear a rumour", "It reveals the nemesis's lair, else its weakness, else a site.",
            needs=_RUMOURED,
        ),
        "survey": _size("map {n} more region{s}", "At the nearest unexplored exits.", most=20),
        "discovery": _size("{signed} discover{ies}", sets_off="discover"),
        "home": _Term(
            "return to {town}", idle_on={"start": "a game starts in Town"},
            ends=lambda card, _: isinstance(card, Terrain),
        ),
        "delay": _size("lose {n} turn{s}", most=100),
        "days": _bonus(
            ("{n} more day{s} before the limit", "{n} day{s} fewer before the limit"), needs=_LIMIT
        ),
        "summon": _Term("fight {name}", "It attacks here and now.", "monster", sets_off="victory"),
        "prowler": _Term("set {name} prowling nearby", "It appears on the map.", "monster"),
        "wager": _Term("play {name} for {stake} gold", "See `settings.town.stake`.", "game"),
    },
}  # fmt: skip

# A word takes the same arguments in every context that has it.
