"""A content's story as steps: what each needs, and what it brings about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import permutations
from typing import Any, NamedTuple

from attrs import evolve, field, fields, frozen, has

from realm.model.content import ADVENTURE_KINDS, Content, derived, encounters
from realm.model.encounters import Choice
from realm.model.rules import Clause, Condition, Conditions, Effect, Effects, options, role_in
from realm.model.scenes import Scene
from realm.model.vocabulary import CONDITIONS, TRIGGERS

# What a condition measures: its word, and the entry that it names.
Fact = tuple[str, str]

# The facts that no pack can test: a card is about to ask its question, and an ending is reached.
OPENING, ENDING = "opening", "ending"
TALLIES = frozenset(("gold", "fame", "notoriety"))
# What is met by standing in the right place, or at the right hour.
_WHERE = frozenset((
    "terrain", "in_town", "at", "in_settlement", "region", "site", "clearing", "safe", "ring",
    "danger", "held", "with", "night",
))  # fmt: skip
_SETS = {
    "mark": ("marked", 1), "unmark": ("marked", 0), "item": ("has", 1), "give": ("has", 0),
    "scene": (OPENING, 1), "later": (OPENING, 1), "ending": (ENDING, 1), "quest": ("pursuing", 1),
    "finish": ("done", 1), "fail": ("pursuing", 0), "trait": ("trait", 1), "shed": ("trait", 0),
    "spell": ("knows", 1), "reveal": ("mapped", 1), "carry": ("mapped", 1), "tale": ("told", 1),
    "directions": ("located", 1), "ride": ("located", 1), "besiege": ("besieged", 1),
    "sack": ("fallen", 1), "restore": ("thriving", 1), "fortune": ("fortune", 1),
    "meet": ("met", 1), "dies": ("alive", 0), "murder": ("alive", 0), "depart": ("gone", 1),
    "clue": ("clued", 1), "settle": ("settled", 1), "oust": ("ousted", 1), "send": ("abroad", 1),
}  # fmt: skip
_ADDS = {
    "count": ("count", 1), "spend": ("count", -1), "regard": ("regard", 1),
    "standing": ("standing", 1), "liberate": ("freed", 1),
    **{word: (word, 1) for word in TALLIES},
}  # fmt: skip
# By kind: what must hold for an entry's effects to be at hand.
_HOLDERS = {
    "item": "has", "spell": "knows", "hero": "hero", "background": "background", "perk": "perk",
    "trait": "trait", "quest": "pursuing", "nemesis": "menace", "lieutenant": "abroad",
    "holding": "built", "site": "mapped", "region": "mapped", "settlement": "located",
    "person": "alive", "scene": OPENING, "traveller": OPENING,
}  # fmt: skip
# A tally that more steps than this add to comes by itself.
_COMMON = 12


class Change(NamedTuple):
    """A fact becomes `amount` or, if it `adds`, grows by it."""

    fact: Fact
    amount: int = 1
    adds: bool = False

    def after(self, before: int) -> int:
        return before * self.adds + self.amount


@frozen(eq=False)
class Need:
    """One object for all equal conditions, since a plot looks them up thousands of times."""

    condition: Condition
    fact: Fact


@cache
def _need(condition: Condition) -> Need:
    return Need(condition, (condition.word, condition.ref))


@frozen(eq=False)
class Step:
    """`how` is a trigger, or one of `choose`, `deal`, `find`, `buy`, `follow` and `luck`.

    It is about the entry `card`, or the choice `word` of it, and happens at or to `about`.
    """

    how: str
    kind: str
    card: str
    needs: Conditions
    where: Conditions
    changes: tuple[Change, ...]
    word: str = ""
    about: str = ""
    odds: int = 100
    # For each need, the conditions of which one is enough.
    options: tuple[tuple[Need, ...], ...] = field(init=False)

    leaves: tuple[Need, ...] = field(init=False)

    @options.default
    def _options(self) -> tuple[tuple[Need, ...], ...]:
        return tuple(tuple(map(_need, options(clause))) for clause in self.needs)

    @leaves.default
    def _leaves(self) -> tuple[Need, ...]:
        return tuple(one for some in self.options for one in some)


def change_of(content: Content, effect: Effect) -> Change | None:
    verb, ref = effect.verb, effect.ref
    if role_in(effect):
        return None
    if verb in _SETS:
        return Change((_SETS[verb][0], ref), _SETS[verb][1])
    if verb in _ADDS:
        amount = effect.amount + (-1 if effect.scale.startswith("-") else bool(effect.scale))
        return Change((_ADDS[verb][0], ref), _ADDS[verb][1] * amount, adds=True)
    if verb == "ally" and (person := _companions(content).get(ref)):
        return Change(("follows", person))
    if verb in ("roll", "play"):
        return Change((OPENING, f"{'roll' if verb == 'roll' else 'match'} {ref}"))
    return Change(("count", ref), effect.amount) if verb == "set" else None


@derived
def _companions(content: Content) -> dict[str, str]:
    return {person.ally: key for key, person in content.person.items() if person.ally}


def gap(condition: Condition, measured: int) -> int:
    """How far a measure is from meeting a condition."""
    if condition.met_by(measured):
        return 0
    return abs(condition.amount - measured) + (not condition.met_by(condition.amount)) or 1


def step(
    content: Content,
    how: str,
    kind: str,
    card: str,
    conditions: Iterable[Clause] = (),
    effects: Effects = (),
    also: Iterable[Fact] = (),
    word: str = "",
    about: str = "",
    odds: int = 100,
) -> Step:
    """`also` are the facts that taking it makes true."""
    needs: list[Clause] = []
    where: list[Clause] = []
    for clause in _spelt_out(content, conditions):
        if all(option.word in _WHERE for option in options(clause)):
            where.append(clause)
            needs += _way_to(content, clause)
        else:
            needs.append(clause)
    changes = [*filter(None, (change_of(content, e) for e in effects)), *map(Change, also)]
    return Step(
        how, kind, card, (*dict.fromkeys(needs),), (*where,), (*changes,), word, about, odds
    )


def _spelt_out(content: Content, conditions: Iterable[Clause]) -> Iterator[Clause]:
    for clause in conditions:
        if any(map(role_in, options(clause))):
            continue
        if isinstance(clause, Condition) and clause.word == "ready" and not clause.negated:
            way = content.way[clause.ref]
            yield Condition("menace", way.nemesis)
            yield from (each for part in way.steps for each in part.if_)
        else:
            yield clause


def _way_to(content: Content, clause: Clause) -> Conditions:
    if not isinstance(clause, Condition) or clause.negated:
        return ()
    return _on_map(content, clause.ref) if clause.word in ("at", "region", "site", "with") else ()


def _on_map(content: Content, key: str) -> Conditions:
    """What it takes for there to be a way to an entry."""
    if person := content.person.get(key):
        home = person.home if person.home != key and not person.ally else None
        return Condition("alive", key), *person.if_, *_on_map(content, home or "")
    if key in content.settlement:
        return (Condition("located", key),)
    if key in content.region or key in content.site:
        return (Condition("mapped", key),)
    return (Condition("has", key),) if key in content.item else ()


def _price(content: Content, effects: Effects) -> Iterator[Condition]:
    for effect in effects:
        if effect.verb == "pay":
            yield Condition("gold", "", ">=", effect.amount)
        elif effect.verb == "give":
            yield Condition("has", effect.ref)
        elif effect.verb == "spend" and not role_in(effect):
            least = content.counter[effect.ref].least
            yield Condition("count", effect.ref, ">=", least + effect.amount)


def _choice(
    content: Content, kind: str, card: str, word: str, choice: Choice, held: Conditions
) -> Iterator[Step]:
    needs, chose = (*held, *choice.if_, *_price(content, choice.do)), [("chose", f"{card}.{word}")]
    odds = min(100, choice.chance + 2 * sum(choice.per.values()))
    yield step(content, "choose", kind, card, needs, choice.do, chose, word)
    for effects, chance in ((choice.then, odds), (choice.else_, 100 - choice.chance)):
        if effects and chance:
            yield step(content, "choose", kind, card, needs, effects, (), word, odds=chance)


def _scene(content: Content, scene: Scene) -> Iterator[Step]:
    key, opening = scene.id, [(OPENING, scene.id)]
    yield step(
        content, "follow", "scene", key, [Condition(OPENING, key)], scene.do, [("seen", key)]
    )
    yield step(content, "appointment", "scene", key, scene.if_, (), opening)
    if scene.when and scene.when != "start":
        about = scene.about or ""
        needs = _on_map(content, about) if about not in content.item else ()
        if about in content.quest and scene.when in ("accept", "midway", "quest", "fail"):
            needs = (Condition("pursuing", about),)
        conditions = (*scene.if_, *needs)
        yield step(
            content, scene.when, "scene", key, conditions, (), opening, "", about, scene.chance
        )


def _parts(
    value: Any, held: Conditions, when: str
) -> Iterator[tuple[Any, Conditions, str, Effects]]:
    """Each list of effects in an entry, with what holds it, its conditions and its trigger."""
    if isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part, held, when)
    elif has(type(value)) and not isinstance(value, Choice | Condition):
        when = getattr(value, "when", None) or when
        held = (*held, *getattr(value, "if_", ()))
        for name in (each.name for each in fields(type(value))):
            part = getattr(value, name)
            if type(part) is tuple and part and isinstance(part[0], Effect):
                if name not in ("fight", "penalty"):
                    yield value, held, when, part
            elif name != "if_" and isinstance(part, dict | tuple):
                yield from _parts(part, held, when)


def _at_cards(content: Content, kind: str, key: str, entry: Any) -> Iterator[Step]:
    """A game is an even chance. One that is on offer is had by going to its player."""
    who = entry if kind == "opponent" else content.opponent[entry.opponent]
    won, facts, needs = who.first_won, [("beaten", who.id), ("won_last", who.id)], ()
    person = who.person or ""
    ways: list[tuple[str, Conditions]] = []
    if kind == "match":
        won, facts, needs = won + entry.won, [*facts, ("won", key)], entry.if_
        ways.append(("follow", (Condition(OPENING, f"match {key}"),)))
        yield step(content, "follow", kind, key, ways[0][1], entry.declined, odds=50)
    if person and entry.in_supply():
        ways.append(("challenge", _on_map(content, person)))
    for how, way in ways:
        playing = partial(step, content, how, kind, key, (*way, *needs), about=person, odds=50)
        if kind == "match":
            yield playing(entry.lost)
        made = playing(won, facts)
        counts = [("wins", who.id), *[("champions", "")] * bool(who.champion)]
        yield evolve(made, changes=(*made.changes, *(Change(fact, adds=True) for fact in counts)))


def _effects_of(content: Content, kind: str, key: str, entry: Any) -> Iterator[Step]:
    """Whatever any kind of entry can bring about, so that a new kind needs no word here."""
    held: Conditions = (Condition(_HOLDERS[kind], key),) if kind in _HOLDERS else ()
    if kind == "roll":
        held = (Condition(OPENING, f"roll {key}"),)
    if kind in ("match", "opponent"):
        yield from _at_cards(content, kind, key, entry)
        return
    for word, choice in getattr(entry, "choices", {}).items():
        yield from _choice(content, kind, key, word, choice, held)
    if kind == "scene":
        yield from _scene(content, entry)
        return
    about = {"sight": getattr(entry, "on", ""), "person": key}.get(kind, "")
    held += _on_map(content, about)
    for part, conditions, when, effects in _parts(entry, held, ""):
        if when and (when == "start" or "world" not in TRIGGERS[when].contexts):
            continue
        if kind in ("quest", "site", "monster") and part is entry:
            # Its own `if` is for being dealt.
            conditions = held
        known = [c for c in conditions if options(c)[0].word in (OPENING, *CONDITIONS["world"])]
        how = when or _HOW.get(kind, "luck")
        if how in ("use", "try"):
            known += _price(content, entry.do if how == "try" else effects)
        yield step(content, how, kind, key, known, effects, about=about or _subject(how, key))


# By kind: how the effects come about that no trigger sets off.
_HOW = {
    "sight": "look", "person": "talk", "item": "use", "spell": "use", "talent": "use",
    "site": "raid", "lieutenant": "raid", "monster": "slay", "region": "search", "approach": "try",
    "quest": "follow", "roll": "follow", "trap": "deal",
}  # fmt: skip


def _subject(how: str, key: str) -> str:
    return key if how in ("raid", "slay", "search") else ""


def _supply(content: Content) -> Iterator[Step]:
    """The steps that are no effects: dealing, finding, looking, buying and finishing."""
    for key, card in encounters(content).items():
        for kind, word in (
            ("scene", OPENING),
            ("traveller", OPENING),
            ("site", "mapped"),
            ("quest", "pursuing"),
        ):
            if card.copies and content.table(kind).get(key) is card:
                yield step(content, "deal", kind, key, card.if_, also=[(word, key)])
    for key, region in content.region.items():
        if region.in_supply():
            yield step(content, "find", "region", key, also=[("mapped", key)])
        on_map = _on_map(content, key)
        yield step(content, "enter", "region", key, on_map, also=[("visited", key)], about=key)
        sites = [("mapped", site) for site in region.sites.values()]
        yield step(content, "follow", "region", key, [Condition("mapped", key)], also=sites)
    for key, settlement in content.settlement.items():
        if settlement.region:
            yield step(content, "find", "settlement", key, also=[("located", key)])
            for known, follows in permutations([("located", key), ("mapped", settlement.region)]):
                yield step(
                    content, "follow", "settlement", key, [Condition(*known)], also=[follows]
                )
        on_map = _on_map(content, key)
        yield step(content, "arrive", "settlement", key, on_map, also=[("been_to", key)], about=key)
    for key in content.person:
        on_map = _on_map(content, key)
        yield step(content, "talk", "person", key, on_map, also=[("met", key)], about=key)
    for key, sight in content.sight.items():
        needs = (*sight.if_, *_on_map(content, sight.on))
        yield step(content, "look", "sight", key, needs, also=[("looked", key)], about=sight.on)
    for key, quest in content.quest.items():
        done = [("done", key), *[("pursuing", quest.next or "")] * bool(quest.next)]
        yield step(content, "follow", "quest", key, [Condition("pursuing", key)], also=done)
        if quest.at:
            pursued = [Condition("pursuing", key)]
            yield step(content, "follow", "region", quest.at, pursued, also=[("mapped", quest.at)])
        if quest.board:
            yield step(content, "buy", "quest", key, quest.if_, also=[("pursuing", key)])
    for key, item in content.item.items():
        if item.market:
            yield step(content, "buy", "item", key, also=[("has", key)])
    for kind in ("site", "settlement"):
        for key, seller in content.table(kind).items():
            for ware in getattr(seller, "wares", ()):
                fact = ("has" if ware in content.item else "knows", ware)
                yield step(
                    content, "buy", "item", ware, _on_map(content, key), also=[fact], about=key
                )
    for key in content.lieutenant:
        abroad = [Condition("abroad", key)]
        yield step(content, "raid", "lieutenant", key, abroad, also=[("ousted", key)], about=key)
    for key, campaign in content.campaign.items():
        if campaign.finale:
            yield step(content, "finale", "campaign", key, also=[(OPENING, campaign.finale)])


@derived
def makers(content: Content) -> dict[Fact, list[tuple[Step, Change]]]:
    """The steps that change each fact."""
    steps = list(_supply(content))
    for kind in ADVENTURE_KINDS:
        for key, entry in content.table(kind).items():
            steps += _effects_of(content, kind, key, entry)
    found = defaultdict(list)
    for each in steps:
        for change in each.changes:
            found[change.fact].append((each, change))
    return {f: all_ for f, all_ in found.items() if f[0] not in TALLIES or len(all_) <= _COMMON}


@derived
def sequels(content: Content) -> dict[Fact, list[Step]]:
    """The steps that open a scene, by each deed that they follow from."""
    found = defaultdict(list)
    for key in content.scene:
        for each, _ in makers(content)[OPENING, key]:
            if (each.kind, each.card) == ("scene", key) and each.how not in (
                "appointment",
                "choose",
            ):
                for need in each.needs:
                    for one in options(need):
                        if one.word in ("marked", "seen", "chose", "has") and not one.negated:
                            found[one.word, one.ref].append(each)
    return dict(found)
