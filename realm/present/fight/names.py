"""What the fighters are called."""

from collections.abc import Iterable

from realm.combat.events import Entrant
from realm.combat.fight import Fight
from realm.present.voice import Voice
from realm.prose.words import hit_points_text


class FighterNames:
    """It outlives its fight, because the last blows are told once the fight is gone."""

    def __init__(self, voice: Voice, entrants: Iterable[Entrant] = ()) -> None:
        self.voice = voice
        self.entrants = {one.name: one for one in entrants}

    @classmethod
    def of(cls, voice: Voice, fight: Fight) -> "FighterNames":
        return cls(voice, fight.entrants())

    def is_foe(self, name: str) -> bool:
        return self.entrants[name].side == "foes"

    def health(self, name: str, left: int) -> str:
        return hit_points_text(left, self.entrants[name].hp)

    def title(self, name: str) -> str:
        """`Knight` or `Wolf 2`."""
        if (one := self.entrants.get(name)) is None:
            return name
        return self.voice.name(one.role, one.card) + name.removeprefix(one.card).replace("-", " ")

    def called(self, name: str) -> str:
        """The same, but a lone hero is `you`."""
        one = self.entrants[name]
        return self.voice.who(one.card) if one.role == "hero" else self.title(name)

    def does(self, name: str, deed: str) -> str:
        return self.voice.clause(self.called(name), deed)
