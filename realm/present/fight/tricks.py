"""A spell, an item or an action, as an option in a fight."""

from realm.combat.fight import Fight
from realm.combat.recruit import ENDLESS
from realm.combat.tricks import counter_left
from realm.present.fight.names import FighterNames
from realm.prose.actions import against_you, doing_text
from realm.prose.words import count


def trick_text(names: FighterNames, fight: Fight, who: int, number: int) -> str:
    """What it does, and what it costs its user."""
    trick, voice = fight.roster.profiles[who].recruit.tricks[number], names.voice
    parts = [doing_text(voice.content, trick.effects, trick.target, trick.steps, (), trick.most)]
    if names.is_foe(fight.name(who)):
        return against_you(parts[0])
    parts += ["loses no attack"] * trick.free
    parts += [
        f"costs {price} of {counter_left(fight, who, key)} {voice.name('counter', key)}"
        for key, price in trick.cost
    ]
    parts += [f"then not for {count(trick.cooldown, 'round')}"] * bool(trick.cooldown)
    if trick.card in voice.content.ground:
        parts.append("this ground serves once")
    elif trick.charges != ENDLESS:
        parts.append(f"{fight.charges[who][number]} left")
    return "; ".join(parts)
