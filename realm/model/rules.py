"""Rules as data: when a trigger fires and the conditions hold, the effects happen."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from attrs import evolve, frozen

from realm.model.fields import Word

RARITIES = "BMA"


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
class Effect:
    """Written `cure`, `gold 5`, `standing wardens -1`, `damage X` or `heal wits+2`.

    Its size is `amount` plus the value of `scale`, one of `SCALES`.
    """

    verb: str
    ref: str = ""
    amount: int = 0
    scale: str = ""

    def bound(self, values: Mapping[str, int]) -> "Effect":
        """This effect with its scale replaced by a number, if `values` has one for it."""
        if self.scale not in values:
            return self
        return Effect(self.verb, self.ref, self.amount + values[self.scale])


SCALES = ("X", "-X", "strength", "agility", "wits", "level")

Conditions = tuple[Condition, ...]
Effects = tuple[Effect, ...]


class Where(NamedTuple):
    """Marks a field of effects or conditions with the context that it is read in."""

    context: str


WorldConditions = Annotated[Conditions, Where("world")]
WorldEffects = Annotated[Effects, Where("world")]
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
        Literal["self", "other", "flank", "side", "foes"],
        "Whom the effects of a fight trigger reach: whoever has the rule, the other party to the "
        "blow, the next living combatant beside that one, its whole side, or every opponent.",
    ] = "self"

    def bound(self, values: Mapping[str, int]) -> "Rule":
        if not any(effect.scale in values for effect in self.do):
            return self
        return evolve(self, do=tuple(effect.bound(values) for effect in self.do))


Rules = tuple[Rule, ...]


@frozen
class Power:
    """A rule in force, with the entry that it comes from, so that a modifier has its reason."""

    kind: str
    source: str
    rule: Rule
