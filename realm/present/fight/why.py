"""`why`: the working behind the last blows."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from realm.combat.events import Attack, FightStart
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.present.blocks import prose
from realm.present.fight.names import FighterNames, tempering
from realm.present.presenter import Command, Reply
from realm.present.text import Text
from realm.prose.words import count, series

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

    def keep_fight(self) -> None:
        """A shorthand is about to play the fight out."""

    def command(self) -> Command:
        return Command(
            "why",
            self.syntax,
            f"Show the working behind the last {series(self.subjects, 'or')}.",
            lambda game, move: self.reply(game, move.args),
            complete=lambda _: self.subjects,
        )

    def reply(self, game: Any, words: Sequence[str]) -> Reply:
        return Reply(prose(self.explain(game, words)))

    def explain(self, game: Any, words: Sequence[str]) -> list[Text]:
        if [*words] not in ([], ["blow"]):
            raise RealmError("A fight by itself has only its blows to explain. Try why blow.")
        if not self._blows:
            raise RealmError(
                "No blow has been struck in the latest fight of this sitting. Try why later."
            )
        return [line for blow in self._blows for line in self._blow(blow)]

    def _blow(self, blow: Attack) -> list[Text]:
        names = self._names
        attacker, target = names.title(blow.attacker), names.title(blow.target)
        kind = "parting" if blow.parting else "ranged" if blow.ranged else "melee"
        lines: list[Text] = [[("title", f"{attacker} on {target}"), ("", f", {kind} attack:")]]
        if blow.miss:
            luck = "and it did" if blow.missed else "but it hit"
            cause = names.sources(blow, "miss")
            lines.append(f"  It had a {blow.miss}% chance to miss ({cause}), {luck}.")
        if blow.missed:
            return lines
        damage = self._sum(blow, "damage", blow.base, blow.damage)
        armor = self._sum(blow, "armor", blow.base_armor, blow.armor)
        if blow.pierce:
            armor += f", of which {blow.pierce} is ignored ({names.sources(blow, 'pierce')})"
        lines.append(f"  Damage is {damage}. Armor is {armor}.")
        ambush = f" - {blow.prevented} prevented by ambush" if blow.prevented else ""
        through = blow.damage - blow.prevented - blow.armor + blow.pierce
        result = f"{blow.damage} damage{ambush} - {blow.armor - blow.pierce} armor = {through}"
        for one in blow.modifiers:
            if one.stat in ("least", "resist"):
                result += f", {tempering(names, one)}"
        if blow.cap is not None and through > blow.wounds == blow.cap:
            result += f", capped at {blow.cap} ({names.sources(blow, 'cap')})"
        left = f"leaves {names.health(blow.target, blow.hp_left)}" if blow.hp_left else "kills"
        return [*lines, f"  {result}: {count(blow.wounds, 'wound')}, which {left}."]

    def _sum(self, blow: Attack, stat: str, base: int, total: int) -> str:
        changes, source = [m for m in blow.modifiers if m.stat == stat], self._names.voice.source
        terms = (
            f" {'-+'[m.amount >= 0]} {abs(m.amount)} ({source(m.kind, m.source)})" for m in changes
        )
        floor = " (never below 0)" if base + sum(m.amount for m in changes) < 0 else ""
        return f"{base}{''.join(terms)} = {total}{floor}" if changes else str(total)
