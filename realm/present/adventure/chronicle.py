"""An adventure retold as Markdown, from the annals that its state keeps."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from realm.adventure.approaches.suiting import nemeses
from realm.adventure.campaigns import campaign, nemesis
from realm.adventure.game import Adventure
from realm.adventure.heroes.hero import Adventurer
from realm.adventure.heroes.sheet import measure, sheet
from realm.adventure.rules.context import Context
from realm.adventure.scenes.state import Decision
from realm.adventure.settlements.directory import card_of
from realm.adventure.sieges import milestones
from realm.adventure.sieges.deeds import CARDS
from realm.adventure.sieges.epilogue import epilogue
from realm.adventure.sieges.state import Deed
from realm.adventure.state import ChronicleEntry
from realm.core.game import AnyGame
from realm.model.rules import Condition
from realm.model.scenes import Scene
from realm.model.sieges import Way
from realm.model.vocabulary.scenes import is_secret
from realm.present.adventure.goals import met, own_words, score_rows, undoing
from realm.present.voice import Voice
from realm.prose.casting import narrated
from realm.prose.conditions import goal_text
from realm.prose.wording import Wording
from realm.prose.words import capital, count, hit_points_text, name_of, names, paragraphs, series

Moment = ChronicleEntry | Decision | Deed

# The kind of entry that an annal names, and what the hero did; a run of one kind shares a verb.
_DEEDS = {
    "region": ("region", "came to {}"),
    "site": ("site", "found {}"),
    "slain": ("monster", "slew {}"),
    "level": ("", "reached level {}"),
    "treasure": ("item", "won {}"),
    "quest": ("quest", "completed {}"),
    "failed": ("quest", "did not finish {}"),
    "nemesis": ("nemesis", "put an end to {}"),
    "fled": ("monster", "fled from {}"),
    "ally": ("ally", "buried {}"),
    "death": ("monster", "fell to {}"),
}
_WAR = {
    "approach": "got past {foe} (*{name}*)",
    "hearing": "won a hearing from {foe}",
    "defeat": "was beaten by {foe}, and {fate}",
    "way": "put an end to **{nemesis}**, and not by killing",
    "ousted": "got rid of **{name}**",
    "freed": "won back {name}",
    "besieged": "{name} was besieged",
    "fell": "**{name} fell**",
    "milestone": "met a goal: **{name}**",
    "stand": "**{name}** came to {town}",
}
# The deeds whose entries have an `ending`, with the kinds of those entries.
_ENDED = {
    "nemesis": "nemesis",
    "quest": "quest",
    "way": "way",
    "ousted": "lieutenant",
    "milestone": "milestone",
}
_DEEDS_A_SENTENCE = 3
_EMPHASIS = {"treasure": "**", "nemesis": "**", "death": "**", "quest": "*", "failed": "*"}


def chronicle(game: AnyGame) -> str:
    assert isinstance(game, Adventure)
    if not game.content.settings.adventure.words:
        return annals(game)
    return Wording(game.content, [hero.name for hero in game.state.heroes], _text)(annals(game))


def annals(game: AnyGame) -> str:
    """The chronicle in the engine's words, for a page that will be retold."""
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
    return _text(Voice.of(game).name("hero", hero))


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
    slain = f", {count(state.tally['kills'], 'monster')} slain" * bool(content.monster)
    yield (
        f"{party} {fate}, with {count(len(state.entered), 'region')} walked"
        f"{slain} and a score of {campaign.score(game)}. "
        f"Difficulty: {_text(content.difficulty[state.difficulty].name)}."
    )


def _moments(game: Adventure) -> list[tuple[int, Moment]]:
    """All that is remembered, in order, each with its day."""
    state, turns = game.state, game.settings.adventure.turns_per_day
    placed: list[tuple[tuple[int, int, int, int], Moment]] = [
        ((annal.day, at, 1, 0), annal) for at, annal in enumerate(state.annals)
    ]
    others: list[Decision | Deed] = [*state.war.deeds, *state.story.decisions]
    for each in others:
        # What a choice brings about follows it.
        brought = isinstance(each, Deed) and each.kind in ("way", "freed", "ousted", "milestone")
        day = (each.turn - 1) // turns + 1
        placed.append(((day, each.after, 0, 2 * each.turn + brought), each))
    return [(key[0], moment) for key, moment in sorted(placed, key=lambda pair: pair[0])]


def _days(game: Adventure) -> Iterator[str]:
    chapters, moments = campaign.chapters(game), _moments(game)
    if moments and not chapters:
        yield "## The road"
    for (day, opens), run in groupby(moments, lambda m: (m[0], m[1].kind == "chapter")):
        today = [moment for _, moment in run]
        if not opens and (told := list(_day(game, today))):
            yield from (f"**Day {day}.** {told[0]}", *told[1:])
        for moment in today:
            if opens:
                yield f"## {_text(chapters[int(moment.card)].name)}"
                yield from _quote(chapters[int(moment.card)].text)
            elif not isinstance(moment, Decision):
                yield from _sequel(game, moment)


def _sequel(game: Adventure, moment: ChronicleEntry | Deed) -> list[str]:
    """The pack's own words for how something ended."""
    kind = _ENDED.get(moment.kind)
    entry = game.content.table(kind).get(moment.card) if kind else None
    title = entry.name if entry and kind != "nemesis" else ""
    return _quote(getattr(entry, "ending", ""), title)


def _day(game: Adventure, moments: Sequence[Moment]) -> Iterator[str]:
    """Each scene opens a paragraph, which runs on with what followed."""
    paragraph: list[Moment] = []
    for moment in (*moments, None):
        if moment is None or (isinstance(moment, Decision) and moment.kind == "scene"):
            yield from filter(None, [" ".join(_paragraph(game, paragraph))])
            paragraph = []
        paragraph += [moment] if moment else []


def _paragraph(game: Adventure, moments: Sequence[Moment]) -> Iterator[str]:
    for plain, run in groupby(moments, lambda moment: isinstance(moment, ChronicleEntry)):
        alike = list(run)
        if plain:
            yield from _sentences(game, [m for m in alike if isinstance(m, ChronicleEntry)])
            continue
        told = (_choice(game, m) if isinstance(m, Decision) else _deed(game, m) for m in alike)
        yield from filter(None, dict.fromkeys(told))


def _by(game: Adventure, hero: str, did: str) -> str:
    return capital(did) if len(game.state.heroes) == 1 else f"{_name(game, hero)} {did}"


def _choice(game: Adventure, decision: Decision) -> str:
    """Empty if it has been edited out of the packs."""
    content = game.content
    card = getattr(content, decision.kind, {}).get(decision.card)
    if not (choice := card and card.choices.get(decision.choice)):
        return ""
    luck = {True: choice.success, False: choice.failure, None: ""}[decision.lucky]
    label, result = choice.text.rstrip("."), luck or choice.says
    if isinstance(card, Scene):
        naming = Voice.of(game).name
        label, result = (
            narrated(content, card, decision.roles, t, naming) for t in (label, result)
        )
    result = result or ("It went badly." if decision.lucky is False else "")
    who = "" if len(game.state.heroes) == 1 else f" ({_name(game, decision.hero)})"
    stop = "" if label.endswith(("?", "!")) else "."
    return f"*{_text(card.name)}*{who}: {_text(label)}{stop} {_text(result)}".rstrip()


def _deed(game: Adventure, deed: ChronicleEntry | Deed) -> str:
    content = game.content
    assert isinstance(deed, Deed)
    kind = CARDS[deed.kind]
    town = card_of(content, deed.card) if deed.card == game.home else None
    if not (entry := content.table(kind).get(deed.card, town)):
        return ""
    foe = content.monster.get(deed.other)
    hearing = deed.kind == "approach" and deed.other in nemeses(content)
    told = _WAR["hearing" if hearing else deed.kind].format(
        name=_text(entry.name),
        foe=_text(foe.name) if foe else "a foe",
        fate=_text(getattr(entry, "fate", "")),
        nemesis=_text(content.nemesis[entry.nemesis].name) if isinstance(entry, Way) else "",
        town=_text(content.settings.town.name),
    )
    return f"{capital(told) if kind in ('settlement', 'nemesis') else _by(game, deed.hero, told)}."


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
            yield f"{_by(game, hero, told)}."


def _end(game: Adventure) -> Iterator[str]:
    state, content = game.state, game.content
    goals = [(each.id in state.war.reached, _text(each.name)) for each in milestones.in_play(game)]
    for goal in campaign.closing_goals(game):
        text = capital(_text(own_words(game, goal) or goal_text(content, goal)))
        if isinstance(goal, Condition) and goal.op and not is_secret(content, goal):
            values = (measure(game, Context(hero), goal) for hero in state.heroes)
            text += f" ({max(values, key=goal.met_by)})"
        goals.append((met(game, goal), text))
    if enemy := state.nemesis:
        foe = _text(content.nemesis[enemy.card].name)
        goals.append((enemy.slain, f"{capital(undoing(game, enemy.card))} {foe}"))
    if goals or state.story.ending:
        yield "## The end" if state.ending else "## The goals"
        yield from _last_words(game)
    if goals:
        yield "\n".join(f"- [{'x' if done else ' '}] {text}" for done, text in goals)
    if fates := epilogue(game):
        yield "## Afterwards"
        yield from (f"**{_text(entry.name)}.** {_text(entry.text)}" for entry in fates)


def _last_words(game: Adventure) -> list[str]:
    state, content = game.state, game.content
    if state.story.ending:
        ending = content.ending[state.story.ending]
        return _quote(ending.text, ending.name)
    if state.ending == "time" and (foe := nemesis.at_large(game)):
        return _quote(content.nemesis[foe.card].triumph)
    return _quote(content.campaign[state.campaign].ending * (state.ending == "goals"))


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
