"""`why`: the working behind the last blows."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from realm.combat.events import Attack, FightStart, Modifier
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.model.content import Content
from realm.present.blocks import prose
from realm.present.fight.names import FighterNames
from realm.present.presenter import Command, Reply
from realm.present.text import Text
from realm.prose.words import count, name_of, series

_MOST_BLOWS = 4


class Reasons:
    """Remembers what was last told. A save does not keep this."""

    syntax: ClassVar[str] = "why [blow]"
    subjects: ClassVar[Mapping[str, str]] = {"blow": "The last blows, number by number."}

    def __init__(self, names: FighterNames) -> None:
        self._names = names
        self._blows: list[Attack] = []

    def note(self, event: Event) -> None:
        if isinstance(event, FightStart):
            self._blows = []
        elif isinstance(event, Attack):
            # One of each kind in a round is enough, and a blow taken back makes way for its redo.
            pair = (event.attacker, event.target)
            earlier = [b for b in self._blows if b.round == event.round]
            others = [b for b in earlier if (b.attacker, b.target) != pair]
            self._blows = [*others, event][-_MOST_BLOWS:]

    def command(self) -> Command:
        return Command(
            "why",
            self.syntax,
            f"Show the working behind the last {series(self.subjects, 'or')}.",
            lambda game, move: Reply(prose(self.explain(game, move.args))),
            complete=lambda _: self.subjects,
        )

    def explain(self, game: Any, words: Sequence[str]) -> list[Text]:
        if [*words] not in ([], ["blow"]):
            raise RealmError("A fight by itself has no map and no deal. Try why blow.")
        if not self._blows:
            raise RealmError(
                "No blow has been struck in the latest fight of this sitting. Try why later."
            )
        return [line for blow in self._blows for line in self._blow(game.content, blow)]

    def _blow(self, content: Content, blow: Attack) -> list[Text]:
        attacker, target = map(self._names.title, (blow.attacker, blow.target))
        kind = "parting" if blow.parting else "ranged" if blow.ranged else "melee"
        lines: list[Text] = [[("title", f"{attacker} on {target}"), ("", f", {kind} attack:")]]

        def changes(stat: str) -> list[Modifier]:
            return [modifier for modifier in blow.modifiers if modifier.stat == stat]

        if blow.miss:
            luck = "and it did" if blow.missed else "but it hit"
            lines.append(
                f"  It had a {blow.miss}% chance to miss{_from(content, changes('miss'))}, {luck}."
            )
        if blow.missed:
            return lines
        damage = _sum(content, blow.base, changes("damage"), blow.damage)
        armor = _sum(content, blow.base_armor, changes("armor"), blow.armor)
        if blow.pierce:
            armor += f", of which {blow.pierce} is ignored{_from(content, changes('pierce'))}"
        lines.append(f"  Damage is {damage}. Armor is {armor}.")
        terms = [f"{blow.damage} damage"]
        terms += [f"{blow.prevented} prevented by ambush"] if blow.prevented else []
        terms.append(f"{blow.armor - blow.pierce} armor")
        through = blow.damage - blow.prevented - blow.armor + blow.pierce
        result = f"{' - '.join(terms)} = {through}"
        if through > blow.wounds:
            result += f", capped at {blow.cap}{_from(content, changes('cap'))}"
        health = self._names.health(blow.target, blow.hp_left)
        left = f"leaves {health}" if blow.hp_left > 0 else "kills"
        return [*lines, f"  {result}: {count(blow.wounds, 'wound')}, which {left}."]


def _from(content: Content, modifiers: Sequence[Modifier]) -> str:
    sources = dict.fromkeys(name_of(content, each.kind, each.source) for each in modifiers)
    return f" ({series(sources)})" if sources else ""


def _sum(content: Content, base: int, modifiers: Sequence[Modifier], total: int) -> str:
    terms = (f" {'-+'[m.amount >= 0]} {abs(m.amount)}{_from(content, [m])}" for m in modifiers)
    floor = " (never below 0)" if base + sum(m.amount for m in modifiers) < 0 else ""
    return f"{base}{''.join(terms)} = {total}{floor}" if modifiers else str(total)
