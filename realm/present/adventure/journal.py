"""The journal: goals, the nemesis, quests, sites and factions."""

from realm.adventure.campaigns import campaign, nemesis, quests
from realm.present.adventure import goals, paths
from realm.present.adventure.position import Position
from realm.present.adventure.voice import headed
from realm.prose.encounters import task_text
from realm.prose.rules import rules_text
from realm.prose.words import capital, count, names, series
from realm.terminal.text import Line


def journal(sight: Position) -> list[Line]:
    parts = (_chapter, _nemesis, _quests, _sites, _factions)
    return [line for part in parts for line in part(sight)]


def recap(sight: Position) -> list[Line]:
    """What a returning player needs of the journal, and of any wager that is under way."""
    game, voice, last = sight.game, sight.voice, sight.state.last_day
    heroes = series(f"{voice.name('hero', h.card)}, level {h.level}" for h in game.living())
    lines: list[Line] = [headed(voice.name("campaign", sight.state.campaign), f"{heroes}.")]
    if asked := goals.aims(voice, game):
        lines.append(headed(f"By day {last}" if last else "To do", f"{', and '.join(asked)}."))
    if errands := quests.open_quests(game):
        lines.append(headed("Quests", f"{names(sight.content, 'quest', [*errands])}; see journal."))
    if inner := game.inner():
        stake = sight.content.settings.town.stake
        at = f"You have {stake} gold on this game of {voice.name('game', inner.name)}."
        lines.append([("", f"{at} "), ("dim", "To give up, type concede.")])
    return lines


def _chapter(sight: Position) -> list[Line]:
    game, state = sight.game, sight.state
    story = campaign.chapters(game)
    title = story[state.chapter].name if story else sight.voice.name("campaign", state.campaign)
    part = f"chapter {state.chapter + 1} of {len(story)}, " if len(story) > 1 else ""
    limit = f" of {state.last_day}" if state.last_day else ""
    when = f"{part}day {game.day}{limit}, {goals.time_of_day(game)}. Score {campaign.score(game)}."
    return [headed(title, when), *goals.checklist(sight.voice, game)]


def _nemesis(sight: Position) -> list[Line]:
    game, content, voice = sight.game, sight.content, sight.voice
    threat = nemesis.at_large(game)
    if threat is None:
        return []
    card = content.nemesis[threat.card]
    clock = (
        f"{threat.omens} of {count(len(card.omens), 'omen')} struck" if card.omens else "no omens"
    )
    if not sight.state.ending and (day := nemesis.next_omen_day(game)):
        clock += f", the next on day {day}"
    lines: list[Line] = [headed(card.name, f"{clock}.", "foe")]
    struck = tuple(rule for omen in card.omens[: threat.omens] for rule in omen.rules)
    lines += [f"  {rule}" for rule in rules_text(content, struck)]
    if sight.state.ending:
        lines.append(f"  Lair: {voice.place(game, threat.lair) if threat.lair else 'never found'}.")
    elif threat.lair is None:
        lines.append("  Lair: unknown. A rumour or the first omen will tell.")
    else:
        lines.append(
            f"  Lair: {voice.place(game, threat.lair)}; {paths.journey(sight, threat.lair)}."
        )
        dens = sight.state.dens.get(threat.lair, ())
        lines += [
            f"  As you are, {sight.raid(threat.lair, d)}." for d in dens if d.kind == "nemesis"
        ]
    if threat.weakness:
        weakness = card.weaknesses[threat.weakness]
        lines.append(
            f"  Weakness: {' '.join([weakness.text, *rules_text(content, weakness.rules)])}"
        )
    elif card.weaknesses and not sight.state.ending:
        lines.append("  Weakness: unknown. A rumour will tell, once the lair is known.")
    return lines


def _quests(sight: Position) -> list[Line]:
    game, content, voice = sight.game, sight.content, sight.voice
    lines: list[Line] = []
    for key, errand in quests.open_quests(game).items():
        quest, place = content.quest[key], quests.destination(game, key)
        task = task_text(content, quest, voice.place(game, errand.place) if errand.place else "")
        if quest.task == "cull":
            task += f" ({errand.progress} so far)"
        elif quest.task == "fetch" and errand.progress:
            task = f"bring it back to {voice.town}"
        notes = [task + (f", by day {errand.last_day}" if errand.last_day else "")]
        if not voice.solo and (bearer := quests.bearer(game, key)):
            notes.append(f"only {voice.who(bearer)} can finish it")
        if place and not sight.state.ending:
            notes.append(paths.journey(sight, place))
            dens = sight.state.dens.get(place, ())
            notes += [f"as you are: {sight.raid(place, d).verdict}" for d in dens if d.card == key]
        notes += [f"reward: {voice.effects(quest.reward)}"] if quest.reward else []
        text = ". ".join([notes[0], *map(capital, notes[1:])])
        lines.append(headed(quest.name, f"{text}.", "gold"))
    for status in ("done", "failed"):
        if past := [key for key, errand in sight.state.journal.items() if errand.status == status]:
            lines.append(headed(f"Quests {status}", f"{names(content, 'quest', past)}."))
    return lines or [headed("Quests", f"none yet. There is a board of them in {voice.town}.")]


def _sites(sight: Position) -> list[Line]:
    known = [
        f"{sight.voice.name('site', token.card)} at {place}"
        + (" (guarded)" if sight.game.guarded(place, token.card) else "")
        for place, tokens in sight.state.sites.items()
        for token in tokens
    ]
    return [headed("Sites", f"{series(known)}.")] if known else []


def _factions(sight: Position) -> list[Line]:
    standings = []
    for key, standing in sight.state.standing.items():
        faction = sight.content.faction[key]
        mood = " (at peace)" if standing >= faction.peace else ""
        standings.append(f"{faction.name} {standing}{mood}")
    return [headed("Standing", f"{', '.join(standings)}.")] if standings else []
