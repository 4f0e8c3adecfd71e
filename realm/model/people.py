"""People, companions and the rival."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, error, listed
from realm.model.fields import AllyId, Count, Entry, Positive, Range, Ref, Traits, Word
from realm.model.rules import WorldConditions, WorldEffects, leaves
from realm.model.scenes import Line

MOST_REGARD = 5
# At this regard or below, a person answers no questions; and at this, a companion leaves.
COLD, LEAVING = -2, -3
# From this regard up, a person tells a secret of the nemesis; and from this, a rival stands aside.
CONFIDING, LOYAL = 3, 4
# A stop on a route that is drawn anew each time, and the subject that is whichever nemesis it is.
WILD, NEMESIS = "wild", "nemesis"
HOME_KINDS = ("settlement", "site", "region")
SUBJECT_KINDS = ("person", "nemesis", "quest", "settlement", "site", "region", "item")
_SLOT = re.compile(r"\{[^{}]*\}")
_COSTS = ("pay", "give", "spend", "wound", "delay", "summon", "ending")

Regard = Annotated[int, Range(-MOST_REGARD, MOST_REGARD)]


# Every person asks, of the same packs.
@lru_cache(maxsize=2)
def _ids(packs: Packs, kinds: tuple[str, ...]) -> set[str]:
    return {"town", *(key for kind in kinds for key in packs.table(kind))}


@frozen(kw_only=True)
class Answer:
    """What a person says when asked. A plain string is its `text`."""

    text: Annotated[str, "What is told."]
    name: Annotated[str, "Makes it a subject of their own, such as `the lamp`."] = ""
    if_: Annotated[WorldConditions, "It is given only while these hold."] = ()
    do: Annotated[WorldEffects, "What happens the first time. It can cost nothing."] = ()

    @error
    def _is_free(self, _: Packs) -> Flaws:
        for index, effect in enumerate(self.do):
            if effect.verb in _COSTS or (effect.verb == "gold" and effect.amount < 0):
                cause = f"asking is free, so an answer cannot `{effect.verb}`"
                yield Flaw(("do", index), cause, "open a `scene` that offers it as a choice")


@frozen(kw_only=True)
class Opinion:
    """What a person makes of something that the hero does in their company."""

    says: Annotated[str, "What is told."]
    regard: Annotated[Regard, "What it adds to their regard."] = 0
    when: Annotated[Word | None, "A world trigger. Left out: as soon as `if` holds."] = None
    about: Annotated[
        Word | None, "With `when`: the id or a tag of what it is about, or the approach used."
    ] = None
    if_: Annotated[WorldConditions, "What must hold."] = ()
    repeat: Annotated[bool, "With `when`: whether it counts again, once a day at most."] = False

    @error
    def _has_an_occasion(self, _: Packs) -> Flaws:
        if not (self.when or self.if_):
            yield Flaw((), "nothing calls for this opinion", "give it a `when` or an `if`")
        for key in () if self.when else ("about", "repeat"):
            if getattr(self, key):
                fix = f"add `when`, or leave out `{key}`"
                yield Flaw((key,), f"`{key}` counts only with `when`", fix, in_key=True)


@frozen(kw_only=True)
class Rivalry:
    """How a rival goes after what the heroes leave. Each text may name the `{prize}`."""

    patience: Annotated[Positive, "The days that a hoard or a quest lies before they name it."] = 5
    warning: Annotated[Positive, "The least days from naming it to taking it."] = 3
    rest: Annotated[Count, "The days between one race and the next."] = 2
    warns: Annotated[tuple[str, ...], "Told on naming a prize. They take turns."] = ()
    gloats: Annotated[tuple[str, ...], "Told on taking it."] = ()
    sulks: Annotated[tuple[str, ...], "Told when the hero gets there first."] = ()

    @error
    def _names_only_the_prize(self, _: Packs) -> Flaws:
        for key in ("warns", "gloats", "sulks"):
            for index, text in enumerate(getattr(self, key)):
                for name in _SLOT.findall(text.replace("{prize}", "")):
                    yield Flaw((key, index), f"nothing fills in `{name}`", "write `{prize}`")


@frozen(kw_only=True, repr=False, eq=False)
class Person(Entry):
    """Somebody who is on the map, can be talked to, and remembers."""

    traits = Traits(
        way_in="give them a `home` or a `route`, or bring them with a `meet` effect",
        reserved=(*Traits().reserved, "about", NEMESIS),
    )

    pronouns: Annotated[Literal["she", "he", "they", "it"], "How they are spoken of."] = "they"
    tags: Annotated[tuple[Word, ...], "Words by which a scene can cast them."] = ()
    home: Annotated[Word | None, "The settlement, site or region where they are, or `town`."] = None
    route: Annotated[
        tuple[Word, ...], "In place of `home`: such places, walked in turn. `wild` is any clearing."
    ] = ()
    pace: Annotated[Annotated[int, Range(1, 9)], "The paths that they walk each dawn."] = 1
    if_: Annotated[WorldConditions, "They are to be found only while these hold."] = ()
    wants: Annotated[str, "What they want, to follow the word `wants`: `one quiet week`."] = ""
    satisfied: Annotated[WorldConditions, "Once these hold, they have it."] = ()
    friends: Annotated[
        tuple[Annotated[str, Ref("person")], ...], "Those whose treatment they take to heart."
    ] = ()
    regard: Annotated[Regard, "Their regard for the heroes at the start."] = 0
    greetings: Annotated[tuple[Line, ...], "What they say when no scene of theirs opens."] = ()
    answers: Annotated[
        dict[Word, str | Answer], "By subject: an entry's id, `nemesis`, or a word of their own."
    ] = Factory(dict)
    opinions: Annotated[tuple[Opinion, ...], "What they approve of and object to."] = ()
    ally: Annotated[AllyId | None, "Makes them a companion: the hireling that they are."] = None
    parting: Annotated[str, "With `ally`: told when their regard runs out, and they leave."] = ""
    rival: Annotated[Rivalry | None, "Makes them a rival. A game draws one."] = None

    def in_supply(self) -> bool:
        return bool(self.home or self.route or self.ally)

    def answer(self, subject: str) -> Answer | None:
        given = self.answers.get(subject)
        return Answer(text=given) if isinstance(given, str) else given

    @error
    def _does_not_depend_on_itself(self, packs: Packs) -> Flaws:
        people = packs.table("person")
        # Each of these conditions is judged by a field of the person whom it names.
        field_of = {"with": "if_", "satisfied": "satisfied"}
        for word, field in field_of.items():
            waiting, seen = [(word, self.id)], set[tuple[str, str]]()
            while waiting:
                asks, key = waiting.pop()
                conditions = getattr(people[key], field_of[asks]) if key in people else ()
                found = {(c.word, c.ref) for c in leaves(conditions) if c.word in field_of} - seen
                seen |= found
                waiting += found
            if (word, self.id) in seen:
                cause = f"this comes round to `{word} {self.id}`, which it is meant to decide"
                yield Flaw((field.rstrip("_"),), cause, "test something else, such as `met`")

    @error
    def _lives_somewhere(self, packs: Packs) -> Flaws:
        places, fix = _ids(packs, HOME_KINDS), "name one that exists"
        if self.home and self.route:
            yield Flaw(
                ("route",), "a person has a `home` or a `route`", "leave one out", None, True
            )
        if self.home and self.home not in places:
            cause = f"no settlement, site or region `{self.home}`"
            yield Flaw(("home",), cause, fix, (self.home, places))
        for index, stop in enumerate(self.route):
            if stop != WILD and stop not in places:
                cause = f"no settlement, site or region `{stop}`"
                yield Flaw(("route", index), cause, f"{fix}, or `{WILD}`", (stop, places))

    @error
    def _answers_something(self, packs: Packs) -> Flaws:
        for subject, given in self.answers.items():
            if getattr(given, "name", "") or subject == NEMESIS:
                continue
            if subject not in (known := _ids(packs, SUBJECT_KINDS)):
                cause = f"`{subject}` is no {listed(SUBJECT_KINDS, 'or').replace('`', '')}"
                fix = 'give the answer a name, as in `{ name = "the lamp", text = "..." }`'
                yield Flaw(("answers", subject), cause, fix, (subject, known), in_key=True)

    @error
    def _uses_its_fields(self, packs: Packs) -> Flaws:
        idle = {
            "parting": self.parting and not self.ally and "`ally`",
            "satisfied": self.satisfied and not self.wants and "`wants`",
            "pace": self.pace != 1 and not self.route and "`route`",
            "rival": self.rival and not self.route and "`route`",
        }
        for key, needed in idle.items():
            if needed:
                fix = f"add {needed}, or leave out `{key}`"
                yield Flaw((key,), f"`{key}` counts only with {needed}", fix, in_key=True)
        if self.id in self.friends:
            yield Flaw(("friends",), "a person is not their own friend", f"remove `{self.id}`")
        if (ally := packs.table("ally").get(self.ally or "")) and ally.copies > 1:
            cause = f"the tavern has {ally.copies} of `{ally.id}`, and a companion is one person"
            yield Flaw(("ally",), cause, "give the hireling `copies = 0` or `copies = 1`")
        for other in packs.table("person").values() if self.ally else ():
            if other.ally == self.ally and other.id < self.id:
                cause = f"`{other.id}` is already the hireling `{self.ally}`"
                yield Flaw(("ally",), cause, "give each companion an [ally.ID] of their own")


class PeopleKinds:
    """Add people, companions and a rival."""

    person: dict[str, Person]
