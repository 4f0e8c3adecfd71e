"""Warnings of rules, conditions and effects that can never act where they are written."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from realm.authoring.lint_facts import (
    ANY,
    NO,
    SOME,
    WILD,
    YES,
    Fact,
    at_trigger,
    everywhere,
    never_met,
    within,
)
from realm.authoring.survey import Survey
from realm.model.content import ENCOUNTER_KINDS, Content
from realm.model.rules import Effect, Rule
from realm.storage.faults import Fault, Trail, judged
from realm.storage.packs.playable.gear import rules_of
from realm.storage.phrases import VERBS, write_effect
from realm.storage.scope import OWN

_BEARERS = ("monster", "ally", "hero", "item", "perk", "boon")
_ATTACKING = ("attack", "hit", "kill")
_FOR_ATTACKS = ("damage", "pierce", "ranged", "melee", "hunter")
# A size of 0 means something to these.
_ZERO_ACTS = ("cap", "find")


class Holder(NamedTuple):
    """A card with rules. Any but a monster or a hireling lends them to a hero."""

    kind: str
    card: Any
    path: Trail
    rules: Sequence[Rule]


def idle_rules(content: Content, survey: Survey) -> Iterator[Fault]:
    judge = _Judge(content, survey)
    for holder in _holders(content):
        yield from judged(judge.card(holder))
    for keyword in content.keyword.values():
        for index, rule in enumerate(keyword.rules):
            yield from judged(judge.anywhere(("keyword", keyword.id, "rules", index), rule))
    yield from judged(judge.offers())


def _holders(content: Content) -> Iterator[Holder]:
    for kind in (*_BEARERS, "terrain", "campaign", "difficulty"):
        for card in getattr(content, kind).values():
            yield Holder(kind, card, (kind, card.id), card.rules)
    for nemesis in content.nemesis.values():
        here = ("nemesis", nemesis.id)
        for index, omen in enumerate(nemesis.omens):
            yield Holder("omen", omen, (*here, "omens", index), omen.rules)
        if body := content.monster.get(nemesis.monster):
            for word, weakness in nemesis.weaknesses.items():
                yield Holder("weakness", body, (*here, "weaknesses", word), weakness.rules)


class _Judge:
    def __init__(self, content: Content, survey: Survey) -> None:
        self.content, self.survey = content, survey
        self.known = everywhere(content, survey)
        self.tags = {
            kind: {tag for card in getattr(content, kind).values() for tag in card.tags}
            for kind in ("monster", "ally")
        }
        # A tag that nobody has is warned of as a misspelling.
        self.borne = self.tags["monster"] | self.tags["ally"]

    @cached_property
    def lent(self) -> set[str]:
        """The standing effects that a card can give to others than its holder."""
        cards: tuple[Any, ...] = (*_holders(self.content), *self.content.keyword.values())
        rules = (rule for card in cards for rule in card.rules if rule.who != "self")
        return {effect.verb for rule in rules if rule.when == "always" for effect in rule.do}

    def card(self, holder: Holder) -> Iterator[Fault]:
        rules = list(holder.rules)
        if holder.kind in (*_BEARERS, "weakness"):
            rules += rules_of(holder.card, self.content)
        standing = [rule for rule in rules if rule.when == "always" and rule.who in OWN]
        traits = {effect.verb for rule in standing for effect in rule.do}
        if any(e.verb == "melee" for rule in standing if not rule.if_ for e in rule.do):
            traits.add("only melee")
        for index, rule in enumerate(holder.rules):
            path = (*holder.path, "rules", index)
            faults = list(self.anywhere(path, rule))
            yield from faults or self._held(holder, traits, path, rule)
        for index, use in enumerate(holder.card.keywords if holder.kind in _BEARERS else ()):
            keyword = self.content.keyword.get(use.keyword)
            rules = list(keyword.rules) if keyword else []
            found = [list(self._held(holder, traits, (), rule)) for rule in rules]
            # A keyword may well have parts for other holders, so long as one part acts here.
            if found and all(map(_wholly_idle, rules, found)):
                cause = f"`{use.keyword}` does nothing on `{holder.card.id}`: {found[0][0].cause}"
                yield Fault((*holder.path, "keywords", index), cause, "take the keyword off")

    def anywhere(self, path: Trail, rule: Rule) -> Iterator[Fault]:
        """What is idle whoever holds the rule."""
        facts = [*self.known, *at_trigger(self.content, rule.when)]
        yield from never_met((*path, "if"), rule.if_, facts)
        for index, effect in enumerate(rule.do):
            if (rule.when, effect.verb) == ("rest", "recharge"):
                cause = "`recharge` never acts: a rest has restored every charge already"
                yield Fault((*path, "do", index), cause, "take it out, or use another trigger")
            elif (rule.when, effect.verb) == ("start", "home"):
                cause = "`home` never acts: a game starts in Town"
                yield Fault((*path, "do", index), cause, "take it out, or use another trigger")

    def _held(self, holder: Holder, traits: set[str], path: Trail, rule: Rule) -> Iterator[Fault]:
        kind, card = holder.kind, holder.card
        monstrous = kind in ("monster", "weakness")
        alone = rule.who == "self" and (monstrous or kind == "ally")
        unarmed = alone and not card.attacks and not self._may(traits, "attacks")
        if rule.when == "start" and kind in _BEARERS and (kind, card.id) not in self._at_start:
            # On a perk of its own, the rule is an error already.
            if kind == "perk" and path:
                return
            cause = f"`start` never comes: no hero has `{card.id}` in force as a game starts"
            field = {"ally": "allies", "item": "equipped" if getattr(card, "slot", 0) else "bag"}
            fix = f"put it in a hero's `{field[kind]}`" if kind in field else "use another trigger"
            yield Fault((*path, "when"), cause, fix)
            return
        if unarmed and rule.when in _ATTACKING:
            cause = f"`{rule.when}` never comes: `{card.id}` makes no attacks"
            yield Fault((*path, "when"), cause, "raise its `attacks`")
            return
        facts = [*self._about(holder), *self._fighters(holder, rule, monstrous)] if rule.if_ else []
        if alone and rule.when in _ATTACKING and not self._may(traits, "ranged"):
            facts.append(Fact(f"`{card.id}` is not ranged", {"shot": NO}, "make it `ranged`"))
        if rule.if_ and (faults := list(never_met((*path, "if"), rule.if_, facts))):
            yield from faults
            return
        for index, effect in enumerate(rule.do if rule.when == "always" else ()):
            here, verb = (*path, "do", index), effect.verb
            if verb == "hunter" and rule.who != "all" and monstrous == (rule.who == "foes"):
                cause = "`hunter` never acts on the heroes' side: it aims attacks at a hero"
                yield Fault(here, cause, 'give it to the monsters, with `who = "foes"` or a card')
            elif unarmed and verb in _FOR_ATTACKS:
                cause = f"`{verb}` never acts: `{card.id}` makes no attacks"
                yield Fault(here, cause, "raise its `attacks`")
            elif verb == "ranged" and rule.who == "self" and "only melee" in traits:
                yield Fault(here, "`ranged` never acts beside `melee`", "keep one of them")

    def _may(self, traits: set[str], verb: str) -> bool:
        return verb in traits or verb in self.lent

    @cached_property
    def _at_start(self) -> set[tuple[str, str | None]]:
        """The cards that can be in force when `start` fires, which follows the first chapter."""
        content = self.content
        found: set[tuple[str, str | None]] = {("hero", name) for name in content.hero}
        carried = [name for hero in content.hero.values() for name in hero.bag]
        for hero in content.hero.values():
            found |= {("item", name) for name in hero.equipped}
            found |= {("ally", name) for name in hero.allies}
        effects: list[Effect] = []
        for chapter in (each.chapters[0] for each in content.campaign.values() if each.chapters):
            nemeses = [content.nemesis[name] for name in chapter.nemeses if name in content.nemesis]
            effects += chapter.do
            effects += [e for each in nemeses for o in each.omens if o.day == 1 for e in o.do]
        for effect in effects:
            if effect.verb in ("find", "treasure"):
                carried += content.item
            elif effect.verb == "item":
                carried.append(effect.ref)
            elif effect.verb == "quest" and effect.ref in content.quest:
                found.add(("ally", content.quest[effect.ref].escort))
            else:
                found.add((effect.verb, effect.ref))
        slotless = {name for name, item in content.item.items() if item.slot is None}
        return found | {("item", name) for name in slotless.intersection(carried)}

    def _about(self, holder: Holder) -> Iterator[Fact]:
        """What follows from the card's being in force."""
        kind, card = holder.kind, holder.card
        if kind == "terrain":
            yield Fact(f"the rule is in force only in `{card.id}`", within([card.id]))
        elif kind == "item":
            held = {f"has {card.id}": YES, **{f"wielding {tag}": YES for tag in card.tags}}
            yield Fact(f"the rule is in force only with `{card.id}`", held)
        elif kind == "boon" and card.curse:
            yield Fact(f"`{card.id}` is itself a curse", {"cursed": YES})
        elif kind == "ally":
            yield Fact(f"`{card.id}` counts as one", {"allies": SOME})
        elif kind == "perk":
            yield Fact("perks come with level 2", {"level": (2, ANY)})

    def _fighters(self, holder: Holder, rule: Rule, monstrous: bool) -> Iterator[Fact]:
        """The tags of whoever has the rule, and of their opponents."""
        named = {c.ref for c in rule.if_ if c.word in ("tagged", "against")} & self.borne
        if rule.who == "all" or not named:
            return
        on_monsters = monstrous != (rule.who == "foes")
        for word, monsters in (("tagged", on_monsters), ("against", not on_monsters)):
            side, other = ("monster", "hireling") if monsters else ("hero or hireling", "monster")
            absent = named - self.tags["monster" if monsters else "ally"]
            fix = "`tagged` tests whoever has the rule, and `against` the other party to a blow"
            reason = f"it tests a {side}, and only a {other} has the tag"
            yield Fact(reason, {f"{word} {tag}": NO for tag in absent}, fix)
        if rule.who == "self":
            fighter = monstrous or holder.kind == "ally"
            own = holder.card.tags if fighter else ()
            reason = f"it tests the tags of `{holder.card.id}`" if fighter else "a hero has no tags"
            bounds = {f"tagged {tag}": YES if tag in own else NO for tag in named}
            yield Fact(reason, bounds, 'to test its side, add `who = "side"`')

    def offers(self) -> Iterator[Fault]:
        """The conditions under which a card is dealt or offered."""
        for kind in ENCOUNTER_KINDS:
            for card in getattr(self.content, kind).values():
                if card.if_ or getattr(card, "choices", None):
                    yield from self._encounter(kind, card)
        for perk in self.content.perk.values():
            facts = [*self.known, *self._about(Holder("perk", perk, (), ()))]
            yield from never_met(("perk", perk.id, "if"), perk.if_, facts)

    def _encounter(self, kind: str, card: Any) -> Iterator[Fault]:
        dealt = [Fact("nothing is dealt in Town", WILD)]
        if card.terrains:
            dealt.append(Fact("its `terrains` leave that out", within(card.terrains)))
        band = (card.min_danger, ANY if card.max_danger is None else card.max_danger)
        dealt.append(Fact("its `min_danger` and `max_danger` leave that out", {"danger": band}))
        facts = [*self.known, *([] if getattr(card, "board", False) else dealt)]
        if kind == "quest":
            facts.append(Fact("a quest is offered only once", {f"done {card.id}": NO}))
        yield from never_met((kind, card.id, "if"), card.if_, facts)
        # A rumour may place a site outside its terrains, and a shortcut lower its danger.
        met = dealt if kind == "traveller" else [Fact("no site stands in Town", WILD)]
        for word, choice in getattr(card, "choices", {}).items():
            path = (kind, card.id, "choices", word, "if")
            yield from never_met(path, choice.if_, [*self.known, *met])


def _wholly_idle(rule: Rule, faults: list[Fault]) -> bool:
    return bool(faults) and (faults[0].path[0] != "do" or len(faults) == len(rule.do))


def idle_effects(content: Content, survey: Survey) -> Iterator[Fault]:
    """Effects with no size, or with nothing in the packs to act on."""
    lacking = _lacking(content)
    for path, effect in survey.placed:
        verb, written = effect.verb, write_effect(effect)
        if VERBS[verb].number and not (effect.amount or effect.scale or verb in _ZERO_ACTS):
            yield Fault(path, f"`{written}` does nothing", "give it a size, or take it out")
        elif verb in lacking:
            yield Fault(path, f"`{written}` never acts: {lacking[verb][0]}", lacking[verb][1])
        elif (verb, effect.ref) == path[:2] and verb in ("quest", "spell"):
            cause = f"`{written}` never acts: a {verb} is gained only once"
            yield Fault(path, cause, f"name another {verb}")


def _lacking(content: Content) -> dict[str, tuple[str, str]]:
    chapters = [chapter for each in content.campaign.values() for chapter in each.chapters]
    needs = (
        (("cure",), any(b.curse for b in content.boon.values()), "curse", "a boon `curse = true`"),
        (
            ("treasure",),
            any(item.great for item in content.item.values()),
            "great treasure",
            "an item `great = true`",
        ),
        (("recharge", "charges"), content.spell, "spell", "the pack a [spell.ID]"),
        (("party", "wages"), content.ally, "hireling", "the pack an [ally.ID]"),
        (("days",), any(chapter.days for chapter in chapters), "day limit", "a chapter `days`"),
        (
            ("rumour",),
            content.site or content.nemesis,
            "site or nemesis to tell of",
            "the pack a [site.ID]",
        ),
    )
    return {
        verb: (f"these packs have no {noun}", f"give {fix}")
        for verbs, present, noun, fix in needs
        for verb in verbs
        if not present
    }
