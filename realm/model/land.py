"""Terrains, region cards, kinds of path, and what there is to look at."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import takewhile
from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import (
    Flaw,
    Flaws,
    Packs,
    Reach,
    Trail,
    beyond_heroes,
    comes_late,
    error,
    listed,
    warning,
)
from realm.model.facts import Fact, within
from realm.model.fields import MOVE_WORDS, Copies, Entry, Range, Ref, Stat, TerrainId, Traits, Word
from realm.model.rules import Effect, Rules, WorldConditions, WorldEffects

Edge = Literal["n", "ne", "se", "s", "sw", "nw"]
EDGES: tuple[Edge, ...] = ("n", "ne", "se", "s", "sw", "nw")
FEWEST_CLEARINGS, MOST_CLEARINGS = 2, 6

# In axial coordinates, to the hex beyond each edge.
STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
FARTHEST = 12
LONGEST_NAME = 40
_PRESENT = (
    "region", "terrain", "site", "monster", "traveller", "item", "ally", "weather", "person",
    "settlement",
)  # fmt: skip

Number = Annotated[int, Range(0, 999)]
PathId = Annotated[str, Ref("path")]
SiteId = Annotated[str, Ref("site")]
Colour = Literal["green", "yellow", "red", "blue", "magenta", "cyan", "brown", "grey"]


@frozen(kw_only=True, repr=False, eq=False)
class Terrain(Entry):
    """A kind of country, with a small rule of its own."""

    traits = Traits(reserved=())

    colour: Annotated[Colour, "Its colour on the map."] = "green"
    rules: Annotated[Rules, "In force for every hero who is here."] = ()
    sheltered: Annotated[bool, "Whether the weather's rules stop short of it."] = False

    def facts(self) -> Iterator[Fact]:
        yield Fact(f"the rule is in force only in `{self.id}`", within([self.id]))

    _late = comes_late


@frozen(kw_only=True, repr=False, eq=False)
class PathKind(Entry):
    """A kind of path, such as a ford or a climb. A region's `crossings` say where they are."""

    traits = Traits(reserved=())

    if_: Annotated[
        WorldConditions,
        "Who crosses freely. To anyone else it costs the `toll`, or is closed if it has none.",
    ] = ()
    toll: Annotated[WorldEffects, "What a crossing costs."] = ()
    forced: Annotated[
        WorldEffects, "What a crossing costs when it would be closed, but there is no way round."
    ] = (Effect("delay", amount=1),)
    shut: Annotated[bool, "Whether it is closed except in weather that `opens` it."] = False
    water: Annotated[bool, "Whether a `boat` crosses it freely, as `flight` crosses any."] = False


@frozen(kw_only=True, repr=False, eq=False)
class Sight(Entry):
    """Something to `look` at. The player types its name, and is told its text."""

    traits = Traits(reserved=())

    on: Annotated[
        Word,
        "The id of the card that must be present: a region, terrain, site, monster, traveller, "
        "item, hireling, weather, person or settlement. Or `town`.",
    ]
    clearing: Annotated[Word | None, "For a region: where it is. Left out: all over it."] = None
    if_: Annotated[WorldConditions, "It can be looked at only while these hold."] = ()
    do: Annotated[WorldEffects, "What the first look brings, such as a `scene`."] = ()

    def in_supply(self) -> bool:
        return True

    @property
    def word(self) -> str:
        """Its name as a move has it."""
        words = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", self.name.casefold()))
        return "-".join(words[1:] if words[1:] and words[0] in ("the", "a", "an") else words)

    @error
    def _can_be_seen(self, packs: Packs) -> Flaws:
        if not self.text:
            yield Flaw((), "there is nothing to see", "give it a `text`")
        if self.name and self.word in ("", *MOVE_WORDS):
            yield Flaw(("name",), "the player could not type this name", "name the thing itself")
        tables = {kind: packs.table(kind) for kind in _PRESENT if hasattr(packs, kind)}
        kinds = {kind for kind, table in tables.items() if self.on in table}
        if not kinds and self.on != "town":
            known = [key for table in tables.values() for key in table]
            cause, fix = f"no card `{self.on}` can be present", f"name a {listed(tables, 'or')}"
            yield Flaw(("on",), cause, fix, (self.on, known))
        elif self.do and kinds == {"traveller"}:
            cause = "a traveller is gone before the hero is free to act on a look"
            yield Flaw(("do",), cause, "make it one of the traveller's `choices`")
        elif self.clearing and "region" not in kinds:
            yield Flaw(("clearing",), f"`{self.on}` is not a region", "leave out `clearing`")
        elif self.clearing and self.clearing not in (spots := tables["region"][self.on].spots()):
            yield _unknown(("clearing",), self.clearing, spots)


@frozen(kw_only=True)
class Secret:
    """Something that `search` finds: a hidden path, a hidden clearing, a cache, or several."""

    at: Annotated[Word, "The clearing in which to search."]
    clue: Annotated[str, "What the player notices there."]
    wits: Annotated[Stat, "The Wits that it takes."] = 0
    path: Annotated[
        Word | None, "The clearing that a hidden path leads to: a printed one, or a new name."
    ] = None
    number: Annotated[Number | None, "The number of the hidden clearing, if `path` is new."] = None
    kind: Annotated[PathId | None, "The kind of the hidden path."] = None
    do: Annotated[WorldEffects, "What the cache holds."] = ()

    @error
    def _is_worth_finding(self, packs: Packs) -> Flaws:
        if not self.clue:
            yield Flaw(("clue",), "the clue is empty, so the player has no sign to search")
        if self.path is None and not self.do:
            yield Flaw((), "there is nothing to find", "give it a `path` or a `do`")
        if self.kind and self.path is None:
            yield Flaw(("kind",), "only a hidden path has a kind", "give it a `path`")
        elif self.kind and _is_shut(packs, self.kind):
            yield Flaw(("kind",), "a hidden path cannot be `shut`", "give it another kind")

    @warning
    def _can_be_found(self, reach: Reach) -> Flaws:
        if not reach.gains("notice"):
            most = reach.highest("wits")
            yield from beyond_heroes("wits", self.wits, most, "Wits", "it is never found")


@frozen(kw_only=True, repr=False, eq=False)
class Region(Entry):
    """A hexagonal card of the map, with 2 to 6 clearings, hidden ones included."""

    traits = Traits(reserved=())

    terrain: Annotated[TerrainId, "Its terrain."]
    copies: Annotated[Copies, "How many are in the region deck."] = 1
    clearings: Annotated[
        dict[Word, Number | tuple[Number, Number]],
        "Each clearing's number, or a range to roll when the card is laid.",
    ]
    paths: Annotated[tuple[tuple[Word, Word], ...], "Pairs of clearings; all must connect."] = ()
    exits: Annotated[dict[Edge, Word], "The clearing that each open edge belongs to."] = Factory(
        dict
    )
    secrets: Annotated[tuple[Secret, ...], "What searching here can find."] = ()
    crossings: Annotated[
        dict[PathId, tuple[tuple[Word, Word], ...]],
        "By kind of path, pairs of clearings. A pair that is not among `paths` is a short cut.",
    ] = Factory(dict)
    names: Annotated[
        dict[Word, str], "What a clearing is called. Left out: `old-mill` is the Old Mill."
    ] = Factory(dict)
    glimpse: Annotated[str, "What can be seen or heard of it from an unexplored exit."] = ""
    sites: Annotated[
        dict[Word, SiteId],
        "By clearing, the site that stands there as soon as the region is laid. It takes the "
        "place of one of the site's copies in the encounter deck.",
    ] = Factory(dict)
    at: Annotated[
        tuple[Edge, ...], "The steps from Town to the hex where it lies. It is never in the deck."
    ] = ()
    ring: Annotated[
        Annotated[int, Range(1, FARTHEST)] | None,
        "Each game hides it on a hex this far from Town. It is never in the deck.",
    ] = None
    toward: Annotated[Edge | None, "With `ring`: roughly its direction. Left out: any."] = None
    start: Annotated[Word | None, "The clearing in which the heroes start, in place of Town."] = (
        None
    )

    @property
    def cell(self) -> tuple[int, int]:
        """The hex that `at` leads to."""
        steps = [STEPS[EDGES.index(edge)] for edge in self.at]
        return sum(q for q, _ in steps), sum(r for _, r in steps)

    @property
    def in_deck(self) -> int:
        return 0 if self.at or self.ring else self.copies

    def in_supply(self) -> bool:
        return bool(self.copies or self.at or self.ring or self.start)

    def short_cuts(self) -> list[tuple[str, str]]:
        pairs = (pair for pairs in self.crossings.values() for pair in pairs)
        return [pair for pair in pairs if not self._joins(*pair)]

    def _joins(self, one: str, other: str) -> bool:
        return (one, other) in self.paths or (other, one) in self.paths

    def name_of(self, spot: str) -> str:
        """Empty where the card has only a letter or a number for the clearing."""
        if spot in self.names or len(spot) < 3 or not spot.replace("-", "").isalpha():
            return self.names.get(spot, "")
        return "the " + spot.removeprefix("the-").replace("-", " ").title()

    @error
    def _crosses_its_clearings(self, packs: Packs) -> Flaws:
        seen = [{secret.at, secret.path} for secret in self.secrets]
        for kind, pairs in self.crossings.items():
            for index, pair in enumerate(pairs):
                here = ("crossings", kind, index)
                for end, name in enumerate(pair):
                    if name not in self.clearings:
                        yield _unknown((*here, end), name, self.clearings)
                if pair[0] == pair[1]:
                    yield Flaw(here, f"the path joins `{pair[0]}` to itself")
                elif set(pair) in seen:
                    cause = f"{listed(pair)} have a crossing or a hidden path already"
                    yield Flaw(here, cause, "leave out one of them")
                elif _is_shut(packs, kind) and self._joins(*pair):
                    cause = f"`{kind}` is `shut`, so it can only be a short cut"
                    yield Flaw(here, cause, "join two clearings that `paths` does not")
                seen.append({*pair})

    def spots(self) -> list[str]:
        """Its clearings, the hidden ones last."""
        return list(dict.fromkeys([*self.clearings, *(s.path for s in self.secrets if s.path)]))

    @error
    def _has_one_place(self, packs: Packs) -> Flaws:
        if self.toward and not self.ring:
            yield Flaw(("toward",), "a direction needs a distance", "add `ring = 2`")
        if self.at and self.ring:
            yield Flaw(("ring",), "`at` has fixed its hex already", "leave out `at` or `ring`")
        if (self.at or self.ring) and self.copies > 1:
            yield Flaw(("copies",), "a region with `at` or `ring` is laid once", "leave it out")
        if self.at and self.cell == (0, 0):
            yield Flaw(("at",), "these steps lead back to Town", "end them on another hex")
        elif len(self.at) > FARTHEST:
            yield Flaw(("at",), f"a region lies at most {FARTHEST} steps from Town")
        elif self.at and (other := self._earlier(packs, lambda r: r.at and r.cell == self.cell)):
            cause = f"two regions lie on one hex: `{other}` and `{self.id}`"
            yield Flaw(("at",), cause, "give one of them other steps")
        if self.start and (other := self._earlier(packs, lambda r: r.start)):
            cause = f"the heroes start in `{other}` already"
            yield Flaw(("start",), cause, "leave out one `start`")

    def _earlier(self, packs: Packs, clashes: Callable[[Region], object]) -> str | None:
        before = takewhile(lambda other: other is not self, packs.table("region").values())
        return next((other.id for other in before if clashes(other)), None)

    @error
    def _names_its_clearings(self, _: Packs) -> Flaws:
        if self.start and self.start not in self.clearings:
            yield _unknown(("start",), self.start, self.clearings)
        for key in ("names", "sites"):
            for spot in getattr(self, key):
                if spot not in self.spots():
                    yield _unknown((key, spot), spot, self.spots())._replace(in_key=True)
        for spot, name in self.names.items():
            if not 0 < len(name.strip()) <= LONGEST_NAME:
                yield Flaw(("names", spot), f"a name takes 1 to {LONGEST_NAME} characters")

    @error
    def _is_one_card(self, _: Packs) -> Flaws:
        printed = self.clearings
        hidden = dict.fromkeys(s.path for s in self.secrets if s.path and s.path not in printed)
        count = len(printed) + len(hidden)
        if not printed or not FEWEST_CLEARINGS <= count <= MOST_CLEARINGS:
            cause = f"a region has {FEWEST_CLEARINGS} to {MOST_CLEARINGS} clearings, not {count}"
            yield Flaw(("clearings",), cause, "hidden ones count too" if hidden else "")
            if not printed or count > 100:
                return
        for name, number in printed.items():
            if isinstance(number, tuple) and number[0] > number[1]:
                fix = f"write [{number[1]}, {number[0]}]"
                yield Flaw(("clearings", name), "the range runs backwards", fix)
        if not self.exits:
            cause = "the region has no exit, so it can never be laid"
            yield Flaw(("exits",), cause, f'add `exits = {{ n = "{next(iter(printed))}" }}`')
        for edge, name in self.exits.items():
            if name not in printed:
                yield _unknown(("exits", edge), name, printed)
        steps: set[tuple[str, str]] = set()
        for index, (one, other) in enumerate(self.paths):
            for end, name in enumerate((one, other)):
                if name not in printed:
                    yield _unknown(("paths", index, end), name, printed)
            if one == other:
                yield Flaw(("paths", index), f"the path joins `{one}` to itself")
            elif (one, other) in steps:
                yield Flaw(("paths", index), f"`{one}` and `{other}` are already joined")
            steps |= {(one, other), (other, one)}
        first = next(iter(printed))
        if all(start in printed for start, _ in steps):
            reached = _reached([first], steps)
            if apart := [name for name in printed if name not in reached]:
                cause = f"the clearings do not all connect: no path leads from `{first}` to "
                yield Flaw(
                    ("paths",), cause + listed(apart, "or"), f'add ["{first}", "{apart[0]}"]'
                )
        yield from self._secret_flaws([*printed, *hidden], steps)

    def _secret_flaws(self, names: list[str], steps: set[tuple[str, str]]) -> Flaws:
        ways = {(s.at, s.path) for s in self.secrets if s.path}
        reached = _reached(self.clearings, ways)
        numbered = set(self.clearings)
        for index, secret in enumerate(self.secrets):
            here = ("secrets", index)
            if secret.at not in names:
                yield _unknown((*here, "at"), secret.at, names)
            elif secret.at not in reached:
                yield Flaw(
                    (*here, "at"), f"no secret leads from a printed clearing to `{secret.at}`"
                )
            if secret.path == secret.at or (secret.at, secret.path) in steps:
                yield Flaw((*here, "path"), f"`{secret.at}` already leads to `{secret.path}`")
            elif secret.path:
                steps |= {(secret.at, secret.path), (secret.path, secret.at)}
            if secret.path is None or secret.path in numbered:
                if secret.number is not None:
                    yield Flaw((*here, "number"), "only a new clearing takes a `number`")
            else:
                numbered.add(secret.path)
                if secret.number is None:
                    cause = f"`{secret.path}` is a new, hidden clearing"
                    yield Flaw(
                        (*here, "path"), cause, "give it a `number`", (secret.path, self.clearings)
                    )


def _is_shut(packs: Packs, kind: str) -> bool:
    return kind in packs.table("path") and bool(packs.table("path")[kind].shut)


def _reached(starts: Iterable[str], steps: Collection[tuple[str, str]]) -> set[str]:
    found = set(starts)
    while more := {end for start, end in steps if start in found} - found:
        found |= more
    return found


def _unknown(path: Trail, name: str, known: Collection[str]) -> Flaw:
    fix = f"the clearings are {listed(known)}"
    return Flaw(path, f"no clearing `{name}`", fix, (name, known))


class LandKinds:
    """Draw the map: terrains, regions, kinds of path, and things to look at."""

    terrain: dict[str, Terrain]
    region: dict[str, Region]
    path: dict[str, PathKind]
    sight: dict[str, Sight]
