"""The nemesis's lair, clock and weakness."""

from attrs import evolve

from realm.adventure.base import BaseAdventure
from realm.adventure.events import LairRevealed, NemesisSlain, OmenStruck, WeaknessRevealed
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.journeys.places import add_den, find_place
from realm.adventure.state import Den, NemesisState


def at_large(table: BaseAdventure) -> NemesisState | None:
    threat = table.state.threat
    return threat if threat and not threat.slain else None


def has_secret(table: BaseAdventure) -> bool:
    threat = at_large(table)
    if threat is None:
        return False
    weaknesses = table.content.nemesis[threat.card].weaknesses
    return threat.lair is None or (threat.weakness is None and bool(weaknesses))


def reveal_secret(table: BaseAdventure) -> None:
    """Reveal the lair, or else the weakness."""
    threat = at_large(table)
    assert threat is not None
    nemesis = table.content.nemesis[threat.card]
    if threat.lair is None:
        lair = find_place(table, nemesis.ring, None, remote=True)
        add_den(table, lair, Den("nemesis", nemesis.id, (nemesis.monster, *nemesis.guards)))
        table.state.threat = evolve(threat, lair=lair)
        table.say(LairRevealed(nemesis.id, lair))
    else:
        weakness = table.state.streams["story"].choice(sorted(nemesis.weaknesses))
        table.state.threat = evolve(threat, weakness=weakness)
        table.say(WeaknessRevealed(nemesis.id, weakness))


def next_omen_day(table: BaseAdventure) -> int | None:
    threat = at_large(table)
    if threat is None or threat.omens >= len(table.content.nemesis[threat.card].omens):
        return None
    return threat.first_day + table.content.nemesis[threat.card].omens[threat.omens].day - 1


def strike_omens(table: BaseAdventure, hero: Adventurer) -> None:
    while (day := next_omen_day(table)) is not None and day <= table.day:
        threat = table.state.threat
        assert threat is not None
        _change(table, evolve(threat, omens=threat.omens + 1))
        table.say(OmenStruck(threat.card, threat.omens))
        if threat.lair is None:
            reveal_secret(table)
        table.enact(hero, table.content.nemesis[threat.card].omens[threat.omens].do)


def slay(table: BaseAdventure, hero: Adventurer) -> None:
    threat = table.state.threat
    assert threat is not None
    _change(table, evolve(threat, slain=True))
    table.say(NemesisSlain(threat.card))
    table.record("nemesis", hero, threat.card)


def _change(table: BaseAdventure, threat: NemesisState) -> None:
    table.state.threat = threat
    for hero in table.state.heroes:
        hero.kit = None
