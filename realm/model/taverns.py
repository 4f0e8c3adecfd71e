"""Those who play cards against the heroes, and the matches that are played for more than gold."""

from __future__ import annotations

from typing import Annotated, Literal

from attrs import Factory, fields_dict

from realm.core.games import DUELS
from realm.core.records import frozen
from realm.model.checks import Flaw, Flaws, Packs, Reach, error, listed, warning
from realm.model.fields import Count, Entry, Positive, Range, Ref, Traits
from realm.model.rules import Effect, WorldConditions, WorldEffects
from realm.model.settings import TavernGame

Skill = Literal["novice", "fair", "expert"]
Leaning = Literal["hasty", "timid", "hoarding", "stubborn"]
Lines = tuple[str, ...]

# The cues of leanings, which the bots and their words share.
FULL_HAND, CHEAP = 6, 3
LOW_HP = 3
SPARED_POWER, LOW_POWER = 2, 3

_OPPOSITES = {"hasty", "timid"}
# What is gold, or can be sold for it.
_WEALTH = ("gold", "item", "find", "draft")


@frozen(kw_only=True)
class TableTalk:
    """What an opponent says or does at each moment of a game. The lines of one take turns."""

    start: Annotated[Lines, "As the cards are dealt."] = ()
    after_winning: Annotated[Lines, "In place of `start`, if they won the last game."] = ()
    after_losing: Annotated[Lines, "In place of `start`, if they lost it."] = ()
    broke: Annotated[Lines, "In place of those, if their purse is empty."] = ()
    ahead: Annotated[Lines, "On first being well ahead."] = ()
    behind: Annotated[Lines, "On first being well behind."] = ()
    big_play: Annotated[Lines, "On a big play of their own."] = ()
    stung: Annotated[Lines, "On a big play of the hero's."] = ()
    gloats: Annotated[Lines, "On winning."] = ()
    sulks: Annotated[Lines, "On losing."] = ()


@frozen(kw_only=True, repr=False, eq=False)
class Opponent(Entry):
    """A card player. Their `name` is on the table, so keep it short."""

    traits = Traits(way_in="give them a `person`, or name them as the `opponent` of a match")

    person: Annotated[
        Annotated[str, Ref("person")] | None, "Who they are. They can be challenged where they are."
    ] = None
    games: Annotated[tuple[TavernGame, ...], "What they play, their favourite first."]
    champion: Annotated[
        Annotated[str, Ref("settlement")] | None, "The settlement whose champion they are."
    ] = None
    skill: Annotated[
        Skill, "`novice`: blunders now and then. `fair`: sees one move ahead. `expert`: plans."
    ] = "fair"
    leanings: Annotated[tuple[Leaning, ...], "Habits that narrow their choice of move."] = ()
    lane: Annotated[Annotated[int, Range(1, 3)], "With `stubborn`: their lane, column or row."] = 1
    tell: Annotated[str, "With `leanings`: prose that is told once these are known."] = ""
    lanes_deck: Annotated[
        Annotated[str, Ref("lanes_deck")] | None, "Their deck. Left out: any ready one."
    ] = None
    horde_deck: Annotated[
        Annotated[str, Ref("horde_deck")] | None, "Their deck. Left out: any ready one."
    ] = None
    stake: Annotated[Count | None, "What they play for. Left out: `settings.town.stake`."] = None
    purse: Annotated[Count, "The gold that they have to lose."] = 12
    savings: Annotated[Count, "All the gold that will ever refill their purse."] = 0
    refill: Annotated[Positive, "With `savings`: how much of it they fetch each dawn."] = 1
    talk: Annotated[TableTalk, "Their table talk."] = Factory(TableTalk)
    first_won: Annotated[WorldEffects, "What happens when the hero first beats them."] = ()
    first_lost: Annotated[WorldEffects, "What happens when the hero first loses to them."] = ()

    def in_supply(self) -> bool:
        return bool(self.person)

    def deck(self, game: str) -> str | None:
        key: str | None = getattr(self, DUELS[game].decks, None) if game in DUELS else None
        return key

    @error
    def _can_play(self, _: Packs) -> Flaws:
        if not self.games:
            yield Flaw(("games",), "they play nothing", 'name a game, as in `games = ["lanes"]`')
        if _OPPOSITES.issubset(self.leanings):
            yield Flaw(("leanings",), "nobody is both `hasty` and `timid`", "keep one")

    @error
    def _uses_its_fields(self, _: Packs) -> Flaws:
        needs = {
            "lane": ("stubborn" in self.leanings, "the leaning `stubborn`"),
            "tell": (self.leanings, "`leanings`"),
            "refill": (self.savings, "`savings`"),
            "stake": (self.person, "`person`"),
            **{f"{g}_deck": (g in self.games, f"`{g}` in `games`") for g in ("lanes", "horde")},
        }
        for key, (met, needed) in needs.items():
            if not met and getattr(self, key) != fields_dict(Opponent)[key].default:
                fix = f"add {needed}, or leave out `{key}`"
                yield Flaw((key,), f"`{key}` counts only with {needed}", fix, in_key=True)

    @error
    def _is_the_only_one(self, packs: Packs) -> Flaws:
        for other in packs.table("opponent").values():
            for key, cause in (("person", "is already"), ("champion", "is already champion of")):
                own = getattr(self, key)
                if own and other.id < self.id and getattr(other, key) == own:
                    yield Flaw((key,), f"`{other.id}` {cause} `{own}`", "keep one of the two")

    @error
    def _plays_the_local_game(self, packs: Packs) -> Flaws:
        home = packs.table("settlement").get(self.champion or "")
        if home and home.game and home.game not in self.games:
            cause = f"the game of `{home.id}` is `{home.game}`, which its champion does not play"
            yield Flaw(("games",), cause, f"add `{home.game}`")


@frozen(kw_only=True, repr=False, eq=False)
class Match(Entry):
    """One game for stakes, which the effect `play` proposes. The player may always decline."""

    traits = Traits(way_in="write `offered = true`, or propose it with a `play` effect")

    opponent: Annotated[Annotated[str, Ref("opponent")], "Who plays it."]
    game: Annotated[TavernGame | None, "Left out: the opponent's favourite."] = None
    offered: Annotated[bool, "Whether the opponent can be challenged to it."] = False
    if_: Annotated[WorldConditions, "It can be played only while these hold."] = ()
    repeat: Annotated[bool, "Whether it can be played again once it is won."] = False
    stake: Annotated[Count, "Gold that each side puts up, as far as their purse goes."] = 0
    prize: Annotated[str, "What is to be won, where the effects do not say: `safe passage`."] = ""
    forfeit: Annotated[str, "What is to be lost, likewise."] = ""
    won: Annotated[WorldEffects, "What happens if the hero wins."] = ()
    lost: Annotated[WorldEffects, "What happens if the hero loses. They must be able to pay."] = ()
    declined: Annotated[WorldEffects, "What happens if they will not play, or it is a draw."] = ()
    success: Annotated[str, "Prose for a win."] = ""
    failure: Annotated[str, "Prose for a loss."] = ""

    def in_supply(self) -> bool:
        return self.offered

    @error
    def _suits_its_opponent(self, packs: Packs) -> Flaws:
        if (opponent := packs.table("opponent").get(self.opponent)) is None:
            return
        if self.game and self.game not in opponent.games:
            cause = f"`{opponent.id}` plays only {listed(opponent.games)}"
            yield Flaw(("game",), cause, f"add `{self.game}` to their `games`")
        if self.offered and not opponent.person:
            cause = f"`{opponent.id}` is nowhere to be challenged"
            yield Flaw(("offered",), cause, "give the opponent a `person`")

    @error
    def _can_be_declined(self, packs: Packs) -> Flaws:
        waiting, seen = [self], set[str]()
        while waiting:
            found = {e.ref for e in waiting.pop().declined if e.verb == "play"} - seen
            seen |= found
            waiting += filter(None, map(packs.table("match").get, found))
        if self.id in seen:
            cause = "declining comes round to this match again"
            yield Flaw(("declined",), cause, "give the player a way out")

    @warning
    def _is_no_mint(self, _: Reach) -> Flaws:
        for key in ("won",) * self.repeat + ("lost",):
            for index, effect in enumerate(getattr(self, key)):
                if is_wealth(effect):
                    cause = f"`{effect.verb}` is given only the first time, or it would never end"
                    yield Flaw((key, index), cause, "play for a `stake`, which comes from a purse")


def is_wealth(effect: Effect) -> bool:
    return effect.verb in _WEALTH and effect.amount >= 0 and not effect.scale.startswith("-")


class TavernKinds:
    """Add card players, and matches for stakes."""

    opponent: dict[str, Opponent]
    match: dict[str, Match]
