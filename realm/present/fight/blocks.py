"""A fight as it stands: who is in it, and what it will come to."""

from collections.abc import Sequence

from attrs import evolve

from realm.combat.fight import Member
from realm.present.adventure.columns import Entry, table
from realm.present.adventure.voice import Voice, headed, joined
from realm.present.fight import odds
from realm.present.fight.position import FightPosition
from realm.prose.rules import keyword_label
from realm.prose.words import count, hit_points_text, series
from realm.terminal.layout import rows
from realm.terminal.text import Line

# The rows that the options, the prompt and the bar need.
_BELOW = 8


def scene(voice: Voice, bout: FightPosition, where: str = "") -> list[Line]:
    fight, screen = bout.fight, voice.screen
    step = "fleeing" if fight.fleeing else "melee" if fight.melee else "ranged step"
    heading = [("title", f"Round {fight.round}"), ("", f", {step}{where}.")]
    if fight.quiet > 1:
        left = fight.standoff_rounds - fight.quiet + 1
        heading.append(("dim", f" A standoff in {count(left, 'round')}, unless somebody weakens."))
    groups = _grouped([member for member in fight.members() if member.alive])
    entries = [_entry(voice, group, fight.opened) for group in groups]
    lines: list[Line] = [heading, *table(entries, screen), *_forecasts(bout)]
    if screen.plain or len(rows(lines, screen.width)) <= screen.height - _BELOW:
        return lines
    crowd = [(_style(group[0]), f"{_label(group)} {_health(group[0])}") for group in groups]
    return [heading, joined(crowd), *_forecasts(bout)]


def roll_call(voice: Voice, bout: FightPosition) -> list[Line]:
    """Everyone in full, however many there are."""
    members = [member for member in bout.fight.members() if member.alive]
    return table([_entry(voice, [one], bout.fight.opened) for one in members], voice.screen)


def _forecasts(bout: FightPosition) -> list[Line]:
    cast, best = bout.cast, bout.best
    if bout.fight.fleeing:
        return [headed("Aimed as well as can be", f"{odds.price(cast, best)}.")]
    line = headed("Best play", f"{odds.outcome(cast, best)}.", odds.tone(best))
    if bout.flight:
        style = "bad" if bout.flight.hero_death else "title"
        line += headed(" Fleeing", f"{odds.price(cast, bout.flight)}.", style)
    return [line]


def _grouped(members: Sequence[Member]) -> list[list[Member]]:
    """Twins in the same condition share a row."""
    groups: dict[str, list[Member]] = {}
    for member in members:
        groups.setdefault(repr(evolve(member, name="")), []).append(member)
    return list(groups.values())


def _style(member: Member) -> str:
    return "foe" if member.role == "monster" else "hero"


def _label(group: Sequence[Member]) -> str:
    return ",".join([group[0].name, *(one.name.rpartition("-")[2] for one in group[1:])])


def _health(member: Member) -> str:
    return hit_points_text(member.hp - member.wounds, member.hp)


def _entry(voice: Voice, group: Sequence[Member], opened: bool) -> Entry:
    one = group[0]
    notes = _traits(voice, one)
    notes += [f"poisoned {one.poison}"] if one.poison else []
    notes += [f"stunned {one.stun}"] if one.stun else []
    notes += [f"ambush {one.ambush}"] if one.ambush else []
    notes += [f"{one.attacks_left} to make"] if opened and one.attacks_left else []
    if not voice.screen.plain:
        figures = [_health(one), f"{one.attacks} x {one.damage} damage"]
        armor = f"armor {one.armor}" if one.armor else ""
        return Entry((_style(one), _label(group)), [*figures, armor], ", ".join(notes))
    side = "Foe" if one.role == "monster" else one.role.capitalize()
    figures = [
        _health(one),
        f"{count(one.attacks, 'attack')} of {one.damage} damage",
        f"armor {one.armor}",
    ]
    return Entry(("", f"{side} {series(m.name for m in group)}"), figures, ", ".join(notes))


def _traits(voice: Voice, one: Member) -> list[str]:
    """Its keywords, with the numbers that hold now, and the traits that other rules gave it."""
    content = voice.content
    card = getattr(content, one.role)[one.card]
    labels = {key: content.keyword[key].name.lower() for key in one.keywords}
    if one.role != "hero":
        labels |= {use.keyword: keyword_label(content, use).lower() for use in card.keywords}
    # A rule may have given or taken any of these, so the fight's own figures speak for them.
    for trait in ("ranged", "swift", "hunter", "pierce", "bodyguard"):
        labels.pop(trait, None)
        if value := getattr(one, trait):
            labels[trait] = trait if value is True else f"{trait} {value}"
    labels.pop("ambush", None)
    return list(labels.values())
