"""`why`: the working behind the last danger, deal or blow."""

from collections.abc import Sequence
from itertools import groupby

from realm.adventure.base import BaseAdventure
from realm.adventure.events import Deal, Moved
from realm.combat.events import Attack, Entrant, FightStart, Modifier
from realm.core.errors import RealmError
from realm.core.events import Event
from realm.core.game import AnyGame
from realm.model.content import Content, encounters
from realm.present.input.nearest import quoted
from realm.present.presenter import Command, Reply
from realm.prose.conditions import conditions_text
from realm.prose.words import count, hit_points_text, name_of, series
from realm.terminal.text import Line
from realm.world.pieces import TOWN

_SUBJECTS = {
    "danger": "How a clearing's danger adds up.",
    "deal": "The last deal, card by card.",
    "blow": "The last blows, number by number.",
}
_MOST_BLOWS = 4
_MOST_UNFIT = 4


class Reasons:
    """Remembers what was last told. A save does not keep this."""

    def __init__(self) -> None:
        self._deal: Deal | None = None
        self._blows: list[Attack] = []
        self._entrants: dict[str, Entrant] = {}
        self._last = "danger"

    def note(self, event: Event) -> None:
        if isinstance(event, Deal):
            self._deal, self._last = event, "deal"
        elif isinstance(event, Moved):
            self._last = "danger"
        elif isinstance(event, FightStart):
            self._blows, self._entrants = [], {one.name: one for one in event.members}
            self._last = "danger" if self._last == "blow" else self._last
        elif isinstance(event, Attack):
            # One of each kind in a round is enough, and a blow taken back makes way for its redo.
            pair = (event.attacker, event.target)
            earlier = [b for b in self._blows if b.round == event.round]
            self._blows = [*(b for b in earlier if (b.attacker, b.target) != pair), event]
            self._last = "blow"

    def command(self) -> Command:
        return Command(
            "why",
            "why [danger [PLACE] | deal | blow]",
            "Show the working behind the last danger, deal or blow.",
            show=lambda game, words: Reply(self._explain(game, words.lower().split())),
            complete=lambda game: (
                _SUBJECTS if isinstance(game, BaseAdventure) else {"blow": _SUBJECTS["blow"]}
            ),
        )

    def _explain(self, game: AnyGame, words: list[str]) -> list[Line]:
        on_map = game if isinstance(game, BaseAdventure) else None
        subject, *rest = words or [self._last if on_map else "blow"]
        if on_map and subject in on_map.state.world.atlas.clearings:
            subject, rest = "danger", words
        if subject not in _SUBJECTS or len(rest) > (subject == "danger"):
            asked = quoted(" ".join(words))
            raise RealmError(
                f"Why {asked}? Try why danger, why danger PLACE, why deal or why blow."
            )
        if subject == "blow":
            if not self._blows:
                raise RealmError(
                    "No blow has been struck in the latest fight of this sitting. Try why later."
                )
            blows = self._blows[-_MOST_BLOWS:]
            return [line for blow in blows for line in self._blow(game.content, blow)]
        if on_map is None:
            raise RealmError("A fight by itself has no map and no deal. Try why blow.")
        if subject == "danger":
            return _danger(on_map, rest[0] if rest else on_map.hero.place)
        if self._deal is None:
            raise RealmError("Nothing has been dealt in this sitting yet. Try why danger.")
        return _deal(game.content, self._deal)

    def _name(self, content: Content, name: str) -> str:
        one = self._entrants.get(name)
        if one is None:
            return name
        return name_of(content, one.role, one.card) + name.removeprefix(one.card).replace("-", " ")

    def _blow(self, content: Content, blow: Attack) -> list[Line]:
        attacker, target = self._name(content, blow.attacker), self._name(content, blow.target)
        kind = "parting" if blow.parting else "ranged" if blow.ranged else "melee"
        lines: list[Line] = [[("title", f"{attacker} on {target}"), ("", f", {kind} attack:")]]

        def changes(stat: str) -> list[Modifier]:
            return [modifier for modifier in blow.modifiers if modifier.stat == stat]

        if blow.miss:
            luck = "and it did" if blow.missed else "but it hit"
            lines.append(
                f"  It had a {blow.miss}% chance to miss{_from(content, changes('miss'))}, {luck}."
            )
        if blow.missed:
            return lines
        damage = _sum(content, blow.base, changes("damage"), blow.damage)
        armor = _sum(content, blow.base_armor, changes("armor"), blow.armor)
        if blow.pierce:
            armor += f", of which {blow.pierce} is ignored{_from(content, changes('pierce'))}"
        lines.append(f"  Damage is {damage}. Armor is {armor}.")
        terms = [f"{blow.damage} damage"]
        terms += [f"{blow.prevented} prevented by ambush"] if blow.prevented else []
        terms.append(f"{blow.armor - blow.pierce} armor")
        through = blow.damage - blow.prevented - blow.armor + blow.pierce
        result = f"{' - '.join(terms)} = {through}"
        if through > blow.wounds:
            result += f", capped at {blow.cap}{_from(content, changes('cap'))}"
        # A game that was loaded in mid-fight has not seen the fighters enter.
        one = self._entrants.get(blow.target)
        health = hit_points_text(blow.hp_left, one.hp) if one else f"{blow.hp_left} hp"
        left = f"leaves {health}" if blow.hp_left > 0 else "kills"
        return [*lines, f"  {result}: {count(blow.wounds, 'wound')}, which {left}."]


def _from(content: Content, modifiers: Sequence[Modifier]) -> str:
    sources = dict.fromkeys(name_of(content, each.kind, each.source) for each in modifiers)
    return f" ({series(sources)})" if sources else ""


def _sum(content: Content, base: int, modifiers: Sequence[Modifier], total: int) -> str:
    terms = (f" {'-+'[m.amount >= 0]} {abs(m.amount)}{_from(content, [m])}" for m in modifiers)
    floor = " (never below 0)" if base + sum(m.amount for m in modifiers) < 0 else ""
    return f"{base}{''.join(terms)} = {total}{floor}" if modifiers else str(total)


def _danger(game: BaseAdventure, place: str) -> list[Line]:
    atlas, town = game.state.world.atlas, game.settings.town.name
    if place not in atlas.clearings:
        raise RealmError(f"There is no clearing {quoted(place)} on the map. Type map to see them.")
    if place == TOWN:
        return [
            f"No danger lies in {town}. Name a clearing: why danger {atlas.neighbours[TOWN][0]}."
        ]
    between, here = [], place
    while (here := min(atlas.neighbours[here], key=atlas.steps.__getitem__)) != TOWN:
        between.append(here)
    distance = (
        f"{count(len(between), 'clearing')} between it and {town} ({', '.join(between)})"
        if between
        else f"0, since it is next to {town}"
    )
    number = atlas.clearings[place].number
    lines: list[Line] = [
        [
            ("title", f"{place} has danger {game.danger(place)}"),
            ("", f": its own number, {number}, + {distance}."),
        ]
    ]
    if game.safe(place):
        return [*lines, "A safe site stands there, so nothing is dealt."]
    if place in game.state.lurkers:
        return [*lines, "The monsters that lurk there are met in place of a deal."]
    if game.quiet(place):
        return [*lines, "It was dealt lately, so for now it deals only to a hunter."]
    return [*lines, "The cards that a deal keeps there add up to no more than that."]


def _deal(content: Content, deal: Deal) -> list[Line]:
    land = content.terrain[deal.terrain].name
    lines: list[Line] = [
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
