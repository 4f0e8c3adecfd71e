"""Cards that may use only some of the triggers."""

from collections.abc import Callable, Collection, Iterator, Sequence

from realm.model.approaches import Approach
from realm.model.checks import Flaw, Flaws, listed
from realm.model.content import KINDS, Content
from realm.model.talents import Trait
from realm.model.vocabulary import EFFECTS, TRIGGERS
from realm.storage.faults import Fault

_WORLD = [name for name, trigger in TRIGGERS.items() if "world" in trigger.contexts]


def when_and_about(
    when: str | None,
    about: str | None,
    content: Content,
    purpose: str,
    others: Callable[[Sequence[str]], Collection[str]] | None = None,
) -> Iterator[Fault]:
    """`others` gives what else than an id it may be about, for the trigger's kinds."""
    if when is None:
        return
    if when not in _WORLD:
        cause = f"no trigger `{when}` {purpose}"
        yield Fault(("when",), cause, f"use {listed(_WORLD)}", (when, _WORLD))
    elif about and (subject := TRIGGERS[when].about) == "":
        fix = "leave it out, or test what you mean with `if`"
        yield Fault(("about",), f"`{when}` is about nothing", fix, in_key=True)
    elif about:
        kinds = subject.split("|") if subject else KINDS
        words = [key for kind in kinds for key in content.table(kind)]
        words += others(kinds) if others else ()
        if about not in words:
            nouns = " or ".join(kinds) if subject else "entry"
            cause = f"`{when}` is never about `{about}`: there is no {nouns} `{about}`"
            fix = f"name {'an id or a tag' if others else 'one'} that exists"
            yield Fault(("about",), cause, fix, (about, words))


def approach(card: Approach, _: Content) -> Flaws:
    for index, rule in enumerate(card.rules):
        if rule.when in TRIGGERS and (
            "world" in TRIGGERS[rule.when].contexts
            or (rule.when == "always" and any(e.verb not in EFFECTS["muster"] for e in rule.do))
        ):
            fix = "put what happens outside it in `else`"
            yield Flaw(("rules", index), "these rules act only within a fight", fix)


def trait(card: Trait, _: Content) -> Flaws:
    if card.when is None:
        for key, given in (("if", card.if_), ("times", card.times > 1)):
            if given:
                cause = f"`{key}` is about the deed that earns the trait, and there is none"
                yield Flaw((key,), cause, 'add a trigger, as in `when = "flee"`', in_key=True)
        return
    if card.when not in _WORLD:
        cause = f"`{card.when}` is not a trigger of the world"
        yield Flaw(("when",), cause, f"use {listed(_WORLD, 'or')}", (card.when, _WORLD))
