"""Campaigns, their nemeses and difficulty levels."""

from __future__ import annotations

from itertools import pairwise
from typing import Annotated, Literal

from attrs import Factory

from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, Reach, comes_late, error, warning
from realm.model.encounters import Ring
from realm.model.fields import Count, Entry, MonsterId, Positive, Ref, Signed, Traits, Word
from realm.model.rules import Rules, WorldConditions, WorldEffects

Goal = Literal["fame", "notoriety", "gold", "treasures", "discoveries", "quests"]


@frozen(kw_only=True)
class Weakness:
    """One way to beat a nemesis. It counts once a rumour has revealed it."""

    text: Annotated[str, "The rumour."]
    rules: Annotated[Rules, "Rules that the nemesis's monster gains, usually under an `if`."]


@frozen(kw_only=True)
class Omen:
    """A stroke of the nemesis's clock."""

    day: Annotated[Positive, "The day of the chapter on whose dawn it comes."]
    text: Annotated[str, "What happens."]
    do: Annotated[WorldEffects, "Its effects, on the first living hero."] = ()
    rules: Annotated[Rules, "In force for every hero from then until the nemesis dies."] = ()

    _late = comes_late


@frozen(kw_only=True, repr=False, eq=False)
class Nemesis(Entry):
    """The foe of a finale, with a far lair, a clock and a weakness."""

    traits = Traits(way_in="list it among a chapter's `nemeses`")

    monster: Annotated[MonsterId, "Its body."]
    guards: Annotated[tuple[MonsterId, ...], "Who fights beside it."] = ()
    ring: Annotated[Ring, "How many regions out from Town its lair lies."] = 3
    weaknesses: Annotated[dict[Word, Weakness], "One is drawn for each game."] = Factory(dict)
    omens: Annotated[tuple[Omen, ...], "Its clock. The first omen also reveals the lair."] = ()
    ending: Annotated[str, "Prose for its death."] = ""
    creatures: Annotated[tuple[MonsterId, ...], "What the regions that it seizes deal."] = ()
    banner: Annotated[str, "With `creatures`: prose for a region that it holds."] = ""
    stand: Annotated[
        str, "Prose for its coming to Town on the last day. Left out: it stays in its lair."
    ] = ""
    triumph: Annotated[str, "Prose for when the days run out with it still at large."] = ""

    @error
    def _holds_with_creatures(self, _: Packs) -> Flaws:
        if self.banner and not self.creatures:
            yield Flaw(("banner",), "it holds no region", "add `creatures`", in_key=True)
        for index, omen in enumerate(self.omens):
            if not self.creatures and any(effect.verb == "seize" for effect in omen.do):
                cause = "it has nothing to hold a region with"
                yield Flaw(("omens", index, "do"), cause, "give the nemesis `creatures`")

    @error
    def _keeps_time(self, _: Packs) -> Flaws:
        for index, (earlier, later) in enumerate(pairwise(self.omens), 1):
            if later.day < earlier.day:
                yield Flaw(("omens", index, "day"), "the omens must be in the order of their days")

    @warning
    def _has_a_clock(self, _: Reach) -> Flaws:
        if not self.omens:
            cause = "with no omens it has no clock, and only a rumour reveals its lair"
            yield Flaw((), cause, "add `omens`")


@frozen(kw_only=True)
class Chapter:
    """A stretch of a campaign, over as soon as all its goals hold at once."""

    name: Annotated[str, "Its title."]
    text: Annotated[str, "Prose for its opening."] = ""
    days: Annotated[Positive | None, "Days that it adds to the limit. Left out: no limit."] = None
    goals: Annotated[WorldConditions, "What must hold for some hero."] = ()
    aims: Annotated[tuple[str, ...], "The goals in your own words, one for each, in order."] = ()
    nemeses: Annotated[
        tuple[Annotated[str, Ref("nemesis")], ...], "One is drawn, and must be ended."
    ] = ()
    do: Annotated[WorldEffects, "What happens as it opens."] = ()
    pace: Annotated[Positive, "The days of its nemesis's omens, in percent of those written."] = 100
    milestones: Annotated[bool, "Whether its nemesis's milestones are in play."] = False

    def omen_day(self, omen: Omen) -> int:
        return max(1, omen.day * self.pace // 100)

    @error
    def _paces_a_nemesis(self, _: Packs) -> Flaws:
        if self.pace != 100 and not self.nemeses:
            yield Flaw(("pace",), "there are no omens to pace", "add `nemeses`", in_key=True)
        if self.milestones and not self.nemeses:
            cause = "there is no nemesis for them to lead to"
            yield Flaw(("milestones",), cause, "add `nemeses`", in_key=True)

    @error
    def _words_its_goals(self, _: Packs) -> Flaws:
        if len(self.aims) > len(self.goals):
            yield Flaw(("aims",), "there are more aims than goals", "write one for each goal")


Moment = Literal["map", "choice", "foes", "fight", "peril", "loot", "level", "won", "lost"]


@frozen(kw_only=True)
class Lesson:
    """What a coach says. It stands only while its advice can be taken."""

    text: Annotated[str, "Backquotes mark a command, and `{move}` stands for the advice."]
    during: Annotated[
        Moment,
        "When it is said. `foes` is before the first blow, and `peril` a fight that the hero "
        "may lose.",
    ] = "map"
    about: Annotated[
        Annotated[str, Ref("scene|traveller|site|monster")] | None, "A card that must be on show."
    ] = None
    if_: Annotated[WorldConditions, "What must hold."] = ()
    move: Annotated[
        str, "The advice, which becomes option 1: a move, or its first words. Left out: none."
    ] = ""
    toward: Annotated[
        Word | None,
        "In place of `move`: a step towards `town`, `lair`, `exit` or a clearing's word.",
    ] = None

    @error
    def _advises_one_thing(self, _: Packs) -> Flaws:
        if self.move and self.toward:
            yield Flaw(("toward",), "there is also a `move`", "leave out one", in_key=True)


@frozen(kw_only=True, repr=False, eq=False)
class Campaign(Entry):
    """A whole game. With no chapters it has no goal and no limit, and played gear is redrafted."""

    traits = Traits(reserved=())

    chapters: Annotated[tuple[Chapter, ...], "Heroes and map carry over between them."] = ()
    rates: Annotated[
        dict[Goal, Positive], "For goals that the player divides: what one point asks of each."
    ] = Factory(dict)
    split: Annotated[
        dict[Goal, Count],
        "The usual division, whose sum is the points to divide. They join the last chapter.",
    ] = Factory(dict)
    rules: Annotated[Rules, "In force for every hero."] = ()
    ending: Annotated[str, "Prose for a victory."] = ""
    finale: Annotated[
        Annotated[str, Ref("scene")] | None,
        "The closing scene, to which the player goes when they like once the goals are met. "
        "Left out: the game is won on the spot.",
    ] = None
    summons: Annotated[str, "With `finale`: prose for the moment that the goals are met."] = ""
    lessons: Annotated[tuple[Lesson, ...], "A coach says the first that stands, on each page."] = ()
    focused: Annotated[
        bool,
        "Whether it keeps to its nemesis's story. Only scenes that test `menace` or are about a "
        "quest come unasked, and there are no hero's openings, notices, signposts, walkers, or "
        "dealt travellers and quests. The next step of the story is option 1.",
    ] = False

    @error
    def _has_goals(self, _: Packs) -> Flaws:
        for goal in self.split:
            if goal not in self.rates:
                cause = f"`{goal}` has no rate, so its points ask for nothing"
                yield Flaw(("split", goal), cause, f"add `rates.{goal}`", in_key=True)
        if self.rates and not any(self.split.values()):
            yield Flaw(("rates",), "there are no points to divide", "add a `split`")
        if self.split and not self.chapters:
            yield Flaw(("split",), "divided goals join the last chapter", "add a chapter")
        for key in ("ending", "finale"):
            if getattr(self, key) and not self.chapters:
                yield Flaw((key,), "a campaign with no chapters is never won", "add a chapter")
        if self.focused and not any(chapter.nemeses for chapter in self.chapters):
            cause = "there is no nemesis whose story it could keep to"
            yield Flaw(("focused",), cause, "give a chapter `nemeses`", in_key=True)
        if self.summons and not self.finale:
            yield Flaw(("summons",), "there is no scene to be summoned to", "add a `finale`")
        for index, chapter in enumerate(self.chapters):
            divided = (self.split or self.rates) and index == len(self.chapters) - 1
            if not (chapter.goals or chapter.nemeses or divided):
                cause = "the chapter has no goal, so it is over as it opens"
                yield Flaw(("chapters", index), cause, "give it `goals` or `nemeses`")


@frozen(kw_only=True, repr=False, eq=False)
class Difficulty(Entry):
    """A level of difficulty."""

    days: Annotated[Signed, "Days added to a campaign's limit."] = 0
    score: Annotated[Positive, "The score, in percent."] = 100
    rules: Annotated[Rules, "In force for every hero."] = ()


class CampaignKinds:
    """Set a game's goals, its nemesis and its difficulty."""

    nemesis: dict[str, Nemesis]
    campaign: dict[str, Campaign]
    difficulty: dict[str, Difficulty]
