"""An adventure retold as Markdown, from the annals that its state keeps."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from realm.adventure.campaigns import campaign
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import measure, sheet
from realm.adventure.rules.context import Context
from realm.adventure.state import ChronicleEntry
from realm.core.game import AnyGame
from realm.model.rules import Condition
from realm.present.adventure.goals import met, score_rows
from realm.prose.conditions import goal_text
from realm.prose.words import capital, count, hit_points_text, name_of, names, paragraphs, series

# The kind of entry that an annal names, and what the hero did; a run of one kind shares a verb.
_DEEDS = {
    "region": ("region", "came to {}"),
    "site": ("site", "found {}"),
    "slain": ("monster", "slew {}"),
    "level": ("", "reached level {}"),
    "treasure": ("item", "won {}"),
    "quest": ("quest", "completed {}"),
    "failed": ("quest", "failed at {}"),
    "nemesis": ("nemesis", "put an end to {}"),
    "fled": ("monster", "fled from {}"),
    "ally": ("ally", "buried {}"),
    "death": ("monster", "fell to {}"),
}
_DEEDS_A_SENTENCE = 3
_EMPHASIS = {"treasure": "**", "nemesis": "**", "death": "**", "quest": "*", "failed": "*"}


def chronicle(game: AnyGame) -> str:
    assert isinstance(game, Adventure)
    blocks = [*_opening(game), *_days(game), *_end(game), *_heroes(game), *_score(game)]
    return "\n\n".join(blocks) + "\n"


def _text(text: str) -> str:
    """A pack's words on one line, with no power over Markdown or HTML."""
    text = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    text = re.sub(r"[\\`*_\[\]<>|#&~$]|(?<=:)/|(?<=www)\.", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", text)


def _quote(text: str, title: str = "") -> list[str]:
    quoted = "\n>\n> ".join(map(_text, paragraphs(text)))
    return [f"> {f'*{_text(title)}.* ' if title else ''}{quoted}"] if quoted else []


def _name(game: Adventure, hero: str) -> str:
    return _text(game.content.hero[hero].name)


def _opening(game: Adventure) -> Iterator[str]:
    state, content = game.state, game.content
    story = content.campaign[state.campaign]
    party = series(_name(game, hero.card) for hero in state.heroes)
    fate = {
        "goals": f"won on day {game.day}",
        "death": f"died on day {game.day}",
        "time": f"ran out of time on day {game.day}",
        None: f"had reached day {game.day}",
        "story": f"met their end on day {game.day}",
    }[state.ending]
    yield f"# {party}: {_text(story.name)}"
    yield from _quote(story.text)
    yield (
        f"{party} {fate}, with {count(len(state.entered), 'region')} walked, "
        f"{count(state.tally['kills'], 'monster')} slain and a score of {campaign.score(game)}. "
        f"Difficulty: {_text(content.difficulty[state.difficulty].name)}."
    )


def _days(game: Adventure) -> Iterator[str]:
    chapters = campaign.chapters(game)
    if game.state.annals and not chapters:
        yield "## The road"
    for (day, opens), run in groupby(game.state.annals, lambda a: (a.day, a.kind == "chapter")):
        annals = list(run)
        if not opens:
            yield f"**Day {day}.** {' '.join(_sentences(game, annals))}"
        for annal in annals:
            if opens:
                yield f"## {_text(chapters[int(annal.card)].name)}"
                yield from _quote(chapters[int(annal.card)].text)
            elif annal.kind == "nemesis":
                yield from _quote(game.content.nemesis[annal.card].ending)
            elif annal.kind == "quest" and (quest := game.content.quest[annal.card]).ending:
                yield from _quote(quest.ending, quest.name)


def _sentences(game: Adventure, annals: Sequence[ChronicleEntry]) -> Iterator[str]:
    # A nemesis's death is told once, and not as a kill too.
    bodies = [game.content.nemesis[a.card].monster for a in annals if a.kind == "nemesis"]
    annals = [annal for annal in annals if annal.kind != "slain" or annal.card not in bodies]
    for hero, own in groupby(annals, lambda annal: annal.hero):
        sentences: list[list[str]] = [[]]
        for kind, alike in groupby(own, lambda annal: annal.kind):
            table, verb = _DEEDS[kind]
            cards, mark = list(dict.fromkeys(a.card for a in alike)), _EMPHASIS.get(kind, "")
            named = [mark + _text(name_of(game.content, table, card)) + mark for card in cards]
            deed = verb.format(named[-1] if kind == "level" else series(named))
            # A deed with a list of its own gets a sentence of its own.
            if len(named) > 1 and kind != "level":
                sentences += [[deed], []]
            else:
                sentences += [[]] if len(sentences[-1]) == _DEEDS_A_SENTENCE else []
                sentences[-1].append(deed)
        for told in map(series, filter(None, sentences)):
            alone = len(game.state.heroes) == 1
            yield f"{capital(told) if alone else f'{_name(game, hero)} {told}'}."


def _end(game: Adventure) -> Iterator[str]:
    state, content = game.state, game.content
    goals = []
    for goal in campaign.goals(game):
        text = capital(_text(goal_text(content, goal)))
        if isinstance(goal, Condition) and goal.op:
            values = (measure(game, Context(hero), goal) for hero in state.heroes)
            text += f" ({max(values, key=goal.met_by)})"
        goals.append((met(game, goal), text))
    if enemy := state.nemesis:
        goals.append((enemy.slain, f"Slay {_text(content.nemesis[enemy.card].name)}"))
    if goals:
        yield "## The end" if state.ending else "## The goals"
        yield from _quote(content.campaign[state.campaign].ending * (state.ending == "goals"))
        yield "\n".join(f"- [{'x' if done else ' '}] {text}" for done, text in goals)


def _heroes(game: Adventure) -> Iterator[str]:
    for hero in game.state.heroes:
        yield f"## {_name(game, hero.card)}, level {hero.level}{'' if hero.alive else ', fallen'}"
        yield from _quote(game.content.hero[hero.card].text)
        yield "\n".join(f"- {line}" for line in _belongings(game, hero))


def _belongings(game: Adventure, hero: Adventurer) -> Iterator[str]:
    own = sheet(game, hero)
    health = hit_points_text(max(0, own.hp - hero.wounds) * hero.alive, own.hp)
    yield f"Strength {own.strength}, Agility {own.agility}, Wits {own.wits}, {health}"
    for label, kind, keys in (
        ("Equipped", "item", list(hero.equipped.values())),
        ("Carried", "item", hero.bag),
        ("Spells", "spell", list(hero.spells)),
        ("Perks", "perk", list(hero.perks)),
        ("Followed by", "ally", [ally.card for ally in hero.allies]),
    ):
        if keys:
            yield f"{label}: {_text(names(game.content, kind, keys))}"


def _score(game: Adventure) -> Iterator[str]:
    rows = [(_text(part), points) for part, points in score_rows(game)]
    rows.append(("**Score**", f"**{campaign.score(game)}**"))
    yield "## Score"
    yield "\n".join(["| For | Points |", "|---|--:|", *(f"| {a} | {b} |" for a, b in rows)])
