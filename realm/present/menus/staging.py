"""From what an author types to a game that starts at a scene, in any front end."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from realm.adventure.options import AdventureOptions, Staging
from realm.core.errors import RealmError
from realm.core.games import TAVERN_GAMES
from realm.model.checks import finder
from realm.model.content import KINDS, Content
from realm.model.rules import AnyOf, Condition, Effect, leaves, options
from realm.model.vocabulary import TRIGGERS
from realm.present.input.nearest import unknown
from realm.storage.faults import Invalid, quoted
from realm.storage.phrases import parse_effect
from realm.storage.scope import Scope

_clauses = finder(lambda cls: cls in (Condition, AnyOf))


def at_scene(
    content: Content,
    chosen: AdventureOptions,
    scene: str,
    *,
    marks: Sequence[str] = (),
    counts: Sequence[str] = (),
    items: Sequence[str] = (),
    seen: Sequence[str] = (),
    chose: Sequence[str] = (),
    given: Sequence[str] = (),
) -> AdventureOptions:
    """The options, to start at a scene with nothing to ask. A `RealmError` names what is wrong.

    A count is `ID=N`, a choice is `CARD.WORD`, and `given` holds any other effects.
    """
    scene = _known("scene", scene, content.scene)
    cards = (card for kind in KINDS for card in content.table(kind).values())
    choices = [f"{card.id}.{word}" for card in cards for word in getattr(card, "choices", ())]
    effects = (
        *(Effect("mark", _mark(content, word)) for word in marks),
        *(_count(content, text) for text in counts),
        *(Effect("item", _known("item", key, content.item)) for key in items),
        *(_effect(content, text) for text in given),
    )
    past = (
        *(Condition("seen", _known("scene", key, content.scene)) for key in seen),
        *(Condition("chose", _known("choice", key, choices)) for key in chose),
    )
    # Where the scene is some hero's own, that is the hero to try it with.
    tests = leaves(content.scene[scene].if_)
    own = tuple(
        c.ref for c in tests if c.word == "hero" and c.ref in content.hero and not c.negated
    )
    return evolve(
        chosen,
        heroes=chosen.heroes or (*own, *content.hero)[:1],
        campaign=chosen.campaign or content.settings.adventure.campaign,
        staging=Staging(scene, effects, past),
    )


def _known(kind: str, typed: str, ids: Iterable[str]) -> str:
    if (key := typed.strip().lower()) not in (ids := list(ids)):
        raise RealmError(unknown(kind, typed, ids))
    return key


def _mark(content: Content, typed: str) -> str:
    """Of two packs' marks with one word, it is the later pack's."""
    found = (each for kind in KINDS for _, each in _clauses(content.table(kind), ()))
    tested = {c.ref for clause in found for c in options(clause) if c.word == "marked"}
    owned = (f"{typed.strip().lower()}-of-{pack.id}" for pack in reversed(content.packs))
    return _known("mark", next((word for word in owned if word in tested), typed), sorted(tested))


def _count(content: Content, typed: str) -> Effect:
    key, _, number = typed.partition("=")
    counter = content.counter[_known("counter", key, content.counter)]
    try:
        value = int(number)
    except ValueError:
        raise RealmError(f"Give the counter a whole number, as in {counter.id}=2.") from None
    if (bound := counter.within(value)) != value:
        raise RealmError(f"The counter {counter.id} stops at {bound}, so it cannot be {value}.")
    return _effect(content, f"set {counter.id} {value}")


def _effect(content: Content, typed: str) -> Effect:
    ids = {"game": TAVERN_GAMES, **{kind: content.table(kind) for kind in KINDS}}
    try:
        effect = parse_effect(typed)
        Scope(ids, trigger=TRIGGERS["start"]).check_effect(effect)
    except Invalid as error:
        raise RealmError(f"In {quoted(typed)}: {error.faults[0].explained()}.") from None
    return effect
