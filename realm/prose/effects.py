"""Effects as short phrases."""

from collections.abc import Iterable

from realm.model.content import Content
from realm.model.rules import Effect
from realm.model.vocabulary import EFFECTS
from realm.prose.words import name_of


def effect_text(content: Content, effect: Effect, context: str, whom: str = "") -> str:
    """`whom` is who a `fight` effect reaches, if not the card's own holder."""
    term = EFFECTS[context][effect.verb]
    wording = term.says
    size, below = _size(effect)
    if effect.verb == "boon" and content.boon[effect.ref].curse:
        wording = "suffer the curse {name}"
    return (wording if isinstance(wording, str) else wording[below]).format(
        n=size,
        signed=("-" if below else "+") + size,
        s="" if size == "1" else "s",
        ies="y" if size == "1" else "ies",
        name=name_of(content, term.ref, effect.ref),
        whom=whom or "itself",
        for_whom=whom and f" for {whom}",
        town=content.settings.town.name,
        stake=content.settings.town.stake,
    )


def effects_text(
    content: Content, effects: Iterable[Effect], context: str = "world", whom: str = ""
) -> str:
    # Marks all read alike, so one stands for them all.
    told = {"mark" if e.verb == "mark" else at: e for at, e in enumerate(effects)}
    return ", ".join(effect_text(content, effect, context, whom) for effect in told.values())


def _size(effect: Effect) -> tuple[str, bool]:
    """The amount without its sign, and whether it is below zero."""
    if not effect.scale:
        return str(abs(effect.amount)), effect.amount < 0
    below = effect.scale.startswith("-")
    scale = effect.scale.lstrip("-")
    scale = scale if scale == "level" else scale.capitalize()
    extra = -effect.amount if below else effect.amount
    return f"({scale}{extra:+})" if extra else scale, below
