"""Talking and asking, who is where, and the race with the rival."""

from collections.abc import Iterator

from realm.adventure.base import BaseAdventure
from realm.adventure.people import asking, directory, talking
from realm.adventure.people import events as e
from realm.core.moves import Move
from realm.model.people import LEAVING
from realm.present.adventure import acquaintance
from realm.present.adventure.acquaintance import regard_text, spot, want_text
from realm.present.adventure.addressing import subject_name
from realm.present.adventure.map.marks import MARKS
from realm.present.adventure.position import Position
from realm.present.adventure.words import (
    HERE,
    JOURNAL,
    PRESSING,
    REFUSALS,
    Telling,
    tells,
    verb,
)
from realm.present.blocks import Block, Row, Table, prose
from realm.present.map_block import Mark, MarkKind
from realm.present.text import Text, headed, styled
from realm.prose.words import name_of, paragraphs, series

REFUSALS |= {
    "no_race": "There is no race with your rival. Choose something else.",
    "will_not_join": "{ally} cannot join you as things stand. Choose something else.",
    "will_not_say": "{name} will tell you nothing. Mend matters first, or ask somebody else.",
    "not_heard_of": "{name} can be asked about {offers}. Ask about one of those.",
}
_BEFELL = {
    "dead": ("bad", "{} is dead."),
    "gone": ("warn", "{} has gone, and is not expected back."),
    "left": ("warn", "{} has had enough of you, and leaves."),
    "settled": ("", "{} is to be found here from now on."),
    "hindered": ("", "{} is held up."),
    "absent": ("warn", "{} cannot join you."),
}
_RECALLED = {
    "helped": "{} has heard what you did for {}, and thanks you for it.",
    "wronged": "{} has heard what you did to {}, and wants you to know it.",
    "dead": "{} has heard that {} is dead, and for a while can speak of nothing else.",
}
_RACES = {
    "named": ("warn", "{name} is after {prize}, at {spot}, and will have it at dawn on day {due}."),
    "last_day": ("warn", "{name} will have {prize}, at {spot}, at dawn tomorrow."),
    "won": ("good", "You have beaten {name} to {prize}."),
    "lost": ("bad", "{name} has beaten you to {prize}."),
    "off": ("", "{name} is no longer after {prize}."),
}
# The questions that are put first, once somebody has been spoken to.
_QUESTIONS = 1


def _name(position: Position, key: str) -> str:
    return position.voice.name("person", key)


def _has_news(position: Position, key: str) -> bool:
    game, hero = position.game, position.hero
    return talking.has_news(game, hero, key) and not talking.holds_back(game, hero, key)


def _has_story(position: Position, key: str) -> bool:
    """A new greeting is worth hearing, but not worth a journey."""
    game, hero = position.game, position.hero
    return bool(talking.new_scene(game, hero, key)) and not talking.holds_back(game, hero, key)


@verb(
    "talk PERSON",
    "Talk to somebody who is here, or who follows you. It takes no time.",
    "Talk to {person}",
    refusals={"nobody_here": "Nobody of that name is here. You can speak to: {offers}."},
)
def _talk(position: Position, move: Move) -> str:
    game, key = position.game, move.arg
    if not directory.life(game, key).met:
        return "you have not met; takes no time"
    news = "small talk" if _has_news(position, key) else "has nothing new"
    if _has_story(position, key):
        news = "has something to say"
    elif talking.holds_back(game, position.hero, key):
        news = "has something that will keep"
    return f"{news}; takes no time"


def _question(position: Position, move: Move) -> str:
    game, key, subject = position.game, move.arg, move.after("about")
    kind = asking.subjects(game, position.hero, key).get(subject, "")
    return f"Ask {_name(position, key)} about {subject_name(game, key, subject, kind)}"


def _is_new(position: Position, move: Move) -> bool:
    return asking.is_new(position.game, position.hero, move.arg, move.after("about"))


@verb(
    "ask PERSON about SUBJECT",
    "Ask somebody here about a person, a place, a quest, your nemesis or gear that you hunt.",
    _question,
    in_full=True,
)
def _ask(position: Position, move: Move) -> str:
    return "knows something; takes no time" if _is_new(position, move) else "takes no time"


def _pressing(position: Position) -> list[Move]:
    """One person at a time: a story before a remark, and the talk in hand before another."""
    game = position.game
    talks = [move for move in position.moves("talk") if _has_news(position, move.arg)]
    talks.sort(key=lambda move: -talking.urgency(game, position.hero, move.arg))
    asks = [move for move in position.moves("ask") if _is_new(position, move)][:_QUESTIONS]
    more = talks and talks[0].arg == position.state.people.talking
    return [*talks[:1], *asks] if more else [*asks, *talks[:1]]


def _here(position: Position) -> list[Block]:
    game = position.game
    names = [
        _name(position, key)
        + " (has something to say)" * (directory.life(game, key).met and _has_story(position, key))
        for key in directory.bystanders(game, position.hero)
    ]
    return [*prose([headed("Here", f"{series(names)}.", "good")] if names else [])]


def _prize(game: BaseAdventure, kind: str, card: str) -> str:
    name = name_of(game.content, kind, card)
    return f"the hoard of {name}" if kind == "site" else f'the quest "{name}"'


def _journal(position: Position) -> list[Block]:
    game, people, rows = position.game, position.state.people, []
    for key, own in people.lives.items():
        if not own.heard_of or own.fate == "dead":
            continue
        notes = ["your rival"] * (key == people.rival)
        notes += [acquaintance.where_text(game, key), want_text(game, key)]
        regard = directory.regard(game, key)
        notes.append(
            regard_text(regard) + f" ({regard:+})" * bool(regard) if own.met else "not met"
        )
        notes.append(acquaintance.memory_text(game, key))
        if own.met and own.fate == "alive" and _has_story(position, key):
            notes.append("has something to say")
        if key == people.rival and (race := people.race):
            prize = _prize(game, race.kind, race.card)
            notes.append(f"takes {prize} at dawn on day {max(race.due, game.day + 1)}")
        rows.append(Row(_name(position, key), (), "; ".join(filter(None, notes)), ("person", key)))
    return [Table("People", rows)] if rows else []


def _marks(game: BaseAdventure) -> Iterator[tuple[str, Mark]]:
    """Those who are known of, and any walker in a clearing next to the hero's."""
    people = game.state.people
    near = game.neighbours(game.hero.place) if people.walks else []
    keys = [key for key, own in people.lives.items() if own.heard_of]
    keys += [key for key, walk in people.walks.items() if walk.place in near and key not in keys]
    for key in keys:
        if not directory.leader(game, key) and (place := directory.whereabouts(game, key)):
            kind: MarkKind = "rival" if key == people.rival else "person"
            yield place, Mark(kind, game.content.person[key].name, ("person", key))


HERE.append(_here)
JOURNAL.append(_journal)
MARKS.append(_marks)
PRESSING.append(_pressing)


@tells(e.Introduced)
def _introduced(telling: Telling, event: e.Introduced) -> list[Text]:
    person = telling.voice.content.person[event.person]
    return [[("title", f"You meet {person.name}."), *telling.flavour("person", person.id)]]


def _said(telling: Telling, key: str, text: str) -> list[Text]:
    first, *rest = paragraphs(text)
    return [headed(telling.voice.name("person", key), first, "good"), *rest]


@tells(e.Spoke)
def _spoke(telling: Telling, event: e.Spoke) -> list[Text]:
    game, key = telling.game, event.person
    if event.text.strip():
        return _said(telling, key, event.text)
    facts = filter(None, (regard_text(directory.regard(game, key)), want_text(game, key)))
    return [f"{telling.voice.name('person', key)} {series(['has little to say', *facts])}."]


@tells(e.Recalled)
def _recalled(telling: Telling, event: e.Recalled) -> list[Text]:
    name, friend = (telling.voice.name("person", key) for key in (event.person, event.friend))
    return [_RECALLED[event.how].format(name, friend)]


@tells(e.Answered)
def _answered(telling: Telling, event: e.Answered) -> list[Text]:
    facts = (
        " ".join(acquaintance.FACTS[event.kind](telling.game, event.subject)) if event.kind else ""
    )
    if event.text.strip():
        return _said(telling, event.person, event.text) + ([styled("dim", facts)] if facts else [])
    return [f"{telling.voice.name('person', event.person)} tells you what is known. {facts}"]


@tells(e.Regarded)
def _regarded(telling: Telling, event: e.Regarded) -> list[Text]:
    name, better = telling.voice.name("person", event.person), event.amount > 0
    line = f"{name} thinks {'better' if better else 'less'} of you"
    if event.regard and regard_text(event.regard) != regard_text(event.regard - event.amount):
        link = "and now" if better == (event.regard > 0) else "but still"
        line += f", {link} {regard_text(event.regard)}"
    if not better and event.regard == LEAVING + 1 and directory.leader(telling.game, event.person):
        line += ". One more such thing will be the last"
    return [styled("good" if better else "warn", f"{line}.")]


@tells(e.Befell)
def _befell(telling: Telling, event: e.Befell) -> list[Text]:
    person, (style, news) = telling.voice.content.person[event.person], _BEFELL[event.what]
    parting = paragraphs(person.parting) if event.what == "left" else []
    return [*parting, styled(style, news.format(person.name))]


@tells(e.Raced)
def _raced(telling: Telling, event: e.Raced) -> list[Text]:
    game, person = telling.game, telling.voice.content.person[event.person]
    assert person.rival is not None
    own = {"named": person.rival.warns, "won": person.rival.sulks, "lost": person.rival.gloats}
    prize, (style, news) = _prize(game, event.kind, event.card), _RACES[event.stage]
    lines = own.get(event.stage) or ("",)
    told = paragraphs(lines[event.earlier % len(lines)].replace("{prize}", prize))
    news = news.format(
        name=person.name, prize=prize, spot=spot(game, event.clearing), due=event.due
    )
    return [*told, styled(style, news)]
