"""Effects as short phrases. A pair of wordings is for an amount above and below zero."""

from collections.abc import Iterable

from realm.model.content import Content
from realm.model.rules import Effect
from realm.model.vocabulary import EFFECTS
from realm.prose.words import name_of

WORDINGS: dict[str, dict[str, str | tuple[str, str]]] = {
    "sheet": {
        "strength": "{signed} Strength",
        "agility": "{signed} Agility",
        "wits": "{signed} Wits",
        "hp": "{signed} hit point{s}",
        "heft": ("weapons count as {n} heft heavier", "weapons count as {n} heft lighter"),
        "hand": "{signed} card{s} in hand",
        "cycles": "{signed} cycle{s} a turn",
        "loot": "drops count as {signed} Treasure Class",
        "sneak": "{signed} to the sneak limit",
        "notice": "{signed} Wits for searches and traps",
        "recovery": ("a rest in the wild heals {n} more", "a rest in the wild heals {n} less"),
        "charges": "{signed} charge{s} for each spell",
        "party": ("room for {n} more hireling{s}", "room for {n} fewer hireling{s}"),
        "discount": ("prices are {n}% lower", "prices are {n}% higher"),
        "wages": ("each wage costs {n} more", "each wage costs {n} less"),
        "learning": "{signed}% experience",
    },
    "muster": {
        "hp": "{signed} hit point{s}",
        "attacks": ("{signed} attack{s}", "{signed} attack{s} (never below 1)"),
        "damage": "{signed} damage",
        "armor": "{signed} armor",
        "pierce": "attacks ignore {n} armor",
        "ranged": "attacks in the ranged step, before any melee",
        "melee": "ranged attacks wait for the melee step",
        "swift": "strikes before opponents that are not swift",
        "hunter": "attacks only heroes, unless a bodyguard steps in",
        "bodyguard": "draws the first {n} attack{s} on its side each round",
        "ambush": "in round 1 the first {n} damage to each of its side is prevented",
    },
    "blow": {
        "damage": "{signed} damage",
        "armor": "{signed} armor for the target",
        "pierce": "{n} armor is ignored",
        "miss": "the attack misses {n}% of the time",
        "cap": "the attack causes at most {n} wound{s}",
    },
    "fight": {
        "heal": "heal {n} wound{s}{for_whom}",
        "wound": "deal {n} wound{s} to {whom}, whatever the armor",
        "strike": "deal {n} damage to {whom}",
        "poison": "poison {whom} for {n} wound{s} a round",
        "stun": "stun {whom} out of {n} attack{s}",
        "damage": "{signed} damage{for_whom} until the fight ends",
        "armor": "{signed} armor{for_whom} until the fight ends",
    },
    "world": {
        "gold": ("gain {n} gold", "lose {n} gold"),
        "pay": "pay {n} gold",
        "heal": "heal {n} wound{s}",
        "wound": "take {n} wound{s}",
        "xp": "gain {n} experience",
        "fame": "{signed} fame",
        "notoriety": "{signed} notoriety",
        "standing": "{signed} standing with {name}",
        "strength": "{signed} Strength for good",
        "agility": "{signed} Agility for good",
        "wits": "{signed} Wits for good",
        "hp": "{signed} hit point{s} for good",
        "item": "gain {name}",
        "give": "give up {name}",
        "find": "gain a random item of about class {n}",
        "treasure": "gain a great treasure",
        "draft": "draft a card for your gear deck",
        "spell": "learn {name}",
        "recharge": "restore every spell",
        "ally": "be joined by {name}",
        "boon": "gain {name}",
        "cure": "lift every curse",
        "quest": "start the quest {name}",
        "mark": "it will be remembered",
        "rumour": "hear a rumour",
        "survey": "map {n} more region{s}",
        "discovery": "{signed} discover{ies}",
        "home": "return to {town}",
        "delay": "lose {n} turn{s}",
        "days": ("{n} more day{s} before the limit", "{n} day{s} fewer before the limit"),
        "summon": "fight {name}",
        "prowler": "set {name} prowling nearby",
        "wager": "play {name} for {stake} gold",
    },
}


def effect_text(content: Content, effect: Effect, context: str, whom: str = "") -> str:
    """`whom` is who a `fight` effect reaches, if not the card's own holder."""
    wording = WORDINGS[context][effect.verb]
    size, below = _size(effect)
    if effect.verb == "boon" and content.boon[effect.ref].curse:
        wording = "suffer the curse {name}"
    return (wording if isinstance(wording, str) else wording[below]).format(
        n=size,
        signed=("-" if below else "+") + size,
        s="" if size == "1" else "s",
        ies="y" if size == "1" else "ies",
        name=name_of(content, EFFECTS[context][effect.verb].ref, effect.ref),
        whom=whom or "itself",
        for_whom=whom and f" for {whom}",
        town=content.settings.town.name,
        stake=content.settings.town.stake,
    )


def effects_text(
    content: Content, effects: Iterable[Effect], context: str = "world", whom: str = ""
) -> str:
    # Marks all read alike, so one stands for them all.
    told = {"mark" if e.verb == "mark" else at: e for at, e in enumerate(effects)}
    return ", ".join(effect_text(content, effect, context, whom) for effect in told.values())


def _size(effect: Effect) -> tuple[str, bool]:
    """The amount without its sign, and whether it is below zero."""
    if not effect.scale:
        return str(abs(effect.amount)), effect.amount < 0
    below = effect.scale.startswith("-")
    scale = effect.scale.lstrip("-")
    scale = scale if scale == "level" else scale.capitalize()
    extra = -effect.amount if below else effect.amount
    return f"({scale}{extra:+})" if extra else scale, below
