"""Judges references and phrases by their place, so that nothing written is ever ignored."""

from collections.abc import Collection, Iterator, Mapping

from attrs import Factory, define

from realm.model.gear import Keyword
from realm.model.rules import (
    Clause,
    Condition,
    Effect,
    KeywordUse,
    Rule,
    leaves,
    options,
    role_in,
    scale_of,
)
from realm.model.steps import SEVERAL
from realm.model.vocabulary import (
    CONDITIONS,
    EFFECTS,
    LARGEST,
    TESTS,
    TRIGGERS,
    VERBS,
    Term,
    Trigger,
)
from realm.storage.faults import Fault, indefinite, invalid, listed, quoted
from realm.storage.phrases import SEE_REFERENCE

# The values of `who` under which the holder has the rule too.
OWN = ("self", "side", "all")

# So many ids can be listed in a message.
_FEW = 10

_FIGHT_TESTS = ("world", "muster", "fight")
_TESTS_IN = {
    "world": ("world",),
    "muster": ("world", "muster"),
    "blow": _FIGHT_TESTS,
    "fight": _FIGHT_TESTS,
}
_PLACES = {
    "sheet": "in an `always` rule",
    "muster": "in an `always` rule",
    "blow": "in an `attack` or `defend` rule",
    "fight": "in a fight's triggers, such as `hit`",
    "world": "outside fights",
}


@define
class Scope:
    """The ids that exist, and the place that is being read."""

    ids: Mapping[str, Collection[str]]
    # Why an id that once existed is gone, by (kind, id).
    removed: Mapping[tuple[str, str], str] = Factory(dict)
    # The highest number that each keyword takes; 0 if it takes none.
    numbers: dict[str, int] = Factory(dict)
    # Whether a file could not be read, so that any id might have been in it.
    partial: bool = False
    # Whether the text is an author's. Tidying can lengthen it, so a save's has no limit.
    as_typed: bool = False
    in_keyword: bool = False
    # None where the trigger is itself at fault.
    trigger: Trigger | None = None
    # The kind that fills each role of the scene that is being read; empty if that is at fault.
    roles: Mapping[str, str] = Factory(dict)

    def learn(self, keyword: Keyword) -> None:
        effects = [effect for rule in keyword.rules for effect in rule.do if "X" in effect.scale]
        limits = (VERBS[effect.verb].most for effect in effects)
        self.numbers[keyword.id] = min(limits, default=0)

    def refer(self, kinds: str, word: str, salvage: object) -> None:
        names = kinds.split("|")
        for kind in names:
            if word in self.ids[kind] or self.partial:
                return
        cause = f"no {' or '.join(names)} {quoted(word)}"
        for kind in names:
            if (kind, word) in self.removed:
                raise invalid(cause, self.removed[kind, word], salvage=salvage)
        other = next((kind for kind, ids in self.ids.items() if word in ids), None)
        options = self.ids[kinds] if len(names) == 1 else [i for k in names for i in self.ids[k]]
        fix = "define it, or require a pack that does"
        if other:
            fix = f"that is the id of {indefinite(other)}"
        elif "," in word:
            raise invalid(cause, "put each id in quotes of its own", salvage=salvage)
        elif 0 < len(options) <= _FEW:
            fix = f"name {listed(options)}; or {fix}"
        raise invalid(cause, fix, (word, options), salvage)

    def check_keyword(self, use: KeywordUse) -> None:
        word = use.keyword
        stem = word.rstrip("0123456789")
        if word not in self.ids["keyword"] and self.numbers.get(stem):
            raise invalid(f"no keyword `{word}`", f"did you mean `{stem} {word[len(stem) :]}`?")
        self.refer("keyword", word, use)
        highest = self.numbers.get(word)
        if highest is None:
            return
        if highest and not use.x:
            raise invalid(f"`{word}` needs a number", f"write `{word} 1`", salvage=use)
        if use.x and not highest:
            raise invalid(f"`{word}` takes no number", f"write `{word}`", salvage=use)
        if use.x > highest:
            raise invalid(f"the number of `{word}` is at most {highest}, not {use.x}", salvage=use)

    def check_condition(self, clause: Clause) -> None:
        for condition in options(clause):
            self._check_option(condition, clause)

    def _check_option(self, condition: Condition, clause: Clause | Effect) -> None:
        word, trigger = condition.word, self.trigger
        self._check_arguments(word, TESTS[word], condition, clause)
        if trigger is None:
            return
        if not any(word in CONDITIONS[group] for group in _TESTS_IN[trigger.contexts[-1]]):
            home = "a fight's rules" if word in CONDITIONS["muster"] else "a fight's triggers"
            raise invalid(f"the condition `{word}` means nothing here", f"it suits {home} only")
        # As a size, `caused` is also what the card's earlier effects have done.
        if TESTS[word].other and not trigger.other and not isinstance(clause, Effect):
            raise invalid(f"`{word}` needs a trigger with another party", _with_other())

    def check_effect(self, effect: Effect) -> None:
        verb, trigger = effect.verb, self.trigger
        term = VERBS[verb]
        if trigger is not None:
            terms = [EFFECTS[each][verb] for each in trigger.contexts if verb in EFFECTS[each]]
            if not terms:
                homes = dict.fromkeys(_PLACES[each] for each in EFFECTS if verb in EFFECTS[each])
                raise invalid(
                    f"the effect `{verb}` means nothing here", f"it works {', or '.join(homes)}"
                )
            term = terms[0]
        self._check_scale(effect, term)
        if "X" in effect.scale and not self.in_keyword:
            raise invalid("only a keyword's rules can use `X`", "write a number")
        if effect.scale == "-X" and not term.signed:
            raise invalid(f"`{verb}` takes no number below zero", "write `X`")
        self._check_arguments(verb, term, effect, effect)
        if term.words and effect.ref not in term.words:
            cause, fix = f"`{verb}` cannot name {quoted(effect.ref)}", f"use {listed(term.words)}"
            raise invalid(cause, fix, (effect.ref, term.words), effect)
        if effect.amount > term.most:
            raise invalid(f"the number of `{verb}` is at most {term.most}", salvage=effect)

    def _check_scale(self, effect: Effect, term: Term) -> None:
        scale = effect.scale
        if (measured := scale_of(scale)).word in TESTS:
            self._check_option(Condition(measured.word, measured.ref), effect)
            if measured.times < 0 and not term.signed and effect.amount <= 0:
                raise invalid(f"`{effect.verb}` takes no number below zero", "leave out the minus")
            if measured.word == "caused" and self.trigger and "blow" in self.trigger.contexts:
                raise invalid("no blow has landed yet, so `caused` is 0", "use `hit` or `hurt`")
        in_world = self.trigger is None or "world" in self.trigger.contexts
        shares = effect.verb in ("heal", "wound") if in_world else getattr(term, "share", "")
        if scale == "%" and not shares and self.trigger is not None:
            raise invalid(f"`{effect.verb}` takes no share of hit points here", "write a number")
        if scale == "%" and not 1 <= effect.amount <= 100:
            raise invalid("a share of hit points runs from 1% to 100%")

    def _check_role(self, role: str, word: str, term: Term) -> None:
        if role not in self.roles:
            fix = "only a scene has roles, which its `cast` lists"
            raise invalid(f"no role {quoted(role)}", fix, (role, self.roles))
        if (kind := self.roles[role]) and kind not in term.ref.split("|"):
            cause = f"`{word}` names {indefinite(term.ref)}, and `{role}` is {indefinite(kind)}"
            raise invalid(cause, "name another role")

    def _check_arguments(
        self, word: str, term: Term, phrase: Condition | Effect, salvage: object
    ) -> None:
        if abs(phrase.amount) > LARGEST:
            raise invalid(f"the number of `{word}` is beyond the limit of {LARGEST}")
        if phrase.amount < 0 and not term.signed and not getattr(phrase, "scale", ""):
            raise invalid(f"`{word}` takes no number below zero")
        if role := role_in(phrase):
            self._check_role(role, word, term)
        elif term.ref and term.ref != "name":
            self.refer(term.ref, phrase.ref, salvage)


def _with_other() -> str:
    return f"use {listed(name for name, trigger in TRIGGERS.items() if trigger.other)}"


def sheet_only(effect: Effect) -> bool:
    return effect.verb in EFFECTS["sheet"] and effect.verb not in EFFECTS["muster"]


def _luck_faults(rule: Rule, trigger: Trigger) -> Iterator[Fault]:
    standing = rule.when == "always"
    for key in ("only", "uses", "tags") if standing or "world" in trigger.contexts else ():
        if getattr(rule, key):
            cause = f"`{key}` is for the triggers of a fight, and `{rule.when}` is not one"
            yield Fault((key,), cause, "leave it out", in_key=True)
    if standing and rule.chance < 100:
        yield Fault(("chance",), "an `always` rule is never rolled for", "give it a trigger")
    elif rule.else_ and rule.chance == 100:
        yield Fault(("else",), "`else` never happens", "give a `chance` below 100")


def rule_faults(rule: Rule) -> Iterator[Fault]:
    trigger = TRIGGERS.get(rule.when)
    if trigger is None:
        cause = f"no trigger {quoted(rule.when)}"
        yield Fault(("when",), cause, SEE_REFERENCE, (rule.when, TRIGGERS))
        return
    if not rule.do:
        yield Fault(("do",), "the rule does nothing", "give it an effect")
    if rule.who != "self" and "world" in trigger.contexts:
        yield Fault(("who",), f"`who` is for fights, and `{rule.when}` happens outside them")
    if rule.to != "self" and "fight" not in trigger.contexts:
        fix = "to give others the rule, use `who`" if "world" not in trigger.contexts else ""
        yield Fault(("to",), f"`to` means nothing when the trigger is `{rule.when}`", fix)
    elif rule.to in ("other", "flank") and not trigger.other:
        yield Fault(("to",), f"`{rule.when}` has no other party", "use `hit`, `hurt` or `kill`")
    elif (rule.when, rule.to) in (("death", "self"), ("kill", "other")) and not all(
        effect.verb in ("call", "raise") for effect in rule.do
    ):
        yield Fault(("to",), "the effects would reach only the dead", 'try `to = "foes"`')
    if rule.pick and rule.to not in SEVERAL:
        cause = "`pick` chooses among several, and this rule reaches one"
        yield Fault(("pick",), cause, 'try `to = "foes"`, with a trigger such as `round_end`')
    yield from _luck_faults(rule, trigger)
    if rule.when != "always":
        return
    for index, effect in enumerate(rule.do):
        if not sheet_only(effect):
            continue
        cause = f"`{effect.verb}` is a bonus on a hero's own sheet"
        if rule.who not in OWN:
            yield Fault(("do", index), cause, "move it to a rule without `who`")
        elif any(condition.word in CONDITIONS["muster"] for condition in leaves(rule.if_)):
            yield Fault(("do", index), cause, "move it to a rule without `tagged`")
