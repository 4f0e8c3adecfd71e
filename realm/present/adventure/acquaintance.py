"""How things stand with a person, and the plain facts that anybody can tell when asked."""

from collections.abc import Callable

from realm.adventure.base import BaseAdventure
from realm.adventure.campaigns import nemesis, quests
from realm.adventure.people import directory
from realm.adventure.settlements.directory import card_of, fortune_of
from realm.model.people import HOME_KINDS
from realm.model.settlements import THRIVING
from realm.present.adventure.map.names import called
from realm.prose.fortunes import services_text
from realm.prose.words import count, name_of, names, series

# Each holds from its regard up.
_REGARDS = (
    (5, "would do anything for you"),
    (3, "trusts you"),
    (1, "likes you"),
    (0, "has no view of you yet"),
    (-1, "is wary of you"),
    (-3, "resents you"),
    (-5, "hates you"),
)
_FEW = 3


def regard_text(regard: int) -> str:
    return next(words for least, words in _REGARDS if regard >= least)


def spot(game: BaseAdventure, place: str) -> str:
    here = game.state.settlements.get(place)
    return card_of(game.content, here.card).name if here else called(game, place)


def _way(game: BaseAdventure, place: str) -> str:
    steps = game.state.world.distances([game.hero.place]).get(place)
    if not steps:
        return "here" if steps == 0 else f"at {spot(game, place)}"
    return f"at {spot(game, place)}, {count(steps, 'path')} from here"


def where_text(game: BaseAdventure, key: str) -> str:
    """To follow `is`."""
    content, fate = game.content, directory.life(game, key).fate
    if fate != "alive":
        return "dead" if fate == "dead" else "gone for good"
    if hero := directory.leader(game, key):
        return (
            "with you" if hero is game.hero else f"with {hero.name or content.hero[hero.card].name}"
        )
    if place := directory.whereabouts(game, key):
        return _way(game, place)
    home = content.person[key].home or ""
    kind = next((kind for kind in HOME_KINDS if home in content.table(kind)), None)
    if kind and directory.is_about(game, game.hero, key):
        return f"at {name_of(content, kind, home)}, which is not on your map"
    return "nowhere to be found"


def want_text(game: BaseAdventure, key: str) -> str:
    wants = game.content.person[key].wants
    if not wants or directory.life(game, key).fate == "dead":
        return ""
    done = directory.is_satisfied(game, game.hero, key)
    return f"wanted {wants}, and is content" if done else f"wants {wants}"


def memory_text(game: BaseAdventure, key: str) -> str:
    content, memory = game.content, directory.life(game, key).memory
    if memory and memory.friend:
        deed = "for" if memory.amount > 0 else "to"
        return f"knows what you did {deed} {content.person[memory.friend].name}"
    if memory and memory.scene in content.scene:
        deed = "is grateful for" if memory.amount > 0 else "has not forgiven"
        return f'{deed} "{content.scene[memory.scene].name}"'
    return ""


def _person(game: BaseAdventure, key: str) -> list[str]:
    name, own = game.content.person[key].name, directory.life(game, key)
    facts = [want_text(game, key)]
    facts += [regard_text(directory.regard(game, key))] if own.met and own.fate != "dead" else []
    more = series(filter(None, facts))
    return [f"{name} is {where_text(game, key)}.", *([f"{name} {more}."] if more else [])]


def _settlement(game: BaseAdventure, key: str) -> list[str]:
    content, place = game.content, directory.clearing_of(game, key) or game.home
    fortune, here = fortune_of(game, key), game.state.settlements[place]
    steps = game.state.world.distances([game.hero.place]).get(place)
    facts = [f"{card_of(content, key).name} is {count(steps, 'path')} from here."] if steps else []
    if fortune != THRIVING:
        trouble = content.fortune[fortune].name if fortune in content.fortune else fortune
        facts.append(f"The news of it: {trouble}.")
    facts.append(f"It offers: {services_text(content, here.services) or 'nothing'}.")
    folk = [each.id for each in content.person.values() if each.home == key]
    folk = [each for each in folk if directory.whereabouts(game, each) == place]
    return facts + ([f"Ask there for {names(content, 'person', folk)}."] if folk else [])


def _guards(game: BaseAdventure, place: str, card: str) -> list[str]:
    foes = [foe for den in game.state.dens.get(place, ()) if den.card == card for foe in den.foes]
    return [f"Waiting there: {names(game.content, 'monster', foes)}."] if foes else []


def _site(game: BaseAdventure, key: str) -> list[str]:
    place = directory.clearing_of(game, key) or game.home
    guards = _guards(game, place, key) or ["Nothing guards it."]
    return [f"{game.content.site[key].name} is {_way(game, place)}.", *guards]


def _region(game: BaseAdventure, key: str) -> list[str]:
    place = directory.clearing_of(game, key) or game.home
    return [f"{game.content.region[key].name} begins {_way(game, place)}."]


def _haunts(game: BaseAdventure, foes: list[str]) -> str:
    """The mildest of these that a deal can bring, with their lands."""
    content = game.content
    cards = [content.monster[key] for key in foes if content.monster[key].copies]
    found = []
    for card in sorted(cards, key=lambda card: (card.danger, card.id))[:_FEW]:
        lands = ", ".join(name_of(content, "terrain", each).lower() for each in card.terrains)
        found.append(f"{card.name} ({lands or 'anywhere'})")
    return series(found, "or")


def _quest(game: BaseAdventure, key: str) -> list[str]:
    if place := quests.destination(game, key):
        return [f"Your business is {_way(game, place)}.", *_guards(game, place, key)]
    tag = game.content.quest[key].tag
    foes = _haunts(game, [foe.id for foe in game.content.monster.values() if tag in foe.tags])
    return [f"Try {foes}." if foes else "None is known to roam."]


def _item(game: BaseAdventure, key: str) -> list[str]:
    content, item = game.content, game.content.item[key]
    drop = [foe.id for foe in content.monster.values() if foe.loot and foe.loot.allows(item.class_)]
    foes = _haunts(game, drop)
    facts = [
        f"{item.name} might be had from {foes}." if foes else f"Nothing that roams has {item.name}."
    ]
    stalls = [spot(game, p) for p, here in game.state.settlements.items() if key in here.stalls]
    return facts + ([f"One is for sale at {series(stalls)}."] if stalls else [])


def _nemesis(game: BaseAdventure, key: str) -> list[str]:
    foe = game.state.nemesis
    lair = foe and foe.card == key and foe.lair
    facts = [f"The lair is {_way(game, lair)}.", *_guards(game, lair, key)] if lair else []
    if (day := nemesis.next_omen_day(game)) is not None:
        facts.append(f"Worse is expected on day {day}.")
    secrets = ["Somebody who trusted you might say more."] * nemesis.has_secret(game)
    return facts + secrets or ["You know all that is known."]


# By kind of subject.
FACTS: dict[str, Callable[[BaseAdventure, str], list[str]]] = {
    "person": _person,
    "settlement": _settlement,
    "site": _site,
    "region": _region,
    "quest": _quest,
    "item": _item,
    "nemesis": _nemesis,
}
