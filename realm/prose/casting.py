"""A scene's text with its roles named, and their pronouns and verbs in agreement."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from realm.model.content import Content
from realm.model.scenes import MENTION, PRONOUN_FORMS, Scene
from realm.model.vocabulary.roles import ROLES
from realm.prose.words import capital, is_plural, name_of

_PRONOUNS = {
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "it": ("it", "it", "its", "its", "itself"),
    "they": PRONOUN_FORMS,
}
_OPENS_SENTENCE = r"(^|[.!?][\"'\u201d\u2019]?\s+|\n)[\"'\u201c\u2018]?$"


def narrated(
    content: Content,
    scene: Scene,
    roles: Iterable[tuple[str, str]],
    text: str,
    naming: Callable[[str, str], str] | None = None,
) -> str:
    """A verb agrees with the last mention of its role. `naming` names an entry by kind and id."""
    parts, players, named = scene.roles(), dict(roles), naming or partial(name_of, content)
    by_pronoun: set[str] = set()

    def mention(found: re.Match[str]) -> str:
        role, form = found[1].lower(), found[2] or ""
        if role not in parts:
            return found[0]
        term = ROLES[parts[role].is_]
        entry = content.table(term.kind).get(players.get(role, ""))
        nobody = "something" if term.pronouns == "it" else "someone"
        name = named(term.kind, entry.id) if entry else nobody
        # The look of a name says little of a person or a place.
        many = term.kind in ("monster", "ally", "item") and is_plural(content, name)
        pronouns = getattr(entry, "pronouns", None) or ("they" if many else term.pronouns)
        if "/" in form:
            return form.split("/")[pronouns == "they" if role in by_pronoun else many]
        word = name
        if form:
            word = _PRONOUNS[pronouns][PRONOUN_FORMS.index(form.lower())]
            word = "themselves" if many and word == "themself" else word
        if form.lower() in ("", "they"):
            (by_pronoun.add if form else by_pronoun.discard)(role)
        opens = re.search(_OPENS_SENTENCE, text[max(0, found.start() - 8) : found.start()])
        return capital(word) if opens or form[:1].isupper() or found[1][0].isupper() else word

    return MENTION.sub(mention, text) if parts else text
