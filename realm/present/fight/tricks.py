"""A spell, an item or an action, as an option in a fight."""

from attrs import evolve

from realm.combat.fight import Fight
from realm.combat.muster import Profile
from realm.combat.recruit import ENDLESS, Trick
from realm.combat.tricks import counter_left
from realm.model.rules import Effects
from realm.present.fight.names import FighterNames
from realm.prose.actions import against_you, doing_text
from realm.prose.words import count


def _strengthened(caster: Profile, spell: Trick) -> Trick:
    def cast(effects: Effects) -> Effects:
        return tuple(map(caster.in_a_spell, effects))

    steps = tuple(evolve(step, do=cast(step.do), else_=cast(step.else_)) for step in spell.steps)
    return evolve(spell, effects=cast(spell.effects), steps=steps)


def trick_text(names: FighterNames, fight: Fight, who: int, number: int) -> str:
    """What it does, and what it costs its user."""
    user, voice = fight.roster.profiles[who], names.voice
    trick = user.recruit.tricks[number]
    if user.potency and trick.verb == "cast":
        trick = _strengthened(user, trick)
    parts = [doing_text(voice.content, trick.effects, trick.target, trick.steps, (), trick.most)]
    if names.is_foe(fight.name(who)):
        return against_you(parts[0])
    parts += ["loses no attack"] * user.is_free(trick)
    parts += [
        f"costs {price} of {counter_left(fight, who, key)} {voice.name('counter', key)}"
        for key, price in trick.cost
    ]
    parts += [f"then not for {count(trick.cooldown, 'round')}"] * bool(trick.cooldown)
    if trick.card in voice.content.ground:
        parts.append("this ground serves once")
    elif trick.charges != ENDLESS:
        parts.append(f"{count(fight.charges[who][number], 'charge')} left")
    return "; ".join(parts)
