"""What the fighters are called."""

from collections.abc import Iterable

from realm.combat.events import Attack, Entrant, Modifier
from realm.combat.fight import Fight
from realm.present.voice import Voice
from realm.prose.words import hit_points_text, series


class FighterNames:
    """It outlives its fight, because the last blows are told once the fight is gone.

    A game resumed by a script may not have seen the fighters enter.
    """

    def __init__(self, voice: Voice, entrants: Iterable[Entrant] = ()) -> None:
        self.voice = voice
        self.entrants = {one.name: one for one in entrants}

    @classmethod
    def of(cls, voice: Voice, fight: Fight) -> "FighterNames":
        return cls(voice, fight.entrants())

    def is_foe(self, name: str) -> bool:
        return name not in self.entrants or self.entrants[name].side == "foes"

    def health(self, name: str, left: int) -> str:
        one = self.entrants.get(name)
        return hit_points_text(left, one.hp) if one else f"{left} hp"

    def title(self, name: str) -> str:
        """`Knight` or `Wolf 2`."""
        if (one := self.entrants.get(name)) is None:
            return name
        return self.voice.name(one.role, one.card) + name.removeprefix(one.card).replace("-", " ")

    def called(self, name: str) -> str:
        """The same, but a lone hero is `you`."""
        one = self.entrants.get(name)
        return self.voice.who(one.card) if one and one.role == "hero" else self.title(name)

    def sources(self, blow: Attack, stat: str) -> str:
        """The entries that changed one number of a blow."""
        found = (self.voice.source(m.kind, m.source) for m in blow.modifiers if m.stat == stat)
        return series(dict.fromkeys(found))

    def does(self, name: str, deed: str) -> str:
        return self.voice.clause(self.called(name), deed)


def tempering(names: FighterNames, change: Modifier) -> str:
    """One change to a blow's wounds, with its source."""
    size = change.amount
    told = {
        "least": f"at least {size}",
        "cap": f"at most {size}",
        "resist": f"{abs(size)}% {'fewer' if size > 0 else 'more'}",
    }.get(change.stat, f"{size:+} {change.stat}")
    return f"{told} ({names.voice.source(change.kind, change.source)})"
