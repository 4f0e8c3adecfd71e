"""What the combatants of a fight are called."""

from collections.abc import Iterable

from realm.combat.events import Entrant
from realm.combat.fight import Fight
from realm.present.adventure.voice import Voice
from realm.prose.words import hit_points_text

_ROLES = ("hero", "ally", "monster")


class Cast:
    """It outlives its fight, because the last blows are told once the fight is gone."""

    def __init__(self, voice: Voice, members: Iterable[tuple[str, str, str, int]] = ()) -> None:
        self.voice = voice
        members = list(members)
        self._members = {name: (role, card) for name, role, card, _ in members}
        self._most = {name: hp for name, _, _, hp in members}

    @classmethod
    def of(cls, voice: Voice, fight: Fight) -> "Cast":
        profiles = fight.roster.profiles
        return cls(voice, ((p.name, p.recruit.role, p.recruit.card, p.hp) for p in profiles))

    @classmethod
    def entering(cls, voice: Voice, entrants: Iterable[Entrant]) -> "Cast":
        return cls(voice, ((one.name, one.role, one.card, one.hp) for one in entrants))

    def _card(self, name: str) -> tuple[str, str]:
        if name in self._members:
            return self._members[name]
        cards = ((role, card) for card in (name, name.rpartition("-")[0]) for role in _ROLES)
        return next((c for c in cards if c[1] in self.voice.content.table(c[0])), ("monster", name))

    def role(self, name: str) -> str:
        return self._card(name)[0]

    def health(self, name: str, left: int) -> str:
        return hit_points_text(left, self._most[name]) if name in self._most else f"{left} hp"

    def does(self, name: str, deed: str) -> str:
        return self.voice.clause(self.called(name), deed)

    def called(self, name: str) -> str:
        """`you`, `Knight` or `Wolf 2`."""
        role, card = self._card(name)
        if role == "hero":
            return self.voice.who(card)
        return self.voice.name(role, card) + name.removeprefix(card).replace("-", " ")
