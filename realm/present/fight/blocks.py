"""A fight as it stands: who is in it, and what it will come to."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from realm.combat.fight import Member
from realm.combat.statuses import AMBUSH, POISON, STUN
from realm.combat.triggers import NOBODY
from realm.core.moves import Move
from realm.present.blocks import Block, Card, Cards, Figure, Prose
from realm.present.fight import odds
from realm.present.fight.position import FightPosition
from realm.present.fight.words import some
from realm.present.text import Span, headed
from realm.prose.rules import keyword_label
from realm.prose.words import count

# On a side with more than this, twins in the same condition share a card.
_CROWD = 3
_TRAITS = ("ranged", "swift", "hunter", "pierce", "bodyguard")
# Unlike the keywords of these names, which give them to others.
_SUFFERED = {POISON: "poisoned", STUN: "stunned"}


def scene(position: FightPosition, where: str = "") -> list[Block]:
    fight = position.fight
    step = "fleeing" if fight.fleeing else "melee" if fight.melee else "ranged step"
    heading = [("title", f"Round {fight.round}"), ("", f", {step}{where}.")]
    if fight.quiet > 1:
        left = count(fight.standoff_in(), "round")
        heading.append(("dim", f" A standoff in {left}, unless somebody weakens."))
    cards = sides(position, grouping=True)
    return [Prose(heading), *_ground(position), *cards, Prose(_forecasts(position))]


def _ground(position: FightPosition) -> list[Block]:
    """Told once, before the first blow."""
    fight, grounds = position.fight, position.names.voice.content.ground
    if fight.round > 1 or fight.opened:
        return []
    cards = [grounds[trick.card] for trick in fight.party[0].tricks if trick.card in grounds]
    return [Prose([("title", f"{card.name}. "), ("dim", card.text)]) for card in cards]


def sides(position: FightPosition, grouping: bool = False) -> list[Block]:
    fight, moves = position.fight, defaultdict[str, list[Move]](list)
    for move, (who, target, _) in position.actions.items():
        for part in {who, target} - {NOBODY}:
            moves[fight.name(part)].append(move)
    members, blocks = fight.members(), list[Block]()
    for title, role, side in zip(("Party", "Foes"), ("hero", "foe"), fight.living, strict=True):
        groups: dict[str, list[Member]] = {}
        for one in (members[who] for who in side):
            shared = grouping and len(side) > _CROWD
            groups.setdefault(
                repr(evolve(one, name="", identity=None)) if shared else one.name, []
            ).append(one)
        cards = [_card(position, group, role, moves) for group in groups.values()]
        blocks.append(Cards(title, cards))
    return blocks


def _forecasts(position: FightPosition) -> list[Span]:
    names, best, flight = position.names, position.best, position.flight
    if position.fight.fleeing:
        return headed("Aimed as well as can be", f"{odds.price(names, best)}.")
    line = headed(
        "Fought out" if position.plans or best != position.utmost else "Best play",
        f"{position.verdict}.",
        odds.tone(best),
    )
    if flight:
        role = "bad" if flight.hero_death else "title"
        line += headed(" Fleeing", f"{odds.price(names, flight)}.", role)
    return line


def _card(
    position: FightPosition, group: Sequence[Member], role: str, moves: dict[str, list[Move]]
) -> Card:
    one, content = group[0], position.names.voice.content
    numbers = [other.name.rpartition("-")[2] for other in group[1:]]
    figures = [
        Figure("hp", one.hp - one.wounds, one.hp, "bad" if 2 * one.wounds >= one.hp else ""),
        Figure("attack" if one.attacks == 1 else "attacks", one.attacks),
        Figure("damage", one.damage),
        *([Figure("armor", one.armor)] if one.armor else []),
    ]
    keywords = {key: content.keyword[key].name for key in one.keywords}
    if one.role != "hero":
        printed = getattr(content, one.role)[one.card].keywords
        keywords |= {use.keyword: keyword_label(content, use) for use in printed}
    # A rule may have given or taken any of these, so the fight's own figures speak for them.
    traits = {trait: getattr(one, trait) for trait in _TRAITS}
    if one.speed != one.swift:
        traits |= {"swift": False, "speed": one.speed}
    tags = [("", word.lower()) for key, word in keywords.items() if key not in (*traits, AMBUSH)]
    tags += [("", key if n is True else f"{key} {n}") for key, n in traits.items() if n]
    tags += [("warn", f"{_SUFFERED.get(key, key)} {n}") for key, n in one.statuses.items() if n]
    name_of = position.names.voice.name
    for key, rounds in one.held.items():
        doses = position.fight.roster.held.count((position.fight.roster.index[one.name], key))
        state = name_of("status", key).lower() + (f" x{doses}" if doses > 1 else "")
        tags.append(("warn", state + (f" {rounds}" if rounds else "")))
    for key, rounds in one.intent.items():
        when = {0: "now", 1: "next round"}.get(rounds, f"in {rounds} rounds")
        tags.append(("bad", f"{name_of('action', key)} {when}"))
    if position.fight.opened and one.attacks_left:
        tags.append(("dim", f"{count(one.attacks_left, 'attack')} left"))
    name = some([position.names.title(one.name), *numbers])
    own = [move for each in group for move in moves[each.name]]
    return Card([(role, name)], figures, tags, entry=(one.role, one.card), moves=own)
