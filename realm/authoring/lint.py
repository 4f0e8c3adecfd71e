"""Warnings: what is legal but surely unmeant."""

from collections import defaultdict
from collections.abc import Iterator

from realm.authoring.lint_fields import Written, idle_fields
from realm.authoring.lint_goals import unreachable_goals
from realm.authoring.lint_rules import idle_effects, idle_rules
from realm.authoring.survey import Survey
from realm.model.content import ENCOUNTER_KINDS, KINDS, Content, encounters
from realm.model.gear import WEAPON, Bearer
from realm.model.rules import Condition, Rule
from realm.storage.faults import Fault, Trail, Unreadable, judged
from realm.storage.packs.playable.gear import bonus, rules_of
from realm.storage.phrases import write_condition
from realm.storage.scope import OWN

_WAYS_IN = {
    "monster": "give it `copies`, or name it among a site's `guardians` or a quest's `foes`",
    **dict.fromkeys(("trap", "site", "traveller"), "give it `copies`"),
    "quest": "give it `copies` or `board = true`, or start it with a `quest` effect",
    "spell": "give it `market` copies, or put it among a site's `wares`",
    "ally": "give it `copies`, or bring it with an `ally` effect",
    "boon": "grant it with a `boon` effect",
    "nemesis": "list it among a chapter's `nemeses`",
}


def warnings(content: Content, written: Written) -> Iterator[Fault]:
    """A check that needs a value which is at fault says nothing until that is mended."""
    for check in (_start, _heroes, _weapons, _keywords, _bands, _unwoundable):
        yield from judged(check(content))
    try:
        survey = Survey(content)
    except Unreadable:
        return
    for wider in (_absent, _items, _land, _words, _contradictions, _story, unreachable_goals):
        yield from judged(wider(content, survey))
    yield from judged(idle_rules(content, survey))
    yield from judged(idle_effects(content, survey))
    yield from idle_fields(content, survey, written)


def _start(content: Content) -> Iterator[Fault]:
    """Packs with neither heroes nor regions may be meant for the tavern alone."""
    laid = any(region.copies for region in content.region.values())
    if laid != bool(content.hero):
        lack = "hero" if laid else "region in the deck"
        fix = "add one, or require a pack that has one"
        yield Fault((), f"no adventure can start, because there is no {lack}", fix)


def _weapons(content: Content) -> Iterator[Fault]:
    for item in content.item.values():
        if item.slot == WEAPON and not (item.damage or item.rules or item.keywords):
            yield Fault(("item", item.id), "this weapon does no damage", "give it `damage`")


def _keywords(content: Content) -> Iterator[Fault]:
    for kind in ("monster", "ally", "hero", "item", "perk", "boon"):
        for name, card in getattr(content, kind).items():
            words = [use.keyword for use in card.keywords]
            for index, word in enumerate(words):
                if word in words[:index]:
                    cause = f"`{word}` is listed twice, and only the highest counts"
                    fix = "keep one; `drop.keywords` takes out one that is inherited"
                    yield Fault((kind, name, "keywords", index), cause, fix)


def _contradictions(_: Content, survey: Survey) -> Iterator[Fault]:
    alike: dict[tuple[Trail, str, str], list[Condition]] = defaultdict(list)
    for path, condition in survey.conditions:
        earlier = alike[path[:-1], condition.word, condition.ref]
        for other in earlier[:10]:
            values = {each.amount + step for each in (other, condition) for step in (-1, 0, 1)}
            if not any(other.met_by(value) and condition.met_by(value) for value in values):
                pair = f"`{write_condition(other)}` and `{write_condition(condition)}`"
                yield Fault(path, f"{pair} never hold at once", "all of a list must hold")
        earlier.append(condition)


def _absent(content: Content, survey: Survey) -> Iterator[Fault]:
    for kind, fix in _WAYS_IN.items():
        for name in content.table(kind):
            if (kind, name) not in survey.brought:
                yield Fault((kind, name), f"nothing brings this {kind} into a game", fix)


def _items(content: Content, survey: Survey) -> Iterator[Fault]:
    decks = [hero.deck for hero in content.hero.values()]
    decks += [deck.cards for deck in content.deck.values()]
    in_decks = {name for deck in decks for name, copies in deck.items() if copies}
    for item in content.item.values():
        if item.great:
            if not survey.can_get(item):
                cause = "nothing gives this great treasure"
                yield Fault(("item", item.id), cause, "put a `treasure` effect in a site's `hoard`")
        elif not (survey.can_drop(item) if item.id in in_decks else survey.can_get(item)):
            cause = f"nothing can drop `{item.id}`: no monster's loot allows {item.class_}"
            yield Fault(("item", item.id, "class"), cause, "lower it, or raise a monster's `loot`")


def _heroes(content: Content) -> Iterator[Fault]:
    gear = content.settings.gear
    for hero in content.hero.values():
        size = sum(hero.deck.values())
        if size and not gear.fewest <= size <= gear.most:
            cause = f"the deck's size is {size}, where {gear.fewest} to {gear.most} are usual"
            yield Fault(("hero", hero.id, "deck"), cause, in_key=True)
        cards = [hero, *(content.item[name] for name in hero.equipped if name in content.item)]
        wits = hero.wits + sum(bonus(rules_of(card, content), "wits") for card in cards)
        for index, name in enumerate(hero.spells):
            if name in content.spell and content.spell[name].wits > wits:
                cause = f"`{name}` takes Wits {content.spell[name].wits}, and the hero has {wits}"
                yield Fault(("hero", hero.id, "spells", index), cause)


def _land(content: Content, survey: Survey) -> Iterator[Fault]:
    dealt = [card for card in encounters(content).values() if card.copies]
    inhabited = {terrain for card in dealt for terrain in card.terrains}
    roaming = any(not card.terrains for card in dealt)
    for name in content.terrain:
        if name not in survey.terrains:
            cause = "no region in the deck has this terrain"
            yield Fault(("terrain", name), cause, "give it a region")
        if not roaming and name not in inhabited:
            cause = f"the terrain `{name}` has no encounters"
            yield Fault(("terrain", name), cause, "add it to the `terrains` of a card")


def _bands(content: Content) -> Iterator[Fault]:
    for kind in ENCOUNTER_KINDS:
        for card in getattr(content, kind).values():
            if card.copies and card.max_danger is not None and card.max_danger < card.danger:
                cause = f"it is never kept, because its own danger is {card.danger}"
                yield Fault((kind, card.id, "max_danger"), cause, "raise `max_danger`")


def _unwoundable(content: Content) -> Iterator[Fault]:
    def edge(card: Bearer) -> int:
        """The most that a card's rules could add to a blow."""
        effects = (effect for rule in rules_of(card, content) for effect in rule.do)
        return sum(max(0, e.amount) for e in effects if e.verb in ("damage", "pierce"))

    weapons = [item for item in content.item.values() if item.slot == WEAPON]
    aids = [item for item in content.item.values() if item.slot != WEAPON]
    blows = [weapon.damage + edge(weapon) for weapon in weapons]
    blows += [ally.damage + edge(ally) for ally in content.ally.values()]
    helps = map(
        edge, (*aids, *content.hero.values(), *content.perk.values(), *content.boon.values())
    )
    best = max(content.settings.combat.bare_damage, *blows, 0) + max(helps, default=0)
    # A nemesis may well be proof against everything but its weakness.
    bosses = {nemesis.monster for nemesis in content.nemesis.values() if nemesis.weaknesses}
    for monster in content.monster.values():
        if monster.id in bosses:
            continue
        rules = rules_of(monster, content)
        armor = monster.armor + bonus(rules, "armor")
        if content.hero and armor >= best:
            cause = (
                f"nobody can wound `{monster.id}`: its armor is {armor}, and the best blow {best}"
            )
            yield Fault(
                ("monster", monster.id, "armor"), cause, "lower it, or add a heavier weapon"
            )
        elif any(map(_stops_every_attack, rules)):
            cause = f"nobody can wound `{monster.id}`: its rules stop every attack"
            yield Fault(("monster", monster.id, "keywords"), cause)


def _stops_every_attack(rule: Rule) -> bool:
    sure = rule.when == "defend" and rule.who in OWN and not rule.if_
    return sure and any(
        (e.verb, e.amount, e.scale) in (("miss", 100, ""), ("cap", 0, "")) for e in rule.do
    )


def _story(content: Content, survey: Survey) -> Iterator[Fault]:
    for nemesis in content.nemesis.values():
        if not nemesis.omens:
            cause = "with no omens it has no clock, and only a rumour reveals its lair"
            yield Fault(("nemesis", nemesis.id), cause, "add `omens`")
    for path, game in survey.wagers:
        decks = f"{game}_deck"
        if decks in KINDS and not content.table(decks):
            cause = f"there is no {decks} to play `{game}` with"
            yield Fault(path, cause, "require the pack `tavern`")


def _words(content: Content, survey: Survey) -> Iterator[Fault]:
    """Tags and marks are free words, so only a missing partner shows that one is misspelt."""
    fighters = (*content.monster.values(), *content.ally.values())
    tags = {tag for card in fighters for tag in card.tags}
    known = {
        **dict.fromkeys(("tagged", "against"), (tags, "no monster or hireling has the tag")),
        "wielding": (
            {t for item in content.item.values() for t in item.tags},
            "no item has the tag",
        ),
        "marked": ({effect.ref for effect in survey.effects["mark"]}, "no effect sets the mark"),
    }
    for path, condition in survey.conditions:
        if condition.word in known and condition.ref not in known[condition.word][0]:
            words, cause = known[condition.word]
            yield Fault(path, f"{cause} `{condition.ref}`", near=(condition.ref, sorted(words)))
    for quest in content.quest.values():
        if quest.tag and quest.tag not in survey.monster_tags:
            cause = f"the quest cannot be done: no monster has the tag `{quest.tag}`"
            near = (quest.tag, sorted(survey.monster_tags))
            yield Fault(("quest", quest.id, "tag"), cause, near=near)
