"""What the combatants of a fight are called."""

from collections.abc import Iterable

from realm.combat.events import Entrant
from realm.combat.fight import Fight
from realm.shell.render.adventure.voice import Voice

_ROLES = ("hero", "ally", "monster")


class Cast:
    """It outlives its fight, because the last blows are told once the fight is gone."""

    def __init__(self, voice: Voice, members: Iterable[tuple[str, str, str]] = ()) -> None:
        self.voice = voice
        self._members = {name: (role, card) for name, role, card in members}

    @classmethod
    def of(cls, voice: Voice, fight: Fight) -> "Cast":
        return cls(voice, ((p.name, p.recruit.role, p.recruit.card) for p in fight.roster.profiles))

    @classmethod
    def entering(cls, voice: Voice, entrants: Iterable[Entrant]) -> "Cast":
        return cls(voice, ((one.name, one.role, one.card) for one in entrants))

    def _card(self, name: str) -> tuple[str, str]:
        if name in self._members:
            return self._members[name]
        cards = ((role, card) for card in (name, name.rpartition("-")[0]) for role in _ROLES)
        return next((c for c in cards if c[1] in self.voice.content.table(c[0])), ("monster", name))

    def role(self, name: str) -> str:
        return self._card(name)[0]

    def called(self, name: str) -> str:
        """`you`, `Knight` or `Wolf 2`."""
        role, card = self._card(name)
        if role == "hero":
            return self.voice.who(card)
        return self.voice.name(role, card) + name.removeprefix(card).replace("-", " ")
