"""A mark is the author's own word, so the player is told of the deed that sets it."""

from collections.abc import Iterator

from realm.model.campaigns import Campaign
from realm.model.checks import finder
from realm.model.content import KINDS, Content, derived
from realm.model.encounters import Monster, Quest, Site
from realm.model.fields import Entry
from realm.model.rules import Effect
from realm.prose.words import series

_effects = finder(lambda cls: cls is Effect)

_MOST_DEEDS = 3
_DEEDS = {
    "region": "find what is hidden in {}",
    "terrain": "spend time in the {}",
    "nemesis": "live to see an omen of {}",
}


def deed_text(content: Content, mark: str) -> str:
    """What sets a mark, with its verb as for "you": `slay Wolf`."""
    deeds = list(_deeds(content).get(mark, ())) or ["reach a certain turn of the story"]
    if len(deeds) > _MOST_DEEDS:
        deeds[_MOST_DEEDS - 1 :] = ["come to the same pass by another road"]
    return series(deeds, "or")


@derived
def _deeds(content: Content) -> dict[str, dict[str, None]]:
    found: dict[str, dict[str, None]] = {}
    for kind in KINDS:
        for entry in content.table(kind).values():
            told: set[str] = set()
            for deed, part in _parts(kind, entry):
                for mark in _marks(part) - (told if part is entry else set()):
                    found.setdefault(mark, {})[deed] = None
                    told.add(mark)
    return found


def _parts(kind: str, entry: Entry) -> Iterator[tuple[str, object]]:
    """Each deed with what it brings about, and last the whole card, for anything else."""
    for choice in getattr(entry, "choices", {}).values():
        deed = f'choose "{choice.text.rstrip(".")}" ({entry.name})'
        yield deed, choice.do
        yield deed + " with luck" * (choice.chance < 100), choice.then
        yield f"{deed} without luck", choice.else_
    if isinstance(entry, Site):
        yield f"plunder {entry.name}", entry.hoard
    elif isinstance(entry, Monster):
        yield f"slay {entry.name}", entry.reward
    elif isinstance(entry, Quest):
        yield f"finish {entry.name}", entry.reward
        yield f"fail at {entry.name}", entry.penalty
    elif isinstance(entry, Campaign):
        for chapter in entry.chapters:
            yield f'reach the chapter "{chapter.name}"', chapter.do
    usual = "come upon {}" if entry.traits.dealt else "see {} take effect"
    yield _DEEDS.get(kind, usual).format(entry.name), entry


def _marks(part: object) -> set[str]:
    return {effect.ref for _, effect in _effects(part, ()) if effect.verb == "mark"}
