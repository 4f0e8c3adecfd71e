"""Rules as data: when a trigger fires and the conditions hold, the effects happen."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Protocol

from attrs import evolve

from realm.core.records import frozen
from realm.model.fields import Percent, Positive, Word

RARITIES = "BMA"
Pick = Annotated[
    Literal["weakest", "strongest", "random"] | None,
    "In a fight it reaches just one of those who pass `only`: by hit points left, or by lot. With "
    '`to = "all"`, that is never its own holder.',
]


@frozen
class LootClass:
    """A Treasure Class and a rarity (an index into `RARITIES`), written `4M`."""

    treasure: int
    rarity: int

    def __str__(self) -> str:
        return f"{self.treasure}{RARITIES[self.rarity]}"

    def allows(self, item: "LootClass") -> bool:
        return item.treasure <= self.treasure and item.rarity <= self.rarity


@frozen
class KeywordUse:
    """A keyword on a card, written `charge 1`; `x` is 0 where the keyword takes no number."""

    keyword: str
    x: int = 0


@frozen
class Condition:
    """Written `night`, `not terrain swamp`, `wits >= 2` or `standing wardens < 0`."""

    word: str
    ref: str = ""
    op: Literal["", "<", "<=", "=", ">=", ">"] = ""
    amount: int = 0
    negated: bool = False

    def met_by(self, value: int) -> bool:
        """Judge the measured value: a count where there is a comparison, else a truth."""
        op, amount = self.op, self.amount
        if not op:
            return bool(value) != self.negated
        holds = "=" in op if value == amount else op[0] == ("<" if value < amount else ">")
        return holds != self.negated


@frozen
class AnyOf:
    """Conditions of which one must hold, written `wits >= 2 or has rope`."""

    options: tuple[Condition, ...]


# A list of conditions is a small tree: all of its clauses must hold.
Clause = Condition | AnyOf
Conditions = tuple[Clause, ...]
Measure = Callable[[Condition], int]


def first_unmet(conditions: Iterable[Clause], measure: Measure) -> Clause | None:
    for clause in conditions:
        if isinstance(clause, Condition):
            if not clause.met_by(measure(clause)):
                return clause
        elif not any(option.met_by(measure(option)) for option in clause.options):
            return clause
    return None


def holds(conditions: Iterable[Clause], measure: Measure) -> bool:
    return first_unmet(conditions, measure) is None


def options(clause: Clause) -> tuple[Condition, ...]:
    """The conditions of which one is enough for this clause."""
    return (clause,) if isinstance(clause, Condition) else clause.options


def leaves(conditions: Iterable[Clause]) -> tuple[Condition, ...]:
    """Every plain condition in the tree, in the order written."""
    return tuple(option for clause in conditions for option in options(clause))


def narrowed(
    conditions: Conditions, measure: Callable[[Condition], int | None]
) -> Conditions | None:
    """What is left to judge once some conditions are measured; None if it can no longer hold.

    `measure` gives None for a condition that it leaves open.
    """
    left: list[Clause] = []
    for clause in conditions:
        still_open = []
        for option in options(clause):
            value = measure(option)
            if value is None:
                still_open.append(option)
            elif option.met_by(value):
                break
        else:
            if not still_open:
                return None
            left.append(AnyOf(tuple(still_open)) if still_open[1:] else still_open[0])
    return tuple(left)


class Scale(NamedTuple):
    """The part of a size that is measured, written `level`, `-count grit` or `foes*3/2`."""

    word: str
    ref: str = ""
    times: int = 1
    over: int = 1

    @property
    def name(self) -> str:
        return f"{self.word} {self.ref}".strip()

    def of(self, value: int) -> int:
        """A fraction is dropped before the sign is put on."""
        return value * abs(self.times) // self.over * (-1 if self.times < 0 else 1)


@lru_cache(1024)
def scale_of(written: str) -> Scale:
    rest, _, over = written.removeprefix("-").partition("/")
    name, _, times = rest.partition("*")
    word, _, ref = name.partition(" ")
    return Scale(word, ref, int(times or 1) * (-1 if written[:1] == "-" else 1), int(over or 1))


class Values(Protocol):
    """The measures that are known somewhere, by name."""

    def get(self, name: str, /) -> int | None: ...


@frozen
class Effect:
    """Written `cure`, `gold 5`, `standing wardens -1`, `damage X` or `heal wits+2`.

    Its size is `amount` plus the value of `scale`, which is a written `Scale`: a keyword's `X`,
    or any condition that is a number. The scale `%` makes `amount` a share of hit points.
    """

    verb: str
    ref: str = ""
    amount: int = 0
    scale: str = ""

    def bound(self, values: Values) -> "Effect":
        """This effect with its scale replaced by a number, if `values` has one for it."""
        if self.scale == "%":
            hp = values.get("hp")
            return self if hp is None else Effect(self.verb, self.ref, -(-hp * self.amount // 100))
        if not self.scale or (value := values.get((scale := scale_of(self.scale)).name)) is None:
            return self
        return Effect(self.verb, self.ref, self.amount + scale.of(value))


def role_in(phrase: Condition | Effect) -> str:
    """The role that it names, as in `give {keepsake}`, if any."""
    return phrase.ref[1:-1] if phrase.ref.startswith("{") else ""


Effects = tuple[Effect, ...]


class Where(NamedTuple):
    """Marks a field of effects or conditions with the context that it is read in."""

    context: str


WorldConditions = Annotated[Conditions, Where("world")]
WorldEffects = Annotated[Effects, Where("world")]
FightConditions = Annotated[Conditions, Where("fight")]
FightEffects = Annotated[Effects, Where("fight")]


@frozen(kw_only=True)
class Rule:
    """One sentence of a card's rules."""

    when: Annotated[Word, "The trigger."] = "always"
    if_: Annotated[Conditions, "Conditions that must all hold."] = ()
    do: Annotated[Effects, "The effects, in order."]
    who: Annotated[
        Literal["self", "allies", "side", "foes", "all"],
        "Who has this rule in a fight: the card's holder, the others on its side, its whole side, "
        "its opponents, or everyone. Terrains, omens, campaigns and difficulties count as held by "
        "each hero.",
    ] = "self"
    to: Annotated[
        Literal["self", "other", "flank", "side", "foes", "allies", "all", "giver"],
        "Whom the effects of a fight trigger reach: whoever has the rule, the other party to the "
        "blow, the next living combatant beside that one, its whole side, every opponent, the "
        "others on its side, everyone, or (in a status) whoever gave that status.",
    ] = "self"
    only: Annotated[
        Conditions,
        "In a fight: what must hold of whoever it reaches, or of the other party to a blow.",
    ] = ()
    pick: Pick = None
    chance: Annotated[
        Percent, "The odds of `do`, in percent. In a fight it is rolled for each whom it reaches."
    ] = 100
    else_: Annotated[Effects, "What happens without luck."] = ()
    uses: Annotated[Positive | None, "How often it can go off in one fight."] = None
    tags: Annotated[tuple[Word, ...], "The tags of its blows in a fight, such as `fire`."] = ()

    def bound(self, values: Values) -> "Rule":
        if not any(effect.scale for effect in self.do + self.else_):
            return self
        do, else_ = (tuple(each.bound(values) for each in part) for part in (self.do, self.else_))
        return evolve(self, do=do, else_=else_)


Rules = tuple[Rule, ...]


@frozen
class Power:
    """A rule in force, with the entry that it comes from, so that a modifier has its reason."""

    kind: str
    source: str
    rule: Rule

    def __hash__(self) -> int:
        """Powers are keys in every fight, and a whole rule is slow to hash."""
        return hash((self.source, self.rule.when))
