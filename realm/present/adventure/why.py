"""`why`: the working behind the last danger, deal or blow."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import ClassVar

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Deal, Moved
from realm.combat.events import Attack, FightEnd, FightStart
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.model.content import Content, encounters
from realm.present.adventure.map.names import called
from realm.present.blocks import prose
from realm.present.fight.names import FighterNames
from realm.present.fight.narrator import FightNarrator
from realm.present.fight.why import Reasons
from realm.present.input.nearest import quoted
from realm.present.presenter import Reply
from realm.present.text import Text
from realm.present.voice import Voice
from realm.prose.conditions import conditions_text
from realm.prose.words import capital, count, name_of, series
from realm.world.pieces import TOWN

_MOST_UNFIT = 4


class MapReasons(Reasons):
    syntax = "why [danger [PLACE] | deal | fight | blow]"
    subjects: ClassVar[Mapping[str, str]] = {
        "danger": "How a clearing's danger adds up.",
        "deal": "The last deal, card by card.",
        "fight": "What auto last played, blow by blow.",
        **Reasons.subjects,
    }
    _deal: Deal | None = None
    _last = "danger"

    def __init__(self, names: FighterNames) -> None:
        super().__init__(names)
        # The fight since it was last left to a shorthand, and whether it is still going on.
        self._fought: list[Event] = []
        self._keeping = False

    def keep_fight(self) -> None:
        self._fought, self._keeping = [], True

    def note(self, event: Event) -> None:
        super().note(event)
        if isinstance(event, FightStart):
            self._fought, self._keeping = [], False
        if self._keeping and type(event).__module__ == FightEnd.__module__:
            self._fought.append(event)
            self._last, self._keeping = "fight", not isinstance(event, FightEnd)
        elif isinstance(event, Deal):
            self._deal, self._last = event, "deal"
        elif isinstance(event, Attack):
            self._last = "blow"
        elif isinstance(event, Moved) or (isinstance(event, FightStart) and self._last != "deal"):
            self._last = "danger"

    def reply(self, game: BaseAdventure, words: Sequence[str]) -> Reply:
        if [*(words or [self._last])] != ["fight"]:
            return super().reply(game, words)
        if not self._fought:
            raise RealmError("The latest fight was not left to auto. Try why blow.")
        narrator, voice = FightNarrator(self._names), Voice.of(game)
        narrator.gather()
        told = [line for event in self._fought for line in narrator.tell(voice, event)]
        return Reply(prose(told), "Blow by blow")

    def explain(self, game: BaseAdventure, words: Sequence[str]) -> list[Text]:
        subject, *rest = words or [self._last]
        if subject in game.state.world:
            subject, rest = "danger", [*words]
        if subject not in self.subjects or len(rest) > (subject == "danger"):
            asked = quoted(" ".join(words))
            fighting = ["why fight", "why blow"] if game.content.monster else []
            known = series(["why danger", "why danger PLACE", "why deal", *fighting], "or")
            raise RealmError(f"Why {asked}? Try {known}.")
        if subject == "blow":
            return super().explain(game, ())
        if subject == "danger":
            return _danger(game, rest[0] if rest else game.hero.place)
        if self._deal is None:
            raise RealmError("Nothing has been dealt in this sitting yet. Try why danger.")
        return _deal(game.content, self._deal)


def _danger(game: BaseAdventure, place: str) -> list[Text]:
    world, town = game.state.world, game.settings.town.name
    if place not in world:
        raise RealmError(f"There is no clearing {quoted(place)} on the map. Type map to see them.")
    if place == TOWN:
        return [
            f"No danger lies in {town}. Name a clearing: why danger {world.neighbours(TOWN)[0]}."
        ]
    between = world.way_to_town(place)[1:-1]
    distance = (
        f"{count(len(between), 'clearing')} between it and {town} ({', '.join(between)})"
        if between
        else f"0, since it is next to {town}"
    )
    number = world.clearing(place).number
    lines: list[Text] = [
        [
            ("title", f"{capital(called(game, place))} has danger {game.danger(place)}"),
            ("", f": its own number, {number}, + {distance}."),
        ]
    ]
    if game.safe(place):
        return [*lines, "A safe site stands there, so nothing is dealt."]
    if place in game.state.lurkers:
        return [*lines, "The monsters that lurk there are met in place of a deal."]
    if (foe := game.state.nemesis) and foe.lair == place and not foe.slain:
        return [*lines, "It is the lair of the nemesis, so it deals only to a hunter."]
    if game.quiet(place):
        return [*lines, "It was dealt lately, so for now it deals only to a hunter."]
    return [*lines, "The cards that a deal keeps there add up to no more than that."]


def _deal(content: Content, deal: Deal) -> list[Text]:
    land = content.terrain[deal.terrain].name
    lines: list[Text] = [
        [("title", f"The deal at {deal.clearing}"), ("", f": {land}, danger {deal.danger}.")]
    ]
    total = 0
    for card in (card for card in deal.revealed if card.fate != "unfit"):
        name, total = name_of(content, "encounter", card.card), total + card.danger
        verdict = (
            "kept"
            if card.fate == "kept"
            else f"over {deal.danger}, so it is discarded and ends the deal"
        )
        lines.append(f"  {name}, danger {card.danger}, makes {total}: {verdict}.")
    if total <= deal.danger:
        lines.append("  No card was left to reveal, which ends the deal.")
    unfit = dict.fromkeys(card.card for card in deal.revealed if card.fate == "unfit")
    reasons = sorted(
        (_misfit(content, deal, card), name_of(content, "encounter", card)) for card in unfit
    )
    if reasons:
        lines.append("Skipped, since they did not fit:")
    for reason, group in groupby(reasons, key=lambda each: each[0]):
        cards = [name for _, name in group]
        more = [f"{len(cards) - _MOST_UNFIT} more"] if len(cards) > _MOST_UNFIT else []
        lines.append([("dim", f"  {series(cards[:_MOST_UNFIT] + more)}: {reason}.")])
    return lines


def _misfit(content: Content, deal: Deal, key: str) -> str:
    card = encounters(content)[key]
    if card.terrains and deal.terrain not in card.terrains:
        return f"not met in the {content.terrain[deal.terrain].name}"
    if deal.danger < card.min_danger:
        return "met only at higher dangers"
    if card.max_danger is not None and deal.danger > card.max_danger:
        return "met only at lower dangers"
    reasons = [f"met only {conditions_text(content, card.if_)}"] if card.if_ else []
    return series(reasons + ["already in your journal"] * (key in content.quest), "or")
