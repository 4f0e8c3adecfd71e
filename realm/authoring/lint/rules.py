"""Warnings of rules and conditions that can never act on the card that has them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from attrs import fields_dict

from realm.authoring.lint.conditions import at_trigger, everywhere, never_met
from realm.authoring.lint.survey import Survey
from realm.model.content import ENCOUNTER_KINDS, ENTRY_CLASSES, KINDS, Content
from realm.model.facts import ANY, NO, WILD, YES, Fact, within
from realm.model.fields import Entry
from realm.model.gear import Bearer
from realm.model.rules import Effect, Rule, leaves
from realm.model.vocabulary import EFFECTS, TRIGGERS, VERBS
from realm.storage.faults import Fault, Trail, judged
from realm.storage.packs.playable.fighters import rules_of
from realm.storage.scope import OWN


class Holder(NamedTuple):
    """A card with rules. Any but a monster or a hireling lends them to a hero."""

    kind: str
    card: Any
    path: Trail
    rules: Sequence[Rule]

    @property
    def has_keywords(self) -> bool:
        return isinstance(self.card, Bearer) and self.kind != "weakness"


def idle(content: Content, survey: Survey) -> Iterator[Fault]:
    judge = _Judge(content, survey)
    for holder in _holders(content):
        yield from judged(judge.card(holder))
    for keyword in content.keyword.values():
        for index, rule in enumerate(keyword.rules):
            yield from judged(judge.anywhere(("keyword", keyword.id, "rules", index), rule))
    yield from judged(judge.offers())


def _holders(content: Content) -> Iterator[Holder]:
    for kind, cls in ENTRY_CLASSES.items():
        if kind != "keyword" and "rules" in fields_dict(cls):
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
        self.content = content
        self.known = list(everywhere(content, survey))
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
        if isinstance(holder.card, Bearer):
            rules += rules_of(holder.card, self.content)
        standing = [rule for rule in rules if rule.when == "always" and rule.who in OWN]
        # Each standing effect that it may have, and whether it always does.
        traits = {effect.verb: False for rule in standing for effect in rule.do}
        traits |= {effect.verb: True for rule in standing if not rule.if_ for effect in rule.do}
        for index, rule in enumerate(holder.rules):
            path = (*holder.path, "rules", index)
            faults = list(self.anywhere(path, rule))
            yield from faults or self._held(holder, traits, path, rule)
        for index, use in enumerate(holder.card.keywords if holder.has_keywords else ()):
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
            if reason := VERBS[effect.verb].idle_on.get(rule.when):
                cause = f"`{effect.verb}` never acts: {reason}"
                yield Fault((*path, "do", index), cause, "take it out, or use another trigger")

    def _held(
        self, holder: Holder, traits: dict[str, bool], path: Trail, rule: Rule
    ) -> Iterator[Fault]:
        kind, card = holder.kind, holder.card
        monstrous = kind in ("monster", "weakness")
        alone = rule.who == "self" and (monstrous or kind == "ally")
        unarmed = alone and not card.attacks and not self._may(traits, "attacks")
        if rule.to == "giver" and kind != "status":
            yield Fault((*path, "to"), "only a status has a giver", "move the rule to a status")
            return
        if rule.when == "start" and holder.has_keywords and (kind, card.id) not in self._at_start:
            # On a perk of its own, the rule is an error already.
            if kind == "perk" and path:
                return
            cause = f"`start` never comes: no hero has `{card.id}` in force as a game starts"
            field = {"ally": "allies", "item": "equipped" if getattr(card, "slot", 0) else "bag"}
            fix = f"put it in a hero's `{field[kind]}`" if kind in field else "use another trigger"
            yield Fault((*path, "when"), cause, fix)
            return
        if unarmed and TRIGGERS[rule.when].attacking:
            cause = f"`{rule.when}` never comes: `{card.id}` makes no attacks"
            yield Fault((*path, "when"), cause, "raise its `attacks`")
            return
        facts = list(self._facts(holder, rule, monstrous)) if rule.if_ else []
        if alone and TRIGGERS[rule.when].attacking and not self._may(traits, "ranged"):
            facts.append(Fact(f"`{card.id}` is not ranged", {"shot": NO}, "make it `ranged`"))
        # A keyword's rule has no path here, and one side of its `or` may be for other holders.
        if faults := list(never_met((*path, "if"), rule.if_, facts, wholly=not path)):
            yield from faults
            return
        for index, effect in enumerate(rule.do if rule.when == "always" else ()):
            here, verb = (*path, "do", index), effect.verb
            term = EFFECTS["muster"].get(verb, VERBS[verb])
            if term.for_monsters and rule.who != "all" and monstrous == (rule.who == "foes"):
                cause = f"`{verb}` never acts on the heroes' side: {term.doc.lower().rstrip('.')}"
                yield Fault(here, cause, 'give it to the monsters, with `who = "foes"` or a card')
            elif unarmed and term.for_attacks:
                cause = f"`{verb}` never acts: `{card.id}` makes no attacks"
                yield Fault(here, cause, "raise its `attacks`")
            elif rule.who == "self" and traits.get(term.yields_to):
                yield Fault(
                    here, f"`{verb}` never acts beside `{term.yields_to}`", "keep one of them"
                )

    def _may(self, traits: dict[str, bool], verb: str) -> bool:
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
            if VERBS[effect.verb].any_item:
                carried += content.item
            elif effect.verb == "item":
                carried.append(effect.ref)
            elif effect.verb == "quest" and effect.ref in content.quest:
                found.add(("ally", content.quest[effect.ref].escort))
            else:
                found.add((effect.verb, effect.ref))
        slotless = {name for name, item in content.item.items() if item.slot is None}
        return found | {("item", name) for name in slotless.intersection(carried)}

    def _facts(self, holder: Holder, rule: Rule, monstrous: bool) -> Iterator[Fact]:
        """What follows from the card, the tags of whoever has the rule, and their opponents'."""
        if isinstance(holder.card, Entry):
            yield from holder.card.facts()
        named = {c.ref for c in leaves(rule.if_) if c.word in ("tagged", "against")} & self.borne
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
        """The conditions under which a card is dealt or offered, and those of its choices."""
        for kind in KINDS:
            for card in getattr(self.content, kind).values():
                choices, conditions = getattr(card, "choices", {}), getattr(card, "if_", ())
                if not (choices or conditions):
                    continue
                dealt = list(_when_dealt(card)) if kind in ENCOUNTER_KINDS else []
                facts = [*self.known, *([] if getattr(card, "board", False) else dealt)]
                yield from never_met((kind, card.id, "if"), conditions, [*facts, *card.facts()])
                # A rumour may place a site outside its terrains, and a shortcut lower its danger.
                met = [Fact(f"no {kind} stands in Town", WILD)] if card.traits.stays else dealt
                for word, choice in choices.items():
                    path = (kind, card.id, "choices", word, "if")
                    yield from never_met(path, choice.if_, [*self.known, *met])


def _when_dealt(card: Any) -> Iterator[Fact]:
    yield Fact("nothing is dealt in Town", WILD)
    if card.terrains:
        yield Fact("its `terrains` leave that out", within(card.terrains))
    band = (card.min_danger, ANY if card.max_danger is None else card.max_danger)
    yield Fact("its `min_danger` and `max_danger` leave that out", {"danger": band})


def _wholly_idle(rule: Rule, faults: list[Fault]) -> bool:
    return bool(faults) and (faults[0].path[0] != "do" or len(faults) == len(rule.do))
