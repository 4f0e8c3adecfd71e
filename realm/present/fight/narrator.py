"""The events of a fight, each blow with its arithmetic."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from realm.combat import events as e
from realm.combat.recruit import ENDLESS
from realm.core.events import Event
from realm.model.rules import Condition, Effect
from realm.present.fight.names import FighterNames, tempering
from realm.present.fight.words import often
from realm.present.text import Span, Text, spans, styled
from realm.present.voice import Voice
from realm.prose.actions import against_you, fight_text
from realm.prose.effects import effect_text
from realm.prose.rules import keyword_text, own_text, status_text
from realm.prose.words import capital, count, series

if TYPE_CHECKING:
    from realm.present.fight.gist import Gist

_ENDS = {
    "won": ("good", "Victory, in {rounds}."),
    "lost": ("bad", "The fight is lost."),
    "fled": ("warn", "You get away."),
    "standoff": ("warn", "A standoff: neither side can wear the other down, and both draw off."),
}
_WHY = [("dim", " To see every blow, ask "), ("move", "why"), ("dim", ".")]
_TURNS = {"party": "come over to your side.", "foes": "turn on you.", "gone": "leave the fight."}
_FATES = {"routed": "break and run.", "taken": "are taken alive.", "escaped": "get clean away."}
_ARRIVALS = {"called": "join", "split": "split off, to join", "raised": "rise again, for"}


class FightNarrator:
    """Tells fights. It remembers which cards and keywords it has introduced."""

    def __init__(self, names: FighterNames) -> None:
        self._names = names
        self._met: set[tuple[str, str]] = set()
        self._round = 0
        # Those who were called into this fight.
        self._called: set[str] = set()
        # The lines of a run of like blows and of what each set off, with how often each came.
        self._runs: dict[str, tuple[list[Span], int]] = {}
        self._gathering = False
        # The gist that is being written, and who tells the same blow by blow.
        self._brief: tuple[Gist, FightNarrator] | None = None

    def gather(self, *, brief: bool = False) -> None:
        """A shorthand begins. Nothing is read until it ends, so like blows can share a line.

        If `brief`, the rest of this fight is told as its gist.
        """
        self._gathering, self._runs, self._brief = True, {}, None
        if brief:
            from realm.present.fight.gist import Gist

            aside = FightNarrator(self._names)
            aside.gather()
            aside._called = self._called
            self._brief = Gist(self._names), aside

    def pause(self) -> None:
        """What has been told is being read."""
        self._gathering, self._brief = False, None

    def _first(self, kind: str, key: str) -> bool:
        """True only the first time that a card is asked about."""
        new = (kind, key) not in self._met
        self._met.add((kind, key))
        return new

    def tell(self, voice: Voice, event: Event) -> list[Text]:
        if self._brief is None or isinstance(event, e.FightStart):
            self._brief = None
            return self._in_full(voice, event)
        gist, aside = self._brief
        opening, told = not gist.line, aside.tell(voice, event)
        gist.add(event, told)
        lines: list[Text] = [gist.line] if opening else []
        if isinstance(event, e.FightEnd):
            self._brief = None
            advice = _WHY if self._first("lesson", "why") else []
            lines.append([*spans(told[0]), *advice])
        return lines

    def _in_full(self, voice: Voice, event: Event) -> list[Text]:
        names = self._names
        names.voice = voice
        if isinstance(event, e.Rolled):
            if event.failed is None:
                return []
            source = capital(voice.source(event.kind, event.source))
            return [self._beside([("dim", f"{source}: no luck on {names.called(event.failed)}.")])]
        if not isinstance(event, e.Attack | e.FightEffect):
            self._runs = {}
        match event:
            case e.FightStart():
                self._round, self._called = 0, set()
                return self._introduce(voice, event.members)
            case e.RoundStart():
                return []
            case e.Joined():
                self._called.add(event.member.name)
                side = "the foes" if names.is_foe(event.member.name) else "your side"
                deed = f"{_ARRIVALS[event.how]} {side}."
                return [self._beside([("", names.does(event.member.name, deed))])]
            case e.ChangedSide():
                deed = _FATES.get(event.fate) or _TURNS[event.side]
                if event.fate == "routed" and event.who in self._called:
                    deed = "are gone."
                return [self._beside([("", names.does(event.who, deed))])]
            case e.Intent():
                return [self._beside(self._intent(event))]
            case e.StatusChanged():
                return [self._beside(self._status(event))]
            case e.Attack():
                if _likeness(event) not in self._runs:
                    self._runs = {}
                return self._repeated(event, partial(_attack, names, event), event.round)
            case e.TrickPlayed():
                return [self._beside(_trick(names, event))]
            case e.FightEffect():
                return self._repeated(event, partial(_effect, names, event))
            case e.PoisonWounds():
                told = ("", f"Poison burns {names.called(event.who)}: ")
                return [self._beside([told, *_toll(names, event.who, event.wounds, event.hp_left)])]
            case e.Killed() if names.is_foe(event.who):
                # The blow has said so.
                return []
            case e.Killed():
                return [styled("bad", names.does(event.who, "fall."))]
            case e.Flight():
                chasers = series(map(names.called, event.parting))
                parting = f", under a parting attack from {chasers}" if event.parting else ""
                return [f"You turn and run{parting}."]
        assert isinstance(event, e.FightEnd)
        style, text = _ENDS[event.result]
        return [styled(style, text.format(rounds=count(event.rounds, "round")))]

    def _intent(self, event: e.Intent) -> list[Span]:
        names = self._names
        content, name = names.voice.content, names.voice.name("action", event.card)
        card = content.action.get(event.card)
        when = {0: "this round", 1: "next round"}.get(event.rounds, f"in {event.rounds} rounds")
        sign = f"{capital(names.called(event.who))} {card.intent}. " if card and card.intent else ""
        whose = "" if sign else f" from {names.called(event.who)}"
        does = (
            f": {against_you(fight_text(content, card))}"
            if card and self._first("action", card.id)
            else ""
        )
        return [("warn", f"{sign}{name} is coming{whose} {when}"), ("dim", f"{does}.")]

    def _status(self, event: e.StatusChanged) -> list[Span]:
        names = self._names
        content, state = names.voice.content, names.voice.name("status", event.status).lower()
        lasts = f" for {count(event.rounds, 'round')}" if event.rounds else ""
        deed = {
            "gained": f"are {state}{lasts}.",
            "stacked": f"are {state} {count(event.doses, 'time')} over.",
            "lost": f"are no longer {state}.",
            "resisted": f"resist being {state}.",
            "immune": f"are proof against being {state}.",
        }[event.change]
        line = [("", names.does(event.who, deed))]
        card = content.status.get(event.status)
        if card and event.change == "gained" and self._first("status", card.id):
            line.append(("dim", " " + " ".join(status_text(content, card))))
        return line

    def _repeated(
        self, event: e.Attack | e.FightEffect, words: Callable[[int], list[Span]], number: int = 0
    ) -> list[Text]:
        """A blow just like the last rewrites that one's line, which is still unread."""
        key = _likeness(event)
        if key not in self._runs or not self._gathering:
            self._runs[key] = self._beside(words(1), number), 1
            return [self._runs[key][0]]
        line, times = self._runs[key]
        line[1:] = words(times + 1)
        self._runs[key] = line, times + 1
        return []

    def _beside(self, line: list[Span], number: int = 0) -> list[Span]:
        """Rounds are marked in the margin, which saves a row for each."""
        mark = f"R{number}" if number not in (0, self._round) else ""
        self._round = number or self._round
        return [("margin", f"{mark:<2} "), *line]

    def _introduce(self, voice: Voice, members: Sequence[e.Entrant]) -> list[Text]:
        content = voice.content
        foes = [one.card for one in members if one.side == "foes"]
        lapsed = {Condition("pending", key) for key in voice.reached}
        lines: list[Text] = []
        for card in (content.monster[foe] for foe in foes if self._first("monster", foe)):
            words = [keyword_text(content, k) for k in card.keywords if self._first("", k.keyword)]
            standing = tuple(rule for rule in card.rules if lapsed.isdisjoint(rule.if_))
            rules = " ".join([*words, *own_text(content, evolve(card, rules=standing))])
            if card.text or rules:
                name, prose = ("foe", f"{card.name}. "), ("dim", card.text and f"{card.text} ")
                lines.append([name, prose, ("", rules)])
        return lines or [[("", "To arms, against "), ("foe", voice.foes(foes)), ("", "!")]]


def _likeness(event: e.Attack | e.FightEffect) -> str:
    return repr(evolve(event, hp_left=0))


def _reasons(names: FighterNames, blow: e.Attack, stat: str, sign: int = 1) -> list[str]:
    return [
        f"{sign * one.amount:+} {names.voice.source(one.kind, one.source)}"
        for one in blow.modifiers
        if one.stat == stat and one.amount
    ]


def _term(total: int, noun: str, base: int, reasons: Sequence[str]) -> str:
    return f"{total} {noun} ({base} {' '.join(reasons)})" if reasons else f"{total} {noun}"


def _attack(names: FighterNames, blow: e.Attack, times: int) -> list[Span]:
    target = names.called(blow.target) + often(times)
    if blow.missed:
        odds = f"{names.sources(blow, 'miss')}, {blow.miss}%"
        return [("", names.does(blow.attacker, f"miss {target} ")), ("dim", f"({odds}).")]
    terms = [_term(blow.damage, "damage", blow.base, _reasons(names, blow, "damage"))]
    if blow.prevented:
        terms.append(f"{blow.prevented} ambush")
    plating = _reasons(names, blow, "armor")
    if blow.pierce:
        plating.append(f"-{blow.pierce} {names.sources(blow, 'pierce')}")
    if blow.armor or plating:
        terms.append(_term(blow.armor - blow.pierce, "armor", blow.base_armor, plating))
    # A screen reader passes over a lone hyphen.
    working = " less ".join(terms)
    for one in blow.modifiers:
        if one.stat == "resist" or (one.stat == "least" and blow.wounds == one.amount):
            working += f", {tempering(names, one)}"
    if blow.cap is not None and blow.damage - blow.prevented - blow.armor + blow.pierce > blow.cap:
        working += f", at most {blow.cap} ({names.sources(blow, 'cap')})"
    deed = names.does(blow.attacker, f"{'shoot' if blow.ranged else 'hit'} {target}: ")
    toll = _toll(names, blow.target, blow.wounds, blow.hp_left, times)
    return [("", deed), ("dim", f"{working} = "), *toll]


def _toll(names: FighterNames, target: str, wounds: int, left: int, times: int = 1) -> list[Span]:
    if not wounds:
        return [("", "no wound.")]
    foe = names.is_foe(target)
    hurt = ("" if foe else "bad", count(wounds, "wound") + (" each" if times > 1 else ""))
    if left > 0:
        return [hurt, ("", f", leaving {names.health(target, left)}.")]
    return [hurt, ("", ". "), ("good", "Slain!") if foe else ("bad", "Down!")]


def _trick(names: FighterNames, trick: e.TrickPlayed) -> list[Span]:
    card = names.voice.name("ware", trick.card)
    aim = f" on {names.called(trick.target)}" if trick.target and trick.target != trick.who else ""
    deed = names.does(trick.who, f"{trick.verb} {card}{aim}")
    counted = trick.charges < ENDLESS // 2 and not names.is_foe(trick.who)
    return [("", deed), ("dim", f" ({trick.charges} left)." if counted else ".")]


def _effect(names: FighterNames, effect: e.FightEffect, times: int) -> list[Span]:
    source = capital(names.voice.source(effect.kind, effect.source))
    target, change = names.called(effect.target), effect.change
    if effect.verb in ("wound", "strike"):
        told = [("", names.voice.clause(source, f"strike {target}{often(times)}: "))]
        if effect.verb == "strike":
            less = ((effect.prevented, "ambush"), (effect.armor, "armor"))
            terms = [f"{effect.amount} damage", *(f"{n} {noun}" for n, noun in less if n)]
            changes = "".join(f", {tempering(names, one)}" for one in effect.modifiers)
            told.append(("dim", f"{' less '.join(terms)}{changes} = "))
        elif effect.modifiers:
            told.append(("dim", f"{series(tempering(names, m) for m in effect.modifiers)}, so "))
        return [*told, *_toll(names, effect.target, change, effect.hp_left, times)]
    left = names.health(effect.target, effect.hp_left)
    deed = {
        "heal": f"heal {count(change * times, 'wound')}, to {left}",
        "poison": f"are poisoned, for {count(change, 'wound')} a round",
        "stun": f"are stunned out of {count(change, 'attack')}",
        "damage": f"have {change * times:+} damage until the fight ends",
        "armor": f"have {change * times:+} armor until the fight ends",
        "survive": f"live on, with {left}",
        "blunt": f"have a blunter weapon, by {change * times}",
        "dent": f"have {change * times} armor ruined",
        "foil": "are untouched",
        "reflect": "are untouched, and it turns back",
        "purge": "are rid of poison and stun",
        "boon": f"will carry {names.voice.name('boon', effect.ref)} out of this fight",
        "gold": f"{'gain' if change > 0 else 'are robbed of'} {abs(change)} gold",
    }.get(effect.verb)
    if deed is None:
        does = effect_text(
            names.voice.content, Effect(effect.verb, effect.ref, change), "fight", target
        )
        return [("", f"{source}: {does}.")]
    done = names.does(effect.target, deed)
    unsaid = effect.source == effect.verb or done.startswith(f"{source} ")
    return [("", f"{done}." if unsaid else f"{source}: {done}.")]
