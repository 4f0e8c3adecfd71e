"""Counters, scenes, endings and weighted rolls."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated

from attrs import Factory, fields_dict

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, Reach, Trail, error, listed, warning
from realm.model.encounters import Choice, MaxDanger, MinDanger, Terrains
from realm.model.fields import Copies, Count, Entry, Percent, Positive, Ref, Signed, Traits, Word
from realm.model.rules import Condition, WorldConditions, WorldEffects, leaves

# `{friend}`, `{friend.their}` or `{friend.is/are}`.
MENTION = re.compile(r"\{([\w-]+)(?:\.([^{}]+))?\}")
PRONOUN_FORMS = ("they", "them", "their", "theirs", "themself")
MOST_ROLES = 6
_OF_A_QUEST = ("accept", "midway", "quest", "fail")
_MEMORY = ("seen", "chose", "since", "marked", "count", "pursuing", "clued")


@frozen(kw_only=True, repr=False, eq=False)
class Counter(Entry):
    """A number that a story keeps. It stops at its bounds."""

    traits = Traits(reserved=())

    start: Annotated[Signed, "Its value when a game starts."] = 0
    least: Annotated[Signed, "Its lowest value."] = 0
    most: Annotated[Signed | None, "Its highest value. Left out: no bound."] = None
    shown: Annotated[bool, "Whether the player knows of it."] = True
    each: Annotated[bool, "Whether each hero has their own."] = False
    if_: Annotated[WorldConditions, "It is on show only while these hold."] = ()

    def within(self, value: int) -> int:
        return max(self.least, value if self.most is None else min(value, self.most))

    @error
    def _starts_in_bounds(self, _: Packs) -> Flaws:
        if self.most is not None and self.most < self.least:
            yield Flaw(("most",), f"it is below `least`, which is {self.least}", "raise it")
        elif (nearest := self.within(self.start)) != self.start:
            bound = "least" if nearest > self.start else "most"
            cause = f"the counter starts at {self.start}, and its `{bound}` is {nearest}"
            fix = f"write `start = {nearest}`, or change `{bound}`"
            yield Flaw(("start" if self.start else bound,), cause, fix)


@frozen(kw_only=True)
class Line:
    """A part of a scene's text."""

    if_: Annotated[WorldConditions, "It is told only if these hold as the scene opens."] = ()
    text: Annotated[str, "What is told."] = ""
    one_of: Annotated[tuple[str, ...], "In place of `text`: variants, which take turns."] = ()

    def variants(self) -> tuple[str, ...]:
        return self.one_of or (self.text,)

    @error
    def _tells(self, _: Packs) -> Flaws:
        if bool(self.text) == bool(self.one_of):
            yield Flaw((), "a line takes either `text` or `one_of`", "give it just one")


@frozen(kw_only=True)
class Role:
    """A part in a scene, filled from the game in hand. `"hireling"` is `{ is = "hireling" }`."""

    is_: Annotated[Word, "The kind of role."]
    tag: Annotated[Word | None, "A tag that it must have."] = None
    among: Annotated[tuple[Word, ...], "The only entries that may fill it. Left out: any."] = ()

    def admits(self, entry: Entry) -> bool:
        tagged = not self.tag or self.tag in getattr(entry, "tags", ())
        return tagged and (not self.among or entry.id in self.among)


@frozen(kw_only=True, repr=False, eq=False)
class Scene(Entry):
    """A piece of story. It opens by a trigger, by being dealt, or by the effect `scene`."""

    traits = Traits(
        way_in="give it a `when` or a `danger`, or open it with a `scene` effect", reserved=()
    )

    text: Annotated[  # type: ignore[assignment]
        str | tuple[Line, ...], "What is told as it opens: prose, or a list of lines."
    ]
    do: Annotated[WorldEffects, "What happens once the text is told."] = ()
    choices: Annotated[dict[Word, Choice], "The player must take one that is open."] = Factory(dict)
    cast: Annotated[
        dict[Word, Word | Role], "Roles, which text, conditions and effects name as `{role}`."
    ] = Factory(dict)
    when: Annotated[Word | None, "The world trigger that opens it."] = None
    about: Annotated[Word | None, "The entry that the trigger must be about."] = None
    if_: Annotated[WorldConditions, "What must hold for a trigger, a deal or `later`."] = ()
    priority: Annotated[Signed, "Of the scenes that a trigger could open, the highest does."] = 0
    weight: Annotated[Positive, "Its share of the lot among those of one priority."] = 1
    chance: Annotated[Percent, "The percent of firings for which it stands at all."] = 100
    repeat: Annotated[bool, "Whether a trigger or a deal can open it again."] = False
    cooldown: Annotated[Count, "With `repeat`: the days before it can."] = 0
    pace: Annotated[
        Count | None,
        "Above 0, it waits for an arrival with no other scene and, unless it follows something "
        "up, for this many turns with none. Left out: its pack's.",
    ] = None
    danger: Annotated[Positive | None, "What it adds to a deal. Left out: it is not dealt."] = None
    terrains: Terrains = ()
    copies: Annotated[Copies, "With a `danger`: its copies in the encounter deck."] = 1
    min_danger: MinDanger = 0
    max_danger: MaxDanger = None

    def in_supply(self) -> bool:
        return bool(self.when or (self.danger and self.copies))

    def follows_up(self) -> bool:
        """Whether it goes on with something that the player is part of, as no stranger does."""
        remembers = any(c.word in _MEMORY and not c.negated for c in leaves(self.if_))
        return remembers or self.priority > 0 or self.when in _OF_A_QUEST

    def is_aside(self) -> bool:
        """Whether it belongs neither to a nemesis's story nor to a quest."""
        menaced = any(c.word == "menace" and not c.negated for c in leaves(self.if_))
        return not (menaced or (self.about and self.when in _OF_A_QUEST))

    def leads_on(self) -> bool:
        return any(effect.verb in ("later", "quest") for effect in self.effects())

    def sequels(self) -> list[str]:
        return [effect.ref for effect in self.effects() if effect.verb == "later"]

    def effects(self) -> WorldEffects:
        return sum((c.do + c.then + c.else_ for c in self.choices.values()), self.do)

    def lines(self) -> tuple[Line, ...]:
        return (Line(text=self.text),) if isinstance(self.text, str) else self.text

    def roles(self) -> dict[str, Role]:
        return {
            k: Role(is_=role) if isinstance(role, str) else role for k, role in self.cast.items()
        }

    def prose(self) -> Iterator[tuple[Trail, str]]:
        """Each text that may name a role, with its path."""
        for index, line in enumerate(self.lines()):
            path = ("text",) if isinstance(self.text, str) else ("text", index)
            yield from ((path, text) for text in line.variants())
        for word, choice in self.choices.items():
            for key in ("text", "says", "success", "failure"):
                yield ("choices", word, key), getattr(choice, key)

    @error
    def _uses_its_fields(self, _: Packs) -> Flaws:
        for needed, keys in _NEEDS.items():
            for key in () if getattr(self, needed) else keys:
                if getattr(self, key) != fields_dict(Scene)[key].default:
                    fix = f"add `{needed}`, or leave out `{key}`"
                    yield Flaw((key,), f"`{key}` counts only with `{needed}`", fix, in_key=True)

    def _mentions(self) -> Flaws:
        for path, text in self.prose():
            for found in MENTION.finditer(text) if "{" in text else ():
                role, form = found[1].lower(), found[2] or "they"
                if role not in self.cast:
                    fix = f'cast it, as in `cast.{role} = "hireling"`'
                    yield Flaw(path, f"the scene has no role `{role}`", fix, (role, self.cast))
                elif form.count("/") != 1 and form.lower() not in PRONOUN_FORMS:
                    fix = f"write {listed(PRONOUN_FORMS, 'or')}, or a verb such as `is/are`"
                    yield Flaw(path, f"a role has no form `{form}`", fix)

    @error
    def _names_its_cast(self, _: Packs) -> Flaws:
        if len(self.cast) > MOST_ROLES:
            yield Flaw(("cast",), f"a scene has at most {MOST_ROLES} roles", "split the scene")
        yield from self._mentions() if self.cast else ()

    @warning
    def _needs_a_cast(self, _: Reach) -> Flaws:
        """With no cast, braces are told as they stand."""
        yield from () if self.cast else self._mentions()


# The fields that mean nothing without another.
_NEEDS = {
    "when": ("about", "weight", "chance"),
    "repeat": ("cooldown",),
    "danger": ("terrains", "min_danger", "max_danger"),
}


@frozen(kw_only=True, repr=False, eq=False)
class Ending(Entry):
    """A way for the game to end, by the effect `ending`."""

    traits = Traits(way_in="reach it with an `ending` effect", reserved=())

    text: Annotated[str, "The last words of the story."]
    won: Annotated[bool, "Whether the game is won."]


@frozen(kw_only=True)
class Result:
    """One way that a roll can fall."""

    weight: Annotated[Positive, "Its share of the lot."] = 1
    if_: Annotated[WorldConditions, "It is in the lot only while these hold."] = ()
    says: Annotated[str, "Prose that is told before its effects."] = ""
    do: Annotated[WorldEffects, "What happens."] = ()


@frozen(kw_only=True, repr=False, eq=False)
class Roll(Entry):
    """A weighted table, of which the effect `roll` draws one result."""

    traits = Traits(way_in="draw from it with a `roll` effect", reserved=())

    results: Annotated[tuple[Result, ...], "What may come of it."]

    @error
    def _has_results(self, _: Packs) -> Flaws:
        if not self.results:
            yield Flaw(("results",), "nothing can come of the roll", "give it a result")


@frozen(kw_only=True, repr=False, eq=False)
class StoryTest(Entry):
    """A start, moves, and what must then hold. `check` plays it, and no game holds it."""

    traits = Traits(game="check", reserved=())

    name: Annotated[str, "What it shows, for whoever reads the pack."] = "A story test"
    scene: Annotated[
        Annotated[str, Ref("scene")] | None, "Where it starts. Left out: as a new game does."
    ] = None
    heroes: Annotated[
        tuple[Annotated[str, Ref("hero")], ...], "Who plays. Left out: the first hero."
    ] = ()
    campaign: Annotated[Annotated[str, Ref("campaign")] | None, "Left out: the usual one."] = None
    seed: Annotated[Count, "It settles every deal and roll."] = 1
    past: Annotated[WorldConditions, "What has gone before, as `seen` and `chose`."] = ()
    given: Annotated[WorldEffects, "What happens before it starts."] = ()
    moves: Annotated[tuple[str, ...], "As a player types them. Each must be allowed."] = ()
    then: Annotated[WorldConditions, "What must hold after them, of the first hero."] = ()
    open: Annotated[tuple[Word, ...], "Choices that must be open in the scene on show."] = ()
    closed: Annotated[tuple[Word, ...], "Choices that must be closed or hidden in it."] = ()
    ending: Annotated[
        Annotated[str, Ref("ending")] | None, "The ending that must have been reached."
    ] = None

    @error
    def _tests_something(self, _: Packs) -> Flaws:
        if not (self.then or self.open or self.closed or self.ending):
            yield Flaw((), "the test expects nothing", "add `then`, `open`, `closed` or `ending`")
        for at, past in enumerate(self.past):
            if (
                not isinstance(past, Condition)
                or past.word not in ("seen", "chose")
                or past.negated
            ):
                fix = "bring anything else about with an effect in `given`"
                yield Flaw(("past", at), "`past` takes only a plain `seen` or `chose`", fix)


class SceneKinds:
    """Tell a story, with counters, scenes, endings and weighted rolls."""

    counter: dict[str, Counter]
    scene: dict[str, Scene]
    ending: dict[str, Ending]
    roll: dict[str, Roll]
    test: dict[str, StoryTest]
