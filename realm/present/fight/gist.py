"""A stretch of fighting in one paragraph: who did what that mattered, and what it cost."""

from collections import Counter

from realm.combat import events as e
from realm.core.events import Event
from realm.present.fight.names import FighterNames
from realm.present.fight.words import often, some
from realm.present.text import Span, Text, spans
from realm.prose.words import count, series

# The effects that are felt after the fight.
_LASTING = ("survive", "blunt", "dent", "boon", "gold")


class Gist:
    """`line` is rewritten at each event, for as long as it is unread."""

    def __init__(self, names: FighterNames) -> None:
        self._names = names
        self.line: list[Span] = []
        # By fighter: the tricks that they played, and the foes that they slew ("" for poison).
        self._tricks: dict[tuple[str, str], Counter[str]] = {}
        self._slain: dict[str, list[str]] = {}
        self._turns: list[Span] = []
        self._dealt, self._striker = 0, ""
        self._taken: Counter[str] = Counter()
        self._healed: Counter[str] = Counter()
        self._left: dict[str, int] = {}

    def add(self, event: Event, told: list[Text]) -> None:
        """`told` is the event as it would be told blow by blow."""
        names = self._names
        match event:
            case e.Attack():
                self._hurt(event.attacker, event.target, event.wounds, event.hp_left)
            case e.PoisonWounds():
                self._hurt("", event.who, event.wounds, event.hp_left)
            case e.FightEffect(verb="wound" | "strike"):
                self._hurt(event.who, event.target, event.change, event.hp_left)
            case e.FightEffect():
                self._left[event.target] = event.hp_left
                self._healed[event.target] += event.change * (event.verb == "heal")
                self._keep(told if event.verb in _LASTING else [])
            case e.TrickPlayed():
                played = self._tricks.setdefault((event.who, event.verb), Counter())
                played[names.voice.name("ware", event.card)] += 1
            case e.Killed() if names.is_foe(event.who):
                self._slain.setdefault(self._striker, []).append(names.title(event.who))
            case e.Killed() | e.Joined() | e.ChangedSide():
                self._keep(told)
        parts = [*self._deeds(), *self._turns, *self._tolls()] or [("", "No blow tells. ")]
        self.line[:] = [*parts[:-1], (parts[-1][0], parts[-1][1].rstrip())]

    def _hurt(self, who: str, target: str, wounds: int, left: int) -> None:
        self._striker, self._left[target] = "" if self._names.is_foe(who) else who, left
        if self._names.is_foe(target):
            self._dealt += wounds
        elif wounds:
            self._taken[target] += wounds

    def _keep(self, told: list[Text]) -> None:
        for line in told:
            self._turns += [*(span for span in spans(line) if span[0] != "margin"), ("", " ")]

    def _deeds(self) -> list[Span]:
        names, said = self._names, list[Span]()
        for (who, verb), played in self._tricks.items():
            cards = series(card + often(times) for card, times in played.items())
            said.append(("", names.does(who, f"{verb} {cards}. ")))
        for who, foes in self._slain.items():
            deed = names.does(who, f"slay {some(foes)}. ") if who else f"Slain: {some(foes)}. "
            said.append(("good", deed))
        if self._dealt and not self._slain:
            said.append(("", f"Your side deals {count(self._dealt, 'wound')}. "))
        return said

    def _tolls(self) -> list[Span]:
        names, said = self._names, list[Span]()
        for who, wounds in self._taken.items():
            if (left := self._left[who]) > 0:
                mended = f" ({self._healed[who]} healed)" if self._healed[who] else ""
                deed = f"take {count(wounds, 'wound')}{mended}, leaving {names.health(who, left)}. "
                said.append(("bad", names.does(who, deed)))
        return said
