"""The journal: the goals and the live threads, and behind them all else that is known."""

from realm.adventure.campaigns import campaign, nemesis, quests
from realm.adventure.sieges import finale, ways
from realm.core.errors import RealmError
from realm.present.adventure import goals, paths
from realm.present.adventure.features.sieges import parley, war
from realm.present.adventure.features.wagers import recap_line
from realm.present.adventure.map.names import called
from realm.present.adventure.position import Position
from realm.present.adventure.threads import Thread, threads
from realm.present.adventure.words import JOURNAL
from realm.present.blocks import Block, Card, Meter, Prose, Row, Table, prose
from realm.present.input.matching import matches
from realm.present.input.nearest import either
from realm.present.spoken import lines as said
from realm.present.text import Text, headed, joined, spans, spoken, styled
from realm.prose.encounters import task_text
from realm.prose.rules import rules_text, weakness_text
from realm.prose.services import trimmed
from realm.prose.words import count, names, sentence, series

_MOST_FINISHED, _MOST_THREADS = 3, 5
# A journal of so few rows, of about this many letters, has nothing folded away.
_SHORT, _ROW = 14, 76


def journal(position: Position, part: str = "") -> list[Block]:
    """The live threads, with the rest if it is short; or else the part that is asked for."""
    parts = {name: blocks for name, blocks in _parts(position).items() if blocks}
    whole = [block for blocks in parts.values() for block in blocks]
    if part == "all" or (position.state.ending and not part):
        return [*_chapter(position), *whole]
    parts = {"goals": _chapter(position), **parts}
    if part:
        # A part is also known by the pack's own word for it.
        own = position.content.settings.adventure.words
        renamed = {
            own.get(key.removesuffix("s"), own.get(key, key)).rpartition("/")[2]: key
            for key in parts
        }
        if not (meant := matches(renamed.get(part, part), parts)):
            raise RealmError(f"Type journal by itself, or with {either([*parts, 'all'])}.")
        return parts[meant[0]]
    if sum(len(line) // _ROW + 1 for line in said([*parts["goals"], *whole])) <= _SHORT:
        rest = [thread for thread in threads(position) if not thread.entry]
        return [*_chapter(position), *whole, *_threads(position, rest)]
    words = [("move", "journal "), *joined([("", word)] for word in part_names(position))]
    folded = Prose(
        [("move", "travel NAME"), ("dim", " goes to one. For the rest: "), *words, ("dim", ".")]
    )
    return [
        *_in_brief(_chapter(position, brief=True)),
        *_threads(position, threads(position)),
        folded,
    ]


def part_names(position: Position) -> list[str]:
    """Those that have something in them."""
    return ["goals", *(name for name, blocks in _parts(position).items() if blocks), "all"]


def _parts(position: Position) -> dict[str, list[Block]]:
    added = [block for part in JOURNAL for block in part(position)]

    def table(title: str) -> list[Block]:
        return [block for block in added if isinstance(block, Table) and block.title == title]

    people, places = table("People"), table("Places")
    others = [block for block in added if block not in people + places]
    return {
        "nemesis": [*_nemesis(position), *war(position)],
        "quests": [*_quests(position), *_finished(position)],
        "people": [*people, *_dead(position), *_factions(position)],
        "places": [*places, *_sites(position)],
        "notes": others,
    }


def _in_brief(blocks: list[Block]) -> list[Block]:
    """What is to do shares a line, and so do the counted goals. What is done is left out."""
    meters = [block for block in blocks if isinstance(block, Meter)]
    counts = joined([(each.role, f"{each.label} {each.value}/{each.most}")] for each in meters)
    told = [spans(block.text) for block in blocks if isinstance(block, Prose)]
    deeds = [line for line in told if line[0][1].startswith("To do")]
    aims = "; ".join(spoken(line[1:]).strip(": .") for line in deeds)
    lines: list[Text] = [
        line for line in told if line not in deeds and not line[0][1].startswith("Done")
    ]
    rest = prose([*lines[:1], *([headed("To do", f"{aims}.", "gold")] if aims else []), *lines[1:]])
    return [*rest, *([Prose([("title", "So far: "), *counts, ("", ".")])] if meters else [])]


def _threads(position: Position, live: list[Thread]) -> list[Block]:
    def line(thread: Thread) -> Text:
        told = [("gold", f"{thread.name}: "), ("", f"{thread.gist()}.")]
        if thread.place and (route := position.route(thread.place)):
            told.append(("dim", f" {count(len(route), 'step')} off."))
        return told

    return prose(map(line, live[:_MOST_THREADS]))


def recap(position: Position) -> list[Block]:
    """What a returning player needs of the journal, and of any wager that is under way."""
    game, voice = position.game, position.voice
    heroes = series(f"{voice.name('hero', h.card)}, level {h.level}" for h in game.living())
    lines: list[Text] = [headed(voice.name("campaign", position.state.campaign), f"{heroes}.")]
    lines += goals.demand(voice, game, "To do")
    if taken := quests.open_quests(game):
        lines.append(
            headed("Quests", f"{names(position.content, 'quest', [*taken])}; see journal.")
        )
    return prose([*lines, *recap_line(position)])


def _chapter(position: Position, brief: bool = False) -> list[Block]:
    game, state = position.game, position.state
    story = campaign.chapters(game)
    title = story[state.chapter].name if story else position.voice.name("campaign", state.campaign)
    part = f"chapter {state.chapter + 1} of {len(story)}, " if len(story) > 1 else ""
    limit = f" of {state.last_day}" if state.last_day else ""
    when = f"{part}day {game.day}{limit}, {goals.time_of_day(game)}. Score {campaign.score(game)}."
    left = goals.demand(position.voice, game, "To do") if state.war.won_on else []
    left = [] if state.ending else left
    listed = goals.checklist(position.voice, game, brief)[1:]
    return [Prose(headed(title, when)), *listed, *prose(left)]


def _nemesis(position: Position) -> list[Block]:
    game, content, over = position.game, position.content, position.state.ending
    enemy = nemesis.at_large(game)
    if enemy is None:
        return []
    card, lair = content.nemesis[enemy.card], enemy.lair
    clock = f"{enemy.omens} of {count(len(card.omens), 'omen')} struck"
    if not over and (day := nemesis.next_omen_day(game)):
        clock += f", the next on day {day}"
    struck = tuple(rule for omen in card.omens[: enemy.omens] for rule in omen.rules)
    lines = rules_text(content, struck)
    if over:
        lines.append(f"Lair: {position.voice.place(game, lair) if lair else 'never found'}.")
    elif lair is None:
        lines.append(trimmed(content, "Lair: unknown. The first omen will tell. So will a rumour."))
    else:
        lines.append(f"Lair: {position.voice.place(game, lair)}; {paths.journey(position, lair)}.")
        if den := nemesis.den(game):
            lines.append(f"As you are, {parley(position, lair, den)}{position.raid(lair, den)}.")
    if enemy.weakness:
        weakness = card.weaknesses[enemy.weakness]
        rules = weakness_text(content, card.name, weakness.rules)
        lines.append(" ".join(["Weakness:", weakness.text, *rules]))
    elif card.weaknesses and not over:
        unknown = "Weakness: unknown. A rumour will tell, once the lair is known."
        lines.append(trimmed(content, unknown))
    if not over and (left := len(ways.unheard(game))):
        unknown = f"{count(left, 'way')} to end it that you have not heard of. Rumours will tell."
        lines.append(trimmed(content, f"There {'is' if left == 1 else 'are'} {unknown}"))
    if not over and finale.is_coming(game) and not finale.has_come(game):
        town, day = position.voice.town, position.state.last_day
        lines.append(f"It comes to {town} on day {day}. You can face it there, all that day.")
    tags = [("warn", clock if card.omens else "no omens")]
    return [Card(styled("foe", card.name), tags=tags, rules=lines, entry=("nemesis", card.id))]


def _quests(position: Position) -> list[Block]:
    rows = [_quest(position, key) for key in quests.open_quests(position.game)]
    if rows or position.state.journal:
        return [Table("Quests", rows)] if rows else []
    none = trimmed(
        position.content, f"none yet. There is a board of them in {position.voice.town}."
    )
    return [Prose(headed("Quests", none))]


def _finished(position: Position) -> list[Block]:
    content, state, lines = position.content, position.state, []
    for status, word in (("done", "done"), ("failed", "closed")):
        if past := [key for key, quest in state.journal.items() if quest.status == status]:
            named = names(content, "quest", past[-_MOST_FINISHED:])
            many = f"{len(past)}, among them " * (len(past) > _MOST_FINISHED)
            lines.append(headed(f"Quests {word}", f"{many}{named}."))
    return [Prose(line) for line in lines]


def _dead(position: Position) -> list[Block]:
    lives = position.state.people.lives.items()
    dead = [key for key, own in lives if own.heard_of and own.fate == "dead"]
    return [Prose(headed("Dead", f"{names(position.content, 'person', dead)}."))] if dead else []


def _quest(position: Position, key: str) -> Row:
    game, content, voice = position.game, position.content, position.voice
    quest, taken, place = content.quest[key], game.state.journal[key], quests.destination(game, key)
    task = task_text(content, quest, voice.place(game, taken.place) if taken.place else "")
    if quest.task == "cull":
        task += f" ({taken.progress} so far)"
    elif quest.task == "fetch" and taken.progress:
        task = f"bring it back to {voice.town}"
    notes = [task + (f", by day {taken.last_day}" if taken.last_day else "")]
    if not voice.solo and (bearer := quests.bearer(game, key)):
        notes.append(f"only {voice.who(bearer)} can finish it")
    if place and not game.state.ending:
        notes.append(paths.journey(position, place))
        dens = game.state.dens.get(place, ())
        notes += [f"as you are: {position.raid(place, d).verdict}" for d in dens if d.card == key]
    notes += [f"reward: {voice.effects(quest.reward)}"] if quest.reward else []
    return Row(styled("gold", quest.name), (), " ".join(map(sentence, notes)), ("quest", key))


def _sites(position: Position) -> list[Block]:
    known = [
        f"{position.voice.name('site', site.card)} at {called(position.game, place)}"
        + (" (guarded)" if position.game.guarded(place, site.card) else "")
        for place, sites in position.state.sites.items()
        for site in sites
    ]
    return [Prose(headed("Sites", f"{series(known)}."))] if known else []


def _factions(position: Position) -> list[Block]:
    standings = []
    for key, standing in position.state.standing.items():
        faction = position.content.faction[key]
        mood = " (at peace)" if standing >= faction.peace else ""
        standings.append(f"{faction.name} {standing}{mood}")
    return [Prose(headed("Standing", f"{', '.join(standings)}."))] if standings else []
